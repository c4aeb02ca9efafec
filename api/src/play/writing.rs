//! Changing a game: decide on the cached state, append if that was still current, else decide again.

use std::sync::Arc;

use futures_util::{StreamExt, stream};
use parvis_domain::internal::{Change, Game, People, Refusal, Sitting};
use uuid::Uuid;

use super::{Loaded, SHORT_PLAN, Visitor, load};
use crate::app::App;
use crate::problem::{Code, Problem};
use crate::store::appends::{self, Append, Head};
use crate::store::game_lists;
use crate::store::idempotency::{self, Key};
use crate::{secrets, social};

/// A request that loses this many races in a row is told to come back.
const MOST_ATTEMPTS: usize = 32;
const GAMES_AT_ONCE: usize = 8;

/// Who asks for a change to which game.
pub(crate) struct Request<'a> {
    pub(crate) game: Uuid,
    /// `None` for the operator, whom no game is private to.
    pub(crate) visitor: Option<Visitor<'a>>,
    pub(crate) key: Option<Key>,
}

impl Request<'_> {
    pub(crate) fn by(user: Uuid, game: Uuid) -> Self {
        Self {
            game,
            visitor: Some(Visitor::user(user)),
            key: None,
        }
    }

    pub(crate) fn with_key(self, key: Option<Key>) -> Self {
        Self { key, ..self }
    }
}

/// The game right after a change.
pub(crate) struct Changed {
    pub(crate) game: Arc<Loaded>,
    people: People,
}

impl Changed {
    pub(super) async fn to(app: &App, game: Arc<Loaded>) -> Result<Self, Problem> {
        Ok(Self {
            people: game.people(app).await?,
            game,
        })
    }

    /// The game as the user now sees it, with a receipt.
    pub(crate) fn answer(&self, app: &App, user: Uuid) -> Game {
        self.game.acknowledge(app, user, &self.people)
    }
}

/// Makes a change exactly once, and returns only after it is committed. `decide` may run again.
pub(crate) async fn change(
    app: &App,
    request: Request<'_>,
    decide: impl Fn(Sitting) -> Result<Sitting, Refusal>,
) -> Result<Changed, Problem> {
    change_with(app, request, async |sitting| Ok(decide(sitting)?)).await
}

/// [`change`], where `decide` checks a plan of so many steps.
pub(crate) async fn change_and_plan(
    app: &App,
    request: Request<'_>,
    steps: usize,
    decide: impl Fn(Sitting) -> Result<Sitting, Refusal> + Send + Sync + 'static,
) -> Result<Changed, Problem> {
    let place = (steps > SHORT_PLAN).then(|| app.games.long_plans.try_acquire());
    let _place = place.transpose().map_err(|_| Problem::overloaded())?;
    let decide = Arc::new(decide);
    change_with(app, request, async |sitting| {
        let decide = Arc::clone(&decide);
        Ok(app.games.foresee(steps, move || decide(sitting)).await??)
    })
    .await
}

async fn change_with(
    app: &App,
    request: Request<'_>,
    decide: impl AsyncFn(Sitting) -> Result<Sitting, Problem>,
) -> Result<Changed, Problem> {
    let slot = match app.games.cached_slot(request.game) {
        Some(slot) => {
            app.games.cache_hits.inc();
            slot
        }
        // Loading first keeps made-up ids out of the cache.
        None => load(app, request.game)
            .await
            .map(|_| app.games.slot(request.game))?,
    };
    let _writing = slot.writing.lock().await;
    let mut cached = slot.latest.lock().clone();
    for _ in 0..MOST_ATTEMPTS {
        let unchecked = cached.is_some();
        let game = match cached.take() {
            Some(game) => game,
            None => load(app, request.game).await?,
        };
        if !unchecked
            && let Some(first) = first_answer(app, request.game, request.key.as_ref()).await?
        {
            return Ok(first);
        }
        let (change, people) = match attempt(app, &game, &request, &decide).await {
            Ok(decided) => decided,
            // The append proves a cached state current; a refusal does not.
            Err(problem) if unchecked && problem.code.status() < 500 => continue,
            Err(problem) => return Err(problem),
        };
        let key = request.key.clone().map(|key| (request.game, key));
        if let Some(game) = commit(app, &game, change, key).await? {
            return Ok(Changed { game, people });
        }
    }
    Err(Problem::overloaded())
}

/// Makes a change in each of a user's ongoing games. One that refuses it, or is damaged, stays as it is.
pub(crate) async fn change_each(
    app: &App,
    user: Uuid,
    decide: impl Fn(Sitting) -> Result<Sitting, Refusal>,
) -> Result<(), Problem> {
    let games = game_lists::ongoing_ids(&app.db, user).await?;
    let mut changes = stream::iter(games)
        .map(|game| change(app, Request::by(user, game), &decide))
        .buffer_unordered(GAMES_AT_ONCE);
    while let Some(changed) = changes.next().await {
        match changed {
            Err(problem) if problem.code.status() >= 500 => return Err(problem),
            _ => {}
        }
    }
    Ok(())
}

async fn attempt(
    app: &App,
    game: &Loaded,
    request: &Request<'_>,
    decide: &impl AsyncFn(Sitting) -> Result<Sitting, Problem>,
) -> Result<(Change, People), Problem> {
    if let Some(visitor) = request.visitor {
        game.admit(app, visitor).await?;
    }
    if game.cover.imported {
        return Err(Problem::new(
            Code::WrongStatus,
            "An imported game can only be viewed and forked.",
        ));
    }
    let newcomer = request.visitor.and_then(|visitor| visitor.user);
    let people = super::loaded::people(app, game.table.users().chain(newcomer)).await?;
    let sitting = Sitting::new(
        game.table.clone(),
        game.desk.clone(),
        &people,
        app.clock.now(),
    );
    let mut sitting = decide(sitting).await?;
    let sat_down =
        |user: &Uuid| game.seat_of(*user).is_none() && sitting.table().seat_of(*user).is_some();
    if let Some(user) = newcomer.filter(sat_down) {
        // Boxed, so that a turn does not carry the room for it.
        sitting = Box::pin(social::welcome(app, sitting, user)).await?;
    }
    Ok((sitting.close()?, people))
}

/// What an earlier request with this key led to.
pub(super) async fn first_answer(
    app: &App,
    scope: Uuid,
    key: Option<&Key>,
) -> Result<Option<Changed>, Problem> {
    let Some(key) = key else { return Ok(None) };
    let Some(first) = idempotency::find(&app.db, scope, key).await? else {
        return Ok(None);
    };
    if first.fingerprint != key.fingerprint {
        let detail = "That Idempotency-Key has been used for another request. Make a new one.";
        return Err(Problem::new(Code::KeyReused, detail));
    }
    let then = load(app, first.game).await?.at(app, first.seq).await?;
    Changed::to(app, then).await.map(Some)
}

pub(crate) fn new_revision() -> i64 {
    i64::from_le_bytes(secrets::random_bytes())
}

/// The game after a change, and what must be stored for it.
pub(super) fn prepare(
    app: &App,
    before: &Loaded,
    change: Change,
    key: Option<(Uuid, Key)>,
) -> (Append, Arc<Loaded>) {
    let Change {
        table,
        desk,
        entries,
        notices,
        ..
    } = change;
    let (cover, revision) = (Arc::clone(&before.cover), new_revision());
    let append = Append {
        expected: before.revision,
        head: Head::of(&table, &desk, &cover, revision),
        members_changed: table.has_ended()
            || appends::members(&table, &cover) != appends::members(&before.table, &cover),
        entries,
        notices,
        key,
        now: app.clock.now(),
    };
    (
        append,
        Arc::new(Loaded {
            table,
            desk,
            cover,
            revision,
        }),
    )
}

/// Stores a change that was decided on `before`. `None` if that was no longer current.
pub(super) async fn commit(
    app: &App,
    before: &Loaded,
    change: Change,
    key: Option<(Uuid, Key)>,
) -> Result<Option<Arc<Loaded>>, Problem> {
    let (append, game) = prepare(app, before, change, key);
    let slot = app.games.slot(game.table.id());
    Ok(app
        .games
        .committer
        .submit(append, Arc::clone(&game), slot)
        .await?
        .then_some(game))
}
