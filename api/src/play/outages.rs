//! Noticing that no server could write, so that no player pays for it.
//!
//! Every process moves one shared heartbeat forward each second. One that finds it four seconds old
//! stores the gap as an outage, in the same statement, so each gap is stored once. While any process
//! can write, there is no gap.
//!
//! No process decides a change unless its own latest beat is under two seconds old; if it is older,
//! it beats first. An outage is longer than that, so it knows of every one that has ended, and the
//! change begins by logging those that the game has missed. That settles the race between the
//! outage's entry and a timeout, a claim or a turn: whichever comes first carries the entry.
//!
//! A sweep then makes each game with a clock due, so that the others get theirs too.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use parking_lot::Mutex;
use parvis_domain::internal::decide::Outage;

use crate::database::{Database, DatabaseError};
use crate::platform::clock::Clock;
use crate::platform::workers::{Wakeup, Workers};
use crate::store::games::outages;

const PULSE: Duration = Duration::from_secs(1);
const FRESH: Duration = Duration::from_secs(2);
const SHORTEST_OUTAGE: Duration = Duration::from_secs(4);
/// A probe of readiness shares a beat this young, so that a flood of them writes little.
const JUST_NOW: Duration = Duration::from_millis(50);
/// Servers' clocks that differ by more are not merely drifting.
const FAR_AHEAD: Duration = Duration::from_hours(1);
/// How soon a sweep that another process has left unfinished is taken up.
const SWEEP_POLL: Duration = Duration::from_secs(5);

pub(crate) struct Outages {
    db: Database,
    clock: Clock,
    latest: Mutex<Option<Beat>>,
    to_sweep: Wakeup,
    pub(super) games_due: Wakeup,
}

/// One that this process has stored, with the times at which it began.
#[derive(Clone)]
struct Beat {
    at: Timestamp,
    /// Without a test's offset. It is not a monotonic time, which would stand still in a suspend.
    on_the_wall: Timestamp,
    known: Arc<[Outage]>,
}

impl Outages {
    pub(super) fn new(db: &Database, clock: &Clock) -> Self {
        Self {
            db: db.clone(),
            clock: clock.clone(),
            latest: Mutex::default(),
            to_sweep: Wakeup::default(),
            games_due: Wakeup::default(),
        }
    }

    /// For a server that starts. One that ran with its clock far ahead has stored the jump as an outage.
    /// Every new game would log that, and its clocks then stand still until the time had come.
    pub(crate) async fn forget_the_future(&self) -> Result<(), DatabaseError> {
        let now = self.clock.now();
        if outages::forget_the_future(&self.db, now, now + FAR_AHEAD).await? {
            tracing::warn!(
                "a server has run with its clock ahead; games that it wrote to wait for that time"
            );
        }
        Ok(())
    }

    pub(crate) fn start(self: &Arc<Self>, workers: &Workers) {
        workers.every("heartbeat", PULSE, self, |outages| async move {
            outages.beat().await.map(drop)
        });
        let waiting = workers.clone();
        workers.every("outages", Duration::ZERO, self, move |outages| {
            let waiting = waiting.clone();
            async move {
                let swept = outages::sweep(&outages.db).await;
                match swept {
                    Ok(true) => outages.games_due.wake(),
                    _ => waiting.idle(&outages.to_sweep, SWEEP_POLL).await,
                }
                swept.map(drop)
            }
        });
    }

    /// Every outage that had ended by `now`, oldest first.
    pub(crate) async fn known(&self, now: Timestamp) -> Result<Arc<[Outage]>, DatabaseError> {
        self.no_older_than(FRESH, now).await
    }

    /// Succeeds if the database takes writes.
    pub(crate) async fn check_writable(&self) -> Result<(), DatabaseError> {
        let known = self.no_older_than(JUST_NOW, self.clock.now()).await;
        known.map(drop)
    }

    async fn no_older_than(
        &self,
        age: Duration,
        now: Timestamp,
    ) -> Result<Arc<[Outage]>, DatabaseError> {
        loop {
            if let Some(beat) = self.latest.lock().as_ref().filter(|b| now < b.at + age) {
                return Ok(Arc::clone(&beat.known));
            }
            // Boxed, so that a turn's future does not carry the space for it.
            let began = Box::pin(self.beat()).await?;
            // One that was itself held up has left a gap behind it, which the next one stores.
            if began.on_the_wall + FRESH > Timestamp::now() {
                return Ok(began.known);
            }
        }
    }

    async fn beat(&self) -> Result<Beat, DatabaseError> {
        let (at, on_the_wall) = (self.clock.now(), Timestamp::now());
        let last = self.latest.lock().clone();
        // A process that wrote a moment ago knows that there was no outage, whatever the clocks say.
        let was_up = last
            .as_ref()
            .is_some_and(|last| on_the_wall < last.on_the_wall + SHORTEST_OUTAGE);
        outages::beat(&self.db, at, (!was_up).then_some(SHORTEST_OUTAGE)).await?;

        let mut known = last.map(|last| last.known).unwrap_or_default();
        let newest = known
            .last()
            .map_or(Timestamp::UNIX_EPOCH, |last| last.until);
        let new = outages::after(&self.db, newest).await?;
        if !new.is_empty() {
            known = known.iter().copied().chain(new).collect();
            self.to_sweep.wake();
        }
        let beat = Beat {
            at,
            on_the_wall,
            known,
        };
        let mut latest = self.latest.lock();
        if latest
            .as_ref()
            .is_none_or(|other| other.on_the_wall <= on_the_wall)
        {
            *latest = Some(beat.clone());
        }
        Ok(beat)
    }
}
