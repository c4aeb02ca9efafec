//! Flat sets and counts of named things, cheap to copy.

use std::fmt;
use std::marker::PhantomData;

use super::ids::{Follower, Good, Piece};
use crate::rules::{Counts, Id, Stream};

/// A set of things of which there are at most 64.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Set<T>(u64, PhantomData<T>);

impl<T: Id> Set<T> {
    pub(crate) const EMPTY: Set<T> = Set(0, PhantomData);

    pub(crate) fn contains(self, item: T) -> bool {
        self.0 >> item.index() & 1 == 1
    }

    pub(crate) fn insert(&mut self, item: T) {
        self.0 |= 1 << item.index();
    }

    pub(crate) fn remove(&mut self, item: T) {
        self.0 &= !(1 << item.index());
    }

    pub(crate) fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn and(self, other: Set<T>) -> Set<T> {
        Set(self.0 & other.0, PhantomData)
    }

    pub(crate) fn or(self, other: Set<T>) -> Set<T> {
        Set(self.0 | other.0, PhantomData)
    }

    pub(crate) fn without(self, other: Set<T>) -> Set<T> {
        Set(self.0 & !other.0, PhantomData)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = T> + Clone {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let index = bits.trailing_zeros() as usize;
            bits &= bits.checked_sub(1)?;
            Some(T::at(index))
        })
    }

    /// Takes out a random member.
    pub(crate) fn draw(&mut self, stream: &mut Stream) -> Option<T> {
        if self.is_empty() {
            return None;
        }
        let item = self.iter().nth(stream.below(self.len().into()))?;
        self.remove(item);
        Some(item)
    }

    /// Takes out `count` random members, or all if there are fewer.
    pub(crate) fn draw_many(&mut self, count: u8, stream: &mut Stream) -> Set<T> {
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

pub(crate) type Followers = Counts<Follower, { Follower::COUNT }>;
pub(crate) type Pieces = Counts<Piece, { Piece::COUNT }>;
pub(crate) type Goods = Counts<Good, { Good::COUNT }>;
