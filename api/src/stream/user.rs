//! A user's stream: what a webhook would get, for a client that cannot be called.

use std::fmt;
use std::time::Duration;

use jiff::Timestamp;
use serde::Serialize;
use tokio::sync::watch;
use tokio::time::Instant;
use utoipa::ToSchema;

use super::{Frames, Rest, Source};
use crate::app::App;
use crate::notify::payload;
use crate::platform::error::Error;
use crate::platform::ids::{GameId, UserId};
use crate::platform::variants;
use crate::store::games::lists as game_lists;
use crate::store::notify::feeds;
use crate::store::notify::outbox::{EventType, Notice};

const EVENTS_PER_READ: i64 = 8;
/// How old a cursor may be. Notices are kept for a user until this long after their stream closed.
const RESUMABLE: Duration = Duration::from_secs(24 * 3600);
const RENEWAL: Duration = Duration::from_secs(3600);

/// The data of a user stream's event `ready`.
#[derive(Serialize, ToSchema)]
pub(crate) struct UserReady {
    /// True if all events since the given id follow. Otherwise a `turn.ready` for each open turn
    /// has come first.
    resumed: bool,
}

/// An event's id. Its time tells whether the events after it are still kept.
struct Cursor {
    event: i64,
    at: Timestamp,
}

impl Cursor {
    fn parse(text: &str) -> Option<Self> {
        let (event, second) = text.trim().split_once('-')?;
        Some(Self {
            event: event.parse().ok()?,
            at: Timestamp::from_second(second.parse().ok()?).ok()?,
        })
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.event, self.at.as_second())
    }
}

pub(crate) struct UserStream {
    user: UserId,
    news: watch::Receiver<()>,
    sent: Cursor,
    renew_at: Instant,
    /// The games whose open turns are still to be sent, last first.
    open_turns: Vec<GameId>,
    greeting: Option<UserReady>,
}

impl UserStream {
    pub(crate) async fn open(app: &App, user: UserId, after: Option<&str>) -> Result<Self, Error> {
        let (news, now) = (app.streams.watch_user(user), app.clock.now());
        let latest = feeds::renew(&app.db, user, now + RENEWAL + RESUMABLE).await?;
        let resumed = after
            .and_then(Cursor::parse)
            .filter(|cursor| cursor.event <= latest && cursor.at > now - RESUMABLE);
        let mut open_turns = Vec::new();
        if resumed.is_none() {
            open_turns = game_lists::awaiting(&app.db, user).await?;
            open_turns.reverse();
        }
        Ok(Self {
            user,
            news,
            greeting: Some(UserReady {
                resumed: resumed.is_some(),
            }),
            sent: resumed.unwrap_or(Cursor {
                event: latest,
                at: now,
            }),
            renew_at: Instant::now() + RENEWAL,
            open_turns,
        })
    }

    async fn tell_open_turn(
        &self,
        app: &App,
        id: GameId,
        frames: &mut Frames,
    ) -> Result<(), Error> {
        let table = &app.games.load(id).await?.table;
        let owing = table
            .seats_of(self.user)
            .filter(|seat| table.wait_began(*seat).is_some());
        for seat in owing {
            let notice = Notice {
                kind: EventType::TurnReady,
                user: self.user,
                game: id,
                seq: table.seq(),
                seat: Some(seat),
                detail: None,
                at: app.clock.now(),
            };
            tell(app, &notice, None, frames).await?;
        }
        Ok(())
    }
}

async fn tell(
    app: &App,
    notice: &Notice,
    id: Option<String>,
    frames: &mut Frames,
) -> Result<(), Error> {
    if let Some(notification) = payload::build(app, notice).await? {
        frames.push(&variants::name(notice.kind), id, &notification);
    }
    Ok(())
}

/// One game that cannot be read must not hold up the news of all others.
fn unless_unreadable(told: Result<(), Error>) -> Result<(), Error> {
    told.or_else(|error| {
        if matches!(error, Error::Request(_)) {
            Ok(())
        } else {
            Err(error)
        }
    })
}

impl Source for UserStream {
    async fn changed(&mut self) {
        tokio::time::timeout_at(self.renew_at, self.news.changed())
            .await
            .ok();
    }

    async fn read(&mut self, app: &App, frames: &mut Frames) -> Result<Rest, Error> {
        if let Some(&game) = self.open_turns.last() {
            unless_unreadable(self.tell_open_turn(app, game, frames).await)?;
            self.open_turns.pop();
            return Ok(Rest::More);
        }
        if let Some(greeting) = self.greeting.take() {
            frames.push("ready", Some(self.sent.to_string()), &greeting);
        }
        if self.renew_at <= Instant::now() {
            feeds::renew(&app.db, self.user, app.clock.now() + RENEWAL + RESUMABLE).await?;
            self.renew_at = Instant::now() + RENEWAL;
        }
        self.news.mark_unchanged();
        let events = feeds::events(&app.db, self.user, self.sent.event, EVENTS_PER_READ).await?;
        let more = events.len() as i64 == EVENTS_PER_READ;
        for (event, notice) in events {
            if let Some(notice) = notice {
                let id = Cursor {
                    event,
                    at: notice.at,
                }
                .to_string();
                unless_unreadable(tell(app, &notice, Some(id), frames).await)?;
            }
            self.sent.event = event;
        }
        Ok(if more { Rest::More } else { Rest::Nothing })
    }
}
