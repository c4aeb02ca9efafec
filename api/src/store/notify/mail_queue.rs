//! What waits to be mailed.

use jiff::Timestamp;
use uuid::Uuid;

use super::account_mail::{AboutAccount, AccountMail, request_language};
use super::mailboxes::{self, Mailbox};
use super::notice::{self, EventType, Notice};
use super::outbox::{Enqueue, RECIPIENTS};
use super::preferences::EmailMode;
use super::queued::{FIRST_DUE, OPEN_TURNS, Queue, Queued};
use super::stored_text;
use super::tables::{ChannelTables, QueueGauges};
use crate::database::Sql;
use crate::platform::ids::{GameId, UserId};
use crate::platform::leased_queue::Lease;
use crate::platform::variants::{name, named};
use crate::store::Result;
use crate::store::pruning::rule;

pub(crate) const QUEUE: Queue = Queue("mail_queue");

pub(crate) const TABLES: ChannelTables = ChannelTables {
    endpoints: "mailboxes",
    expiry: &[
        rule("mail_queue", "due_at IS NULL AND created_at < $1", 1),
        rule("mail_tokens", "expires_at < $1", 0),
        rule("move_links", "expires_at < $1", 0),
    ],
    queue: Some(QueueGauges {
        table: "mail_queue",
        due: "due_at",
        depth_name: "mail_queue_depth",
        depth_help: "Notices and mails that wait",
        age_name: "mail_queue_age_seconds",
    }),
};

/// Queues every notice for each verified address whose owner wants mail.
pub(crate) fn fan_out() -> Enqueue {
    let (columns, off, chat) = (
        notice::COLUMNS,
        name(EmailMode::Off),
        name(EventType::ChatMessage),
    );
    Enqueue(format!(
        "INSERT INTO mail_queue (user_id, {columns}, due_at)
         SELECT user_id, {columns}, {FIRST_DUE}
         FROM mailboxes b JOIN taken t USING (user_id)
         WHERE b.user_id = ANY({RECIPIENTS}) AND b.verified AND b.mode <> '{off}'
             AND (b.chat OR t.kind <> '{chat}')
         RETURNING user_id"
    ))
}

/// All that waits for one user, oldest first.
#[derive(Default)]
pub(crate) struct Waiting {
    pub(crate) account: Vec<Queued<AboutAccount>>,
    pub(crate) notices: Vec<Queued<Notice>>,
    /// Rows of a known kind whose other columns make no sense.
    pub(crate) malformed: Vec<Uuid>,
}

/// Anybody can type in a stranger's address, and so have it mailed. So that nobody can flood one,
/// this is true only while address `$1` has had fewer than ten mails of kind `$2` in the hour before
/// `$3`. It counts the rows that [`finish`] leaves behind.
const ADDRESS_BELOW_LIMIT: &str =
    "(SELECT count(*) FROM mail_queue WHERE lower(address) = lower($1)
    AND kind = $2 AND created_at + interval '1 hour' > $3) < 10";

/// Queues nothing for an address at its limit, and does not say so, since that would tell the caller
/// what others have asked for.
pub(crate) async fn enqueue(
    db: &impl Sql,
    user: UserId,
    mail: &AboutAccount,
    now: Timestamp,
) -> Result<()> {
    let sql = format!(
        "INSERT INTO mail_queue (address, kind, created_at, due_at, user_id, detail, asked_in)
         SELECT $1::text, $2::text, $3::timestamptz, $3, $4, $5, $6 WHERE {ADDRESS_BELOW_LIMIT}"
    );
    db.execute(
        &sql,
        &[
            &mail.address,
            &name(mail.kind),
            &now,
            &user,
            &mail.explanation.as_ref().map(stored_text::write),
            &mail.asked_in,
        ],
    )
    .await
    .map(drop)
}

/// Queues a reset for each account that has verified this address. It is one statement whether or
/// not there is any, so that the time it takes does not tell.
pub(crate) async fn enqueue_resets(db: &impl Sql, address: &str, now: Timestamp) -> Result<()> {
    let sql = format!(
        "INSERT INTO mail_queue (address, kind, created_at, due_at, user_id, asked_in)
         SELECT u.email, $2::text, $3::timestamptz, $3, u.id, $4 FROM users u JOIN mailboxes b ON b.user_id = u.id
         WHERE lower(u.email) = lower($1) AND b.verified AND u.banned_at IS NULL AND {ADDRESS_BELOW_LIMIT}"
    );
    let (kind, asked_in) = (name(AccountMail::ResetPassword), request_language());
    db.execute(&sql, &[&address, &kind, &now, &asked_in])
        .await
        .map(drop)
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

/// Queues a notice of each turn that the user owes, in the games `among` or else in all.
pub(crate) async fn enqueue_open_turns(
    db: &impl Sql,
    user: UserId,
    among: Option<&[GameId]>,
    now: Timestamp,
) -> Result<()> {
    let sql = format!(
        "INSERT INTO mail_queue (user_id, kind, game_id, seq, created_at, due_at) {OPEN_TURNS}"
    );
    let kind = name(EventType::TurnReady);
    db.execute(&sql, &[&user, &now, &kind, &among])
        .await
        .map(drop)
}

/// Has the user's notices looked at again, after a change of schedule.
pub(crate) async fn reconsider(db: &impl Sql, user: UserId, now: Timestamp) -> Result<()> {
    let sql = "UPDATE mail_queue SET due_at = $2 WHERE user_id = $1 AND address IS NULL";
    db.execute(sql, &[&user, &now]).await.map(drop)
}

fn known_kinds() -> Vec<String> {
    [EventType::known(), AccountMail::known()].concat()
}

/// Takes up to `limit` users for whom something is due that this process can read. The lease is on
/// the user and not on a row, so that one worker sees all that it can merge. Mail about accounts goes
/// first, since somebody is waiting for its link.
///
/// It reads the rows in their order and stops at the limit, so a backlog makes it no slower. Rows of one
/// user give fewer users, and the next claim finds the others.
pub(crate) async fn claim(
    db: &impl Sql,
    lease: Lease,
    passed_over: &[GameId],
    limit: usize,
) -> Result<Vec<Mailbox>> {
    let readable = notice::is_readable(4, 5);
    let [about_accounts, notices] = ["IS NOT NULL", "IS NULL"].map(|address| {
        format!(
            "ARRAY(SELECT user_id FROM mail_queue JOIN mailboxes USING (user_id)
                   WHERE due_at <= $1 AND address {address} AND {readable} AND (leased_until IS NULL OR leased_until <= $1)
                   ORDER BY due_at LIMIT $3 FOR NO KEY UPDATE OF mailboxes SKIP LOCKED)"
        )
    });
    let sql = format!(
        "UPDATE mailboxes b SET leased_until = $2 FROM users u
         WHERE u.id = b.user_id AND b.user_id = ANY(({about_accounts} || {notices})[1:$3::int8])
         RETURNING {}",
        mailboxes::columns()
    );
    let (limit, kinds) = (limit as i64, known_kinds());
    let rows = db
        .rows(
            &sql,
            &[&lease.now, &lease.until, &limit, &kinds, &passed_over],
        )
        .await?;
    Ok(rows.iter().map(mailboxes::mailbox).collect())
}

pub(crate) async fn renew(
    db: &impl Sql,
    user: UserId,
    lease: Lease,
    until: Timestamp,
) -> Result<()> {
    let sql = "UPDATE mailboxes SET leased_until = $3 WHERE user_id = $1 AND leased_until = $2";
    db.execute(sql, &[&user, &lease.until, &until])
        .await
        .map(drop)
}

pub(crate) async fn release(db: &impl Sql, user: UserId, lease: Lease) -> Result<()> {
    let sql = "UPDATE mailboxes SET leased_until = NULL WHERE user_id = $1 AND leased_until = $2";
    db.execute(sql, &[&user, &lease.until]).await.map(drop)
}

/// Leaves out what only a newer Parvis can read.
pub(crate) async fn waiting(
    db: &impl Sql,
    user: UserId,
    passed_over: &[GameId],
) -> Result<Waiting> {
    let (columns, readable) = (notice::COLUMNS, notice::is_readable(2, 3));
    let sql = format!(
        "SELECT id, user_id, {columns}, address, asked_in, due_at, failures FROM mail_queue
         WHERE user_id = $1 AND due_at IS NOT NULL AND {readable} ORDER BY created_at, id"
    );
    let mut waiting = Waiting::default();
    for row in db
        .rows(&sql, &[&user, &known_kinds(), &passed_over])
        .await?
    {
        if let Some(envelope) = notice::envelope(&row) {
            waiting.notices.push(Queued::read(&row, envelope.notice));
        } else if let (Some(kind), Some(address)) = (named(row.get("kind")), row.get("address")) {
            let about = AboutAccount {
                kind,
                address,
                explanation: row.get::<_, Option<_>>("detail").map(stored_text::read),
                asked_in: row.get("asked_in"),
            };
            waiting.account.push(Queued::read(&row, about));
        } else {
            waiting.malformed.push(row.get("id"));
        }
    }
    Ok(waiting)
}

/// Takes what has been sent, or need not be, off the queue. Mail about the account keeps its row,
/// which the hourly limits count.
pub(crate) async fn finish(db: &impl Sql, ids: &[Uuid]) -> Result<()> {
    let sql = "WITH counted AS (UPDATE mail_queue SET due_at = NULL WHERE id = ANY($1) AND address IS NOT NULL)
               DELETE FROM mail_queue WHERE id = ANY($1) AND address IS NULL";
    db.execute(sql, &[&ids]).await.map(drop)
}
