//! Flat sets and counts of named things, cheap to copy.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use super::ids::{Good, Id, Piece};
use crate::rules::Stream;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Set<T>(u64, PhantomData<T>);

impl<T: Id> Set<T> {
    pub(super) const EMPTY: Set<T> = Set(0, PhantomData);

    pub(super) fn contains(self, item: T) -> bool {
        self.0 >> item.index() & 1 == 1
    }

    pub(super) fn insert(&mut self, item: T) {
        self.0 |= 1 << item.index();
    }

    pub(super) fn remove(&mut self, item: T) {
        self.0 &= !(1 << item.index());
    }

    pub(super) fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn and(self, other: Set<T>) -> Set<T> {
        Set(self.0 & other.0, PhantomData)
    }

    pub(super) fn or(self, other: Set<T>) -> Set<T> {
        Set(self.0 | other.0, PhantomData)
    }

    pub(super) fn without(self, other: Set<T>) -> Set<T> {
        Set(self.0 & !other.0, PhantomData)
    }

    pub(super) fn iter(self) -> impl Iterator<Item = T> + Clone {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let item = T::ALL.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(*item)
        })
    }

    /// Takes out a random member.
    pub(super) fn draw(&mut self, stream: &mut Stream) -> Option<T> {
        if self.is_empty() {
            return None;
        }
        let item = self.iter().nth(stream.below(self.len().into()))?;
        self.remove(item);
        Some(item)
    }

    /// Takes out `count` random members, or all if there are fewer.
    pub(super) fn draw_many(&mut self, count: u8, stream: &mut Stream) -> Set<T> {
        (0..count).filter_map(|_| self.draw(stream)).collect()
    }
}

impl<T: Id> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Set<T> {
        let mut set = Set::EMPTY;
        items.into_iter().for_each(|item| set.insert(item));
        set
    }
}

impl<T: Id + fmt::Debug> fmt::Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// How many there are of each of the first `N` kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Counts<T, const N: usize>([u8; N], PhantomData<T>);

pub(super) type Pieces = Counts<Piece, { Piece::COUNT }>;
pub(super) type Goods = Counts<Good, { Good::COUNT }>;

impl<T: Id, const N: usize> Counts<T, N> {
    pub(super) const NONE: Self = Counts([0; N], PhantomData);

    pub(super) fn total(&self) -> u32 {
        self.0.iter().map(|count| u32::from(*count)).sum()
    }

    /// Each kind of which there is at least one.
    pub(super) fn kinds(self) -> impl Iterator<Item = T> + Clone {
        T::all().take(N).filter(move |kind| self[*kind] > 0)
    }

    /// Every single item.
    pub(super) fn iter(self) -> impl Iterator<Item = T> {
        self.kinds()
            .flat_map(move |kind| std::iter::repeat_n(kind, self[kind].into()))
    }

    pub(super) fn only(mut self, keep: impl Fn(T) -> bool) -> Self {
        for kind in self.kinds().filter(|kind| !keep(*kind)) {
            self[kind] = 0;
        }
        self
    }

    /// Takes out a random item.
    pub(super) fn draw(&mut self, stream: &mut Stream) -> Option<T> {
        let total = self.total();
        if total == 0 {
            return None;
        }
        let mut rank = stream.below(total as usize);
        for kind in self.kinds() {
            match rank.checked_sub(self[kind].into()) {
                Some(rest) => rank = rest,
                None => {
                    self[kind] -= 1;
                    return Some(kind);
                }
            }
        }
        None
    }

    /// `count` random items, or all if there are fewer.
    pub(super) fn sample(mut self, count: u8, stream: &mut Stream) -> Self {
        (0..count).filter_map(|_| self.draw(stream)).collect()
    }
}

impl<T: Id, const N: usize> FromIterator<T> for Counts<T, N> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut counts = Self::NONE;
        items.into_iter().for_each(|item| counts[item] += 1);
        counts
    }
}

impl<T: Id, const N: usize> Index<T> for Counts<T, N> {
    type Output = u8;

    fn index(&self, kind: T) -> &u8 {
        &self.0[kind.index()]
    }
}

impl<T: Id, const N: usize> IndexMut<T> for Counts<T, N> {
    fn index_mut(&mut self, kind: T) -> &mut u8 {
        &mut self.0[kind.index()]
    }
}
