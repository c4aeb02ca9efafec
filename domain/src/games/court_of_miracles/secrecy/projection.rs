//! Plan previews: a seat plays the rest of its turn and its next one. A plan goes no further.

use crate::games::court_of_miracles::heuristics::orders::Orders;
use crate::games::court_of_miracles::rules::command::Command;
use crate::games::court_of_miracles::rules::state::{CourtOfMiracles, Journal, Step};
use crate::rules::{DecisionKind, Heuristics, Seat};

impl CourtOfMiracles {
    pub(super) fn leave_alone(&mut self, seat: Seat) {
        // Otherwise the next seat would draw as its turn begins, and make all else a guess.
        for other in seat.onwards(self.seats).skip(1) {
            self.player_mut(other).owed = 0;
        }
    }

    pub(super) fn skip_ahead(&mut self, seat: Seat) -> bool {
        let turn = self.turn.number;
        let moved = self.skip_part_of_turn(seat);
        self.projected |= self.turn.number != turn && self.turn.active == seat;
        moved
    }

    fn skip_part_of_turn(&mut self, seat: Seat) -> bool {
        let journal = &mut Journal::silent();
        if let Some(command) = self.presumed_answer() {
            self.play(command, journal);
            return true;
        }
        if self.is_over() || self.projected {
            return false;
        }
        if let Some(card) = self.card_in_play() {
            self.discards[card] += 1;
            self.turn.card = None;
        }
        if self.turn.placed_in.is_some() {
            // Another seat has placed. The standoffs that it has brought about are sure to come.
            self.step = Step::Act;
            self.play(Command::EndTurn, journal);
            return true;
        }
        let distance = (seat.0 + self.seats - self.turn.active.0) % self.seats;
        self.begin_turn(self.turn.number + u16::from(distance), journal);
        self.play_forced(journal);
        true
    }

    /// How the deciding seat might go on with the standoffs, if they have begun.
    fn presumed_answer(&self) -> Option<Command> {
        match self.step {
            Step::Sword { .. }
            | Step::Claim { .. }
            | Step::Lone(_)
            | Step::NextStandoff
            | Step::Wrath => {
                let mut first = None;
                self.each_legal(&mut |command| first = first.or(Some(command)));
                self.standing_answer(self.decider()?, &Orders::default())
                    .or(first)
            }
            _ => None,
        }
    }
}

pub(super) fn decision_kind(step: Step) -> DecisionKind {
    let following = DecisionKind::following;
    match step {
        Step::Place | Step::Over(_) => DecisionKind::opening("place"),
        Step::Draw { .. } => following("draw").repeating(),
        Step::Act => following("act").repeating(),
        Step::Recruit { .. } => following("recruit"),
        Step::Aim(_) => following("aim"),
        Step::Wrath => following("wrath"),
        Step::NextStandoff => following("next_standoff"),
        Step::Lone(_) => following("lone"),
        Step::Sword { .. } => following("sword"),
        Step::Claim { .. } => following("claim"),
    }
}
