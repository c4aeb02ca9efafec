//! Which tournaments need attention: those whose time has come, and those of which a game has ended.

use jiff::Timestamp;

use crate::database::{Sql, Transaction};
use crate::platform::ids::{ClubId, TournamentId, UserId};
use crate::platform::leased_queue::Lease;
use crate::store::Result;

/// The predicate of the index `games_unscored`. So a turn pays nothing for the end being noticed.
const UNSCORED: &str = "tournament IS NOT NULL AND NOT scored AND status <> 'running'";

pub(crate) async fn claim(db: &impl Sql, lease: Lease, limit: usize) -> Result<Vec<TournamentId>> {
    let sql = format!(
        "UPDATE tournaments SET leased_until = $2 WHERE id = ANY(ARRAY(
             SELECT id FROM tournaments
             WHERE id = ANY(ARRAY(
                 SELECT id FROM tournaments WHERE due_at <= $1 UNION SELECT tournament FROM games WHERE {UNSCORED}
             )) AND (leased_until IS NULL OR leased_until <= $1)
             ORDER BY leased_until NULLS FIRST LIMIT $3 FOR NO KEY UPDATE SKIP LOCKED
         )) RETURNING id"
    );
    let rows = (db.rows(&sql, &[&lease.now, &lease.until, &(limit as i64)])).await?;
    Ok(rows.iter().map(|row| row.get(0)).collect())
}

/// The time stays in the row, so that whichever tournament was attended to longest ago goes first.
pub(crate) async fn release(db: &impl Sql, id: TournamentId, lease: Lease) -> Result<()> {
    let sql = "UPDATE tournaments SET leased_until = $2 WHERE id = $1 AND leased_until = $3";
    db.execute(sql, &[&id, &lease.now, &lease.until])
        .await
        .map(drop)
}

/// Notes that its games which have ended are about to be looked at. One that ends later makes it due again.
pub(crate) async fn mark_scored(tx: &Transaction<'_>, id: TournamentId) -> Result<()> {
    let sql = format!(
        "UPDATE games SET scored = true WHERE id = ANY(ARRAY(
             SELECT id FROM games WHERE tournament = $1 AND {UNSCORED} FOR NO KEY UPDATE SKIP LOCKED
         ))"
    );
    tx.execute(&sql, &[&id]).await.map(drop)
}

pub(crate) async fn set(db: &impl Sql, id: TournamentId, due_at: Option<Timestamp>) -> Result<()> {
    let sql = "UPDATE tournaments SET due_at = $2 WHERE id = $1";
    db.execute(sql, &[&id, &due_at]).await.map(drop)
}

/// Locks the rows in order, so that two of these cannot wait for each other.
fn wake(wanted: &str) -> String {
    format!(
        "UPDATE tournaments SET due_at = 'epoch' WHERE id = ANY(ARRAY(
             SELECT id FROM tournaments WHERE status IN ('open', 'running') AND {wanted} ORDER BY id FOR NO KEY UPDATE
         ))"
    )
}

/// For a user who is banned or erased.
pub(crate) async fn wake_those_of(db: &impl Sql, user: UserId) -> Result<()> {
    let sql = wake(
        "id IN (SELECT tournament_id FROM tournament_members WHERE user_id = $1
                UNION SELECT id FROM tournaments WHERE creator = $1)",
    );
    db.execute(&sql, &[&user]).await.map(drop)
}

/// For a club that has lost a member, or is closed.
pub(crate) async fn wake_those_in(db: &impl Sql, club: ClubId) -> Result<()> {
    db.execute(&wake("club = $1"), &[&club]).await.map(drop)
}
