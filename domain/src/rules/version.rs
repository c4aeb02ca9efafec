//! Rules versions. A game plays to its end, and replays for ever, under the one that it began with.

use std::ops::RangeInclusive;

/// One released version of a game's rules. Nothing in it changes after its release.
pub(crate) struct Version {
    /// Counted from 1, without gaps.
    pub(crate) number: u32,
    /// The built-in component file.
    pub(crate) components: &'static str,
    /// The formats of component file that it plays with. The last is its own, and files of the
    /// earlier ones are [upgraded](super::Components::upgrade) to it.
    pub(crate) formats: RangeInclusive<u32>,
}
