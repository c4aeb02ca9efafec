//! Plan previews: one seat plays the rest of the round alone, up to the plague.

use crate::games::notre_dame::rules::command::Decision;
use crate::games::notre_dame::rules::draft::PICKS;
use crate::games::notre_dame::rules::pieces::Action;
use crate::games::notre_dame::rules::state::{Journal, NotreDame, Phase};
use crate::rules::{DecisionKind, Seat};

impl NotreDame {
    pub(super) fn leave_alone(&mut self, seat: Seat) {
        // Cards that wait for the seat's next pick count as not yet passed, so that the preview is
        // the same whether or not its neighbour has been quicker.
        let (giver, picks) = (seat.previous(self.seats), self.picks_of(seat));
        self.picks[giver.index()] = self.picks_of(giver).min(picks);
        // A round does not end while a seat owes the plague a cube, and this one will never give it.
        self.stricken.insert(giver);
    }

    /// A seat whose third card has yet to arrive plans with the two that it kept.
    pub(super) fn skip_ahead(&mut self, seat: Seat) -> bool {
        let journal = &mut Journal::silent();
        let next = match self.phase {
            Phase::Draft if self.picks_of(seat) < PICKS => return self.guess_pass_to(seat),
            Phase::Draft => {
                self.keep_others_undecided(seat);
                0
            }
            Phase::Actions | Phase::Hire => self.turn + 1,
            Phase::Plague | Phase::Ended => return false,
        };
        // Whatever is left of the turn under way is skipped, an Advisor's further hires included.
        self.advised_hires = 0;
        for turn in next..self.turns() {
            self.turn = turn;
            if self.on_turn() != seat {
                continue;
            }
            if turn + self.seats < self.turns() && !self.has_received(seat, PICKS) {
                // The third card will give it a choice, even where the known ones leave none.
                (self.phase, self.decision) = (Phase::Actions, Some(Decision::Play));
            } else {
                self.begin_turn(turn, journal);
            }
            if self.decision.is_some() {
                return true;
            }
        }
        self.decision = None;
        self.spread_plague(journal);
        true
    }

    /// A seat that holds one guessed card and cannot use it would waste it unasked, and so show it.
    /// The trusted friend can always be used.
    fn keep_others_undecided(&mut self, seat: Seat) {
        for other in seat.onwards(self.seats).skip(1) {
            if self.picks_of(other) == 1 {
                self.trio_mut(other)[0].action = Action::TrustedFriend;
            }
        }
    }

    /// The right-hand neighbour keeps any one of its guessed cards.
    fn guess_pass_to(&mut self, seat: Seat) -> bool {
        let giver = seat.previous(self.seats);
        let index = self.seed.stream("guessed pick", &[]).below(3);
        let kept = self.offer(giver).nth(index);
        kept.is_some_and(|card| {
            self.keep(giver, card, &mut Journal::silent());
            true
        })
    }
}

pub(super) fn decision_kind(game: &NotreDame, seat: Seat) -> DecisionKind {
    let (opening, following) = (DecisionKind::opening, DecisionKind::following);
    match game.decision_of(seat).unwrap_or(Decision::Keep) {
        Decision::Keep => opening("keep"),
        Decision::Play if game.phase == Phase::Hire => following("scholar"),
        Decision::Play => opening("play"),
        Decision::Hire => opening("hire"),
        Decision::CubeSource { .. } => following("cube_source"),
        Decision::Donation => following("donation"),
        Decision::Friend => following("friend"),
        Decision::Drive { .. } => following("drive"),
        Decision::Perk { .. } => following("perk"),
        Decision::MoveFrom { .. } => following("move_from"),
        Decision::MoveTo { .. } => following("move_to"),
        Decision::EmptySector { .. } => following("empty_sector"),
        Decision::Procurator => following("procurator"),
        Decision::Gypsies { .. } => following("gypsies").repeating(),
        Decision::Coachman => following("coachman"),
        Decision::Benefactor => following("benefactor"),
        Decision::PlagueLoss => following("plague_loss"),
    }
}
