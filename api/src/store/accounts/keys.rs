//! Signing keys.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::database::Sql;
use crate::platform::variants;
use crate::store::Result;

/// What a key signs: `tokens` are JWTs, and `records` are the receipts and records of games.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum KeyPurpose {
    Tokens,
    Records,
}

impl KeyPurpose {
    pub(crate) const ALL: [Self; 2] = [Self::Tokens, Self::Records];
}

#[derive(Clone)]
pub(crate) struct StoredKey {
    pub(crate) kid: String,
    pub(crate) purpose: KeyPurpose,
    pub(crate) public_key: Vec<u8>,
    /// Forgotten when the key is retired.
    pub(crate) seed: Option<[u8; 32]>,
    pub(crate) created_at: Timestamp,
    pub(crate) retired_at: Option<Timestamp>,
    pub(crate) revoked_at: Option<Timestamp>,
}

/// Newest first.
pub(crate) async fn all(db: &impl Sql) -> Result<Vec<StoredKey>> {
    let sql = "SELECT kid, purpose, public_key, seed, created_at, retired_at, revoked_at
               FROM signing_keys ORDER BY created_at DESC, kid";
    let rows = db.rows(sql, &[]).await?;
    let keys = rows.iter().filter_map(|row| {
        Some(StoredKey {
            kid: row.get("kid"),
            purpose: variants::named(row.get("purpose"))?,
            public_key: row.get("public_key"),
            seed: row
                .get::<_, Option<&[u8]>>("seed")
                .and_then(|seed| seed.try_into().ok()),
            created_at: row.get("created_at"),
            retired_at: row.get("retired_at"),
            revoked_at: row.get("revoked_at"),
        })
    });
    Ok(keys.collect())
}

/// Returns false if the purpose has a current key already.
pub(crate) async fn insert_unless_current(db: &impl Sql, key: &StoredKey) -> Result<bool> {
    let sql = "INSERT INTO signing_keys (kid, purpose, public_key, seed, created_at)
               VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
    let seed = key.seed.as_ref().map(|seed| seed.as_slice());
    let inserted = db
        .execute(
            sql,
            &[
                &key.kid,
                &variants::name(key.purpose),
                &key.public_key,
                &seed,
                &key.created_at,
            ],
        )
        .await?;
    Ok(inserted == 1)
}

pub(crate) async fn retire_all(db: &impl Sql, now: Timestamp) -> Result<()> {
    let sql = "UPDATE signing_keys SET seed = NULL, retired_at = $1 WHERE retired_at IS NULL";
    db.execute(sql, &[&now]).await.map(drop)
}

/// A key that was revoked before keeps that time.
pub(crate) async fn revoke_retired(db: &impl Sql, now: Timestamp) -> Result<()> {
    let sql = "UPDATE signing_keys SET revoked_at = $1 WHERE retired_at IS NOT NULL AND revoked_at IS NULL";
    db.execute(sql, &[&now]).await.map(drop)
}
