//! Statistics, which PostgreSQL works out and gives as JSON. None is stored.

use jiff::Timestamp;
use parvis_domain::internal::log::Pool;
use parvis_domain::internal::rules::Seat;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio_postgres::Row;
use tokio_postgres::types::Json;
use utoipa::ToSchema;

use super::filter::Filter;
use crate::database::{Database, DatabaseError};
use crate::platform::ids::{GameId, UserId};
use crate::platform::variants::named;
use crate::store::Result;

/// Only the latest games are looked at, so that a statement's cost has a bound.
const GAMES_OF_A_PLAYER: i64 = 20_000;
const GAMES_OF_A_SEAT_COUNT: i64 = 5000;
const MAX_OPPONENTS: i64 = 50;
const MAX_RATING_POINTS: i32 = 200;

/// A player's results in some games, by the standings.
#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct ResultTally {
    games: u32,
    /// Alone or jointly.
    wins: u32,
    /// The games that they resigned or forfeited.
    left: u32,
}

/// How a player has fared in one ruleset.
#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct RulesetResults {
    #[schema(example = "notre-dame")]
    ruleset: String,
    #[serde(flatten)]
    #[schema(inline)]
    tally: ResultTally,
    by_seats: Vec<SeatCountResults>,
    /// Null until they have played a game to its end in person.
    #[schema(required)]
    points: Option<PlayerPoints>,
    /// Null until a game has waited for them.
    #[schema(required)]
    pace: Option<PlayerPace>,
}

/// A player's results at tables of one size.
#[derive(Serialize, Deserialize, ToSchema)]
struct SeatCountResults {
    seats: u8,
    #[serde(flatten)]
    #[schema(inline)]
    tally: ResultTally,
    mean_rank: f64,
}

/// The scores of the games that a player finished in person.
#[derive(Serialize, Deserialize, ToSchema)]
struct PlayerPoints {
    games: u32,
    mean: f64,
    best: i32,
    /// Their means add up to `mean`.
    sources: Vec<MeanSource>,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct MeanSource {
    /// The ruleset's own word for it, as in a score sheet.
    #[schema(example = "coins")]
    source: String,
    mean: f64,
}

/// How long a player is waited for, without vacations, pauses and what their plans answered at once.
#[derive(Serialize, Deserialize, ToSchema)]
struct PlayerPace {
    waits: u64,
    mean_wait_seconds: f64,
    /// The median of each game's median.
    typical_wait_seconds: f64,
}

/// How often a player ranked above, with and below an opponent. A bot with several seats in a game
/// counts for each.
#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct HeadToHead {
    games: u32,
    ahead: u32,
    level: u32,
    behind: u32,
}

#[derive(Deserialize)]
pub(crate) struct Opponent {
    pub(crate) user: Option<UserId>,
    pub(crate) bot: Option<String>,
    #[serde(flatten)]
    pub(crate) results: HeadToHead,
}

#[derive(Deserialize)]
pub(crate) struct PlayerFigures {
    pub(crate) total: ResultTally,
    pub(crate) rulesets: Vec<RulesetResults>,
    pub(crate) opponents: Vec<Opponent>,
}

/// A user's skill after a rated game.
pub(crate) struct SkillAfter {
    pub(crate) ruleset: String,
    pub(crate) pool: Pool,
    pub(crate) game: GameId,
    pub(crate) at: Timestamp,
    pub(crate) mean: f64,
    pub(crate) uncertainty: f64,
}

/// The games of one ruleset at tables of one size.
#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct SeatCountFigures {
    seats: u8,
    /// The sample: the latest 5,000 at most.
    games: u32,
    /// The median, from the start to the end.
    typical_game_seconds: f64,
    by_seat: Vec<SeatFigures>,
    /// Each game draws the seat that begins, so the edge of moving first shows only here.
    by_turn_order: Vec<TurnOrderFigures>,
    scores: ScoreSpread,
    winning_scores: ScoreSpread,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct SeatFigures {
    seat: Seat,
    /// A shared win counts for each of its seats.
    wins: u32,
    mean_score: f64,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct TurnOrderFigures {
    /// In the first round: 1 for whoever began.
    turn_order: u8,
    /// A shared win counts for each of its winners.
    wins: u32,
    mean_score: f64,
}

/// Half of the scores lie between the quartiles.
#[derive(Serialize, Deserialize, ToSchema)]
struct ScoreSpread {
    /// How many scores there are.
    count: u32,
    mean: f64,
    lowest: i32,
    lower_quartile: f64,
    median: f64,
    upper_quartile: f64,
    highest: i32,
}

fn read<T: DeserializeOwned>(row: &Row) -> Result<T> {
    let json = row.try_get::<_, Json<T>>(0);
    Ok(json.map_err(DatabaseError::from)?.0)
}

pub(crate) async fn of_player(
    db: &Database,
    filter: &Filter,
    user: UserId,
) -> Result<PlayerFigures> {
    let condition = filter.condition();
    let tally = "count(*) AS games, count(*) FILTER (WHERE rank = 1) AS wins, count(*) FILTER (WHERE has_left) AS \"left\"";
    let sql = format!(
        "WITH own AS MATERIALIZED (
             SELECT a.ruleset, a.seats, s.* FROM archived_seats s JOIN archived_games a ON a.game_id = s.game_id
             WHERE s.user_id = $11 AND {condition} ORDER BY a.ended_at DESC, a.game_id DESC LIMIT {GAMES_OF_A_PLAYER}
         ), by_seats AS (
             SELECT ruleset, seats, {tally}, round(avg(rank), 2) AS mean_rank FROM own GROUP BY ruleset, seats
         ), by_source AS (
             SELECT ruleset, source, sum(gained) AS gained, max(place) AS place
             FROM own, unnest(sources, points) WITH ORDINALITY AS each (source, gained, place) GROUP BY ruleset, source
         ), scored AS (
             SELECT ruleset, count(*) AS games, round(avg(score), 2) AS mean, max(score) AS best
             FROM own WHERE sources IS NOT NULL GROUP BY ruleset
         ), paces AS (
             SELECT ruleset, sum(waits) AS waits, round(sum(waited_ms) / sum(waits)) / 1000 AS mean_wait_seconds,
                 round(percentile_cont(0.5) WITHIN GROUP (ORDER BY median_wait_ms)) / 1000 AS typical_wait_seconds
             FROM own WHERE waits > 0 GROUP BY ruleset
         ), rulesets AS (
             SELECT ruleset, {tally},
                 (SELECT json_agg(b ORDER BY seats) FROM by_seats b WHERE ruleset = own.ruleset) AS by_seats,
                 (SELECT to_json(p) FROM (
                     SELECT *, ARRAY(
                         SELECT json_build_object('source', source, 'mean', round(gained::numeric / games, 2))
                         FROM by_source WHERE ruleset = scored.ruleset ORDER BY place, source
                     ) AS sources FROM scored WHERE ruleset = own.ruleset
                 ) p) AS points,
                 (SELECT to_json(p) FROM paces p WHERE ruleset = own.ruleset) AS pace
             FROM own GROUP BY ruleset
         ), met AS (
             SELECT other.user_id AS \"user\", other.bot, count(DISTINCT own.game_id) AS games,
                 count(*) FILTER (WHERE own.rank < other.rank) AS ahead, count(*) FILTER (WHERE own.rank = other.rank) AS level,
                 count(*) FILTER (WHERE own.rank > other.rank) AS behind
             FROM own JOIN archived_seats other ON other.game_id = own.game_id AND other.seat <> own.seat
             GROUP BY other.user_id, other.bot
         )
         SELECT json_build_object(
             'total', (SELECT to_json(t) FROM (SELECT {tally} FROM own) t),
             'rulesets', ARRAY(SELECT r FROM rulesets r ORDER BY games DESC, ruleset),
             'opponents', ARRAY(
                 SELECT met FROM met WHERE bot IS NOT NULL OR \"user\" IS NOT NULL
                     AND NOT EXISTS (SELECT FROM users WHERE id = met.user AND banned_at IS NOT NULL)
                     AND NOT EXISTS (SELECT FROM blocks WHERE user_id = $1 AND blocked_id = met.user)
                 ORDER BY games DESC, \"user\", bot LIMIT {MAX_OPPONENTS}))"
    );
    read(&filter.rows(db, &sql, &[&user]).await?[0])
}

/// By ruleset, pool and time. Of a long history, the last of each of some equal parts.
pub(crate) async fn skills(
    db: &Database,
    filter: &Filter,
    user: UserId,
) -> Result<Vec<SkillAfter>> {
    let sql = format!(
        "SELECT DISTINCT ON (ruleset, pool, part) ruleset, pool, game_id, ended_at, mean, uncertainty FROM (
             SELECT *, ntile({MAX_RATING_POINTS}) OVER (PARTITION BY ruleset, pool ORDER BY ended_at, game_id) AS part FROM (
                 SELECT r.* FROM rated_results r JOIN archived_games a ON a.game_id = r.game_id
                 WHERE r.user_id = $11 AND {} ORDER BY r.ended_at DESC, r.game_id DESC LIMIT {GAMES_OF_A_PLAYER}
             ) latest
         ) parts ORDER BY ruleset, pool, part, ended_at DESC, game_id DESC",
        filter.condition()
    );
    let rows = filter.rows(db, &sql, &[&user]).await?;
    let skills = rows.iter().map(|row| SkillAfter {
        ruleset: row.get("ruleset"),
        pool: named(row.get("pool")).unwrap_or_default(),
        game: row.get("game_id"),
        at: row.get("ended_at"),
        mean: row.get("mean"),
        uncertainty: row.get("uncertainty"),
    });
    Ok(skills.collect())
}

/// `filter` names a ruleset and a number of seats. `None` without a game that was played to its end.
pub(crate) async fn of_seat_count(
    db: &Database,
    filter: &Filter,
) -> Result<Option<SeatCountFigures>> {
    let spread = "count(*) AS count, round(avg(score), 2) AS mean, min(score) AS lowest, max(score) AS highest,
                  percentile_cont(0.25) WITHIN GROUP (ORDER BY score) AS lower_quartile,
                  percentile_cont(0.5) WITHIN GROUP (ORDER BY score) AS median,
                  percentile_cont(0.75) WITHIN GROUP (ORDER BY score) AS upper_quartile";
    let sql = format!(
        "WITH sample AS MATERIALIZED (
             SELECT a.game_id, a.played_ms FROM archived_games a WHERE {} AND a.played_ms IS NOT NULL
             ORDER BY a.ended_at DESC, a.game_id DESC LIMIT {GAMES_OF_A_SEAT_COUNT}
         ), results AS MATERIALIZED (
             SELECT seat, turn_order, rank, score FROM archived_seats WHERE game_id = ANY(ARRAY(SELECT game_id FROM sample))
         )
         SELECT json_build_object(
             'seats', $3, 'games', count(*),
             'typical_game_seconds', round(percentile_cont(0.5) WITHIN GROUP (ORDER BY played_ms)) / 1000,
             'by_seat', ARRAY(
                 SELECT json_build_object('seat', seat, 'wins', count(*) FILTER (WHERE rank = 1), 'mean_score', round(avg(score), 2))
                 FROM results GROUP BY seat ORDER BY seat),
             'by_turn_order', ARRAY(
                 SELECT json_build_object('turn_order', turn_order, 'wins', count(*) FILTER (WHERE rank = 1), 'mean_score', round(avg(score), 2))
                 FROM results GROUP BY turn_order ORDER BY turn_order),
             'scores', (SELECT to_json(s) FROM (SELECT {spread} FROM results) s),
             'winning_scores', (SELECT to_json(s) FROM (SELECT {spread} FROM results WHERE rank = 1) s))
         FROM sample HAVING count(*) > 0",
        filter.condition()
    );
    let rows = filter.rows(db, &sql, &[]).await?;
    rows.first().map(read).transpose()
}
