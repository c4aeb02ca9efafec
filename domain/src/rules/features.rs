//! What the `expert` bot's network is told about a position.

use super::{Rules, Seat};

/// A game as the `expert` bot sees it. The weights belong to the inputs, so train them again after
/// any change to what [`describe`](Self::describe) writes.
pub(crate) trait Features: Rules {
    const EXPERT: Expertise;

    /// How much of the game is over, from 0 to 1. The network weighs its findings anew as this grows.
    fn elapsed(&self) -> f32;

    /// Writes how the seat stands, and returns a first estimate in the terms of the [`Aim`], which
    /// the network learns to correct. Every call writes the same blocks of inputs in the same order.
    ///
    /// It is called by the million, and in play only on guessed worlds. Leave out what the seat
    /// cannot know all the same, or the network learns to count on it.
    fn describe(&self, seat: Seat, inputs: &mut Inputs) -> f32;

    /// Drops the legal commands that are not worth a look. If none is left, all are looked at.
    fn shortlist(&self, _seat: Seat, _commands: &mut Vec<Self::Command>) {}
}

/// How the `expert` bot learns and searches a game.
#[derive(Clone, Copy)]
pub(crate) struct Expertise {
    /// The file that training writes. While it is empty, the first estimates stand uncorrected.
    pub(crate) weights: &'static [u8],
    pub(crate) aim: Aim,
    /// How far the network typically misjudges one command against another, in points or in chance.
    pub(crate) error: f32,
    /// Whether the very next command often turns on a secret. Each mover in training then looks at
    /// a guess of its own, which is slower.
    pub(crate) bluffs: bool,
    /// The budget of one decision, in calls of the network.
    pub(crate) glances: u32,
    /// At most this many commands are played out.
    pub(crate) candidates: usize,
    /// A playout ends when the round has advanced by this many,
    pub(crate) rounds: u32,
    /// or the move has passed to another seat this many times.
    pub(crate) turns: u32,
    /// The games of each lesson that made the weights.
    pub(crate) lessons: &'static [u32],
}

/// What the network estimates for each seat.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Aim {
    /// Its final score, in a game where seats mostly build on their own. `unit` is about half the
    /// usual gap between two seats' scores.
    Score { unit: f32 },
    /// The logarithm of its odds of winning, in a game where only the ranking means anything.
    Win,
}

/// The network's inputs, as a row of blocks. Only those that are not zero are kept, and cost time.
#[derive(Default)]
pub(crate) struct Inputs {
    active: Vec<(u32, f32)>,
    width: u32,
}

/// Some neighbouring inputs, which [`Inputs::add`] can set in any order.
#[derive(Clone, Copy)]
pub(crate) struct Block {
    first: u32,
    last: u32,
}

impl Inputs {
    pub(crate) fn clear(&mut self) {
        self.active.clear();
        self.width = 0;
    }

    /// Each input that is not zero: its number and value.
    pub(crate) fn active(&self) -> &[(u32, f32)] {
        &self.active
    }

    pub(crate) fn width(&self) -> usize {
        self.width as usize
    }

    #[inline]
    pub(crate) fn block(&mut self, size: usize) -> Block {
        let first = self.width;
        self.width += size as u32;
        let last = self.width - 1;
        Block { first, last }
    }

    /// Adds to one input of a block. Other components may give larger numbers than the built-in
    /// ones, so an index past the end stands for the last.
    #[inline]
    pub(crate) fn add(&mut self, block: Block, index: impl Into<usize>, value: f32) {
        if value != 0.0 {
            let input = (block.first + index.into() as u32).min(block.last);
            self.active.push((input, value));
        }
    }

    /// One input, best scaled to about 1.
    #[inline]
    pub(crate) fn number(&mut self, value: f32) {
        let block = self.block(1);
        self.add(block, 0_u8, value);
    }

    #[inline]
    pub(crate) fn flag(&mut self, on: bool) {
        self.number(f32::from(on));
    }

    /// An input for each of `size` cases.
    #[inline]
    pub(crate) fn one_of(&mut self, size: usize, index: impl Into<usize>) {
        let block = self.block(size);
        self.add(block, index, 1.0);
    }

    /// An input for each count from 1 to `most`, and one that grows with the count.
    #[inline]
    pub(crate) fn count(&mut self, most: u8, count: u8) {
        let block = self.block(most.into());
        if count > 0 {
            self.add(block, count - 1, 1.0);
        }
        self.number(2.0 * f32::from(count) / f32::from(most));
    }

    /// An input for each difference from `-most` to `most`.
    #[inline]
    pub(crate) fn difference(&mut self, most: u8, difference: i32) {
        let index = (difference + i32::from(most)).max(0);
        self.one_of(2 * usize::from(most) + 1, index as usize);
    }
}
