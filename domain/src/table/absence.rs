//! FROZEN. Players who are late, away or gone.

use jiff::Timestamp;

use super::Table;
use super::apply::player;
use super::chair::{Chair, Departure, Leaving};
use super::error::{ErrorKind, TableError};
use super::state::Status;
use super::timer::{Millis, timestamp};
use crate::ids::UserId;
use crate::log::{AbortReason, Actor, OnTimeout, Via};
use crate::rules::{Seat, Seats};
use crate::text;

/// A substitute has taken over a seat, and so knows its secrets.
#[derive(Clone, Copy)]
pub(super) struct Handover {
    seq: u32,
    seat: Seat,
    from: Option<UserId>,
    to: UserId,
}

impl Table {
    /// Whether any seat has changed hands after this entry.
    pub(crate) fn has_handover_after(&self, seq: u32) -> bool {
        self.handovers.last().is_some_and(|last| last.seq > seq)
    }

    /// Each seat that has changed hands, with who took it.
    pub(crate) fn takeovers(&self) -> impl Iterator<Item = (Seat, UserId)> {
        self.handovers.iter().map(|taken| (taken.seat, taken.to))
    }

    /// The entries at which the seat changed hands.
    pub(crate) fn handovers_of(&self, seat: Seat) -> impl Iterator<Item = u32> {
        let own = self.handovers.iter().filter(move |one| one.seat == seat);
        own.map(|handover| handover.seq)
    }

    /// Who held the seat after this entry, or from the start if that came later.
    pub(crate) fn holder_after(&self, seq: u32, seat: Seat) -> Option<UserId> {
        let mut handovers = self.handovers.iter();
        let next = handovers.find(|handover| handover.seat == seat && handover.seq > seq);
        next.map_or(self.chairs[seat].user, |handover| handover.from)
    }

    /// Whether the clock itself ends a late seat's turn.
    pub(crate) fn times_out_by_itself(&self) -> bool {
        self.config
            .clock
            .is_some_and(|clock| clock.on_timeout == OnTimeout::Bot)
    }

    pub(super) fn time_out(&mut self, actor: Actor, seat: Seat) -> Result<(), TableError> {
        self.running()?;
        let chair = self.checked_chair(seat)?;
        if !(self.times_out_by_itself() && actor == Actor::impersonal(Via::Clock)) {
            let claimant = player(actor)?;
            self.playing_seat(claimant)?;
            ErrorKind::Invalid.unless(chair.user != Some(claimant), text!("absence-own-seat"))?;
        }
        let deadline = chair.awaited_user().and(chair.timer.deadline());
        let deadline =
            deadline.ok_or(ErrorKind::NotOverdue.because(text!("absence-not-awaited")))?;
        if self.now() < deadline {
            let detail = text!(
                "absence-not-overdue",
                deadline = timestamp(deadline).to_string()
            );
            return Err(ErrorKind::NotOverdue.because(detail));
        }
        let chair = &mut self.chairs[seat];
        chair.missed += 1;
        chair.asked_at = self.seq;
        if let Some(wait) = &mut chair.timer.wait {
            wait.stand_in = true;
        }
        if chair.missed >= self.rules.misses_to_forfeit || self.config.clock.is_none() {
            self.depart(seat, Leaving::Forfeited)?;
        }
        self.count_players()
    }

    pub(super) fn resign(&mut self, user: UserId) -> Result<(), TableError> {
        self.playing_seat(user)?;
        self.running()?;
        for seat in Seat::all(self.config.seats) {
            if self.chairs[seat].human() == Some(user) {
                self.depart(seat, Leaving::Resigned)?;
            }
        }
        self.count_players()
    }

    fn depart(&mut self, seat: Seat, how: Leaving) -> Result<(), TableError> {
        let at = self.now();
        let chair = &mut self.chairs[seat];
        (chair.bot, chair.left) = (Some(self.rules.stand_in), Some(Departure { how, at }));
        if self.rules.absence_is_personal {
            chair.timer.pause(None, at);
        }
        self.players_changed()
    }

    /// What some of the players had agreed to was meant for the table as it was.
    pub(super) fn players_changed(&mut self) -> Result<(), TableError> {
        self.state.play_mut()?.rewinds.clear();
        self.motions.clear();
        for chair in &mut self.chairs {
            chair.votes_to_abort &= !self.rules.votes_lapse;
            chair.passed_over = Seats::NONE;
        }
        Ok(())
    }

    /// After a bot has stepped in: no turn before can be undone, and the game ends if nobody is left
    /// in it, or all who are left want it to.
    fn count_players(&mut self) -> Result<(), TableError> {
        self.state.play_mut()?.rewinds.clear();
        if self.chairs.iter().all(|chair| chair.human().is_none()) {
            self.state.abort(AbortReason::Abandoned);
        } else {
            self.count_votes();
        }
        Ok(())
    }

    fn count_votes(&mut self) {
        let agrees = |chair: &Chair| chair.human().is_none() || chair.votes_to_abort;
        if self.chairs.iter().all(agrees) {
            self.state.abort(AbortReason::Agreed);
        }
    }

    pub(super) fn vote(&mut self, user: UserId, abort: bool) -> Result<(), TableError> {
        self.playing_seat(user)?;
        self.running()?;
        let allowed = self.allowed().abort_votes;
        ErrorKind::WrongStatus.unless(allowed, text!("tournament-no-abort-votes"))?;
        self.chairs_of(user)?
            .for_each(|chair| chair.votes_to_abort = abort);
        self.voted_at = self.seq;
        for chair in &mut self.chairs {
            chair.passed_over = Seats::NONE;
        }
        self.count_votes();
        Ok(())
    }

    pub(super) fn substitute(&mut self, user: UserId, seat: Seat) -> Result<(), TableError> {
        self.running()?;
        let held = self.checked_chair(seat)?.human().is_some();
        ErrorKind::SeatTaken.unless(held, text!("absence-bot-seat"))?;
        // Whoever has seen one seat's secrets must not see another's.
        let knows_another = |(other, chair): (Seat, &Chair)| {
            let took_over = |handover: &Handover| (handover.to, handover.seat) == (user, other);
            let has_held = chair.starter == Some(user) || self.handovers.iter().any(took_over);
            chair.user == Some(user) || other != seat && has_held
        };
        let outsider = !self.chairs().any(knows_another);
        ErrorKind::AlreadySeated.unless(outsider, text!("absence-other-seat"))?;
        self.handovers.push(Handover {
            seq: self.seq,
            seat,
            from: self.chairs[seat].user,
            to: user,
        });
        self.players_changed()?;
        let (now, mut missed) = (self.now(), 0);
        let chair = &mut self.chairs[seat];
        if self.rules.absence_is_personal {
            chair.timer.pause(None, now);
            let own = self.former_misses.iter().rfind(|(who, _)| *who == user);
            missed = own.map_or(0, |(_, missed)| *missed);
            let holder = chair.user.map(|holder| (holder, chair.missed));
            self.former_misses.extend(holder);
        }
        *chair = Chair {
            user: Some(user),
            missed,
            before_turn: (missed, None),
            votes_to_abort: false,
            asked_at: self.seq,
            last_turn: None,
            ..*chair
        };
        Ok(())
    }

    /// Whether the seat has passed to another user after entry `seq`, if only for a while.
    pub fn was_handed_over_since(&self, seat: Seat, seq: u32) -> bool {
        let mut handovers = self.handovers.iter();
        handovers.any(|handover| handover.seat == seat && handover.seq > seq)
    }

    /// Whether leaving out this span would move the deadline of a user in a game with a clock.
    pub(crate) fn outage_would_change(&self, from: Millis, until: Millis) -> bool {
        let moves = |chair: &Chair| {
            let mut timer = chair.timer;
            timer.forgive(from, until);
            chair.awaited_user().is_some() && timer.deadline() != chair.timer.deadline()
        };
        self.config.clock.is_some() && self.running().is_ok() && self.chairs.iter().any(moves)
    }

    pub(super) fn outage(
        &mut self,
        actor: Actor,
        from: Timestamp,
        until: Timestamp,
    ) -> Result<(), TableError> {
        self.running()?;
        let is_sound = actor == Actor::impersonal(Via::Clock) && from < until && until <= self.at;
        ErrorKind::Invalid.unless(is_sound, text!("log-wrong-outage"))?;
        for chair in &mut self.chairs {
            let timer = &mut chair.timer;
            timer.forgive(from.as_millisecond(), until.as_millisecond());
        }
        Ok(())
    }

    /// Whether a vacation until then would move the end of the seat's pause.
    pub(crate) fn vacation_would_change(
        &self,
        seat: Seat,
        until: Option<Timestamp>,
        now: Millis,
    ) -> bool {
        let (chair, until) = (
            &self.chairs[seat],
            until.map(|until| until.as_millisecond()),
        );
        if self.status() == Status::Open {
            let end = |until: Option<Millis>| until.unwrap_or(now).max(now);
            // Even without an allowance, since the host may yet change the clock.
            return end(until) != end(chair.booked_vacation);
        }
        chair.timer.pause_would_change(until, now)
    }

    pub(super) fn vacation(
        &mut self,
        user: UserId,
        until: Option<Timestamp>,
    ) -> Result<(), TableError> {
        let (now, until) = (self.now(), until.map(|until| until.as_millisecond()));
        let open = self.status() == Status::Open;
        for chair in self.chairs_of(user)? {
            let overdue = chair
                .timer
                .deadline()
                .is_some_and(|deadline| deadline <= now);
            ErrorKind::WrongStatus.unless(!overdue, text!("absence-time-is-up"))?;
            if open {
                chair.booked_vacation = until;
            } else {
                chair.timer.pause(until, now);
            }
        }
        Ok(())
    }
}
