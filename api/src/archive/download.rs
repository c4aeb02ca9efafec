//! Records in bulk, one at a time and no faster than their reader takes them.
//!
//! They come in the order in which they were filed, not that of their ends. A game can become known
//! after one that ended later: its commit was slow, or its embargo long. It is still filed behind all
//! that anybody has read, so going on from the last record never skips it.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{Stream, stream};
use jiff::Timestamp;
use parvis_domain::text;
use tokio::sync::mpsc;

use super::Archive;
use crate::accounts::Caller;
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::GameId;
use crate::platform::party::Party;
use crate::play::LoadError;
use crate::store::archive::filter::Filter;
use crate::store::archive::lists;

/// The caller's token and clubs are looked at again after so many records.
const PAGE: usize = 100;
/// A reader who takes nothing for so long gives up their place among the downloads.
const PATIENCE: Duration = Duration::from_secs(60);

/// Where a download begins.
#[derive(Clone, Copy)]
pub(crate) enum Since {
    /// After this game.
    Game(GameId),
    /// With the first game that ended then or later.
    Time(Timestamp),
}

struct Download {
    archive: Arc<Archive>,
    caller: Option<Caller>,
    filter: Filter,
    /// The number of the last game that is done with.
    after: i64,
    remaining: u64,
    /// `None` says that there are no more.
    lines: mpsc::Sender<Option<String>>,
}

impl Archive {
    /// Up to `limit` records, as lines. If they break off, the last item is an error.
    pub(crate) async fn records(
        self: &Arc<Self>,
        caller: Option<Caller>,
        filter: Filter,
        since: Option<Since>,
        limit: u64,
    ) -> Result<impl Stream<Item = Result<String, BrokenOff>> + use<>, Error> {
        let place = self.downloads.take(Party::current())?;
        let (lines, receiver) = mpsc::channel(1);
        let download = Download {
            archive: Arc::clone(self),
            after: self.number_before(&filter, since).await?,
            caller,
            filter,
            remaining: limit,
            lines,
        };
        let stopping = self.workers.stopping.clone();
        self.workers.spawn(Party::current().charge(async move {
            let lines = download.lines.clone();
            let outcome = stopping.run_until_cancelled(download.run()).await;
            // First, so that whoever has read to the end can ask again at once.
            drop(place);
            match outcome {
                Some(Ok(())) => drop(lines.send_timeout(None, PATIENCE).await),
                Some(Err(error)) => tracing::info!(%error, "a download of records broke off"),
                None => {}
            }
        }));
        Ok(stream::unfold(Some(receiver), |receiver| async move {
            let mut receiver = receiver?;
            match receiver.recv().await {
                Some(line) => Some((Ok(line?), Some(receiver))),
                None => Some((Err(BrokenOff), None)),
            }
        }))
    }

    async fn number_before(&self, filter: &Filter, since: Option<Since>) -> Result<i64, Error> {
        let _turn = self.begin_reading().await?;
        let readable = Filter {
            reader: filter.reader,
            ..Filter::default()
        };
        Ok(match since {
            None => 0,
            Some(Since::Game(game)) => lists::number_of(&self.db, &readable, game)
                .await?
                .ok_or_else(|| Error::refused(Code::InvalidQuery, text!("api-since-unknown")))?,
            Some(Since::Time(time)) => lists::first_number_since(&self.db, &readable, time)
                .await?
                .map_or(i64::MAX, |first| first - 1),
        })
    }
}

/// More records were to come.
#[derive(Debug, thiserror::Error)]
#[error("the records broke off")]
pub(crate) struct BrokenOff;

impl Download {
    async fn run(mut self) -> anyhow::Result<()> {
        loop {
            let games = self.next_page().await?;
            for &(number, game) in &games {
                if let Some(line) = self.line(game).await? {
                    self.lines.send_timeout(Some(line), PATIENCE).await?;
                    self.remaining -= 1;
                }
                if self.remaining == 0 {
                    return Ok(());
                }
                self.after = number;
            }
            anyhow::ensure!(!self.lines.is_closed(), "the reader has gone");
            if games.len() < PAGE {
                return Ok(());
            }
        }
    }

    async fn next_page(&self) -> Result<Vec<(i64, GameId)>, Error> {
        let archive = &self.archive;
        let _turn = archive.queue.turn().await?;
        if let Some(caller) = self.caller {
            archive.accounts.authenticator.confirm(caller).await?;
        }
        Ok(lists::filed_after(&archive.db, &self.filter, self.after, PAGE).await?)
    }

    /// Passes over a game that no process could give. A newer one's is an error, since the reader
    /// would go on past it.
    async fn line(&self, game: GameId) -> Result<Option<String>, ServerError> {
        let Archive {
            games,
            queue,
            replays,
            ..
        } = &*self.archive;
        let _turn = queue.turn().await?;
        match games.record_line(game, self.filter.reader, replays).await {
            Ok(line) => Ok(line),
            Err(LoadError::Server(error)) => Err(error),
            Err(LoadError::Newer(cause)) => Err(ServerError::Outdated(cause)),
            Err(error) => {
                tracing::warn!(%game, %error, "a game is left out of a download of records");
                Ok(None)
            }
        }
    }
}
