//! The operator's work on one game. It reads the whole log, never the cache.

use parvis_domain::internal::{Desk, Table};
use uuid::Uuid;

use super::loading::{assemble, fetch, fold};
use super::records::imported_record;
use super::refusals::damaged;
use super::writing::new_revision;
use super::{Request, change};
use crate::app::App;
use crate::problem::{Code, Problem};
use crate::store::appends::{self, Append, Head};
use crate::store::games::StoredGame;
use crate::store::upkeep;

/// A rebuild gives way to this many turns that arrive while it replays their game.
const MOST_ATTEMPTS: usize = 8;

/// Checks the commitment, the chain and every entry, and that the log ends where the game does.
pub(crate) async fn audit(app: &App, id: Uuid) -> Result<(), Problem> {
    let mut stored = fetch(app, id, 0).await?;
    let table = replay(app, id, &stored).await?;
    let log = std::mem::take(&mut stored.log);
    let game = assemble(table, stored)?;
    if game.cover.imported {
        imported_record(app, game.table, log).await?;
    }
    Ok(())
}

/// Makes all that is derived from a game's log anew.
pub(crate) async fn rebuild(app: &App, id: Uuid) -> Result<(), Problem> {
    for _ in 0..MOST_ATTEMPTS {
        let stored = fetch(app, id, 0).await?;
        let table = replay(app, id, &stored).await?;
        // Plans and orders are not in the log. Losing unreadable ones lets the game go on.
        let desk: Desk = serde_json::from_str(&stored.desk).unwrap_or_default();
        let append = Append {
            expected: stored.revision,
            head: Head::of(&table, &desk, &stored.cover, new_revision()),
            members_changed: true,
            entries: Vec::new(),
            notices: Vec::new(),
            key: None,
            now: app.clock.now(),
        };
        let mut connection = app.db.connection().await?;
        let tx = connection.transaction().await?;
        if !appends::append(&tx, &[&append]).await?.is_empty() {
            upkeep::restore_terms(&tx, &table.summary()).await?;
            return Ok(tx.commit().await?);
        }
    }
    Err(Problem::overloaded())
}

/// Refuses also a log that has lost its end: rebuilding from it would take back moves unnoticed.
async fn replay(app: &App, id: Uuid, stored: &StoredGame) -> Result<Table, Problem> {
    let table = fold(app, id, stored).await?;
    if table.hash() != stored.hash && upkeep::summarised_seq(&app.db, id).await? > Some(table.seq())
    {
        let last = table.seq();
        return Err(damaged(format!(
            "its log, which breaks off after entry {last}"
        )));
    }
    Ok(table)
}

/// How a game was called off.
pub(crate) enum CalledOff {
    /// By an entry in its log, of which its players are told.
    Aborted,
    /// Beside its log, which is damaged.
    Abandoned,
}

pub(crate) async fn call_off(app: &App, id: Uuid) -> Result<CalledOff, Problem> {
    // First, so that no game is given up for damage that can be mended.
    match rebuild(app, id).await {
        Err(problem) if problem.code == Code::GameDamaged => {
            upkeep::abandon(&app.db, id, new_revision(), app.clock.now()).await?;
            return Ok(CalledOff::Abandoned);
        }
        rebuilt => rebuilt?,
    }
    let request = Request {
        game: id,
        visitor: None,
        key: None,
    };
    change(app, request, |sitting| sitting.abort()).await?;
    Ok(CalledOff::Aborted)
}
