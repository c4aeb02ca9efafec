//! The players' result, as against the board's. Whatever shows or rates a result takes it from here.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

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

/// A deal that is known or can be told, a bot or another server's word would make a rating meaningless.
pub(crate) fn is_rated(table: &Table) -> bool {
    let config = table.config();
    let is_fresh = config.seed.is_none() && config.fork.is_none() && table.shared_deal().is_none();
    let is_fair = is_fresh && config.bots.is_empty();
    is_fair && !table.is_imported() && table.pool() != Some(Pool::Mixed)
}

/// `None` for a game that has not ended, or has ended without a result.
pub(super) fn standings(table: &Table) -> Option<Vec<Standing>> {
    let always = table.rules().leaving_always_counts;
    let left_at = |seat| match table.chair(seat).left {
        Some(left) if always => left.at,
        _ => 0,
    };
    let seats = table
        .chairs()
        .map(|(seat, chair)| (seat, chair.starter, chair.left.map(|left| left.how)));
    match table.abort_reason() {
        None => table.outcome().map(|end| rank(seats, Some(end), left_at)),
        Some(AbortReason::Agreed | AbortReason::Abandoned) if always => {
            let ranked = rank(seats, None, left_at);
            ranked.iter().any(|seat| seat.rank > 1).then_some(ranked)
        }
        Some(_) => None,
    }
}

/// Ranks seats, each given with its starter and how it was left: the best first. Whoever left comes
/// after all who stayed, however well the bot did.
pub(super) fn rank(
    seats: impl Iterator<Item = (Seat, Option<UserId>, Option<Leaving>)>,
    outcome: Option<&Outcome>,
    left_at: impl Fn(Seat) -> Millis,
) -> Vec<Standing> {
    let seats = Vec::from_iter(seats);
    let merit = |seat: Seat, left: Option<Leaving>| match left {
        Some(_) => (left_at(seat), None),
        None => {
            let on_board = outcome.map(|end| (end.winners.contains(&seat), end.scores[seat]));
            (Millis::MAX, on_board)
        }
    };
    let standing = |&(seat, user_id, left): &_| {
        let better = seats
            .iter()
            .filter(|(other, _, how)| merit(*other, *how) > merit(seat, left));
        Standing {
            seat,
            user_id,
            rank: better.count() as u32 + 1,
            score: outcome.map(|end| end.scores[seat]),
            left,
        }
    };
    let mut standings: Vec<_> = seats.iter().map(standing).collect();
    standings.sort_by_key(|standing| standing.rank);
    standings
}
