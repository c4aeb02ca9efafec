//! Shuffling again the cards that are still face down, for a fork or a guess.

use super::state::NotreDame;
use crate::rules::Stream;

/// Puts items in a random order that does not depend on their present one.
pub(crate) fn scramble<T: Ord>(items: &mut [T], stream: &mut Stream) {
    items.sort_unstable();
    stream.shuffle(items);
}

impl NotreDame {
    pub(crate) fn scramble_persons(&mut self, grey_is_known: bool, stream: &mut Stream) {
        let shown = 2 * (self.round_in_period() + 1);
        scramble(&mut self.brown[shown..], stream);
        if !grey_is_known {
            for period in self.grey[self.round.into()..].rchunks_mut(3) {
                scramble(period, stream);
            }
        }
    }
}
