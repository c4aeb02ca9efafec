//! From a decided change to what is stored for it, and what a commit sets off within this process.

use std::sync::Arc;

use jiff::Timestamp;
use parvis_domain::internal::decide::Change;
use parvis_domain::internal::table::Status;
use tokio::sync::broadcast;

use super::cache::CacheEntry;
use super::cached_game::CachedGame;
use super::committer::Storage;
use crate::database::{Database, DatabaseError};
use crate::platform::ids::GameId;
use crate::platform::workers::Wakeup;
use crate::store::games::appends::{self, Append, GameRow};
use crate::store::games::idempotency::{Key, KeyScope};
use crate::store::games::rows::Revision;

/// A subscriber that falls this many commits behind is told that it has lagged.
const COMMITS_BUFFERED: usize = 1024;

/// A change that is ready to be stored.
pub(super) struct Prepared {
    pub(super) append: Append,
    /// The game once it is.
    pub(super) game: Arc<CachedGame>,
}

impl Prepared {
    pub(super) fn new(
        before: &CachedGame,
        change: Change,
        key: Option<(KeyScope, Key)>,
        now: Timestamp,
    ) -> Self {
        let Change {
            table,
            instructions,
            entries,
            notices,
        } = change;
        let (meta, revision) = (Arc::clone(&before.meta), Revision::random());
        let append = Append {
            expected: before.revision,
            members_changed: table.has_ended()
                || !table.members().eq(before.table.members())
                || before.table.status() == Status::Open,
            row: GameRow::of(&table, &instructions, revision, meta.club_set),
            entries,
            notices,
            key,
            now,
        };
        let game = Arc::new(CachedGame {
            table,
            instructions,
            meta,
            revision,
        });
        Self { append, game }
    }
}

pub(super) struct Commits {
    db: Database,
    subscribers: broadcast::Sender<Arc<CachedGame>>,
    pub(super) bot_due: Wakeup,
}

impl Commits {
    pub(super) fn new(db: Database) -> Self {
        Self {
            db,
            subscribers: broadcast::Sender::new(COMMITS_BUFFERED),
            bot_due: Wakeup::default(),
        }
    }

    pub(super) fn subscribe(&self) -> broadcast::Receiver<Arc<CachedGame>> {
        self.subscribers.subscribe()
    }
}

impl Storage for Commits {
    type Change = (Prepared, Arc<CacheEntry>);

    fn game((prepared, _): &Self::Change) -> GameId {
        prepared.append.row.id
    }

    async fn append(&self, changes: &[&Self::Change]) -> Result<Vec<GameId>, DatabaseError> {
        let changes: Vec<_> = changes.iter().map(|(change, _)| &change.append).collect();
        appends::append(&self.db, &changes).await
    }

    fn stored(&self, (Prepared { append, game }, cache_entry): &Self::Change) {
        cache_entry.set(game);
        // A change of plans or orders alone is private, so it must wake no stream.
        if append.entries.is_empty() && append.notices.is_empty() {
            return;
        }
        if game.table.awaits_bot() {
            self.bot_due.wake();
        }
        // Nobody may be listening.
        self.subscribers.send(Arc::clone(game)).ok();
    }
}
