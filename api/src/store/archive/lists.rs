//! Games from the archive, a page at a time: by their ends for a search, and as they were filed for a download.

use jiff::Timestamp;
use parvis_domain::internal::views::Summary;

use super::filter::Filter;
use crate::database::Database;
use crate::platform::ids::GameId;
use crate::store::Result;
use crate::store::games::lists::summary;

/// Games with a result and their ends, the latest first, from before an end and game.
pub(crate) async fn with_result(
    db: &Database,
    filter: &Filter,
    before: Option<(Timestamp, GameId)>,
    limit: usize,
) -> Result<Vec<(Timestamp, Summary)>> {
    let sql = format!(
        "SELECT ended_at, summary, title, club FROM (
             SELECT a.game_id, a.ended_at FROM archived_games a
             WHERE {} AND a.has_result AND (a.ended_at, a.game_id) < ($11, $12)
             ORDER BY a.ended_at DESC, a.game_id DESC LIMIT $13
         ) found JOIN games ON id = game_id ORDER BY ended_at DESC, id DESC",
        filter.condition()
    );
    let (time, id) = before.unwrap_or((Timestamp::MAX, GameId::MAX));
    // PostgreSQL's times begin later than a made-up cursor's can.
    let time = time.max(Timestamp::UNIX_EPOCH);
    let rows = filter
        .rows(db, &sql, &[&time, &id, &(limit as i64)])
        .await?;
    let games = rows.iter().map(|row| Ok((row.get(0), summary(row)?)));
    games.collect()
}

/// The games that were filed after the one with this number, in that order and with their numbers.
pub(crate) async fn filed_after(
    db: &Database,
    filter: &Filter,
    number: i64,
    limit: usize,
) -> Result<Vec<(i64, GameId)>> {
    let sql = format!(
        "SELECT a.number, a.game_id FROM archived_games a WHERE {} AND a.number > $11 ORDER BY a.number LIMIT $12",
        filter.condition()
    );
    let rows = filter.rows(db, &sql, &[&number, &(limit as i64)]).await?;
    Ok(rows.iter().map(|row| (row.get(0), row.get(1))).collect())
}

pub(crate) async fn number_of(db: &Database, filter: &Filter, game: GameId) -> Result<Option<i64>> {
    let sql = format!(
        "SELECT a.number FROM archived_games a WHERE {} AND a.game_id = $11",
        filter.condition()
    );
    let rows = filter.rows(db, &sql, &[&game]).await?;
    Ok(rows.first().map(|row| row.get(0)))
}

/// The number of the first game to be filed of those that ended at this time or later.
pub(crate) async fn first_number_since(
    db: &Database,
    filter: &Filter,
    time: Timestamp,
) -> Result<Option<i64>> {
    // With a bare `min`, PostgreSQL would walk the numbers from the first, past every older game.
    let sql = format!(
        "SELECT min(a.number + 0) FROM archived_games a WHERE {} AND a.ended_at >= $11",
        filter.condition()
    );
    let rows = filter.rows(db, &sql, &[&time]).await?;
    Ok(rows.first().and_then(|row| row.get(0)))
}
