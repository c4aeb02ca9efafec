//! The operator's work on games. It reads each whole log, never the cache.

use parvis_domain::internal::plans::{Instructions, InstructionsError};
use parvis_domain::internal::table::Table;
use parvis_domain::internal::views::Summary;
use parvis_domain::text;

use super::Games;
use super::errors::LoadError;
use super::loading::assemble;
use super::writing::Request;
use crate::platform::error::{Error, ServerError};
use crate::platform::ids::GameId;
use crate::store::games::appends::{self, Append, GameRow};
use crate::store::games::rows::{Revision, StoredGame};
use crate::store::games::{maintenance, reviews, twins};

/// A rebuild gives way to this many turns that arrive while it replays their game.
const MAX_ATTEMPTS: usize = 8;

/// How a game was called off.
pub(crate) enum CalledOff {
    /// By an entry in its log, of which its players are told.
    Aborted,
    /// Beside its log, which is damaged.
    Abandoned,
}

impl Games {
    /// How many games there are, apart from abandoned ones.
    pub(crate) async fn count(&self) -> Result<u64, ServerError> {
        Ok(maintenance::count(&self.db).await?)
    }

    /// The next few of those, by id.
    pub(crate) async fn ids_after(
        &self,
        after: Option<GameId>,
    ) -> Result<Vec<GameId>, ServerError> {
        Ok(maintenance::ids_after(&self.db, after).await?)
    }

    /// Checks the commitment, the chain and every entry, and that the log ends where the game does.
    pub(crate) async fn audit(&self, id: GameId) -> Result<(), LoadError> {
        let mut stored = self.fetch(id, 0).await?;
        let table = self.fold_whole(id, &stored).await?;
        let log = std::mem::take(&mut stored.log);
        let game = assemble(table, stored)?;
        if game.table.is_imported() {
            self.imported_record(game.table, log).await?;
        }
        Ok(())
    }

    /// Makes all that is derived from a game's log anew.
    pub(crate) async fn rebuild(&self, id: GameId) -> Result<(), LoadError> {
        for _ in 0..MAX_ATTEMPTS {
            let stored = self.fetch(id, 0).await?;
            let table = self.fold_whole(id, &stored).await?;
            let instructions = match Instructions::read(&stored.instructions) {
                // Plans and orders are not in the log. Losing damaged ones lets the game go on.
                Err(InstructionsError::Damaged) => Instructions::default(),
                read => read?,
            };
            let append = Append {
                expected: stored.revision,
                row: GameRow::of(
                    &table,
                    &instructions,
                    Revision::random(),
                    stored.meta.club_set,
                ),
                members_changed: true,
                entries: Vec::new(),
                notices: Vec::new(),
                key: None,
                now: self.clock.now(),
            };
            let mut connection = self.db.connection().await?;
            let tx = connection.transaction().await?;
            if !appends::append(&tx, &[&append]).await?.is_empty() {
                maintenance::restore_config(&tx, &Summary::unlabelled(&table)).await?;
                twins::restore_deal(&tx, &table).await?;
                reviews::forget(&tx, id).await?;
                return Ok(tx.commit().await?);
            }
        }
        Err(ServerError::Overloaded.into())
    }

    /// Refuses also a log that has lost its end: rebuilding from it would take back moves unnoticed.
    async fn fold_whole(&self, id: GameId, stored: &StoredGame) -> Result<Table, LoadError> {
        let table = self.fold(id, stored).await?;
        let last = table.seq();
        if table.hash() != stored.hash
            && maintenance::summarised_seq(&self.db, id).await? > Some(last)
        {
            let part = text!("api-part-cut", last);
            return Err(LoadError::damage_to(part));
        }
        Ok(table)
    }

    pub(crate) async fn call_off(&self, id: GameId) -> Result<CalledOff, Error> {
        // First, so that no game is given up for damage that can be mended.
        match self.rebuild(id).await {
            Err(LoadError::Damaged { .. }) => {
                maintenance::abandon(&self.db, id, self.clock.now()).await?;
                return Ok(CalledOff::Abandoned);
            }
            rebuilt => rebuilt?,
        }
        let request = Request::by_operator(id);
        self.change(request, |transaction| transaction.abort())
            .await?;
        Ok(CalledOff::Aborted)
    }
}
