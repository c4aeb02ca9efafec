//! What lists and ratings need to know of a game. All of it is public, and can be rebuilt.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::clock::timestamp;
use super::{Clock, Ending, People, Seating, Table};
use crate::bots::Bot;
use crate::record::AbortReason;
use crate::rules::{Outcome, Seat};
use crate::schema::AnyOptions;

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Open,
    Running,
    Finished,
    Aborted,
}

/// A game without its position: what anybody who may see it is told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = GameSummary)]
#[non_exhaustive]
pub struct Summary {
    pub id: Uuid,
    #[schema(example = "notre-dame")]
    pub ruleset: String,
    /// The rules version that the game started with, and keeps.
    pub version: u32,
    #[schema(value_type = AnyOptions)]
    pub options: Value,
    /// The creator's name for the game. Plain text.
    #[schema(required)]
    pub title: Option<String>,
    pub status: Status,
    /// The number of the latest entry in the log.
    pub seq: u32,
    /// Counted from 1; 0 before the first round.
    pub round: u32,
    pub seats: Vec<SeatState>,
    /// The seats that must decide.
    pub waiting_for: Vec<Seat>,
    #[schema(required)]
    pub outcome: Option<Outcome>,
    #[schema(required)]
    pub abort_reason: Option<AbortReason>,
    pub creator: Uuid,
    pub created_at: Timestamp,
    /// The time of the latest entry.
    pub updated_at: Timestamp,
    #[schema(required)]
    pub clock: Option<Clock>,
    pub seating: Seating,
    /// If not, its creator starts it.
    pub start_when_full: bool,
    /// Only its players and those invited can see it.
    pub private: bool,
    /// Its creator chose the seed, and so may know the deal.
    pub seeded: bool,
    /// The game that it was forked from; its players may know the deal.
    #[schema(required)]
    pub fork: Option<ForkOrigin>,
    /// It came from a record that a user uploaded, and this server does not vouch for it. Its
    /// seats have no `user_id`, and `creator` and `fork.game` are the nil UUID.
    pub imported: bool,
    pub rated: bool,
}

/// Where a fork branched off.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ForkOrigin {
    game: Uuid,
    seq: u32,
    /// Whether what no seat knew was shuffled anew.
    fresh_future: bool,
}

/// A seat and whoever plays it. With random seating, the numbers change at the start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct SeatState {
    pub seat: Seat,
    /// Null for a free seat or a bot's.
    #[schema(required)]
    pub user_id: Option<Uuid>,
    /// What sentences call the seat; null while it is free. Plain text.
    #[schema(required)]
    pub name: Option<String>,
    /// The user's account is marked as a program's.
    pub bot_account: bool,
    /// The server's bot that plays the seat; beside a `user_id`, since that user resigned or forfeited.
    #[schema(required)]
    pub bot: Option<Bot>,
    /// Since when the seat has been waited for.
    #[schema(required)]
    pub waiting_since: Option<Timestamp>,
    /// When its player's time is up; without a clock, when the others can claim the seat.
    #[schema(required)]
    pub deadline: Option<Timestamp>,
    /// With a bank: what it held before the present spell.
    #[schema(required)]
    pub bank_seconds: Option<u32>,
    /// The end of its player's latest vacation.
    #[schema(required)]
    pub away_until: Option<Timestamp>,
    /// The vacation allowance not yet taken or booked.
    pub vacation_seconds: u32,
    /// Turns missed in a row; the third forfeits the seat.
    pub missed_turns: u8,
    pub votes_to_abort: bool,
}

impl Summary {
    /// Fills in the names, which are no part of the log.
    pub fn name_seats(&mut self, people: &People) {
        let holders: Vec<_> = self
            .seats
            .iter()
            .map(|seat| (seat.user_id, seat.bot))
            .collect();
        let names = super::chair::name_seats(&holders, people);
        for seat in &mut self.seats {
            let taken = seat.user_id.is_some() || seat.bot.is_some();
            seat.name = taken.then(|| names.of(seat.seat).to_string());
            let person = seat.user_id.and_then(|user| people.get(&user));
            seat.bot_account = person.is_some_and(|person| person.is_bot);
        }
        if self.imported {
            self.forget_foreign_ids();
        }
    }

    /// Whoever made an imported record chose its ids, and may have chosen ours.
    fn forget_foreign_ids(&mut self) {
        self.creator = Uuid::nil();
        self.seats.iter_mut().for_each(|seat| seat.user_id = None);
        if let Some(origin) = &mut self.fork {
            origin.game = Uuid::nil();
        }
    }
}

/// A user's result in a rated game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    pub user: Uuid,
    /// 1 for the best; equals share a rank.
    pub rank: u32,
}

impl Table {
    /// The summary, without title or names.
    pub fn summary(&self) -> Summary {
        let (terms, waiting) = (&self.terms, self.waiting());
        let seconds = |millis: i64| (millis / 1000) as u32;
        let describe = |(seat, chair): (Seat, &super::Chair)| {
            let (timer, waits) = (&chair.timer, waiting.contains(seat));
            SeatState {
                seat,
                user_id: chair.user,
                name: None,
                bot_account: false,
                bot: chair.bot,
                waiting_since: timer
                    .spell
                    .filter(|_| waits)
                    .map(|spell| timestamp(spell.since)),
                deadline: timer
                    .deadline()
                    .filter(|_| waits && chair.bot.is_none())
                    .map(timestamp),
                bank_seconds: terms
                    .clock
                    .filter(|clock| clock.is_bank())
                    .map(|_| seconds(timer.bank)),
                away_until: (timer.away_until > self.now()).then(|| timestamp(timer.away_until)),
                vacation_seconds: seconds(timer.vacation),
                missed_turns: chair.missed,
                votes_to_abort: chair.votes_to_abort,
            }
        };
        Summary {
            id: self.id,
            ruleset: terms.ruleset.clone(),
            version: terms.version,
            options: terms.options.clone(),
            title: None,
            status: self.status(),
            seq: self.seq,
            round: self.round(),
            seats: self.chairs().map(describe).collect(),
            waiting_for: waiting.iter().collect(),
            outcome: self.outcome().cloned(),
            abort_reason: match self.ending {
                Some(Ending::Aborted(reason)) => Some(reason),
                _ => None,
            },
            creator: self.creator,
            created_at: self.created_at,
            updated_at: self.at,
            clock: terms.clock,
            seating: terms.seating,
            start_when_full: terms.start_when_full,
            private: terms.private,
            seeded: terms.seed.is_some(),
            fork: terms.fork.as_ref().map(|fork| ForkOrigin {
                game: fork.game,
                seq: fork.seq,
                fresh_future: fork.fresh_future,
            }),
            imported: self.foreign_id.is_some(),
            rated: self.is_rated(),
        }
    }

    fn is_rated(&self) -> bool {
        self.terms.rated() && self.foreign_id.is_none()
    }

    pub(crate) fn round(&self) -> u32 {
        self.position
            .as_ref()
            .map_or(0, |position| position.stage().round)
    }

    /// The result of a finished, rated game, for those who started it. Whoever resigned or
    /// forfeited comes last, however well the bot did.
    pub fn standings(&self) -> Option<Vec<Standing>> {
        let outcome = self.outcome().filter(|_| self.is_rated())?;
        let merit = |seat: Seat| {
            let stayed = self.chairs[seat].bot.is_none();
            stayed.then(|| (outcome.winners.contains(&seat), outcome.scores[seat]))
        };
        let standing = |(seat, chair): (Seat, &super::Chair)| {
            let better = self
                .chairs()
                .filter(|(other, _)| merit(*other) > merit(seat))
                .count();
            Some(Standing {
                user: chair.starter?,
                rank: better as u32 + 1,
            })
        };
        self.chairs().map(standing).collect()
    }
}
