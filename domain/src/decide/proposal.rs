//! What a creator asks for, and the configuration that is made of it.

use serde_json::Value;

use crate::bots::Bot;
use crate::engine::ComponentSet;
use crate::log::{BotSeat, Clock, Fork, GameConfig, NewTerms, Seating, TournamentTerms};
use crate::rules::Seat;
use crate::table::{ErrorKind, NEWEST_TABLE_VERSION, Table, TableError};
use crate::text;

const MAX_SEED_CHARS: usize = 1000;
/// A game with at least this much time per turn, or in its bank, allows vacations by default.
const SLOW_SECONDS: u32 = 12 * 3600;
const DEFAULT_VACATION_SECONDS: u32 = 14 * 24 * 3600;

/// What a creator asks for.
#[derive(Clone)]
pub struct Proposal {
    pub components: ComponentSet,
    pub seats: u8,
    /// Null for the defaults.
    pub options: Value,
    /// The seats that the creator takes: one, or in a fork any number.
    pub own_seats: Vec<Seat>,
    pub bots: Vec<Bot>,
    pub clock: Option<Clock>,
    pub seating: Seating,
    pub start_when_full: bool,
    /// The creating request does not start the game, though it may fill the table; the next change
    /// does. Entropy proves something only if it is sent after the commitment has been seen.
    pub await_entropy: bool,
    pub private: bool,
    pub seed: Option<String>,
    /// The version of the ruleset.
    pub version: u32,
    /// The version of the table's own rules.
    pub table_version: u32,
    /// Made by [`Proposal::fork`].
    pub fork: Option<Fork>,
    /// Its players sit down in place of a creator.
    pub tournament: Option<TournamentTerms>,
}

impl Proposal {
    /// A public game under the current rules, without bots or clock.
    pub fn new(components: ComponentSet, seats: u8) -> Proposal {
        Proposal {
            version: components.ruleset().version(),
            table_version: NEWEST_TABLE_VERSION,
            components,
            seats,
            options: Value::Null,
            own_seats: vec![Seat(0)],
            bots: Vec::new(),
            clock: None,
            seating: Seating::Random,
            start_when_full: true,
            await_entropy: false,
            private: false,
            seed: None,
            fork: None,
            tournament: None,
        }
    }

    pub(super) fn config(&self) -> Result<GameConfig, TableError> {
        let invalid = |cause| ErrorKind::Invalid.because(cause);
        let ruleset = self.components.ruleset();
        ruleset.check_seats(self.seats)?;
        let is_seated = !self.own_seats.is_empty() || self.tournament.is_some();
        ErrorKind::Invalid.unless(is_seated, text!("setup-creator-sits"))?;
        let mut free: Vec<_> = Seat::all(self.seats).collect();
        free.retain(|seat| !self.own_seats.contains(seat));
        let Some(first_bot) = free.len().checked_sub(self.bots.len()) else {
            return Err(invalid(text!("setup-too-many-bots", most = free.len())));
        };
        if self
            .seed
            .as_ref()
            .is_some_and(|seed| seed.chars().count() > MAX_SEED_CHARS)
        {
            return Err(invalid(text!("setup-seed-too-long", most = MAX_SEED_CHARS)));
        }
        let bots = free[first_bot..].iter().zip(&self.bots);
        Ok(GameConfig {
            ruleset: ruleset.id().to_owned(),
            version: self.version,
            table_version: self.table_version,
            components: self.components.hash(),
            seats: self.seats,
            options: ruleset.read_options(self.version, &self.options)?,
            bots: bots.map(|(&seat, &bot)| BotSeat { seat, bot }).collect(),
            clock: self.clock.map(with_defaults),
            seating: self.seating,
            start_when_full: self.start_when_full,
            private: self.private,
            seed: self.seed.clone(),
            fork: self.fork.clone(),
            tournament: self.tournament.clone(),
        })
    }
}

/// What a host wants to change. `None` keeps a term as it is.
#[derive(Default)]
pub struct TermsChange {
    pub seats: Option<u8>,
    /// All of them: those left out get their defaults.
    pub options: Option<Value>,
    pub clock: Option<Option<Clock>>,
    pub seating: Option<Seating>,
    pub start_when_full: Option<bool>,
}

impl TermsChange {
    pub(super) fn applied_to(&self, table: &Table) -> Result<NewTerms, TableError> {
        let (config, ruleset) = (table.config(), table.components().ruleset());
        Ok(NewTerms {
            seats: self.seats.unwrap_or(config.seats),
            options: match &self.options {
                Some(options) => ruleset.read_options(config.version, options)?,
                None => config.options.clone(),
            },
            clock: self.clock.unwrap_or(config.clock).map(with_defaults),
            seating: self.seating.unwrap_or(config.seating),
            start_when_full: self.start_when_full.unwrap_or(config.start_when_full),
        })
    }
}

/// Writes the defaults out, so that a game keeps them if they ever change.
pub(crate) fn with_defaults(mut clock: Clock) -> Clock {
    let slow = clock.starting_seconds() >= SLOW_SECONDS;
    let vacation = if slow { DEFAULT_VACATION_SECONDS } else { 0 };
    clock.vacation_seconds.get_or_insert(vacation);
    if let Some(bank) = clock.bank_seconds {
        clock.increment_seconds.get_or_insert(0);
        clock.cap_seconds.get_or_insert(bank);
    }
    clock
}
