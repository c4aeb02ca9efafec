//! Loading a tournament, and storing a change to it while its row is locked.

use std::sync::Arc;

use parvis_domain::internal::table::TableError;
use parvis_domain::internal::tournament::{
    Tournament, TournamentChange, TournamentEntry, TournamentTransaction,
};
use parvis_domain::text;

use super::Tournaments;
use crate::database::{Sql, Transaction};
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::TournamentId;
use crate::play::LoadError;
use crate::store::games::rows::Revision;
use crate::store::notify::tournament_news;
use crate::store::tournaments::{self, TournamentRow, lists};

pub(super) struct Loaded {
    pub(super) row: TournamentRow,
    pub(super) state: Arc<Tournament>,
}

pub(super) fn no_such_tournament() -> Error {
    Error::refused(Code::NotFound, text!("api-tournament-missing"))
}

/// Only a server writes entries, so one that cannot be read is taken for a later version's.
pub(super) fn read_entries(log: &[String]) -> Result<Vec<TournamentEntry>, ServerError> {
    let entries = log.iter().map(|body| serde_json::from_str(body));
    let unknown = |error| ServerError::Outdated(format!("a tournament's entry: {error}").into());
    entries.collect::<Result<_, _>>().map_err(unknown)
}

impl Tournaments {
    pub(super) async fn load(&self, id: TournamentId) -> Result<Loaded, Error> {
        let row = tournaments::find(&self.db, id).await?;
        self.with_state(&self.db, row).await
    }

    /// Its name and state, for a notice. It fails as a game does, so that a queue can treat both alike.
    pub(crate) async fn as_it_stands(
        &self,
        id: TournamentId,
    ) -> Result<(String, Arc<Tournament>), LoadError> {
        match self.load(id).await {
            Ok(Loaded { row, state }) => Ok((row.name, state)),
            Err(Error::Request(_)) => Err(LoadError::NotFound),
            Err(Error::Server(ServerError::Outdated(cause))) => Err(LoadError::Newer(cause)),
            Err(Error::Server(ServerError::Internal(cause))) => Err(LoadError::Damaged {
                detail: text!("tournament-log-wrong"),
                cause: Some(cause),
            }),
            Err(Error::Server(error)) => Err(error.into()),
        }
    }

    /// [`load`](Self::load), and it stays so until `tx` ends.
    pub(super) async fn hold(
        &self,
        tx: &Transaction<'_>,
        id: TournamentId,
    ) -> Result<Loaded, Error> {
        self.with_state(tx, tournaments::lock(tx, id).await?).await
    }

    /// Without the lock the log may be ahead of the row. It is then cached under a revision that no
    /// row has any more.
    async fn with_state(&self, db: &impl Sql, row: Option<TournamentRow>) -> Result<Loaded, Error> {
        let row = row.ok_or_else(no_such_tournament)?;
        let cached = self.cache.lock().get(&row.id).cloned();
        if let Some((_, state)) = cached.filter(|(revision, _)| *revision == row.revision) {
            return Ok(Loaded { row, state });
        }
        let log = tournaments::log(db, row.id, 0, u32::MAX).await?;
        let replay = move || Tournament::replay(read_entries(&log)?).map_err(ServerError::internal);
        let state = Arc::new(self.threads.run(replay).await??);
        (self.cache.lock()).put(row.id, (row.revision, Arc::clone(&state)));
        Ok(Loaded { row, state })
    }

    /// Decides off the request threads, since that may pair a round.
    pub(super) async fn decide(
        &self,
        before: &Loaded,
        decide: impl FnOnce(TournamentTransaction) -> Result<TournamentTransaction, TableError>
        + Send
        + 'static,
    ) -> Result<TournamentChange, Error> {
        let (state, now) = (Arc::clone(&before.state), self.clock.now());
        let decide = move || decide(TournamentTransaction::new(Tournament::clone(&state), now));
        Ok(self.threads.run(decide).await??.close())
    }

    /// Stores a change with all that follows from it, and commits.
    pub(super) async fn commit(
        &self,
        tx: Transaction<'_>,
        before: Option<&Tournament>,
        change: TournamentChange,
    ) -> Result<Arc<Tournament>, ServerError> {
        let revision = self.store(&tx, before, &change).await?;
        tx.commit().await?;
        Ok(self.keep(revision, change.tournament))
    }

    /// The first half of [`commit`](Self::commit), for a caller who commits in another way.
    pub(super) async fn store(
        &self,
        tx: &Transaction<'_>,
        before: Option<&Tournament>,
        change: &TournamentChange,
    ) -> Result<Revision, ServerError> {
        let (after, revision, now) = (&change.tournament, Revision::random(), self.clock.now());
        let (id, members) = (after.id(), after.members());
        tournaments::append(tx, (after, revision), &change.entries, now).await?;
        if before.is_none_or(|before| before.members() != members) {
            tournaments::set_members(tx, id, &Vec::from_iter(members)).await?;
        }
        if !change.unsealed.is_empty() {
            tournaments::games::unseal(tx, id, &change.unsealed).await?;
        }
        tournament_news::enqueue(tx, &change.notices, &change.club_news, now).await?;
        Ok(revision)
    }

    /// The second half, for a state that has been committed.
    pub(super) fn keep(&self, revision: Revision, state: Tournament) -> Arc<Tournament> {
        let state = Arc::new(state);
        self.cache
            .lock()
            .put(state.id(), (revision, Arc::clone(&state)));
        self.due.wake();
        state
    }

    /// Makes all that is derived from the logs anew, and counts the tournaments.
    pub(crate) async fn rebuild(&self) -> Result<usize, Error> {
        let ids = lists::all_ids(&self.db).await?;
        for id in &ids {
            let mut connection = self.db.connection().await?;
            let tx = connection.transaction().await?;
            let change = self.decide(&self.hold(&tx, *id).await?, Ok).await?;
            self.commit(tx, None, change).await?;
        }
        Ok(ids.len())
    }
}
