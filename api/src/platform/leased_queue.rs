//! The one loop behind timers, mail and webhooks: claim what is due, and work on it.
//!
//! Work that is due is a row in the database, which all processes share. Claiming a row does not
//! remove it, but makes it due again when a lease ends. So no two processes work on it at once, and
//! one that dies in the middle loses nothing: the row comes back. The price is that a job may run
//! twice, and each queue must make that harmless.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::clock::Clock;
use super::error::ServerError;
use super::workers::{Wakeup, Workers};

/// The time for which claimed jobs belong to this process.
#[derive(Clone, Copy)]
pub(crate) struct Lease {
    pub(crate) now: Timestamp,
    pub(crate) until: Timestamp,
}

pub(crate) trait LeasedQueue: Send + Sync + 'static {
    type Job: Send + 'static;

    /// For the log.
    const NAME: &'static str;
    /// How many jobs one process works on at once.
    const AT_ONCE: usize;
    /// Longer than a job takes.
    const LEASE: Duration;
    /// How soon a job that another process has stored is noticed.
    const POLL: Duration;
    /// A pause before each claim, which lets a busy queue claim several jobs with one statement.
    const REST: Duration = Duration::ZERO;

    fn wakeup(&self) -> &Wakeup;

    /// Takes up to `limit` jobs that are due at `lease.now`.
    fn claim(
        &self,
        limit: usize,
        lease: Lease,
    ) -> impl Future<Output = Result<Vec<Self::Job>, ServerError>> + Send;

    /// Does a job and takes it off the queue. After an error, it is due again when its lease ends.
    fn work(
        &self,
        job: Self::Job,
        lease: Lease,
    ) -> impl Future<Output = Result<(), ServerError>> + Send;
}

/// Works on the queue until the server stops.
pub(crate) fn start<Queue: LeasedQueue>(queue: Arc<Queue>, workers: &Workers, clock: &Clock) {
    let runner = Arc::new(Runner {
        queue,
        capacity: Arc::new(Semaphore::new(Queue::AT_ONCE)),
        workers: workers.clone(),
        clock: clock.clone(),
    });
    workers.every(Queue::NAME, Queue::REST, &runner, |runner| async move {
        let claimed = runner.claim().await;
        let wakeup = runner.queue.wakeup();
        runner.workers.idle(wakeup, Queue::POLL).await;
        claimed
    });
}

struct Runner<Queue> {
    queue: Arc<Queue>,
    capacity: Arc<Semaphore>,
    workers: Workers,
    clock: Clock,
}

impl<Queue: LeasedQueue> Runner<Queue> {
    /// Claims only what can start at once, since a job that waited would use up its lease.
    async fn claim(&self) -> Result<(), ServerError> {
        let limit = self.capacity.available_permits();
        if limit == 0 {
            return Ok(());
        }
        let now = self.clock.now();
        let lease = Lease {
            now,
            until: now + Queue::LEASE,
        };
        for job in self.queue.claim(limit, lease).await? {
            let permit = Arc::clone(&self.capacity).acquire_owned().await;
            let running = Running {
                permit: permit.ok(),
                wakeup: self.queue.wakeup().clone(),
            };
            let queue = Arc::clone(&self.queue);
            self.workers.spawn(async move {
                if let Err(error) = queue.work(job, lease).await {
                    tracing::warn!(queue = Queue::NAME, %error, "a job waits for its lease to end");
                }
                drop(running);
            });
        }
        Ok(())
    }
}

/// A job's share of the capacity. Its end, even by a panic, sets off the next claim.
struct Running {
    permit: Option<OwnedSemaphorePermit>,
    wakeup: Wakeup,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.permit = None;
        self.wakeup.wake();
    }
}

#[cfg(test)]
mod tests {
    use parking_lot::Mutex;
    use tokio::sync::mpsc;

    use super::*;

    /// Jobs are numbers. Job 1 fails and job 2 panics.
    struct Numbers {
        due: Mutex<Vec<u8>>,
        largest_claim: Mutex<usize>,
        begun: mpsc::UnboundedSender<u8>,
        wakeup: Wakeup,
    }

    impl LeasedQueue for Numbers {
        type Job = u8;
        const NAME: &'static str = "numbers";
        const AT_ONCE: usize = 2;
        const LEASE: Duration = Duration::from_secs(60);
        /// So long that only the end of a job can set off a claim.
        const POLL: Duration = Duration::from_secs(3600);

        fn wakeup(&self) -> &Wakeup {
            &self.wakeup
        }

        async fn claim(&self, limit: usize, _: Lease) -> Result<Vec<u8>, ServerError> {
            let (mut due, mut largest) = (self.due.lock(), self.largest_claim.lock());
            *largest = limit.max(*largest);
            let taken = limit.min(due.len());
            Ok(due.drain(..taken).collect())
        }

        async fn work(&self, job: u8, _: Lease) -> Result<(), ServerError> {
            self.begun.send(job).unwrap();
            match job {
                1 => Err(ServerError::Overloaded),
                2 => panic!("job 2 panics"),
                _ => Ok(()),
            }
        }
    }

    #[tokio::test]
    async fn a_job_makes_way_for_the_next_however_it_ends() {
        let (begun, mut jobs) = mpsc::unbounded_channel();
        let queue = Arc::new(Numbers {
            due: Mutex::new(vec![1, 2, 3, 4, 5]),
            largest_claim: Mutex::default(),
            begun,
            wakeup: Wakeup::default(),
        });
        let workers = Workers::new();
        start(Arc::clone(&queue), &workers, &Clock::default());
        for expected in 1..=5 {
            let next = tokio::time::timeout(Duration::from_secs(60), jobs.recv());
            assert_eq!(next.await, Ok(Some(expected)));
        }
        assert_eq!(*queue.largest_claim.lock(), 2);
        workers.stopping.cancel();
        workers.drained().await;
    }
}
