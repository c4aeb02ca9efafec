//! Getting a game's present state: from the cache, caught up from the log.

use std::sync::Arc;

use parvis_domain::internal::Table;
use uuid::Uuid;

use super::refusals::{damaged, no_such_game};
use super::{Loaded, Visitor};
use crate::app::App;
use crate::problem::{Code, Problem};
use crate::store::games::{self, StoredGame};

/// In bytes. A longer log, as of a fork or an import, is replayed off the request threads.
const ORDINARY_LOG: usize = 256 << 10;

/// The game, for somebody who may have no right to see it.
pub(crate) async fn open(
    app: &App,
    id: Uuid,
    visitor: Visitor<'_>,
) -> Result<Arc<Loaded>, Problem> {
    let game = load(app, id).await?;
    game.admit(app, visitor).await?;
    Ok(game)
}

/// The game as the database has it now.
pub(crate) async fn load(app: &App, id: Uuid) -> Result<Arc<Loaded>, Problem> {
    let cached = app
        .games
        .cached_slot(id)
        .and_then(|slot| slot.latest.lock().clone());
    let mut game = None;
    if let Some(cached) = cached {
        if games::revision(&app.db, id).await? == Some(cached.revision) {
            app.games.cache_hits.inc();
            return Ok(cached);
        }
        let stored = fetch(app, id, cached.table.seq() + 1).await?;
        // If this fails, the database has another history than the cache, and the database wins.
        game = cached
            .table
            .caught_up(&stored.log)
            .ok()
            .and_then(|table| assemble(table, stored).ok());
    }
    let game = Arc::new(match game {
        Some(game) => {
            app.games.cache_hits.inc();
            game
        }
        None => replay(app, id).await?,
    });
    *app.games.slot(id).latest.lock() = Some(Arc::clone(&game));
    Ok(game)
}

/// The game from its whole log, without the cache.
async fn replay(app: &App, id: Uuid) -> Result<Loaded, Problem> {
    let stored = fetch(app, id, 0).await?;
    app.games.cache_misses.inc();
    assemble(fold(app, id, &stored).await?, stored)
}

/// The table that a whole stored log leads to.
pub(super) async fn fold(app: &App, id: Uuid, stored: &StoredGame) -> Result<Table, Problem> {
    let components = app.games.library.by_hash(stored.components).await?;
    let (secret, log) = (stored.cover.secret, &stored.log);
    let table = if log.iter().map(|entry| entry.body.len()).sum::<usize>() <= ORDINARY_LOG {
        Table::replay(secret, &components, log)?
    } else {
        let log = log.clone();
        let replay = move || Table::replay(secret, &components, &log);
        app.games.studies.run(replay).await??
    };
    if stored.cover.imported {
        return Ok(table.imported_as(id));
    }
    if table.id() != id {
        return Err(damaged("its log, which is another game's"));
    }
    Ok(table)
}

pub(super) async fn fetch(app: &App, id: Uuid, first: u32) -> Result<StoredGame, Problem> {
    let stored = games::load(&app.db, id, first).await?;
    let stored = stored.ok_or_else(no_such_game)?;
    if stored.abandoned {
        let detail = "This game's log is damaged, and the operator has called the game off.";
        return Err(Problem::new(Code::GameDamaged, detail));
    }
    Ok(stored)
}

pub(super) fn assemble(table: Table, stored: StoredGame) -> Result<Loaded, Problem> {
    if table.hash() != stored.hash {
        return Err(damaged(format!("its log after entry {}", table.seq())));
    }
    Ok(Loaded {
        table,
        desk: serde_json::from_str(&stored.desk)
            .map_err(|_| damaged("its plans and standing orders"))?,
        cover: Arc::new(stored.cover),
        revision: stored.revision,
    })
}
