//! What each viewer of The Court of Miracles may know, guesses at the rest, and plan previews.

mod guesses;
pub(super) mod view;

use self::view::View;
use crate::games::court_of_miracles::heuristics::orders::Orders;
use crate::games::court_of_miracles::rules::command::Command;
use crate::games::court_of_miracles::rules::pieces::Neighbourhood;
use crate::games::court_of_miracles::rules::state::{CourtOfMiracles, Journal, Step};
use crate::rules::{Heuristics, Names, Seat, Secrecy, Seed, Viewer, Watch};

/// The first deal of the rogues nearly always fits; a second is needed only where the notes pin
/// down a recruit that was never seen together with its twin.
const MAX_ATTEMPTS: u32 = 2000;

impl Secrecy for CourtOfMiracles {
    type View = View;

    fn view(&self, viewer: Viewer) -> View {
        view::view(self, viewer)
    }

    fn resample(&mut self, viewer: Viewer, seed: Seed) {
        let mut stream = seed.stream("resample", &[]);
        let strangers: Vec<Seat> = Seat::all(self.seats)
            .filter(|seat| !viewer.sees(*seat))
            .collect();
        self.seed = seed;
        self.redeal_cards(viewer, &strangers, &mut stream);
        let fits = (0..MAX_ATTEMPTS).any(|_| self.redeal_rogues(viewer, &strangers, &mut stream));
        debug_assert!(fits, "the true rogues fit the notes, so some deal does");
        self.redeal_memories(viewer, &strangers, &mut stream);
    }

    /// Skips to the rest of the seat's turn, or else to its next one. A plan goes no further.
    fn project(&mut self, seat: Seat) -> bool {
        let journal = &mut Journal::silent();
        while let Some(command) = self.presumed_answer(seat) {
            self.play(command, journal);
        }
        if self.is_over() || (self.projected && self.turn.active != seat) {
            return false;
        }
        if self.turn.active != seat {
            if let Some(card) = self.card_in_play() {
                self.discards[card] += 1;
            }
            let distance = (seat.0 + self.seats - self.turn.active.0) % self.seats;
            self.begin_turn(self.turn.number + u16::from(distance), journal);
            self.play_forced(journal);
            self.projected = true;
        }
        !self.is_over()
    }

    fn watches(&self, seat: Seat, names: &Names) -> Vec<Watch> {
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

impl CourtOfMiracles {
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
                self.standing_answer(decider, &Orders::default()).or(first)
            }
            _ => None,
        }
    }
}
