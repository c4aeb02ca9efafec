//! Lists of tournaments, read from their rows alone.

use parvis_domain::internal::tournament::{TournamentStatus, TournamentSummary};
use tokio_postgres::Row;

use crate::database::{DatabaseError, Sql};
use crate::platform::ids::{ClubId, TournamentId, UserId};
use crate::platform::variants;
use crate::store::{Result, search};

/// Whose tournaments.
#[derive(Clone, Copy)]
pub(crate) enum Circle {
    OpenToAll,
    Club(ClubId),
    /// Those that they have created, or are a member of.
    User(UserId),
}

const OF_USER: &str = "id IN (SELECT tournament_id FROM tournament_members WHERE user_id = $1
                              UNION SELECT id FROM tournaments WHERE creator = $1)";

fn summary(row: &Row) -> Result<TournamentSummary> {
    let stored =
        serde_json::from_str(row.get("summary")).map_err(|error| DatabaseError::Failed {
            message: format!(
                "a tournament's summary is damaged, which `parvis admin rebuild` mends: {error}"
            ),
            constraint: None,
        })?;
    Ok(TournamentSummary {
        name: row.get("name"),
        club: row.get("club"),
        ..stored
    })
}

/// The newest first, from before the tournament `before`.
pub(crate) async fn list(
    db: &impl Sql,
    circle: Circle,
    status: Option<TournamentStatus>,
    before: Option<TournamentId>,
    limit: usize,
) -> Result<Vec<TournamentSummary>> {
    let (wanted, whose) = match circle {
        Circle::OpenToAll => ("club IS NULL AND $1::uuid IS NULL", None),
        Circle::Club(club) => ("club = $1", Some(club.as_uuid())),
        Circle::User(user) => (OF_USER, Some(user.as_uuid())),
    };
    let sql = format!(
        "SELECT summary, name, club FROM tournaments WHERE {wanted} AND status = coalesce($2, status) AND id < $3
         ORDER BY id DESC LIMIT $4"
    );
    let (status, before) = (
        status.map(variants::name),
        before.unwrap_or(TournamentId::MAX),
    );
    let limit = i64::try_from(limit).unwrap_or(i64::MAX);
    let rows = db.rows(&sql, &[&whose, &status, &before, &limit]).await?;
    rows.iter().map(summary).collect()
}

/// All that have this in their names, in either case. The newest first, from before the tournament `before`.
pub(crate) async fn search(
    db: &impl Sql,
    part: &str,
    before: Option<TournamentId>,
    limit: usize,
) -> Result<Vec<TournamentSummary>> {
    let sql = "SELECT summary, name, club FROM tournaments WHERE strpos(translate(name, $1, $2), $2) > 0 AND id < $3
               ORDER BY id DESC LIMIT $4";
    let ((capitals, small), before) = (search::letters(part), before.unwrap_or(TournamentId::MAX));
    let rows = db
        .rows(sql, &[&capitals, &small, &before, &(limit as i64)])
        .await?;
    rows.iter().map(summary).collect()
}

/// How many of a user's tournaments, other than `but`, have not ended.
pub(crate) async fn count_ongoing(db: &impl Sql, user: UserId, but: TournamentId) -> Result<i64> {
    let sql = format!(
        "SELECT count(*) FROM tournaments WHERE {OF_USER} AND status IN ('open', 'running') AND id <> $2"
    );
    Ok(db.rows(&sql, &[&user, &but]).await?[0].get(0))
}

pub(crate) async fn all_ids(db: &impl Sql) -> Result<Vec<TournamentId>> {
    let rows = db
        .rows("SELECT id FROM tournaments ORDER BY id", &[])
        .await?;
    Ok(rows.iter().map(|row| row.get(0)).collect())
}
