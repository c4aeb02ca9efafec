//! Waking games' streams. This process's own commits do so at once; those of others are found by
//! polling, which unlike `LISTEN` works through a pooler and forgets nothing when a link is cut.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::{broadcast, watch};

use crate::database::{Database, DatabaseError};
use crate::platform::ids::{GameId, UserId};
use crate::platform::workers::Workers;
use crate::play::CachedGame;
use crate::store::notify::feeds::{self, Mark};

const POLL: Duration = Duration::from_millis(250);
/// With many streams a poll takes longer, and is followed by a rest of this many times its length.
const REST_FACTOR: u32 = 50;
const MAX_REST: Duration = Duration::from_secs(2);
const GAMES_PER_STATEMENT: usize = 2000;

pub(super) struct GameWatch {
    db: Database,
    senders: Mutex<HashMap<GameId, watch::Sender<Mark>>>,
}

impl GameWatch {
    pub(super) fn new(db: &Database) -> Self {
        let (db, senders) = (db.clone(), Mutex::default());
        Self { db, senders }
    }

    pub(super) fn start(
        self: &Arc<Self>,
        mut commits: broadcast::Receiver<Arc<CachedGame>>,
        workers: &Workers,
    ) {
        let (watch, stopping) = (Arc::clone(self), workers.stopping.clone());
        workers.spawn(async move {
            while let Some(commit) = stopping.run_until_cancelled(commits.recv()).await {
                match commit {
                    Ok(game) => watch.committed(&game),
                    // The next poll makes up for it.
                    Err(RecvError::Lagged(_)) => {}
                    Err(RecvError::Closed) => break,
                }
            }
        });
        let stopping = workers.stopping.clone();
        workers.every("streams", POLL, self, move |watch| {
            let stopping = stopping.clone();
            async move {
                let started = Instant::now();
                watch.poll().await?;
                let rest = (started.elapsed() * REST_FACTOR).min(MAX_REST);
                let rest = tokio::time::sleep(rest.saturating_sub(POLL));
                stopping.run_until_cancelled(rest).await;
                Ok::<_, DatabaseError>(())
            }
        });
    }

    /// The game's present mark, and its changes. The caller reads the game afterwards, so none goes
    /// unnoticed. `None` if the game is gone.
    pub(super) async fn subscribe(
        &self,
        game: GameId,
    ) -> Result<Option<(Mark, watch::Receiver<Mark>)>, DatabaseError> {
        let found = feeds::marks(&self.db, &[game]).await?.pop();
        Ok(found.map(|(_, mark)| {
            let mut senders = self.senders.lock();
            let sender = senders
                .entry(game)
                .or_insert_with(|| watch::Sender::new(mark));
            (mark, sender.subscribe())
        }))
    }

    /// The id of the latest chat message after `after` that is not hidden from the reader.
    pub(super) async fn latest_chat(
        &self,
        game: GameId,
        reader: UserId,
        after: i64,
    ) -> Result<Option<i64>, DatabaseError> {
        feeds::latest_chat(&self.db, game, reader, after).await
    }

    fn committed(&self, game: &CachedGame) {
        if let Some(sender) = self.senders.lock().get(&game.table.id()) {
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

    async fn poll(&self) -> Result<(), DatabaseError> {
        let watched: Vec<_> = {
            let mut senders = self.senders.lock();
            senders.retain(|_, sender| !sender.is_closed());
            senders.keys().copied().collect()
        };
        for games in watched.chunks(GAMES_PER_STATEMENT) {
            let marks = feeds::marks(&self.db, games).await?;
            let senders = self.senders.lock();
            let marks = HashMap::<_, _>::from_iter(marks);
            for game in games {
                // A game that has been deleted gets an empty mark, which wakes its streams to end.
                let new = marks.get(game).copied().unwrap_or_default();
                if let Some(sender) = senders.get(game) {
                    sender.send_if_modified(|mark| std::mem::replace(mark, new) != new);
                }
            }
        }
        Ok(())
    }
}
