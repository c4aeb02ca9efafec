//! The ratings, and the results that they are computed from.

use std::collections::BTreeMap;

use jiff::Timestamp;
use parvis_domain::internal::log::Pool;
use tokio_postgres::Row;

use crate::database::{Sql, Transaction};
use crate::platform::ids::{GameId, UserId};
use crate::platform::variants::{name, named};
use crate::store::Result;

/// One set of ratings.
pub(crate) struct Ladder {
    pub(crate) ruleset: String,
    pub(crate) pool: Pool,
}

/// What is known of a user in one ruleset.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Skill {
    pub(crate) mean: f64,
    pub(crate) uncertainty: f64,
    pub(crate) games: i32,
    pub(crate) wins: i32,
}

/// A user's rank in a rated game.
#[derive(Clone, Copy)]
pub(crate) struct Placing {
    pub(crate) ended_at: Timestamp,
    pub(crate) game: GameId,
    pub(crate) user: UserId,
    pub(crate) rank: i32,
}

/// How well a user plays one ruleset.
pub(crate) struct Rating {
    pub(crate) user: UserId,
    pub(crate) ruleset: String,
    pub(crate) pool: Pool,
    pub(crate) rating: i32,
    pub(crate) games: i32,
    pub(crate) wins: i32,
}

fn rating(row: &Row) -> Rating {
    Rating {
        user: row.get("user_id"),
        ruleset: row.get("ruleset"),
        pool: named(row.get("pool")).unwrap_or_default(),
        rating: row.get("rating"),
        games: row.get("games"),
        wins: row.get("wins"),
    }
}

/// Makes every other writer of ratings wait until `tx` ends. Readers go on.
pub(crate) async fn lock(tx: &Transaction<'_>) -> Result<()> {
    let sql = "SELECT pg_advisory_xact_lock('ratings'::regclass::oid::int8)";
    tx.execute(sql, &[]).await.map(drop)
}

/// Some ended games that the ratings have yet to take account of, the earliest first.
pub(crate) async fn uncounted(db: &impl Sql, passed_over: &[GameId]) -> Result<Vec<GameId>> {
    let sql = "SELECT id FROM games WHERE status IN ('finished', 'aborted') AND NOT imported AND NOT counted
                   AND id NOT IN (SELECT unnest($1::uuid[]))
               ORDER BY updated_at, id LIMIT 100";
    Ok(db
        .rows(sql, &[&passed_over])
        .await?
        .iter()
        .map(|row| row.get(0))
        .collect())
}

/// False if the game has been counted already.
pub(crate) async fn mark_counted(db: &impl Sql, game: GameId) -> Result<bool> {
    let sql = "UPDATE games SET counted = true WHERE id = $1 AND NOT counted";
    Ok(db.execute(sql, &[&game]).await? == 1)
}

/// Forgets all ratings, and leaves every game to be counted again.
pub(crate) async fn clear(tx: &Transaction<'_>) -> Result<()> {
    // In batches, since a statement's time is limited.
    for sql in [
        "DELETE FROM ratings WHERE ctid = ANY(ARRAY(SELECT ctid FROM ratings LIMIT 10000))",
        "DELETE FROM rated_results WHERE ctid = ANY(ARRAY(SELECT ctid FROM rated_results LIMIT 10000))",
        "DELETE FROM club_set_results WHERE ctid = ANY(ARRAY(SELECT ctid FROM club_set_results LIMIT 10000))",
        "UPDATE games SET counted = false WHERE id = ANY(ARRAY(SELECT id FROM games WHERE counted LIMIT 10000))",
    ] {
        while tx.execute(sql, &[]).await? > 0 {}
    }
    Ok(())
}

/// The placings of the games that ended after `first`'s, in order.
pub(crate) async fn placings_after(
    tx: &Transaction<'_>,
    ladder: &Ladder,
    first: &Placing,
) -> Result<Vec<Placing>> {
    let sql = "SELECT ended_at, game_id, user_id, rank FROM rated_results
               WHERE ruleset = $1 AND pool = $4 AND (ended_at, game_id) > ($2, $3) ORDER BY ended_at, game_id, user_id";
    let rows = tx
        .rows(
            sql,
            &[
                &ladder.ruleset,
                &first.ended_at,
                &first.game,
                &name(ladder.pool),
            ],
        )
        .await?;
    let placings = rows.iter().map(|row| Placing {
        ended_at: row.get(0),
        game: row.get(1),
        user: row.get(2),
        rank: row.get(3),
    });
    Ok(placings.collect())
}

/// The skills of these users before `first`'s game, for those who had played.
pub(crate) async fn skills_before(
    tx: &Transaction<'_>,
    ladder: &Ladder,
    first: &Placing,
    users: &[UserId],
) -> Result<BTreeMap<UserId, Skill>> {
    let sql = "SELECT id, mean, uncertainty, games, wins FROM unnest($4::uuid[]) AS player (id), LATERAL (
                   SELECT * FROM rated_results
                   WHERE user_id = player.id AND ruleset = $1 AND pool = $5 AND (ended_at, game_id) < ($2, $3)
                   ORDER BY ended_at DESC, game_id DESC LIMIT 1
               ) latest";
    let rows = tx
        .rows(
            sql,
            &[
                &ladder.ruleset,
                &first.ended_at,
                &first.game,
                &users,
                &name(ladder.pool),
            ],
        )
        .await?;
    let skill = |row: &Row| Skill {
        mean: row.get(1),
        uncertainty: row.get(2),
        games: row.get(3),
        wins: row.get(4),
    };
    Ok(rows.iter().map(|row| (row.get(0), skill(row))).collect())
}

/// Stores a user's skill after a game, and makes it their present rating.
pub(crate) async fn record(
    tx: &Transaction<'_>,
    ladder: &Ladder,
    placing: &Placing,
    skill: &Skill,
    rating: i32,
) -> Result<()> {
    let sql = "WITH result AS (
                   INSERT INTO rated_results (game_id, user_id, ruleset, ended_at, rank, mean, uncertainty, games, wins, pool)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $11)
                   ON CONFLICT (game_id, user_id) DO UPDATE SET mean = $6, uncertainty = $7, games = $8, wins = $9
               )
               INSERT INTO ratings (user_id, ruleset, rating, games, wins, pool) VALUES ($2, $3, $10, $8, $9, $11)
               ON CONFLICT (user_id, ruleset, pool) DO UPDATE SET rating = $10, games = $8, wins = $9";
    let Placing {
        ended_at,
        game,
        user,
        rank,
    } = placing;
    let Skill {
        mean,
        uncertainty,
        games,
        wins,
    } = skill;
    tx.execute(
        sql,
        &[
            game,
            user,
            &ladder.ruleset,
            ended_at,
            rank,
            mean,
            uncertainty,
            games,
            wins,
            &rating,
            &name(ladder.pool),
        ],
    )
    .await
    .map(drop)
}

/// Stores the result of a game with a club's own component set, which moves no rating.
pub(crate) async fn record_for_club(tx: &Transaction<'_>, placings: &[Placing]) -> Result<()> {
    let sql = "INSERT INTO club_set_results (game_id, user_id, rank) VALUES ($1, $2, $3)
               ON CONFLICT (game_id, user_id) DO UPDATE SET rank = $3";
    for one in placings {
        tx.execute(sql, &[&one.game, &one.user, &one.rank]).await?;
    }
    Ok(())
}

pub(crate) async fn of_user(db: &impl Sql, user: UserId) -> Result<Vec<Rating>> {
    of_users(db, &[user]).await
}

pub(crate) async fn of_users(db: &impl Sql, users: &[UserId]) -> Result<Vec<Rating>> {
    let sql = "SELECT * FROM ratings WHERE user_id = ANY($1) ORDER BY ruleset, pool DESC";
    Ok(db.rows(sql, &[&users]).await?.iter().map(rating).collect())
}

/// Ranks and ratings, the best first, from after the rating and user `after`. An account is listed
/// only in the pool that it is marked for at present.
pub(crate) async fn leaderboard(
    db: &impl Sql,
    ladder: &Ladder,
    after: Option<(i32, UserId)>,
    limit: usize,
) -> Result<Vec<(i64, Rating)>> {
    let sql = "SELECT * FROM (
                   SELECT ratings.*, rank() OVER (ORDER BY rating DESC) FROM ratings JOIN users ON id = user_id
                   WHERE ruleset = $1 AND pool = $5 AND bot = (pool = 'bots') AND erased_at IS NULL AND banned_at IS NULL
               ) ranked
               WHERE (rating, user_id) < ($2, $3) ORDER BY rating DESC, user_id DESC LIMIT $4";
    let (above, user) = after.unwrap_or((i32::MAX, UserId::MAX));
    let rows = db
        .rows(
            sql,
            &[
                &ladder.ruleset,
                &above,
                &user,
                &(limit as i64),
                &name(ladder.pool),
            ],
        )
        .await?;
    Ok(rows
        .iter()
        .map(|row| (row.get("rank"), rating(row)))
        .collect())
}
