//! Where a game stands, and how it ended.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Seat;

/// Where a game stands. It never goes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stage {
    /// Counted from 1; 0 for decisions before the first round.
    pub(crate) round: u32,
    /// An index into the ruleset's phases.
    pub(crate) phase: u8,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    /// The winning seat, or all that share the win, after tie-breaks.
    pub winners: Vec<Seat>,
    /// Final scores, by seat.
    pub scores: Vec<i32>,
}

impl Outcome {
    /// The highest score wins; among equals, the greatest `tie_break`.
    pub(crate) fn by_score<T: Ord>(scores: Vec<i32>, tie_break: impl Fn(Seat) -> T) -> Outcome {
        let seats = Seat::all(scores.len() as u8);
        let rank = |seat: Seat| (scores[seat], tie_break(seat));
        let best = seats.clone().map(rank).max();
        let winners = seats.filter(|seat| Some(rank(*seat)) == best).collect();
        Outcome { winners, scores }
    }
}
