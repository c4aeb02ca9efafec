//! Who had a hand in a record's deal.

use super::file::Record;
use crate::ids::UserId;
use crate::log::{Action, Entry, pool_entropy};
use crate::rules::Seat;

/// What a game was dealt from.
#[derive(Debug, PartialEq, Eq)]
pub enum Shuffle {
    /// The game ended before its start.
    NeverDealt,
    /// A fork that keeps the deal of the game that it comes from.
    Inherited,
    /// The seed that its creator chose.
    Chosen,
    /// A duplicate round's secret, with its entrants' entropy if there was any.
    Duplicate { has_entropy: bool },
    /// The server's secret and this entropy, in the order of the log.
    Mixed(Vec<Contribution>),
}

/// One `entropy` entry.
#[derive(Debug, PartialEq, Eq)]
pub struct Contribution {
    pub seq: u32,
    pub user: UserId,
    /// Where the user started the game; `None` if they had left the table by then.
    pub seat: Option<Seat>,
}

impl Record {
    /// A table takes entropy even if its deal is fixed, so the entries alone do not tell whose counted.
    #[doc(hidden)]
    pub fn shuffle(&self) -> Shuffle {
        let config = self.table.config();
        if self.table.position().is_none() {
            Shuffle::NeverDealt
        } else if config.fork.as_ref().is_some_and(|fork| !fork.fresh_future) {
            Shuffle::Inherited
        } else if let Some(deal) = self.table.shared_deal() {
            let has_entropy = deal.entropy != pool_entropy(&[]);
            Shuffle::Duplicate { has_entropy }
        } else if config.seed.is_some() {
            Shuffle::Chosen
        } else {
            Shuffle::Mixed(self.contributions())
        }
    }

    fn contributions(&self) -> Vec<Contribution> {
        let entries = self.log.iter();
        let entries = entries.filter_map(|sealed| serde_json::from_str::<Entry>(&sealed.body).ok());
        entries
            .filter(|entry| matches!(entry.action, Action::Entropy { .. }))
            .take(self.table.entropy().len())
            .filter_map(|entry| {
                let user = entry.actor.user?;
                let mut chairs = self.table.chairs();
                let started = chairs.find(|(_, chair)| chair.starter == Some(user));
                Some(Contribution {
                    seq: entry.seq,
                    user,
                    seat: started.map(|(seat, _)| seat),
                })
            })
            .collect()
    }
}
