//! What erasure, pruning and `/metrics` need to know of a channel's tables.

use jiff::Timestamp;

use crate::database::Sql;
use crate::platform::ids::UserId;
use crate::store::Result;
use crate::store::pruning::Rule;

pub(crate) struct ChannelTables {
    /// Says where to reach each `user_id`. The channel's other tables cascade from it.
    pub(crate) endpoints: &'static str,
    pub(crate) expiry: &'static [Rule],
    /// `None` if readers fetch the notices themselves, so that none is ever due.
    pub(crate) queue: Option<QueueGauges>,
}

/// How `/metrics` shows a table of rows that wait.
pub(crate) struct QueueGauges {
    pub(crate) table: &'static str,
    /// The column that says since when a row is due. It is null once the row is done with.
    pub(crate) due: &'static str,
    pub(crate) depth_name: &'static str,
    pub(crate) depth_help: &'static str,
    pub(crate) age_name: &'static str,
}

/// How many rows a queue holds, and for how many seconds the oldest has been due.
pub(crate) struct Backlog {
    pub(crate) depth: i64,
    pub(crate) age: i64,
}

/// `table` and `due` are as in [`QueueGauges`].
pub(crate) async fn backlog(
    db: &impl Sql,
    table: &'static str,
    due: &'static str,
    now: Timestamp,
) -> Result<Backlog> {
    let sql = format!(
        "SELECT count(*), greatest(0, extract(epoch FROM $1 - min({due})))::int8
         FROM {table} WHERE {due} IS NOT NULL"
    );
    let rows = db.rows(&sql, &[&now]).await?;
    Ok(Backlog {
        depth: rows[0].get(0),
        age: rows[0].get(1),
    })
}

/// Removes a user's endpoints and all that waits for them.
pub(crate) async fn erase(db: &impl Sql, tables: &ChannelTables, user: UserId) -> Result<()> {
    let sql = format!("DELETE FROM {} WHERE user_id = $1", tables.endpoints);
    db.execute(&sql, &[&user]).await.map(drop)
}
