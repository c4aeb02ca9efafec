//! Requests about players who leave, are late or go away.

use std::time::Duration;

use jiff::Timestamp;

use super::{Next, TableTransaction};
use crate::decide::notice::NoticeKind;
use crate::decide::topic::Topic;
use crate::ids::UserId;
use crate::log::{Action, Actor, Motion, Pool, Via};
use crate::rules::Seat;
use crate::table::{Activity, DAY, ErrorKind, Millis, Status, TableError, timestamp};
use crate::text;
use crate::views::is_rated;

/// How long a player is left in peace after a nudge, whoever would send the next.
const NUDGE_PAUSE: Millis = DAY / 2;

impl TableTransaction {
    pub fn resign(mut self, user: UserId) -> Next {
        let seat = self.table.playing_seat(user)?;
        self.record(Actor::player(user), Action::Resign {})?;
        for seat in self.table.seats_of(user) {
            self.instructions.forget(seat);
        }
        self.tell_of_leaving(seat, None);
        Ok(self)
    }

    /// Also to whoever started in the seat and has handed it over, since the result is theirs.
    fn tell_of_leaving(&mut self, seat: Seat, by: Option<UserId>) {
        self.tell_table(Topic::Left(seat), by);
        let starter = self.table.chair(seat).starter;
        if let Some(starter) = starter.filter(|user| self.table.seat_of(*user).is_none()) {
            self.tell_unseated(starter, seat, Topic::Left(seat));
        }
    }

    /// Takes a user out of the game for good, with their plans and orders: they leave or resign.
    pub fn withdraw(mut self, user: UserId) -> Next {
        self.instructions.orders.remove(&user);
        self.instructions.nudged.remove(&user);
        for seat in Vec::from_iter(self.table.seats_of(user)) {
            self.instructions.forget(seat);
            if let Some(person) = self.people.get(&user) {
                self.instructions.blank_name(seat, &person.name);
            }
            if self.table.status() == Status::Running {
                // They may have asked for a forfeited seat back.
                self = self.answer_motion(user, Motion::GiveBack { seat }, false)?;
            }
        }
        match self.table.status() {
            _ if self.table.playing_seat(user).is_err() => Ok(self),
            Status::Open => self.leave(user),
            _ => self.resign(user),
        }
    }

    /// Claims another seat's overdue turn for the bot; without a clock, the silent seat itself.
    pub fn claim(mut self, user: UserId, seat: Seat) -> Next {
        let put_off = self
            .silence_ends(seat)
            .filter(|end| *end > self.now.as_millisecond());
        self.time_out(Actor::player(user), seat)?;
        match put_off.map(timestamp) {
            Some(end) => {
                Err(ErrorKind::NotOverdue.because(text!("absence-outage", end = end.to_string())))
            }
            None => Ok(self),
        }
    }

    /// The deadline of a seat without a clock, moved by the outages that its game does not log.
    fn silence_ends(&self, seat: Seat) -> Option<Millis> {
        let timer = &self.table.checked_chair(seat).ok()?.timer;
        let mut end = timer.deadline()?;
        let began = end - timer.bank;
        for outage in &self.unlogged_outages {
            let from = outage.from.as_millisecond().max(began);
            if from < end {
                end += (outage.until.as_millisecond() - from).max(0);
            }
        }
        Some(end)
    }

    pub(super) fn time_out(&mut self, actor: Actor, seat: Seat) -> Result<(), TableError> {
        self.record(actor, Action::Timeout { seat })?;
        self.remove_plan(seat, text!("plan-time-ran-out"));
        self.notify(seat, NoticeKind::Timeout);
        if self.table.chair(seat).left.is_some() {
            self.tell_of_leaving(seat, actor.user);
        }
        Ok(())
    }

    /// Hands a seat to `user`. The caller has checked that `from` agrees.
    pub fn substitute(self, user: UserId, seat: Seat, from: UserId) -> Next {
        let allowed = self.table.allowed().substitutes;
        ErrorKind::WrongStatus.unless(allowed, text!("tournament-no-substitutes"))?;
        self.hand_over(user, seat, from)
    }

    /// The same on an organiser's word, which holds also where players may bring no substitute.
    pub fn hand_over(mut self, user: UserId, seat: Seat, from: UserId) -> Next {
        let still_theirs = self.table.checked_chair(seat)?.user == Some(from);
        ErrorKind::SeatTaken.unless(still_theirs, text!("absence-offer-gone"))?;
        let among_people = self.table.pool() == Some(Pool::People) && is_rated(&self.table);
        let is_starter = self.table.chair(seat).starter == Some(user);
        ErrorKind::Invalid.unless(
            is_starter || !(among_people && self.is_program(user)),
            text!("absence-among-people"),
        )?;
        self.instructions.forget(seat);
        self.instructions.reminded.remove(&seat);
        if self.table.seats_of(from).count() == 1 {
            self.instructions.orders.remove(&from);
        }
        let mut handed = self.record_limited(user, Action::Substitute { seat })?;
        handed.tell_table(Topic::Fact, Some(user));
        handed.tell_unseated(from, seat, Topic::Unseated);
        Ok(handed)
    }

    /// Pauses a user's clock, or lets it run again. Does nothing where that would change nothing,
    /// or the user has set too many vacations here; the game then shows that it is not paused.
    pub fn vacation(self, user: UserId, until: Option<Timestamp>) -> Next {
        let (seat, now) = (self.table.playing_seat(user)?, self.now.as_millisecond());
        let may = until.is_none() || !self.table.has_used_up(user, Activity::Vacations);
        if may && self.table.vacation_would_change(seat, until, now) {
            return self.record_limited(user, Action::Vacation { until });
        }
        Ok(self)
    }

    /// Tells those whom the game waits for, or one seat of them, that `from` is waiting.
    pub fn nudge(mut self, from: UserId, only: Option<Seat>) -> Next {
        let (table, now) = (&self.table, self.now.as_millisecond());
        table.playing_seat(from)?;
        only.map(|seat| table.checked_chair(seat)).transpose()?;
        let before_start = table.awaited_before_start();
        let late = table.chairs().filter_map(|(seat, chair)| {
            let user = chair.user.filter(|user| *user != from)?;
            let is_awaited = table.wait_began(seat).is_some() || before_start.contains(&user);
            let is_meant = only.is_none_or(|only| only == seat);
            (is_awaited && is_meant && !table.is_clock_stopped(seat, self.now))
                .then_some((seat, user))
        });
        let mut soonest: Option<Millis> = None;
        let told = self.notices.len();
        for (seat, user) in Vec::from_iter(late) {
            match self
                .instructions
                .nudged
                .get(&user)
                .map(|at| at + NUDGE_PAUSE - now)
            {
                Some(wait @ 1..) => soonest = Some(wait.min(soonest.unwrap_or(wait))),
                _ => {
                    self.instructions.nudged.insert(user, now);
                    self.notify(seat, NoticeKind::Nudge { from });
                }
            }
        }
        match soonest {
            _ if self.notices.len() > told => Ok(self),
            Some(wait) => Err(
                ErrorKind::TooSoon(Duration::from_millis(wait.unsigned_abs()))
                    .because(text!("absence-nudged")),
            ),
            None => Err(ErrorKind::WrongStatus.because(text!("absence-nobody-to-nudge"))),
        }
    }

    /// Has bots finish a tournament's game, unless it has ended or they are at it.
    pub fn play_out(mut self) -> Next {
        if self.table.status() == Status::Running && !self.table.is_played_out() {
            self.record(Actor::impersonal(Via::Table), Action::PlayOut {})?;
            for seat in Seat::all(self.table.config().seats) {
                self.instructions.forget(seat);
            }
            self.tell_table(Topic::Fact, None);
        }
        Ok(self)
    }

    /// Calls the game off in the operator's name.
    pub fn abort(mut self) -> Next {
        self.record(Actor::impersonal(Via::Operator), Action::Abort {})?;
        Ok(self)
    }
}
