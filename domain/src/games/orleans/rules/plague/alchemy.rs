//! Performing, in the same turn, a place that Alchemy has completed (PL-R7, from version 2).
//!
//! Alchemy is reached only from the Town Hall. That action queues one [`PlagueTask::Completed`]
//! behind its sendings, which stays until the seat declines or no completed place is left. The
//! places are also offered between the two sendings. All of it is one turn, with one chance to
//! play indulgences at its end.

use crate::games::orleans::rules::collections::Set;
use crate::games::orleans::rules::command::Command;
use crate::games::orleans::rules::decisions::Offer;
use crate::games::orleans::rules::event::Journal;
use crate::games::orleans::rules::ids::{Phase, Place};
use crate::games::orleans::rules::plague_state::PlagueTask;
use crate::games::orleans::rules::state::{Orleans, Task};
use crate::rules::Seat;

impl Orleans {
    /// Queues the chance to perform what Alchemy may complete during this action.
    pub(in super::super) fn await_alchemy(&mut self, seat: Seat, place: Place) {
        if self.options.plague && self.rulings.alchemy_acts_at_once && place.sends_to_deeds() {
            self.ask(seat, Task::Plague(PlagueTask::Completed));
        }
    }

    /// Notes the place on which a drawn follower has just been put. Outside the action phase it
    /// came from Reinforcement.
    pub(super) fn note_newcomer(&mut self, seat: Seat, place: Place) {
        let by_alchemy = self.phase == Phase::Actions;
        if self.rulings.alchemy_acts_at_once && by_alchemy && self.is_ready(seat, place) {
            self.players[seat].plague.completed.insert(place);
        }
    }

    /// `busy` is a place whose action is still under way.
    pub(crate) fn offer_completed(&self, seat: Seat, busy: Option<Place>, offer: Offer) {
        for place in self.players[seat].plague.completed.iter() {
            if Some(place) != busy && self.check_action(seat, place).is_ok() {
                offer(Command::Perform { place });
            }
        }
    }

    /// The decision that offered the place stays open beneath the action's own.
    pub(in super::super) fn perform_completed(
        &mut self,
        seat: Seat,
        place: Place,
        journal: &mut Journal,
    ) {
        self.players[seat].plague.completed.remove(place);
        self.perform(seat, place, journal);
    }

    /// The places stay ready for a later turn.
    pub(super) fn leave_completed(&mut self, seat: Seat) {
        self.players[seat].plague.completed = Set::EMPTY;
    }
}
