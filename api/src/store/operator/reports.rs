//! What players have reported to the operators.

use jiff::Timestamp;
use tokio_postgres::Row;

use crate::database::{Sql, Transaction};
use crate::platform::ids::{ClubId, GameId, TournamentId, UserId};
use crate::store::Result;

/// What a report is about, as it was then.
pub(crate) struct Matter {
    /// `chat`, `name`, `stalling`, `club`, `tournament` or `tournament_reason`.
    pub(crate) kind: String,
    /// For a club, the owner who answers for it, and for a tournament's name, its creator.
    pub(crate) user: UserId,
    pub(crate) club: Option<ClubId>,
    pub(crate) tournament: Option<TournamentId>,
    /// The entry whose reason is reported.
    pub(crate) tournament_seq: Option<u32>,
    pub(crate) game: Option<GameId>,
    pub(crate) message: Option<i64>,
    pub(crate) words: Option<String>,
    pub(crate) waiting_since: Option<Timestamp>,
}

pub(crate) struct Report {
    pub(crate) id: i64,
    pub(crate) reporter: UserId,
    pub(crate) matter: Matter,
    pub(crate) comment: Option<String>,
    pub(crate) created_at: Timestamp,
    pub(crate) closed_at: Option<Timestamp>,
    /// The reported message is no longer in its chat, or the reason in its tournament.
    pub(crate) message_removed: bool,
    /// Part of it is kept from its reader, since its table is sealed.
    pub(crate) withheld: bool,
}

const COLUMNS: &str = "r.*, r.message_id IS NOT NULL AND NOT EXISTS (
    SELECT FROM chat_messages m WHERE m.game_id = r.game_id AND m.id = r.message_id
) OR r.tournament_seq IS NOT NULL AND NOT EXISTS (
    SELECT FROM tournament_reasons t WHERE t.tournament_id = r.tournament_id AND t.seq = r.tournament_seq
) AS message_removed";

fn report(row: Row) -> Report {
    Report {
        id: row.get("id"),
        reporter: row.get("reporter_id"),
        matter: Matter {
            kind: row.get("kind"),
            user: row.get("user_id"),
            club: row.get("club_id"),
            tournament: row.get("tournament_id"),
            tournament_seq: row
                .get::<_, Option<i32>>("tournament_seq")
                .map(i32::cast_unsigned),
            game: row.get("game_id"),
            message: row.get("message_id"),
            words: row.get("words"),
            waiting_since: row.get("waiting_since"),
        },
        comment: row.get("comment"),
        created_at: row.get("created_at"),
        closed_at: row.get("closed_at"),
        message_removed: row.get("message_removed"),
        withheld: false,
    }
}

/// Holds off the erasure of the accounts, and the reporter's other reports, until `tx` ends. False
/// if one of them is erased already. The order keeps two who report each other from a deadlock.
pub(crate) async fn lock_parties(tx: &Transaction<'_>, users: &[UserId]) -> Result<bool> {
    let sql = "SELECT FROM users WHERE id = ANY($1) AND erased_at IS NULL
               ORDER BY id FOR NO KEY UPDATE";
    Ok(tx.rows(sql, &[&users]).await?.len() == users.len())
}

pub(crate) async fn open_by(db: &impl Sql, reporter: UserId) -> Result<Vec<Report>> {
    let sql = format!(
        "SELECT {COLUMNS} FROM player_reports r WHERE reporter_id = $1 AND closed_at IS NULL"
    );
    let rows = db.rows(&sql, &[&reporter]).await?;
    Ok(rows.into_iter().map(report).collect())
}

/// The oldest first.
pub(crate) async fn all_by(db: &impl Sql, reporter: UserId) -> Result<Vec<Report>> {
    let sql = format!("SELECT {COLUMNS} FROM player_reports r WHERE reporter_id = $1 ORDER BY id");
    let rows = db.rows(&sql, &[&reporter]).await?;
    Ok(rows.into_iter().map(report).collect())
}

pub(crate) async fn insert(
    db: &impl Sql,
    reporter: UserId,
    matter: &Matter,
    comment: Option<&str>,
    now: Timestamp,
) -> Result<Report> {
    let sql = format!(
        "INSERT INTO player_reports AS r
             (kind, reporter_id, user_id, game_id, message_id, words, waiting_since, comment, created_at, club_id,
              tournament_id, tournament_seq)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) RETURNING {COLUMNS}"
    );
    let mut rows = db
        .rows(
            &sql,
            &[
                &matter.kind,
                &reporter,
                &matter.user,
                &matter.game,
                &matter.message,
                &matter.words,
                &matter.waiting_since,
                &comment,
                &now,
                &matter.club,
                &matter.tournament,
                &matter.tournament_seq.map(u32::cast_signed),
            ],
        )
        .await?;
    Ok(report(rows.remove(0)))
}

pub(crate) async fn by_id(db: &impl Sql, id: i64) -> Result<Option<Report>> {
    let sql = format!("SELECT {COLUMNS} FROM player_reports r WHERE id = $1");
    Ok(db.row(&sql, &[&id]).await?.map(report))
}

/// The newest first.
pub(crate) async fn page(
    db: &impl Sql,
    closed: bool,
    before: Option<i64>,
    limit: usize,
) -> Result<Vec<Report>> {
    let not = if closed { "NOT" } else { "" };
    let sql = format!(
        "SELECT {COLUMNS} FROM player_reports r WHERE closed_at IS {not} NULL AND id < $1
         ORDER BY id DESC LIMIT $2"
    );
    let before = before.unwrap_or(i64::MAX);
    let rows = db.rows(&sql, &[&before, &(limit as i64)]).await?;
    Ok(rows.into_iter().map(report).collect())
}

/// False if it is not open.
pub(crate) async fn close(db: &impl Sql, id: i64, now: Timestamp) -> Result<bool> {
    let sql = "UPDATE player_reports SET closed_at = $2 WHERE id = $1 AND closed_at IS NULL";
    Ok(db.execute(sql, &[&id, &now]).await? == 1)
}

/// Those by the user, and those that quote them. A club keeps its words when its owner goes, so a report
/// of it passes to the next owner. A tournament keeps its name too, and so a report of that stays. The user must
/// have left their clubs.
pub(crate) async fn erase(db: &impl Sql, user: UserId) -> Result<()> {
    let sql = "UPDATE player_reports r SET user_id = coalesce((
                   SELECT user_id FROM club_members WHERE club_id = r.club_id AND role = 'owner'
                   ORDER BY joined_at, user_id LIMIT 1), $1)
               WHERE user_id = $1 AND club_id IS NOT NULL";
    db.execute(sql, &[&user]).await?;
    let sql = "DELETE FROM player_reports WHERE reporter_id = $1 OR user_id = $1 AND kind <> 'tournament'";
    db.execute(sql, &[&user]).await.map(drop)
}
