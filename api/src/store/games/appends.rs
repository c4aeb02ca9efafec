//! The one write path: a change's entries, its game's row, its idempotency key and its notices are
//! one statement, so they commit together or not at all.
//!
//! The statement begins by updating each game's row, but only where the row still has the revision
//! that the change was decided on, and the change's key is unknown. Everything else is inserted only
//! for the rows that were updated. So a change is stored whole or leaves no trace, and the caller
//! learns which from the ids that come back.
//!
//! That guard settles the race between two writers without a lock held across a round trip. Say both
//! decided on revision 5. The first updates the row to a new revision. The second waits for the
//! row's lock, and PostgreSQL then checks its `WHERE` again, against the new revision: it updates
//! nothing, and so logs nothing. A key rides in the same statement because a turn that was stored
//! without its key would be played twice when its client, having lost the answer, sent it again.
//! Likewise a notice: no crash can come between a turn and the duty to tell the next player.
//!
//! Several changes share a statement by sending each column as an array.

use std::sync::OnceLock;

use jiff::Timestamp;
use parvis_domain::internal::decide::{self, NoticeKind};
use parvis_domain::internal::log::Sealed;
use parvis_domain::internal::plans::Instructions;
use parvis_domain::internal::table::{Status, Table};
use parvis_domain::internal::views::Summary;

use super::idempotency::{Key, KeyScope};
use super::rows::Revision;
use crate::database::{Columns, Sql};
use crate::platform::ids::{GameId, UserId};
use crate::platform::variants;
use crate::store::Result;
use crate::store::notify::notice::{GamePoint, Notice};

/// The part of a game's row that its table and its players' instructions make.
pub(crate) struct GameRow {
    pub(crate) id: GameId,
    revision: Revision,
    seq: i32,
    hash: [u8; 32],
    instructions: String,
    status: Status,
    summary: String,
    awaited: Vec<UserId>,
    deadlines: Vec<Timestamp>,
    updated_at: Timestamp,
    due_at: Option<Timestamp>,
    bot_due_at: Option<Timestamp>,
    ended_at: Option<Timestamp>,
    members: Vec<UserId>,
    pace_seconds: Option<i32>,
}

impl GameRow {
    /// `club_set` is that of the game's meta.
    pub(crate) fn of(
        table: &Table,
        instructions: &Instructions,
        revision: Revision,
        club_set: bool,
    ) -> Self {
        let mut summary = Summary::unlabelled(table);
        summary.rated &= !club_set;
        let seats = summary.seats.iter();
        let waits = seats.filter_map(|seat| seat.user_id.zip(seat.deadline));
        let before_start = table.awaited_before_start().into_iter();
        let before_start = before_start.map(|user| (user, table.expires_at()));
        let (awaited, deadlines) = waits.chain(before_start).unzip();
        Self {
            id: table.id(),
            revision,
            seq: table.seq().cast_signed(),
            hash: table.hash().0,
            instructions: instructions.write(),
            status: summary.status,
            awaited,
            deadlines,
            updated_at: summary.updated_at,
            due_at: decide::due_at(table, instructions),
            bot_due_at: table.awaits_bot().then_some(summary.updated_at),
            ended_at: table.has_ended().then_some(summary.updated_at),
            members: table.members().collect(),
            pace_seconds: summary
                .clock
                .map(|clock| clock.starting_seconds().cast_signed()),
            summary: super::stored_summary::write(summary),
        }
    }
}

/// One change to one game. It is stored only if the game still has the revision `expected`.
pub(crate) struct Append {
    pub(crate) expected: Revision,
    pub(crate) row: GameRow,
    /// Whether somebody may have come or gone, or the game has ended.
    pub(crate) members_changed: bool,
    pub(crate) entries: Vec<Sealed>,
    pub(crate) notices: Vec<decide::Notice>,
    /// A key that is already known keeps the change from being stored.
    pub(crate) key: Option<(KeyScope, Key)>,
    pub(crate) now: Timestamp,
}

/// Stores changes to distinct games in one round trip, and returns the games that took theirs.
pub(crate) async fn append(db: &impl Sql, changes: &[&Append]) -> Result<Vec<GameId>> {
    static STATEMENTS: [OnceLock<String>; 2] = [const { OnceLock::new() }; 2];

    let entries: Vec<_> = changes.iter().flat_map(|c| numbered_entries(c)).collect();
    let notices = changes
        .iter()
        .flat_map(|c| c.notices.iter().map(|n| (*c, n, queued(c, n))));
    let notices: Vec<_> = notices.collect();
    let parts = [
        change_columns(changes),
        entry_columns(&entries),
        notice_columns(&notices),
    ];
    // Each table in a statement costs time even if it gets no row, and few changes seat anybody.
    let seats_somebody = changes.iter().any(|change| change.members_changed);
    let sql =
        STATEMENTS[usize::from(seats_somebody)].get_or_init(|| statement(&parts, seats_somebody));
    let rows = db.rows(sql, &Columns::parameters(&parts)).await?;
    Ok(rows.iter().map(|row| row.get(0)).collect())
}

fn statement(parts: &[Columns; 3], seats_somebody: bool) -> String {
    let [changes, entries, notices] = Columns::selects(parts);
    let [_, entry_columns, notice_columns] = parts.each_ref().map(Columns::names);
    let members = if seats_somebody { MEMBERS } else { "" };
    // PostgreSQL may plan this once for a connection, perhaps while the tables are still small. Given
    // `g.id = c.id` or NOT EXISTS, it might then choose to read them whole, and go on doing so as they
    // grow. `= ANY(ARRAY[…])` and a scalar subquery leave it only the index.
    format!(
        "WITH change AS ({changes}
        ), updated AS (
            UPDATE games g
            SET revision = c.revision, hash = c.hash, desk = c.desk, status = c.status, summary = c.summary,
                awaited = c.awaited::uuid[], deadlines = c.deadlines::timestamptz[], updated_at = c.updated_at,
                due_at = c.due_at, bot_due_at = c.bot_due_at, pace_seconds = c.pace_seconds
            FROM change c
            WHERE g.id = ANY(ARRAY[c.id]) AND g.revision = c.expected AND (
                SELECT true FROM idempotency_keys k WHERE (k.scope, k.user_id, k.key) = (c.key_scope, c.key_user, c.key)
            ) IS NULL
            RETURNING c.id, c.seq, c.ended_at, c.members::uuid[], c.key_scope, c.key_user, c.key, c.fingerprint, c.now
        ), logged AS (
            INSERT INTO game_log ({entry_columns})
            SELECT * FROM ({entries}) entry WHERE game_id = ANY(ARRAY(SELECT id FROM updated))
        ), remembered AS (
            INSERT INTO idempotency_keys (scope, user_id, key, fingerprint, game_id, seq, created_at)
            SELECT key_scope, key_user, key, fingerprint, id, seq, now FROM updated WHERE key IS NOT NULL
        ), queued AS (
            INSERT INTO outbox ({notice_columns})
            SELECT * FROM ({notices}) notice WHERE game_id = ANY(ARRAY(SELECT id FROM updated))
        ){members}
        SELECT id FROM updated"
    )
}

/// `members` is null for a change that leaves them as they are.
const MEMBERS: &str = ", gone AS (
    DELETE FROM game_members m USING updated
    WHERE m.game_id = ANY(ARRAY(SELECT id FROM updated WHERE members IS NOT NULL))
        AND m.game_id = updated.id AND m.user_id <> ALL(updated.members)
), seated AS (
    INSERT INTO game_members (game_id, user_id, ended_at) SELECT id, unnest(members), ended_at FROM updated
    ON CONFLICT (game_id, user_id) DO UPDATE SET ended_at = excluded.ended_at
)";

#[rustfmt::skip]
fn change_columns<'a>(changes: &'a [&'a Append]) -> Columns<'a> {
    let key = |change: &'a Append| change.key.as_ref().map(|(_, key)| key);
    Columns::of(changes)
        .with("id",          "uuid",        |c| c.row.id)
        .with("expected",    "int8",        |c| c.expected)
        .with("revision",    "int8",        |c| c.row.revision)
        .with("seq",         "int4",        |c| c.row.seq)
        .with("hash",        "bytea",       |c| c.row.hash.as_slice())
        .with("desk",        "text",        |c| &c.row.instructions)
        .with("status",      "text",        |c| variants::name(c.row.status))
        .with("summary",     "text",        |c| &c.row.summary)
        .with("awaited",     "text",        |c| array_literal(&c.row.awaited))
        .with("deadlines",   "text",        |c| array_literal(&c.row.deadlines))
        .with("updated_at",  "timestamptz", |c| c.row.updated_at)
        .with("due_at",      "timestamptz", |c| c.row.due_at.map(|due| alarm(due, c.now)))
        .with("bot_due_at",  "timestamptz", |c| c.row.bot_due_at)
        .with("pace_seconds", "int4",       |c| c.row.pace_seconds)
        .with("ended_at",    "timestamptz", |c| c.row.ended_at)
        .with("members",     "text",        |c| c.members_changed.then(|| array_literal(&c.row.members)))
        .with("key_scope",   "uuid",        |c| c.key.as_ref().map(|(scope, _)| scope.stored()))
        .with("key_user",    "uuid",        |c| key(c).map(|key| key.user))
        .with("key",         "text",        |c| key(c).map(|key| &key.text))
        .with("fingerprint", "bytea",       |c| key(c).map(|key| &key.fingerprint))
        .with("now",         "timestamptz", |c| c.now)
        .done()
}

/// A change's entries are the last of its game's log.
fn numbered_entries(change: &Append) -> impl Iterator<Item = (GameId, i32, &Sealed)> {
    let first = change.row.seq + 1 - change.entries.len() as i32;
    let numbered = (first..).zip(&change.entries);
    numbered.map(|(seq, entry)| (change.row.id, seq, entry))
}

#[rustfmt::skip]
fn entry_columns<'a>(entries: &'a [(GameId, i32, &'a Sealed)]) -> Columns<'a> {
    Columns::of(entries)
        .with("game_id", "uuid",  |(game, ..)| game)
        .with("seq",     "int4",  |(_, seq, _)| seq)
        .with("body",    "text",  |(.., entry)| &entry.body)
        .with("hash",    "bytea", |(.., entry)| entry.hash.0.as_slice())
        .done()
}

#[rustfmt::skip]
fn notice_columns<'a>(notices: &'a [(&'a Append, &'a decide::Notice, Notice)]) -> Columns<'a> {
    let for_programs_only = NoticeKind::TurnReady { for_people: false };
    Columns::of(notices)
        .with("game_id",    "uuid",        |(change, ..)| change.row.id)
        .with("seq",        "int4",        |(change, ..)| change.row.seq)
        .with("created_at", "timestamptz", |(change, ..)| change.now)
        .with("user_id",    "uuid",        |(_, decided, _)| decided.user)
        .with("seat",       "int2",        |(_, decided, _)| i16::from(decided.seat.0))
        .with("for_people", "bool",        |(_, decided, _)| decided.kind != for_programs_only)
        .with("kind",       "text",        |(.., notice)| variants::name(notice.kind()))
        .with("detail",     "text",        |(.., notice)| notice.detail())
        .done()
}

/// What the domain has decided to tell, as the outbox keeps it.
fn queued(change: &Append, decided: &decide::Notice) -> Notice {
    let game = GamePoint {
        id: change.row.id,
        seq: change.row.seq.cast_unsigned(),
        seat: Some(decided.seat),
    };
    match decided.kind.clone() {
        NoticeKind::TurnReady { .. } => Notice::TurnReady { game },
        NoticeKind::GameStarted => Notice::GameStarted { game },
        NoticeKind::GameEnded => Notice::GameFinished { game },
        NoticeKind::Reminder => Notice::TurnReminder { game },
        NoticeKind::Timeout => Notice::TurnTimeout { game },
        NoticeKind::PlanStopped { why } => Notice::PlanStopped { game, why },
        NoticeKind::GameReady => Notice::GameReady { game },
        NoticeKind::Nudge { from } => Notice::TurnNudge { game, from },
        NoticeKind::GameChanged(news) => Notice::GameChanged { game, news },
    }
}

/// `unnest` cannot hand out arrays, so a column of them travels as text. Only for ids and times,
/// which need no quoting.
fn array_literal(items: &[impl ToString]) -> String {
    let items: Vec<_> = items.iter().map(ToString::to_string).collect();
    format!("{{{}}}", items.join(","))
}

/// When to look at a game again. `due_at` is indexed, and PostgreSQL can update a row within its
/// page only if no indexed column changes. So a distant time is moved back to the full hour, which
/// most turns then leave as it is. At that hour the timers store the exact time.
fn alarm(due: Timestamp, now: Timestamp) -> Timestamp {
    const HOUR: i64 = 3600;
    let full_hour = due.as_second() - due.as_second().rem_euclid(HOUR);
    if full_hour > now.as_second() + HOUR {
        Timestamp::from_second(full_hour).unwrap_or(due)
    } else {
        due
    }
}

#[cfg(test)]
mod tests;
