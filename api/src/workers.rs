//! Background work that finishes its current step when the server is told to stop.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::runtime::Handle;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::app::App;

pub(crate) struct Workers {
    runtime: Handle,
    tasks: TaskTracker,
    /// Cancelled on SIGTERM or Ctrl-C. Loops and open-ended responses end when it is.
    pub(crate) stopping: CancellationToken,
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

    /// Resolves once every task has ended.
    pub(crate) async fn drained(&self) {
        self.tasks.close();
        self.tasks.wait().await;
    }
}

impl App {
    /// Runs `step` now and again after each `pause`, until the server stops.
    /// A step that fails or panics is logged and costs only that round.
    pub(crate) fn every<Step, Failure>(
        self: &Arc<Self>,
        worker: &'static str,
        pause: Duration,
        step: impl Fn(Arc<App>) -> Step + Send + 'static,
    ) where
        Step: Future<Output = Result<(), Failure>> + Send,
        Failure: Into<anyhow::Error>,
    {
        let app = Arc::clone(self);
        self.workers.spawn(async move {
            let stopping = &app.workers.stopping;
            while !stopping.is_cancelled() {
                let round = AssertUnwindSafe(step(Arc::clone(&app)));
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
}
