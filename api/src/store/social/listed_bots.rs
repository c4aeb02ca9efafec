//! The directory of programs that take invitations.

use jiff::Timestamp;
use tokio_postgres::Row;

use crate::database::Sql;
use crate::platform::ids::UserId;
use crate::store::Result;

pub(crate) struct ListedBot {
    pub(crate) user: UserId,
    pub(crate) rulesets: Vec<String>,
    pub(crate) until: Timestamp,
}

const IS_A_PROGRAM: &str = "bot AND banned_at IS NULL AND erased_at IS NULL";

fn read(row: &Row) -> ListedBot {
    ListedBot {
        user: row.get("user_id"),
        rulesets: row.get("rulesets"),
        until: row.get("until"),
    }
}

/// False if the account is no program's.
pub(crate) async fn put(db: &impl Sql, bot: &ListedBot) -> Result<bool> {
    let sql = format!(
        "INSERT INTO listed_bots (user_id, rulesets, until) SELECT id, $2, $3 FROM users WHERE id = $1 AND {IS_A_PROGRAM}
         ON CONFLICT (user_id) DO UPDATE SET rulesets = $2, until = $3"
    );
    Ok(db
        .execute(&sql, &[&bot.user, &bot.rulesets, &bot.until])
        .await?
        == 1)
}

pub(crate) async fn delete(db: &impl Sql, user: UserId) -> Result<()> {
    let sql = "DELETE FROM listed_bots WHERE user_id = $1";
    db.execute(sql, &[&user]).await.map(drop)
}

pub(crate) async fn find(db: &impl Sql, user: UserId) -> Result<Option<ListedBot>> {
    let sql = "SELECT * FROM listed_bots WHERE user_id = $1";
    Ok(db.row(sql, &[&user]).await?.as_ref().map(read))
}

/// By id, from after the user `after`.
pub(crate) async fn list(
    db: &impl Sql,
    now: Timestamp,
    after: UserId,
    limit: usize,
) -> Result<Vec<ListedBot>> {
    let sql = format!(
        "SELECT l.* FROM listed_bots l JOIN users ON id = user_id
         WHERE until > $1 AND user_id > $2 AND {IS_A_PROGRAM} ORDER BY user_id LIMIT $3"
    );
    let rows = db.rows(&sql, &[&now, &after, &(limit as i64)]).await?;
    Ok(rows.iter().map(read).collect())
}
