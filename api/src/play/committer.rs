//! Group commit: changes that arrive together share a statement and its wait for the disk.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, oneshot};
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::{Loaded, Signals, Slot};
use crate::database::{Database, DatabaseError};
use crate::problem::Problem;
use crate::store::appends::{self, Append};

/// A commit costs the database about as much as this many changes in it.
const WORTHWHILE: usize = 10;
const LARGEST_BATCH: usize = 128;
/// How long a change waits for as many others as shared the last commit. After a lone one it does not.
const LINGER: Duration = Duration::from_millis(2);
/// A commit that takes this long, as when it waits for a row's lock, is overtaken by the next.
const STALLED: Duration = Duration::from_millis(50);
const COMMITS_AT_ONCE: usize = 2;
/// Past this many waiting changes, requests are refused.
const MOST_WAITING: usize = 2048;

pub(super) struct Committer(Arc<Queue>);

struct Job {
    append: Append,
    game: Arc<Loaded>,
    slot: Arc<Slot>,
    done: oneshot::Sender<Result<bool, DatabaseError>>,
}

/// Unlike a channel, it wakes its reader once for a batch rather than for each job.
#[derive(Default)]
struct Queue {
    waiting: Mutex<Waiting>,
    reached: Notify,
}

#[derive(Default)]
struct Waiting {
    jobs: VecDeque<Job>,
    wanted: usize,
}

impl Queue {
    fn push(&self, job: Job) -> Result<(), Problem> {
        let mut waiting = self.waiting.lock();
        if waiting.jobs.len() == MOST_WAITING {
            return Err(Problem::overloaded());
        }
        waiting.jobs.push_back(job);
        if waiting.jobs.len() == waiting.wanted {
            drop(waiting);
            self.reached.notify_one();
        }
        Ok(())
    }

    async fn reach(&self, length: usize) {
        let is_short = || {
            let mut waiting = self.waiting.lock();
            waiting.wanted = length;
            waiting.jobs.len() < length
        };
        while is_short() {
            self.reached.notified().await;
        }
    }

    fn take(&self) -> Vec<Job> {
        let jobs = &mut self.waiting.lock().jobs;
        jobs.drain(..jobs.len().min(LARGEST_BATCH)).collect()
    }
}

impl Committer {
    pub(super) fn start(db: &Database, signals: &Arc<Signals>) -> Self {
        let queue = Arc::default();
        tokio::spawn(run(db.clone(), Arc::clone(signals), Arc::clone(&queue)));
        Self(queue)
    }

    /// Stores the change that leads to `game`. False if another change got there first.
    pub(super) async fn submit(
        &self,
        append: Append,
        game: Arc<Loaded>,
        slot: Arc<Slot>,
    ) -> Result<bool, Problem> {
        let (done, outcome) = oneshot::channel();
        self.0.push(Job {
            append,
            game,
            slot,
            done,
        })?;
        Ok(outcome.await.map_err(Problem::internal)??)
    }
}

async fn run(db: Database, signals: Arc<Signals>, queue: Arc<Queue>) {
    let (mut under_way, mut last_size) = (JoinSet::new(), 1);
    loop {
        queue.reach(1).await;
        timeout(LINGER, queue.reach(WORTHWHILE.min(last_size)))
            .await
            .ok();
        tokio::select! {
            biased;
            () = async { while under_way.join_next().await.is_some() {} } => {}
            _ = timeout(STALLED, queue.reach(WORTHWHILE)) => {}
        }
        if under_way.len() == COMMITS_AT_ONCE {
            under_way.join_next().await;
        }
        let (db, signals, batch) = (db.clone(), Arc::clone(&signals), queue.take());
        last_size = batch.len();
        under_way.spawn(async move { commit(&db, &signals, batch).await });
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
