//! What the operator's audit, rebuild and abort do to games.

use jiff::Timestamp;
use parvis_domain::internal::views::Summary;

use super::rows::Revision;
use crate::database::{Sql, Transaction};
use crate::platform::ids::GameId;
use crate::store::Result;

/// The games that have not been abandoned.
pub(crate) async fn count(db: &impl Sql) -> Result<u64> {
    let sql = "SELECT count(*) FROM games WHERE abandoned_at IS NULL";
    let row = db.row(sql, &[]).await?;
    Ok(row.map_or(0, |row| row.get::<_, i64>(0).unsigned_abs()))
}

/// The next few of them, by id.
pub(crate) async fn ids_after(db: &impl Sql, after: Option<GameId>) -> Result<Vec<GameId>> {
    let after = after.unwrap_or(GameId::NIL);
    let sql = "SELECT id FROM games WHERE id > $1 AND abandoned_at IS NULL ORDER BY id LIMIT 500";
    let rows = db.rows(sql, &[&after]).await?;
    Ok(rows.iter().map(|row| row.get(0)).collect())
}

/// The latest entry that the game's summary knows of, if it can be read.
pub(crate) async fn summarised_seq(db: &impl Sql, game: GameId) -> Result<Option<u32>> {
    let sql = "SELECT summary FROM games WHERE id = $1";
    let row = db.row(sql, &[&game]).await?;
    let summary = row.and_then(|row| super::stored_summary::read(row.get(0)).ok());
    Ok(summary.map(|summary| summary.seq))
}

/// Sets the columns that follow from entry 0, which an append leaves alone.
pub(crate) async fn restore_config(tx: &Transaction<'_>, game: &Summary) -> Result<()> {
    let sql = "UPDATE games SET ruleset = $2, pace_seconds = $3, private = $4, creator = $5, tournament = $6
               WHERE id = $1";
    let tournament = game.tournament.as_ref().map(|place| place.id);
    let pace = game
        .clock
        .map(|clock| clock.starting_seconds().cast_signed());
    tx.execute(
        sql,
        &[
            &game.id,
            &game.ruleset,
            &pace,
            &game.private,
            &game.creator,
            &tournament,
        ],
    )
    .await
    .map(drop)
}

/// Takes a game out of every list and timer. Its log and secret stay as they are.
pub(crate) async fn abandon(db: &impl Sql, game: GameId, now: Timestamp) -> Result<()> {
    let sql = "WITH members AS (DELETE FROM game_members WHERE game_id = $1),
                    archived AS (DELETE FROM archived_games WHERE game_id = $1),
                    notices AS (DELETE FROM outbox WHERE game_id = $1)
               UPDATE games SET abandoned_at = coalesce(abandoned_at, $3), revision = $2, status = 'abandoned',
                                awaited = '{}', deadlines = '{}', due_at = NULL, bot_due_at = NULL
               WHERE id = $1";
    db.execute(sql, &[&game, &Revision::random(), &now])
        .await
        .map(drop)
}
