//! Comparing the deals of duplicate rounds, across all the records that are checked.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, ensure};
use parvis_domain::internal::ids::TournamentId;
use parvis_domain::internal::record::{DuplicateTable, PublishedDeal, Record};

use crate::platform::files;

#[derive(Default)]
pub(super) struct Deals {
    published: Option<PublishedDeal>,
    /// What `--entropy` has shown.
    own_entropy: Option<String>,
    /// For each round, its first table, and the numbers of all that had the same deal.
    rounds: BTreeMap<(TournamentId, u32), (DuplicateTable, BTreeSet<u32>)>,
}

impl Deals {
    pub(super) fn new(tournament: Option<&Path>, entropy: Option<&str>) -> anyhow::Result<Self> {
        let Some(path) = tournament else {
            return Ok(Self::default());
        };
        let published = PublishedDeal::read(&files::read(path, Record::MOST_BYTES)?);
        let published = (published.map_err(super::quote))
            .with_context(|| format!("--tournament {}", path.display()))?;
        let own_entropy = entropy.map(|text| {
            let position = published.position_of(text);
            let position = position.context("--entropy: that text did not go into the deal")?;
            let count = published.entropy_count();
            anyhow::Ok(format!(
                "Your entropy: it is number {position} of {count} in the deal."
            ))
        });
        Ok(Self {
            own_entropy: own_entropy.transpose()?,
            published: Some(published),
            rounds: BTreeMap::new(),
        })
    }

    /// Holds a sound record against the tournament's file, and against the other tables of its round.
    pub(super) fn take(&mut self, record: &Record) -> Result<(), String> {
        let Some(table) = record.duplicate_table() else {
            return Ok(());
        };
        if let Some(published) = &self.published {
            let (own, other) = (table.tournament, published.tournament());
            if own != other {
                return Err(format!(
                    "It has the deal of tournament {own}, and --tournament is of {other}."
                ));
            }
            published.check(&table).map_err(|fault| fault.to_string())?;
        }
        let round = self.rounds.entry((table.tournament, table.round));
        let (first, tables) = round.or_insert((table, BTreeSet::new()));
        if first.deal != table.deal {
            let (round, one, other) = (table.round, table.table, first.table);
            return Err(format!(
                "In round {round}, table {one} had another deal than table {other}."
            ));
        }
        tables.insert(table.table);
        Ok(())
    }

    pub(super) fn summary(&self) -> Vec<String> {
        let line = |(&(id, round), (first, tables)): (&_, &(DuplicateTable, BTreeSet<u32>))| {
            let (published, seen) = (self.published.as_ref(), tables.len());
            let which = match published.and_then(|deal| deal.tables(round)) {
                Some(all) => format!("{seen} of {all}"),
                None => seen.to_string(),
            };
            let committed = match published {
                Some(_) => "It is the one that the tournament committed to.",
                None => "Whether that was committed to is unchecked; give --tournament.",
            };
            let deal = first.deal;
            format!(
                "Duplicate: in round {round} of tournament {id}, the tables checked ({which}) all had the deal {deal}. {committed}"
            )
        };
        self.rounds
            .iter()
            .map(line)
            .chain(self.own_entropy.clone())
            .collect()
    }

    /// A file that nothing was held against must not pass for a check.
    pub(super) fn conclude(&self) -> anyhow::Result<()> {
        if let Some(id) = self.published.as_ref().map(PublishedDeal::tournament) {
            ensure!(
                !self.rounds.is_empty(),
                "--tournament: no record is of a duplicate round of tournament {id}"
            );
        }
        Ok(())
    }
}
