//! Invitations to register.

use jiff::Timestamp;

use crate::database::Sql;
use crate::store::Result;

pub(crate) async fn insert(
    db: &impl Sql,
    hash: &[u8],
    uses: i32,
    expires_at: Timestamp,
) -> Result<()> {
    let sql =
        "INSERT INTO registration_codes (code_hash, uses_left, expires_at) VALUES ($1, $2, $3)";
    db.execute(sql, &[&hash, &uses, &expires_at]).await?;
    Ok(())
}

/// Returns false if the code is unknown, used up or expired.
pub(crate) async fn redeem(db: &impl Sql, hash: &[u8], now: Timestamp) -> Result<bool> {
    let sql = "UPDATE registration_codes SET uses_left = uses_left - 1
               WHERE code_hash = $1 AND uses_left > 0 AND expires_at > $2";
    Ok(db.execute(sql, &[&hash, &now]).await? == 1)
}
