//! FROZEN. What a game is set up with. From its start on, that never changes.
//!
//! A field that is added must be left out while it has its default, as `table_version` is, so that a
//! game which does not use it can still be read by every earlier release.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::clock::Clock;
use super::fork::Fork;
use super::tournament::TournamentTerms;
use crate::bots::Bot;
use crate::canonical::Digest;
use crate::rules::Seat;
use crate::schema::AnyOptions;

/// The terms of a game, as its first entry records them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Terms)]
pub(crate) struct GameConfig {
    pub(crate) ruleset: String,
    /// The rules version.
    pub(crate) version: u32,
    /// The version of the table's own rules, such as clocks and undo. Absent means 1.
    #[serde(default = "first_version", skip_serializing_if = "is_first_version")]
    #[schema(minimum = 1)]
    pub(crate) table_version: u32,
    /// The hash of the component set.
    pub(crate) components: Digest,
    pub(crate) seats: u8,
    #[schema(value_type = AnyOptions)]
    pub(crate) options: Value,
    pub(crate) bots: Vec<BotSeat>,
    pub(crate) clock: Option<Clock>,
    pub(crate) seating: Seating,
    pub(crate) start_when_full: bool,
    pub(crate) private: bool,
    /// A seed that the creator chose, in place of the secret and the players' entropy.
    pub(crate) seed: Option<String>,
    pub(crate) fork: Option<Fork>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub(crate) tournament: Option<TournamentTerms>,
}

/// The terms that a host can change before the start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewTerms {
    pub(crate) seats: u8,
    #[schema(value_type = AnyOptions)]
    pub(crate) options: Value,
    pub(crate) clock: Option<Clock>,
    pub(crate) seating: Seating,
    pub(crate) start_when_full: bool,
}

/// Whose accounts started a game: people's, programs', or both. Each of the first two has its own ratings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pool {
    #[default]
    People,
    Bots,
    Mixed,
}

fn first_version() -> u32 {
    1
}

fn is_first_version(version: &u32) -> bool {
    *version == first_version()
}

/// A bot, and where it sits until the start.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct BotSeat {
    pub(crate) seat: Seat,
    pub(crate) bot: Bot,
}

/// How seats are given out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Seating {
    /// Drawn from the seed at the start.
    #[default]
    Random,
    /// Everybody keeps the seat that they took.
    Chosen,
}
