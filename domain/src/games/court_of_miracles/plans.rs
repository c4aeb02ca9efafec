//! Planning a whole next turn in advance.

use super::command::Command;
use super::orders::Orders;
use super::pieces::Neighbourhood;
use super::state::{CourtOfMiracles, Step};
use crate::rules::{Journal, Names, Seat, Watch};

impl CourtOfMiracles {
    /// Skips to the rest of the seat's turn, or else to its next one. A plan goes no further.
    pub(super) fn skip_to(&mut self, seat: Seat) -> bool {
        let log = &mut Journal::silent();
        while let Some(command) = self.presumed_answer(seat) {
            self.play(command, log);
        }
        if self.is_over() || (self.projected && self.turn.active != seat) {
            return false;
        }
        if self.turn.active != seat {
            if let Some(card) = self.card_in_play() {
                self.discards[card] += 1;
            }
            let distance = (seat.0 + self.seats - self.turn.active.0) % self.seats;
            self.begin_turn(self.turn.number + u16::from(distance), log);
            self.play_forced(log);
            self.projected = true;
        }
        !self.is_over()
    }

    /// How a standoff under way would go on, unless the planning seat must decide that itself.
    fn presumed_answer(&self, planner: Seat) -> Option<Command> {
        let decider = self.decider()?;
        if decider == planner && self.turn.active == planner {
            return None;
        }
        match self.step {
            Step::Sword { .. } | Step::Claim { .. } | Step::Lone(_) | Step::NextStandoff => {
                let mut first = None;
                self.each_legal(&mut |command| first = first.or(Some(command)));
                self.answer(decider, Orders::default()).or(first)
            }
            _ => None,
        }
    }

    pub(super) fn watches_of(&self, seat: Seat, names: &Names) -> Vec<Watch> {
        let mut watches = Vec::new();
        let mut watch = |path: String, label: String| watches.push(Watch { path, label });
        for (index, place) in Neighbourhood::ALL.into_iter().enumerate() {
            let path = |field| format!("/neighbourhoods/{index}/{field}");
            watch(path("spots"), format!("the rogues in {place} change"));
            watch(path("controller"), format!("control of {place} changes"));
        }
        watch("/king/space".into(), "the King moves".into());
        for other in Seat::all(self.seats) {
            let path = |field| format!("/players/{other}/{field}");
            if other == seat {
                watch(path("renown"), "my renown changes".into());
                watch(path("coins"), "my coins change".into());
                watch(path("reserve"), "my reserve changes".into());
            } else {
                let name = names.of(other);
                watch(path("renown"), format!("the renown of {name} changes"));
            }
        }
        watches
    }
}
