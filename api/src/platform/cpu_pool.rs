//! Costly work, kept off the request threads and to a share of the cores, so that a flood of it
//! delays only its own kind. Within its kind, it delays mostly whoever sent it.

use std::time::Duration;

use rayon_core::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::oneshot;

use super::error::ServerError;
use super::fair_queue::{FairQueue, Turn};

const MAX_WAIT: Duration = Duration::from_secs(10);

pub(crate) struct CpuPool {
    threads: ThreadPool,
    queue: FairQueue,
}

/// The right to run one piece of work.
pub(crate) struct Permit<'a> {
    threads: &'a ThreadPool,
    running: Turn,
}

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

fn lower_priority<const NICENESS: i32>() {
    // Elsewhere than on Linux, this would lower the whole process.
    #[cfg(target_os = "linux")]
    rustix::process::setpriority_process(None, NICENESS).ok();
}

impl CpuPool {
    /// Has a thread for each pair of cores, up to `max_running`. `max_waiting` is for each account.
    pub(crate) fn new(name: &'static str, max_running: usize, max_waiting: usize) -> Self {
        let threads = (cores() / 2).clamp(1, max_running);
        Self::build(name, threads, max_waiting, || {})
    }

    /// Its threads yield the processor to requests.
    pub(crate) fn low_priority(name: &'static str, threads: usize) -> Self {
        Self::build(name, threads, threads, lower_priority::<10>)
    }

    /// Its threads yield it to those of [`low_priority`](Self::low_priority) too.
    pub(crate) fn lowest_priority(name: &'static str, threads: usize) -> Self {
        Self::build(name, threads, threads, lower_priority::<15>)
    }

    fn build(name: &'static str, threads: usize, max_waiting: usize, on_start: fn()) -> Self {
        let builder = ThreadPoolBuilder::new()
            .num_threads(threads)
            .thread_name(move |_| name.to_owned())
            .start_handler(move |_| on_start())
            // Without a handler a panic ends the process. With one, it fails its caller alone.
            .panic_handler(drop);
        Self {
            threads: builder.build().expect("the system can start threads"),
            queue: FairQueue::new(threads, threads, max_waiting),
        }
    }

    /// For work that must first fetch what it works on: those who wait then hold no memory.
    pub(crate) async fn permit(&self) -> Result<Permit<'_>, ServerError> {
        let turn = tokio::time::timeout(MAX_WAIT, self.queue.turn()).await;
        Ok(Permit {
            threads: &self.threads,
            running: turn.map_err(|_| ServerError::Overloaded)??,
        })
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ServerError> {
        self.permit().await?.run(work).await
    }
}

impl Permit<'_> {
    pub(crate) async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ServerError> {
        let (done, result) = oneshot::channel();
        let Self { threads, running } = self;
        threads.spawn(move || {
            // The thread holds the permit, because the work goes on even if the client hangs up.
            let _running = running;
            done.send(work()).ok();
        });
        result.await.map_err(ServerError::internal)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn work_waits_its_turn_and_is_refused_when_too_much_waits() {
        let pool = CpuPool::new("test", 1, 1);
        let first = pool.permit().await.unwrap();
        let mut second = Box::pin(pool.run(|| 2));
        assert!((&mut second).now_or_never().is_none());
        assert!(matches!(pool.run(|| 3).await, Err(ServerError::Overloaded)));

        assert_eq!(first.run(|| 1).await.unwrap(), 1);
        assert_eq!(second.await.unwrap(), 2);
    }

    #[tokio::test]
    async fn a_panic_fails_only_its_own_work() {
        let pool = CpuPool::new("test", 1, 1);
        let panicked: Result<(), _> = pool.run(|| panic!("the work panics")).await;
        assert!(matches!(panicked, Err(ServerError::Internal(_))));
        assert_eq!(pool.run(|| 1).await.unwrap(), 1);
    }
}
