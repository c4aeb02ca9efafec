//! Costly work, kept off the request threads and to a share of the cores, so that a flood of it
//! delays only its own kind.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::problem::Problem;

const LONGEST_WAIT: Duration = Duration::from_secs(10);

pub(crate) struct Lane {
    places: Semaphore,
    running: Arc<Semaphore>,
}

/// The right to run one piece of work.
pub(crate) struct Pass(OwnedSemaphorePermit);

impl Lane {
    /// Runs as many at once as there are pairs of cores, up to `most_running`.
    pub(crate) fn new(most_running: usize, most_waiting: usize) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            places: Semaphore::new(most_waiting),
            running: Arc::new(Semaphore::new((cores / 2).clamp(1, most_running))),
        }
    }

    /// For work that must first fetch what it works on: those who wait then hold no memory.
    pub(crate) async fn enter(&self) -> Result<Pass, Problem> {
        let _place = self
            .places
            .try_acquire()
            .map_err(|_| Problem::overloaded())?;
        let permit = Arc::clone(&self.running).acquire_owned();
        match tokio::time::timeout(LONGEST_WAIT, permit).await {
            Ok(Ok(permit)) => Ok(Pass(permit)),
            _ => Err(Problem::overloaded()),
        }
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.enter().await?.run(work).await
    }
}

impl Pass {
    pub(crate) async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let task = tokio::task::spawn_blocking(move || {
            // Held here, because the work goes on even if the client hangs up.
            let _permit = self.0;
            work()
        });
        task.await.map_err(Problem::internal)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;
    use crate::problem::Code;

    #[tokio::test]
    async fn work_waits_its_turn_and_is_refused_when_too_much_waits() {
        let lane = Lane::new(1, 1);
        let first = lane.enter().await.unwrap();
        let mut second = Box::pin(lane.run(|| 2));
        assert!((&mut second).now_or_never().is_none());
        assert_eq!(lane.run(|| 3).await.unwrap_err().code, Code::Overloaded);

        assert_eq!(first.run(|| 1).await.unwrap(), 1);
        assert_eq!(second.await.unwrap(), 2);
    }
}
