//! Asking for a game's review, and reading it. [`Reviewer`](super::Reviewer) works it out.

use std::sync::Arc;
use std::time::Duration;

use parvis_domain::internal::review::{DecisionScene, Findings, Line, Review};
use parvis_domain::text;

use super::Games;
use super::cached_game::CachedGame;
use crate::platform::error::{Code, Error};
use crate::platform::ids::UserId;
use crate::platform::party::Party;
use crate::platform::rate_limits::{RateLimiter, RateLimits};
use crate::platform::workers::Wakeup;
use crate::store::games::reviews::{self, Stored, WaitingLine};
use crate::store::games::twins;

/// Several times those of the longest ordinary game.
const MAX_STEPS: usize = 5000;
/// About what the findings of a step take.
const BYTES_PER_STEP: usize = 150;
const NEW_AT_ONCE: i64 = 30;
const NEW_EVERY: Duration = Duration::from_mins(3);

pub(crate) enum Reviewed {
    Unasked,
    Waiting { judged: usize, steps: usize },
    Whole(Review),
}

pub(crate) struct Reviews {
    games: Arc<Games>,
    new_reviews: RateLimiter<Party>,
    pub(super) due: Wakeup,
}

impl Reviews {
    pub(crate) fn new(games: &Arc<Games>, limits: &RateLimits) -> Self {
        Self {
            games: Arc::clone(games),
            new_reviews: limits.limiter(text!("limited-reviews"), NEW_AT_ONCE, NEW_EVERY),
            due: Wakeup::default(),
        }
    }

    /// The review, or how far it has come. The first who `may_start` it does, and is charged for it.
    pub(crate) async fn read(
        &self,
        game: &CachedGame,
        user: Option<UserId>,
        may_start: bool,
    ) -> Result<Reviewed, Error> {
        check_may_review(game, user)?;
        let (games, id) = (&self.games, game.table.id());
        let stored = reviews::find(&games.db, id).await?;
        if stored.is_none() && !may_start {
            return Ok(Reviewed::Unasked);
        }
        if let Some(user) = user {
            self.check_out_of_play(game, user).await?;
        }
        let waiting_line = WaitingLine::of(Party::current());
        let kept = match stored {
            Some(Stored::Waiting { judged, steps }) => {
                reviews::hasten(&games.db, id, waiting_line).await?;
                return Ok(Reviewed::Waiting { judged, steps });
            }
            Some(Stored::Whole { findings }) => Some(findings),
            None => None,
        };
        let (people, was_kept) = (games.people(game).await?, kept.is_some());
        let tell = move |line: Line| {
            let findings = kept.and_then(|json| serde_json::from_str::<Findings>(&json).ok());
            // A game without a command needs no findings.
            Review::of(&line, &findings.unwrap_or_default(), &people).ok_or(line.steps())
        };
        let steps = match self.with_line(game, tell).await? {
            Ok(review) => return Ok(Reviewed::Whole(review)),
            Err(_) if !may_start => return Ok(Reviewed::Unasked),
            Err(steps) => steps,
        };
        if steps > MAX_STEPS {
            let detail = text!("api-review-too-long", most = MAX_STEPS);
            return Err(Error::refused(Code::LimitReached, detail));
        }
        self.new_reviews.take(Party::current().alone())?;
        games.disk.take(steps * BYTES_PER_STEP)?;
        if was_kept {
            tracing::warn!(game = %id, "a review that does not fit its game is made anew");
            reviews::forget(&games.db, id).await?;
        }
        reviews::enqueue(&games.db, id, steps, waiting_line, games.clock.now()).await?;
        self.due.wake();
        Ok(Reviewed::Waiting { judged: 0, steps })
    }

    /// What a seat saw at one of the review's decisions. That holds no advice.
    pub(crate) async fn scene(
        &self,
        game: &CachedGame,
        user: Option<UserId>,
        number: u32,
    ) -> Result<DecisionScene, Error> {
        check_may_review(game, user)?;
        let people = self.games.people(game).await?;
        let find = move |line: Line| DecisionScene::of(&line, number as usize, &people);
        let scene = self.with_line(game, find).await?;
        scene.ok_or_else(|| Error::refused(Code::NotFound, text!("api-review-no-decision", number)))
    }

    /// A fork, or a game with the same seed, can pass through this game's positions, and its players can
    /// copy their moves into a game that they then end. So the review is not for those who play one
    /// against people. Refusing anybody else would let two players keep it from them, and tell of a
    /// game that may be private.
    async fn check_out_of_play(&self, game: &CachedGame, user: UserId) -> Result<(), Error> {
        if twins::is_played_by_any(&self.games.db, &game.table, &[user]).await? {
            let detail = text!("api-review-in-play");
            return Err(Error::refused(Code::StillInPlay, detail));
        }
        Ok(())
    }

    async fn with_line<T: Send + 'static>(
        &self,
        game: &CachedGame,
        work: impl FnOnce(Line) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let read = move |table, log: Vec<_>| Ok(work(Line::of(&table, &log)?));
        let whole = (0, game.table.seq());
        Ok(self.games.with_entries(game, whole, read).await?)
    }
}

/// A review is for those who may read the record, and from the same moment.
fn check_may_review(game: &CachedGame, user: Option<UserId>) -> Result<(), Error> {
    game.check_may_copy(user)?;
    if !game.table.has_ended() {
        return Err(Error::refused(Code::WrongStatus, text!("api-review-early")));
    }
    Ok(())
}
