//! What each viewer may know, and what can be worked out from that alone.

use super::{Names, Rules, Seat, Seed, Shown, Viewer};

/// What is shown, and guesses at what is not. Replay uses none of it, so a leak here can be mended
/// for running games too.
pub(crate) trait Secrecy: Rules {
    /// A struct, apart from the state so that the state stays free to change.
    type View: Shown;

    fn view(&self, viewer: Viewer) -> Self::View;

    /// Whether everybody may see every [`tally`](Self::tally) before the end.
    fn tallies_are_open(&self) -> bool {
        true
    }

    /// Replaces all that the viewer cannot know, the future's randomness included, with a guess
    /// that fits what it does know. The result depends only on that knowledge and on `seed`:
    /// sort what is hidden before shuffling it. Never called with [`Viewer::All`].
    fn resample(&mut self, viewer: Viewer, seed: Seed);

    /// Skips to the next decision that a seat which is not waiting could give in advance, as if
    /// the others did nothing. Returns false if there is none to plan yet, or no more. Called only
    /// on resampled states, again after each planned step; it may break the game's invariants.
    fn project(&mut self, seat: Seat) -> bool;

    /// Parts of the seat's view whose change could make it want to reconsider a plan.
    fn watches(&self, seat: Seat, names: &Names) -> Vec<Watch>;
}

/// A part of a view that a plan can be made to depend on.
pub(crate) struct Watch {
    /// A JSON Pointer into the view.
    pub(crate) path: String,
    /// Completes "Stop and ask me if …", as in "the cubes in Notre Dame change".
    pub(crate) label: String,
}
