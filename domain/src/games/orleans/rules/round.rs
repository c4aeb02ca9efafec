//! The course of a round: who is asked when.

use super::event::{Cause, Event, Journal};
use super::ids::{Follower, Phase};
use super::state::{Orleans, Task};
use crate::rules::{Rules, Seat};

impl Orleans {
    /// Plays on until somebody has a real decision, or the game or a plan preview ends.
    pub(crate) fn play_on(&mut self, journal: &mut Journal) {
        loop {
            for seat in self.turn_order() {
                self.take_forced_steps(seat, journal);
            }
            let busy = self
                .players
                .iter()
                .any(|player| player.tasks.top().is_some());
            if busy || !self.advance(journal) {
                return;
            }
        }
    }

    /// Gives the next turn or opens the next phase. False if there is none.
    fn advance(&mut self, journal: &mut Journal) -> bool {
        match self.phase {
            Phase::SetUp => match self.next_in_turn(self.vetoes()) {
                Some(seat) => self.ask(seat, Task::Veto),
                None => return self.next_round(journal),
            },
            Phase::Upkeep if self.preview.is_some() && !self.previews_next_round() => return false,
            Phase::Upkeep => {
                self.turn_hourglass(journal);
                self.enter(Phase::Census);
                self.take_census(journal);
            }
            Phase::Census => {
                self.enter(Phase::Followers);
                self.participants().for_each(|seat| self.begin_draw(seat));
            }
            Phase::Followers if self.previews_next_round() => return false,
            Phase::Followers => {
                self.enter(Phase::Planning);
                if !self.options.open_planning {
                    self.participants()
                        .for_each(|seat| self.begin_planning(seat, journal));
                }
            }
            Phase::Planning => match self.next_in_turn(self.options.open_planning.into()) {
                Some(seat) => self.begin_planning(seat, journal),
                None => {
                    self.reveal_plans(journal);
                    self.enter(Phase::Actions);
                    self.players
                        .iter_mut()
                        .for_each(|player| player.passed = false);
                }
            },
            Phase::Actions => self.next_action_turn(journal),
            Phase::Event => match self.next_in_turn(self.options.plague.into()) {
                Some(seat) => self.begin_plague_event(seat, journal),
                None => {
                    self.enter(Phase::Sweep);
                    self.spread_corpses(journal);
                }
            },
            Phase::Sweep => return self.next_round(journal),
            Phase::Over => return false,
        }
        true
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.turns = 0;
    }

    fn takes_part(&self, seat: Seat) -> bool {
        self.preview.is_none_or(|preview| preview.seat == seat)
    }

    /// The seats that play, in turn order.
    pub(super) fn participants(&self) -> impl Iterator<Item = Seat> + use<> {
        let alone = self.preview.map(|preview| preview.seat);
        self.turn_order()
            .filter(move |seat| alone.is_none_or(|alone| alone == *seat))
    }

    /// The next seat in a phase that goes round the table `laps` times.
    fn next_in_turn(&mut self, laps: u32) -> Option<Seat> {
        let seats = u32::from(self.seats());
        while self.turns < laps * seats {
            let seat = Seat(((u32::from(self.start_seat.0) + self.turns) % seats) as u8);
            self.turns += 1;
            if self.takes_part(seat) {
                return Some(seat);
            }
        }
        None
    }

    fn vetoes(&self) -> u32 {
        u32::from(self.options.tile_veto) * if self.seats() == 2 { 2 } else { 1 }
    }

    fn next_action_turn(&mut self, journal: &mut Journal) {
        if self.participants().all(|seat| self.players[seat].passed) {
            self.enter(Phase::Event);
            return self.begin_event(journal);
        }
        while let Some(seat) = self.next_in_turn(u16::MAX.into()) {
            if !self.players[seat].passed {
                self.note_progress(seat);
                return self.ask(seat, Task::Turn);
            }
        }
    }

    fn next_round(&mut self, journal: &mut Journal) -> bool {
        if self.preview.is_some() && (!self.previews_next_round() || self.round == self.rounds()) {
            return false;
        }
        if self.round == self.rounds() {
            self.enter(Phase::Over);
            self.score(journal);
            return false;
        }
        self.end_plague_round(journal);
        if self.round > 0 {
            self.start_seat = self.start_seat.next(self.seats());
        }
        self.round += 1;
        self.hourglass = None;
        self.enter(Phase::Upkeep);
        journal.public(Event::RoundBegan {
            round: self.round,
            start_seat: self.start_seat,
        });
        self.charge_for_corpses(journal);
        true
    }

    fn take_census(&mut self, journal: &mut Journal) {
        let step = |seat: Seat| i32::from(self.players[seat].steps[Follower::Farmer]);
        let (leader, last) = (self.sole_best(step), self.sole_best(|seat| -step(seat)));
        if let Some(seat) = leader {
            self.gain_coins(seat, 1, Cause::Census, journal);
        }
        if let Some(seat) = last.filter(|_| self.seats() > 2) {
            self.charge(seat, 1, Cause::Census, journal);
        }
    }

    /// The seat that measures more than every other.
    pub(super) fn sole_best(&self, measure: impl Fn(Seat) -> i32) -> Option<Seat> {
        let best = self.turn_order().max_by_key(|seat| measure(*seat))?;
        let equals = self
            .turn_order()
            .filter(|seat| measure(*seat) == measure(best));
        (equals.count() == 1).then_some(best)
    }

    pub(crate) fn previews_next_round(&self) -> bool {
        self.preview.is_some_and(|preview| preview.looks_ahead)
    }
}
