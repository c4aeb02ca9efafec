//! The checks that every ruleset passes.

use std::sync::Arc;

use crate::rules::{ComponentFile, Journal, Ruleset, Seat, Seed, Setup, Viewer};

/// What the harness needs to know of a game beyond its rules.
pub(crate) trait Checked: Ruleset {
    /// The names of all facts that [`secrets`](Self::secrets) can list.
    const SECRETS: &'static [&'static str];

    /// Panics if one of the game's invariants is broken.
    fn assert_invariants(&self);

    /// Each fact that is hidden from the viewer: its name, and its value in any notation.
    fn secrets(&self, viewer: Viewer) -> Vec<(&'static str, String)>;

    /// For a secret choice, what the other seats may learn of it. Commands with the same disguise
    /// must look alike to a spectator. `None` for a command that is given in the open.
    fn disguise(&self, seat: Seat, command: &Self::Command) -> Option<String>;
}

/// A new game with the built-in components.
pub(crate) fn deal<R: Ruleset>(seats: u8, options: R::Options, seed: &str) -> R {
    let json = serde_json::from_str(R::ABOUT.components).unwrap();
    let setup = Setup {
        version: R::ABOUT.version,
        options,
        components: Arc::new(ComponentFile::read(&json).unwrap().values),
        seats,
        seed: Seed::from_text(seed),
    };
    R::setup(setup, &mut Journal::silent())
}
