//! Flat sets and counts of named things, cheap to copy.

use std::fmt;
use std::marker::PhantomData;

use super::ids::{Follower, Good, Id, Piece};
use crate::rules::{self, Counts, Stream};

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

pub(super) type Followers = Counts<Follower, { Follower::COUNT }>;
pub(super) type Pieces = Counts<Piece, { Piece::COUNT }>;
pub(super) type Goods = Counts<Good, { Good::COUNT }>;

impl<T: Id> rules::Kind for T {
    fn index(self) -> usize {
        Id::index(self)
    }

    fn at(index: usize) -> T {
        T::ALL[index]
    }
}
