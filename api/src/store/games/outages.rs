//! The heartbeat, and the gaps in it. `play::outages` has the protocol.

use std::time::Duration;

use jiff::Timestamp;
use parvis_domain::internal::decide::Outage;

use crate::database::Sql;
use crate::platform::ids::GameId;
use crate::store::Result;

const GAMES_PER_STATEMENT: i32 = 2000;

/// Moves the heartbeat to `now`. A gap of at least `shortest` before it is stored as an outage.
///
/// It also writes no rows to the tables that a turn needs, so that it fails or waits when a turn would.
pub(crate) async fn beat(db: &impl Sql, now: Timestamp, shortest: Option<Duration>) -> Result<()> {
    let sql = "WITH last AS MATERIALIZED (SELECT at FROM heartbeat FOR UPDATE),
               gap AS (
                   INSERT INTO outages (began_at, ended_at, swept_to)
                   SELECT at, $1, $3 FROM last WHERE at + $2::float8 * interval '1 second' <= $1
                   ON CONFLICT DO NOTHING
               ),
               game AS (UPDATE games SET revision = revision WHERE false),
               entry AS (INSERT INTO game_log SELECT * FROM game_log WHERE false)
               UPDATE heartbeat SET at = greatest((SELECT at FROM last), $1)";
    let seconds = shortest.map(|shortest| shortest.as_secs_f64());
    let beaten = db.execute(sql, &[&now, &seconds, &GameId::NIL]).await;
    beaten.map(drop)
}

/// Undoes an outage that has begun by `now` but ends after `horizon`, with all later ones, and sets
/// the heartbeat back to its beginning. False if there is none.
pub(crate) async fn forget_the_future(
    db: &impl Sql,
    now: Timestamp,
    horizon: Timestamp,
) -> Result<bool> {
    let sql = "WITH wrong AS (
                   DELETE FROM outages
                   WHERE ended_at > $2 AND EXISTS (SELECT FROM outages WHERE began_at <= $1 AND ended_at > $2)
                   RETURNING began_at
               )
               UPDATE heartbeat SET at = (SELECT min(began_at) FROM wrong) WHERE EXISTS (TABLE wrong)";
    Ok(db.execute(sql, &[&now, &horizon]).await? > 0)
}

/// Those that ended after that time, oldest first.
pub(crate) async fn after(db: &impl Sql, time: Timestamp) -> Result<Vec<Outage>> {
    let sql = "SELECT began_at, ended_at FROM outages WHERE ended_at > $1 ORDER BY ended_at";
    let rows = db.rows(sql, &[&time]).await?;
    let outages = rows.iter().map(|row| Outage {
        from: row.get(0),
        until: row.get(1),
    });
    Ok(outages.collect())
}

/// Makes some more of the games due that an outage may have touched. False if there are none left.
pub(crate) async fn sweep(db: &impl Sql) -> Result<bool> {
    let sql = "WITH outage AS MATERIALIZED (
                   SELECT * FROM outages WHERE swept_to IS NOT NULL ORDER BY ended_at LIMIT 1 FOR UPDATE SKIP LOCKED
               ), batch AS MATERIALIZED (
                   SELECT ARRAY(SELECT id FROM games WHERE id > (SELECT swept_to FROM outage) ORDER BY id LIMIT $1::int4) AS ids
               ), due AS (
                   UPDATE games SET due_at = least(due_at, (SELECT ended_at FROM outage)) WHERE id = ANY(ARRAY(
                       SELECT id FROM games
                       WHERE id = ANY((SELECT ids FROM batch)::uuid[]) AND status = 'running'
                           AND pace_seconds IS NOT NULL AND updated_at < (SELECT ended_at FROM outage)
                       -- A game that is being written logs the outage by itself.
                       FOR NO KEY UPDATE SKIP LOCKED))
               )
               UPDATE outages SET swept_to = (SELECT ids[$1] FROM batch)
               WHERE ended_at = (SELECT ended_at FROM outage)";
    Ok(db.execute(sql, &[&GAMES_PER_STATEMENT]).await? > 0)
}
