//! Reminders, timeouts and expiry. None of them takes any thinking, so they go in the order of their times.

use std::sync::Arc;
use std::time::Duration;

use parvis_domain::internal::decide::TableTransaction;

use super::Games;
use crate::platform::error::ServerError;
use crate::platform::ids::GameId;
use crate::platform::leased_queue::{Lease, LeasedQueue};
use crate::platform::workers::Wakeup;
use crate::store::games::due::{self, Duty};

pub(crate) struct Timers(pub(crate) Arc<Games>);

impl LeasedQueue for Timers {
    type Job = GameId;

    const NAME: &'static str = "timers";
    const AT_ONCE: usize = 16;
    const LEASE: Duration = Duration::from_secs(10);
    const POLL: Duration = Duration::from_millis(250);

    fn wakeup(&self) -> &Wakeup {
        &self.0.outages.games_due
    }

    async fn claim(&self, limit: usize, lease: Lease) -> Result<Vec<GameId>, ServerError> {
        let games = &self.0;
        // Nothing is claimed while no change could be stored.
        games.outages.known(lease.now).await?;
        Ok(due::claim_timers(&games.db, lease, &games.passed_over(), limit).await?)
    }

    async fn work(&self, id: GameId, lease: Lease) -> Result<(), ServerError> {
        let Some((game, transaction)) = self.0.begin_due(id, Duty::Timer, lease).await? else {
            return Ok(());
        };
        let change = transaction.tick().and_then(TableTransaction::close);
        self.0.commit_due(&game, change).await
    }
}
