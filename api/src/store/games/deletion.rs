//! Deleting a game with all that hangs on it. A trigger on `games` takes the log, or refuses.

use super::rows::Revision;
use crate::database::{Sql, Transaction};
use crate::platform::ids::{GameId, UserId};
use crate::store::Result;

/// False if the game no longer has that revision. Notices of it in the channels' queues are dropped
/// when they come due.
pub(crate) async fn delete(
    tx: &Transaction<'_>,
    game: GameId,
    revision: Revision,
    owner: UserId,
) -> Result<bool> {
    let sql = "SELECT FROM games WHERE id = $1 AND revision = $2 FOR UPDATE";
    if tx.row(sql, &[&game, &revision]).await?.is_none() {
        return Ok(false);
    }
    let sql =
        "DELETE FROM idempotency_keys WHERE scope IN ($1, $2) AND user_id = $3 AND game_id = $1";
    tx.execute(sql, &[&game, &GameId::NIL, &owner]).await?;
    for sql in [
        "DELETE FROM game_members WHERE game_id = $1",
        "DELETE FROM game_guests WHERE game_id = $1",
        "DELETE FROM imports WHERE game_id = $1",
        "DELETE FROM rematches WHERE game_id = $1 OR rematch_id = $1",
        "DELETE FROM seat_offers WHERE game_id = $1",
        "DELETE FROM chat_messages WHERE game_id = $1",
        "DELETE FROM game_notes WHERE game_id = $1",
        "DELETE FROM outbox WHERE game_id = $1",
        "DELETE FROM games WHERE id = $1",
    ] {
        tx.execute(sql, &[&game]).await?;
    }
    Ok(true)
}

/// Only its importer can delete an import, so one that outlasted their account would stay for ever.
pub(crate) async fn delete_imports(tx: &Transaction<'_>, user: UserId) -> Result<()> {
    let sql = "SELECT id, revision FROM games WHERE id IN (SELECT game_id FROM imports WHERE user_id = $1)
               ORDER BY id FOR UPDATE";
    for row in tx.rows(sql, &[&user]).await? {
        delete(tx, row.get("id"), row.get("revision"), user).await?;
    }
    Ok(())
}
