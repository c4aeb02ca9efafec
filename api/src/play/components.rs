//! The component sets that new games use, and those that stored games name.

use std::num::NonZeroUsize;

use lru::LruCache;
use parking_lot::Mutex;
use parvis_domain::internal::{ComponentSet, Digest, Title};

use super::own_components::OwnComponents;
use super::refusals::damaged;
use crate::database::Database;
use crate::problem::Problem;
use crate::store::component_sets;

const OLDER_SETS_KEPT: NonZeroUsize = NonZeroUsize::new(32).unwrap();

pub(crate) struct Library {
    db: Database,
    /// One per title, in the registry's order.
    current: Vec<ComponentSet>,
    older: Mutex<LruCache<Digest, ComponentSet>>,
}

impl Library {
    pub(super) async fn open(db: &Database, own: &OwnComponents) -> anyhow::Result<Self> {
        let current: Vec<_> = Title::all()
            .iter()
            .map(|title| own.or_built_in(title))
            .collect();
        for set in &current {
            component_sets::insert(db, set).await?;
        }
        Ok(Self {
            db: db.clone(),
            current,
            older: Mutex::new(LruCache::new(OLDER_SETS_KEPT)),
        })
    }

    pub(crate) fn current(&self) -> &[ComponentSet] {
        &self.current
    }

    /// What a new game of this ruleset is played with. The error lists the rulesets.
    pub(crate) fn for_ruleset(&self, id: &str) -> Result<&ComponentSet, String> {
        let title = Title::find(id)?;
        Ok(self
            .current
            .iter()
            .find(|set| set.title().id() == title.id())
            .expect("one set per title"))
    }

    pub(super) async fn by_hash(&self, hash: Digest) -> Result<ComponentSet, Problem> {
        let current = self.current.iter().find(|set| set.hash() == hash).cloned();
        if let Some(set) = current.or_else(|| self.older.lock().get(&hash).cloned()) {
            return Ok(set);
        }
        let body = component_sets::body(&self.db, hash)
            .await?
            .unwrap_or_default();
        let set = serde_json::from_str(&body)
            .map_err(|error| error.to_string())
            .and_then(ComponentSet::read);
        let set = set.map_err(|cause| damaged(format!("its component set: {cause}")))?;
        self.older.lock().put(hash, set.clone());
        Ok(set)
    }
}
