//! Getting a game's present state: from the cache, caught up from the log.

use std::sync::Arc;

use parvis_domain::internal::engine::ComponentSet;
use parvis_domain::internal::log::Sealed;
use parvis_domain::internal::plans::Instructions;
use parvis_domain::internal::table::{self, Table};
use parvis_domain::text;

use super::Games;
use super::admission::Visitor;
use super::cached_game::CachedGame;
use super::errors::LoadError;
use crate::platform::ids::GameId;
use crate::store::games::rows::{self, StoredGame};

/// In bytes. A longer log, as of a fork or an import, is replayed off the request threads.
const ORDINARY_LOG: usize = 256 << 10;
/// Most players' last visit was within this many entries.
const SINCE_A_VISIT: usize = 24;

impl Games {
    /// The game, for somebody who may have no right to see it.
    pub(crate) async fn open(
        &self,
        id: GameId,
        visitor: Visitor<'_>,
    ) -> Result<Arc<CachedGame>, LoadError> {
        let game = self.load(id).await?;
        self.admit(&game, visitor).await?;
        Ok(game)
    }

    /// The game as the database has it now.
    pub(crate) async fn load(&self, id: GameId) -> Result<Arc<CachedGame>, LoadError> {
        let game = match self.cached(id).await? {
            Some(game) => game,
            // Boxed, so that a turn's future does not carry the space for it.
            None => Box::pin(self.replay(id)).await?,
        };
        self.note_use(&game);
        Ok(game)
    }

    /// Follows each read of a game and each change to it.
    pub(super) fn note_use(&self, game: &CachedGame) {
        if game.table.has_ended()
            && let Some(displaced) = self.cache.note_ended(game.table.id())
        {
            self.cache.forget(displaced);
            self.checkpoints.forget(displaced);
        }
    }

    async fn replay(&self, id: GameId) -> Result<Arc<CachedGame>, LoadError> {
        let _alone = self.loading.wait(id).await?;
        if let Some(game) = self.cached(id).await? {
            return Ok(game);
        }
        let mut stored = self.fetch(id, 0).await?;
        self.cache.misses.inc();
        let (earlier, table) = match self.fold_with_a_stop(id, &mut stored).await {
            Some((earlier, table)) => (Some(earlier), Ok(table)),
            None => (None, self.fold(id, &stored).await),
        };
        let game = table.and_then(|table| assemble(table, stored));
        if let Err(LoadError::Newer(_)) = game {
            self.cache.note_newer(id);
        }
        let game = self.keep(game?);
        if let Some(earlier) = earlier {
            self.keep_past(&game, earlier);
        }
        Ok(game)
    }

    /// The table shortly before the log's end, and at its end. Whoever opens a cold game next asks for
    /// it as they left it, and the first spares them a second replay. `None` for a short log, and for a
    /// faulty one, since only the whole of it tells damage from a newer writer.
    async fn fold_with_a_stop(
        &self,
        id: GameId,
        stored: &mut StoredGame,
    ) -> Option<(Table, Table)> {
        let stop = stored.log.len().saturating_sub(SINCE_A_VISIT);
        // Those entries are replayed on the request's thread, and an import's may be of any size.
        if stop == 0 || !is_ordinary(&stored.log[stop..]) {
            return None;
        }
        let latest = stored.log.split_off(stop);
        let earlier = self.fold(id, stored).await;
        stored.log.extend(latest);
        let earlier = earlier.ok()?;
        let table = earlier.caught_up(&stored.log[stop..]).ok()?;
        Some((earlier, table))
    }

    /// The cached game with what has been stored since. `None` also if that does not follow from it:
    /// the database then has another history, as after a restore, and the database wins.
    async fn cached(&self, id: GameId) -> Result<Option<Arc<CachedGame>>, LoadError> {
        let Some(cached) = self.cache.find(id).and_then(|entry| entry.get()) else {
            return Ok(None);
        };
        if rows::revision(&self.db, id).await? == Some(cached.revision) {
            self.cache.hits.inc();
            return Ok(Some(cached));
        }
        let stored = self.fetch(id, cached.table.seq() + 1).await?;
        let table = cached.table.caught_up(&stored.log).ok();
        let game = table.and_then(|table| assemble(table, stored).ok());
        self.cache.hits.inc_by(game.is_some().into());
        Ok(game.map(|game| self.keep(game)))
    }

    fn keep(&self, game: CachedGame) -> Arc<CachedGame> {
        let game = Arc::new(game);
        self.cache.entry(game.table.id()).set(&game);
        game
    }

    /// The game's row, and its log from entry `first` on.
    pub(super) async fn fetch(&self, id: GameId, first: u32) -> Result<StoredGame, LoadError> {
        let stored = rows::load(&self.db, id, first).await?;
        let stored = stored.ok_or(LoadError::NotFound)?;
        if stored.abandoned {
            let detail = text!("api-abandoned");
            return Err(LoadError::Damaged {
                detail,
                cause: None,
            });
        }
        Ok(stored)
    }

    /// `stored` has its whole log.
    pub(super) async fn components_of(
        &self,
        stored: &StoredGame,
    ) -> Result<ComponentSet, LoadError> {
        let components = self.library.by_hash(stored.components).await;
        if let Err(LoadError::Damaged { .. }) = components {
            // The components of a game or version that this build lacks are unreadable too.
            table::check_first_entry(stored.meta.secret, &stored.log)?;
        }
        components
    }

    /// The table that a whole stored log leads to.
    pub(super) async fn fold(&self, id: GameId, stored: &StoredGame) -> Result<Table, LoadError> {
        let (secret, log) = (stored.meta.secret, &stored.log);
        let components = self.components_of(stored).await?;
        let table = if is_ordinary(log) {
            Table::replay(secret, &components, log)?
        } else {
            let log = log.clone();
            let replay = move || Table::replay(secret, &components, &log);
            self.replays.run(replay).await??
        };
        if stored.imported {
            return Ok(table.imported_as(id));
        }
        if table.id() != id {
            return Err(LoadError::damage_to(text!("api-part-foreign")));
        }
        Ok(table)
    }
}

fn is_ordinary(log: &[Sealed]) -> bool {
    log.iter().map(|entry| entry.body.len()).sum::<usize>() <= ORDINARY_LOG
}

/// Joins a replayed table with the rest of its row, if the log ends where the row says.
pub(super) fn assemble(table: Table, stored: StoredGame) -> Result<CachedGame, LoadError> {
    if table.hash() != stored.hash {
        let part = text!("api-part-tail", seq = table.seq());
        return Err(LoadError::damage_to(part));
    }
    Ok(CachedGame {
        table,
        instructions: Instructions::read(&stored.instructions)?,
        meta: Arc::new(stored.meta),
        revision: stored.revision,
    })
}
