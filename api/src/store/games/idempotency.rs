//! Requests that have succeeded under an `Idempotency-Key`. `appends` writes them.

use parvis_domain::text;

use crate::database::Sql;
use crate::platform::error::{Code, Error};
use crate::platform::ids::{GameId, UserId};
use crate::store::Result;

/// A caller's key, with a digest of the request that it came with.
#[derive(Clone)]
pub(crate) struct Key {
    pub(crate) user: UserId,
    pub(crate) text: String,
    pub(crate) fingerprint: Vec<u8>,
}

impl Key {
    /// Refuses a request that differs from the one which first succeeded under this key.
    pub(crate) fn check_repeats(&self, first_fingerprint: &[u8]) -> std::result::Result<(), Error> {
        match self.fingerprint == first_fingerprint {
            true => Ok(()),
            false => Err(Error::refused(Code::KeyReused, text!("api-key-reused"))),
        }
    }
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

/// An index by user would cost every turn a write, and a large server's table cannot be read in time. So
/// this looks only in the user's present and past games. Keys at a table that they got up from expire.
pub(crate) async fn erase(db: &impl Sql, user: UserId) -> Result<()> {
    let sql = "DELETE FROM idempotency_keys WHERE user_id = $1
               AND scope = ANY($2::uuid || ARRAY(SELECT game_id FROM game_members WHERE user_id = $1))";
    db.execute(sql, &[&user, &KeyScope::Creation.stored()])
        .await
        .map(drop)
}
