//! FROZEN. Every constant that the replay of a table depends on, by version.
//!
//! A game keeps the `table_version` of its first entry for ever. To change a value here, or any
//! behaviour of the fold, add a version: a new field is a switch that older versions have off.
//! Limits that only refuse new requests are free to change, and stand with the code that decides.

use super::timer::{DAY, Millis};
use crate::bots::Bot;

/// The version that new games get.
pub(crate) const NEWEST_TABLE_VERSION: u32 = 1;

/// The table's own rules, as against a ruleset's.
pub(crate) struct TableRules {
    /// A table that has not started after this long can be called off.
    pub(super) open_for: Millis,
    /// Without a clock, a seat that is silent for this long can be claimed.
    pub(super) silence: Millis,
    /// No span of a clock is longer.
    pub(super) max_clock_days: u32,
    /// A seat that misses this many waits in a row is forfeited.
    pub(super) misses_to_forfeit: u8,
    /// The bot that plays for somebody who is late or gone.
    pub(super) stand_in: Bot,
    /// How many turns in a row can be taken back.
    pub(super) max_undos: usize,
    /// How many seeds a fork's history may have.
    pub(crate) max_fork_segments: usize,
}

const VERSION_1: TableRules = TableRules {
    open_for: 30 * DAY,
    silence: 30 * DAY,
    max_clock_days: 365,
    misses_to_forfeit: 3,
    stand_in: Bot::Strong,
    max_undos: 16,
    max_fork_segments: 20,
};

/// A version that only tests have, to show that a game is played under its own.
#[cfg(test)]
pub(crate) const STRICT_TABLE_VERSION: u32 = 1000;

impl TableRules {
    /// `None` for a version that this build does not have.
    pub(super) fn of(version: u32) -> Option<&'static TableRules> {
        match version {
            1 => Some(&VERSION_1),
            #[cfg(test)]
            STRICT_TABLE_VERSION => Some(&TableRules {
                misses_to_forfeit: 1,
                ..VERSION_1
            }),
            _ => None,
        }
    }
}
