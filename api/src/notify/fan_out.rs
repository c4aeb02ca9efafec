//! Emptying the outbox, a batch at a time.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::app::App;
use crate::database::DatabaseError;
use crate::store::notify::outbox;

const BATCH: i64 = 2000;
const POLL: Duration = Duration::from_millis(500);
/// A pass is followed by a rest of this many times its length, so that under load batches grow and
/// the outbox keeps to a small share of the database's time.
const REST_FACTOR: u32 = 20;
const MAX_REST: Duration = Duration::from_millis(100);
/// How often a pass starts from the very first id.
const SWEEP: Duration = Duration::from_secs(1);
/// Ids are drawn before their commit, so a pass looks back this far for latecomers.
const LOOK_BACK: i64 = 4096;

/// Lets most passes skip the deleted rows that await a vacuum.
struct Progress {
    last_id: i64,
    swept: Instant,
}

pub(super) fn start(app: &Arc<App>) {
    let progress = Arc::new(Mutex::new(Progress {
        last_id: 0,
        swept: Instant::now(),
    }));
    app.workers
        .every("outbox", Duration::ZERO, app, move |app| {
            let progress = Arc::clone(&progress);
            async move {
                let started = Instant::now();
                let more = pass(&app, &progress).await;
                if !matches!(more, Ok(true)) {
                    tokio::time::sleep((started.elapsed() * REST_FACTOR).min(MAX_REST)).await;
                    app.workers.idle(&app.notifier.outbox_filled, POLL).await;
                }
                more.map(drop)
            }
        });
}

/// Says whether the batch was full.
async fn pass(app: &App, progress: &Mutex<Progress>) -> Result<bool, DatabaseError> {
    let after = progress.lock().start();
    let done = outbox::fan_out(&app.db, after, BATCH, app.clock.now()).await?;
    if let Some(last_id) = done.last_id {
        progress.lock().last_id = last_id;
    }
    if done.busy {
        // The other process may have begun before this one's notices were committed.
        app.notifier.wake();
    }
    if done.for_webhooks {
        app.notifier.courier.wake();
    }
    if done.for_mail {
        app.notifier.mailer.wake();
    }
    app.streams.wake_users(&done.listeners);
    Ok(done.taken == BATCH)
}

impl Progress {
    fn start(&mut self) -> i64 {
        if self.swept.elapsed() < SWEEP {
            return self.last_id - LOOK_BACK;
        }
        self.swept = Instant::now();
        0
    }
}
