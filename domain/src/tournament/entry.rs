//! FROZEN. The entries of a tournament's log. They are stored for ever: add to them, never change them.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::canonical::Digest;
use crate::ids::{GameId, TournamentId, UserId};
use crate::log::{Allowed, Clock};
use crate::schema::AnyOptions;
use crate::table::Leaving;

/// One change to a tournament.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TournamentEntry {
    /// Counted from 0, without gaps.
    pub seq: u32,
    pub at: Timestamp,
    /// Null if the tournament did it by itself.
    #[schema(required)]
    pub by: Option<UserId>,
    pub action: TournamentAction,
}

/// What an entry does. Later versions may add kinds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum TournamentAction {
    /// Always and only entry 0.
    Create {
        id: TournamentId,
        terms: Box<TournamentSetup>,
    },
    /// Somebody enters, or comes back.
    Enter {
        user: UserId,
        /// The hash of their text for a duplicate deal.
        entropy: Option<Digest>,
    },
    /// Somebody offers to take an entrant's place.
    Reserve {
        user: UserId,
    },
    Withdraw {
        user: UserId,
        why: Withdrawal,
    },
    /// A reserve takes over an entrant's place and points.
    Replace {
        user: UserId,
        with: UserId,
    },
    Start {},
    /// The next round's tables are settled. Their games do not exist yet.
    Pair {
        tables: Vec<Pairing>,
        byes: Vec<UserId>,
        is_final: bool,
    },
    /// All of the round's games have started.
    Begin {
        ends_at: Timestamp,
    },
    /// By an organiser, or else for the server's outages in the round.
    Extend {
        ends_at: Timestamp,
    },
    /// The round's time is up, and bots finish its games.
    TimeUp {},
    /// A game's standings, by seat. A duplicate round logs them only with its end.
    Score {
        game: GameId,
        seats: Vec<SeatResult>,
        /// The game was still running when it was first ruled on, so only a ruling counts.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        after_ruling: bool,
    },
    /// The organiser's ranks for a game's entrants, by seat, as they were given. Renumbered from 1, they
    /// count in place of its own, if they differ.
    Rule {
        game: GameId,
        ranks: Vec<u32>,
    },
    EndRound {},
    Finish {},
    Cancel {},
}

/// What a tournament is set up with. It never changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TournamentSetup {
    pub(super) ruleset: String,
    /// The rules version of all its games.
    pub(super) version: u32,
    pub(super) table_version: u32,
    /// The hash of their component set.
    pub(super) components: Digest,
    #[schema(value_type = AnyOptions)]
    pub(super) options: Value,
    /// The most at a table.
    pub(super) seats: u8,
    /// The fewest that the game can be played with.
    pub(super) least_seats: u8,
    /// Without the final.
    pub(super) rounds: u32,
    pub(super) format: TournamentFormat,
    pub(super) finalists: Option<u8>,
    pub(super) clock: Clock,
    pub(super) round_seconds: u32,
    pub(super) allow: Allowed,
    /// For a duplicate deal, the commitment to each round's secret. Otherwise it is empty.
    pub(super) commitments: Vec<Digest>,
}

impl TournamentSetup {
    pub(super) fn is_duplicate(&self) -> bool {
        !self.commitments.is_empty()
    }
}

/// A league spreads opponents and seats evenly. Swiss seats those together who have similar points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TournamentFormat {
    League,
    Swiss,
}

/// Why an entrant is no longer paired: by their `own` wish, by the `organiser`'s, for being `absent`
/// from two games in a row, or since their account or their membership of the club is `gone`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Withdrawal {
    Own,
    Organiser,
    Absent,
    Gone,
}

/// One table of a round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TournamentPairing)]
pub struct Pairing {
    pub(super) game: GameId,
    /// From seat 0 on.
    pub(super) players: Vec<UserId>,
}

/// A seat's part of a game's standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TournamentSeatResult)]
pub struct SeatResult {
    pub(super) rank: u32,
    pub(super) score: Option<i32>,
    pub(super) left: Option<Leaving>,
    /// The last reserve to have taken the seat over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) reserve: Option<UserId>,
}
