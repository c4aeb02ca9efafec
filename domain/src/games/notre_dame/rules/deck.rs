//! A seat's action cards.

use super::pieces::Action;

/// One seat's nine cards for a period. Slots that are not yet decided are kept sorted, so that the
/// state holds no order that nobody could know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Deck(pub(crate) [Slot; 9]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Slot {
    pub(crate) action: Action,
    pub(crate) played: bool,
}

impl Deck {
    pub(super) const SORTED: Deck = {
        let mut slots = [Slot {
            action: Action::School,
            played: false,
        }; 9];
        let mut index = 0;
        while index < slots.len() {
            slots[index].action = Action::ALL[index];
            index += 1;
        }
        Deck(slots)
    };

    pub(crate) fn sort_rounds_from(&mut self, round_in_period: usize) {
        self.0[3 * round_in_period..]
            .chunks_mut(3)
            .for_each(<[Slot]>::sort_unstable);
    }
}
