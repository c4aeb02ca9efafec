//! A few earlier tables of the games that were busy lately.
//!
//! A notice or a repeated request shows a game as it was a moment ago, and whoever pages through a log
//! goes on where they stopped. From a checkpoint, each needs only the entries since. Like the cache,
//! these are never trusted over the database: their user checks them against the stored hash.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::Arc;

use lru::LruCache;
use parking_lot::Mutex;

use super::cached_game::CachedGame;
use crate::platform::ids::GameId;

const GAMES: NonZeroUsize = NonZeroUsize::new(128).unwrap();
const PER_GAME: usize = 4;

pub(super) struct Checkpoints(Mutex<LruCache<GameId, VecDeque<Arc<CachedGame>>>>);

impl Checkpoints {
    pub(super) fn new() -> Self {
        Self(Mutex::new(LruCache::sparse(GAMES)))
    }

    pub(super) fn keep(&self, game: &Arc<CachedGame>) {
        let mut games = self.0.lock();
        let kept = games.get_or_insert_mut(game.table.id(), VecDeque::new);
        kept.retain(|other| other.table.seq() != game.table.seq());
        kept.truncate(PER_GAME - 1);
        kept.push_front(Arc::clone(game));
    }

    /// The latest that is no later than entry `seq`.
    pub(super) fn up_to(&self, game: GameId, seq: u32) -> Option<Arc<CachedGame>> {
        let mut games = self.0.lock();
        let earlier = games.get(&game)?.iter();
        let earlier = earlier.filter(|kept| kept.table.seq() <= seq);
        earlier.max_by_key(|kept| kept.table.seq()).cloned()
    }

    pub(super) fn forget(&self, game: GameId) {
        self.0.lock().pop(&game);
    }
}
