//! Notices, and their way from the outbox into each channel's queue.

use jiff::Timestamp;
use parvis_domain::internal::rules::Seat;
use serde::{Deserialize, Serialize};
use tokio_postgres::Row;
use utoipa::ToSchema;

use crate::database::Sql;
use crate::platform::ids::{GameId, UserId};
use crate::platform::variants::named;
use crate::store::Result;

/// What a notification is about. Later versions may add types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
pub(crate) enum EventType {
    #[serde(rename = "game.invitation")]
    GameInvitation,
    #[serde(rename = "game.started")]
    GameStarted,
    #[serde(rename = "game.finished")]
    GameFinished,
    #[serde(rename = "turn.timeout")]
    TurnTimeout,
    #[serde(rename = "turn.reminder")]
    TurnReminder,
    #[serde(rename = "turn.ready")]
    TurnReady,
    #[serde(rename = "plan.stopped")]
    PlanStopped,
    #[serde(rename = "chat.message")]
    ChatMessage,
    #[serde(rename = "webhook.ping")]
    WebhookPing,
}

/// Something to tell a user about a game, as every queue keeps it.
#[derive(Clone)]
pub(crate) struct Notice {
    pub(crate) kind: EventType,
    pub(crate) user: UserId,
    pub(crate) game: GameId,
    /// The game's latest entry when the notice arose.
    pub(crate) seq: u32,
    pub(crate) seat: Option<Seat>,
    /// Why a plan stopped, the id of the user who invites, or the id of a chat message.
    pub(crate) detail: Option<String>,
    pub(crate) at: Timestamp,
}

/// `None` if the row is not about a game.
pub(super) fn notice(row: &Row) -> Option<Notice> {
    let seat: Option<i16> = row.get("seat");
    Some(Notice {
        kind: named(row.get("kind"))?,
        user: row.get("user_id"),
        game: row.get::<_, Option<_>>("game_id")?,
        seq: row.get::<_, Option<i32>>("seq")?.cast_unsigned(),
        seat: seat.map(|seat| Seat(seat as u8)),
        detail: row.get("detail"),
        at: row.get("created_at"),
    })
}

/// What one pass over the outbox did.
pub(crate) struct FannedOut {
    /// Another process was at it, so nothing was done.
    pub(crate) busy: bool,
    pub(crate) taken: i64,
    pub(crate) last_id: Option<i64>,
    pub(crate) for_webhooks: bool,
    pub(crate) for_mail: bool,
    pub(crate) listeners: Vec<UserId>,
}

/// Channels are looked up once per user, and nothing is written for a user who has none.
const FAN_OUT: &str = "
WITH turn AS MATERIALIZED (
    SELECT pg_try_advisory_xact_lock(hashtext('parvis outbox')) AS ours
), taken AS (
    DELETE FROM outbox WHERE id = ANY(ARRAY(
        SELECT id FROM outbox WHERE id > $1 AND (SELECT ours FROM turn) ORDER BY id LIMIT $2
    )) RETURNING *
), recipients AS MATERIALIZED (
    SELECT ARRAY(SELECT DISTINCT user_id FROM taken) AS ids
), hooked AS (
    INSERT INTO webhook_deliveries (webhook_id, kind, game_id, seq, seat, detail, created_at, due_at)
    SELECT w.id, t.kind, t.game_id, t.seq, t.seat, t.detail, t.created_at, least(t.created_at, $3)
    FROM webhooks w JOIN taken t USING (user_id)
    WHERE w.user_id = ANY((SELECT ids FROM recipients)::uuid[]) AND w.disabled_reason IS NULL
        AND (w.event_types IS NULL OR t.kind = ANY(w.event_types))
        AND (t.for_people OR w.format = 'standard')
    RETURNING 1
), mailed AS (
    INSERT INTO mail_queue (user_id, kind, game_id, seq, seat, detail, created_at, due_at)
    SELECT t.user_id, t.kind, t.game_id, t.seq, t.seat, t.detail, t.created_at, $3
    FROM mailboxes b JOIN taken t USING (user_id)
    WHERE b.user_id = ANY((SELECT ids FROM recipients)::uuid[]) AND b.verified AND b.mode <> 'off'
        AND t.for_people AND (b.chat OR t.kind <> 'chat.message')
    RETURNING 1
), streamed AS (
    INSERT INTO feed_events (user_id, kind, game_id, seq, seat, detail, created_at)
    SELECT t.user_id, t.kind, t.game_id, t.seq, t.seat, t.detail, t.created_at
    FROM feeds f JOIN taken t USING (user_id)
    WHERE f.user_id = ANY((SELECT ids FROM recipients)::uuid[]) AND f.expires_at > $3
    ORDER BY t.id
    RETURNING user_id
)
SELECT NOT (SELECT ours FROM turn), count(*), max(id), EXISTS (SELECT FROM hooked),
       EXISTS (SELECT FROM mailed), ARRAY(SELECT DISTINCT user_id FROM streamed)
FROM taken";

/// Moves up to `limit` notices with ids above `after` into the queues, all or none.
pub(crate) async fn fan_out(
    db: &impl Sql,
    after: i64,
    limit: i64,
    now: Timestamp,
) -> Result<FannedOut> {
    let rows = db.rows(FAN_OUT, &[&after, &limit, &now]).await?;
    let row = &rows[0];
    Ok(FannedOut {
        busy: row.get(0),
        taken: row.get(1),
        last_id: row.get(2),
        for_webhooks: row.get(3),
        for_mail: row.get(4),
        listeners: row.get(5),
    })
}

/// How many rows a queue holds, and for how many seconds the oldest has been due.
pub(crate) struct Backlog {
    pub(crate) depth: i64,
    pub(crate) age: i64,
}

/// Of the outbox, the webhook deliveries and the mail, in that order.
pub(crate) async fn backlogs(db: &impl Sql, now: Timestamp) -> Result<[Backlog; 3]> {
    let sql = "SELECT depth, greatest(0, extract(epoch FROM $1 - oldest))::int8 FROM (
                   SELECT 1, count(*), min(created_at) FROM outbox
                   UNION ALL SELECT 2, count(*), min(due_at) FROM webhook_deliveries WHERE due_at IS NOT NULL
                   UNION ALL SELECT 3, count(*), min(due_at) FROM mail_queue WHERE due_at IS NOT NULL
               ) AS queue (place, depth, oldest) ORDER BY place";
    let rows = db.rows(sql, &[&now]).await?;
    Ok(std::array::from_fn(|place| Backlog {
        depth: rows[place].get(0),
        age: rows[place].get(1),
    }))
}

/// Removes a user's channels and all that waits in them.
pub(crate) async fn erase(db: &impl Sql, user: UserId) -> Result<()> {
    let sql = "WITH mail AS (DELETE FROM mailboxes WHERE user_id = $1),
                    hooks AS (DELETE FROM webhooks WHERE user_id = $1)
               DELETE FROM feeds WHERE user_id = $1";
    db.execute(sql, &[&user]).await.map(drop)
}
