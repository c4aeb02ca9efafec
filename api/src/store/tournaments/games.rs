//! A tournament's games as their rows show them, and the embargo on a duplicate round.

use std::collections::BTreeMap;

use parvis_domain::internal::tournament::GameState;

use crate::database::{Sql, Transaction};
use crate::platform::ids::{GameId, TournamentId, UserId};
use crate::store::Result;
use crate::store::games::lists;
use crate::store::games::rows::Revision;

/// Those of the games that exist.
pub(crate) async fn states(db: &impl Sql, ids: &[GameId]) -> Result<BTreeMap<GameId, GameState>> {
    let sql = "SELECT id, summary, title, club, abandoned_at IS NOT NULL AS abandoned FROM games
               WHERE id = ANY($1)";
    let mut states = BTreeMap::new();
    for row in db.rows(sql, &[&ids]).await? {
        let state = match row.get("abandoned") {
            true => GameState::Abandoned,
            false => GameState::Known(Box::new(lists::summary(&row)?)),
        };
        states.insert(row.get("id"), state);
    }
    Ok(states)
}

/// The new revision makes every process drop its sealed copy.
pub(crate) async fn unseal(tx: &Transaction<'_>, id: TournamentId, games: &[GameId]) -> Result<()> {
    let sql = "UPDATE games SET sealed = false, revision = $2 WHERE id = ANY($1)";
    tx.execute(sql, &[&games, &Revision::random()]).await?;
    let sql = "DELETE FROM duplicate_guests WHERE tournament_id = $1";
    tx.execute(sql, &[&id]).await.map(drop)
}

/// The one sealed table that an outsider may see in this round: `wanted`, unless it is another already.
pub(crate) async fn bind_guest(
    db: &impl Sql,
    id: TournamentId,
    user: UserId,
    wanted: GameId,
) -> Result<GameId> {
    let sql = "INSERT INTO duplicate_guests AS bound (tournament_id, user_id, game_id) VALUES ($1, $2, $3)
               ON CONFLICT (tournament_id, user_id) DO UPDATE SET game_id = CASE
                   WHEN (SELECT sealed FROM games WHERE id = bound.game_id) THEN bound.game_id ELSE $3 END
               RETURNING game_id";
    Ok(db.rows(sql, &[&id, &user, &wanted]).await?[0].get(0))
}

pub(crate) async fn is_sealed(db: &impl Sql, game: GameId) -> Result<bool> {
    let sql = "SELECT FROM games WHERE id = $1 AND sealed";
    Ok(db.row(sql, &[&game]).await?.is_some())
}

/// Those of the games that are sealed, each with whether the user is a rival of its players: one who has
/// a stake in the tournament or has seen a table of the round, and does not sit at this one.
pub(crate) async fn sealed_among(
    db: &impl Sql,
    games: &[GameId],
    user: UserId,
) -> Result<BTreeMap<GameId, bool>> {
    let sql = "SELECT id, (
                   EXISTS (SELECT FROM tournament_members WHERE tournament_id = g.tournament AND user_id = $2)
                   OR EXISTS (SELECT FROM duplicate_guests WHERE tournament_id = g.tournament AND user_id = $2)
               ) AND NOT EXISTS (SELECT FROM game_members WHERE game_id = g.id AND user_id = $2)
               FROM games g WHERE id = ANY($1) AND sealed";
    let rows = db.rows(sql, &[&games, &user]).await?;
    Ok(rows.iter().map(|row| (row.get(0), row.get(1))).collect())
}
