//! Finding the running games that were dealt like another.

use parvis_domain::internal::review;
use parvis_domain::internal::table::Table;

use crate::database::{Sql, Transaction};
use crate::platform::ids::UserId;
use crate::store::Result;

/// Whether one of the users and somebody else still play a running game with this one's deal. Whoever has
/// resigned does not. A forfeited seat can be given back, and a substitute can hand theirs back to its
/// starter, so those players still count.
pub(crate) async fn is_played_by_any(
    db: &impl Sql,
    table: &Table,
    users: &[UserId],
) -> Result<bool> {
    let sql = "SELECT FROM games
               WHERE deal = $1 AND status = 'running' AND ruleset = $2
               AND id IN (SELECT game_id FROM game_members WHERE user_id = ANY($3)) AND (
                   SELECT count(DISTINCT user_id) > 1 AND bool_or(user_id = ANY($3) OR starter_id = ANY($3))
                   FROM json_to_recordset(summary::json -> 'seats') AS seat (user_id uuid, starter_id uuid, \"left\" text)
                   WHERE \"left\" IS DISTINCT FROM 'resigned'
               ) LIMIT 1";
    let (deal, ruleset) = (review::deal_of(table), table.components().ruleset().id());
    let twin = db.row(sql, &[&deal.0.as_slice(), &ruleset, &users]).await?;
    Ok(twin.is_some())
}

/// Sets the column by which the game is found, which an append leaves alone.
pub(crate) async fn restore_deal(tx: &Transaction<'_>, table: &Table) -> Result<()> {
    let deal = review::known_deal(table).map(|seed| seed.0.to_vec());
    let sql = "UPDATE games SET deal = $2 WHERE id = $1 AND deal IS DISTINCT FROM $2";
    tx.execute(sql, &[&table.id(), &deal]).await.map(drop)
}
