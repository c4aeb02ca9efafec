//! The names to show for user ids.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use lru::LruCache;
use parking_lot::Mutex;
use uuid::Uuid;

use crate::database::{Database, DatabaseError};
use crate::store::users;

/// The longest that another process goes on showing an old name.
const FRESH: Duration = Duration::from_secs(3);
const CACHED_USERS: NonZeroUsize = NonZeroUsize::new(20_000).unwrap();
/// Nobody can register this, since a name has no brackets.
const PLACEHOLDER: &str = "[former player]";

#[derive(Clone)]
pub(crate) struct Identity {
    pub(crate) name: Arc<str>,
    pub(crate) bot: bool,
}

pub(crate) struct Directory {
    db: Database,
    known: Mutex<LruCache<Uuid, (Identity, Instant)>>,
}

impl Directory {
    pub(crate) fn new(db: Database) -> Self {
        Self {
            db,
            known: Mutex::new(LruCache::sparse(CACHED_USERS)),
        }
    }

    /// One identity for each of `ids`, in order, with at most one query. An erased or unknown user
    /// gets a placeholder.
    pub(crate) async fn look_up(&self, ids: &[Uuid]) -> Result<Vec<Identity>, DatabaseError> {
        if let Some(identities) = self.cached(ids) {
            return Ok(identities);
        }
        let read_at = Instant::now();
        let users = users::public(&self.db, ids).await?;
        let mut known = self.known.lock();
        let identities = ids.iter().map(|&id| {
            let user = users.iter().find(|user| user.id == id);
            let identity = Identity {
                name: user
                    .and_then(|user| user.name.as_deref())
                    .unwrap_or(PLACEHOLDER)
                    .into(),
                bot: user.is_some_and(|user| user.bot),
            };
            known.put(id, (identity.clone(), read_at));
            identity
        });
        Ok(identities.collect())
    }

    /// Makes this process notice a change at once.
    pub(super) fn forget(&self, id: Uuid) {
        self.known.lock().pop(&id);
    }

    fn cached(&self, ids: &[Uuid]) -> Option<Vec<Identity>> {
        let now = Instant::now();
        let mut known = self.known.lock();
        ids.iter()
            .map(|id| {
                let (identity, read_at) = known.get(id)?;
                (now - *read_at < FRESH).then(|| identity.clone())
            })
            .collect()
    }
}
