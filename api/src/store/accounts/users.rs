//! Accounts.

use jiff::Timestamp;
use tokio_postgres::Row;

use crate::database::{Sql, Transaction};
use crate::platform::ids::UserId;
use crate::store::Result;

/// An account that has not been erased.
pub(crate) struct User {
    pub(crate) id: UserId,
    pub(crate) name: String,
    pub(crate) password_hash: String,
    pub(crate) email: Option<String>,
    pub(crate) bot: bool,
    pub(crate) created_at: Timestamp,
    pub(crate) banned: bool,
    pub(crate) operator: bool,
    /// A tag, which this server may no longer have.
    pub(crate) language: Option<String>,
}

/// A valid name, with the two keys that no other account's may share.
pub(crate) struct Name {
    pub(crate) text: String,
    pub(crate) key: String,
    pub(crate) small_key: String,
}

/// What others may know of an account. An erased one has no name.
pub(crate) struct PublicUser {
    pub(crate) id: UserId,
    pub(crate) name: Option<String>,
    pub(crate) bot: bool,
}

const SELECT_USER: &str =
    "SELECT id, name, password_hash, email, bot, created_at, banned_at, language, operator_since
                           FROM users WHERE erased_at IS NULL";

fn user(row: Row) -> User {
    User {
        id: row.get("id"),
        name: row.get("name"),
        password_hash: row.get("password_hash"),
        email: row.get("email"),
        bot: row.get("bot"),
        created_at: row.get("created_at"),
        banned: row.get::<_, Option<Timestamp>>("banned_at").is_some(),
        operator: row.get::<_, Option<Timestamp>>("operator_since").is_some(),
        language: row.get("language"),
    }
}

/// Returns false if the name is taken.
pub(crate) async fn insert(db: &impl Sql, user: &User, name: &Name) -> Result<bool> {
    let sql = "INSERT INTO users
                   (id, name, name_key, small_key, password_hash, email, bot, created_at, language)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING";
    let inserted = db
        .execute(
            sql,
            &[
                &user.id,
                &name.text,
                &name.key,
                &name.small_key,
                &user.password_hash,
                &user.email,
                &user.bot,
                &user.created_at,
                &user.language,
            ],
        )
        .await?;
    Ok(inserted == 1)
}

pub(crate) async fn by_id(db: &impl Sql, id: UserId) -> Result<Option<User>> {
    Ok(db
        .row(&format!("{SELECT_USER} AND id = $1"), &[&id])
        .await?
        .map(user))
}

/// The oldest first.
pub(crate) async fn by_loose_key(db: &impl Sql, loose_key: &str) -> Result<Vec<User>> {
    let sql = format!("{SELECT_USER} AND loose_key = $1 ORDER BY created_at, id");
    let rows = db.rows(&sql, &[&loose_key]).await?;
    Ok(rows.into_iter().map(user).collect())
}

/// Makes others who want a name with this key wait until `tx` ends.
pub(crate) async fn lock_loose_key(tx: &Transaction<'_>, loose_key: &str) -> Result<()> {
    let sql = "SELECT pg_advisory_xact_lock('users'::regclass::oid::int4, hashtext($1))";
    tx.execute(sql, &[&loose_key]).await.map(drop)
}

pub(crate) async fn public(db: &impl Sql, ids: &[UserId]) -> Result<Vec<PublicUser>> {
    let rows = db
        .rows(
            "SELECT id, name, bot FROM users WHERE id = ANY($1)",
            &[&ids],
        )
        .await?;
    let users = rows.iter().map(|row| PublicUser {
        id: row.get("id"),
        name: row.get("name"),
        bot: row.get("bot"),
    });
    Ok(users.collect())
}

/// Makes other changes to the account wait until `tx` ends.
pub(crate) async fn lock(tx: &Transaction<'_>, id: UserId) -> Result<()> {
    tx.execute("SELECT FROM users WHERE id = $1 FOR NO KEY UPDATE", &[&id])
        .await?;
    Ok(())
}

/// Changes what is given. Returns false if the name is taken.
pub(crate) async fn update(
    db: &impl Sql,
    id: UserId,
    name: Option<&Name>,
    bot: Option<bool>,
    language: Option<Option<&str>>,
) -> Result<bool> {
    let sql = "UPDATE users
               SET name = coalesce($2, name), name_key = coalesce($3, name_key),
                   small_key = coalesce($4, small_key), bot = coalesce($5, bot),
                   language = CASE WHEN $6 THEN $7 ELSE language END
               WHERE id = $1 AND erased_at IS NULL";
    let text = name.map(|name| &name.text);
    let (key, small_key) = name.map(|name| (&name.key, &name.small_key)).unzip();
    let (chooses, language) = (language.is_some(), language.flatten());
    match db
        .execute(
            sql,
            &[&id, &text, &key, &small_key, &bot, &chooses, &language],
        )
        .await
    {
        Err(error)
            if error.violates("users_name_key_key") || error.violates("users_small_key_key") =>
        {
            Ok(false)
        }
        outcome => outcome.map(|_| true),
    }
}

pub(crate) async fn set_password_hash(db: &impl Sql, id: UserId, hash: &str) -> Result<()> {
    let sql = "UPDATE users SET password_hash = $2 WHERE id = $1 AND erased_at IS NULL";
    db.execute(sql, &[&id, &hash]).await?;
    Ok(())
}

/// False if the account was banned, or not banned, already.
pub(crate) async fn set_banned(
    db: &impl Sql,
    id: UserId,
    since: Option<Timestamp>,
) -> Result<bool> {
    let sql = "UPDATE users SET banned_at = $2, unseated = false
               WHERE id = $1 AND (banned_at IS NULL) <> ($2::timestamptz IS NULL)";
    Ok(db.execute(sql, &[&id, &since]).await? == 1)
}

pub(crate) async fn banned_since(db: &impl Sql, time: Timestamp) -> Result<Vec<UserId>> {
    let sql = "SELECT id FROM users WHERE banned_at > $1 ORDER BY id";
    let rows = db.rows(sql, &[&time]).await?;
    Ok(rows.iter().map(|row| row.get(0)).collect())
}

/// Some of those who were banned or erased before that time, and may still sit in games.
pub(crate) async fn to_unseat(db: &impl Sql, before: Timestamp) -> Result<Vec<UserId>> {
    let sql = "SELECT id FROM users WHERE NOT unseated AND (banned_at IS NOT NULL OR erased_at IS NOT NULL)
                   AND least(banned_at, erased_at) < $1 LIMIT 100";
    let rows = db.rows(sql, &[&before]).await?;
    Ok(rows.iter().map(|row| row.get(0)).collect())
}

pub(crate) async fn mark_unseated(db: &impl Sql, id: UserId) -> Result<()> {
    let sql = "UPDATE users SET unseated = true WHERE id = $1";
    db.execute(sql, &[&id]).await.map(drop)
}

pub(crate) async fn erase(db: &impl Sql, id: UserId, now: Timestamp) -> Result<()> {
    let sql = "UPDATE users
               SET name = NULL, name_key = NULL, small_key = NULL, password_hash = NULL,
                   email = NULL, language = NULL, operator_since = NULL, erased_at = $2
               WHERE id = $1";
    db.execute(sql, &[&id, &now]).await?;
    Ok(())
}
