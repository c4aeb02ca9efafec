//! The rows that are derived from the logs.

use super::eventually;

/// All of them, to the last bit.
pub(crate) fn projections(db: &mut postgres::Client) -> Vec<String> {
    let tables = [
        "games",
        "game_members",
        "rated_results",
        "ratings",
        "club_set_results",
        "archived_games",
        "archived_seats",
    ];
    let rows = tables.into_iter().flat_map(|table| {
        let sql = format!("SELECT (to_jsonb(t) - 'revision')::text FROM {table} t ORDER BY 1");
        db.query(&sql, &[]).unwrap()
    });
    rows.map(|row| row.get(0)).collect()
}

/// Waits for every game that has ended to be counted and filed.
#[track_caller]
pub(crate) fn await_ratings(db: &mut postgres::Client) {
    let uncounted = "SELECT FROM games WHERE status IN ('finished', 'aborted') AND NOT imported
                         AND NOT sealed AND NOT (counted AND filed)";
    eventually("the games are counted", || {
        db.query(uncounted, &[]).unwrap().is_empty().then_some(())
    });
}
