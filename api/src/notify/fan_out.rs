//! Emptying the outbox into the channels' queues, a batch at a time.
//!
//! A turn writes its notices to the outbox in its own statement, without looking at who has which
//! channel. A pass is then one statement too: it deletes a batch and, for every channel, inserts a
//! row for each endpoint that wants a notice. So a crash leaves a notice in the outbox or in all of
//! its queues, never in some, and nothing is written for a user who has no channel.
//!
//! A pass holds an advisory lock, and a process that finds it taken does nothing. That prevents a
//! race in users' streams, which read the events with ids above a cursor. An id is drawn before its
//! row commits: if two passes ran at once, one could draw 7 and the other commit 8 first. A stream
//! would send 8, move its cursor there, and never see 7.
//!
//! The outbox's own ids do commit out of order, since turns take no such lock. That loses nothing,
//! because rows are deleted, not ticked off by a cursor. But deleted rows stay in the index until a
//! vacuum, so most passes begin shortly before the last id taken, and one a second begins at 0.
//!
//! For example, turn A draws id 9000, and turn B draws 9001 and commits first. A pass takes 9001.
//! A commits, and the next pass, from 9001 - 4096 on, takes 9000. Had A been so slow that 5000 later
//! notices went before it, the next sweep from 0 would have found it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::broadcast::Receiver;
use tokio::sync::broadcast::error::RecvError;

use super::channel::Registry;
use crate::database::{Database, DatabaseError};
use crate::platform::clock::Clock;
use crate::platform::workers::{Wakeup, Workers};
use crate::play::CachedGame;
use crate::store::notify::outbox::FanOutStatement;

const BATCH: i64 = 2000;
const POLL: Duration = Duration::from_millis(500);
/// A pass is followed by a rest of this many times its length, so that under load batches grow and
/// the outbox keeps to a small share of the database's time.
const REST_FACTOR: u32 = 20;
const MAX_REST: Duration = Duration::from_millis(100);
/// How often a pass begins at 0.
const SWEEP: Duration = Duration::from_secs(1);
/// How far before the last id taken the other passes begin.
const LOOK_BACK: i64 = 4096;

pub(super) struct FanOut {
    db: Database,
    clock: Clock,
    workers: Workers,
    channels: Arc<Registry>,
    statement: FanOutStatement,
    progress: Mutex<Progress>,
    outbox_filled: Wakeup,
}

impl FanOut {
    pub(super) fn new(
        db: &Database,
        clock: &Clock,
        workers: &Workers,
        channels: &Arc<Registry>,
    ) -> Self {
        Self {
            db: db.clone(),
            clock: clock.clone(),
            workers: workers.clone(),
            channels: Arc::clone(channels),
            statement: FanOutStatement::new(channels.enqueues()),
            progress: Mutex::new(Progress::new(Instant::now())),
            outbox_filled: Wakeup::default(),
        }
    }

    /// This process's own `commits` set off a pass at once. Polling finds all other notices.
    pub(super) fn start(self, mut commits: Receiver<Arc<CachedGame>>) {
        let workers = self.workers.clone();
        let (stopping, filled) = (workers.stopping.clone(), self.outbox_filled.clone());
        workers.spawn(async move {
            while let Some(Ok(_) | Err(RecvError::Lagged(_))) =
                stopping.run_until_cancelled(commits.recv()).await
            {
                filled.wake();
            }
        });
        workers.every(
            "outbox",
            Duration::ZERO,
            &Arc::new(self),
            |fan_out| async move {
                let started = Instant::now();
                let more = fan_out.pass().await;
                if !matches!(more, Ok(true)) {
                    tokio::time::sleep(rest_after(started.elapsed())).await;
                    fan_out.workers.idle(&fan_out.outbox_filled, POLL).await;
                }
                more.map(drop)
            },
        );
    }

    /// Says whether the batch was full.
    async fn pass(&self) -> Result<bool, DatabaseError> {
        let after = self.progress.lock().begin(Instant::now());
        let done = self
            .statement
            .run(&self.db, after, BATCH, self.clock.now())
            .await?;
        self.progress.lock().took(done.last_id);
        if done.busy {
            // The other process may have begun before this one's notices were committed.
            self.outbox_filled.wake();
        }
        self.channels.wake(&done.queued_for);
        Ok(done.taken == BATCH)
    }
}

fn rest_after(pass: Duration) -> Duration {
    (pass * REST_FACTOR).min(MAX_REST)
}

/// Where passes begin.
struct Progress {
    last_id: i64,
    swept: Instant,
}

impl Progress {
    fn new(now: Instant) -> Self {
        Self {
            last_id: 0,
            swept: now,
        }
    }

    /// The id above which a pass looks.
    fn begin(&mut self, now: Instant) -> i64 {
        if now < self.swept + SWEEP {
            return self.last_id - LOOK_BACK;
        }
        self.swept = now;
        0
    }

    fn took(&mut self, last_id: Option<i64>) {
        self.last_id = last_id.unwrap_or(self.last_id);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MOMENT: Duration = Duration::from_millis(10);

    #[test]
    fn a_notice_that_commits_a_little_late_is_within_the_next_pass() {
        let start = Instant::now();
        let mut progress = Progress::new(start);
        assert!(progress.begin(start) < 1);
        progress.took(Some(9001));
        assert!((1..9000).contains(&progress.begin(start + MOMENT)));
        // An empty pass does not send the next one back over the deleted rows.
        progress.took(None);
        assert!((1..9000).contains(&progress.begin(start + 2 * MOMENT)));
    }

    #[test]
    fn a_notice_that_commits_very_late_is_found_by_a_sweep_each_second() {
        let start = Instant::now();
        let mut progress = Progress::new(start);
        progress.took(Some(14_000));
        let passes = (1..=250).filter(|pass| progress.begin(start + *pass * MOMENT) < 9000);
        assert_eq!(Vec::from_iter(passes), [100, 200]);
    }

    #[test]
    fn the_rest_grows_with_the_pass_but_stays_short() {
        let rest = |millis| rest_after(Duration::from_millis(millis)).as_millis();
        assert_eq!([0, 2, 3000].map(rest), [0, 40, 100]);
    }
}
