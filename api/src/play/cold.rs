//! Reading games past the cache, for work that goes through many and would push the running ones out.

use parvis_domain::internal::log::Sealed;
use parvis_domain::internal::record::Record;
use parvis_domain::internal::table::Table;
use parvis_domain::text;

use super::Games;
use super::cached_game::CachedGame;
use super::errors::LoadError;
use super::loading::assemble;
use crate::platform::cpu_pool::CpuPool;
use crate::platform::ids::{GameId, UserId};

impl Games {
    /// Replays the whole log of a game that was played here, and gives both to `work`, all in `pool`.
    pub(crate) async fn with_cold_game<T: Send + 'static>(
        &self,
        id: GameId,
        pool: &CpuPool,
        work: impl FnOnce(CachedGame, Vec<Sealed>) -> Result<T, LoadError> + Send + 'static,
    ) -> Result<T, LoadError> {
        let outcome = async {
            let permit = pool.permit().await?;
            let mut stored = self.fetch(id, 0).await?;
            let components = self.components_of(&stored).await?;
            let replay = move || {
                let log = std::mem::take(&mut stored.log);
                let table = Table::replay(stored.meta.secret, &components, &log)?;
                if table.id() != id {
                    return Err(LoadError::damage_to(text!("api-part-foreign")));
                }
                work(assemble(table, stored)?, log)
            };
            // It fails only by a panic, which this game would cause again.
            let done = permit.run(replay).await;
            done.map_err(|_| LoadError::damage_to(text!("api-part-end")))?
        };
        let outcome = outcome.await;
        if let Err(LoadError::Newer(_)) = outcome {
            self.cache.note_newer(id);
        }
        outcome
    }

    /// A game's record as one line, if `user` may copy it. It does not ask whether they may see the game.
    pub(crate) async fn record_line(
        &self,
        id: GameId,
        user: Option<UserId>,
        pool: &CpuPool,
    ) -> Result<Option<String>, LoadError> {
        let key = self.keys.records_key();
        let write = move |game: CachedGame, log| {
            if game.check_may_copy(user).is_err() {
                return Ok(None);
            }
            let endorsement = key.endorse(&game.table);
            let record = Record::new(game.table, log, endorsement);
            Ok(record.ok().map(|record| record.to_line()))
        };
        self.with_cold_game(id, pool, write).await
    }
}
