//! What entrants are told of their tournament.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::ids::{GameId, TournamentId, UserId};

/// Something to tell one user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentNotice {
    pub user: UserId,
    pub news: TournamentNews,
}

/// It holds no words, and nothing of any table's play. Queues store it as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentNews {
    pub tournament: TournamentId,
    /// The entry that it tells of. An organiser's reason is kept under that number.
    pub entry: u32,
    pub topic: TournamentTopic,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentTopic {
    /// Only for a club's feed: entries are taken.
    Opened,
    Round {
        round: u32,
        is_final: bool,
        /// The recipient's. `None` for a bye, or for somebody who is not in the final.
        game: Option<GameId>,
    },
    /// The final standings, also when a ruling has changed them.
    Finished {
        /// At most five of those who rank first.
        winners: Vec<UserId>,
        /// The recipient's rank, and their points in hundredths. `None` if they have no place.
        own: Option<(u32, u32)>,
        entrants: u32,
    },
    Extended {
        ends_at: Timestamp,
    },
    /// An organiser has ruled on the recipient's game of this round.
    Ruled {
        round: u32,
    },
    /// An organiser has withdrawn or replaced the recipient.
    Removed,
    /// The recipient is no longer paired, for having missed two games in a row.
    Absent,
    /// The recipient, a reserve, has been given a place.
    TakenIn,
    Cancelled,
}
