//! Waking streams. This process's own commits do so at once; those of others are found by polling,
//! which unlike `LISTEN` works through a pooler and forgets nothing when a link is cut.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};

use crate::app::App;
use crate::database::DatabaseError;
use crate::platform::error::{Error, ServerError};
use crate::platform::ids::{GameId, UserId};
use crate::play::CachedGame;
use crate::store::notify::feeds::{self, Mark};

const POLL: Duration = Duration::from_millis(250);
/// With many streams a poll takes longer, and is followed by a rest of this many times its length.
const REST_FACTOR: u32 = 50;
const MAX_REST: Duration = Duration::from_secs(2);
const GAMES_PER_STATEMENT: usize = 2000;

#[derive(clap::Args)]
#[command(next_help_heading = "Streams")]
pub(crate) struct StreamSettings {
    /// The most event streams that this process keeps open.
    #[arg(
        long,
        env = "PARVIS_MAX_STREAMS",
        value_name = "N",
        default_value_t = 20_000
    )]
    max_streams: u32,
}

pub(crate) struct Streams {
    room: Arc<Semaphore>,
    most: usize,
    games: Mutex<HashMap<GameId, watch::Sender<Mark>>>,
    users: Mutex<HashMap<UserId, watch::Sender<()>>>,
    /// The latest feed event that a poll has seen, while any user listens.
    polled: Mutex<Option<i64>>,
}

impl Streams {
    pub(crate) fn new(settings: &StreamSettings) -> Self {
        let most = settings.max_streams as usize;
        Self {
            room: Arc::new(Semaphore::new(most)),
            most,
            games: Mutex::default(),
            users: Mutex::default(),
            polled: Mutex::default(),
        }
    }

    pub(crate) fn open(&self) -> usize {
        self.most - self.room.available_permits()
    }

    pub(super) fn admit(&self) -> Result<OwnedSemaphorePermit, Error> {
        let place = Arc::clone(&self.room).try_acquire_owned();
        place.map_err(|_| ServerError::Overloaded.into())
    }

    /// The caller reads the game afterwards, so no change since `seen` goes unnoticed.
    pub(super) fn watch_game(&self, game: GameId, seen: Mark) -> watch::Receiver<Mark> {
        let mut games = self.games.lock();
        games
            .entry(game)
            .or_insert_with(|| watch::Sender::new(seen))
            .subscribe()
    }

    pub(super) fn watch_user(&self, user: UserId) -> watch::Receiver<()> {
        self.users.lock().entry(user).or_default().subscribe()
    }

    pub(crate) fn wake_users(&self, users: &[UserId]) {
        let listening = self.users.lock();
        for sender in users.iter().filter_map(|user| listening.get(user)) {
            sender.send_replace(());
        }
    }

    fn committed(&self, game: &CachedGame) {
        if let Some(sender) = self.games.lock().get(&game.table.id()) {
            let hash = game
                .table
                .hash()
                .0
                .first_chunk()
                .copied()
                .unwrap_or_default();
            sender.send_if_modified(|mark| std::mem::replace(&mut mark.hash, hash) != hash);
        }
    }

    async fn poll_games(&self, app: &App) -> Result<(), DatabaseError> {
        let watched = still_watched(&self.games);
        for games in watched.chunks(GAMES_PER_STATEMENT) {
            let marks = feeds::marks(&app.db, games).await?;
            let senders = self.games.lock();
            for (game, new) in marks {
                if let Some(sender) = senders.get(&game) {
                    sender.send_if_modified(|mark| std::mem::replace(mark, new) != new);
                }
            }
        }
        Ok(())
    }

    async fn poll_users(&self, app: &App) -> Result<(), DatabaseError> {
        if still_watched(&self.users).is_empty() {
            *self.polled.lock() = None;
            return Ok(());
        }
        let after = *self.polled.lock();
        let (latest, with_news) = feeds::news(&app.db, after).await?;
        *self.polled.lock() = Some(latest);
        match after {
            Some(_) => self.wake_users(&with_news),
            None => self.wake_users(&still_watched(&self.users)),
        }
        Ok(())
    }
}

/// Forgets what no stream is about any more, and lists the rest.
fn still_watched<Id: Copy, T>(senders: &Mutex<HashMap<Id, watch::Sender<T>>>) -> Vec<Id> {
    let mut senders = senders.lock();
    senders.retain(|_, sender| !sender.is_closed());
    senders.keys().copied().collect()
}

pub(crate) fn start(app: &Arc<App>) {
    let (relay, mut commits) = (Arc::clone(app), app.games.subscribe());
    app.workers.spawn(async move {
        let stopping = &relay.workers.stopping;
        while let Some(commit) = stopping.run_until_cancelled(commits.recv()).await {
            match commit {
                Ok(game) => relay.streams.committed(&game),
                // The next poll makes up for it.
                Err(RecvError::Lagged(_)) => {}
                Err(RecvError::Closed) => break,
            }
            relay.notifier.wake();
        }
    });
    app.workers.every("streams", POLL, app, |app| async move {
        let started = Instant::now();
        app.streams.poll_users(&app).await?;
        app.streams.poll_games(&app).await?;
        let rest = (started.elapsed() * REST_FACTOR).min(MAX_REST);
        let rest = tokio::time::sleep(rest.saturating_sub(POLL));
        app.workers.stopping.run_until_cancelled(rest).await;
        Ok::<_, DatabaseError>(())
    });
}
