//! The games, each in a folder of its own.

use crate::engine::Title;

/// The registry: one `Title::of::<State>()` per game.
pub(crate) static TITLES: &[Title] = &[];
