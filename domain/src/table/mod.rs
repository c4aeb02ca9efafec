//! FROZEN. What is the same for all games (seats, clocks, undo and resigning) as a fold over the log.
//!
//! A [`Table`] changes only by applying entries, and checks each as an auditor would. So every stored
//! game depends on what this folder accepts and on where that leads: a change to either needs a new
//! version in `versions.rs`. Other modules read a table through its methods; `decide` chooses which
//! entries a request makes.

mod absence;
mod apply;
mod chair;
mod config;
mod error;
mod fork;
mod hosting;
mod lobby;
mod motions;
mod recent;
mod replay;
mod state;
mod timer;
mod tournament;
mod turns;
mod undo;
mod versions;
mod visitors;

use std::sync::Arc;

use jiff::Timestamp;

use crate::canonical::Digest;
use crate::engine::{ComponentSet, Position};
use crate::ids::{GameId, UserId};
use crate::log::{AbortReason, GameConfig, Pool, Secret};
use crate::rules::Outcome;
pub(crate) use chair::Chair;
pub use chair::Leaving;
pub use error::{ErrorKind, TableError};
pub(crate) use motions::MotionStep;
pub(crate) use recent::{MAX_RECENT_ENTRIES, RecentEntry};
pub use replay::check_first_entry;
use state::State;
pub use state::Status;
pub(crate) use timer::{DAY, Millis, timestamp};
pub(crate) use turns::{illegal_command, play_commands};
#[cfg(test)]
pub(crate) use versions::STRICT_TABLE_VERSION;
use versions::TableRules;
pub(crate) use versions::{NEWEST_TABLE_VERSION, SHORTEST_SILENCE};
pub(crate) use visitors::Activity;

/// A game after some entry of its log. Cheap to clone.
#[derive(Clone)]
pub struct Table {
    /// The id that entry 0 gives the game.
    logged_id: GameId,
    origin: Origin,
    creator: UserId,
    created_at: Timestamp,
    host: UserId,
    config: Arc<GameConfig>,
    terms_set_at: u32,
    pool: Option<Pool>,
    rules: &'static TableRules,
    components: ComponentSet,
    secret: Secret,

    seq: u32,
    hash: Digest,
    at: Timestamp,

    state: State,
    chairs: Vec<Chair>,
    visitors: Vec<visitors::Visitor>,
    removed: Vec<UserId>,
    handovers: Vec<absence::Handover>,
    /// The waits that each user had missed in a row when they handed a seat over, the latest last.
    former_misses: Vec<(UserId, u8)>,
    /// The latest entry that cast or withdrew a vote.
    voted_at: u32,
    motions: Vec<motions::PendingMotion>,
    entropy: Vec<String>,
    played_out: bool,
    recent: recent::Recent,
}

/// Where a game was played.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Local,
    /// Elsewhere. Whoever made its record chose the ids in it, so none of them is taken for ours.
    Imported {
        local_id: GameId,
    },
}

impl Table {
    /// The game's id on this server.
    pub fn id(&self) -> GameId {
        match self.origin {
            Origin::Local => self.logged_id,
            Origin::Imported { local_id } => local_id,
        }
    }

    /// The id that entry 0 gives the game.
    pub(crate) fn logged_id(&self) -> GameId {
        self.logged_id
    }

    /// Marks a game as another server's and gives it an id of ours. From here on it has no users,
    /// so that whatever its log says, it cannot pass for a game that was played here.
    pub fn imported_as(mut self, local_id: GameId) -> Table {
        self.origin = Origin::Imported { local_id };
        self
    }

    pub fn is_imported(&self) -> bool {
        self.origin != Origin::Local
    }

    /// The number of the latest entry.
    pub fn seq(&self) -> u32 {
        self.seq
    }

    /// The hash of the latest entry.
    pub fn hash(&self) -> Digest {
        self.hash
    }

    /// The time of the latest entry.
    pub(crate) fn updated_at(&self) -> Timestamp {
        self.at
    }

    pub(crate) fn created_at(&self) -> Timestamp {
        self.created_at
    }

    pub fn components(&self) -> &ComponentSet {
        &self.components
    }

    pub(crate) fn config(&self) -> &GameConfig {
        &self.config
    }

    pub(crate) fn rules(&self) -> &'static TableRules {
        self.rules
    }

    /// The version of its ruleset that the game is played under.
    pub fn version(&self) -> u32 {
        self.config.version
    }

    pub fn options(&self) -> &serde_json::Value {
        &self.config.options
    }

    /// [`UserId::NIL`] for an imported game, and for a tournament's.
    pub fn creator(&self) -> UserId {
        match self.origin {
            Origin::Local => self.creator,
            Origin::Imported { .. } => UserId::NIL,
        }
    }

    /// `None` before the start, and where the log does not say.
    pub(crate) fn pool(&self) -> Option<Pool> {
        self.pool
    }

    pub fn is_private(&self) -> bool {
        self.config.private
    }

    pub(crate) fn secret(&self) -> Secret {
        self.secret
    }

    /// What the players have added to the seed, in order.
    pub(crate) fn entropy(&self) -> &[String] {
        &self.entropy
    }

    pub fn status(&self) -> Status {
        self.state.status()
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.status(), Status::Finished | Status::Aborted)
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        match &self.state {
            State::Finished { outcome, .. } => Some(outcome),
            _ => None,
        }
    }

    pub(crate) fn abort_reason(&self) -> Option<AbortReason> {
        match self.state {
            State::Aborted { reason, .. } => Some(reason),
            _ => None,
        }
    }

    /// The latest position, if the game ever started.
    pub(crate) fn position(&self) -> Option<&dyn Position> {
        self.state.position().map(|position| &**position)
    }

    /// The position of a game that is running.
    pub(crate) fn running(&self) -> Result<&dyn Position, TableError> {
        Ok(&*self.state.play()?.position)
    }

    /// Counted from 1; 0 before the first round.
    pub(crate) fn round(&self) -> u32 {
        self.position().map_or(0, |position| position.stage().round)
    }

    /// The names of a round's phases, which a stage indexes.
    pub(crate) fn phases(&self) -> &'static [&'static str] {
        self.components.ruleset().about.phases
    }

    /// The time of the latest entry, which is the only "now" that the fold knows.
    fn now(&self) -> Millis {
        self.at.as_millisecond()
    }
}
