//! Why organisers have done what they did.

use std::collections::BTreeMap;

use crate::database::Sql;
use crate::platform::ids::{TournamentId, UserId};
use crate::store::Result;

pub(crate) async fn insert(
    db: &impl Sql,
    (id, seq): (TournamentId, u32),
    author: UserId,
    reason: &str,
) -> Result<()> {
    let sql = "INSERT INTO tournament_reasons (tournament_id, seq, author, reason) VALUES ($1, $2, $3, $4)";
    db.execute(sql, &[&id, &seq.cast_signed(), &author, &reason])
        .await
        .map(drop)
}

/// By the number of their entry.
pub(crate) async fn of(db: &impl Sql, id: TournamentId) -> Result<BTreeMap<u32, String>> {
    let sql = "SELECT seq, reason FROM tournament_reasons WHERE tournament_id = $1";
    let rows = db.rows(sql, &[&id]).await?.into_iter();
    Ok((rows.map(|row| (row.get::<_, i32>(0).cast_unsigned(), row.get(1)))).collect())
}

/// The reason for one entry, and its author.
pub(crate) async fn find(
    db: &impl Sql,
    (id, seq): (TournamentId, u32),
) -> Result<Option<(UserId, String)>> {
    let sql =
        "SELECT author, reason FROM tournament_reasons WHERE tournament_id = $1 AND seq = $2::int8";
    let row = db.row(sql, &[&id, &i64::from(seq)]).await?;
    Ok(row.map(|row| (row.get(0), row.get(1))))
}

/// Deletes what [`find`] would give.
pub(crate) async fn take(
    db: &impl Sql,
    (id, seq): (TournamentId, u32),
) -> Result<Option<(UserId, String)>> {
    let sql = "DELETE FROM tournament_reasons WHERE tournament_id = $1 AND seq = $2::int8 RETURNING author, reason";
    let row = db.row(sql, &[&id, &i64::from(seq)]).await?;
    Ok(row.map(|row| (row.get(0), row.get(1))))
}

pub(crate) async fn by(db: &impl Sql, author: UserId) -> Result<Vec<(TournamentId, String)>> {
    let sql = "SELECT tournament_id, reason FROM tournament_reasons WHERE author = $1
               ORDER BY tournament_id, seq";
    let rows = db.rows(sql, &[&author]).await?;
    Ok(rows.iter().map(|row| (row.get(0), row.get(1))).collect())
}
