//! The component sets that new games use, and those that stored games name.

use std::fmt::Display;
use std::num::NonZeroUsize;

use lru::LruCache;
use parking_lot::Mutex;
use parvis_domain::internal::canonical::Digest;
use parvis_domain::internal::catalog;
use parvis_domain::internal::engine::{AnyRuleset, ComponentSet};
use parvis_domain::text;
use serde::Serialize;
use utoipa::ToSchema;

use super::errors::LoadError;
use super::own_components::{OwnComponents, upgrade_note};
use crate::database::Database;
use crate::platform::error::ServerError;
use crate::platform::ids::ClubId;
use crate::store::games::adopted_components::{self, Adoption};
use crate::store::games::component_sets;

const OLDER_SETS_KEPT: NonZeroUsize = NonZeroUsize::new(32).unwrap();

/// Whose a component set is. For a game, `other` is one that new tables there no longer use, or that
/// came with an import. `directory` is the server's `--components`, and `server` what an operator has adopted.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ComponentSource {
    BuiltIn,
    Directory,
    Server,
    Club,
    Other,
}

pub(crate) struct ComponentLibrary {
    db: Database,
    /// What holds where nothing is adopted: one per ruleset, in the catalog's order.
    current: Vec<ComponentSet>,
    /// Of every rules version.
    built_in: Vec<Digest>,
    older: Mutex<LruCache<Digest, ComponentSet>>,
}

impl ComponentLibrary {
    pub(super) async fn open(db: &Database, own: &OwnComponents) -> anyhow::Result<Self> {
        let current: Vec<_> = catalog::all()
            .iter()
            .map(|ruleset| own.or_built_in(ruleset))
            .collect();
        let adopted = adopted_components::in_force(db, None).await?;
        for set in &current {
            component_sets::insert(db, set).await?;
            if let Some(note) = upgrade_note(set) {
                tracing::warn!("{note}");
            }
            let id = set.ruleset().id();
            if own.has(set.ruleset()) && adopted.iter().any(|one| one.ruleset == id) {
                tracing::warn!(
                    "An operator has adopted a component file for `{id}`. New games use that, and \
                     not the one in the components directory."
                );
            }
        }
        let built_in = catalog::all().iter().flat_map(|ruleset| {
            (1..).map_while(move |version| ruleset.built_in_components_of(version))
        });
        Ok(Self {
            db: db.clone(),
            current,
            built_in: built_in.map(|set| set.hash()).collect(),
            older: Mutex::new(LruCache::new(OLDER_SETS_KEPT)),
        })
    }

    /// What a new table is played with: the club's set, or the one that an operator has adopted, or
    /// the directory's, or the built-in one. The database is asked each time, so all nodes agree.
    pub(crate) async fn for_new_table(
        &self,
        ruleset: &AnyRuleset,
        club: Option<ClubId>,
    ) -> Result<(ComponentSet, ComponentSource), ServerError> {
        let adopted = adopted_components::in_force(&self.db, club).await?;
        self.first_usable(ruleset, &adopted).await
    }

    /// The same outside clubs, for each ruleset.
    pub(crate) async fn of_server(&self) -> Result<Vec<ComponentSet>, ServerError> {
        let adopted = adopted_components::in_force(&self.db, None).await?;
        let mut sets = Vec::new();
        for ruleset in catalog::all() {
            sets.push(self.first_usable(ruleset, &adopted).await?.0);
        }
        Ok(sets)
    }

    /// Passes over a set that another release has adopted and this one cannot play with, or no table
    /// could be opened and the set not be given up.
    async fn first_usable(
        &self,
        ruleset: &AnyRuleset,
        adopted: &[Adoption],
    ) -> Result<(ComponentSet, ComponentSource), ServerError> {
        for adoption in adopted.iter().filter(|one| one.ruleset == ruleset.id()) {
            match self.by_hash(adoption.hash).await {
                Ok(set) if set.check_version(ruleset.version()).is_ok() => {
                    return Ok((set, source_of(adoption)));
                }
                Err(LoadError::Server(error)) => return Err(error),
                _ => {
                    tracing::warn!(hash = %adoption.hash, "an adopted component set cannot be used")
                }
            }
        }
        let mut all = self.current.iter();
        let set = all.find(|set| set.ruleset().id() == ruleset.id());
        let set = set.expect("one set per ruleset");
        Ok((set.clone(), self.unadopted_source(set.hash())))
    }

    /// Whose set a game of this club is played with, as things stand now.
    pub(crate) async fn source(
        &self,
        hash: Digest,
        club: Option<ClubId>,
    ) -> Result<ComponentSource, ServerError> {
        if self.built_in.contains(&hash) {
            return Ok(ComponentSource::BuiltIn);
        }
        let adopted = adopted_components::in_force(&self.db, club).await?;
        let adoption = adopted.iter().find(|one| one.hash == hash);
        Ok(adoption.map_or_else(|| self.unadopted_source(hash), source_of))
    }

    /// Whether a new table of this club has values that the server does not vouch for. It asks what the
    /// server has, and not the club, which may have given the set up since the table was dealt it.
    pub(crate) async fn is_clubs_own(
        &self,
        set: &ComponentSet,
        club: Option<ClubId>,
    ) -> Result<bool, ServerError> {
        Ok(club.is_some() && self.source(set.hash(), None).await? == ComponentSource::Other)
    }

    fn unadopted_source(&self, hash: Digest) -> ComponentSource {
        if self.built_in.contains(&hash) {
            ComponentSource::BuiltIn
        } else if self.current.iter().any(|set| set.hash() == hash) {
            ComponentSource::Directory
        } else {
            ComponentSource::Other
        }
    }

    pub(crate) async fn by_hash(&self, hash: Digest) -> Result<ComponentSet, LoadError> {
        let current = self.current.iter().find(|set| set.hash() == hash).cloned();
        if let Some(set) = current.or_else(|| self.older.lock().get(&hash).cloned()) {
            return Ok(set);
        }
        let body = component_sets::body(&self.db, hash)
            .await?
            .unwrap_or_default();
        let damaged = |cause: &dyn Display| {
            LoadError::damage_to(text!("api-part-components", cause = cause.to_string()))
        };
        let json = serde_json::from_str(&body).map_err(|error| damaged(&error))?;
        let set = catalog::read_components(json).map_err(|error| damaged(&error))?;
        self.older.lock().put(hash, set.clone());
        Ok(set)
    }
}

fn source_of(adoption: &Adoption) -> ComponentSource {
    match adoption.by_club {
        true => ComponentSource::Club,
        false => ComponentSource::Server,
    }
}
