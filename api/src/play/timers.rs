//! Bot moves, reminders, timeouts and expiry. What is due is a column of the game's row, so a
//! restart forgets nothing; the commit that acts on it is checked like any other, so it acts once.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use parvis_domain::internal::{Change, People, Refusal, Sitting};
use tokio::sync::{Semaphore, oneshot};
use uuid::Uuid;

use super::{Loaded, load, writing};
use crate::app::App;
use crate::problem::{Code, Problem};
use crate::store::games;

const POLL: Duration = Duration::from_millis(250);
/// After this long, another process takes over a game that this one claimed and did not commit.
const LEASE: Duration = Duration::from_secs(10);
const RETRY_DAMAGED: Duration = Duration::from_secs(3600);
const GAMES_AT_ONCE: usize = 16;
/// Bots' turns in a row share a commit until they have taken this long.
const THINKING_PER_COMMIT: Duration = Duration::from_millis(200);

pub(crate) fn start(app: &Arc<App>) {
    let room = Arc::new(Semaphore::new(GAMES_AT_ONCE));
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let thinkers = Arc::new(Semaphore::new(cores));
    app.every("timers", Duration::ZERO, move |app| {
        let (room, thinkers) = (Arc::clone(&room), Arc::clone(&thinkers));
        async move {
            let claimed = claim(&app, &room, &thinkers).await;
            if !matches!(claimed, Ok(1..)) {
                tokio::time::timeout(POLL, app.games.signals.bot_due.notified())
                    .await
                    .ok();
            }
            claimed.map(drop)
        }
    });
}

/// Starts on as many due games as there is room for, and says how many.
async fn claim(
    app: &Arc<App>,
    room: &Arc<Semaphore>,
    thinkers: &Arc<Semaphore>,
) -> Result<usize, Problem> {
    drop(room.acquire().await);
    let now = app.clock.now();
    let due = games::claim_due(&app.db, now, now + LEASE, room.available_permits()).await?;
    for &game in &due {
        let permit = Arc::clone(room).acquire_owned().await;
        let (task_app, thinkers) = (Arc::clone(app), Arc::clone(thinkers));
        app.workers.spawn(async move {
            if let Err(problem) = attend(&task_app, game, &thinkers).await {
                tracing::warn!(%game, error = %problem, "a due game could not be attended to");
                if problem.code == Code::GameDamaged {
                    games::postpone(&task_app.db, game, now + RETRY_DAMAGED)
                        .await
                        .ok();
                }
            }
            drop(permit);
        });
    }
    Ok(due.len())
}

async fn attend(app: &App, id: Uuid, thinkers: &Semaphore) -> Result<(), Problem> {
    let game = load(app, id).await?;
    let people = game.people(app).await?;
    let change = if game.table.awaits_bot() {
        let _thinking = thinkers.acquire().await;
        let (game, now) = (Arc::clone(&game), app.clock.now());
        in_background(move || catch_up(&game, &people, now, THINKING_PER_COMMIT)).await??
    } else {
        catch_up(&game, &people, app.clock.now(), Duration::ZERO)?
    };
    // Whoever wins a race against this has set the game's next due time.
    writing::commit(app, &game, change, None).await.map(drop)
}

fn catch_up(
    game: &Loaded,
    people: &People,
    now: Timestamp,
    thinking: Duration,
) -> Result<Change, Refusal> {
    let started = Instant::now();
    let mut sitting = Sitting::new(game.table.clone(), game.desk.clone(), people, now).tick()?;
    while sitting.table().awaits_bot() && started.elapsed() < thinking {
        sitting = sitting.bot_turn()?;
    }
    sitting.close()
}

/// Runs `work` on a thread that yields the processor to requests.
async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Problem> {
    let (done, result) = oneshot::channel();
    let thread = std::thread::Builder::new()
        .name("bot".into())
        .spawn(move || {
            // SAFETY: a plain system call. Only on Linux does it apply to the thread alone.
            #[cfg(target_os = "linux")]
            unsafe {
                libc::setpriority(libc::PRIO_PROCESS, 0, 10)
            };
            done.send(work()).ok();
        });
    thread.map_err(Problem::internal)?;
    result.await.map_err(Problem::internal)
}
