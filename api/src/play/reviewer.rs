//! Working reviews out. One takes many seconds, so it is done in slices, each of which is stored. A
//! restart then loses a slice at most, and those who wait take turns.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parvis_domain::internal::review::{Findings, Line};

use super::Games;
use super::errors::LoadError;
use super::reviews::Reviews;
use crate::platform::cpu_pool::{self, CpuPool};
use crate::platform::error::ServerError;
use crate::platform::leased_queue::{Lease, LeasedQueue};
use crate::platform::workers::Wakeup;
use crate::store::games::reviews::{self, Claimed, Slice};
use crate::store::games::rows;

const SLICE: Duration = Duration::from_secs(1);
/// A review whose slice fails more often in a row is dropped, or it would block its line for ever.
const MAX_ATTEMPTS: i16 = 5;

pub(crate) struct Reviewer {
    games: Arc<Games>,
    due: Wakeup,
    pool: CpuPool,
    threads: usize,
}

impl Reviewer {
    pub(crate) fn new(games: Arc<Games>, reviews: &Reviews) -> Self {
        let threads = (cpu_pool::cores() / 2).clamp(1, Self::AT_ONCE);
        Self {
            games,
            due: reviews.due.clone(),
            pool: CpuPool::lowest_priority("review", threads),
            threads,
        }
    }

    async fn slice(&self, job: Claimed) -> Result<Slice, LoadError> {
        let table = self.games.load(job.game).await?.table.clone();
        let log = rows::log(&self.games.db, job.game, 0, table.seq()).await?;
        let judge = move || {
            let line = Line::of(&table, &log)?;
            // Findings that cannot be read are found again.
            let mut findings: Findings = serde_json::from_str(&job.findings).unwrap_or_default();
            let started = Instant::now();
            findings.extend(&line, || started.elapsed() < SLICE);
            Ok(Slice {
                findings: serde_json::to_string(&findings).map_err(ServerError::internal)?,
                judged: findings.steps(),
                steps: line.steps(),
            })
        };
        self.pool.run(judge).await?
    }
}

impl LeasedQueue for Reviewer {
    type Job = Claimed;

    const NAME: &'static str = "reviews";
    const AT_ONCE: usize = 4;
    /// A slice ends only after a whole decision, and a busy server gives it little of the processor.
    const LEASE: Duration = Duration::from_secs(30);
    const POLL: Duration = Duration::from_secs(1);

    fn wakeup(&self) -> &Wakeup {
        &self.due
    }

    async fn claim(&self, limit: usize, lease: Lease) -> Result<Vec<Claimed>, ServerError> {
        let games = &self.games;
        Ok(match limit.saturating_sub(Self::AT_ONCE - self.threads) {
            0 => Vec::new(),
            free => reviews::claim(&games.db, lease, &games.passed_over(), free).await?,
        })
    }

    async fn work(&self, job: Claimed, lease: Lease) -> Result<(), ServerError> {
        let (db, game) = (&self.games.db, job.game);
        if job.attempts > MAX_ATTEMPTS {
            tracing::warn!(%game, "a review that keeps failing is dropped");
            return Ok(reviews::forget(db, game).await?);
        }
        match self.slice(job).await {
            Ok(slice) => reviews::save(db, game, lease, &slice, self.games.clock.now()).await?,
            Err(LoadError::Server(error)) => return Err(error),
            Err(LoadError::Newer(_)) => reviews::release(db, game, lease).await?,
            // The game is deleted or damaged, as whoever asks again is told.
            Err(_) => reviews::forget(db, game).await?,
        }
        Ok(())
    }
}
