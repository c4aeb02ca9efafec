//! Taking the games that have ended into the archive, from their logs.

use std::sync::Arc;
use std::time::Duration;

use parvis_domain::internal::log::{Pool, ReplayError, Sealed};
use parvis_domain::internal::views::{Performance, Performances, Summary};

use super::Archive;
use crate::platform::error::ServerError;
use crate::platform::fair_queue::Turn;
use crate::platform::ids::GameId;
use crate::platform::metrics::Reading;
use crate::play::{CachedGame, LoadError};
use crate::store::archive::filing::{self, ArchivedGame, ArchivedSeat};
use crate::store::archive::filter::option_words;

const PAUSE: Duration = Duration::from_secs(1);
/// Finding the earliest games sorts all that wait, which after an upgrade are all that there are.
const BATCH: i64 = 1000;
/// A request files up to this many itself. More are a backlog, which it leaves to the worker.
const FEW: i64 = 16;

impl Archive {
    pub(crate) fn start(self: &Arc<Self>) {
        self.workers
            .every("archive", PAUSE, self, |archive| async move {
                archive.catch_up().await
            });
    }

    pub(crate) async fn reading(&self) -> Option<Reading> {
        let waiting = filing::count_unfiled(&self.db).await.ok()?;
        Some((
            "games_unfiled",
            "Ended games that the archive lacks so far",
            waiting,
        ))
    }

    /// Files every game again, in its old place. If it is interrupted, run it again.
    pub(crate) async fn rebuild(&self) -> Result<(), ServerError> {
        let mut after = Some(GameId::NIL);
        while let Some(game) = after {
            let mut connection = self.db.connection().await?;
            let tx = connection.transaction().await?;
            after = filing::unfile_after(&tx, game).await?;
            tx.commit().await?;
        }
        self.catch_up().await
    }

    /// Files every game that no process has yet, and that this one can read.
    async fn catch_up(&self) -> Result<(), ServerError> {
        loop {
            let games = filing::unfiled(&self.db, &self.games.passed_over(), None, BATCH).await?;
            if games.is_empty() {
                return Ok(());
            }
            for game in games {
                if self.workers.stopping.is_cancelled() {
                    return Ok(());
                }
                self.file(game, &self.queue.turn().await?).await?;
            }
        }
    }

    /// Spares whoever looks just after a game's end the wait for the worker.
    pub(super) async fn file_latest(&self, turn: &Turn) -> Result<(), ServerError> {
        let passed_over = self.games.passed_over();
        let games = filing::unfiled(&self.db, &passed_over, Some(FEW + 1), FEW + 1).await?;
        if games.len() as i64 <= FEW {
            for game in games {
                self.file(game, turn).await?;
            }
        }
        Ok(())
    }

    async fn file(&self, id: GameId, _: &Turn) -> Result<(), ServerError> {
        let describe = |game: CachedGame, log: Vec<_>| Ok(archived(&game, &log)?);
        let game = match self.games.with_cold_game(id, &self.replays, describe).await {
            Ok(game) => game,
            Err(LoadError::Newer(_) | LoadError::NotFound) => return Ok(()),
            Err(LoadError::Server(error)) => return Err(error),
            Err(error) => {
                tracing::warn!(game = %id, %error, "a damaged game is left out of the archive");
                None
            }
        };
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        filing::file(&tx, id, game.as_ref()).await?;
        Ok(tx.commit().await?)
    }
}

/// `None` if the log has not ended, whatever the game's row says.
fn archived(stored: &CachedGame, log: &[Sealed]) -> Result<Option<ArchivedGame>, ReplayError> {
    let table = &stored.table;
    if !table.has_ended() {
        return Ok(None);
    }
    let game = Summary::unlabelled(table);
    // Whoever chose the seed or forked a game may have known the deal.
    let counted = match game.seeded || game.fork.is_some() {
        true => None,
        false => Performances::of(table, log)?,
    };
    let mut seats = game.seats.iter();
    let has_bot = seats.any(|seat| seat.bot.is_some() && seat.starter_id.is_none());
    Ok(Some(ArchivedGame {
        seat_count: game.seats.len() as i16,
        options: game
            .options
            .as_object()
            .map(option_words)
            .unwrap_or_default(),
        private: !stored.is_public(),
        ended_at: game.updated_at,
        has_result: game.standings.is_some(),
        with_bots: has_bot || game.pool.unwrap_or_default() != Pool::People,
        played_ms: (counted.as_ref().filter(|all| all.is_whole)).map(|all| all.milliseconds),
        seats: counted
            .iter()
            .flat_map(|all| &all.seats)
            .map(seat)
            .collect(),
        ruleset: game.ruleset,
    }))
}

fn seat(performance: &Performance) -> ArchivedSeat {
    let Performance {
        standing,
        turn_order,
        bot,
        sources,
        waits,
    } = performance;
    let (sources, points) = (sources.as_ref())
        .map(|all| all.iter().copied().unzip())
        .unzip();
    let middle = |last: usize| waits[last / 2].midpoint(waits[last.div_ceil(2)]);
    ArchivedSeat {
        seat: standing.seat.0,
        turn_order: *turn_order,
        user_id: standing.user_id,
        bot: *bot,
        rank: standing.rank,
        has_left: standing.left.is_some(),
        score: standing.score,
        sources,
        points,
        waits: waits.len(),
        waited_ms: waits.iter().sum(),
        median_wait_ms: waits.len().checked_sub(1).map(middle),
    }
}
