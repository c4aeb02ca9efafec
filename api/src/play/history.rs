//! A game's past, which takes replaying its log.

use std::sync::Arc;

use parvis_domain::internal::{Desk, LogItem, Proposal, ScoreSheet, Sealed, Table, Viewer};

use super::Loaded;
use super::refusals::damaged;
use crate::app::App;
use crate::problem::{Code, Problem};
use crate::store::games;

impl Loaded {
    /// Gives `work` the table and its entries from 0 to `last`, off the request threads.
    async fn study<T: Send + 'static>(
        &self,
        app: &App,
        last: u32,
        work: impl FnOnce(Table, Vec<Sealed>) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let pass = app.games.studies.enter().await?;
        let log = games::log(&app.db, self.table.id(), last).await?;
        let table = self.table.clone();
        pass.run(move || work(table, log)).await?
    }

    /// [`study`](Self::study), of a game that has ended. Its log is replayed first, so that damage
    /// which the cache would hide is never given out under the server's signature.
    pub(super) async fn study_ended<T: Send + 'static>(
        &self,
        app: &App,
        work: impl FnOnce(Table, Vec<Sealed>) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        if !self.table.has_ended() {
            let detail = "This shows every card, so it must wait until the game has ended.";
            return Err(Problem::new(Code::WrongStatus, detail));
        }
        let checked = |table: Table, log: Vec<Sealed>| {
            if table.rewound(&log)?.hash() != table.hash() {
                return Err(damaged("the end of its log"));
            }
            work(table, log)
        };
        self.study(app, self.table.seq(), checked).await
    }

    /// The game as it was after entry `seq`. Plans and orders have no past.
    pub(crate) async fn at(self: &Arc<Self>, app: &App, seq: u32) -> Result<Arc<Loaded>, Problem> {
        let latest = self.table.seq();
        if seq == latest {
            return Ok(Arc::clone(self));
        } else if seq > latest {
            let detail = format!("The game's latest entry is {latest}.");
            return Err(Problem::new(Code::NotFound, detail));
        }
        let rewound = self.study(app, seq, |table, log| Ok(table.rewound(&log)?));
        Ok(Arc::new(Loaded {
            table: rewound.await?,
            desk: Desk::default(),
            cover: Arc::clone(&self.cover),
            revision: 0,
        }))
    }

    /// Up to `limit` entries from `first` on, redacted for the viewer.
    pub(crate) async fn log(
        &self,
        app: &App,
        viewer: Viewer,
        first: u32,
        limit: u32,
    ) -> Result<Vec<LogItem>, Problem> {
        let people = self.people(app).await?;
        if let Some(mut items) = self.table.recent_log(first, viewer, &people) {
            items.truncate(limit as usize);
            return Ok(items);
        }
        let last = first.saturating_add(limit).saturating_sub(1);
        self.study(app, last.min(self.table.seq()), move |table, log| {
            Ok(table.read_log(&log, first, viewer, &people)?)
        })
        .await
    }

    pub(crate) async fn scores(&self, app: &App, viewer: Viewer) -> Result<ScoreSheet, Problem> {
        let sheet = move |table: Table, log: Vec<_>| Ok(table.scores(&log, viewer)?);
        self.study(app, self.table.seq(), sheet).await
    }

    /// Proposes a game that goes on from entry `seq`.
    pub(crate) async fn fork(
        &self,
        app: &App,
        seq: u32,
        fresh_future: bool,
    ) -> Result<Proposal, Problem> {
        let fork = move |table: Table, log: Vec<_>| Ok(table.fork(&log, seq, fresh_future)?);
        self.study_ended(app, fork).await
    }
}
