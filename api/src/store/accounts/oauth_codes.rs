//! OAuth's authorization codes and device codes. Only their hashes are stored.

use jiff::Timestamp;
use tokio_postgres::Row;

use super::api_tokens::Scope;
use crate::database::{Sql, Transaction};
use crate::platform::ids::{ApiTokenId, LoginId, UserId};
use crate::platform::variants;
use crate::store::Result;

/// What an app asks for.
#[derive(Clone)]
pub(crate) struct Asked {
    pub(crate) client_id: String,
    pub(crate) scopes: Vec<Scope>,
    /// The `redirect_uri` and the PKCE challenge. `None` in the device flow.
    pub(crate) callback: Option<(String, String)>,
}

pub(crate) struct OauthCode {
    pub(crate) asked: Asked,
    pub(crate) expires_at: Timestamp,
    pub(crate) polled_at: Option<Timestamp>,
    pub(crate) denied: bool,
    pub(crate) allowed_by: Option<(UserId, LoginId)>,
    pub(crate) exchanged_for: Option<ApiTokenId>,
}

const SELECT: &str =
    "SELECT c.*, (SELECT user_id FROM logins WHERE id = c.login_id) AS user_id FROM oauth_codes c";
const UNANSWERED: &str = "user_code = $1 AND expires_at > $2 AND login_id IS NULL AND NOT denied";

fn read(row: Row) -> OauthCode {
    let scopes: Vec<&str> = row.get("scopes");
    OauthCode {
        asked: Asked {
            client_id: row.get("client_id"),
            scopes: scopes.into_iter().filter_map(variants::named).collect(),
            callback: Option::zip(row.get("redirect_uri"), row.get("challenge")),
        },
        expires_at: row.get("expires_at"),
        polled_at: row.get("polled_at"),
        denied: row.get("denied"),
        allowed_by: Option::zip(row.get("user_id"), row.get("login_id")),
        exchanged_for: row.get("grant_id"),
    }
}

/// An authorization code has its `login`, and a device code its `user_code`. False if that is taken.
pub(crate) async fn insert(
    db: &impl Sql,
    hash: &[u8],
    asked: &Asked,
    (login, user_code): (Option<LoginId>, Option<&str>),
    expires_at: Timestamp,
) -> Result<bool> {
    let sql = "INSERT INTO oauth_codes (hash, client_id, scopes, expires_at, redirect_uri, challenge, user_code, login_id)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING";
    let (client, scopes) = (
        &asked.client_id,
        Vec::from_iter(asked.scopes.iter().map(variants::name)),
    );
    let (uri, challenge) = asked.callback.clone().unzip();
    let inserted = db
        .execute(
            sql,
            &[
                &hash,
                client,
                &scopes,
                &expires_at,
                &uri,
                &challenge,
                &user_code,
                &login,
            ],
        )
        .await?;
    Ok(inserted == 1)
}

pub(crate) async fn find(db: &impl Sql, hash: &[u8]) -> Result<Option<OauthCode>> {
    let row = db
        .row(&format!("{SELECT} WHERE hash = $1"), &[&hash])
        .await?;
    Ok(row.map(read))
}

pub(crate) async fn unanswered(
    db: &impl Sql,
    user_code: &str,
    now: Timestamp,
) -> Result<Option<OauthCode>> {
    let sql = format!("{SELECT} WHERE {UNANSWERED}");
    Ok(db.row(&sql, &[&user_code, &now]).await?.map(read))
}

/// Without a login, it is denied. False if there is no such code to answer.
pub(crate) async fn answer(
    db: &impl Sql,
    user_code: &str,
    login: Option<LoginId>,
    now: Timestamp,
) -> Result<bool> {
    let sql = format!(
        "UPDATE oauth_codes SET login_id = $3, denied = $3::uuid IS NULL WHERE {UNANSWERED}"
    );
    Ok(db.execute(&sql, &[&user_code, &now, &login]).await? == 1)
}

pub(crate) async fn note_poll(db: &impl Sql, hash: &[u8], now: Timestamp) -> Result<()> {
    let sql = "UPDATE oauth_codes SET polled_at = $2 WHERE hash = $1";
    db.execute(sql, &[&hash, &now]).await.map(drop)
}

/// False if it has been exchanged before.
pub(crate) async fn exchange(tx: &Transaction<'_>, hash: &[u8], grant: ApiTokenId) -> Result<bool> {
    let sql = "UPDATE oauth_codes SET grant_id = $2 WHERE hash = $1 AND grant_id IS NULL";
    Ok(tx.execute(sql, &[&hash, &grant]).await? == 1)
}
