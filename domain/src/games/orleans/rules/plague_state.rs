//! What The Plague adds to the state. Its rules are in `plague`.

use super::collections::{Pieces, Set};
use super::ids::{Piece, Place, Technology, Town};
use super::plague_ids::{Indulgence, PlagueCard};

/// What the expansion adds to the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlagueTable {
    pub(crate) cards: Set<PlagueCard>,
    pub(crate) corpses: u8,
    pub(crate) deck: Set<Indulgence>,
    /// How often the deck has been drawn from.
    pub(crate) draws: u32,
    pub(crate) display: Set<Indulgence>,
}

impl PlagueTable {
    pub(super) const ABSENT: PlagueTable = PlagueTable {
        cards: Set::EMPTY,
        corpses: 0,
        deck: Set::EMPTY,
        draws: 0,
        display: Set::EMPTY,
    };
}

/// What the expansion adds to a seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlagueSeat {
    pub(crate) hand: Set<Indulgence>,
    /// The part of the hand that came from the display, and that everybody knows.
    pub(crate) shown: Set<Indulgence>,
    pub(crate) played: Set<Indulgence>,
    pub(crate) progress: Progress,
    /// The places that Alchemy has completed in this turn, and that may be performed in it.
    pub(crate) completed: Set<Place>,
}

impl PlagueSeat {
    pub(super) const NEW: PlagueSeat = PlagueSeat {
        hand: Set::EMPTY,
        shown: Set::EMPTY,
        played: Set::EMPTY,
        progress: Progress::NONE,
        completed: Set::EMPTY,
    };
}

/// The decisions that only the expansion asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlagueTask {
    /// The chance to play indulgences after an action, an event or a draw.
    Indulgences,
    Infirmary,
    BackDoor,
    /// The cards seen through the Back Door count as in the deck until one is kept.
    Keep {
        cards: Set<Indulgence>,
    },
    /// The follower drawn counts as in the bag until it is placed.
    Newcomer {
        piece: Piece,
    },
    /// The chance to perform at once what Alchemy has completed.
    Completed,
    Training,
    InstallTrained {
        tile: Technology,
    },
    Consolation,
    Pardon,
    Rats {
        drawn: Pieces,
    },
    Malfunction,
    GraveGoods,
    Retraining,
    Arson,
    Sweep,
}

/// Where a seat stood when its turn, event or draw began, and two things that it has done since.
/// Nothing in it is secret, whichever cards the seat holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Progress {
    pub(super) stations: Set<Town>,
    pub(super) status: u8,
    pub(super) farmer_step: u8,
    pub(super) technology: u8,
    pub(super) tiles: u8,
    pub(super) citizens: u8,
    pub(super) ended_tracks: u8,
    pub(super) monks: u8,
    pub(super) arrivals: Set<Town>,
    pub(super) gained_deed_citizen: bool,
}

impl Progress {
    pub(super) const NONE: Progress = Progress {
        stations: Set::EMPTY,
        status: 0,
        farmer_step: 0,
        technology: 0,
        tiles: 0,
        citizens: 0,
        ended_tracks: 0,
        monks: 0,
        arrivals: Set::EMPTY,
        gained_deed_citizen: false,
    };
}
