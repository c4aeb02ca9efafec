//! Requests that have succeeded under an `Idempotency-Key`. `appends` writes them.

use crate::database::Sql;
use crate::platform::ids::{GameId, UserId};
use crate::store::Result;

/// A caller's key, with a digest of the request that it came with.
#[derive(Clone)]
pub(crate) struct Key {
    pub(crate) user: UserId,
    pub(crate) text: String,
    pub(crate) fingerprint: Vec<u8>,
}

/// Within what a user's keys must differ.
#[derive(Clone, Copy)]
pub(crate) enum KeyScope {
    /// The requests that create a game.
    Creation,
    /// The requests that were sent to this game.
    Game(GameId),
}

impl KeyScope {
    pub(super) fn stored(self) -> uuid::Uuid {
        match self {
            Self::Creation => uuid::Uuid::nil(),
            Self::Game(game) => game.into(),
        }
    }
}

pub(crate) struct Success {
    pub(crate) fingerprint: Vec<u8>,
    pub(crate) game: GameId,
    pub(crate) seq: u32,
}

pub(crate) async fn find(db: &impl Sql, scope: KeyScope, key: &Key) -> Result<Option<Success>> {
    let sql = "SELECT fingerprint, game_id, seq FROM idempotency_keys
               WHERE scope = $1 AND user_id = $2 AND key = $3";
    let row = db
        .row(sql, &[&scope.stored(), &key.user, &key.text])
        .await?;
    Ok(row.map(|row| Success {
        fingerprint: row.get(0),
        game: row.get(1),
        seq: row.get::<_, i32>(2).cast_unsigned(),
    }))
}
