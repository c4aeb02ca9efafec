//! What each viewer of Orléans may know, guesses at the rest, and plan previews.

mod guesses;
mod plague_view;
mod view;

use self::view::View;
use crate::games::orleans::rules::event::Journal;
use crate::games::orleans::rules::ids::{Follower, Piece};
use crate::games::orleans::rules::state::{Orleans, PlanPreview, Task, Tasks};
use crate::rules::{Kind, Names, Rules, Seat, Secrecy, Seed, Viewer, Watch};

impl Secrecy for Orleans {
    type View = View;

    fn view(&self, viewer: Viewer) -> View {
        view::view(self, viewer)
    }

    fn resample(&mut self, viewer: Viewer, seed: Seed) {
        self.seed = seed;
        let stream = &mut seed.stream("guess", &[]);
        for seat in Seat::all(self.seats()).filter(|seat| !viewer.sees(*seat)) {
            self.guess_plan(seat, stream);
            if let Some(Task::Bathhouse { drawn }) = self.task(seat) {
                // Had a corpse been drawn, everybody would have seen it.
                let followers = self.players[seat].bag.only(|piece| piece != Piece::Corpse);
                let drawn = followers.sample(drawn.total() as u8, stream);
                self.players[seat].tasks.pop();
                self.ask(seat, Task::Bathhouse { drawn });
            }
        }
        if self.options.plague {
            self.guess_indulgences(viewer, stream);
        }
    }

    /// Lets the seat play the rest of the round alone.
    fn project(&mut self, seat: Seat) -> bool {
        let revelations = self.revelations;
        self.preview
            .get_or_insert(PlanPreview { seat, revelations });
        for other in seat.onwards(self.seats()).skip(1) {
            self.players[other].tasks = Tasks::default();
        }
        self.play_on(&mut Journal::silent());
        self.task(seat).is_some()
    }

    fn watches(&self, seat: Seat, names: &Names) -> Vec<Watch> {
        let mut watches = Vec::new();
        let mut watch = |path, label| watches.push(Watch { path, label });
        watch(
            format!("/players/{seat}/coins"),
            "my coins differ from what I expect".into(),
        );
        for track in Follower::with_tracks() {
            watch(
                format!("/tracks/{}/markers", track.index()),
                format!("somebody else moves on the {track} track"),
            );
        }
        for (position, (_, face)) in self.deed_faces().enumerate() {
            watch(
                format!("/deeds/{position}/spaces"),
                format!("somebody else sends a follower to {}", face.deed),
            );
        }
        for other in seat.onwards(self.seats()).skip(1) {
            watch(
                format!("/players/{other}/merchant"),
                format!("the merchant of {} moves", names.of(other)),
            );
        }
        if self.options.plague {
            watch(
                "/plague/display".into(),
                "the indulgences on display change".into(),
            );
        }
        watches
    }
}
