//! The latest standoff, kept for players who were away when its rogues went home.

use serde::Serialize;
use utoipa::ToSchema;

use super::pieces::{Neighbourhood, Rogue};
use super::state::CourtOfMiracles;
use crate::rules::{Seat, Viewer};

/// A standoff that has a winner, as everybody saw it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct Recap {
    /// Counted from 1, over all players.
    pub(super) turn: u16,
    pub(super) neighbourhood: Neighbourhood,
    /// From spot 1; null for a spot that was free.
    pub(super) spots: [Option<Fighter>; 3],
    pub(super) winner: Seat,
    /// The winning total, with what a card added; null for a lone rogue.
    pub(super) strength: Option<u8>,
    /// Whether the lowest spot decided between equal totals.
    pub(super) tied: bool,
    /// Where the winner's token went; null while a Courtesan's owner decides.
    pub(super) claimed: Option<Neighbourhood>,
}

/// A rogue in a standoff.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct Fighter {
    pub(super) owner: Seat,
    /// Null for a lone rogue that stayed face down.
    pub(super) rogue: Option<Rogue>,
    /// Whether it is a Swordsman who was paid.
    pub(super) paid: bool,
}

impl CourtOfMiracles {
    pub(super) fn fighters(&self, place: Neighbourhood, paid: [bool; 3]) -> [Option<Fighter>; 3] {
        place.spots().map(|spot| {
            self.at(spot).map(|at| Fighter {
                owner: at.owner,
                rogue: at.face_for(Viewer::Spectator),
                paid: paid[usize::from(spot.number) - 1],
            })
        })
    }
}
