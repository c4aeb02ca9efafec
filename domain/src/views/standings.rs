//! What ratings need to know of a game.

use crate::ids::UserId;
use crate::rules::Seat;
use crate::table::{Chair, Table};

/// A user's result in a rated game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub user: UserId,
    /// 1 for the best; equals share a rank.
    pub rank: u32,
}

/// A known deal, a bot or another server's word would make a rating meaningless.
pub(super) fn is_rated(table: &Table) -> bool {
    let config = table.config();
    config.bots.is_empty() && config.seed.is_none() && config.fork.is_none() && !table.is_imported()
}

/// The result of a finished, rated game, for those who started it. Whoever resigned or forfeited
/// comes last, however well the bot did.
pub fn standings(table: &Table) -> Option<Vec<Standing>> {
    if !is_rated(table) {
        return None;
    }
    let outcome = table.outcome()?;
    let merit = |seat: Seat| {
        let stayed = table.chair(seat).bot.is_none();
        stayed.then(|| (outcome.winners.contains(&seat), outcome.scores[seat]))
    };
    let standing = |(seat, chair): (Seat, &Chair)| {
        let better = table
            .chairs()
            .filter(|(other, _)| merit(*other) > merit(seat));
        Some(Standing {
            user: chair.starter?,
            rank: better.count() as u32 + 1,
        })
    };
    table.chairs().map(standing).collect()
}
