//! The names to show for user ids.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use lru::LruCache;
use parking_lot::Mutex;
use parvis_domain::internal::people::Person;

use crate::database::{Database, DatabaseError};
use crate::platform::ids::UserId;
use crate::store::accounts::users;

/// The longest that another process goes on showing an old name.
const FRESH: Duration = Duration::from_secs(3);
const CACHED_USERS: NonZeroUsize = NonZeroUsize::new(20_000).unwrap();
/// Nobody can register this, since a name has no brackets.
const PLACEHOLDER: &str = "[former player]";

pub(crate) struct Directory {
    db: Database,
    known: Mutex<LruCache<UserId, (Person, Instant)>>,
}

impl Directory {
    pub(super) fn new(db: Database) -> Self {
        Self {
            db,
            known: Mutex::new(LruCache::sparse(CACHED_USERS)),
        }
    }

    /// One person for each of `ids`, in order, with at most one query. An erased or unknown user
    /// gets a placeholder.
    pub(crate) async fn look_up(&self, ids: &[UserId]) -> Result<Vec<Person>, DatabaseError> {
        if let Some(people) = self.cached(ids) {
            return Ok(people);
        }
        let read_at = Instant::now();
        let users = users::public(&self.db, ids).await?;
        let mut known = self.known.lock();
        let people = ids.iter().map(|&id| {
            let user = users.iter().find(|user| user.id == id);
            let person = Person {
                name: user
                    .and_then(|user| user.name.as_deref())
                    .unwrap_or(PLACEHOLDER)
                    .into(),
                is_bot: user.is_some_and(|user| user.bot),
                is_erased: user.is_none_or(|user| user.name.is_none()),
            };
            known.put(id, (person.clone(), read_at));
            person
        });
        Ok(people.collect())
    }

    /// Makes this process notice a change at once.
    pub(crate) fn forget(&self, id: UserId) {
        self.known.lock().pop(&id);
    }

    fn cached(&self, ids: &[UserId]) -> Option<Vec<Person>> {
        let now = Instant::now();
        let mut known = self.known.lock();
        ids.iter()
            .map(|id| {
                let (person, read_at) = known.get(id)?;
                (now - *read_at < FRESH).then(|| person.clone())
            })
            .collect()
    }
}
