//! What entrants are told of their tournament, and for how long that stays true.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::entry::{TournamentAction, TournamentEntry, Withdrawal};
use super::state::{Tournament, TournamentStatus};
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

impl TournamentNews {
    /// Whether it should still be told, to `user` or else to the club. It asks only the tournament's log, which
    /// has nothing of a sealed table.
    pub fn holds(&self, tournament: &Tournament, user: Option<UserId>) -> bool {
        let place = user.and_then(|user| tournament.place_of(user));
        let withdrawn = place.map(|place| tournament.entrants[place].withdrawn);
        let is_running = tournament.status == TournamentStatus::Running;
        let is_open = tournament.status == TournamentStatus::Open;
        let rulings = || {
            let acts = tournament.acts.iter();
            acts.filter_map(|act| Some((act.seq, ruled_game(act)?)))
        };
        match self.topic {
            TournamentTopic::Opened => is_open,
            TournamentTopic::Round { round, game, .. } => {
                let is_theirs = match (game, withdrawn) {
                    // Whoever withdraws by their own wish still has this game to play.
                    (Some(game), Some(None | Some(Withdrawal::Own))) => {
                        let mut tables = tournament
                            .current_round()
                            .into_iter()
                            .flat_map(|r| &r.tables);
                        tables.any(|t| t.game == game && t.result.is_none() && t.ruling.is_none())
                    }
                    (_, withdrawn) => user.is_none() || withdrawn == Some(None),
                };
                is_theirs && tournament.round() == round && tournament.round_ends_at().is_some()
            }
            TournamentTopic::Extended { ends_at } => tournament.round_ends_at() == Some(ends_at),
            TournamentTopic::Finished { .. } => rulings().all(|(seq, _)| seq <= self.entry),
            TournamentTopic::Ruled { .. } => {
                let game = self.game(tournament);
                rulings().all(|(seq, ruled)| seq <= self.entry || Some(ruled) != game)
            }
            TournamentTopic::Absent => is_running && withdrawn == Some(Some(Withdrawal::Absent)),
            TournamentTopic::TakenIn => (is_open || is_running) && withdrawn == Some(None),
            TournamentTopic::Removed | TournamentTopic::Cancelled => true,
        }
    }

    /// The recipient's game of a new round, or the game of the ruling that has caused this news.
    pub fn game(&self, tournament: &Tournament) -> Option<GameId> {
        match self.topic {
            TournamentTopic::Round { game, .. } => game,
            _ => ruled_game(tournament.acts.iter().find(|act| act.seq == self.entry)?),
        }
    }
}

fn ruled_game(act: &TournamentEntry) -> Option<GameId> {
    match act.action {
        TournamentAction::Rule { game, .. } => Some(game),
        _ => None,
    }
}

impl Tournament {
    /// When bots take over the round that entrants are playing, if there is one.
    pub fn round_ends_at(&self) -> Option<Timestamp> {
        let is_running = self.status == TournamentStatus::Running;
        let round = self.current_round();
        round
            .filter(|round| is_running && !round.time_is_up)?
            .ends_at
    }
}
