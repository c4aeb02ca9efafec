//! Proving that the tables of a duplicate round had one deal, and that it was the one committed to.

use serde::Deserialize;
use serde_json::{Value, json};

use super::file::{LIMITS, Record};
use super::verify::Fault;
use crate::canonical::{self, Digest};
use crate::document::{self, Numbers};
use crate::ids::{GameId, TournamentId};
use crate::log::{hash_entropy, pool_entropy};

/// A record's part in a duplicate round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DuplicateTable {
    pub tournament: TournamentId,
    pub round: u32,
    pub table: u32,
    /// The hash of all that the shuffles depend on. Tables that share it had the same deal.
    pub deal: Digest,
    game: GameId,
    commitment: Digest,
    entropy: Digest,
}

/// What `GET /v1/tournaments/{id}` has said of a duplicate tournament's deal.
#[derive(Deserialize)]
pub struct PublishedDeal {
    id: TournamentId,
    deal: Promise,
    games: Vec<ListedGame>,
}

#[derive(Deserialize)]
struct Promise {
    commitments: Vec<Digest>,
    entropy: Vec<Digest>,
}

#[derive(Deserialize)]
struct ListedGame {
    id: GameId,
    round: u32,
}

impl Record {
    #[doc(hidden)]
    pub fn duplicate_table(&self) -> Option<DuplicateTable> {
        let config = self.table.config();
        let terms = config.tournament.as_ref()?;
        let deal = terms.deal?;
        let game = json!([
            config.ruleset,
            config.version,
            config.components,
            config.options,
            config.seats
        ]);
        Some(DuplicateTable {
            tournament: terms.id,
            round: terms.round,
            table: terms.table,
            deal: Digest::of("parvis/deal", &[&deal.seed().0, &canonical::bytes(&game)]),
            game: self.table.logged_id(),
            commitment: deal.commitment(),
            entropy: deal.entropy,
        })
    }
}

impl PublishedDeal {
    /// # Errors
    /// If the file is not that of a duplicate tournament.
    pub fn read(file: &[u8]) -> Result<PublishedDeal, Fault> {
        let file = document::read_with(Numbers::Any, file, LIMITS);
        let file = file.map_err(|cause| Fault::Unreadable(cause.to_string()))?;
        PublishedDeal::deserialize(Value::Object(file)).map_err(|_| {
            let expected =
                "Expected the answer of `GET /v1/tournaments/ID` for a duplicate tournament.";
            Fault::Unreadable(expected.to_owned())
        })
    }

    pub fn tournament(&self) -> TournamentId {
        self.id
    }

    /// How many tables the round had. `None` if it had not begun when the file was saved.
    pub fn tables(&self, round: u32) -> Option<usize> {
        Some(self.games.iter().filter(|game| game.round == round).count())
            .filter(|count| *count > 0)
    }

    /// How many texts entrants have added.
    pub fn entropy_count(&self) -> usize {
        self.deal.entropy.len()
    }

    /// Where this text stands among them, counted from 1.
    pub fn position_of(&self, entropy: &str) -> Option<usize> {
        let hash = hash_entropy(entropy);
        Some(self.deal.entropy.iter().position(|one| *one == hash)? + 1)
    }

    /// Holds a table of this tournament against what was published.
    ///
    /// # Errors
    /// [`Fault::Field`] with what differs.
    pub fn check(&self, table: &DuplicateTable) -> Result<(), Fault> {
        let index = (table.round as usize).checked_sub(1);
        let is_listed = |game: &ListedGame| (game.id, game.round) == (table.game, table.round);
        let cause = if index.and_then(|i| self.deal.commitments.get(i)) != Some(&table.commitment) {
            "The round's secret is not the one that the tournament committed to."
        } else if pool_entropy(&self.deal.entropy) != table.entropy {
            "The deal has other entropy than the tournament's file lists. Was that saved before the start?"
        } else if self.tables(table.round).is_some() && !self.games.iter().any(is_listed) {
            "The tournament does not list this game in that round."
        } else {
            return Ok(());
        };
        Err(Fault::field("terms.tournament", cause))
    }
}
