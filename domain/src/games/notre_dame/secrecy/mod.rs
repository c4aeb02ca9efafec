//! What each viewer of Notre Dame may know, guesses at the rest, and plan previews.

mod guesses;
mod view;

use self::view::View;
use crate::games::notre_dame::rules::draft::PICKS;
use crate::games::notre_dame::rules::state::{Journal, NotreDame, Phase};
use crate::rules::{Names, Seat, Secrecy, Seed, Viewer, Watch};

impl Secrecy for NotreDame {
    type View = View;

    fn view(&self, viewer: Viewer) -> View {
        view::view(self, viewer)
    }

    fn tallies_are_open(&self) -> bool {
        self.options.open_scores
    }

    fn resample(&mut self, viewer: Viewer, seed: Seed) {
        self.seed = seed;
        let mut stream = seed.stream("resample", &[]);
        let spied = self.spies.iter().any(|spy| viewer.sees(spy));
        self.scramble_persons(spied, &mut stream);
        for owner in Seat::all(self.seats) {
            self.guess_deck(owner, viewer, &mut stream);
        }
    }

    /// Skips to the seat's next turn of this round. A seat whose third card has yet to arrive
    /// plans with the two that it kept: the draft is left as it stands.
    fn project(&mut self, seat: Seat) -> bool {
        let next = match self.phase {
            Phase::Draft if self.picks_of(seat) == PICKS => 0,
            Phase::Actions | Phase::Hire => self.turn + 1,
            _ => return false,
        };
        for turn in next..self.turns() {
            self.turn = turn;
            if self.on_turn() == seat {
                self.begin_turn(turn, &mut Journal::silent());
                if self.decision.is_some() {
                    return true;
                }
            }
        }
        false
    }

    /// Only other seats' doings are watched, so that a plan's own steps never stop it.
    fn watches(&self, seat: Seat, names: &Names) -> Vec<Watch> {
        let rivals = seat.onwards(self.seats).skip(1);
        let watches = rivals.flat_map(|rival| {
            [
                ("cathedral_cubes", "'s cubes in Notre Dame change"),
                ("messages", " takes a message"),
            ]
            .map(|(field, change)| Watch {
                path: format!("/players/{rival}/{field}"),
                label: format!("{}{change}", names.of(rival)),
            })
        });
        watches.collect()
    }
}
