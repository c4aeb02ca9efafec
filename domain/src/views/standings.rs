//! The players' result, as against the board's. Whatever shows or rates a result takes it from here.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::summary::SeatState;
use crate::ids::UserId;
use crate::log::{AbortReason, Pool};
use crate::rules::{Outcome, Seat};
use crate::table::{Leaving, Millis, Table};

/// A seat's place in the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = GameStanding)]
pub struct Standing {
    pub seat: Seat,
    /// Who started the game in it, and answers for it. Null for a bot's seat.
    #[schema(required)]
    pub user_id: Option<UserId>,
    /// 1 for the best; equals share a rank.
    pub rank: u32,
    /// On the board. Null if the game was aborted.
    #[schema(required)]
    pub score: Option<i32>,
    #[schema(required)]
    pub left: Option<Leaving>,
}

/// A known deal, a bot or another server's word would make a rating meaningless.
pub(crate) fn is_rated(table: &Table) -> bool {
    let config = table.config();
    let is_fair = config.bots.is_empty() && config.seed.is_none() && config.fork.is_none();
    is_fair && !table.is_imported() && table.pool() != Some(Pool::Mixed)
}

/// `None` for a game that has not ended, or has ended without a result.
pub(super) fn standings(table: &Table, seats: &[SeatState]) -> Option<Vec<Standing>> {
    let always = table.rules().leaving_always_counts;
    let left_at = |seat| match table.chair(seat).left {
        Some(left) if always => left.at,
        _ => 0,
    };
    match table.abort_reason() {
        None => Some(rank(seats, Some(table.outcome()?), left_at)),
        Some(AbortReason::Agreed | AbortReason::Abandoned) if always => {
            let ranked = rank(seats, None, left_at);
            ranked.iter().any(|seat| seat.rank > 1).then_some(ranked)
        }
        Some(_) => None,
    }
}

/// The best first. Whoever left comes after all who stayed, however well the bot did.
pub(super) fn rank(
    seats: &[SeatState],
    outcome: Option<&Outcome>,
    left_at: impl Fn(Seat) -> Millis,
) -> Vec<Standing> {
    let merit = |SeatState { seat, left, .. }: &SeatState| match left {
        Some(_) => (left_at(*seat), None),
        None => {
            let on_board = outcome.map(|end| (end.winners.contains(seat), end.scores[*seat]));
            (Millis::MAX, on_board)
        }
    };
    let standing = |state: &SeatState| {
        let better = seats.iter().filter(|other| merit(other) > merit(state));
        Standing {
            seat: state.seat,
            user_id: state.starter_id,
            rank: better.count() as u32 + 1,
            score: outcome.map(|end| end.scores[state.seat]),
            left: state.left,
        }
    };
    let mut standings: Vec<_> = seats.iter().map(standing).collect();
    standings.sort_by_key(|standing| standing.rank);
    standings
}
