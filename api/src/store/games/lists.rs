//! Lists of games, read from their rows alone.

use std::ops::Range;

use jiff::Timestamp;
use parvis_domain::internal::table::Status;
use parvis_domain::internal::views::Summary;
use serde::{Deserialize, Serialize};
use tokio_postgres::Row;

use crate::database::{DatabaseError, Sql};
use crate::platform::ids::{GameId, UserId};
use crate::platform::variants;
use crate::store::Result;

/// Reads the columns `summary`, `title` and `club`. The seats have no names yet.
pub(in crate::store) fn summary(row: &Row) -> Result<Summary> {
    let mut summary =
        super::stored_summary::read(row.get("summary")).map_err(|error| DatabaseError::Failed {
            message: format!(
                "a game's summary is damaged, which `parvis admin rebuild` mends: {error}"
            ),
            constraint: None,
        })?;
    summary.title = row.get("title");
    summary.club = row.get("club");
    Ok(summary)
}

pub(crate) struct LobbyFilter<'a> {
    pub(crate) status: Status,
    pub(crate) ruleset: Option<&'a str>,
    /// Seconds per turn or in the bank; 0 stands for no clock.
    pub(crate) pace: Range<i32>,
}

/// Public games, the newest first, from before the game `before`.
pub(crate) async fn public(
    db: &impl Sql,
    filter: &LobbyFilter<'_>,
    before: Option<GameId>,
    limit: usize,
) -> Result<Vec<Summary>> {
    let sql = "SELECT summary, title, club FROM games
               WHERE NOT private AND NOT imported AND status = $1 AND id < $2 AND ruleset = coalesce($3, ruleset)
                   AND coalesce(pace_seconds, 0) >= $4 AND coalesce(pace_seconds, 0) < $5
               ORDER BY id DESC LIMIT $6";
    let (status, before) = (variants::name(filter.status), before.unwrap_or(GameId::MAX));
    let LobbyFilter { ruleset, pace, .. } = filter;
    let rows = db
        .rows(
            sql,
            &[
                &status,
                &before,
                ruleset,
                &pace.start,
                &pace.end,
                &(limit as i64),
            ],
        )
        .await?;
    rows.iter().map(summary).collect()
}

/// A game's position in a user's list. It is handed out as a cursor.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum ListPosition {
    /// The deadline in seconds if the user is waited for; else a greater number that falls with
    /// the time of the last entry.
    Ongoing(i64, GameId),
    Ended(Timestamp, GameId),
}

/// Which of a user's games that have not ended.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ongoing {
    All,
    WaitingForThem,
    /// For somebody else, to whom a sealed table does not exist.
    Unsealed,
}

/// A user's games that have not ended, the most urgent first.
pub(crate) async fn ongoing(
    db: &impl Sql,
    user: UserId,
    which: Ongoing,
    after: Option<(i64, GameId)>,
    limit: usize,
) -> Result<Vec<(ListPosition, Summary)>> {
    let after = after.unwrap_or((i64::MIN, GameId::NIL));
    let (only_waiting, only_unsealed) =
        (which == Ongoing::WaitingForThem, which == Ongoing::Unsealed);
    // One number sorts both groups. A game that waits for the user has its deadline, in seconds since
    // 1970. Any other has 1e12, which is past every deadline, less the time of its latest entry.
    let sql = "SELECT id, urgency, summary, title, club
               FROM game_members m JOIN games ON id = game_id, LATERAL (SELECT coalesce(
                   extract(epoch FROM deadlines[array_position(awaited, $1)]),
                   1e12 - extract(epoch FROM updated_at))::int8 AS urgency) u
               WHERE user_id = $1 AND ended_at IS NULL AND ($1 = ANY(awaited) OR NOT $2) AND (urgency, id) > ($3, $4)
                   AND NOT (sealed AND $6)
               ORDER BY urgency, id LIMIT $5";
    let rows = db
        .rows(
            sql,
            &[
                &user,
                &only_waiting,
                &after.0,
                &after.1,
                &(limit as i64),
                &only_unsealed,
            ],
        )
        .await?;
    rows.iter()
        .map(|row| {
            Ok((
                ListPosition::Ongoing(row.get("urgency"), row.get("id")),
                summary(row)?,
            ))
        })
        .collect()
}

/// A user's games that have ended, the latest first.
pub(crate) async fn ended(
    db: &impl Sql,
    user: UserId,
    before: (Timestamp, GameId),
    limit: usize,
) -> Result<Vec<(ListPosition, Summary)>> {
    let sql =
        "SELECT id, ended_at, summary, title, club FROM game_members JOIN games ON id = game_id
               WHERE user_id = $1 AND (ended_at, game_id) < ($2, $3)
               ORDER BY ended_at DESC, game_id DESC LIMIT $4";
    // PostgreSQL's times begin later than a made-up cursor's can.
    let time = before.0.max(Timestamp::UNIX_EPOCH);
    let rows = db
        .rows(sql, &[&user, &time, &before.1, &(limit as i64)])
        .await?;
    rows.iter()
        .map(|row| {
            Ok((
                ListPosition::Ended(row.get("ended_at"), row.get("id")),
                summary(row)?,
            ))
        })
        .collect()
}

/// The ids of a user's games that have not ended.
pub(crate) async fn ongoing_ids(db: &impl Sql, user: UserId) -> Result<Vec<GameId>> {
    let sql = "SELECT game_id FROM game_members WHERE user_id = $1 AND ended_at IS NULL";
    Ok(db
        .rows(sql, &[&user])
        .await?
        .iter()
        .map(|row| row.get(0))
        .collect())
}

/// How many tables that the user opened have ended without a result since a time.
pub(crate) async fn count_aborted(
    db: &impl Sql,
    creator: UserId,
    since: jiff::Timestamp,
) -> Result<i64> {
    let sql = "SELECT count(*) FROM games
               WHERE creator = $1 AND status = 'aborted' AND NOT imported AND updated_at > $2";
    Ok(db.rows(sql, &[&creator, &since]).await?[0].get(0))
}

/// A user's public games that are running, and then the latest to have ended with a result.
pub(crate) async fn recent_public(
    db: &impl Sql,
    user: UserId,
    limit: usize,
) -> Result<Vec<Summary>> {
    let sql = "SELECT summary, title, club FROM game_members JOIN games ON id = game_id
               WHERE user_id = $1 AND NOT private 
                   AND (status IN ('running', 'finished') OR summary::jsonb ? 'standings')
               ORDER BY ended_at DESC, game_id DESC LIMIT $2";
    let rows = db.rows(sql, &[&user, &(limit as i64)]).await?;
    rows.iter().map(summary).collect()
}

/// The games that wait for a user, longest first.
pub(crate) async fn awaiting(db: &impl Sql, user: UserId) -> Result<Vec<GameId>> {
    let sql = "SELECT g.id FROM game_members m JOIN games g ON g.id = m.game_id
               WHERE m.user_id = $1 AND m.ended_at IS NULL AND $1 = ANY(g.awaited)
               ORDER BY g.updated_at";
    let rows = db.rows(sql, &[&user]).await?;
    Ok(rows.iter().map(|row| row.get(0)).collect())
}
