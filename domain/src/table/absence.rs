//! Players who are late, away or gone.

use jiff::Timestamp;
use uuid::Uuid;

use super::clock::{Millis, OnTimeout, timestamp};
use super::{Chair, Ending, Reason, Refusal, Status, Table};
use crate::bots::Bot;
use crate::record::{AbortReason, Actor, Via};
use crate::rules::Seat;

/// A seat that misses this many spells in a row is forfeited.
const MISSES_TO_FORFEIT: u8 = 3;

impl Table {
    /// Whether the clock itself ends a late seat's turn.
    pub(super) fn times_out_by_itself(&self) -> bool {
        self.terms
            .clock
            .is_some_and(|clock| clock.on_timeout == OnTimeout::Bot)
    }

    pub(super) fn time_out(&mut self, actor: Actor, seat: Seat) -> Result<(), Refusal> {
        self.running()?;
        let chair = self.chair(seat)?;
        if !(self.times_out_by_itself() && actor == Actor::impersonal(Via::Clock)) {
            let claimant = self.player(actor)?;
            self.playing_seat(claimant)?;
            Reason::Invalid.unless(
                chair.user != Some(claimant),
                "You cannot claim your own seat.",
            )?;
        }
        let deadline = chair.awaited_user().and(chair.timer.deadline());
        let deadline =
            deadline.ok_or(Reason::NotOverdue.because("Nobody is waiting for that player."))?;
        if self.now() < deadline {
            let detail = format!("That player has until {}.", timestamp(deadline));
            return Err(Reason::NotOverdue.because(detail));
        }
        let chair = &mut self.chairs[seat];
        chair.missed += 1;
        chair.asked_at = self.seq;
        if let Some(spell) = &mut chair.timer.spell {
            spell.stand_in = true;
        }
        if chair.missed >= MISSES_TO_FORFEIT || self.terms.clock.is_none() {
            chair.bot = Some(Bot::Strong);
        }
        self.count_players();
        Ok(())
    }

    pub(super) fn resign(&mut self, user: Uuid) -> Result<(), Refusal> {
        self.playing_seat(user)?;
        self.running()?;
        self.chairs_of(user)?
            .for_each(|chair| chair.bot = Some(Bot::Strong));
        self.count_players();
        Ok(())
    }

    /// Ends a game that nobody is left in, or that all who are left want to end.
    fn count_players(&mut self) {
        self.rewinds.clear();
        self.count_votes();
        if self.chairs.iter().all(|chair| chair.human().is_none()) {
            self.ending = Some(Ending::Aborted(AbortReason::Abandoned));
        }
    }

    fn count_votes(&mut self) {
        if self
            .chairs
            .iter()
            .all(|chair| chair.human().is_none() || chair.votes_to_abort)
        {
            self.ending = Some(Ending::Aborted(AbortReason::Agreed));
        }
    }

    pub(super) fn vote(&mut self, user: Uuid, abort: bool) -> Result<(), Refusal> {
        self.playing_seat(user)?;
        self.running()?;
        self.chairs_of(user)?
            .for_each(|chair| chair.votes_to_abort = abort);
        self.count_votes();
        Ok(())
    }

    pub(super) fn substitute(&mut self, user: Uuid, seat: Seat) -> Result<(), Refusal> {
        self.running()?;
        let held = self.chair(seat)?.human().is_some();
        Reason::SeatTaken.unless(held, "A bot plays that seat.")?;
        // Whoever has seen one seat's secrets must not see another's.
        let knows_another = |(other, chair): (Seat, &Chair)| {
            let has_held = chair.starter == Some(user) || self.substitutes.contains(&(user, other));
            chair.user == Some(user) || other != seat && has_held
        };
        let outsider = !self.chairs().any(knows_another);
        Reason::AlreadySeated.unless(
            outsider,
            "You play, or have played, another seat in this game.",
        )?;
        self.substitutes.push((user, seat));
        self.rewinds.clear();
        let chair = &mut self.chairs[seat];
        *chair = Chair {
            user: Some(user),
            missed: 0,
            votes_to_abort: false,
            asked_at: self.seq,
            last_turn: None,
            ..*chair
        };
        Ok(())
    }

    /// Whether a vacation until then would move the end of the chair's pause.
    pub(super) fn vacation_would_change(
        &self,
        chair: &Chair,
        until: Option<Timestamp>,
        now: Millis,
    ) -> bool {
        let until = until.map(|until| until.as_millisecond());
        let end = |until: Option<Millis>| until.unwrap_or(now).max(now);
        if self.status() == Status::Open {
            return chair.timer.vacation > 0 && end(until) != end(chair.booked_vacation);
        }
        let mut timer = chair.timer;
        timer.pause(until, now);
        end(Some(timer.away_until)) != end(Some(chair.timer.away_until))
    }

    pub(super) fn vacation(&mut self, user: Uuid, until: Option<Timestamp>) -> Result<(), Refusal> {
        let (now, until) = (self.now(), until.map(|until| until.as_millisecond()));
        let open = self.status() == Status::Open;
        for chair in self.chairs_of(user)? {
            let overdue = chair
                .timer
                .deadline()
                .is_some_and(|deadline| deadline <= now);
            Reason::WrongStatus.unless(
                !overdue,
                "Your time is up; a vacation cannot bring it back.",
            )?;
            if open {
                chair.booked_vacation = until;
            } else {
                chair.timer.pause(until, now);
            }
        }
        Ok(())
    }
}
