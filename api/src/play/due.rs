//! Changing a game that a worker has claimed. What is due is a column of the game's row, so a restart
//! forgets nothing; the commit that acts on it is checked like any other, so it acts once.

use std::sync::Arc;
use std::time::Duration;

use parvis_domain::internal::decide::{Change, TableTransaction};
use parvis_domain::internal::table::TableError;

use super::Games;
use super::cached_game::CachedGame;
use super::errors::LoadError;
use crate::platform::error::{Error, ServerError};
use crate::platform::ids::GameId;
use crate::platform::leased_queue::Lease;
use crate::store::games::due::{self, Duty};

/// The operator may have mended a damaged game by then.
const RETRY_DAMAGED: Duration = Duration::from_secs(3600);

impl Games {
    /// `None` if the game cannot be read, and has been put back in its queue.
    pub(super) async fn begin_due(
        &self,
        id: GameId,
        duty: Duty,
        lease: Lease,
    ) -> Result<Option<(Arc<CachedGame>, TableTransaction)>, ServerError> {
        let due_again = match self.load(id).await {
            Ok(game) => {
                return match self.begin(&game, &self.people(&game).await?).await {
                    Ok(transaction) => Ok(Some((game, transaction))),
                    Err(Error::Server(error)) => Err(error),
                    Err(refusal) => Err(ServerError::internal(refusal)),
                };
            }
            Err(LoadError::Server(error)) => return Err(error),
            Err(LoadError::Newer(cause)) => {
                tracing::info!(game = %id, %cause, "a due game is left to a newer process");
                lease.now
            }
            Err(error) => {
                tracing::warn!(game = %id, %error, "a due game could not be attended to");
                lease.now + RETRY_DAMAGED
            }
        };
        due::release(&self.db, id, duty, lease, due_again).await?;
        Ok(None)
    }

    pub(super) async fn commit_due(
        &self,
        game: &CachedGame,
        change: Result<Change, TableError>,
    ) -> Result<(), ServerError> {
        let change = change.map_err(ServerError::internal)?;
        // Whoever wins a race against this has set the game's next due times.
        self.commit(game, change, None).await.map(drop)
    }
}
