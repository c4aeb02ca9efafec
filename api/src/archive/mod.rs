//! The games that have ended: statistics, search, and their records in bulk.
//!
//! No turn writes to the archive, since a game is filed after its end. All work on it waits in one
//! fair queue, so it never has more than a few of the database's connections or half of the cores.

mod download;
mod filing;
mod statistics;

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use parvis_domain::internal::views::Summary;
use parvis_domain::text;

use crate::accounts::Accounts;
use crate::database::Database;
use crate::platform::cpu_pool::{CpuPool, cores};
use crate::platform::error::ServerError;
use crate::platform::fair_queue::{FairQueue, Turn};
use crate::platform::ids::GameId;
use crate::platform::quota::Quota;
use crate::platform::rate_limits::RateLimits;
use crate::platform::workers::Workers;
use crate::play::Games;
pub(crate) use crate::store::archive::figures::{
    HeadToHead, ResultTally, RulesetResults, SeatCountFigures,
};
pub(crate) use crate::store::archive::filter::Filter;
use crate::store::archive::lists;
pub(crate) use download::Since;
pub(crate) use statistics::RatingHistory;

const MAX_AT_WORK: usize = 4;
const MAX_WAITING_EACH: usize = 32;
const MAX_WAIT: Duration = Duration::from_secs(10);
const MAX_DOWNLOADS: usize = 32;
const MAX_DOWNLOADS_EACH: usize = 2;

pub(crate) struct Archive {
    db: Database,
    accounts: Arc<Accounts>,
    games: Arc<Games>,
    workers: Workers,
    queue: FairQueue,
    /// Used only with a turn of the queue, so nobody waits for it long.
    replays: CpuPool,
    downloads: Quota,
}

impl Archive {
    pub(crate) fn new(
        db: &Database,
        accounts: &Arc<Accounts>,
        games: &Arc<Games>,
        limits: &RateLimits,
        workers: &Workers,
    ) -> Self {
        let at_work = (cores() / 2).clamp(1, MAX_AT_WORK);
        Self {
            db: db.clone(),
            accounts: Arc::clone(accounts),
            games: Arc::clone(games),
            workers: workers.clone(),
            queue: FairQueue::new(at_work, 1, MAX_WAITING_EACH),
            replays: CpuPool::low_priority("archive", at_work),
            downloads: limits.quota(
                text!("limited-downloads"),
                MAX_DOWNLOADS,
                MAX_DOWNLOADS_EACH,
                Duration::from_secs(5),
            ),
        }
    }

    /// A request's turn, at which the archive has the games that have only just ended.
    async fn begin_reading(&self) -> Result<Turn, ServerError> {
        let turn = tokio::time::timeout(MAX_WAIT, self.queue.turn()).await;
        let turn = turn.map_err(|_| ServerError::Overloaded)??;
        self.file_latest(&turn).await?;
        Ok(turn)
    }

    /// Games with a result and their ends, the latest first, from before an end and game.
    pub(crate) async fn search(
        &self,
        filter: &Filter,
        before: Option<(Timestamp, GameId)>,
        limit: usize,
    ) -> Result<Vec<(Timestamp, Summary)>, ServerError> {
        let _turn = self.begin_reading().await?;
        let mut games = lists::with_result(&self.db, filter, before, limit).await?;
        let summaries = games.iter_mut().map(|(_, game)| game);
        self.games.name_seats(summaries).await?;
        Ok(games)
    }
}
