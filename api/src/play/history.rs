//! A game's past, which takes replaying its log.

use std::sync::Arc;

use parvis_domain::internal::decide::Proposal;
use parvis_domain::internal::log::Sealed;
use parvis_domain::internal::plans::Instructions;
use parvis_domain::internal::rules::Viewer;
use parvis_domain::internal::table::Table;
use parvis_domain::internal::views::{self, LogItem, ScoreSheet};

use super::Games;
use super::cached_game::CachedGame;
use super::errors::LoadError;
use crate::platform::error::{Code, Error};
use crate::store::games::rows::{self, Revision};

impl Games {
    /// Gives `work` the table and its entries from 0 to `last`, off the request threads.
    async fn with_log<T: Send + 'static>(
        &self,
        game: &CachedGame,
        last: u32,
        work: impl FnOnce(Table, Vec<Sealed>) -> Result<T, LoadError> + Send + 'static,
    ) -> Result<T, LoadError> {
        let permit = self.replays.permit().await?;
        let log = rows::log(&self.db, game.table.id(), last).await?;
        let table = game.table.clone();
        permit.run(move || work(table, log)).await?
    }

    /// [`with_log`](Self::with_log), of a game that has ended. Its log is replayed first, so that
    /// damage which the cache would hide is never given out under the server's signature.
    pub(super) async fn with_whole_log<T: Send + 'static>(
        &self,
        game: &CachedGame,
        work: impl FnOnce(Table, Vec<Sealed>) -> T + Send + 'static,
    ) -> Result<T, Error> {
        if !game.table.has_ended() {
            let detail = "This shows every card, so it must wait until the game has ended.";
            return Err(Error::refused(Code::WrongStatus, detail));
        }
        let checked = |table: Table, log: Vec<Sealed>| {
            if table.rewound(&log)?.hash() != table.hash() {
                return Err(LoadError::damage_to("the end of its log"));
            }
            Ok(work(table, log))
        };
        Ok(self.with_log(game, game.table.seq(), checked).await?)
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
        let rewound = self.with_log(game, seq, |table, log| Ok(table.rewound(&log)?));
        Ok(Arc::new(CachedGame {
            table: rewound.await?,
            instructions: Instructions::default(),
            meta: Arc::clone(&game.meta),
            // No row has this revision, so no change can be built on the past.
            revision: Revision::random(),
        }))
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
        self.with_log(game, last.min(game.table.seq()), move |table, log| {
            Ok(views::read_log(&table, &log, first, viewer, &people)?)
        })
        .await
    }

    pub(crate) async fn scores(
        &self,
        game: &CachedGame,
        viewer: Viewer,
    ) -> Result<ScoreSheet, LoadError> {
        let sheet = move |table: Table, log: Vec<_>| Ok(ScoreSheet::of(&table, &log, viewer)?);
        self.with_log(game, game.table.seq(), sheet).await
    }

    /// Proposes a game that goes on from entry `seq`.
    pub(crate) async fn fork(
        &self,
        game: &CachedGame,
        seq: u32,
        fresh_future: bool,
    ) -> Result<Proposal, Error> {
        let fork = move |table: Table, log: Vec<_>| Proposal::fork(&table, &log, seq, fresh_future);
        Ok(self.with_whole_log(game, fork).await??)
    }
}
