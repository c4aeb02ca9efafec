//! The course of a round, a period and the game.

use super::command::{Command, Decision};
use super::draft::PICKS;
use super::event::Event;
use super::pieces::{Person, Place, Source};
use super::state::{Journal, NotreDame, Phase, ROUNDS};
use crate::rules::{Outcome, Seat};

const ACTION_LAPS: u8 = 2;

impl NotreDame {
    pub(crate) fn on_turn(&self) -> Seat {
        Seat((self.start_seat.0 + self.turn) % self.seats)
    }

    /// How many turns a round has: the laps of actions, and one of hires.
    pub(crate) fn turns(&self) -> u8 {
        (ACTION_LAPS + 1) * self.seats
    }

    pub(super) fn begin_round(&mut self, journal: &mut Journal) {
        if self.round_in_period() == 0 {
            let period = u32::from(self.round / 3);
            self.brown = Person::brown();
            self.seed
                .stream("brown", &[period])
                .shuffle(&mut self.brown);
            self.shuffle_action_cards(period);
        }
        self.phase = Phase::Draft;
        self.picks.fill(0);
        self.turn = 0;
        for player in &mut self.players {
            player.hired.fill(None);
        }
        if journal.is_recording() {
            journal.public(Event::RoundStarted {
                round: self.round,
                start_seat: self.start_seat,
                persons: self.persons().into(),
                plague: self.plague(),
            });
            Seat::all(self.seats).for_each(|seat| self.show_cards(seat, 0, journal));
        }
    }

    /// Applies a command and plays on, but not into the next round. Returns whether this one is over.
    pub(super) fn play_within_round(
        &mut self,
        seat: Seat,
        command: Command,
        journal: &mut Journal,
    ) -> bool {
        self.resolve(seat, command, journal);
        if self.phase == Phase::Draft
            && Seat::all(self.seats).all(|seat| self.picks_of(seat) == PICKS)
        {
            self.begin_turn(0, journal);
        }
        while matches!(self.phase, Phase::Actions | Phase::Hire) && self.decision.is_none() {
            if self.turn + 1 < self.turns() {
                self.begin_turn(self.turn + 1, journal);
            } else {
                self.discard_if(self.scholar_is_on_show(), journal);
                self.spread_plague(journal);
            }
        }
        self.phase == Phase::Plague && self.stricken.is_empty()
    }

    pub(crate) fn begin_turn(&mut self, turn: u8, journal: &mut Journal) {
        let first_hire = ACTION_LAPS * self.seats;
        self.discard_if(turn == first_hire && !self.scholar_is_on_show(), journal);
        self.turn = turn;
        self.advised_hires = 0;
        (self.phase, self.decision) = if turn < first_hire {
            (Phase::Actions, Some(Decision::Play))
        } else {
            (Phase::Hire, Some(Decision::Hire))
        };
        self.take_forced_steps(journal);
    }

    fn scholar_is_on_show(&self) -> bool {
        self.persons().contains(&Person::Scholar)
    }

    /// Whether unplayed cards are still in hand.
    pub(crate) fn hands_are_held(&self) -> bool {
        match self.phase {
            Phase::Draft | Phase::Actions => true,
            Phase::Hire => self.scholar_is_on_show(),
            Phase::Plague | Phase::Ended => false,
        }
    }

    fn discard_if(&self, due: bool, journal: &mut Journal) {
        if due && journal.is_recording() {
            for seat in Seat::all(self.seats) {
                for card in self.unplayed(seat) {
                    journal.private(seat, Event::CardDiscarded { seat, card }, None);
                }
            }
        }
    }

    pub(super) fn end_round(&mut self, journal: &mut Journal) {
        if self.round_in_period() == 2 {
            self.score_cathedral(journal);
        }
        if self.round == ROUNDS {
            self.phase = Phase::Ended;
            let Outcome { winners, scores } = self.standings();
            journal.public(Event::GameEnded { winners, scores });
        } else {
            self.round += 1;
            self.start_seat = self.start_seat.next(self.seats);
            self.begin_round(journal);
        }
    }

    pub(crate) fn cathedral_cubes(&self) -> u8 {
        self.players
            .iter()
            .map(|player| player.cubes(Place::Cathedral))
            .sum()
    }

    /// What each cube in the cathedral would earn now.
    pub(crate) fn cathedral_share(&self) -> u8 {
        let prize = self.components.cathedral_prize(self.seats);
        prize.checked_div(self.cathedral_cubes()).unwrap_or(0)
    }

    fn score_cathedral(&mut self, journal: &mut Journal) {
        let share = self.cathedral_share();
        journal.public(Event::CathedralScored {
            cubes: self.cathedral_cubes(),
            share,
        });
        for seat in self.start_seat.onwards(self.seats) {
            let player = self.player_mut(seat);
            let cubes = std::mem::take(&mut player.board[Place::Cathedral as usize]);
            player.reserve += cubes;
            self.award(seat, cubes * share, Source::Cathedral, journal);
        }
    }

    pub(super) fn standings(&self) -> Outcome {
        let scores = Seat::all(self.seats).map(|seat| self.player(seat).prestige());
        Outcome::by_score(scores.collect(), |seat| {
            self.player(seat).coins + u16::from(self.player(seat).supply)
        })
    }
}
