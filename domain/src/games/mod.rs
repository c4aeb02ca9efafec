//! The games, each in a folder of its own.

mod court_of_miracles;
mod notre_dame;
mod orleans;

use crate::engine::Title;

/// The registry: one `Title::of::<State>()` per game.
pub(crate) static TITLES: &[Title] = &[
    Title::of::<notre_dame::NotreDame>(),
    Title::of::<court_of_miracles::CourtOfMiracles>(),
    Title::of::<orleans::Orleans>(),
];
