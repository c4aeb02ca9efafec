//! Tournaments. The domain decides; [`Tournaments`] stores its log, says who may do what, and has
//! a worker start its games and collect their results.

mod access;
mod organising;
mod oversight;
mod storing;
mod worker;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use lru::LruCache;
use parking_lot::Mutex;
use parvis_domain::internal::text::Reader;
use parvis_domain::internal::tournament::{
    Tournament, TournamentEntry, TournamentLabels, TournamentStatus, TournamentSummary,
    TournamentView,
};
use parvis_domain::text;

use crate::database::Database;
use crate::platform::clock::Clock;
use crate::platform::cpu_pool::CpuPool;
use crate::platform::error::{Error, ServerError};
use crate::platform::ids::{TournamentId, UserId};
use crate::platform::lines::Lines;
use crate::platform::rate_limits::{RateLimiter, RateLimits};
use crate::platform::workers::Wakeup;
use crate::play::{Games, LoadError, Visitor};
use crate::store::games::rows::Revision;
pub(crate) use crate::store::tournaments::lists::Circle;
use crate::store::tournaments::{self, lists, reasons};
pub(crate) use organising::Act;
pub(crate) use oversight::Quotation;

const CACHED: NonZeroUsize = NonZeroUsize::new(64).unwrap();
const MAX_WAITING_FOR_THREAD: usize = 64;
/// A cross table of no more cells costs about as much to show as a game.
const FEW_CELLS: usize = 100;

pub(crate) struct Tournaments {
    db: Database,
    clock: Clock,
    games: Arc<Games>,
    /// Trusted only as far as the row still has the revision.
    cache: Mutex<LruCache<TournamentId, (Revision, Arc<Tournament>)>>,
    /// Changes to one tournament wait here, and not each on a connection for its row's lock.
    writing: Lines<TournamentId>,
    /// For replaying logs and for pairing, which must not hold up requests.
    threads: CpuPool,
    /// For showing large ones. It is apart, so that readers keep no round waiting.
    showing: CpuPool,
    due: Wakeup,
    creations: RateLimiter<UserId>,
}

impl Tournaments {
    pub(crate) fn new(
        db: &Database,
        clock: &Clock,
        games: &Arc<Games>,
        limits: &RateLimits,
    ) -> Self {
        Self {
            db: db.clone(),
            clock: clock.clone(),
            games: Arc::clone(games),
            cache: Mutex::new(LruCache::new(CACHED)),
            writing: Lines::new(1, usize::MAX),
            threads: CpuPool::new("tournament", 1, MAX_WAITING_FOR_THREAD),
            showing: CpuPool::new("standings", 4, MAX_WAITING_FOR_THREAD),
            due: Wakeup::default(),
            creations: limits.limiter(text!("limited-tournaments"), 10, Duration::from_hours(1)),
        }
    }

    /// Gives what `write` makes of the tournament, with its texts in the present language.
    pub(crate) async fn show<Written: Send + 'static>(
        &self,
        id: TournamentId,
        reader: Option<UserId>,
        write: impl FnOnce(TournamentView) -> Written + Send + 'static,
    ) -> Result<Written, Error> {
        let loaded = self.load(id).await?;
        let may_organise = access::rights(&self.db, &loaded, reader).await?.organise;
        let people = self.games.names(loaded.state.users()).await?;
        let (reasons, language) = (reasons::of(&self.db, id).await?, Reader::current());
        let cells = people.len() * (1 + loaded.state.round() as usize);
        let is_kept_out = self.is_kept_out(&loaded.state, reader).await;
        let work = move || {
            let mut view = loaded.state.view(&TournamentLabels {
                name: &loaded.row.name,
                club: loaded.row.club,
                people: &people,
                reasons: &reasons,
                reader,
                may_organise,
            });
            if is_kept_out {
                view.hide_own_game();
            }
            language.reads(|| write(view))
        };
        Ok(match cells {
            0..=FEW_CELLS => work(),
            _ => self.showing.run(work).await?,
        })
    }

    /// Whether the reader is a reserve who has no seat at their place's sealed table. Any other trouble
    /// with that game is for its own route to tell.
    async fn is_kept_out(&self, tournament: &Tournament, reader: Option<UserId>) -> bool {
        let inherited = reader.and_then(|user| tournament.sealed_game_inherited_by(user));
        let Some((game, user)) = inherited.zip(reader) else {
            return false;
        };
        let opened = self.games.open(game, Visitor::user(user)).await;
        matches!(opened, Err(LoadError::NotFound))
    }

    /// Up to `limit` entries from `first` on.
    pub(crate) async fn log(
        &self,
        id: TournamentId,
        reader: Option<UserId>,
        first: u32,
        limit: u32,
    ) -> Result<Vec<TournamentEntry>, Error> {
        access::rights(&self.db, &self.load(id).await?, reader).await?;
        let log = tournaments::log(&self.db, id, first, limit).await?;
        Ok(storing::read_entries(&log)?)
    }

    /// The newest first, from before the tournament `before`. The caller checks who may see a club's.
    pub(crate) async fn list(
        &self,
        circle: Circle,
        status: Option<TournamentStatus>,
        before: Option<TournamentId>,
        limit: usize,
    ) -> Result<Vec<TournamentSummary>, ServerError> {
        Ok(lists::list(&self.db, circle, status, before, limit).await?)
    }

    /// For the export.
    pub(crate) async fn reasons_by(
        &self,
        author: UserId,
    ) -> Result<Vec<(TournamentId, String)>, ServerError> {
        Ok(reasons::by(&self.db, author).await?)
    }
}
