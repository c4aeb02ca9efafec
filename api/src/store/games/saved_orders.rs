//! The standing orders that users keep for all their games of a ruleset.

use serde_json::Value;

use crate::database::Sql;
use crate::platform::ids::UserId;
use crate::store::Result;

pub(crate) async fn get(db: &impl Sql, user: UserId, ruleset: &str) -> Result<Option<Value>> {
    let sql = "SELECT orders FROM saved_orders WHERE user_id = $1 AND ruleset = $2";
    Ok(db.row(sql, &[&user, &ruleset]).await?.map(|row| row.get(0)))
}

/// Each with its ruleset.
pub(crate) async fn all(db: &impl Sql, user: UserId) -> Result<Vec<(String, Value)>> {
    let sql = "SELECT ruleset, orders FROM saved_orders WHERE user_id = $1 ORDER BY ruleset";
    let rows = db.rows(sql, &[&user]).await?;
    Ok(rows.iter().map(|row| (row.get(0), row.get(1))).collect())
}

pub(crate) async fn set(db: &impl Sql, user: UserId, ruleset: &str, orders: &Value) -> Result<()> {
    let sql = "INSERT INTO saved_orders (user_id, ruleset, orders) VALUES ($1, $2, $3)
               ON CONFLICT (user_id, ruleset) DO UPDATE SET orders = $3";
    db.execute(sql, &[&user, &ruleset, orders]).await.map(drop)
}

pub(crate) async fn delete(db: &impl Sql, user: UserId, ruleset: &str) -> Result<()> {
    let sql = "DELETE FROM saved_orders WHERE user_id = $1 AND ruleset = $2";
    db.execute(sql, &[&user, &ruleset]).await.map(drop)
}
