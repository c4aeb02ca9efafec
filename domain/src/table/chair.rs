//! FROZEN. Who sits where, and who is waited for.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Table;
use super::error::{ErrorKind, TableError};
use super::timer::{Millis, Timer};
use super::versions::TableRules;
use crate::bots::Bot;
use crate::ids::UserId;
use crate::log::Clock;
use crate::rules::{Seat, Seats};
use crate::text;

/// How a player came to leave a seat to a bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Leaving {
    /// Also by being banned or erasing the account.
    Resigned,
    /// By missing turns.
    Forfeited,
}

#[derive(Clone, Copy)]
pub(crate) struct Departure {
    pub(crate) how: Leaving,
    pub(crate) at: Millis,
}

/// A seat and whoever plays it.
#[derive(Clone, Copy)]
pub(crate) struct Chair {
    pub(crate) user: Option<UserId>,
    /// Who held it at the start, and answers for it in the ratings.
    pub(crate) starter: Option<UserId>,
    /// The bot that plays it: from the start, or since its user resigned or forfeited.
    pub(crate) bot: Option<Bot>,
    pub(crate) left: Option<Departure>,
    /// The terms have changed since its user sat down or last agreed.
    pub(crate) must_agree: bool,
    pub(crate) timer: Timer,
    /// A vacation announced before the start.
    pub(super) booked_vacation: Option<Millis>,
    /// Waits missed in a row.
    pub(crate) missed: u8,
    pub(crate) votes_to_abort: bool,
    /// The entry that opened the seat's present decision.
    pub(crate) asked_at: u32,
    /// The last turn that its user gave in person.
    pub(crate) last_turn: Option<u32>,
    /// `missed` and `last_turn` before its latest turn, for when that choice is retracted.
    pub(super) before_turn: (u8, Option<u32>),
    /// Whose votes that turn made lapse, unless somebody has voted or the players have changed since.
    pub(super) passed_over: Seats,
}

impl Chair {
    pub(super) fn empty(clock: Option<Clock>, rules: &TableRules) -> Chair {
        Chair {
            user: None,
            starter: None,
            bot: None,
            left: None,
            must_agree: false,
            timer: Timer::new(clock, rules.silence, rules.vacation_without_clock),
            booked_vacation: None,
            missed: 0,
            votes_to_abort: false,
            asked_at: 0,
            last_turn: None,
            before_turn: (0, None),
            passed_over: Seats::NONE,
        }
    }

    pub(super) fn is_free(&self) -> bool {
        self.user.is_none() && self.bot.is_none()
    }

    /// The user, unless a bot has taken over for good.
    pub(crate) fn human(&self) -> Option<UserId> {
        if self.bot.is_none() { self.user } else { None }
    }

    /// The user whose decision the seat waits for.
    pub(crate) fn awaited_user(&self) -> Option<UserId> {
        self.timer
            .wait
            .filter(|wait| !wait.stand_in)
            .and(self.human())
    }
}

impl Table {
    /// Those of the [`users`](Self::users) who hold a seat.
    pub fn seated(&self) -> impl Iterator<Item = UserId> {
        self.users()
            .filter(|user| self.seats_of(*user).next().is_some())
    }

    /// Those whose game it is: who hold a seat, or started in one and so answer for its result.
    pub fn members(&self) -> impl Iterator<Item = UserId> {
        self.users().filter(|user| {
            let mut chairs = self.chairs.iter();
            chairs.any(|chair| [chair.user, chair.starter].contains(&Some(*user)))
        })
    }

    /// The seats that a user holds: more than one only in a fork, and none in an imported game.
    pub fn seats_of(&self, user: UserId) -> impl Iterator<Item = Seat> {
        self.chairs()
            .filter(move |(_, chair)| chair.user == Some(user) && !self.is_imported())
            .map(|(seat, _)| seat)
    }

    /// The seat through which a user sees the game: the first of theirs that must decide, or else
    /// their first.
    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        let waiting = self.waiting();
        self.seats_of(user)
            .min_by_key(|seat| !waiting.contains(*seat))
    }

    pub fn has_seat(&self, seat: Seat) -> bool {
        seat.0 < self.config.seats
    }

    /// The seats that must decide.
    pub fn waiting(&self) -> Seats {
        if self.has_ended() {
            return Seats::NONE;
        }
        let waits = self
            .chairs()
            .filter(|(_, chair)| chair.timer.wait.is_some());
        waits.map(|(seat, _)| seat).collect()
    }

    /// The entry that began the wait for this seat's user, if they are being waited for.
    pub fn wait_began(&self, seat: Seat) -> Option<u32> {
        let chair = self.chairs.get(seat.index())?;
        if self.has_ended() || chair.awaited_user().is_none() {
            return None;
        }
        chair.timer.wait.map(|wait| wait.began)
    }

    /// Whether a vacation or a pause of the game holds the seat's clock.
    pub fn is_clock_stopped(&self, seat: Seat, now: jiff::Timestamp) -> bool {
        self.chairs[seat].timer.stopped_until() > now.as_millisecond()
    }

    /// Whether the seat's user still has the prompt that the seat had after entry `seq`.
    pub fn has_same_prompt(&self, seat: Seat, seq: u32) -> bool {
        self.wait_began(seat).is_some() && self.chairs[seat].asked_at <= seq
    }

    /// The latest entry in which the user moved or was asked. Every turn and undo of theirs raises
    /// it, so it names the one undo that they can make now.
    pub fn undo_mark(&self, user: UserId) -> u32 {
        let chairs = self.seats_of(user).map(|seat| &self.chairs[seat]);
        let marks = chairs.map(|chair| chair.asked_at.max(chair.last_turn.unwrap_or(0)));
        marks.max().unwrap_or(0)
    }

    /// The bot that decides for the seat now: its own, or a stand-in for a user who is late.
    pub(super) fn acting_bot(&self, seat: Seat) -> Option<Bot> {
        let chair = &self.chairs[seat];
        let is_late = chair.timer.wait.is_some_and(|wait| wait.stand_in);
        chair.bot.or(is_late.then_some(self.rules.stand_in))
    }

    /// The first seat that waits for a bot, with that bot.
    pub(crate) fn awaited_bot(&self) -> Option<(Seat, Bot)> {
        let mut waiting = self.waiting().iter();
        waiting.find_map(|seat| Some((seat, self.acting_bot(seat)?)))
    }

    /// Whether the expert plays a seat. It never stands in for somebody who is late.
    pub fn has_expert(&self) -> bool {
        (self.chairs.iter()).any(|chair| chair.bot == Some(Bot::Expert))
    }

    /// Whether a bot has a turn to take.
    pub fn awaits_bot(&self) -> bool {
        self.awaited_bot().is_some()
    }

    pub(crate) fn chairs(&self) -> impl Iterator<Item = (Seat, &Chair)> {
        Seat::all(self.config.seats).zip(&self.chairs)
    }

    /// Panics if there is no such seat.
    pub(crate) fn chair(&self, seat: Seat) -> &Chair {
        &self.chairs[seat]
    }

    /// [`chair`](Self::chair), for a seat that a request or an entry names.
    pub(crate) fn checked_chair(&self, seat: Seat) -> Result<&Chair, TableError> {
        self.chairs.get(seat.index()).ok_or_else(|| {
            let last = self.config.seats - 1;
            ErrorKind::Invalid.because(text!("table-no-such-seat", seat = seat.0, last))
        })
    }

    /// [`seat_of`](Self::seat_of), for a user who still plays.
    pub(crate) fn playing_seat(&self, user: UserId) -> Result<Seat, TableError> {
        let waiting = self.waiting();
        let playing = self
            .seats_of(user)
            .filter(|seat| self.chairs[*seat].bot.is_none());
        playing
            .min_by_key(|seat| !waiting.contains(*seat))
            .ok_or_else(|| {
                ErrorKind::NotSeated.because(match self.seat_of(user) {
                    Some(_) => text!("table-you-have-left"),
                    None => text!("table-not-seated"),
                })
            })
    }

    pub(super) fn chairs_of(
        &mut self,
        user: UserId,
    ) -> Result<impl Iterator<Item = &mut Chair>, TableError> {
        self.playing_seat(user)?;
        Ok(self
            .chairs
            .iter_mut()
            .filter(move |chair| chair.human() == Some(user)))
    }
}
