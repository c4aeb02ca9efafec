//! FROZEN. Every constant that the replay of a table depends on, by version.
//!
//! A game keeps the `table_version` of its first entry for ever. To change a value here, or any
//! behaviour of the fold, add a version: a new field is a switch that older versions have off.
//! Limits that only refuse new requests are free to change, and stand with the code that decides.

use super::timer::{DAY, Millis};
use crate::bots::Bot;
use crate::engine::Defaults;

/// The version that new games get.
pub(crate) const NEWEST_TABLE_VERSION: u32 = 2;

/// The least `silence` of any version.
pub(crate) const SHORTEST_SILENCE: Millis = VERSION_1.silence;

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
    /// A new phase or simultaneous step begins a new wait, also for the seat whose turn set it off.
    /// Without this only a new round does.
    pub(super) wait_per_step: bool,
    /// How long a seat may pause its silence in a game without a clock.
    pub(super) vacation_without_clock: Millis,
    /// An undo puts back the banks, misses and votes too, and not only the position and the waits.
    pub(super) undo_restores_chairs: bool,
    /// Votes to abort lapse when a player passes them over, or the players change.
    pub(super) votes_lapse: bool,
    /// A vacation's pause and missed turns go with their player, and do not stay with the seat.
    pub(super) absence_is_personal: bool,
    /// Those who leave rank by when they did, also if the game is then aborted.
    pub(crate) leaving_always_counts: bool,
    /// The start names its pool even if that is the default.
    pub(crate) always_logs_pool: bool,
    /// The standing orders of a seat that has given none. No replay needs them, since the log has
    /// their answers, but a running game must not change its ways under its players.
    pub(crate) default_orders: Defaults,
}

const VERSION_1: TableRules = TableRules {
    open_for: 30 * DAY,
    silence: 30 * DAY,
    max_clock_days: 365,
    misses_to_forfeit: 3,
    stand_in: Bot::Strong,
    max_undos: 16,
    max_fork_segments: 20,
    wait_per_step: false,
    vacation_without_clock: 0,
    undo_restores_chairs: false,
    votes_lapse: false,
    absence_is_personal: false,
    leaving_always_counts: false,
    always_logs_pool: false,
    default_orders: Defaults::Bold,
};

const VERSION_2: TableRules = TableRules {
    wait_per_step: true,
    vacation_without_clock: 30 * DAY,
    undo_restores_chairs: true,
    votes_lapse: true,
    absence_is_personal: true,
    leaving_always_counts: true,
    always_logs_pool: true,
    default_orders: Defaults::Careful,
    ..VERSION_1
};

/// A version that only tests have, to show that a game is played under its own.
#[cfg(test)]
pub(crate) const STRICT_TABLE_VERSION: u32 = 1000;

impl TableRules {
    /// `None` for a version that this build does not have.
    pub(super) fn of(version: u32) -> Option<&'static TableRules> {
        match version {
            1 => Some(&VERSION_1),
            2 => Some(&VERSION_2),
            #[cfg(test)]
            STRICT_TABLE_VERSION => Some(&TableRules {
                misses_to_forfeit: 1,
                ..VERSION_1
            }),
            _ => None,
        }
    }
}
