//! What an organiser asks for, and the set-up that is made of it.

use std::sync::Arc;

use jiff::Timestamp;
use serde_json::Value;

use super::entry::{TournamentFormat, TournamentSetup};
use crate::decide::{Proposal, TableTransaction, with_defaults};
use crate::engine::ComponentSet;
use crate::ids::{GameId, UserId};
use crate::log::{Allowed, Clock, OnTimeout, Secret};
use crate::table::{ErrorKind, TableError};
use crate::text;

const MAX_ROUNDS: u32 = 30;
const DAY_SECONDS: u32 = 24 * 3600;
pub(super) const MAX_ROUND_DAYS: u32 = 365;
/// By default a round has time for this many waits one after another, each used to its end.
const WAITS_IN_A_ROUND: u64 = 150;
const MAX_DEFAULT_ROUND_DAYS: u32 = 180;

/// What an organiser asks for.
pub struct TournamentProposal {
    pub components: ComponentSet,
    /// Null for the defaults.
    pub options: Value,
    pub seats: u8,
    pub rounds: u32,
    pub format: TournamentFormat,
    pub finalists: Option<u8>,
    pub duplicate: bool,
    /// By default a day for each turn.
    pub clock: Option<Clock>,
    pub round_seconds: Option<u32>,
    pub allow: Allowed,
}

impl TournamentProposal {
    pub(super) fn setup(&self, secret: Secret) -> Result<TournamentSetup, TableError> {
        let ruleset = self.components.ruleset();
        ruleset.check_seats(self.seats)?;
        if let Some(finalists) = self.finalists {
            let (least, most) = ruleset.seats().into_inner();
            ErrorKind::Invalid.unless(
                (least..=most).contains(&finalists),
                text!("tournament-finalists", least, most),
            )?;
        }
        ErrorKind::Invalid.unless(
            (1..=MAX_ROUNDS).contains(&self.rounds),
            text!("tournament-rounds", most = MAX_ROUNDS),
        )?;
        let clock = self.clock()?;
        let game = Proposal {
            options: self.options.clone(),
            clock: Some(clock),
            ..Proposal::new(self.components.clone(), self.seats)
        };
        // No game may turn out to be impossible when its round has come.
        let (game_id, nobody, then) = (GameId::NIL, UserId::NIL, Timestamp::UNIX_EPOCH);
        let trial = TableTransaction::create(game_id, secret, nobody, &game, Arc::default(), then)?;
        let round_seconds = (self.round_seconds).unwrap_or_else(|| round_for(clock, self.seats));
        ErrorKind::Invalid.unless(
            (clock.starting_seconds()..=MAX_ROUND_DAYS * DAY_SECONDS).contains(&round_seconds),
            text!("tournament-round-length", days = MAX_ROUND_DAYS),
        )?;
        let dealt = u32::from(self.duplicate) * (self.rounds + u32::from(self.finalists.is_some()));
        let commitment = |round| secret.round_deal(round, &[]).commitment();
        Ok(TournamentSetup {
            ruleset: ruleset.id().to_owned(),
            version: game.version,
            table_version: game.table_version,
            components: self.components.hash(),
            options: trial.table().options().clone(),
            seats: self.seats,
            least_seats: *ruleset.seats().start(),
            rounds: self.rounds,
            format: self.format,
            finalists: self.finalists,
            clock,
            round_seconds,
            allow: self.allow,
            commitments: (1..=dealt).map(commitment).collect(),
        })
    }

    fn clock(&self) -> Result<Clock, TableError> {
        let mut clock = self.clock.unwrap_or(Clock {
            per_turn_seconds: Some(DAY_SECONDS),
            ..Clock::default()
        });
        // A turn that waits for a claim would hold up every other table.
        let runs_by_itself = clock.on_timeout == OnTimeout::Bot;
        ErrorKind::Invalid.unless(runs_by_itself, text!("tournament-clock-claim"))?;
        if !self.allow.vacations {
            let has_none = clock.vacation_seconds.replace(0).unwrap_or(0) == 0;
            ErrorKind::Invalid.unless(has_none, text!("tournament-clock-vacation"))?;
        }
        Ok(with_defaults(clock))
    }
}

fn round_for(clock: Clock, seats: u8) -> u32 {
    let each_wait = clock.per_turn_seconds.or(clock.increment_seconds);
    let seconds = u64::from(each_wait.unwrap_or(0)) * WAITS_IN_A_ROUND
        + u64::from(clock.bank_seconds.unwrap_or(0)) * u64::from(seats);
    let longest = MAX_DEFAULT_ROUND_DAYS * DAY_SECONDS;
    let seconds = seconds.clamp(DAY_SECONDS.into(), longest.into()) as u32;
    seconds.max(clock.starting_seconds())
}
