//! Bots' moves. They have a queue of their own, so that no deadline or reminder waits behind them.
//!
//! A bot's thinking is charged to whoever created its game. One account's games get only a share of
//! the threads, and there are more threads than cores. So another's bot begins at once, and the
//! system divides the cores between the two, however long the first goes on thinking.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parvis_domain::internal::decide::{Change, TableTransaction};
use parvis_domain::internal::review;
use parvis_domain::internal::table::TableError;

use super::Games;
use crate::platform::cpu_pool::{self, CpuPool};
use crate::platform::error::ServerError;
use crate::platform::ids::{GameId, UserId};
use crate::platform::leased_queue::{Lease, LeasedQueue};
use crate::platform::party::Party;
use crate::platform::tally::{Counted, Tally};
use crate::platform::workers::Wakeup;
use crate::store::games::due::{self, Duty};
use crate::store::games::twins;

/// Bots' turns in a row share a commit until they have taken this long.
const THINKING_PER_COMMIT: Duration = Duration::from_millis(200);
/// How often a thought renews its lease. On a busy machine a low-priority thread can take any time,
/// and without this another worker would begin the same thought, and slow both down further.
const RENEWAL: Duration = Duration::from_secs(2);
const THREADS_PER_CORE: usize = 4;

pub(crate) struct Bots {
    games: Arc<Games>,
    pool: CpuPool,
    threads: usize,
    share: usize,
    by_creator: Tally<UserId>,
}

impl Bots {
    pub(crate) fn new(games: Arc<Games>) -> Self {
        let threads = (THREADS_PER_CORE * cpu_pool::cores()).min(Self::AT_ONCE);
        Self {
            games,
            pool: CpuPool::low_priority("bot", threads),
            threads,
            share: cpu_pool::cores().min(threads / 2),
            by_creator: Tally::default(),
        }
    }

    async fn play(&self, id: GameId, lease: Lease) -> Result<(), ServerError> {
        let Some((game, transaction)) = self.games.begin_due(id, Duty::Bot, lease).await? else {
            return Ok(());
        };
        // Somebody who plays this deal against people could copy moves between the two games, and
        // so have the expert's advice.
        let (db, table) = (&self.games.db, &game.table);
        let has_twin = table.has_expert()
            && review::known_deal(table).is_some()
            && twins::is_played_by_any(db, table, &Vec::from_iter(table.members())).await?;
        let turn: BotTurn = match has_twin {
            true => TableTransaction::bot_turn_without_expert,
            false => TableTransaction::bot_turn,
        };
        let change = self.pool.run(move || catch_up(transaction, turn)).await?;
        self.games.commit_due(&game, change).await
    }

    /// Renews the lease for as long as it is awaited. Once somebody has committed to the game, the
    /// lease has ended, and renewing it changes nothing.
    async fn keep(&self, id: GameId, mut lease: Lease) -> Infallible {
        loop {
            tokio::time::sleep(RENEWAL).await;
            let until = self.games.clock.now() + Self::LEASE;
            match due::release(&self.games.db, id, Duty::Bot, lease, until).await {
                Ok(()) => lease.until = until,
                Err(error) => tracing::warn!(game = %id, %error, "a bot's lease was not renewed"),
            }
        }
    }
}

type BotTurn = fn(TableTransaction) -> Result<TableTransaction, TableError>;

fn catch_up(transaction: TableTransaction, turn: BotTurn) -> Result<Change, TableError> {
    let started = Instant::now();
    let mut transaction = transaction.tick()?;
    while transaction.table().awaits_bot() && started.elapsed() < THINKING_PER_COMMIT {
        transaction = turn(transaction)?;
    }
    transaction.close()
}

impl LeasedQueue for Bots {
    type Job = (GameId, UserId, Counted<UserId>);

    const NAME: &'static str = "bots";
    const AT_ONCE: usize = 16;
    const LEASE: Duration = Duration::from_secs(10);
    const POLL: Duration = Duration::from_millis(250);

    fn wakeup(&self) -> &Wakeup {
        &self.games.commits.bot_due
    }

    async fn claim(&self, limit: usize, lease: Lease) -> Result<Vec<Self::Job>, ServerError> {
        let games = &self.games;
        // Nothing is claimed while no change could be stored.
        games.outages.known(lease.now).await?;
        let wanted = due::WantedBots {
            passed_over: &games.passed_over(),
            in_all: limit.saturating_sub(Self::AT_ONCE - self.threads),
            per_creator: self.share,
            under_way: &self.by_creator,
        };
        let claimed = due::claim_bots(&games.db, lease, &wanted).await?;
        let count = |(game, creator)| (game, creator, self.by_creator.add(creator));
        Ok(claimed.into_iter().map(count).collect())
    }

    async fn work(&self, job: Self::Job, lease: Lease) -> Result<(), ServerError> {
        let (game, creator, _counted) = job;
        tokio::select! {
            played = Party::of(creator).charge(self.play(game, lease)) => played,
            never = self.keep(game, lease) => match never {},
        }
    }
}
