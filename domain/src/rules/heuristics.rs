//! Deciding in a player's place: standing orders, and what bots go by.

use serde::de::DeserializeOwned;

use super::{Rules, Seat, Setting, Shown};

/// Rules of thumb. What they decide is logged as ordinary commands, so they are free to change.
pub(crate) trait Heuristics: Rules {
    /// A seat's standing orders: a struct with `#[serde(default, deny_unknown_fields)]`. Bots and the
    /// games of the first release follow its `Default`, so that never changes.
    type Orders: Shown + DeserializeOwned + Default;

    /// How the `strong` bot searches this game.
    const SEARCH: Search;

    /// The defaults of new games. They answer only decisions that have one sensible answer.
    fn careful_orders() -> Self::Orders {
        Self::Orders::default()
    }

    /// One setting per field of `Orders`, with the defaults of new games.
    fn orders() -> Vec<Setting> {
        Vec::new()
    }

    /// What a waiting seat's standing orders answer, if they cover its decision. Under the default
    /// orders a seat must still be asked wherever it has a real choice: one that they answer at
    /// every step would be shut out of its own game.
    fn standing_answer(&self, _seat: Seat, _orders: &Self::Orders) -> Option<Self::Command> {
        None
    }

    /// A quick estimate of the seat's final score, for bots.
    fn appraise(&self, seat: Seat) -> f32;

    /// How promising a command looks at a glance, above zero. Playouts pick in proportion to it,
    /// and the search tries the best-looking commands first.
    fn hunch(&self, _seat: Seat, _command: &Self::Command) -> f32 {
        1.0
    }
}

/// The `strong` bot's budget for one decision.
pub(crate) struct Search {
    /// Commands applied in all playouts together.
    pub(crate) commands: u32,
    /// A playout is appraised once the round has advanced by this many.
    pub(crate) rounds: u32,
    /// At most this many commands are compared.
    pub(crate) candidates: usize,
}
