//! What waits to be mailed.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::mailboxes::{self, Mailbox};
use super::outbox::{self, Notice};
use crate::database::Sql;
use crate::platform::ids::UserId;
use crate::platform::variants::{name, named};
use crate::store::Result;

/// Mail about the account, which goes whatever its owner has chosen for notices.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AccountMail {
    VerifyAddress,
    ResetPassword,
    AddressReplaced,
    WebhookDisabled,
}

pub(crate) struct Queued<About> {
    pub(crate) id: Uuid,
    pub(crate) about: About,
    pub(crate) created_at: Timestamp,
    pub(crate) due_at: Timestamp,
    pub(crate) failures: usize,
}

pub(crate) struct AboutAccount {
    pub(crate) kind: AccountMail,
    pub(crate) address: String,
    pub(crate) detail: Option<String>,
}

impl AboutAccount {
    pub(crate) fn new(kind: AccountMail, address: &str) -> Self {
        Self {
            kind,
            address: address.to_owned(),
            detail: None,
        }
    }
}

/// All that waits for one user, oldest first.
#[derive(Default)]
pub(crate) struct Waiting {
    pub(crate) account: Vec<Queued<AboutAccount>>,
    pub(crate) notices: Vec<Queued<Notice>>,
}

/// True while address `$1` has been sent fewer than ten mails of kind `$2` in the hour before `$3`.
const ADDRESS_HAS_ROOM: &str = "(SELECT count(*) FROM mail_queue WHERE lower(address) = lower($1)
    AND kind = $2 AND created_at + interval '1 hour' > $3) < 10";

/// Silently queues nothing for an address that has had its fill.
pub(crate) async fn enqueue(
    db: &impl Sql,
    user: UserId,
    mail: &AboutAccount,
    now: Timestamp,
) -> Result<()> {
    let sql = format!(
        "INSERT INTO mail_queue (address, kind, created_at, due_at, user_id, detail)
         SELECT $1::text, $2::text, $3::timestamptz, $3, $4, $5 WHERE {ADDRESS_HAS_ROOM}"
    );
    db.execute(
        &sql,
        &[&mail.address, &name(mail.kind), &now, &user, &mail.detail],
    )
    .await
    .map(drop)
}

/// Queues a reset for each account that has verified this address. One statement, found or not.
pub(crate) async fn enqueue_resets(db: &impl Sql, address: &str, now: Timestamp) -> Result<()> {
    let sql = format!(
        "INSERT INTO mail_queue (address, kind, created_at, due_at, user_id)
         SELECT u.email, $2::text, $3::timestamptz, $3, u.id FROM users u JOIN mailboxes b ON b.user_id = u.id
         WHERE lower(u.email) = lower($1) AND b.verified AND u.banned_at IS NULL AND {ADDRESS_HAS_ROOM}"
    );
    let kind = name(AccountMail::ResetPassword);
    db.execute(&sql, &[&address, &kind, &now]).await.map(drop)
}

/// How many mails of this kind the user has asked for since a time.
pub(crate) async fn count_since(
    db: &impl Sql,
    user: UserId,
    kind: AccountMail,
    since: Timestamp,
) -> Result<i64> {
    let sql =
        "SELECT count(*) FROM mail_queue WHERE user_id = $1 AND kind = $2 AND created_at > $3";
    Ok(db.rows(sql, &[&user, &name(kind), &since]).await?[0].get(0))
}

/// Queues a notice of each turn that the user owes.
pub(crate) async fn enqueue_open_turns(db: &impl Sql, user: UserId, now: Timestamp) -> Result<()> {
    let sql = "INSERT INTO mail_queue (user_id, kind, game_id, seq, created_at, due_at)
               SELECT $1, 'turn.ready', g.id, (SELECT max(seq) FROM game_log WHERE game_id = g.id), $2, $2
               FROM game_members m JOIN games g ON g.id = m.game_id
               WHERE m.user_id = $1 AND m.ended_at IS NULL AND $1 = ANY(g.awaited)";
    db.execute(sql, &[&user, &now]).await.map(drop)
}

/// Has the user's notices looked at again, after a change of schedule.
pub(crate) async fn reconsider(db: &impl Sql, user: UserId, now: Timestamp) -> Result<()> {
    let sql = "UPDATE mail_queue SET due_at = $2 WHERE user_id = $1 AND game_id IS NOT NULL";
    db.execute(sql, &[&user, &now]).await.map(drop)
}

/// Takes up to `limit` users for whom something is due, until `lease`. Mail about accounts goes first.
pub(crate) async fn claim(
    db: &impl Sql,
    now: Timestamp,
    lease: Timestamp,
    limit: usize,
) -> Result<Vec<Mailbox>> {
    let sql = format!(
        "UPDATE mailboxes b SET leased_until = $2 FROM users u
         WHERE u.id = b.user_id AND b.user_id = ANY(ARRAY(
             SELECT user_id FROM mailboxes JOIN (
                 SELECT user_id, bool_and(address IS NULL) AS only_notices, min(due_at) AS since
                 FROM mail_queue WHERE due_at <= $1 GROUP BY user_id
             ) due USING (user_id)
             WHERE leased_until IS NULL OR leased_until <= $1
             ORDER BY only_notices, since LIMIT $3 FOR NO KEY UPDATE OF mailboxes SKIP LOCKED))
         RETURNING {}",
        mailboxes::COLUMNS
    );
    let rows = db.rows(&sql, &[&now, &lease, &(limit as i64)]).await?;
    Ok(rows.iter().map(mailboxes::mailbox).collect())
}

pub(crate) async fn release(db: &impl Sql, user: UserId, lease: Timestamp) -> Result<()> {
    let sql = "UPDATE mailboxes SET leased_until = NULL WHERE user_id = $1 AND leased_until = $2";
    db.execute(sql, &[&user, &lease]).await.map(drop)
}

pub(crate) async fn waiting(db: &impl Sql, user: UserId) -> Result<Waiting> {
    fn queued<About>(row: &tokio_postgres::Row, about: About) -> Queued<About> {
        Queued {
            id: row.get("id"),
            about,
            created_at: row.get("created_at"),
            due_at: row.get("due_at"),
            failures: row.get::<_, i32>("failures") as usize,
        }
    }
    let sql = "SELECT id, user_id, kind, game_id, seq, seat, detail, address, created_at, due_at, failures
               FROM mail_queue WHERE user_id = $1 AND due_at IS NOT NULL ORDER BY created_at, id";
    let mut waiting = Waiting::default();
    for row in db.rows(sql, &[&user]).await? {
        if let Some(notice) = outbox::notice(&row) {
            waiting.notices.push(queued(&row, notice));
        } else if let Some(kind) = named(row.get("kind")) {
            let (address, detail) = (row.get("address"), row.get("detail"));
            let about = AboutAccount {
                kind,
                address,
                detail,
            };
            waiting.account.push(queued(&row, about));
        }
    }
    Ok(waiting)
}

/// Takes what has been sent, or need not be, off the queue.
pub(crate) async fn finish(db: &impl Sql, ids: &[Uuid]) -> Result<()> {
    let sql = "WITH counted AS (UPDATE mail_queue SET due_at = NULL WHERE id = ANY($1) AND game_id IS NULL)
               DELETE FROM mail_queue WHERE id = ANY($1) AND game_id IS NOT NULL";
    db.execute(sql, &[&ids]).await.map(drop)
}

/// Holds each row back until its own time.
pub(crate) async fn hold(db: &impl Sql, held: &[(Uuid, Timestamp)]) -> Result<()> {
    let sql = "UPDATE mail_queue q SET due_at = held.until
               FROM unnest($1::uuid[], $2::timestamptz[]) AS held (id, until) WHERE q.id = held.id";
    let (ids, times): (Vec<_>, Vec<_>) = held.iter().copied().unzip();
    db.execute(sql, &[&ids, &times]).await.map(drop)
}

pub(crate) async fn retry(db: &impl Sql, ids: &[Uuid], at: Timestamp) -> Result<()> {
    let sql = "UPDATE mail_queue SET due_at = $2, failures = failures + 1 WHERE id = ANY($1)";
    db.execute(sql, &[&ids, &at]).await.map(drop)
}
