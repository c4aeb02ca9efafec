//! Personal API tokens. The tokens themselves are never stored.

use jiff::Timestamp;
use uuid::Uuid;

use super::Result;
use crate::database::Sql;

pub(crate) struct StoredToken {
    pub(crate) id: Uuid,
    pub(crate) name: String,
    pub(crate) scopes: Vec<String>,
    pub(crate) game_id: Option<Uuid>,
    pub(crate) created_at: Timestamp,
    pub(crate) expires_at: Option<Timestamp>,
    pub(crate) last_used_at: Option<Timestamp>,
}

pub(crate) async fn insert(db: &impl Sql, user: Uuid, token: &StoredToken) -> Result<()> {
    let sql = "INSERT INTO api_tokens (id, user_id, name, scopes, game_id, created_at, expires_at)
               VALUES ($1, $2, $3, $4, $5, $6, $7)";
    let StoredToken {
        id,
        name,
        scopes,
        game_id,
        created_at,
        expires_at,
        ..
    } = token;
    db.execute(
        sql,
        &[id, &user, name, scopes, game_id, created_at, expires_at],
    )
    .await?;
    Ok(())
}

/// Newest first.
pub(crate) async fn of_user(db: &impl Sql, user: Uuid) -> Result<Vec<StoredToken>> {
    let sql = "SELECT id, name, scopes, game_id, created_at, expires_at, last_used_at
               FROM api_tokens WHERE user_id = $1 ORDER BY created_at DESC, id";
    let rows = db.rows(sql, &[&user]).await?;
    let tokens = rows.iter().map(|row| StoredToken {
        id: row.get("id"),
        name: row.get("name"),
        scopes: row.get("scopes"),
        game_id: row.get("game_id"),
        created_at: row.get("created_at"),
        expires_at: row.get("expires_at"),
        last_used_at: row.get("last_used_at"),
    });
    Ok(tokens.collect())
}

/// Notes a use, writing at most once a minute. Returns whether the token has expired, or nothing if
/// it does not exist.
pub(crate) async fn note_use(db: &impl Sql, id: Uuid, now: Timestamp) -> Result<Option<bool>> {
    let sql = "WITH noted AS (
                   UPDATE api_tokens SET last_used_at = $2
                   WHERE id = $1 AND (expires_at <= $2) IS NOT TRUE
                     AND (last_used_at + interval '1 minute' > $2) IS NOT TRUE)
               SELECT (expires_at <= $2) IS TRUE AS expired FROM api_tokens WHERE id = $1";
    Ok(db
        .row(sql, &[&id, &now])
        .await?
        .map(|row| row.get("expired")))
}

/// Returns false if the user has no such token.
pub(crate) async fn delete(db: &impl Sql, user: Uuid, id: Uuid) -> Result<bool> {
    let sql = "DELETE FROM api_tokens WHERE id = $1 AND user_id = $2";
    Ok(db.execute(sql, &[&id, &user]).await? == 1)
}

pub(crate) async fn delete_all(db: &impl Sql, user: Uuid) -> Result<()> {
    db.execute("DELETE FROM api_tokens WHERE user_id = $1", &[&user])
        .await?;
    Ok(())
}
