//! The games that this process has read lately.

use std::num::NonZeroUsize;
use std::sync::Arc;

use lru::LruCache;
use parking_lot::Mutex;
use prometheus_client::metrics::counter::Counter;

use super::cached_game::CachedGame;
use crate::platform::ids::GameId;
use crate::platform::metrics::Metrics;

/// Every claim of a worker carries this list. A game that drops out of it is claimed once more.
const MAX_NEWER_GAMES: NonZeroUsize = NonZeroUsize::new(10_000).unwrap();
/// A game that has ended is seldom read again, so few such are kept, whatever room there is.
const MAX_ENDED_GAMES: NonZeroUsize = NonZeroUsize::new(32).unwrap();

pub(super) struct GameCache {
    entries: Mutex<LruCache<GameId, Arc<CacheEntry>>>,
    /// Those among them that have ended.
    ended: Mutex<LruCache<GameId, ()>>,
    /// Those that a newer Parvis has written to. They are its to look after from then on.
    newer: Mutex<LruCache<GameId, ()>>,
    pub(super) hits: Counter,
    pub(super) misses: Counter,
}

#[derive(Default)]
pub(super) struct CacheEntry {
    latest: Mutex<Option<Arc<CachedGame>>>,
    /// Lines up this process's writers, which would otherwise make each other decide again.
    pub(super) writing: tokio::sync::Mutex<()>,
}

impl GameCache {
    pub(super) fn new(capacity: NonZeroUsize, metrics: &Metrics) -> Self {
        Self {
            entries: Mutex::new(LruCache::sparse(capacity)),
            ended: Mutex::new(LruCache::sparse(MAX_ENDED_GAMES)),
            newer: Mutex::new(LruCache::sparse(MAX_NEWER_GAMES)),
            hits: metrics.counter("game_cache_hits", "Games found in memory"),
            misses: metrics.counter("game_cache_misses", "Games replayed from their logs"),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.entries.lock().len()
    }

    pub(super) fn find(&self, game: GameId) -> Option<Arc<CacheEntry>> {
        self.entries.lock().get(&game).cloned()
    }

    /// Makes the entry if there is none, so it is only for games that are known to exist.
    pub(super) fn entry(&self, game: GameId) -> Arc<CacheEntry> {
        Arc::clone(self.entries.lock().get_or_insert(game, Arc::default))
    }

    /// Notes the use of a game that has ended, and gives the one that must make way for it.
    pub(super) fn note_ended(&self, game: GameId) -> Option<GameId> {
        let (displaced, ()) = self.ended.lock().push(game, ())?;
        (displaced != game).then_some(displaced)
    }

    pub(super) fn forget(&self, game: GameId) {
        self.entries.lock().pop(&game);
    }

    pub(super) fn note_newer(&self, game: GameId) {
        self.newer.lock().put(game, ());
    }

    pub(super) fn newer(&self) -> Vec<GameId> {
        self.newer.lock().iter().map(|(game, ())| *game).collect()
    }
}

impl CacheEntry {
    /// Another process may have changed the game since.
    pub(super) fn get(&self) -> Option<Arc<CachedGame>> {
        self.latest.lock().clone()
    }

    pub(super) fn set(&self, game: &Arc<CachedGame>) {
        *self.latest.lock() = Some(Arc::clone(game));
    }
}
