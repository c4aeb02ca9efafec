//! Group commit: changes that arrive together share a statement and its wait for the disk.
//!
//! A commit costs the database about as much as ten changes in it, so a busy server that committed
//! each change alone would spend most of its time on commits. Writers therefore put their changes
//! in one queue, and a single loop sends them off in batches. Each writer waits for the commit that
//! holds its change, so nothing is acknowledged before it is stored. For each batch the loop:
//!
//! 1. waits for a first change, which an idle server then commits at once;
//! 2. waits for the commits under way to end, since the queue fills meanwhile at no cost. It goes
//!    ahead of them once a batch is worth a commit of its own, or when they have stalled;
//! 3. takes the queue, and commits it on a task of its own.
//!
//! Sharing must not let one change harm another. A batch takes its games in the order of their
//! ids, or two processes could deadlock: one holding game A and waiting for B, the other the
//! reverse. Two changes to one game were both decided on the same revision, and a statement could
//! not tell which one it stored, so the second loses here. And if the database refuses the
//! statement, each change is sent again alone, so that only the guilty one fails.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, oneshot};
use tokio::task::JoinSet;
use tokio::time::timeout;

use crate::database::DatabaseError;
use crate::platform::error::ServerError;
use crate::platform::ids::GameId;

/// A batch of this many is worth a commit beside the one under way. With fewer, the second commit
/// costs more processor time than its writers gain.
const WORTHWHILE: usize = 64;
const MAX_BATCH: usize = 128;
/// A commit that takes this long, as when it waits for a row's lock, is overtaken by the next.
const STALLED: Duration = Duration::from_millis(50);
const COMMITS_AT_ONCE: usize = 2;
/// Past this many waiting changes, requests are refused.
const MAX_WAITING: usize = 2048;

/// Where batches go.
pub(super) trait Storage: Send + Sync + 'static {
    type Change: Send + Sync + 'static;

    fn game(change: &Self::Change) -> GameId;

    /// Stores changes to distinct games in one statement, and returns the games that took theirs.
    fn append(
        &self,
        changes: &[&Self::Change],
    ) -> impl Future<Output = Result<Vec<GameId>, DatabaseError>> + Send;

    /// Follows each stored change, whether or not its writer is still there.
    fn stored(&self, change: &Self::Change);
}

pub(super) struct Committer<S: Storage>(Arc<Queue<S::Change>>);

struct Job<Change> {
    change: Change,
    done: oneshot::Sender<Result<bool, DatabaseError>>,
}

/// Unlike a channel, it wakes its reader once for a batch rather than for each job.
struct Queue<Change> {
    waiting: Mutex<Waiting<Change>>,
    reached: Notify,
}

struct Waiting<Change> {
    jobs: VecDeque<Job<Change>>,
    /// The length at which the reader is to be woken.
    wanted: usize,
}

impl<Change> Queue<Change> {
    fn push(&self, job: Job<Change>) -> Result<(), ServerError> {
        let mut waiting = self.waiting.lock();
        if waiting.jobs.len() == MAX_WAITING {
            return Err(ServerError::Overloaded);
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

    fn take(&self) -> Vec<Job<Change>> {
        let jobs = &mut self.waiting.lock().jobs;
        jobs.drain(..jobs.len().min(MAX_BATCH)).collect()
    }
}

impl<S: Storage> Committer<S> {
    pub(super) fn start(storage: Arc<S>) -> Self {
        let queue = Arc::new(Queue {
            waiting: Mutex::new(Waiting {
                jobs: VecDeque::new(),
                wanted: 0,
            }),
            reached: Notify::new(),
        });
        tokio::spawn(run(storage, Arc::clone(&queue)));
        Self(queue)
    }

    /// Stores a change. False if another change to its game got there first.
    pub(super) async fn submit(&self, change: S::Change) -> Result<bool, ServerError> {
        let (done, outcome) = oneshot::channel();
        self.0.push(Job { change, done })?;
        Ok(outcome.await.map_err(ServerError::internal)??)
    }
}

async fn run<S: Storage>(storage: Arc<S>, queue: Arc<Queue<S::Change>>) {
    let mut under_way = JoinSet::new();
    loop {
        queue.reach(1).await;
        // A finished commit counts in `under_way` until it is joined. `biased` polls the first
        // branch first, so those are always joined before the count below.
        tokio::select! {
            biased;
            () = async { while under_way.join_next().await.is_some() {} } => {}
            _ = timeout(STALLED, queue.reach(WORTHWHILE)) => {}
        }
        if under_way.len() == COMMITS_AT_ONCE {
            under_way.join_next().await;
        }
        let (storage, batch) = (Arc::clone(&storage), queue.take());
        under_way.spawn(async move { commit(&*storage, batch).await });
    }
}

async fn commit<S: Storage>(storage: &S, mut batch: Vec<Job<S::Change>>) {
    let game = |job: &Job<S::Change>| S::game(&job.change);
    batch.sort_by_key(game);
    let mut distinct = Vec::with_capacity(batch.len());
    for job in batch {
        if distinct.last().map(game) == Some(game(&job)) {
            job.done.send(Ok(false)).ok();
        } else {
            distinct.push(job);
        }
    }
    let changes: Vec<_> = distinct.iter().map(|job| &job.change).collect();
    let together = storage.append(&changes).await;
    // A database that is away may have committed, so only a refusal is safe to send again.
    let refused = distinct.len() > 1 && matches!(together, Err(DatabaseError::Failed { .. }));
    for job in distinct {
        let alone = if refused {
            Some(storage.append(&[&job.change]).await)
        } else {
            None
        };
        let stored = match alone.as_ref().unwrap_or(&together) {
            Ok(games) => Ok(games.contains(&game(&job))),
            Err(error) => Err(error.clone()),
        };
        if matches!(stored, Ok(true)) {
            storage.stored(&job.change);
        }
        job.done.send(stored).ok();
    }
}

#[cfg(test)]
mod tests;
