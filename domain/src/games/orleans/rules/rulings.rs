//! The rulings in which the rules versions differ.

use super::ids::Happening;

/// Each switch is off in version 1. `docs/games/orleans.md` has both readings under each id.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rulings {
    /// OR-R10: whichever tile a player installs first must cover a farmer space.
    pub(crate) first_technology_covers_farmer: bool,
    /// OR-R15: only a player without food pays coins for a Harvest.
    pub(super) harvest_takes_food: bool,
    /// PL-R7: a place that Alchemy completes may be performed in the same turn.
    pub(crate) alchemy_acts_at_once: bool,
    /// PL-R13: a blind indulgence is also out of reach if the supply lacks what it needs.
    pub(super) supply_limits_indulgences: bool,
}

impl Rulings {
    pub(crate) fn of(version: u32) -> Rulings {
        Rulings {
            first_technology_covers_farmer: version >= 2,
            harvest_takes_food: version >= 2,
            alchemy_acts_at_once: version >= 2,
            supply_limits_indulgences: version >= 2,
        }
    }

    /// Whether a player who has food may pay coins for this event instead.
    pub(crate) fn coins_replace_food(self, event: Happening) -> bool {
        event == Happening::Drought || !self.harvest_takes_food
    }
}
