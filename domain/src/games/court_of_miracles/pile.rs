//! Things kept by count. A pile has no order and no ids, so neither can give a secret away.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use crate::rules::Stream;

/// What a pile counts.
pub(super) trait Kind: Copy {
    fn index(self) -> usize;
    fn at(index: usize) -> Self;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pile<K, const KINDS: usize>([u8; KINDS], PhantomData<K>);

impl<K: Kind, const KINDS: usize> Pile<K, KINDS> {
    pub(super) const EMPTY: Self = Pile([0; KINDS], PhantomData);

    pub(super) fn len(&self) -> u8 {
        self.0.iter().sum()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0 == [0; KINDS]
    }

    /// Each kind present, once.
    pub(super) fn kinds(&self) -> impl Iterator<Item = K> {
        (0..KINDS).filter(|index| self.0[*index] > 0).map(K::at)
    }

    /// Every item, sorted by kind.
    pub(super) fn iter(&self) -> impl Iterator<Item = K> {
        self.kinds()
            .flat_map(|kind| std::iter::repeat_n(kind, self[kind].into()))
    }

    pub(super) fn plus(self, other: Self) -> Self {
        self.combine(other, u8::saturating_add)
    }

    /// Takes away as much of `other` as is there.
    pub(super) fn minus(self, other: Self) -> Self {
        self.combine(other, u8::saturating_sub)
    }

    /// The greater count of each kind.
    pub(super) fn union(self, other: Self) -> Self {
        self.combine(other, u8::max)
    }

    pub(super) fn includes(self, other: Self) -> bool {
        other.minus(self).is_empty()
    }

    fn combine(mut self, other: Self, merge: impl Fn(u8, u8) -> u8) -> Self {
        for (count, other) in self.0.iter_mut().zip(other.0) {
            *count = merge(*count, other);
        }
        self
    }

    /// Removes one item at random: the one at a uniform position in the sorted pile.
    pub(super) fn draw(&mut self, stream: &mut Stream) -> Option<K> {
        if self.is_empty() {
            return None;
        }
        let kind = self.iter().nth(stream.below(self.len().into()))?;
        self[kind] -= 1;
        Some(kind)
    }

    /// Removes `count` items at random, or all if there are fewer.
    pub(super) fn deal(&mut self, count: u8, stream: &mut Stream) -> Self {
        (0..count).filter_map(|_| self.draw(stream)).collect()
    }
}

impl<K: Kind, const KINDS: usize> FromIterator<K> for Pile<K, KINDS> {
    fn from_iter<I: IntoIterator<Item = K>>(items: I) -> Self {
        let mut pile = Self::EMPTY;
        for item in items {
            pile[item] += 1;
        }
        pile
    }
}

impl<K: Kind, const KINDS: usize> Index<K> for Pile<K, KINDS> {
    type Output = u8;
    fn index(&self, kind: K) -> &u8 {
        &self.0[kind.index()]
    }
}

impl<K: Kind, const KINDS: usize> IndexMut<K> for Pile<K, KINDS> {
    fn index_mut(&mut self, kind: K) -> &mut u8 {
        &mut self.0[kind.index()]
    }
}
