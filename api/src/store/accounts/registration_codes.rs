//! Invitations to register.

use jiff::Timestamp;

use crate::database::Sql;
use crate::platform::ids::RegistrationCodeId;
use crate::store::Result;

/// What is known of a code, which is itself kept only as its hash.
pub(crate) struct StoredCode {
    pub(crate) id: RegistrationCodeId,
    pub(crate) reason: Option<String>,
    pub(crate) uses_left: i32,
    pub(crate) expires_at: Timestamp,
}

pub(crate) async fn insert(db: &impl Sql, hash: &[u8], code: &StoredCode) -> Result<()> {
    let sql = "INSERT INTO registration_codes (code_hash, id, reason, uses_left, expires_at)
               VALUES ($1, $2, $3, $4, $5)";
    let StoredCode {
        id,
        reason,
        uses_left,
        expires_at,
    } = code;
    db.execute(sql, &[&hash, id, reason, uses_left, expires_at])
        .await
        .map(drop)
}

/// Those that still work, the first to expire first.
pub(crate) async fn usable(db: &impl Sql, now: Timestamp) -> Result<Vec<StoredCode>> {
    let sql = "SELECT * FROM registration_codes WHERE uses_left > 0 AND expires_at > $1
               ORDER BY expires_at, id";
    let rows = db.rows(sql, &[&now]).await?;
    let codes = rows.iter().map(|row| StoredCode {
        id: row.get("id"),
        reason: row.get("reason"),
        uses_left: row.get("uses_left"),
        expires_at: row.get("expires_at"),
    });
    Ok(codes.collect())
}

pub(crate) async fn id_of(db: &impl Sql, hash: &[u8]) -> Result<Option<RegistrationCodeId>> {
    let sql = "SELECT id FROM registration_codes WHERE code_hash = $1";
    Ok(db.row(sql, &[&hash]).await?.map(|row| row.get(0)))
}

/// Returns false if the code is unknown, used up or expired.
pub(crate) async fn withdraw(
    db: &impl Sql,
    id: RegistrationCodeId,
    now: Timestamp,
) -> Result<bool> {
    let sql = "DELETE FROM registration_codes WHERE id = $1 AND uses_left > 0 AND expires_at > $2";
    Ok(db.execute(sql, &[&id, &now]).await? == 1)
}

/// Returns false if the code is unknown, used up or expired.
pub(crate) async fn redeem(db: &impl Sql, hash: &[u8], now: Timestamp) -> Result<bool> {
    let sql = "UPDATE registration_codes SET uses_left = uses_left - 1
               WHERE code_hash = $1 AND uses_left > 0 AND expires_at > $2";
    Ok(db.execute(sql, &[&hash, &now]).await? == 1)
}
