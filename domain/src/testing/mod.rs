//! A game that lives in memory alone, for tests, benchmarks and making fixtures.

mod calibration;
mod careful;
mod hasty;
mod players;
mod reviews;

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use uuid::Uuid;

use crate::canonical::to_value;
use crate::catalog;
use crate::decide::{Change, Notice, NoticeKind, Proposal, TableTransaction};
use crate::ids::{GameId, UserId};
use crate::log::{ReplayError, Sealed, Seating, Secret};
use crate::plans::Instructions;
use crate::table::{ErrorKind, Table, TableError};
pub use calibration::{Bin, Calibration};
pub use players::Move;

/// In seconds.
pub const HOUR: i64 = 3600;
pub const DAY: i64 = 24 * HOUR;

/// With chosen seating, user `n` has seat `n`.
pub fn user(number: u8) -> UserId {
    Uuid::from_u128(u128::from(number) + 1).into()
}

/// A game with the built-in components and chosen seating.
pub fn proposal(ruleset: &str, seats: u8) -> Proposal {
    let components = catalog::find(ruleset).unwrap().built_in_components();
    Proposal {
        seating: Seating::Chosen,
        ..Proposal::new(components, seats)
    }
}

/// What a server would have stored of one game, and a clock that the caller moves.
///
/// Its methods panic where a test should fail.
#[derive(Clone)]
pub struct Rehearsal {
    pub table: Table,
    pub instructions: Instructions,
    pub log: Vec<Sealed>,
    /// Those of the latest request.
    pub notices: Vec<Notice>,
    pub now: Timestamp,
}

impl Rehearsal {
    pub fn create(
        id: GameId,
        secret: Secret,
        creator: UserId,
        proposal: &Proposal,
        now: Timestamp,
    ) -> Result<Rehearsal, TableError> {
        let created = TableTransaction::create(id, secret, creator, proposal, Arc::default(), now);
        Ok(Rehearsal::after(created?.close()?, Vec::new(), now))
    }

    /// A table that user 0 has opened, at the beginning of 1970.
    pub fn open(proposal: &Proposal) -> Result<Rehearsal, TableError> {
        let (secret, now) = (Secret::new([7; 32]), Timestamp::UNIX_EPOCH);
        Rehearsal::create(GameId::MAX, secret, user(0), proposal, now)
    }

    /// A table whose other seats the users 1, 2 and so on have filled.
    pub fn full(proposal: &Proposal) -> Rehearsal {
        let mut game = Rehearsal::open(proposal).unwrap();
        for number in 1..proposal.seats - proposal.bots.len() as u8 {
            game.request(|tx| tx.join(user(number), None)).unwrap();
        }
        game
    }

    fn after(change: Change, mut log: Vec<Sealed>, now: Timestamp) -> Rehearsal {
        log.extend(change.entries);
        Rehearsal {
            table: change.table,
            // Through JSON, as a server stores them.
            instructions: serde_json::from_value(to_value(&change.instructions)).unwrap(),
            log,
            notices: change.notices,
            now,
        }
    }

    /// Makes one request. A refused one changes nothing.
    pub fn request(
        &mut self,
        decide: impl FnOnce(TableTransaction) -> Result<TableTransaction, TableError>,
    ) -> Result<(), TableError> {
        let (table, instructions) = (self.table.clone(), self.instructions.clone());
        let tx = TableTransaction::new(table, instructions, Arc::default(), self.now)?;
        let change = decide(tx)?.close()?;
        *self = Rehearsal::after(change, std::mem::take(&mut self.log), self.now);
        Ok(())
    }

    /// Why a request is refused.
    #[track_caller]
    pub fn refusal(
        &self,
        decide: impl FnOnce(TableTransaction) -> Result<TableTransaction, TableError>,
    ) -> ErrorKind {
        let result = self.clone().request(decide);
        result.expect_err("it was accepted").kind
    }

    pub fn replayed(&self) -> Result<Table, ReplayError> {
        self.table.rewound(&self.log)
    }

    pub fn pass_time(&mut self, seconds: i64) {
        self.now += SignedDuration::from_secs(seconds);
    }

    /// Moves the clock and does what has come due, bots' turns apart.
    pub fn wait(&mut self, seconds: i64) {
        self.pass_time(seconds);
        self.request(TableTransaction::tick).unwrap();
    }

    pub fn let_bots_play(&mut self) {
        while self.table.awaits_bot() {
            self.request(TableTransaction::bot_turn).unwrap();
        }
    }

    /// What the latest request told the user with this number.
    pub fn told(&self, number: u8) -> Vec<NoticeKind> {
        let own = self.notices.iter().filter(|told| told.user == user(number));
        own.map(|notice| notice.kind.clone()).collect()
    }
}
