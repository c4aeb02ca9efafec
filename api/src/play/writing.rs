//! Changing a game: decide on the cached state, append if that was still current, else decide again.
//!
//! No lock is held in the database while the domain decides. Instead every change names the
//! revision that it was decided on, and the append stores it only if the game still has that one.
//! Say two processes hold revision 5, and each takes a turn. One append wins. The other stores
//! nothing, so its process loads the game anew and decides again, on what is now the truth.
//!
//! The first attempt trusts the cache without asking the database, which saves a turn one of its two
//! round trips. That is safe only because an attempt on an unproved state has just one way to end
//! well: a stored append, which proves that the state was current. A refusal proves nothing, since
//! the move may be legal in the true state. So it is not reported, but tried again on a loaded game.
//!
//! A request that is sent again carries the idempotency key of its first attempt. The append
//! refuses a key that it knows, so the repeat also fails its first attempt, and each later attempt
//! looks the key up before it decides. It must be that order, load and then look up: the other way
//! round, the first request could commit in between, and the repeat be refused as out of turn.

use std::future::ready;
use std::sync::Arc;

use futures_util::{StreamExt, stream};
use parvis_domain::internal::decide::{Change, TableTransaction};
use parvis_domain::internal::people::People;
use parvis_domain::internal::table::TableError;

use super::Games;
use super::admission::Visitor;
use super::cached_game::CachedGame;
use super::commits::Prepared;
use super::showing::Changed;
use crate::platform::error::{Error, ServerError};
use crate::platform::ids::{GameId, UserId};
use crate::platform::party::Party;
use crate::store::games::idempotency::{self, Key, KeyScope};
use crate::store::games::lists;

/// A request that loses this many races in a row is told to come back.
const MAX_ATTEMPTS: usize = 32;
const GAMES_AT_ONCE: usize = 8;
/// A plan of no more steps costs about as much as any other request.
const SHORT_PLAN: usize = 8;

/// Who asks for a change to which game.
pub(crate) struct Request<'a> {
    game: GameId,
    /// `None` for the operator, whom no game is private to.
    visitor: Option<Visitor<'a>>,
    /// Whom the operator seats. The table must know whether they are a program.
    seated: Option<UserId>,
    key: Option<Key>,
}

impl<'a> Request<'a> {
    pub(crate) fn by(user: UserId, game: GameId) -> Self {
        Self::invited(user, game, None)
    }

    /// By somebody who may need a code to see the game.
    pub(crate) fn invited(user: UserId, game: GameId, invitation: Option<&'a str>) -> Self {
        let user = Some(user);
        Self {
            visitor: Some(Visitor { user, invitation }),
            ..Self::by_operator(game)
        }
    }

    pub(crate) fn by_operator(game: GameId) -> Self {
        Self {
            game,
            visitor: None,
            seated: None,
            key: None,
        }
    }

    pub(super) fn seating(self, user: UserId) -> Self {
        let seated = Some(user);
        Self { seated, ..self }
    }

    pub(crate) fn with_key(self, key: Option<Key>) -> Self {
        Self { key, ..self }
    }
}

impl Games {
    /// Makes a change exactly once, and returns only after it is committed. `decide` may run again.
    pub(crate) async fn change(
        &self,
        request: Request<'_>,
        decide: impl Fn(TableTransaction) -> Result<TableTransaction, TableError>,
    ) -> Result<Changed, Error> {
        self.change_with(request, |transaction| {
            ready(decide(transaction).map_err(Error::from))
        })
        .await
    }

    /// [`change`](Self::change), where `decide` checks a plan of so many steps.
    pub(crate) async fn change_and_plan(
        &self,
        request: Request<'_>,
        steps: usize,
        decide: impl Fn(TableTransaction) -> Result<TableTransaction, TableError>
        + Send
        + Sync
        + 'static,
    ) -> Result<Changed, Error> {
        let counted = (steps > SHORT_PLAN).then(|| self.long_plans.take(Party::current()));
        let _counted = counted.transpose()?;
        let decide = Arc::new(decide);
        self.change_with(request, |transaction| {
            let decide = Arc::clone(&decide);
            let checked = self.check_plan(steps, move || decide(transaction));
            async { Ok(checked.await??) }
        })
        .await
    }

    /// Does `work`, which checks a plan of so many steps: a long one off the request threads.
    pub(crate) async fn check_plan<T: Send + 'static>(
        &self,
        steps: usize,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ServerError> {
        match steps {
            0..=SHORT_PLAN => Ok(work()),
            _ => self.replays.run(work).await,
        }
    }

    /// Makes a change in each of a user's ongoing games. One that refuses it, or is damaged, stays
    /// as it is. Trouble of our own is reported only after all the other games have had theirs.
    pub(crate) async fn change_each(
        &self,
        user: UserId,
        decide: impl Fn(TableTransaction) -> Result<TableTransaction, TableError>,
    ) -> Result<(), ServerError> {
        let _alone = self.changing_all.wait(user).await?;
        let games = lists::ongoing_ids(&self.db, user).await?;
        let mut changes = stream::iter(games)
            .map(|game| self.change(Request::by(user, game), &decide))
            .buffer_unordered(GAMES_AT_ONCE);
        let mut outcome = Ok(());
        while let Some(changed) = changes.next().await {
            match changed {
                Ok(_) | Err(Error::Request(_)) => {}
                // The others would only wait for it too.
                Err(Error::Server(error @ ServerError::DatabaseUnavailable(_))) => {
                    return Err(error);
                }
                Err(Error::Server(error)) => outcome = Err(error),
            }
        }
        outcome
    }

    // Not an `AsyncFn`: the compiler cannot then prove the future `Send`, which workers need.
    pub(super) async fn change_with<Decided: Future<Output = Result<TableTransaction, Error>>>(
        &self,
        request: Request<'_>,
        decide: impl Fn(TableTransaction) -> Decided,
    ) -> Result<Changed, Error> {
        let cache_entry = match self.cache.find(request.game) {
            Some(entry) => {
                self.cache.hits.inc();
                entry
            }
            None => {
                // Loading first keeps made-up ids out of the cache.
                self.load(request.game).await?;
                self.cache.entry(request.game)
            }
        };
        let _writing = cache_entry.writing.lock().await;
        if let Some(unproved) = cache_entry.get() {
            match self.attempt(&unproved, &request, &decide).await {
                Ok(Some(changed)) => return Ok(changed),
                Ok(None) | Err(Error::Request(_)) => {}
                Err(error) => return Err(error),
            }
        }
        let scope = KeyScope::Game(request.game);
        for _ in 1..MAX_ATTEMPTS {
            let game = self.load(request.game).await?;
            if let Some(first) = self.first_answer(scope, request.key.as_ref()).await? {
                return Ok(first);
            }
            if let Some(changed) = self.attempt(&game, &request, &decide).await? {
                return Ok(changed);
            }
        }
        Err(ServerError::Overloaded.into())
    }

    /// Decides on `game` and stores the change. `None` if that was not current, or the key is known.
    async fn attempt<Decided: Future<Output = Result<TableTransaction, Error>>>(
        &self,
        game: &CachedGame,
        request: &Request<'_>,
        decide: &impl Fn(TableTransaction) -> Decided,
    ) -> Result<Option<Changed>, Error> {
        if let Some(visitor) = request.visitor {
            self.admit(game, visitor).await?;
        }
        let caller = request.visitor.and_then(|visitor| visitor.user);
        let named = game.table.users().chain(caller).chain(request.seated);
        let people = self.names(named).await?;
        let mut transaction = decide(self.begin(game, &people).await?).await?;
        let has_sat_down = |user: &UserId| {
            game.table.seat_of(*user).is_none() && transaction.table().seat_of(*user).is_some()
        };
        let (newcomer, tournament) = (caller.filter(has_sat_down), game.table.tournament());
        if let Some(user) = newcomer {
            if let Some(tournament) = tournament {
                Box::pin(self.check_outsider(tournament, &game.table, user)).await?;
            }
            let company = Vec::from_iter(game.table.seated());
            // Boxed, so that a turn's future does not carry the space for it.
            transaction =
                Box::pin(self.welcome(transaction, user, &company, game.meta.club)).await?;
        }
        let returning = transaction.returning_user();
        if let Some(user) = returning {
            transaction = Box::pin(self.pause_if_away(transaction, user)).await?;
        }
        let key = request.key.clone();
        let key = key.map(|key| (KeyScope::Game(request.game), key));
        let change = transaction.close()?;
        // A game has only so many entries, but its plans can be changed without end, each under a key.
        if key.is_some() && change.entries.is_empty() {
            self.disk.take(0)?;
        }
        let bytes = change.entries.iter().map(|entry| entry.body.len()).sum();
        let game = self.commit(game, change, key).await?;
        if game.is_some() && bytes > 0 {
            self.disk.owe(bytes);
        }
        if let (Some(_), Some(_), Some(tournament)) = (&game, newcomer.or(returning), tournament) {
            Box::pin(self.report_arrival(tournament)).await;
        }
        Ok(game.map(|game| Changed { game, people }))
    }

    /// A request on this game, which has first logged any outage that the game has missed.
    pub(super) async fn begin(
        &self,
        game: &CachedGame,
        people: &Arc<People>,
    ) -> Result<TableTransaction, Error> {
        let now = self.clock.now();
        let outages = self.outages.known(now).await?;
        let (table, instructions) = (game.table.clone(), game.instructions.clone());
        let transaction = TableTransaction::new(table, instructions, Arc::clone(people), now)?;
        Ok(transaction.after_outages(&outages)?)
    }

    /// Stores a change that was decided on `before`. `None` if that was no longer current.
    pub(super) async fn commit(
        &self,
        before: &CachedGame,
        change: Change,
        key: Option<(KeyScope, Key)>,
    ) -> Result<Option<Arc<CachedGame>>, ServerError> {
        let prepared = Prepared::new(before, change, key, self.clock.now());
        let game = Arc::clone(&prepared.game);
        let cache_entry = self.cache.entry(game.table.id());
        let has_notices = !prepared.append.notices.is_empty();
        let stored = self.committer.submit((prepared, cache_entry)).await?;
        self.note_use(&game);
        // A notice shows the game as it is now, however far it has moved on when that is sent.
        if stored && has_notices {
            self.checkpoints.keep(&game);
        }
        Ok(stored.then_some(game))
    }

    /// What an earlier request with this key led to.
    pub(super) async fn first_answer(
        &self,
        scope: KeyScope,
        key: Option<&Key>,
    ) -> Result<Option<Changed>, Error> {
        let Some(key) = key else { return Ok(None) };
        let Some(first) = idempotency::find(&self.db, scope, key).await? else {
            return Ok(None);
        };
        key.check_repeats(&first.fingerprint)?;
        let then = self.at(&self.load(first.game).await?, first.seq).await?;
        Ok(Some(self.as_changed(then).await?))
    }
}
