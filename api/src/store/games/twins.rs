//! Finding the running games that were dealt like another.

use parvis_domain::internal::review;
use parvis_domain::internal::table::Table;

use crate::database::{Sql, Transaction};
use crate::platform::ids::UserId;
use crate::store::Result;

/// Whether another game with this one's deal is running between people, among whom is one of `players`.
/// Without those, any people will do.
pub(crate) async fn exist(
    db: &impl Sql,
    table: &Table,
    players: Option<&[UserId]>,
) -> Result<bool> {
    let sql = "SELECT FROM games
               WHERE deal = $1 AND status = 'running' AND ruleset = $2 AND id <> $3 AND (
                   SELECT count(*) > 1 AND bool_or($4::uuid[] IS NULL OR user_id = ANY($4))
                   FROM game_members WHERE game_id = id
               ) LIMIT 1";
    let (deal, ruleset) = (review::deal_of(table), table.components().ruleset().id());
    let twin = db
        .row(sql, &[&deal.0.as_slice(), &ruleset, &table.id(), &players])
        .await?;
    Ok(twin.is_some())
}

/// Sets the column by which the game is found, which an append leaves alone.
pub(crate) async fn restore_deal(tx: &Transaction<'_>, table: &Table) -> Result<()> {
    let deal = review::known_deal(table).map(|seed| seed.0.to_vec());
    let sql = "UPDATE games SET deal = $2 WHERE id = $1 AND deal IS DISTINCT FROM $2";
    tx.execute(sql, &[&table.id(), &deal]).await.map(drop)
}
