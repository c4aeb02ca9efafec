//! Background work that finishes its current step when the server is told to stop.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::runtime::Handle;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

/// A handle: its clones share their tasks and stop together.
#[derive(Clone)]
pub(crate) struct Workers {
    runtime: Handle,
    tasks: TaskTracker,
    /// Cancelled on SIGTERM or Ctrl-C. Loops and open-ended responses end when it is.
    pub(crate) stopping: CancellationToken,
}

/// Spares work that this process has just stored the wait for its worker's next poll. Its clones
/// wake the same worker, and one that is busy when woken looks again as soon as it is done.
#[derive(Clone, Default)]
pub(crate) struct Wakeup(Arc<Notify>);

impl Wakeup {
    pub(crate) fn wake(&self) {
        self.0.notify_one();
    }
}

impl Workers {
    pub(crate) fn new() -> Self {
        Self {
            runtime: Handle::current(),
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
        }
    }

    /// Runs `task` off the request threads. The server waits for it before it exits.
    pub(crate) fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn_on(task, &self.runtime);
    }

    /// Runs a `step` of `service` now and again after each `pause`, until the server stops.
    /// A step that fails or panics is logged and costs only that round.
    pub(crate) fn every<Service, Step, Failure>(
        &self,
        worker: &'static str,
        pause: Duration,
        service: &Arc<Service>,
        step: impl Fn(Arc<Service>) -> Step + Send + 'static,
    ) where
        Service: Send + Sync + 'static,
        Step: Future<Output = Result<(), Failure>> + Send,
        Failure: Into<anyhow::Error>,
    {
        let (service, stopping) = (Arc::clone(service), self.stopping.clone());
        self.spawn(async move {
            while !stopping.is_cancelled() {
                let round = AssertUnwindSafe(step(Arc::clone(&service)));
                if let Ok(Err(error)) = round.catch_unwind().await {
                    let error = format!("{:#}", error.into());
                    tracing::warn!(worker, error, "background step failed");
                }
                stopping
                    .run_until_cancelled(tokio::time::sleep(pause))
                    .await;
            }
        });
    }

    /// Waits for `wakeup`, or for `poll`, after which other processes may have left work.
    pub(crate) async fn idle(&self, wakeup: &Wakeup, poll: Duration) {
        let woken = tokio::time::timeout(poll, wakeup.0.notified());
        self.stopping.run_until_cancelled(woken).await;
    }

    /// Resolves once every task has ended.
    pub(crate) async fn drained(&self) {
        self.tasks.close();
        self.tasks.wait().await;
    }
}
