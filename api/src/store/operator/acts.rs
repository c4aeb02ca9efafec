//! The log of what operators have done.

use jiff::Timestamp;
use serde::Serialize;
use tokio_postgres::Row;

use crate::database::Sql;
use crate::platform::ids::{ClubId, GameId, TournamentId, UserId};
use crate::platform::variants;
use crate::store::Result;

/// The names are stored and shown, so they never change. The web client says each with the message
/// `operator-act-NAME`.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ActKind {
    Appoint,
    Dismiss,
    Ban,
    Unban,
    Rename,
    ResetPassword,
    CloseReport,
    RemoveChatMessage,
    AbortGame,
    SetRegistration,
    SetAnnouncement,
    ClearAnnouncement,
    MakeRegistrationCode,
    RotateKeys,
    AdoptComponents,
    DropComponents,
    WithdrawRegistrationCode,
    RenameClub,
    CloseClub,
    RenameTournament,
    CancelTournament,
    RemoveTournamentReason,
}

/// What was done, and to what.
pub(crate) struct Act {
    /// An [`ActKind`]'s name, or one that a later version has stored.
    pub(crate) kind: String,
    pub(crate) user: Option<UserId>,
    pub(crate) game: Option<GameId>,
    pub(crate) club: Option<ClubId>,
    pub(crate) tournament: Option<TournamentId>,
    pub(crate) report: Option<i64>,
    pub(crate) old_value: Option<String>,
    pub(crate) new_value: Option<String>,
}

impl Act {
    pub(crate) fn new(kind: ActKind) -> Self {
        Self {
            kind: variants::name(kind),
            user: None,
            game: None,
            club: None,
            tournament: None,
            report: None,
            old_value: None,
            new_value: None,
        }
    }

    pub(crate) fn on(user: UserId, kind: ActKind) -> Self {
        Self {
            user: Some(user),
            ..Self::new(kind)
        }
    }
}

/// Who did it, and why.
pub(crate) struct Signature {
    pub(crate) operator: Option<UserId>,
    pub(crate) shell_user: Option<String>,
    pub(crate) reason: Option<String>,
}

pub(crate) struct LoggedAct {
    pub(crate) id: i64,
    pub(crate) at: Timestamp,
    pub(crate) act: Act,
    pub(crate) signature: Signature,
}

fn logged(row: Row) -> LoggedAct {
    LoggedAct {
        id: row.get("id"),
        at: row.get("at"),
        act: Act {
            kind: row.get("kind"),
            user: row.get("user_id"),
            game: row.get("game_id"),
            club: row.get("club_id"),
            tournament: row.get("tournament_id"),
            report: row.get("report_id"),
            old_value: row.get("old_value"),
            new_value: row.get("new_value"),
        },
        signature: Signature {
            operator: row.get("operator_id"),
            shell_user: row.get("shell_user"),
            reason: row.get("reason"),
        },
    }
}

/// Returns the entry's id.
pub(crate) async fn insert(db: &impl Sql, act: &Act, by: &Signature, at: Timestamp) -> Result<i64> {
    let sql = "INSERT INTO operator_acts (at, kind, operator_id, shell_user, reason, user_id,
                                          game_id, report_id, old_value, new_value, club_id, tournament_id)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) RETURNING id";
    let rows = db
        .rows(
            sql,
            &[
                &at,
                &act.kind,
                &by.operator,
                &by.shell_user,
                &by.reason,
                &act.user,
                &act.game,
                &act.report,
                &act.old_value,
                &act.new_value,
                &act.club,
                &act.tournament,
            ],
        )
        .await?;
    Ok(rows[0].get(0))
}

/// The newest first.
pub(crate) async fn page(
    db: &impl Sql,
    before: Option<i64>,
    limit: usize,
) -> Result<Vec<LoggedAct>> {
    let sql = "SELECT * FROM operator_acts WHERE id < $1 ORDER BY id DESC LIMIT $2";
    let before = before.unwrap_or(i64::MAX);
    let rows = db.rows(sql, &[&before, &(limit as i64)]).await?;
    Ok(rows.into_iter().map(logged).collect())
}

/// The oldest first. That a report was closed is left out, since it would give the report away.
pub(crate) async fn on(db: &impl Sql, user: UserId) -> Result<Vec<LoggedAct>> {
    let sql = "SELECT * FROM operator_acts WHERE user_id = $1 AND kind <> $2 ORDER BY id";
    let left_out = variants::name(ActKind::CloseReport);
    let rows = db.rows(sql, &[&user, &left_out]).await?;
    Ok(rows.into_iter().map(logged).collect())
}

/// The oldest first.
pub(crate) async fn by(db: &impl Sql, operator: UserId) -> Result<Vec<LoggedAct>> {
    let sql = "SELECT * FROM operator_acts WHERE operator_id = $1 ORDER BY id";
    let rows = db.rows(sql, &[&operator]).await?;
    Ok(rows.into_iter().map(logged).collect())
}

/// For an act that was logged beforehand, and then refused.
pub(crate) async fn strike_out(db: &impl Sql, id: i64) -> Result<()> {
    let sql = "DELETE FROM operator_acts WHERE id = $1";
    db.execute(sql, &[&id]).await.map(drop)
}

/// Keeps that something was done to the account, but none of the words, which may name its owner.
pub(crate) async fn erase(db: &impl Sql, user: UserId) -> Result<()> {
    let sql = "UPDATE operator_acts SET reason = NULL, old_value = NULL, new_value = NULL
               WHERE user_id = $1";
    db.execute(sql, &[&user]).await.map(drop)
}
