//! Server-sent events, for a game or for a user.
//!
//! A stream holds a cursor and no queue. It is woken by the `hub`, and reads what it has missed
//! only when its connection can take more, so a slow reader costs no memory.

mod game;
mod hub;
mod user;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use actix_web::web::Bytes;
use futures_util::Stream;
use serde::Serialize;
use tokio::sync::OwnedSemaphorePermit;
use utoipa::ToSchema;

use crate::accounts::Caller;
use crate::app::App;
use crate::platform::error::Error;
pub(crate) use game::{GameChat, GameReady, GameStream};
pub(crate) use hub::{StreamSettings, Streams, start};
pub(crate) use user::{UserReady, UserStream};

const KEEP_ALIVE: Duration = Duration::from_secs(15);
/// How long a reader's token is trusted while there is something to send, and while there is not.
const TRUST_BUSY: Duration = Duration::from_secs(2);
const TRUST_IDLE: Duration = Duration::from_secs(60);
/// The wait before asking a database that was away again.
const RETRY: Duration = Duration::from_secs(1);

/// The data of the event `end`, after which the server closes the stream.
#[derive(Serialize, ToSchema)]
pub(crate) struct StreamEnd {
    reason: EndReason,
    /// Whether to open the stream again with the same credentials.
    reconnect: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = StreamEndReason)]
pub(crate) enum EndReason {
    GameEnded,
    AccessEnded,
    ServerStopping,
}

/// Events on their way to the client.
#[derive(Default)]
pub(crate) struct Frames(String);

impl Frames {
    fn push(&mut self, event: &str, id: Option<String>, data: &impl Serialize) {
        let id = id.map(|id| format!("id: {id}\n")).unwrap_or_default();
        let data = serde_json::to_string(data).expect("an event is plain data");
        self.0 += &format!("event: {event}\n{id}data: {data}\n\n");
    }
}

/// What is left after a read.
pub(crate) enum Rest {
    Nothing,
    More,
    End(EndReason),
}

/// What a stream is about.
pub(crate) trait Source: 'static {
    /// Resolves when there may be something new.
    async fn changed(&mut self);

    /// Adds a bounded number of events. After an error the next read carries on from them.
    async fn read(&mut self, app: &App, frames: &mut Frames) -> Result<Rest, Error>;
}

struct Connection<S> {
    app: Arc<App>,
    source: S,
    caller: Option<Caller>,
    confirmed: Instant,
    /// Set by what was last sent and by nothing else, or it would betray hidden changes.
    keep_alive: tokio::time::Instant,
    rest: Rest,
    _place: OwnedSemaphorePermit,
}

/// The body of a response, or a refusal if this process has all the streams that it may.
pub(crate) fn serve<S: Source>(
    app: Arc<App>,
    caller: Option<Caller>,
    source: S,
) -> Result<impl Stream<Item = Result<Bytes, Infallible>>, Error> {
    let connection = Box::new(Connection {
        _place: app.streams.admit()?,
        app,
        source,
        caller,
        confirmed: Instant::now(),
        keep_alive: tokio::time::Instant::now() + KEEP_ALIVE,
        rest: Rest::More,
    });
    Ok(futures_util::stream::unfold(
        connection,
        |mut connection| async {
            let frames = connection.next().await?;
            connection.keep_alive = tokio::time::Instant::now() + KEEP_ALIVE;
            Some((Ok(Bytes::from(frames.0)), connection))
        },
    ))
}

impl<S: Source> Connection<S> {
    async fn next(&mut self) -> Option<Frames> {
        let mut frames = Frames::default();
        while frames.0.is_empty() {
            let stopping = &self.app.workers.stopping;
            let trust = match self.rest {
                Rest::End(_) => return None,
                Rest::More => TRUST_BUSY,
                Rest::Nothing => tokio::select! {
                    () = self.source.changed() => TRUST_BUSY,
                    () = stopping.cancelled() => TRUST_IDLE,
                    () = tokio::time::sleep_until(self.keep_alive) => TRUST_IDLE,
                },
            };
            self.rest = if stopping.is_cancelled() {
                Rest::End(EndReason::ServerStopping)
            } else {
                // Boxed, so that an idle stream does not carry the room for it.
                Box::pin(self.work(trust, &mut frames)).await
            };
            if let Rest::End(reason) = self.rest {
                let reconnect = reason == EndReason::ServerStopping;
                frames.push("end", None, &StreamEnd { reason, reconnect });
            } else if self.keep_alive <= tokio::time::Instant::now() {
                frames.0 += ": keep-alive\n\n";
            }
        }
        Some(frames)
    }

    async fn work(&mut self, trust: Duration, frames: &mut Frames) -> Rest {
        let work = async {
            if let Some(caller) = self.caller.filter(|_| self.confirmed.elapsed() >= trust) {
                self.app.accounts.authenticator.confirm(caller).await?;
                self.confirmed = Instant::now();
            }
            match trust {
                TRUST_IDLE => Ok(Rest::Nothing),
                _ => self.source.read(&self.app, frames).await,
            }
        };
        match work.await {
            Ok(rest) => rest,
            Err(Error::Request(_)) => Rest::End(EndReason::AccessEnded),
            Err(error) => {
                tracing::debug!(error = %error, "a stream waits");
                tokio::time::sleep(RETRY).await;
                Rest::More
            }
        }
    }
}
