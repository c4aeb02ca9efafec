//! Requests that have succeeded under an `Idempotency-Key`. `appends` writes them.

use uuid::Uuid;

use super::Result;
use crate::database::Sql;

/// A caller's key, with a digest of the request that it came with.
#[derive(Clone)]
pub(crate) struct Key {
    pub(crate) user: Uuid,
    pub(crate) text: String,
    pub(crate) fingerprint: Vec<u8>,
}

pub(crate) struct Success {
    pub(crate) fingerprint: Vec<u8>,
    pub(crate) game: Uuid,
    pub(crate) seq: u32,
}

/// `scope` is the game that the request was sent to, or nil for one that creates a game.
pub(crate) async fn find(db: &impl Sql, scope: Uuid, key: &Key) -> Result<Option<Success>> {
    let sql = "SELECT fingerprint, game_id, seq FROM idempotency_keys
               WHERE scope = $1 AND user_id = $2 AND key = $3";
    let row = db.row(sql, &[&scope, &key.user, &key.text]).await?;
    Ok(row.map(|row| Success {
        fingerprint: row.get(0),
        game: row.get(1),
        seq: row.get::<_, i32>(2).cast_unsigned(),
    }))
}
