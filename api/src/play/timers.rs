//! Bot moves, reminders, timeouts and expiry. What is due is a column of the game's row, so a
//! restart forgets nothing; the commit that acts on it is checked like any other, so it acts once.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parvis_domain::internal::decide::{Change, TableTransaction};
use parvis_domain::internal::table::TableError;

use super::Games;
use super::cached_game::CachedGame;
use super::errors::LoadError;
use crate::platform::cpu_pool::CpuPool;
use crate::platform::error::{Error, ServerError};
use crate::platform::ids::GameId;
use crate::platform::leased_queue::{Lease, LeasedQueue};
use crate::platform::workers::Wakeup;
use crate::store::games::rows;

/// The operator may have mended a damaged game by then.
const RETRY_DAMAGED: Duration = Duration::from_secs(3600);
/// Bots' turns in a row share a commit until they have taken this long.
const THINKING_PER_COMMIT: Duration = Duration::from_millis(200);

pub(crate) struct Timers {
    games: Arc<Games>,
    bots: CpuPool,
}

impl Timers {
    pub(crate) fn new(games: Arc<Games>) -> Self {
        let bots = CpuPool::low_priority("bot", Self::AT_ONCE);
        Self { games, bots }
    }

    async fn attend(&self, game: &CachedGame) -> Result<(), ServerError> {
        let games = &self.games;
        let people = games.people(game).await?;
        let begin = || async {
            games
                .begin(game, &people)
                .await
                .map_err(|error| match error {
                    Error::Server(error) => error,
                    refusal => ServerError::internal(refusal),
                })
        };
        let change = if game.table.awaits_bot() {
            // The permit comes first, so that the entries' time is not that of before the wait.
            let permit = self.bots.permit().await?;
            let transaction = begin().await?;
            permit.run(|| catch_up(transaction)).await?
        } else {
            begin().await?.tick().and_then(TableTransaction::close)
        };
        let change = change.map_err(ServerError::internal)?;
        // Whoever wins a race against this has set the game's next due time.
        games.commit(game, change, None).await.map(drop)
    }
}

fn catch_up(transaction: TableTransaction) -> Result<Change, TableError> {
    let started = Instant::now();
    let mut transaction = transaction.tick()?;
    while transaction.table().awaits_bot() && started.elapsed() < THINKING_PER_COMMIT {
        transaction = transaction.bot_turn()?;
    }
    transaction.close()
}

impl LeasedQueue for Timers {
    type Job = GameId;

    const NAME: &'static str = "timers";
    const AT_ONCE: usize = 16;
    const LEASE: Duration = Duration::from_secs(10);
    const POLL: Duration = Duration::from_millis(250);

    fn wakeup(&self) -> &Wakeup {
        &self.games.commits.bot_due
    }

    async fn claim(&self, limit: usize, lease: Lease) -> Result<Vec<GameId>, ServerError> {
        // Nothing is claimed while no change could be stored.
        self.games.outages.known(lease.now).await?;
        let passed_over = self.games.passed_over();
        Ok(rows::claim_due(&self.games.db, lease, &passed_over, limit).await?)
    }

    async fn work(&self, id: GameId, lease: Lease) -> Result<(), ServerError> {
        let due_again = match self.games.load(id).await {
            Ok(game) => return self.attend(&game).await,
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
        Ok(rows::release(&self.games.db, id, lease, due_again).await?)
    }
}
