//! Writing the archive. Every writer takes one lock first, before any row's.

use jiff::Timestamp;
use parvis_domain::internal::bots::Bot;
use serde::Serialize;
use serde_json::json;

use crate::database::{Sql, Transaction};
use crate::platform::ids::{GameId, UserId};
use crate::store::Result;

/// The condition of the index `games_unfiled`.
const UNFILED: &str =
    "status IN ('finished', 'aborted') AND NOT imported AND NOT sealed AND NOT filed";

/// A row of `archived_games`, with its seats.
pub(crate) struct ArchivedGame {
    pub(crate) ruleset: String,
    pub(crate) seat_count: i16,
    pub(crate) options: Vec<String>,
    pub(crate) private: bool,
    pub(crate) ended_at: Timestamp,
    pub(crate) has_result: bool,
    pub(crate) with_bots: bool,
    pub(crate) played_ms: Option<i64>,
    /// None unless the game counts.
    pub(crate) seats: Vec<ArchivedSeat>,
}

/// A row of `archived_seats`, by the names of its columns.
#[derive(Serialize)]
pub(crate) struct ArchivedSeat {
    pub(crate) seat: u8,
    pub(crate) turn_order: u8,
    pub(crate) user_id: Option<UserId>,
    pub(crate) bot: Option<Bot>,
    pub(crate) rank: u32,
    pub(crate) has_left: bool,
    pub(crate) score: Option<i32>,
    pub(crate) sources: Option<Vec<&'static str>>,
    pub(crate) points: Option<Vec<i32>>,
    pub(crate) waits: usize,
    pub(crate) waited_ms: i64,
    pub(crate) median_wait_ms: Option<i64>,
}

async fn lock(tx: &Transaction<'_>) -> Result<()> {
    let sql = "SELECT pg_advisory_xact_lock('archived_games'::regclass::oid::int8)";
    tx.execute(sql, &[]).await.map(drop)
}

/// The games that wait to be filed, the earliest first: up to `limit` of any `among` of them.
pub(crate) async fn unfiled(
    db: &impl Sql,
    passed_over: &[GameId],
    among: Option<i64>,
    limit: i64,
) -> Result<Vec<GameId>> {
    // Ordering by id leaves a plan that was made for small tables no choice but the index.
    let sql = format!(
        "SELECT id FROM (
             SELECT id, updated_at FROM games WHERE {UNFILED} AND id NOT IN (SELECT unnest($1::uuid[]))
             ORDER BY id LIMIT $2
         ) waiting ORDER BY updated_at, id LIMIT $3"
    );
    let rows = db.rows(&sql, &[&passed_over, &among, &limit]).await?;
    Ok(rows.iter().map(|row| row.get(0)).collect())
}

pub(crate) async fn count_unfiled(db: &impl Sql) -> Result<i64> {
    let sql = format!("SELECT count(*) FROM games WHERE {UNFILED}");
    Ok(db.row(&sql, &[]).await?.map_or(0, |row| row.get(0)))
}

/// Files a game, unless another process has. With `None`, the archive is to have nothing of it.
pub(crate) async fn file(
    tx: &Transaction<'_>,
    id: GameId,
    game: Option<&ArchivedGame>,
) -> Result<()> {
    lock(tx).await?;
    let sql = format!("UPDATE games SET filed = true WHERE id = $1 AND {UNFILED}");
    if tx.execute(&sql, &[&id]).await? == 0 {
        return Ok(());
    }
    let Some(game) = game else {
        let sql = "DELETE FROM archived_games WHERE game_id = $1";
        return tx.execute(sql, &[&id]).await.map(drop);
    };
    let sql = "WITH earlier AS (DELETE FROM archived_seats WHERE game_id = $1)
               INSERT INTO archived_games (game_id, club, ruleset, seats, options, private, ended_at, has_result, with_bots, played_ms)
               VALUES ($1, (SELECT club FROM games WHERE id = $1), $2, $3, $4, $5, $6, $7, $8, $9)
               ON CONFLICT (game_id) DO UPDATE SET club = excluded.club, ruleset = $2, seats = $3, options = $4,
                   private = $5, ended_at = $6, has_result = $7, with_bots = $8, played_ms = $9";
    tx.execute(
        sql,
        &[
            &id,
            &game.ruleset,
            &game.seat_count,
            &game.options,
            &game.private,
            &game.ended_at,
            &game.has_result,
            &game.with_bots,
            &game.played_ms,
        ],
    )
    .await?;
    let sql = "INSERT INTO archived_seats (game_id, seat, user_id, bot, rank, has_left, score, sources, points, waits, waited_ms, median_wait_ms, turn_order)
               SELECT $1, seat, (SELECT id FROM users WHERE id = user_id AND erased_at IS NULL),
                   bot, rank, has_left, score, sources, points, waits, waited_ms, median_wait_ms, turn_order
               FROM jsonb_populate_recordset(null::archived_seats, $2)";
    tx.execute(sql, &[&id, &json!(game.seats)]).await.map(drop)
}

/// Leaves some games after `after` to be filed again, and gives the last of them. Their rows stay
/// meanwhile, unless they belong in no archive.
pub(crate) async fn unfile_after(tx: &Transaction<'_>, after: GameId) -> Result<Option<GameId>> {
    lock(tx).await?;
    let sql = "WITH batch AS (
                   SELECT id, filed, status IN ('finished', 'aborted') AND NOT imported AND NOT sealed AS belongs
                   FROM games WHERE id > $1 ORDER BY id LIMIT 2000
               ), unfiled AS (
                   UPDATE games SET filed = false WHERE id = ANY(ARRAY(SELECT id FROM batch WHERE filed))
               ), strays AS (
                   DELETE FROM archived_games WHERE game_id = ANY(ARRAY(SELECT id FROM batch WHERE NOT belongs))
               )
               SELECT id FROM batch ORDER BY id DESC LIMIT 1";
    Ok(tx.row(sql, &[&after]).await?.map(|row| row.get(0)))
}

/// The seats stay, as nobody's: they are part of their games' figures. A game that is being filed
/// meanwhile waits for the lock, and then finds the account erased.
pub(crate) async fn erase(tx: &Transaction<'_>, user: UserId) -> Result<()> {
    lock(tx).await?;
    let sql = "UPDATE archived_seats SET user_id = NULL WHERE user_id = $1";
    tx.execute(sql, &[&user]).await.map(drop)
}
