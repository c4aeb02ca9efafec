//! A game's past, which takes replaying its log: from a checkpoint if there is one.

use std::sync::Arc;

use parvis_domain::internal::decide::Proposal;
use parvis_domain::internal::log::Sealed;
use parvis_domain::internal::plans::Instructions;
use parvis_domain::internal::rules::Viewer;
use parvis_domain::internal::table::Table;
use parvis_domain::internal::views::{self, LogItem, ScoreSheet};
use parvis_domain::text;

use super::Games;
use super::cached_game::CachedGame;
use super::errors::LoadError;
use crate::platform::error::{Code, Error};
use crate::store::games::rows::{self, Revision};

impl Games {
    /// Gives `work` the table and its entries from `first` to `last`, off the request threads.
    pub(super) async fn with_entries<T: Send + 'static>(
        &self,
        game: &CachedGame,
        (first, last): (u32, u32),
        work: impl FnOnce(Table, Vec<Sealed>) -> Result<T, LoadError> + Send + 'static,
    ) -> Result<T, LoadError> {
        let permit = self.replays.permit().await?;
        let log = rows::log(&self.db, game.table.id(), first, last).await?;
        self.entries_replayed.inc_by(log.len() as u64);
        let table = game.table.clone();
        permit.run(move || work(table, log)).await?
    }

    /// Gives `work` the whole log of a game that has ended, and its table after entry `seq`. All of
    /// the log is replayed, so that damage which the cache would hide is never given out under the
    /// server's signature.
    pub(super) async fn with_whole_log<T: Send + 'static>(
        &self,
        game: &CachedGame,
        seq: u32,
        work: impl FnOnce(Table, Vec<Sealed>) -> T + Send + 'static,
    ) -> Result<T, Error> {
        if !game.table.has_ended() {
            let detail = text!("api-shows-all");
            return Err(Error::refused(Code::WrongStatus, detail));
        }
        let checked = move |table: Table, log: Vec<Sealed>| {
            let (before, after) = log.split_at(log.len().min(seq as usize + 1));
            let then = table.rewound(before)?;
            if then.caught_up(after)?.hash() != table.hash() {
                return Err(LoadError::damage_to(text!("api-part-end")));
            }
            Ok(work(then, log))
        };
        let whole = (0, game.table.seq());
        Ok(self.with_entries(game, whole, checked).await?)
    }

    /// The game as it was after entry `seq`. Plans and orders have no past.
    pub(crate) async fn at(
        &self,
        game: &Arc<CachedGame>,
        seq: u32,
    ) -> Result<Arc<CachedGame>, LoadError> {
        let latest = game.table.seq();
        if seq == latest {
            return Ok(Arc::clone(game));
        } else if seq > latest {
            return Err(LoadError::NoSuchEntry { latest });
        }
        Ok(self.keep_past(game, self.table_at(game, seq).await?))
    }

    async fn table_at(&self, game: &CachedGame, seq: u32) -> Result<Table, LoadError> {
        if let Some(earlier) = self.checkpoints.up_to(game.table.id(), seq) {
            let entries = (earlier.table.seq(), seq);
            let go_on = move |_, log: Vec<Sealed>| match log.split_first() {
                Some((own, later)) if own.hash == earlier.table.hash() => {
                    Ok(Some(earlier.table.caught_up(later)?))
                }
                // The database has another history, as after a restore.
                _ => Ok(None),
            };
            if let Some(table) = self.with_entries(game, entries, go_on).await? {
                return Ok(table);
            }
        }
        let rewind = |table: Table, log: Vec<_>| Ok(table.rewound(&log)?);
        self.with_entries(game, (0, seq), rewind).await
    }

    pub(super) fn keep_past(&self, game: &CachedGame, table: Table) -> Arc<CachedGame> {
        let past = Arc::new(CachedGame {
            table,
            instructions: Instructions::default(),
            meta: Arc::clone(&game.meta),
            // No row has this revision, so no change can be built on the past.
            revision: Revision::random(),
        });
        self.checkpoints.keep(&past);
        past
    }

    /// Up to `limit` entries from `first` on, redacted for the viewer.
    pub(crate) async fn log(
        &self,
        game: &CachedGame,
        viewer: Viewer,
        first: u32,
        limit: u32,
    ) -> Result<Vec<LogItem>, LoadError> {
        let people = self.people(game).await?;
        if let Some(mut items) = views::recent_log(&game.table, first, viewer, &people) {
            items.truncate(limit as usize);
            return Ok(items);
        }
        let last = first.saturating_add(limit).saturating_sub(1);
        let start = self.table_at(game, first).await?;
        let read = move |table: Table, later: Vec<_>| {
            Ok(views::read_log_from(
                &table, start, &later, viewer, &people,
            )?)
        };
        let later = (first + 1, last.min(game.table.seq()));
        let (items, end) = self.with_entries(game, later, read).await?;
        // The next page begins about here.
        self.keep_past(game, end);
        Ok(items)
    }

    pub(crate) async fn scores(
        &self,
        game: &CachedGame,
        viewer: Viewer,
    ) -> Result<ScoreSheet, LoadError> {
        let sheet = move |table: Table, log: Vec<_>| Ok(ScoreSheet::of(&table, &log, viewer)?);
        self.with_entries(game, (0, game.table.seq()), sheet).await
    }

    /// Proposes a game that goes on from entry `seq`.
    pub(crate) async fn fork(
        &self,
        game: &CachedGame,
        seq: u32,
        fresh_future: bool,
    ) -> Result<Proposal, Error> {
        let origin = game.table.clone();
        let fork = move |then: Table, log: Vec<_>| {
            Proposal::fork_from(&origin, &log, seq, then.status(), fresh_future)
        };
        Ok(self.with_whole_log(game, seq, fork).await??)
    }
}
