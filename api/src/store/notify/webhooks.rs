//! Webhook endpoints.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tokio_postgres::Row;
use utoipa::ToSchema;
use uuid::Uuid;

use super::outbox::EventType;
use crate::database::{Sql, Transaction};
use crate::platform::ids::UserId;
use crate::platform::variants::{name, named};
use crate::store::Result;

/// `standard` is signed JSON for a program. `discord` and `slack` are messages for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = WebhookFormat)]
pub(crate) enum Format {
    Standard,
    Discord,
    Slack,
}

/// Somewhere that your notifications are posted to.
#[derive(Serialize, ToSchema)]
pub(crate) struct Webhook {
    pub(crate) id: Uuid,
    #[schema(example = "https://bot.example.org/parvis")]
    pub(crate) url: String,
    pub(crate) format: Format,
    /// Null for all, including those that later versions add.
    #[schema(required)]
    pub(crate) event_types: Option<Vec<EventType>>,
    pub(crate) enabled: bool,
    /// Why it is not enabled.
    #[schema(required, example = "It answered 410 Gone.")]
    pub(crate) disabled_reason: Option<String>,
    pub(crate) created_at: Timestamp,
}

pub(super) fn webhook(row: &Row) -> Webhook {
    let types: Option<Vec<&str>> = row.get("event_types");
    let disabled_reason: Option<String> = row.get("disabled_reason");
    Webhook {
        id: row.get("webhook_id"),
        url: row.get("url"),
        format: named(row.get("format")).unwrap_or(Format::Standard),
        event_types: types.map(|types| types.into_iter().filter_map(named).collect()),
        enabled: disabled_reason.is_none(),
        disabled_reason,
        created_at: row.get("registered_at"),
    }
}

/// What [`webhook`] reads, of a table called `w`.
pub(super) const COLUMNS: &str = "w.id AS webhook_id, w.url, w.format, w.event_types, \
                                  w.disabled_reason, w.created_at AS registered_at";

fn type_names(webhook: &Webhook) -> Option<Vec<String>> {
    let types = webhook.event_types.as_ref();
    types.map(|types| types.iter().map(name).collect())
}

/// False if the user has `most` already.
pub(crate) async fn insert(
    tx: &Transaction<'_>,
    user: UserId,
    webhook: &Webhook,
    secret: &[u8],
    most: i64,
) -> Result<bool> {
    crate::store::accounts::users::lock(tx, user).await?;
    let sql = "INSERT INTO webhooks (id, user_id, url, format, event_types, secret, created_at)
               SELECT $1, id, $3, $4, $5, $6, $7 FROM users
               WHERE id = $2 AND erased_at IS NULL AND (SELECT count(*) FROM webhooks WHERE user_id = $2) < $8";
    let Webhook { id, url, .. } = webhook;
    let (format, types, at) = (
        name(webhook.format),
        type_names(webhook),
        webhook.created_at,
    );
    let inserted = tx
        .execute(sql, &[id, &user, url, &format, &types, &secret, &at, &most])
        .await?;
    Ok(inserted == 1)
}

pub(crate) async fn list(db: &impl Sql, user: UserId) -> Result<Vec<Webhook>> {
    let sql =
        format!("SELECT {COLUMNS} FROM webhooks w WHERE user_id = $1 ORDER BY created_at, id");
    Ok(db.rows(&sql, &[&user]).await?.iter().map(webhook).collect())
}

pub(crate) async fn find(db: &impl Sql, user: UserId, id: Uuid) -> Result<Option<Webhook>> {
    let sql = format!("SELECT {COLUMNS} FROM webhooks w WHERE user_id = $1 AND id = $2");
    Ok(db.row(&sql, &[&user, &id]).await?.as_ref().map(webhook))
}

pub(crate) async fn update(db: &impl Sql, webhook: &Webhook) -> Result<()> {
    let sql = "UPDATE webhooks SET url = $2, event_types = $3, paused_until = NULL WHERE id = $1";
    db.execute(sql, &[&webhook.id, &webhook.url, &type_names(webhook)])
        .await
        .map(drop)
}

pub(crate) async fn enable(db: &impl Sql, id: Uuid) -> Result<()> {
    let sql = "UPDATE webhooks SET disabled_reason = NULL WHERE id = $1";
    db.execute(sql, &[&id]).await.map(drop)
}

/// Gives up on its pending deliveries too. False if it was disabled already.
pub(crate) async fn disable(db: &impl Sql, id: Uuid, reason: &str) -> Result<bool> {
    let sql = "WITH abandoned AS (
                   UPDATE webhook_deliveries SET status = 'failed', due_at = NULL
                   WHERE webhook_id = $1 AND due_at IS NOT NULL)
               UPDATE webhooks SET disabled_reason = $2 WHERE id = $1 AND disabled_reason IS NULL";
    Ok(db.execute(sql, &[&id, &reason]).await? == 1)
}

pub(crate) async fn pause(db: &impl Sql, id: Uuid, until: Timestamp) -> Result<()> {
    let sql = "UPDATE webhooks SET paused_until = greatest(paused_until, $2) WHERE id = $1";
    db.execute(sql, &[&id, &until]).await.map(drop)
}

/// The secret that it replaces goes on signing until `overlap_ends`.
pub(crate) async fn rotate(
    db: &impl Sql,
    id: Uuid,
    secret: &[u8],
    overlap_ends: Timestamp,
) -> Result<()> {
    let sql = "UPDATE webhooks SET previous_secret = secret, previous_until = $3, secret = $2
               WHERE id = $1";
    let rotated = db.execute(sql, &[&id, &secret, &overlap_ends]).await;
    rotated.map(drop)
}

pub(crate) async fn delete(db: &impl Sql, id: Uuid) -> Result<()> {
    let sql = "DELETE FROM webhooks WHERE id = $1";
    db.execute(sql, &[&id]).await.map(drop)
}
