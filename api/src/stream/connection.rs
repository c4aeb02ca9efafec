//! One open stream: when it reads, when it checks its reader's token, and how it ends.

use std::sync::Arc;
use std::time::Duration;

use futures_util::Stream;
use tokio::sync::watch;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::topic::{EndReason, Frames, NextStep, StreamEnd, Topic};
use crate::accounts::{Authenticator, Caller};
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::fair_queue::FairQueue;
use crate::platform::ids::UserId;
use crate::platform::party::Party;
use crate::platform::quota::Held;

const KEEP_ALIVE: Duration = Duration::from_secs(15);
/// The wait before asking a database that was away again.
const RETRY: Duration = Duration::from_secs(1);

/// Why a connection has woken up.
#[derive(Clone, Copy)]
enum Mode {
    /// There may be something to send.
    Busy,
    /// Only a keep-alive is due.
    Idle,
    /// Its reader has been banned.
    Banned,
}

impl Mode {
    /// How long ago the reader's token may have been checked.
    fn trust(self) -> Duration {
        match self {
            Self::Busy => Duration::from_secs(2),
            Self::Idle => Duration::from_secs(60),
            Self::Banned => Duration::ZERO,
        }
    }
}

/// Whose a stream is.
pub(super) struct Reader {
    pub(super) caller: Option<Caller>,
    pub(super) party: Party,
    /// Where all streams wait to read.
    pub(super) queue: Arc<FairQueue>,
    pub(super) _open: Held,
}

pub(super) struct Connection<T> {
    topic: T,
    reader: Reader,
    authenticator: Arc<Authenticator>,
    banned: watch::Receiver<Vec<UserId>>,
    stopping: CancellationToken,
    confirmed: Instant,
    /// Set by what was last sent and by nothing else, or it would betray hidden changes.
    keep_alive: Instant,
    next: NextStep,
}

impl<T: Topic> Connection<T> {
    pub(super) fn new(
        topic: T,
        reader: Reader,
        authenticator: &Arc<Authenticator>,
        banned: watch::Receiver<Vec<UserId>>,
        stopping: CancellationToken,
    ) -> Self {
        Self {
            topic,
            reader,
            authenticator: Arc::clone(authenticator),
            banned,
            stopping,
            confirmed: Instant::now(),
            keep_alive: Instant::now() + KEEP_ALIVE,
            next: NextStep::Read,
        }
    }

    pub(super) fn into_stream(self) -> impl Stream<Item = String> {
        futures_util::stream::unfold(Box::new(self), |mut connection| async {
            let frames = connection.next_frames().await?;
            connection.keep_alive = Instant::now() + KEEP_ALIVE;
            Some((frames.0, connection))
        })
    }

    async fn next_frames(&mut self) -> Option<Frames> {
        let mut frames = Frames::default();
        let user = self.reader.party.account;
        let is_banned = |banned: &Vec<UserId>| user.is_some_and(|user| banned.contains(&user));
        while frames.0.is_empty() {
            let mode = match self.next {
                NextStep::End(_) | NextStep::Disconnect => return None,
                NextStep::Read => Mode::Busy,
                NextStep::Wait => tokio::select! {
                    () = self.topic.changed() => Mode::Busy,
                    Ok(_) = self.banned.wait_for(is_banned) => Mode::Banned,
                    () = self.stopping.cancelled() => Mode::Idle,
                    () = tokio::time::sleep_until(self.keep_alive) => Mode::Idle,
                },
            };
            self.next = if self.stopping.is_cancelled() {
                NextStep::End(EndReason::ServerStopping)
            } else {
                // Boxed, so that an idle stream does not carry the memory for it.
                Box::pin(self.reader.party.charge(self.step(mode, &mut frames))).await
            };
            if let NextStep::End(reason) = self.next {
                let reconnect = reason == EndReason::ServerStopping;
                frames.push("end", None, &StreamEnd { reason, reconnect });
            } else if self.keep_alive <= Instant::now() {
                frames.0 += ": keep-alive\n\n";
            }
        }
        Some(frames)
    }

    async fn step(&mut self, mode: Mode, frames: &mut Frames) -> NextStep {
        let is_login = self
            .reader
            .caller
            .is_some_and(|caller| caller.login().is_ok());
        match self.confirm_and_read(mode, frames).await {
            Ok(next) => next,
            // Only the token's key has ended. The login lives on, and can get another token.
            Err(Error::Request(error)) if error.code == Code::TokenExpired && is_login => {
                NextStep::Disconnect
            }
            Err(Error::Request(_)) => NextStep::End(EndReason::AccessEnded),
            Err(Error::Server(ServerError::Outdated(_))) => NextStep::Disconnect,
            Err(Error::Server(error)) => {
                tracing::debug!(%error, "a stream waits");
                tokio::time::sleep(RETRY).await;
                NextStep::Read
            }
        }
    }

    async fn confirm_and_read(
        &mut self,
        mode: Mode,
        frames: &mut Frames,
    ) -> Result<NextStep, Error> {
        let _turn = self.reader.queue.turn().await?;
        if let Some(caller) = self.reader.caller
            && self.confirmed.elapsed() >= mode.trust()
        {
            self.authenticator.confirm(caller).await?;
            self.confirmed = Instant::now();
        }
        match mode {
            Mode::Busy => self.topic.read(frames).await,
            Mode::Idle => Ok(NextStep::Wait),
            Mode::Banned => Ok(NextStep::End(EndReason::AccessEnded)),
        }
    }
}
