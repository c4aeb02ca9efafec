//! A club's games and its leaderboard. Both are read from rows that are derived from the logs.

use jiff::Timestamp;
use parvis_domain::internal::views::Summary;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::database::Sql;
use crate::platform::ids::{ClubId, GameId, UserId};
use crate::store::Result;
use crate::store::games::lists;

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    Open,
    Running,
    Ended,
}

impl Stage {
    /// A game's place in its list. One that goes on keeps its place, however it is played.
    pub(crate) fn position(self, game: &Summary) -> (Timestamp, GameId) {
        match self {
            Self::Open | Self::Running => (Timestamp::UNIX_EPOCH, game.id),
            Self::Ended => (game.updated_at, game.id),
        }
    }
}

/// The latest first, from before a [position](Stage::position). Of ended games, those with a result.
pub(crate) async fn list(
    db: &impl Sql,
    club: ClubId,
    stage: Stage,
    before: Option<(Timestamp, GameId)>,
    limit: usize,
) -> Result<Vec<Summary>> {
    let (wanted, time) = match stage {
        Stage::Open => ("status = 'open'", "to_timestamp(0)"),
        Stage::Running => ("status = 'running'", "to_timestamp(0)"),
        Stage::Ended => (
            "(status = 'finished' OR status = 'aborted' AND summary::jsonb ? 'standings')",
            "updated_at",
        ),
    };
    let sql = format!(
        "SELECT summary, title, club FROM games WHERE club = $1 AND NOT sealed AND {wanted} AND ({time}, id) < ($2, $3)
         ORDER BY {time} DESC, id DESC LIMIT $4"
    );
    let (time, id) = before.unwrap_or((Timestamp::MAX, GameId::MAX));
    // PostgreSQL's times begin later than a made-up cursor's can.
    let time = time.max(Timestamp::UNIX_EPOCH);
    let rows = db.rows(&sql, &[&club, &time, &id, &(limit as i64)]).await?;
    rows.iter().map(lists::summary).collect()
}

/// The tables that have not started: all of the club's, or those at which `seated` sits.
pub(crate) async fn open_tables(
    db: &impl Sql,
    club: ClubId,
    seated: Option<UserId>,
) -> Result<Vec<GameId>> {
    let sql = "SELECT id FROM games g WHERE club = $1 AND status = 'open'
               AND ($2::uuid IS NULL OR EXISTS (SELECT FROM game_members WHERE game_id = g.id AND user_id = $2))";
    let rows = db.rows(sql, &[&club, &seated]).await?;
    Ok(rows.iter().map(|row| row.get(0)).collect())
}

/// A member's line in the leaderboard.
pub(crate) struct Tally {
    pub(crate) rank: i64,
    pub(crate) user: UserId,
    pub(crate) points: i64,
    pub(crate) wins: i64,
    pub(crate) games: i64,
}

/// The members who have a result, the best first. The two tables of results hold the standings of the games
/// that are fair to count, so a rebuild of the ratings is one of this too.
pub(crate) async fn leaderboard(
    db: &impl Sql,
    club: ClubId,
    ruleset: Option<&str>,
) -> Result<Vec<Tally>> {
    let sql = "SELECT rank() OVER (ORDER BY points DESC, wins DESC, games) AS place, * FROM (
                   SELECT user_id, sum(beaten)::int8 AS points, count(*) FILTER (WHERE rank = 1) AS wins,
                       count(*) AS games
                   FROM (
                       SELECT r.user_id, r.rank, rank() OVER (PARTITION BY g.id ORDER BY r.rank DESC) - 1 AS beaten
                       FROM games g JOIN (
                           SELECT game_id, user_id, rank FROM rated_results
                           UNION ALL SELECT game_id, user_id, rank FROM club_set_results
                       ) r ON r.game_id = g.id
                       WHERE g.club = $1 AND g.ruleset = coalesce($2, g.ruleset)
                   ) result
                   WHERE user_id IN (SELECT user_id FROM club_members WHERE club_id = $1)
                   GROUP BY user_id
               ) tally ORDER BY place, user_id";
    let rows = db.rows(sql, &[&club, &ruleset]).await?;
    let tallies = rows.iter().map(|row| Tally {
        rank: row.get("place"),
        user: row.get("user_id"),
        points: row.get("points"),
        wins: row.get("wins"),
        games: row.get("games"),
    });
    Ok(tallies.collect())
}
