//! FROZEN. Who sits where, and who is waited for.

use super::Table;
use super::error::{ErrorKind, TableError};
use super::timer::{Millis, Timer};
use super::versions::TableRules;
use crate::bots::Bot;
use crate::ids::UserId;
use crate::log::Clock;
use crate::rules::{Seat, Seats};

/// A seat and whoever plays it.
#[derive(Clone, Copy)]
pub(crate) struct Chair {
    pub(crate) user: Option<UserId>,
    /// Who held it at the start, and answers for it in the ratings.
    pub(crate) starter: Option<UserId>,
    /// The bot that plays it: from the start, or since its user resigned or forfeited.
    pub(crate) bot: Option<Bot>,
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
}

impl Chair {
    pub(super) fn empty(clock: Option<Clock>, rules: &TableRules) -> Chair {
        Chair {
            user: None,
            starter: None,
            bot: None,
            timer: Timer::new(clock, rules.silence),
            booked_vacation: None,
            missed: 0,
            votes_to_abort: false,
            asked_at: 0,
            last_turn: None,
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
    /// Everybody whom this game's sentences may name. An imported game has nobody.
    pub fn users(&self) -> impl Iterator<Item = UserId> {
        let ours = if self.is_imported() {
            &[][..]
        } else {
            &self.visitors
        };
        ours.iter().map(|(user, _)| *user)
    }

    /// How many entries other than turns the user has made; `None` if they never acted here.
    pub(crate) fn side_entries(&self, user: UserId) -> Option<u32> {
        let visit = self.visitors.iter().find(|(visitor, _)| *visitor == user);
        visit.map(|(_, entries)| *entries)
    }

    /// Those of the [`users`](Self::users) who hold a seat.
    pub fn seated(&self) -> impl Iterator<Item = UserId> {
        self.users()
            .filter(|user| self.seats_of(*user).next().is_some())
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
            ErrorKind::Invalid.because(format!(
                "There is no seat {seat}; they run from 0 to {last}."
            ))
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
                    Some(_) => "You have left this game, and a bot plays your seat.",
                    None => "You have no seat in this game.",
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
