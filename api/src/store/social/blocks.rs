//! Who has blocked whom.

use crate::database::Sql;
use crate::platform::ids::UserId;
use crate::store::Result;

pub(crate) async fn insert(db: &impl Sql, user: UserId, blocked: UserId) -> Result<()> {
    let sql = "INSERT INTO blocks (user_id, blocked_id) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    db.execute(sql, &[&user, &blocked]).await.map(drop)
}

pub(crate) async fn remove(db: &impl Sql, user: UserId, blocked: UserId) -> Result<()> {
    let sql = "DELETE FROM blocks WHERE user_id = $1 AND blocked_id = $2";
    db.execute(sql, &[&user, &blocked]).await.map(drop)
}

/// The users whom `user` has blocked, by id.
pub(crate) async fn by(db: &impl Sql, user: UserId) -> Result<Vec<UserId>> {
    let sql = "SELECT blocked_id FROM blocks WHERE user_id = $1 ORDER BY blocked_id";
    let rows = db.rows(sql, &[&user]).await?;
    Ok(rows.iter().map(|row| row.get(0)).collect())
}

/// Whether there is a block, either way, between `user` and any of `others`.
pub(crate) async fn between(db: &impl Sql, user: UserId, others: &[UserId]) -> Result<bool> {
    let sql = "SELECT FROM kept_apart WHERE user_id = $1 AND other_id = ANY($2) LIMIT 1";
    Ok(db.row(sql, &[&user, &others]).await?.is_some())
}
