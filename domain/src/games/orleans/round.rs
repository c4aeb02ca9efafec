//! The course of a round: who is asked when.

use super::event::{Cause, Event, Log};
use super::ids::{Follower, Phase};
use super::state::{Orleans, Projection, Task, Tasks};
use crate::rules::Seat;

impl Orleans {
    /// Plays on until somebody has a real decision, or the game or a projection ends.
    pub(super) fn play_on(&mut self, log: &mut Log) {
        loop {
            for seat in self.turn_order() {
                self.take_forced_steps(seat, log);
            }
            let busy = self
                .players
                .iter()
                .any(|player| player.tasks.top().is_some());
            if busy || !self.advance(log) {
                return;
            }
        }
    }

    /// Gives the next turn or opens the next phase. False if there is none.
    fn advance(&mut self, log: &mut Log) -> bool {
        match self.phase {
            Phase::SetUp => match self.next_in_turn(self.vetoes()) {
                Some(seat) => self.ask(seat, Task::Veto),
                None => return self.next_round(log),
            },
            Phase::Upkeep if self.projection.is_some() => return false,
            Phase::Upkeep => {
                self.turn_hourglass(log);
                self.enter(Phase::Census);
                self.take_census(log);
            }
            Phase::Census => {
                self.enter(Phase::Followers);
                self.participants().for_each(|seat| self.begin_draw(seat));
            }
            // Nothing can be planned on tiles that have not really been drawn.
            Phase::Followers if self.has_projected_chance() => return false,
            Phase::Followers => {
                self.enter(Phase::Planning);
                if !self.options.open_planning {
                    self.participants()
                        .for_each(|seat| self.begin_planning(seat, log));
                }
            }
            Phase::Planning => match self.next_in_turn(self.options.open_planning.into()) {
                Some(seat) => self.begin_planning(seat, log),
                None => {
                    self.reveal_plans(log);
                    self.enter(Phase::Actions);
                    self.players
                        .iter_mut()
                        .for_each(|player| player.passed = false);
                }
            },
            Phase::Actions => self.next_action_turn(log),
            Phase::Event => match self.next_in_turn(self.options.plague.into()) {
                Some(seat) => self.begin_plague_event(seat, log),
                None => {
                    self.enter(Phase::Sweep);
                    self.spread_corpses(log);
                }
            },
            Phase::Sweep => return self.next_round(log),
            Phase::Over => return false,
        }
        true
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.turns = 0;
    }

    fn takes_part(&self, seat: Seat) -> bool {
        self.projection
            .is_none_or(|projection| projection.seat == seat)
    }

    /// The seats that play, in turn order.
    pub(super) fn participants(&self) -> impl Iterator<Item = Seat> + use<> {
        let alone = self.projection.map(|projection| projection.seat);
        self.turn_order()
            .filter(move |seat| alone.is_none_or(|alone| alone == *seat))
    }

    /// The next seat in a phase that goes round the table `laps` times.
    fn next_in_turn(&mut self, laps: u32) -> Option<Seat> {
        let seats = u32::from(self.seat_count());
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
        u32::from(self.options.tile_veto) * if self.seat_count() == 2 { 2 } else { 1 }
    }

    fn next_action_turn(&mut self, log: &mut Log) {
        if self.participants().all(|seat| self.players[seat].passed) {
            self.enter(Phase::Event);
            return self.begin_event(log);
        }
        while let Some(seat) = self.next_in_turn(u16::MAX.into()) {
            if !self.players[seat].passed {
                self.note_standing(seat);
                return self.ask(seat, Task::Turn);
            }
        }
    }

    fn next_round(&mut self, log: &mut Log) -> bool {
        if self.projection.is_some() {
            return false;
        }
        if self.round == self.rounds() {
            self.enter(Phase::Over);
            self.score(log);
            return false;
        }
        self.end_plague_round(log);
        if self.round > 0 {
            self.start_seat = self.start_seat.next(self.seat_count());
        }
        self.round += 1;
        self.hourglass = None;
        self.enter(Phase::Upkeep);
        log.public(Event::RoundBegan {
            round: self.round,
            start_seat: self.start_seat,
        });
        self.charge_for_corpses(log);
        true
    }

    fn take_census(&mut self, log: &mut Log) {
        let step = |seat: Seat| i32::from(self.players[seat].steps[Follower::Farmer]);
        let (leader, last) = (self.sole_best(step), self.sole_best(|seat| -step(seat)));
        if let Some(seat) = leader {
            self.gain_coins(seat, 1, Cause::Census, log);
        }
        if let Some(seat) = last.filter(|_| self.seat_count() > 2) {
            self.charge(seat, 1, Cause::Census, log);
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

    fn has_projected_chance(&self) -> bool {
        self.projection
            .is_some_and(|projection| projection.revelations != self.revelations)
    }

    /// Lets the seat play the rest of the round alone.
    pub(super) fn play_alone(&mut self, seat: Seat) -> bool {
        let revelations = self.revelations;
        self.projection
            .get_or_insert(Projection { seat, revelations });
        for other in seat.onwards(self.seat_count()).skip(1) {
            self.players[other].tasks = Tasks::default();
        }
        self.play_on(&mut Log::silent());
        self.task(seat).is_some()
    }
}
