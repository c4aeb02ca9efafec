//! A player's private notes on a game.

use crate::database::Sql;
use crate::platform::ids::{GameId, UserId};
use crate::store::Result;

pub(crate) async fn get(db: &impl Sql, game: GameId, user: UserId) -> Result<String> {
    let sql = "SELECT text FROM game_notes WHERE game_id = $1 AND user_id = $2";
    let row = db.row(sql, &[&game, &user]).await?;
    Ok(row.map(|row| row.get(0)).unwrap_or_default())
}

pub(crate) async fn put(db: &impl Sql, game: GameId, user: UserId, text: &str) -> Result<()> {
    // The lock keeps an erasure from missing notes that are being saved.
    let sql = "INSERT INTO game_notes (game_id, user_id, text)
               SELECT $1, id, $3 FROM users WHERE id = $2 AND erased_at IS NULL FOR SHARE
               ON CONFLICT (game_id, user_id) DO UPDATE SET text = $3";
    db.execute(sql, &[&game, &user, &text]).await.map(drop)
}
