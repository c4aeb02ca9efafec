//! A user's feed: what a webhook would get, kept in order for their stream to read.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use parking_lot::Mutex;
use tokio::sync::watch;

use crate::database::Database;
use crate::notify::Dependencies;
use crate::notify::channel::Channel;
use crate::notify::content::{Payload, RecipientView};
use crate::platform::clock::Clock;
use crate::platform::error::ServerError;
use crate::platform::ids::{GameId, UserId};
use crate::platform::workers::Workers;
use crate::play::LoadError;
use crate::store::games::lists;
use crate::store::notify::feeds;
use crate::store::notify::notice::Envelope;
use crate::store::notify::outbox::Enqueue;
use crate::store::notify::tables::ChannelTables;

/// How soon the events that other processes add are found.
const POLL: Duration = Duration::from_millis(250);

pub(crate) struct Feed {
    db: Database,
    clock: Clock,
    view: RecipientView,
    listeners: Mutex<HashMap<UserId, watch::Sender<()>>>,
    /// The latest event that a poll has seen, while any user listens.
    polled: Mutex<Option<i64>>,
}

impl Channel for Feed {
    type Audience = RecipientView;

    const TABLES: &'static ChannelTables = &feeds::TABLES;

    fn enqueue() -> Enqueue {
        feeds::fan_out()
    }

    fn wake(&self, users: &[UserId]) {
        let listeners = self.listeners.lock();
        for sender in users.iter().filter_map(|user| listeners.get(user)) {
            sender.send_replace(());
        }
    }

    fn start(self: Arc<Self>, workers: &Workers) {
        workers.every(
            "feeds",
            POLL,
            &self,
            |feed| async move { feed.poll().await },
        );
    }
}

impl Feed {
    pub(in crate::notify) fn new(view: RecipientView, with: &Dependencies<'_>) -> Self {
        Self {
            db: with.db.clone(),
            clock: with.clock.clone(),
            view,
            listeners: Mutex::default(),
            polled: Mutex::default(),
        }
    }

    /// Changes whenever the user may have new events.
    pub(crate) fn watch(&self, user: UserId) -> watch::Receiver<()> {
        self.listeners.lock().entry(user).or_default().subscribe()
    }

    /// Has the user's notices kept until then, and returns the id of their latest event.
    pub(crate) async fn keep_until(
        &self,
        user: UserId,
        until: Timestamp,
    ) -> Result<i64, ServerError> {
        Ok(feeds::renew(&self.db, user, until).await?)
    }

    /// Each event's id, and its notice unless only a newer Parvis can read that.
    pub(crate) async fn events(
        &self,
        user: UserId,
        after: i64,
        limit: usize,
    ) -> Result<Vec<(i64, Option<Envelope>)>, ServerError> {
        Ok(feeds::events(&self.db, user, after, limit as i64).await?)
    }

    /// `None` if nothing is left to tell.
    pub(crate) async fn notification(
        &self,
        envelope: &Envelope,
    ) -> Result<Option<Payload>, LoadError> {
        self.view.notification(envelope).await
    }

    /// The games that wait for the user.
    pub(crate) async fn awaiting(&self, user: UserId) -> Result<Vec<GameId>, ServerError> {
        Ok(lists::awaiting(&self.db, user).await?)
    }

    /// A notice for each turn that the user owes in a game. The turn in a game of a newer Parvis
    /// becomes an event of the feed instead, where it waits for a process that can tell it.
    pub(crate) async fn open_turns(
        &self,
        to: UserId,
        game: GameId,
    ) -> Result<Vec<Envelope>, LoadError> {
        let at = self.clock.now();
        let notices = match self.view.open_turns(to, game).await {
            Err(LoadError::Newer(_)) => {
                feeds::add_open_turn(&self.db, to, game, at).await?;
                Vec::new()
            }
            notices => notices?,
        };
        Ok(notices
            .into_iter()
            .map(|notice| Envelope { to, at, notice })
            .collect())
    }

    async fn poll(&self) -> Result<(), ServerError> {
        if self.listening().is_empty() {
            *self.polled.lock() = None;
            return Ok(());
        }
        let after = *self.polled.lock();
        let (latest, with_news) = feeds::news(&self.db, after).await?;
        *self.polled.lock() = Some(latest);
        match after {
            Some(_) => self.wake(&with_news),
            // There is no earlier poll to compare with, so anybody may have missed something.
            None => self.wake(&self.listening()),
        }
        Ok(())
    }

    /// Forgets the users whose streams have all closed, and lists the rest.
    fn listening(&self) -> Vec<UserId> {
        let mut listeners = self.listeners.lock();
        listeners.retain(|_, sender| !sender.is_closed());
        listeners.keys().copied().collect()
    }
}
