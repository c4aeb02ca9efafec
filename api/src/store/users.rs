//! Accounts.

use jiff::Timestamp;
use tokio_postgres::Row;
use uuid::Uuid;

use super::Result;
use crate::database::Sql;

/// An account that has not been erased.
pub(crate) struct User {
    pub(crate) id: Uuid,
    pub(crate) name: String,
    pub(crate) password_hash: String,
    pub(crate) email: Option<String>,
    pub(crate) bot: bool,
    pub(crate) created_at: Timestamp,
    pub(crate) banned: bool,
}

/// What others may know of an account. An erased one has no name.
pub(crate) struct PublicUser {
    pub(crate) id: Uuid,
    pub(crate) name: Option<String>,
    pub(crate) bot: bool,
}

const SELECT_USER: &str = "SELECT id, name, password_hash, email, bot, created_at, banned_at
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
    }
}

/// Returns false if the name is taken.
pub(crate) async fn insert(db: &impl Sql, user: &User, name_key: &str) -> Result<bool> {
    let sql = "INSERT INTO users (id, name, name_key, password_hash, email, bot, created_at)
               VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (name_key) DO NOTHING";
    let User {
        id,
        name,
        password_hash,
        email,
        bot,
        created_at,
        ..
    } = user;
    Ok(db
        .execute(
            sql,
            &[id, name, &name_key, password_hash, email, bot, created_at],
        )
        .await?
        == 1)
}

pub(crate) async fn by_id(db: &impl Sql, id: Uuid) -> Result<Option<User>> {
    Ok(db
        .row(&format!("{SELECT_USER} AND id = $1"), &[&id])
        .await?
        .map(user))
}

pub(crate) async fn by_name_key(db: &impl Sql, name_key: &str) -> Result<Option<User>> {
    Ok(db
        .row(&format!("{SELECT_USER} AND name_key = $1"), &[&name_key])
        .await?
        .map(user))
}

pub(crate) async fn public(db: &impl Sql, ids: &[Uuid]) -> Result<Vec<PublicUser>> {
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
