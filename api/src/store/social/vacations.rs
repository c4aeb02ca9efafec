//! Until when users say that they are away. What that does to a clock is in each game's log.

use jiff::Timestamp;

use crate::database::Sql;
use crate::platform::ids::UserId;
use crate::store::Result;

/// The end of a vacation that is not over.
pub(crate) async fn until(
    db: &impl Sql,
    user: UserId,
    now: Timestamp,
) -> Result<Option<Timestamp>> {
    let sql = "SELECT until FROM vacations WHERE user_id = $1 AND until > $2";
    Ok(db.row(sql, &[&user, &now]).await?.map(|row| row.get(0)))
}

pub(crate) async fn set(db: &impl Sql, user: UserId, until: Option<Timestamp>) -> Result<()> {
    let put = "INSERT INTO vacations (user_id, until) VALUES ($1, $2)
               ON CONFLICT (user_id) DO UPDATE SET until = $2";
    match until {
        Some(until) => db.execute(put, &[&user, &until]).await?,
        None => {
            db.execute("DELETE FROM vacations WHERE user_id = $1", &[&user])
                .await?
        }
    };
    Ok(())
}
