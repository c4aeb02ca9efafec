//! The latest standoff, kept for players who were away when its rogues went home.

use serde::Serialize;
use utoipa::ToSchema;

use super::pieces::{Neighbourhood, Rogue};
use crate::rules::Seat;

/// A standoff that has a winner, as everybody saw it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct Recap {
    /// Counted from 1, over all players.
    pub(crate) turn: u16,
    pub(crate) neighbourhood: Neighbourhood,
    /// From spot 1; null for a spot that was free.
    pub(crate) spots: [Option<Fighter>; 3],
    pub(crate) winner: Seat,
    /// The winning total, with what a card added; null for a lone rogue.
    pub(crate) strength: Option<u8>,
    /// Whether the lowest spot decided between equal totals.
    pub(crate) tied: bool,
    /// Where the winner's token went; null while a Courtesan's owner decides.
    pub(crate) claimed: Option<Neighbourhood>,
}

/// A rogue in a standoff.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct Fighter {
    pub(crate) owner: Seat,
    /// Null for a lone rogue that stayed face down.
    pub(crate) rogue: Option<Rogue>,
    /// Whether it is a Swordsman who was paid.
    pub(crate) paid: bool,
}
