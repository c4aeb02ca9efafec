//! Group commit: the changes that arrive while one commit is under way share the next.

use std::sync::Arc;

use tokio::sync::{Mutex, mpsc, oneshot};

use super::{Loaded, Signals, Slot};
use crate::database::{Database, DatabaseError};
use crate::problem::Problem;
use crate::store::appends::{self, Append};

/// With two, a commit that waits for a row's lock does not stop all others.
const LANES: usize = 2;
const LARGEST_BATCH: usize = 128;
/// Past this many waiting changes, requests are refused.
const QUEUE: usize = 2048;

pub(super) struct Committer(mpsc::Sender<Job>);

struct Job {
    append: Append,
    game: Arc<Loaded>,
    slot: Arc<Slot>,
    done: oneshot::Sender<Result<bool, DatabaseError>>,
}

impl Committer {
    /// The lanes end when the committer is dropped.
    pub(super) fn start(db: &Database, signals: &Arc<Signals>) -> Self {
        let (sender, receiver) = mpsc::channel(QUEUE);
        let receiver = Arc::new(Mutex::new(receiver));
        for _ in 0..LANES {
            let (db, signals, receiver) = (db.clone(), Arc::clone(signals), Arc::clone(&receiver));
            tokio::spawn(async move {
                loop {
                    let mut batch = Vec::new();
                    if receiver
                        .lock()
                        .await
                        .recv_many(&mut batch, LARGEST_BATCH)
                        .await
                        == 0
                    {
                        return;
                    }
                    commit(&db, &signals, batch).await;
                }
            });
        }
        Self(sender)
    }

    /// Stores the change that leads to `game`. False if another change got there first.
    pub(super) async fn submit(
        &self,
        append: Append,
        game: Arc<Loaded>,
        slot: Arc<Slot>,
    ) -> Result<bool, Problem> {
        let (done, outcome) = oneshot::channel();
        self.0
            .try_send(Job {
                append,
                game,
                slot,
                done,
            })
            .map_err(|_| Problem::overloaded())?;
        Ok(outcome.await.map_err(Problem::internal)??)
    }
}

async fn commit(db: &Database, signals: &Signals, mut batch: Vec<Job>) {
    // In one order everywhere, or two processes' batches could deadlock.
    batch.sort_by_key(|job| job.append.head.id);
    let mut distinct: Vec<Job> = Vec::with_capacity(batch.len());
    for job in batch {
        if distinct
            .last()
            .is_some_and(|rival| rival.append.head.id == job.append.head.id)
        {
            job.finish(Ok(false), signals);
        } else {
            distinct.push(job);
        }
    }
    let changes: Vec<_> = distinct.iter().map(|job| &job.append).collect();
    let together = appends::append(db, &changes).await;
    let alone = distinct.len() > 1 && matches!(together, Err(DatabaseError::Failed { .. }));
    for job in distinct {
        // One change that the database refuses must not take the others with it.
        let own = if alone {
            Some(appends::append(db, &[&job.append]).await)
        } else {
            None
        };
        let stored = own.as_ref().unwrap_or(&together).as_ref();
        let stored = stored
            .map(|games| games.contains(&job.append.head.id))
            .map_err(Clone::clone);
        job.finish(stored, signals);
    }
}

impl Job {
    /// Runs whether or not the client is still there.
    fn finish(self, stored: Result<bool, DatabaseError>, signals: &Signals) {
        if matches!(stored, Ok(true)) {
            *self.slot.latest.lock() = Some(Arc::clone(&self.game));
            if !(self.append.entries.is_empty() && self.append.notices.is_empty()) {
                signals.announce(&self.game);
            }
        }
        self.done.send(stored).ok();
    }
}
