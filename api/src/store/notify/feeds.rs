//! What live streams read: each user's recent notices, and how far each game has come.

use jiff::Timestamp;

use super::outbox::{self, Notice};
use crate::database::Sql;
use crate::platform::ids::{GameId, UserId};
use crate::store::Result;

/// Has the user's notices kept until `expires_at`, and returns the id of the latest.
pub(crate) async fn renew(db: &impl Sql, user: UserId, expires_at: Timestamp) -> Result<i64> {
    let sql = "WITH renewed AS (
                   INSERT INTO feeds (user_id, expires_at) VALUES ($1, $2)
                   ON CONFLICT (user_id) DO UPDATE SET expires_at = $2)
               SELECT coalesce(max(id), 0) FROM feed_events WHERE user_id = $1";
    Ok(db.rows(sql, &[&user, &expires_at]).await?[0].get(0))
}

pub(crate) async fn events(
    db: &impl Sql,
    user: UserId,
    after: i64,
    limit: i64,
) -> Result<Vec<(i64, Option<Notice>)>> {
    let sql = "SELECT id, user_id, kind, game_id, seq, seat, detail, created_at
               FROM feed_events WHERE user_id = $1 AND id > $2 ORDER BY id LIMIT $3";
    let rows = db.rows(sql, &[&user, &after, &limit]).await?;
    let events = rows.iter().map(|row| (row.get("id"), outbox::notice(row)));
    Ok(events.collect())
}

/// The id of the latest event of all, and the users with an event after `after`.
pub(crate) async fn news(db: &impl Sql, after: Option<i64>) -> Result<(i64, Vec<UserId>)> {
    let sql = "SELECT (SELECT coalesce(max(id), 0) FROM feed_events),
                      ARRAY(SELECT DISTINCT user_id FROM feed_events
                            WHERE id > $1 AND id <= (SELECT max(id) FROM feed_events))";
    let rows = db.rows(sql, &[&after]).await?;
    Ok((rows[0].get(0), rows[0].get(1)))
}

/// Changes whenever a game's streams have something to send, and with nothing that is hidden.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Mark {
    /// The start of the latest entry's hash.
    pub(crate) hash: [u8; 8],
    /// The id of the latest chat message.
    pub(crate) chat: i64,
}

pub(crate) async fn marks(db: &impl Sql, games: &[GameId]) -> Result<Vec<(GameId, Mark)>> {
    let sql =
        "SELECT id, hash, coalesce((SELECT max(id) FROM chat_messages WHERE game_id = g.id), 0)
               FROM games g WHERE id = ANY($1)";
    let rows = db.rows(sql, &[&games]).await?;
    let marks = rows.iter().map(|row| {
        let hash = row.get::<_, &[u8]>(1).first_chunk().copied();
        let (hash, chat) = (hash.unwrap_or_default(), row.get(2));
        (row.get(0), Mark { hash, chat })
    });
    Ok(marks.collect())
}

/// The id of the latest chat message after `after` that is not hidden from the reader.
pub(crate) async fn latest_chat(
    db: &impl Sql,
    game: GameId,
    reader: UserId,
    after: i64,
) -> Result<Option<i64>> {
    let sql = "SELECT max(id) FROM chat_messages WHERE game_id = $1 AND id > $3
               AND user_id NOT IN (SELECT other_id FROM kept_apart WHERE user_id = $2)";
    Ok(db.rows(sql, &[&game, &reader, &after]).await?[0].get(0))
}
