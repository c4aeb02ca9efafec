//! The one write path. Entries, the game's head, the idempotency key and the notices of a change
//! are one statement, so they commit together or not at all.

use jiff::Timestamp;
use parvis_domain::internal::{Desk, Notice, NoticeKind, Sealed, Status, Table};
use tokio_postgres::types::ToSql;
use uuid::Uuid;

use super::Result;
use super::games::Cover;
use super::idempotency::Key;
use crate::database::{Sql, Transaction};

/// A game's row as its table and desk make it.
pub(crate) struct Head {
    pub(crate) id: Uuid,
    revision: i64,
    seq: i32,
    hash: [u8; 32],
    desk: String,
    status: &'static str,
    summary: String,
    /// Array literals, since `unnest` cannot hand out arrays.
    awaited: String,
    deadlines: String,
    updated_at: Timestamp,
    due_at: Option<Timestamp>,
    ended_at: Option<Timestamp>,
    members: Vec<Uuid>,
}

pub(crate) fn status_name(status: Status) -> &'static str {
    match status {
        Status::Open => "open",
        Status::Running => "running",
        Status::Finished => "finished",
        Status::Aborted => "aborted",
    }
}

/// The users who hold a seat. Those of an imported game belong to another server.
pub(crate) fn members(table: &Table, cover: &Cover) -> Vec<Uuid> {
    table.seated().filter(|_| !cover.imported).collect()
}

impl Head {
    pub(crate) fn of(table: &Table, desk: &Desk, cover: &Cover, revision: i64) -> Head {
        let summary = table.summary();
        let waits = summary
            .seats
            .iter()
            .filter_map(|seat| seat.user_id.zip(seat.deadline));
        let (awaited, deadlines): (Vec<_>, Vec<_>) = waits
            .map(|(user, deadline)| (user.to_string(), deadline.to_string()))
            .unzip();
        Head {
            id: table.id(),
            revision,
            seq: table.seq().cast_signed(),
            hash: table.hash().0,
            desk: serde_json::to_string(desk).expect("a desk is plain data"),
            status: status_name(summary.status),
            awaited: format!("{{{}}}", awaited.join(",")),
            deadlines: format!("{{{}}}", deadlines.join(",")),
            updated_at: summary.updated_at,
            due_at: table.due_at(desk),
            ended_at: table.has_ended().then_some(summary.updated_at),
            members: members(table, cover),
            summary: summary.to_stored(),
        }
    }
}

/// One change to one game. It is stored only if the game still has the revision `expected`.
pub(crate) struct Append {
    pub(crate) expected: i64,
    pub(crate) head: Head,
    /// Whether somebody has come or gone, or the game has ended.
    pub(crate) members_changed: bool,
    pub(crate) entries: Vec<Sealed>,
    pub(crate) notices: Vec<Notice>,
    /// With its scope. A key that is already known keeps the change from being stored.
    pub(crate) key: Option<(Uuid, Key)>,
    pub(crate) now: Timestamp,
}

/// `unnest` stands in select lists, since in `FROM` it would copy each column to a store of its own.
macro_rules! append_with {
    ($more:literal) => {
        concat!("
WITH change AS (
    SELECT unnest($1::uuid[]) id, unnest($2::int8[]) expected, unnest($3::int8[]) revision, unnest($4::int4[]) seq,
        unnest($5::bytea[]) hash, unnest($6::text[]) desk, unnest($7::text[]) status, unnest($8::text[]) summary,
        unnest($9::text[]) awaited, unnest($10::text[]) deadlines, unnest($11::timestamptz[]) updated_at,
        unnest($12::timestamptz[]) due_at, unnest($13::timestamptz[]) ended_at, unnest($14::text[]) members,
        unnest($15::uuid[]) key_scope, unnest($16::uuid[]) key_user, unnest($17::text[]) AS key,
        unnest($18::bytea[]) fingerprint, unnest($19::timestamptz[]) now
), head AS (
    UPDATE games g
    SET revision = c.revision, hash = c.hash, desk = c.desk, status = c.status, summary = c.summary,
        awaited = c.awaited::uuid[], deadlines = c.deadlines::timestamptz[], updated_at = c.updated_at,
        due_at = c.due_at
    FROM change c
    -- With `=` or EXISTS, a plan made while the tables are small might read them whole.
    WHERE g.id = ANY(ARRAY[c.id]) AND g.revision = c.expected AND (
        SELECT true FROM idempotency_keys k WHERE (k.scope, k.user_id, k.key) = (c.key_scope, c.key_user, c.key)
    ) IS NULL
    RETURNING c.id, c.seq, c.ended_at, c.members::uuid[], c.key_scope, c.key_user, c.key, c.fingerprint, c.now
), logged AS (
    INSERT INTO game_log (game_id, seq, body, hash)
    SELECT * FROM (SELECT unnest($20::uuid[]) id, unnest($21::int4[]), unnest($22::text[]), unnest($23::bytea[])) entry
    WHERE id = ANY(ARRAY(SELECT id FROM head))
), remembered AS (
    INSERT INTO idempotency_keys (scope, user_id, key, fingerprint, game_id, seq, created_at)
    SELECT key_scope, key_user, key, fingerprint, id, seq, now FROM head WHERE key IS NOT NULL
), queued AS (
    INSERT INTO outbox (game_id, seq, created_at, user_id, seat, kind, for_people, detail)
    SELECT * FROM (
        SELECT unnest($24::uuid[]) id, unnest($25::int4[]), unnest($26::timestamptz[]), unnest($27::uuid[]),
            unnest($28::int2[]), unnest($29::text[]), unnest($30::bool[]), unnest($31::text[])
    ) notice WHERE id = ANY(ARRAY(SELECT id FROM head))
)", $more, "
SELECT id FROM head")
    };
}

/// Each table in a statement costs time even if it gets no row, and few changes seat anybody.
const APPEND: &str = append_with!("");
const APPEND_AND_SEAT: &str = append_with!(
    ", gone AS (
    DELETE FROM game_members m USING head
    WHERE m.game_id = ANY(ARRAY(SELECT id FROM head WHERE members IS NOT NULL))
        AND m.game_id = head.id AND m.user_id <> ALL(head.members)
), seated AS (
    INSERT INTO game_members (game_id, user_id, ended_at) SELECT id, unnest(members), ended_at FROM head
    ON CONFLICT (game_id, user_id) DO UPDATE SET ended_at = excluded.ended_at
)"
);

/// When to look at a game again. A distant time is moved back to the full hour, at which it is put
/// right, so that a turn seldom changes the indexed column and its row can stay in its page.
fn alarm(due: Timestamp, now: Timestamp) -> Timestamp {
    const HOUR: i64 = 3600;
    let full_hour = due.as_second() - due.as_second().rem_euclid(HOUR);
    let early = Timestamp::from_second(full_hour).ok();
    early
        .filter(|_| full_hour > now.as_second() + HOUR)
        .unwrap_or(due)
}

fn describe(kind: &NoticeKind) -> (&'static str, bool, Option<&str>) {
    match kind {
        NoticeKind::TurnReady { for_people } => ("turn.ready", *for_people, None),
        NoticeKind::GameStarted => ("game.started", true, None),
        NoticeKind::GameEnded => ("game.finished", true, None),
        NoticeKind::Reminder => ("turn.reminder", true, None),
        NoticeKind::Timeout => ("turn.timeout", true, None),
        NoticeKind::PlanStopped { why } => ("plan.stopped", true, Some(why)),
    }
}

fn column<'a, R, T>(rows: &'a [R], field: impl Fn(&'a R) -> T) -> Box<dyn ToSql + Send + Sync + 'a>
where
    T: ToSql + Send + Sync + 'a,
{
    Box::new(rows.iter().map(field).collect::<Vec<T>>())
}

/// Stores changes to distinct games in one round trip, and returns the games that took theirs.
pub(crate) async fn append(db: &impl Sql, changes: &[&Append]) -> Result<Vec<Uuid>> {
    let mut entries = Vec::new();
    let mut notices = Vec::new();
    for change in changes {
        let Head { id, seq, .. } = change.head;
        let numbered = (seq + 1 - change.entries.len() as i32..).zip(&change.entries);
        entries.extend(numbered.map(|(seq, entry)| (id, seq, entry)));
        let told = change.notices.iter();
        notices.extend(told.map(|notice| (change, notice, describe(&notice.kind))));
    }
    let members = |change: &Append| {
        let users: Vec<_> = change.head.members.iter().map(Uuid::to_string).collect();
        format!("{{{}}}", users.join(","))
    };
    let columns = [
        column(changes, |c| c.head.id),
        column(changes, |c| c.expected),
        column(changes, |c| c.head.revision),
        column(changes, |c| c.head.seq),
        column(changes, |c| c.head.hash.as_slice()),
        column(changes, |c| &c.head.desk),
        column(changes, |c| c.head.status),
        column(changes, |c| &c.head.summary),
        column(changes, |c| &c.head.awaited),
        column(changes, |c| &c.head.deadlines),
        column(changes, |c| c.head.updated_at),
        column(changes, |c| c.head.due_at.map(|due| alarm(due, c.now))),
        column(changes, |c| c.head.ended_at),
        column(changes, |c| c.members_changed.then(|| members(c))),
        column(changes, |c| c.key.as_ref().map(|(scope, _)| scope)),
        column(changes, |c| c.key.as_ref().map(|(_, key)| key.user)),
        column(changes, |c| c.key.as_ref().map(|(_, key)| &key.text)),
        column(changes, |c| c.key.as_ref().map(|(_, key)| &key.fingerprint)),
        column(changes, |c| c.now),
        column(&entries, |(game, ..)| game),
        column(&entries, |(_, seq, _)| seq),
        column(&entries, |(.., entry)| &entry.body),
        column(&entries, |(.., entry)| entry.hash.0.as_slice()),
        column(&notices, |(change, ..)| change.head.id),
        column(&notices, |(change, ..)| change.head.seq),
        column(&notices, |(change, ..)| change.now),
        column(&notices, |(_, notice, _)| notice.user),
        column(&notices, |(_, notice, _)| i16::from(notice.seat.0)),
        column(&notices, |(.., (kind, _, _))| kind),
        column(&notices, |(.., (_, for_people, _))| for_people),
        column(&notices, |(.., (_, _, detail))| detail),
    ];
    let params: Vec<_> = columns
        .iter()
        .map(|column| &**column as &(dyn ToSql + Sync))
        .collect();
    let seats_somebody = changes.iter().any(|change| change.members_changed);
    let sql = if seats_somebody {
        APPEND_AND_SEAT
    } else {
        APPEND
    };
    let rows = db.rows(sql, &params).await?;
    Ok(rows.iter().map(|row| row.get(0)).collect())
}

/// Makes the row of a new game, for its first [`append`] to fill in. False if the id is taken.
pub(crate) async fn insert_blank(
    tx: &Transaction<'_>,
    table: &Table,
    cover: &Cover,
    revision: i64,
) -> Result<bool> {
    let sql = "INSERT INTO games (id, revision, secret, components, title, imported, invitation, ruleset,
                                  pace_seconds, private, updated_at, creator, desk, hash, status, summary, awaited, deadlines)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, '', '', '', '', '{}', '{}')
               ON CONFLICT DO NOTHING";
    let summary = table.summary();
    let pace = summary
        .clock
        .map(|clock| clock.starting_seconds().cast_signed());
    let components = table.components().hash();
    let params: [&(dyn ToSql + Sync); _] = [
        &summary.id,
        &revision,
        &cover.secret.0.as_slice(),
        &components.0.as_slice(),
        &cover.title,
        &cover.imported,
        &cover.invitation,
        &summary.ruleset,
        &pace,
        &summary.private,
        &summary.updated_at,
        &summary.creator,
    ];
    Ok(tx.execute(sql, &params).await? == 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alarm_is_never_late_and_is_exact_once_it_has_rung_early() {
        let at = |time: &str| format!("2027-01-10T{time}Z").parse::<Timestamp>().unwrap();
        assert_eq!(alarm(at("18:40"), at("09:15")), at("18:00"));
        assert_eq!(alarm(at("18:40"), at("18:00")), at("18:40"));
        assert_eq!(alarm(at("09:15"), at("09:15")), at("09:15"));
    }
}
