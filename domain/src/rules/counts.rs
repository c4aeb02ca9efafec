//! Bags, decks and hands kept by count: with no order and no ids to give a secret away.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use super::Stream;

/// What is counted. Random draws follow the order of the indices, so never change it.
pub(crate) trait Kind: Copy {
    fn index(self) -> usize;
    fn at(index: usize) -> Self;
}

/// How many there are of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Counts<K, const KINDS: usize>([u8; KINDS], PhantomData<K>);

impl<K: Kind, const KINDS: usize> Counts<K, KINDS> {
    pub(crate) const EMPTY: Self = Counts([0; KINDS], PhantomData);

    pub(crate) fn total(&self) -> u32 {
        self.0.iter().map(|count| u32::from(*count)).sum()
    }

    /// The [`total`](Self::total), where it cannot exceed 255.
    pub(crate) fn len(&self) -> u8 {
        self.0.iter().sum()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0 == [0; KINDS]
    }

    /// Each kind present, once.
    pub(crate) fn kinds(self) -> impl Iterator<Item = K> + Clone {
        (0..KINDS)
            .filter(move |index| self.0[*index] > 0)
            .map(K::at)
    }

    /// Every item, sorted by kind.
    pub(crate) fn iter(self) -> impl Iterator<Item = K> {
        self.kinds()
            .flat_map(move |kind| std::iter::repeat_n(kind, self[kind].into()))
    }

    pub(crate) fn only(mut self, keep: impl Fn(K) -> bool) -> Self {
        for kind in self.kinds().filter(|kind| !keep(*kind)) {
            self[kind] = 0;
        }
        self
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        self.combine(other, u8::saturating_add)
    }

    /// Takes away as much of `other` as is there.
    pub(crate) fn minus(self, other: Self) -> Self {
        self.combine(other, u8::saturating_sub)
    }

    /// The greater count of each kind.
    pub(crate) fn union(self, other: Self) -> Self {
        self.combine(other, u8::max)
    }

    pub(crate) fn includes(self, other: Self) -> bool {
        other.minus(self).is_empty()
    }

    fn combine(mut self, other: Self, merge: impl Fn(u8, u8) -> u8) -> Self {
        for (count, other) in self.0.iter_mut().zip(other.0) {
            *count = merge(*count, other);
        }
        self
    }

    /// Removes one item at random: the one at a uniform position when they are sorted by kind.
    pub(crate) fn draw(&mut self, stream: &mut Stream) -> Option<K> {
        let total = self.total();
        if total == 0 {
            return None;
        }
        let mut rank = stream.below(total as usize);
        for (index, count) in self.0.iter_mut().enumerate() {
            if rank < usize::from(*count) {
                *count -= 1;
                return Some(K::at(index));
            }
            rank -= usize::from(*count);
        }
        None
    }

    /// Removes `count` items at random, or all if there are fewer.
    pub(crate) fn deal(&mut self, count: u8, stream: &mut Stream) -> Self {
        (0..count).filter_map(|_| self.draw(stream)).collect()
    }

    /// What [`deal`](Self::deal) would remove.
    pub(crate) fn sample(mut self, count: u8, stream: &mut Stream) -> Self {
        self.deal(count, stream)
    }
}

impl<K: Kind, const KINDS: usize> FromIterator<K> for Counts<K, KINDS> {
    fn from_iter<I: IntoIterator<Item = K>>(items: I) -> Self {
        let mut counts = Self::EMPTY;
        for item in items {
            counts[item] += 1;
        }
        counts
    }
}

impl<K: Kind, const KINDS: usize> Index<K> for Counts<K, KINDS> {
    type Output = u8;
    fn index(&self, kind: K) -> &u8 {
        &self.0[kind.index()]
    }
}

impl<K: Kind, const KINDS: usize> IndexMut<K> for Counts<K, KINDS> {
    fn index_mut(&mut self, kind: K) -> &mut u8 {
        &mut self.0[kind.index()]
    }
}
