//! Load, decide, append: everything between a request and a game's log.
//!
//! The domain decides; nothing here knows a rule or names a game. [`Games`] is the service, and
//! each file adds the methods of one job to it.

mod admission;
mod adoption;
mod bots;
mod cache;
mod cached_game;
mod checkpoints;
mod cold;
mod commits;
mod committer;
mod component_checks;
mod creation;
mod deletion;
mod due;
mod errors;
mod history;
mod library;
mod lists;
mod loading;
mod maintenance;
mod outages;
pub(crate) mod own_components;
mod records;
mod reviewer;
mod reviews;
mod saved_orders;
mod showing;
mod timers;
mod tournament_tables;
mod writing;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use parvis_domain::text;
use prometheus_client::metrics::counter::Counter;
use tokio::sync::broadcast;

use crate::accounts::Directory;
use crate::database::Database;
use crate::keys::Keys;
use crate::platform::clock::Clock;
use crate::platform::cpu_pool::CpuPool;
use crate::platform::disk_allowance::DiskAllowance;
use crate::platform::ids::{GameId, UserId};
use crate::platform::lines::Lines;
use crate::platform::metrics::{Metrics, Reading};
use crate::platform::quota::Quota;
use crate::platform::rate_limits::RateLimits;
pub(crate) use crate::store::games::idempotency::Key;
pub(crate) use crate::store::games::lists::LobbyFilter;
pub(crate) use admission::{MAX_ONGOING_GAMES, Visitor};
pub(crate) use bots::Bots;
use cache::GameCache;
pub(crate) use cached_game::CachedGame;
use checkpoints::Checkpoints;
use commits::Commits;
use committer::Committer;
pub(crate) use creation::Listing;
pub(crate) use errors::LoadError;
use library::ComponentLibrary;
pub(crate) use library::ComponentSource;
pub(crate) use maintenance::CalledOff;
use outages::Outages;
use own_components::OwnComponents;
pub(crate) use records::Imported;
pub(crate) use reviewer::Reviewer;
pub(crate) use reviews::{Reviewed, Reviews};
pub(crate) use showing::Changed;
pub(crate) use timers::Timers;
pub(crate) use writing::Request;

const MAX_REPLAYS_RUNNING: usize = 4;
const MAX_REPLAYS_WAITING: usize = 128;
/// Each holds its file while it waits.
const MAX_IMPORTS_AT_ONCE: usize = 16;
const MAX_LONG_PLANS: usize = 32;
/// One address or account gets this fraction of either.
const SHARES: usize = 4;

#[derive(clap::Args)]
#[command(next_help_heading = "Games")]
pub(crate) struct PlaySettings {
    /// How many games are kept in memory.
    #[arg(
        long,
        env = "PARVIS_CACHED_GAMES",
        value_name = "N",
        default_value = "2000"
    )]
    cached_games: NonZeroUsize,

    /// A directory of corrected component files, for new games to be played with.
    #[arg(long, env = "PARVIS_COMPONENTS", value_name = "DIR", value_parser = OwnComponents::parse)]
    components: Option<OwnComponents>,
}

/// Reads and changes games. Nothing that it holds in memory is trusted over the database.
pub(crate) struct Games {
    db: Database,
    clock: Clock,
    directory: Arc<Directory>,
    keys: Arc<Keys>,
    library: ComponentLibrary,
    pub(crate) outages: Arc<Outages>,
    pub(crate) disk: Arc<DiskAllowance>,
    cache: GameCache,
    /// Those who miss the cache at the same time share one replay.
    loading: Lines<GameId>,
    /// One request changes all of an account's games, so an account has one such at a time.
    changing_all: Lines<UserId>,
    checkpoints: Checkpoints,
    entries_replayed: Counter,
    commits: Arc<Commits>,
    committer: Committer<Commits>,
    /// For replaying a game's past and for checking long plans.
    replays: CpuPool,
    /// Long plans for one game wait for its lock, where that pool cannot count them. This does.
    long_plans: Quota,
    imports: CpuPool,
    imports_under_way: Quota,
}

impl Games {
    pub(crate) async fn new(
        settings: &PlaySettings,
        db: &Database,
        clock: &Clock,
        directory: &Arc<Directory>,
        keys: &Arc<Keys>,
        limits: &RateLimits,
        metrics: &Metrics,
    ) -> anyhow::Result<Self> {
        let own_components = settings.components.clone().unwrap_or_default();
        let commits = Arc::new(Commits::new(db.clone()));
        let quota =
            |what, in_all| limits.quota(what, in_all, in_all / SHARES, Duration::from_secs(1));
        Ok(Self {
            db: db.clone(),
            clock: clock.clone(),
            directory: Arc::clone(directory),
            keys: Arc::clone(keys),
            library: ComponentLibrary::open(db, &own_components).await?,
            outages: Arc::new(Outages::new(db, clock)),
            disk: Arc::new(DiskAllowance::new(limits)),
            cache: GameCache::new(settings.cached_games, metrics),
            loading: Lines::new(1, usize::MAX),
            changing_all: Lines::new(1, usize::MAX),
            checkpoints: Checkpoints::new(),
            entries_replayed: metrics
                .counter("entries_replayed", "Entries read to show a game's past"),
            committer: Committer::start(Arc::clone(&commits)),
            commits,
            replays: CpuPool::new("replay", MAX_REPLAYS_RUNNING, MAX_REPLAYS_WAITING),
            long_plans: quota(text!("limited-plans"), MAX_LONG_PLANS),
            imports: CpuPool::new("import", 1, MAX_IMPORTS_AT_ONCE),
            imports_under_way: quota(text!("limited-imports"), MAX_IMPORTS_AT_ONCE),
        })
    }

    pub(crate) fn library(&self) -> &ComponentLibrary {
        &self.library
    }

    /// Each game as this process commits entries or notices to it.
    pub(crate) fn subscribe(&self) -> broadcast::Receiver<Arc<CachedGame>> {
        self.commits.subscribe()
    }

    /// The games for which [`load`](Self::load) has given [`LoadError::Newer`]. A worker leaves them
    /// out of its claims, or it would keep taking them from the process that can read them.
    pub(crate) fn passed_over(&self) -> Vec<GameId> {
        self.cache.newer()
    }

    pub(crate) fn readings(&self) -> Vec<Reading> {
        let passed_over = "Games that only a newer Parvis can read";
        vec![
            (
                "cached_games",
                "Games held in memory",
                self.cache.len() as i64,
            ),
            (
                "games_passed_over",
                passed_over,
                self.passed_over().len() as i64,
            ),
        ]
    }
}
