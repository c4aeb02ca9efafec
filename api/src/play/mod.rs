//! Load, decide, append: everything between a request and a game's log.
//!
//! The domain decides; nothing here knows a rule or names a game.

mod committer;
mod components;
mod creation;
mod history;
pub(crate) mod lists;
mod loaded;
mod loading;
pub(crate) mod own_components;
pub(crate) mod records;
mod refusals;
pub(crate) mod timers;
pub(crate) mod upkeep;
mod writing;

use std::num::NonZeroUsize;
use std::sync::Arc;

use lru::LruCache;
use parking_lot::Mutex;
use prometheus_client::metrics::counter::Counter;
use tokio::sync::{Notify, Semaphore, broadcast};
use uuid::Uuid;

use crate::database::Database;
use crate::lane::Lane;
use crate::metrics::Metrics;
use crate::problem::Problem;
use committer::Committer;
pub(crate) use components::Library;
pub(crate) use creation::{MOST_ONGOING_GAMES, check_room, create, create_with_id};
pub(crate) use loaded::{Loaded, Visitor};
pub(crate) use loading::{load, open};
use own_components::OwnComponents;
pub(crate) use writing::{Request, change, change_and_plan, change_each, new_revision};

/// A subscriber that falls this many commits behind is told that it has lagged.
const COMMITS_BUFFERED: usize = 1024;
const STUDIES_RUNNING: usize = 4;
const STUDIES_WAITING: usize = 128;
/// Each holds its file while it waits.
const IMPORTS_WAITING: usize = 8;
/// A plan of no more steps costs about as much as any other request.
const SHORT_PLAN: usize = 8;
const LONG_PLANS_UNDER_WAY: usize = 32;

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

/// What this process holds of games. None of it is trusted over the database.
pub(crate) struct Games {
    pub(crate) library: Library,
    slots: Mutex<LruCache<Uuid, Arc<Slot>>>,
    committer: Committer,
    signals: Arc<Signals>,
    /// For replaying a game's past and for long plans.
    studies: Lane,
    /// Long plans for one game wait for each other before they reach that lane.
    long_plans: Semaphore,
    imports: Lane,
    cache_hits: Counter,
    cache_misses: Counter,
}

/// One game's place in the cache.
#[derive(Default)]
struct Slot {
    latest: Mutex<Option<Arc<Loaded>>>,
    /// Lines up this process's writers, which would otherwise make each other decide again.
    writing: tokio::sync::Mutex<()>,
}

/// What a commit sets off within this process.
struct Signals {
    commits: broadcast::Sender<Arc<Loaded>>,
    bot_due: Notify,
}

impl Signals {
    fn announce(&self, game: &Arc<Loaded>) {
        if game.table.awaits_bot() {
            self.bot_due.notify_one();
        }
        // Nobody may be listening.
        self.commits.send(Arc::clone(game)).ok();
    }
}

impl Games {
    pub(crate) async fn new(
        db: &Database,
        settings: &PlaySettings,
        metrics: &Metrics,
    ) -> anyhow::Result<Self> {
        let signals = Arc::new(Signals {
            commits: broadcast::Sender::new(COMMITS_BUFFERED),
            bot_due: Notify::new(),
        });
        Ok(Self {
            library: Library::open(db, &settings.components.clone().unwrap_or_default()).await?,
            slots: Mutex::new(LruCache::sparse(settings.cached_games)),
            committer: Committer::start(db, &signals),
            signals,
            studies: Lane::new(STUDIES_RUNNING, STUDIES_WAITING),
            long_plans: Semaphore::new(LONG_PLANS_UNDER_WAY),
            imports: Lane::new(1, IMPORTS_WAITING),
            cache_hits: metrics.counter("game_cache_hits", "Games found in memory"),
            cache_misses: metrics.counter("game_cache_misses", "Games replayed from their logs"),
        })
    }

    /// Each game as this process commits entries or notices to it.
    pub(crate) fn commits(&self) -> broadcast::Receiver<Arc<Loaded>> {
        self.signals.commits.subscribe()
    }

    /// How many games are in the cache.
    pub(crate) fn cached(&self) -> usize {
        self.slots.lock().len()
    }

    /// Does `work`, which checks a plan of so many steps.
    pub(crate) async fn foresee<T: Send + 'static>(
        &self,
        steps: usize,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        match steps {
            0..=SHORT_PLAN => Ok(work()),
            _ => self.studies.run(work).await,
        }
    }

    fn cached_slot(&self, game: Uuid) -> Option<Arc<Slot>> {
        self.slots.lock().get(&game).cloned()
    }

    fn slot(&self, game: Uuid) -> Arc<Slot> {
        Arc::clone(self.slots.lock().get_or_insert(game, Arc::default))
    }
}
