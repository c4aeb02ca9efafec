//! FROZEN. Taking a turn back.

use std::sync::Arc;

use super::Table;
use super::error::{ErrorKind, TableError};
use super::state::{Rewind, State};
use crate::engine::Events;
use crate::ids::UserId;
use crate::rules::{Seat, Seats};
use crate::text;

impl Table {
    /// Whether the latest turn is the seat's, and can be taken back.
    pub(crate) fn can_rewind(&self, seat: Seat) -> bool {
        self.allows_undo()
            && matches!(&self.state, State::Running(play) if play.rewinds.are_open_to(seat))
    }

    fn allows_undo(&self) -> bool {
        self.allowed().undo && !self.played_out
    }

    /// Whether the latest turn is another seat's, and can be taken back.
    pub(crate) fn can_be_rewound_by_another(&self, seat: Seat) -> bool {
        let mut others = Seat::all(self.config.seats).filter(|other| *other != seat);
        others.any(|other| self.can_rewind(other))
    }

    /// Whether the seat has a secret choice of its user's own that can be reopened.
    pub(crate) fn can_retract(&self, seat: Seat) -> bool {
        let own_choice = self.chairs[seat].missed == 0 && self.acting_bot(seat).is_none();
        own_choice
            && self.allows_undo()
            && matches!(&self.state, State::Running(play) if play.position.can_retract(seat))
    }

    fn check_own_seat(&self, user: UserId, seat: Seat) -> Result<(), TableError> {
        self.running()?;
        let holder = self.checked_chair(seat)?.human();
        ErrorKind::NotSeated.unless(holder == Some(user), text!("table-not-your-seat"))?;
        ErrorKind::CannotUndo.unless(self.allowed().undo, text!("tournament-no-undo"))
    }

    pub(super) fn undo(&mut self, user: UserId, seat: Seat) -> Result<(), TableError> {
        self.check_own_seat(user, seat)?;
        let play = self.state.play_mut()?;
        let before = play.rewinds.pop(seat);
        let before =
            before.ok_or_else(|| ErrorKind::CannotUndo.because(text!("turn-nothing-to-undo")))?;
        play.position = Arc::clone(&before.position);
        match self.rules.undo_restores_chairs {
            true => self.restore_chairs(seat, &before),
            false => self.reopen(seat),
        }
    }

    /// Puts back what the turn changed, and keeps what has happened since, such as a vacation.
    fn restore_chairs(&mut self, undoer: Seat, before: &Rewind) -> Result<(), TableError> {
        let now = self.now();
        let chairs = self.chairs.iter_mut().zip(&before.chairs);
        for (seat, (chair, earlier)) in Seat::all(self.config.seats).zip(chairs) {
            let own = seat == undoer;
            if chair.timer.rewind(earlier.timer, before.at, now, own) {
                chair.asked_at = self.seq;
            }
            if self.voted_at < before.seq {
                chair.votes_to_abort = earlier.votes_to_abort;
                chair.passed_over = earlier.passed_over;
            }
            (chair.missed, chair.last_turn) = (earlier.missed, earlier.last_turn);
            chair.before_turn = earlier.before_turn;
        }
        self.follow_position(Seats::only(undoer))
    }

    pub(super) fn retract(
        &mut self,
        user: UserId,
        seat: Seat,
    ) -> Result<Option<Box<dyn Events>>, TableError> {
        self.check_own_seat(user, seat)?;
        ErrorKind::CannotUndo.unless(self.can_retract(seat), text!("turn-nothing-to-undo"))?;
        let play = self.state.play_mut()?;
        play.rewinds.clear();
        let events = play.change(|position| {
            position.record_events();
            position.retract(seat);
            position.take_events()
        });
        self.reopen(seat)?;
        if self.rules.undo_restores_chairs {
            let now = self.now();
            let chair = &mut self.chairs[seat];
            (chair.missed, chair.last_turn) = chair.before_turn;
            chair.timer.unearn(now);
            for voter in std::mem::replace(&mut chair.passed_over, Seats::NONE).iter() {
                self.chairs[voter].votes_to_abort = true;
            }
        }
        Ok(events)
    }

    /// Sets the clocks back to a position that has gone back. Only the seat that undid pays: the
    /// waits that its turn began for others are dropped without being charged.
    fn reopen(&mut self, undoer: Seat) -> Result<(), TableError> {
        let position = self.running()?;
        let (waiting, round, now) = (position.waiting(), position.stage().round, self.now());
        for (seat, chair) in Seat::all(self.config.seats).zip(&mut self.chairs) {
            let timer = &mut chair.timer;
            timer
                .wait
                .take_if(|wait| !waiting.contains(seat) || wait.stretch.round != round);
            if seat == undoer && timer.wait.is_none() {
                timer.resume(now);
            }
        }
        self.follow_position(Seats::only(undoer))
    }
}
