//! Personal API tokens and OAuth grants. The tokens themselves are never stored.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tokio_postgres::Row;
use utoipa::ToSchema;

use crate::database::Sql;
use crate::platform::ids::{ApiTokenId, ClubFeedId, GameId, UserId, WebhookId};
use crate::platform::variants;
use crate::store::Result;

/// What a token may do: `read` what its owner sees, `play` in games, or `manage` the account.
/// Each scope includes `read`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Scope {
    Read,
    Play,
    Manage,
}

impl Scope {
    pub(crate) const ALL: [Self; 3] = [Self::Read, Self::Play, Self::Manage];
}

pub(crate) struct StoredToken {
    pub(crate) id: ApiTokenId,
    pub(crate) name: String,
    pub(crate) scopes: Vec<Scope>,
    pub(crate) game_id: Option<GameId>,
    pub(crate) created_at: Timestamp,
    pub(crate) expires_at: Option<Timestamp>,
    pub(crate) last_used_at: Option<Timestamp>,
    /// An app got it through OAuth, and `name` is what that app calls itself.
    pub(crate) is_grant: bool,
    /// Where a grant's code was sent. `None` for the device flow.
    pub(crate) sent_to: Option<String>,
}

pub(crate) async fn insert(db: &impl Sql, user: UserId, token: &StoredToken) -> Result<()> {
    let sql = "INSERT INTO api_tokens (id, user_id, name, scopes, game_id, created_at, expires_at, is_grant, sent_to)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)";
    let StoredToken {
        id,
        name,
        scopes,
        game_id,
        created_at,
        expires_at,
        is_grant,
        sent_to,
        ..
    } = token;
    let scopes: Vec<_> = scopes.iter().map(variants::name).collect();
    db.execute(
        sql,
        &[
            id, &user, name, &scopes, game_id, created_at, expires_at, is_grant, sent_to,
        ],
    )
    .await?;
    Ok(())
}

fn token(row: Row) -> StoredToken {
    let scopes: Vec<&str> = row.get("scopes");
    StoredToken {
        id: row.get("id"),
        name: row.get("name"),
        scopes: scopes.into_iter().filter_map(variants::named).collect(),
        game_id: row.get("game_id"),
        created_at: row.get("created_at"),
        expires_at: row.get("expires_at"),
        last_used_at: row.get("last_used_at"),
        is_grant: row.get("is_grant"),
        sent_to: row.get("sent_to"),
    }
}

const COLUMNS: &str =
    "id, name, scopes, game_id, created_at, expires_at, last_used_at, is_grant, sent_to";

/// The user's grants, or else their personal tokens. Newest first.
pub(crate) async fn of_user(db: &impl Sql, user: UserId, grants: bool) -> Result<Vec<StoredToken>> {
    let sql = format!(
        "SELECT {COLUMNS} FROM api_tokens WHERE user_id = $1 AND is_grant = $2 ORDER BY created_at DESC, id"
    );
    Ok(db
        .rows(&sql, &[&user, &grants])
        .await?
        .into_iter()
        .map(token)
        .collect())
}

/// The user's token with this id, and their language. Notes its use unless it has expired, writing
/// at most once a minute.
pub(crate) async fn note_use(
    db: &impl Sql,
    user: UserId,
    id: ApiTokenId,
    now: Timestamp,
) -> Result<Option<(StoredToken, Option<String>)>> {
    let sql = format!(
        "WITH noted AS (
             UPDATE api_tokens SET last_used_at = $3
             WHERE id = $1 AND user_id = $2 AND (expires_at <= $3) IS NOT TRUE
               AND (last_used_at + interval '1 minute' > $3) IS NOT TRUE)
         SELECT {COLUMNS}, (SELECT language FROM users u WHERE u.id = $2) AS language
         FROM api_tokens WHERE id = $1 AND user_id = $2"
    );
    Ok(db.row(&sql, &[&id, &user, &now]).await?.map(|row| {
        let language = row.get("language");
        (token(row), language)
    }))
}

/// Returns false if the user has no such token.
pub(crate) async fn delete(db: &impl Sql, user: UserId, id: ApiTokenId) -> Result<bool> {
    let sql = "DELETE FROM api_tokens WHERE id = $1 AND user_id = $2";
    Ok(db.execute(sql, &[&id, &user]).await? == 1)
}

/// What a grant can set up that goes on by itself.
#[derive(Clone, Copy)]
pub(crate) enum Creation {
    Webhook(WebhookId),
    ClubFeed(ClubFeedId),
}

/// Makes it end with the grant. False if that has ended already.
pub(crate) async fn tie_to(db: &impl Sql, grant: ApiTokenId, creation: Creation) -> Result<bool> {
    let (table, id) = match creation {
        Creation::Webhook(id) => ("webhooks", id.0),
        Creation::ClubFeed(id) => ("club_feeds", id.0),
    };
    let sql = format!(
        "UPDATE {table} SET grant_id = $1 WHERE id = $2 AND EXISTS (SELECT FROM api_tokens WHERE id = $1 FOR KEY SHARE)"
    );
    Ok(db.execute(&sql, &[&grant, &id]).await? == 1)
}

pub(crate) async fn delete_all(db: &impl Sql, user: UserId) -> Result<()> {
    db.execute("DELETE FROM api_tokens WHERE user_id = $1", &[&user])
        .await?;
    Ok(())
}

/// Returns how many there were.
pub(crate) async fn delete_everybodys(db: &impl Sql) -> Result<u64> {
    db.execute("DELETE FROM api_tokens", &[]).await
}
