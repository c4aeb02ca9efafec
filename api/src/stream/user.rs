//! A user's stream: what a webhook would get, for a client that cannot be called.
//!
//! An event that only a newer Parvis can tell must be neither lost nor in the way. The stream goes on
//! past it, but its cursor stays before it and only notes how far `ahead` the client is. Soon the
//! stream disconnects, and the client resumes. A newer process then sends everything from that event
//! on, and one like this jumps ahead again, so that it repeats nothing.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use tokio::sync::watch;
use tokio::time::Instant;
use utoipa::ToSchema;

use super::cursor::Cursor;
use super::topic::{Frames, NextStep, Topic};
use crate::notify::{Envelope, Feed};
use crate::platform::clock::Clock;
use crate::platform::error::{Error, ServerError};
use crate::platform::ids::{GameId, UserId};
use crate::platform::variants;
use crate::play::LoadError;

const EVENTS_PER_READ: usize = 8;
/// How old a cursor may be. Notices are kept for a user until this long after their stream closed.
const RESUMABLE: Duration = Duration::from_secs(24 * 3600);
const RENEWAL: Duration = Duration::from_secs(3600);
/// How long a stream stays open after passing over an event. The client may well come back to this
/// process, and should not do so in a tight loop.
const LINGER: Duration = Duration::from_secs(5);

/// The data of a user stream's event `ready`.
#[derive(Serialize, ToSchema)]
pub(crate) struct UserReady {
    /// True if all events since the given id follow. Otherwise a `turn.ready` for each open turn
    /// has come first.
    resumed: bool,
}

pub(super) struct UserStream {
    feed: Arc<Feed>,
    clock: Clock,
    user: UserId,
    news: watch::Receiver<()>,
    sent: Cursor,
    renew_at: Instant,
    /// Set once this connection has passed over an event.
    disconnect_at: Option<Instant>,
    /// The games whose open turns are still to be sent, last first.
    open_turns: Vec<GameId>,
    greeting: Option<UserReady>,
}

impl UserStream {
    pub(super) async fn open(
        feed: &Arc<Feed>,
        clock: &Clock,
        user: UserId,
        after: Option<&str>,
    ) -> Result<Self, ServerError> {
        let (news, now) = (feed.watch(user), clock.now());
        let latest = feed.keep_until(user, now + RENEWAL + RESUMABLE).await?;
        let resumed = after
            .and_then(Cursor::parse)
            .filter(|cursor| cursor.furthest() <= latest && cursor.at > now - RESUMABLE);
        let mut open_turns = Vec::new();
        if resumed.is_none() {
            open_turns = feed.awaiting(user).await?;
            open_turns.reverse();
        }
        Ok(Self {
            feed: Arc::clone(feed),
            clock: clock.clone(),
            user,
            news,
            greeting: Some(UserReady {
                resumed: resumed.is_some(),
            }),
            sent: resumed.unwrap_or(Cursor {
                event: latest,
                at: now,
                ahead: None,
            }),
            renew_at: Instant::now() + RENEWAL,
            disconnect_at: None,
            open_turns,
        })
    }

    async fn tell(
        &self,
        envelope: &Envelope,
        id: Option<Cursor>,
        frames: &mut Frames,
    ) -> Result<(), LoadError> {
        if let Some(notification) = self.feed.notification(envelope).await? {
            let name = variants::name(envelope.notice.kind());
            frames.push(&name, id.map(|id| id.to_string()), &notification);
        }
        Ok(())
    }

    async fn tell_open_turns(&self, game: GameId, frames: &mut Frames) -> Result<(), LoadError> {
        for envelope in self.feed.open_turns(self.user, game).await? {
            self.tell(&envelope, None, frames).await?;
        }
        Ok(())
    }

    /// Sends the next events, and says whether there may be more.
    async fn tell_events(&mut self, frames: &mut Frames) -> Result<bool, ServerError> {
        let after = match self.disconnect_at {
            Some(_) => self.sent.furthest(),
            None => self.sent.event,
        };
        let events = self.feed.events(self.user, after, EVENTS_PER_READ).await?;
        for (event, envelope) in &events {
            let Some(envelope) = envelope else {
                self.pass_over(*event);
                return Ok(true);
            };
            let cursor = match self.disconnect_at {
                Some(_) => Cursor {
                    ahead: Some(*event),
                    ..self.sent
                },
                None => Cursor {
                    event: *event,
                    at: envelope.at,
                    ahead: None,
                },
            };
            match self.tell(envelope, Some(cursor), frames).await {
                Err(LoadError::Server(error)) => return Err(error),
                Err(LoadError::Newer(_)) => {
                    self.pass_over(*event);
                    return Ok(true);
                }
                // No process can tell of a damaged game, and it must not hold up the others.
                Ok(())
                | Err(
                    LoadError::Damaged { .. } | LoadError::NotFound | LoadError::NoSuchEntry { .. },
                ) => {
                    self.sent = cursor;
                }
            }
        }
        Ok(events.len() == EVENTS_PER_READ)
    }

    fn pass_over(&mut self, event: i64) {
        self.sent.ahead = Some(event.max(self.sent.furthest()));
        self.disconnect_at.get_or_insert(Instant::now() + LINGER);
    }
}

impl Topic for UserStream {
    async fn changed(&mut self) {
        let latest = self.disconnect_at.unwrap_or(self.renew_at);
        tokio::time::timeout_at(latest, self.news.changed())
            .await
            .ok();
    }

    async fn read(&mut self, frames: &mut Frames) -> Result<NextStep, Error> {
        if let Some(&game) = self.open_turns.last() {
            if let Err(error @ (LoadError::Server(_) | LoadError::Newer(_))) =
                self.tell_open_turns(game, frames).await
            {
                return Err(error.into());
            }
            self.open_turns.pop();
            return Ok(NextStep::Read);
        }
        if let Some(greeting) = self.greeting.take() {
            frames.push("ready", Some(self.sent.to_string()), &greeting);
        }
        if self.renew_at <= Instant::now() {
            let until = self.clock.now() + RENEWAL + RESUMABLE;
            self.feed.keep_until(self.user, until).await?;
            self.renew_at = Instant::now() + RENEWAL;
        }
        self.news.mark_unchanged();
        Ok(if self.tell_events(frames).await? {
            NextStep::Read
        } else if self.disconnect_at.is_some_and(|at| at <= Instant::now()) {
            NextStep::Disconnect
        } else {
            NextStep::Wait
        })
    }
}
