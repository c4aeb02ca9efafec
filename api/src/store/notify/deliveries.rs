//! The queue and history of webhook deliveries.

use std::collections::HashMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tokio_postgres::Row;
use tokio_postgres::types::Json;
use utoipa::ToSchema;
use uuid::Uuid;

use super::outbox::{self, EventType, Notice};
use super::webhooks::{self, Webhook};
use crate::database::Sql;
use crate::platform::ids::{GameId, UserId};
use crate::platform::variants::{name, named};
use crate::store::Result;

/// `skipped` is a notice that was out of date, or a chat message that was removed, before it went.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DeliveryStatus {
    Pending,
    Delivered,
    Failed,
    Skipped,
}

/// One try at a delivery.
#[derive(Serialize, Deserialize, Debug, ToSchema)]
#[schema(as = DeliveryAttempt)]
pub(crate) struct Attempt {
    pub(crate) at: Timestamp,
    pub(crate) duration_ms: u32,
    /// Null if no answer came.
    #[schema(required, example = 503)]
    pub(crate) http_status: Option<u16>,
    /// Why it failed, or the start of the answer's body. Plain text; null after a success.
    #[schema(required, example = "Back in five minutes")]
    pub(crate) error: Option<String>,
}

/// One notification for one webhook.
#[derive(Serialize, ToSchema)]
pub(crate) struct Delivery {
    /// The `webhook-id` of every attempt.
    pub(crate) id: Uuid,
    r#type: EventType,
    #[schema(required)]
    game_id: Option<GameId>,
    #[schema(required)]
    seq: Option<u32>,
    status: DeliveryStatus,
    pub(crate) created_at: Timestamp,
    #[schema(required)]
    next_attempt_at: Option<Timestamp>,
    /// The latest 20, newest first.
    attempts: Vec<Attempt>,
}

const COLUMNS: &str = "id, kind, game_id, seq, status, created_at, due_at, attempts";

fn delivery(row: &Row) -> Option<Delivery> {
    Some(Delivery {
        id: row.get("id"),
        r#type: named(row.get("kind"))?,
        game_id: row.get("game_id"),
        seq: row.get::<_, Option<i32>>("seq").map(i32::cast_unsigned),
        status: named(row.get("status"))?,
        created_at: row.get("created_at"),
        next_attempt_at: row.get("due_at"),
        attempts: row.get::<_, Json<_>>("attempts").0,
    })
}

/// Newest first.
pub(crate) async fn list(
    db: &impl Sql,
    webhook: Uuid,
    status: Option<DeliveryStatus>,
    (time, id): (Timestamp, Uuid),
    limit: usize,
) -> Result<Vec<Delivery>> {
    let sql = format!(
        "SELECT {COLUMNS} FROM webhook_deliveries
         WHERE webhook_id = $1 AND (created_at, id) < ($2, $3) AND status = coalesce($4, status)
         ORDER BY created_at DESC, id DESC LIMIT $5"
    );
    let (status, limit) = (status.map(name), limit as i64);
    let rows = db
        .rows(&sql, &[&webhook, &time, &id, &status, &limit])
        .await?;
    Ok(rows.iter().filter_map(delivery).collect())
}

pub(crate) async fn ping(db: &impl Sql, webhook: Uuid, now: Timestamp) -> Result<Option<Delivery>> {
    let sql = format!(
        "INSERT INTO webhook_deliveries (webhook_id, kind, created_at, due_at)
         SELECT id, 'webhook.ping', $2, $2 FROM webhooks WHERE id = $1 FOR KEY SHARE RETURNING {COLUMNS}"
    );
    let row = db.row(&sql, &[&webhook, &now]).await?;
    Ok(row.as_ref().and_then(delivery))
}

/// Makes a delivery due now, with all its retries ahead of it.
pub(crate) async fn redeliver(
    db: &impl Sql,
    webhook: Uuid,
    id: Uuid,
    now: Timestamp,
) -> Result<Option<Delivery>> {
    let sql = format!(
        "UPDATE webhook_deliveries SET status = 'pending', failures = 0, due_at = $3
         WHERE webhook_id = $1 AND id = $2 RETURNING {COLUMNS}"
    );
    let row = db.row(&sql, &[&webhook, &id, &now]).await?;
    Ok(row.as_ref().and_then(delivery))
}

/// A delivery that this process holds until `lease`.
pub(crate) struct Claimed {
    pub(crate) id: Uuid,
    pub(crate) webhook: Webhook,
    pub(crate) owner: UserId,
    /// The present secret, and during a rotation the one before.
    pub(crate) secrets: Vec<Vec<u8>>,
    /// Whether the endpoint has taken anything since this delivery arose.
    pub(crate) endpoint_lives: bool,
    /// `None` for a ping.
    pub(crate) notice: Option<Notice>,
    pub(crate) created_at: Timestamp,
    pub(crate) failures: usize,
    lease: Timestamp,
}

/// How many more deliveries a process can take on.
pub(crate) struct Room {
    pub(crate) in_all: usize,
    pub(crate) per_webhook: usize,
    pub(crate) under_way: HashMap<Uuid, usize>,
}

/// Every webhook with something due gets its first delivery before any gets its second.
pub(crate) async fn claim(
    db: &impl Sql,
    room: &Room,
    now: Timestamp,
    lease: Timestamp,
) -> Result<Vec<Claimed>> {
    let sql = format!(
        "UPDATE webhook_deliveries d SET due_at = $2 FROM webhooks w
         WHERE w.id = d.webhook_id AND d.id = ANY(ARRAY(
             SELECT due.id FROM webhooks hook
             LEFT JOIN unnest($5::uuid[], $6::int8[]) AS busy (id, under_way) USING (id)
             CROSS JOIN LATERAL (
                 SELECT id, due_at FROM webhook_deliveries WHERE webhook_id = hook.id AND due_at <= $1
                 ORDER BY due_at LIMIT $4 - coalesce(under_way, 0) FOR UPDATE SKIP LOCKED
             ) due
             WHERE hook.id = ANY(ARRAY(SELECT DISTINCT webhook_id FROM webhook_deliveries WHERE due_at <= $1))
                 AND (hook.paused_until IS NULL OR hook.paused_until <= $1)
             ORDER BY coalesce(under_way, 0) + row_number() OVER (PARTITION BY hook.id ORDER BY due.due_at),
                      due.due_at
             LIMIT $3))
         RETURNING d.id, d.kind, d.game_id, d.seq, d.seat, d.detail, d.created_at, d.failures, w.user_id,
             w.secret, CASE WHEN w.previous_until > $1 THEN w.previous_secret END AS previous_secret,
             coalesce(w.succeeded_at > d.created_at, false) AS lives, {}",
        webhooks::COLUMNS
    );
    let busy = room
        .under_way
        .iter()
        .map(|(id, count)| (*id, *count as i64));
    let (busy, counts): (Vec<Uuid>, Vec<i64>) = busy.unzip();
    let (in_all, each) = (room.in_all as i64, room.per_webhook as i64);
    let rows = db
        .rows(&sql, &[&now, &lease, &in_all, &each, &busy, &counts])
        .await?;
    let claimed = |row: &Row| {
        // A type from a later version is left to a process of that version.
        named::<EventType>(row.get("kind"))?;
        let secrets: [Option<Vec<u8>>; 2] = [row.get("secret"), row.get("previous_secret")];
        Some(Claimed {
            id: row.get("id"),
            webhook: webhooks::webhook(row),
            owner: row.get("user_id"),
            secrets: secrets.into_iter().flatten().collect(),
            endpoint_lives: row.get("lives"),
            notice: outbox::notice(row),
            created_at: row.get("created_at"),
            failures: row.get::<_, i32>("failures") as usize,
            lease,
        })
    };
    Ok(rows.iter().filter_map(claimed).collect())
}

/// What becomes of a delivery after an attempt.
#[derive(Clone, Copy)]
pub(crate) enum Next {
    Retry(Timestamp),
    End(DeliveryStatus),
}

/// Notes the attempt. What comes `next` holds only if the delivery is still this process's.
pub(crate) async fn record(
    db: &impl Sql,
    claimed: &Claimed,
    attempt: Option<&Attempt>,
    next: Next,
) -> Result<()> {
    let sql = "UPDATE webhook_deliveries SET
                   attempts = ($3::jsonb || attempts) - 20,
                   status = CASE WHEN due_at = $2 THEN $4 ELSE status END,
                   failures = failures + CASE WHEN due_at = $2 THEN 1 ELSE 0 END,
                   due_at = CASE WHEN due_at = $2 THEN $5 ELSE due_at END
               WHERE id = $1";
    let (status, due_at) = match next {
        Next::Retry(at) => (DeliveryStatus::Pending, Some(at)),
        Next::End(status) => (status, None),
    };
    let (attempts, status) = (Json(attempt.as_slice()), name(status));
    db.execute(
        sql,
        &[&claimed.id, &claimed.lease, &attempts, &status, &due_at],
    )
    .await
    .map(drop)
}

/// Notes that the endpoint lives. A busy one's row is written once a second at most.
pub(crate) async fn note_success(db: &impl Sql, webhook: Uuid, now: Timestamp) -> Result<()> {
    let sql = "UPDATE webhooks SET succeeded_at = $2
               WHERE id = $1 AND (succeeded_at IS NULL OR succeeded_at + interval '1 second' < $2)";
    db.execute(sql, &[&webhook, &now]).await.map(drop)
}
