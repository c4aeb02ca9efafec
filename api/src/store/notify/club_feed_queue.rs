//! What waits to be told to a club's feed.

use jiff::Timestamp;
use parvis_domain::internal::tournament::TournamentNews;
use serde::{Deserialize, Serialize};

use super::club_feeds::{self, ClubFeed, FeedService};
use super::notice;
use super::outbox::Enqueue;
use super::tables::{ChannelTables, QueueGauges};
use crate::database::Sql;
use crate::platform::ids::{ClubFeedId, ClubId, GameId, UserId};
use crate::platform::leased_queue::Lease;
use crate::platform::variants::{name, named};
use crate::store::Result;
use crate::store::pruning::rule;

pub(crate) const TABLES: ChannelTables = ChannelTables {
    endpoints: "club_feeds",
    expiry: &[
        rule("club_feed_queue", "created_at < $1", 7),
        rule("club_feed_links", "expires_at < $1", 0),
    ],
    queue: Some(QueueGauges {
        table: "club_feed_queue",
        due: "due_at",
        depth_name: "club_feed_queue_depth",
        depth_help: "News that waits for clubs' feeds",
        age_name: "club_feed_queue_age_seconds",
    }),
};

/// The column `kind`, here and in the outbox. A start and an end are the players' own notices.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Occasion {
    #[serde(rename = "club.table_opened")]
    TableOpened,
    #[serde(rename = "game.started")]
    GameStarted,
    #[serde(rename = "game.finished")]
    GameFinished,
    #[serde(rename = "club.tournament")]
    Tournament,
    #[serde(rename = "webhook.ping")]
    Ping,
}

impl Occasion {
    fn known() -> [String; 5] {
        [
            Self::TableOpened,
            Self::GameStarted,
            Self::GameFinished,
            Self::Tournament,
            Self::Ping,
        ]
        .map(name)
    }
}

/// Puts a club's new table into the outbox. The notice is for no user, so no other channel takes it.
pub(crate) async fn announce_table(db: &impl Sql, game: GameId, now: Timestamp) -> Result<()> {
    let sql = "INSERT INTO outbox (game_id, seq, user_id, kind, for_people, created_at)
               VALUES ($1, 0, $2, $3, true, $4)";
    let kind = name(Occasion::TableOpened);
    db.execute(sql, &[&game, &UserId::NIL, &kind, &now])
        .await
        .map(drop)
}

/// A tournament's round is told once, and not as the start of each of its games.
pub(crate) fn fan_out() -> Enqueue {
    let [opened, started, finished, tournament, _] = Occasion::known();
    Enqueue(format!(
        "INSERT INTO club_feed_queue (feed_id, kind, game_id, detail, created_at, due_at)
         SELECT f.id, t.kind, t.game_id, t.detail, t.created_at, $3
         FROM taken t JOIN club_feeds f ON f.club_id = CASE t.kind
             WHEN '{tournament}' THEN (SELECT club FROM tournaments WHERE id = (t.detail::json ->> 'tournament')::uuid)
             ELSE (SELECT club FROM games WHERE id = t.game_id AND (tournament IS NULL OR t.kind = '{finished}')) END
         WHERE t.kind IN ('{opened}', '{started}', '{finished}', '{tournament}') AND f.enabled
         ORDER BY t.id ON CONFLICT DO NOTHING
         RETURNING (SELECT user_id FROM club_feeds WHERE id = feed_id)"
    ))
}

/// Queues a test, and enables the feed. False if the club has no such feed.
pub(crate) async fn enqueue_ping(
    db: &impl Sql,
    club: ClubId,
    feed: ClubFeedId,
    now: Timestamp,
) -> Result<bool> {
    let sql = "WITH feed AS (UPDATE club_feeds SET enabled = true WHERE club_id = $1 AND id = $2 RETURNING id)
               INSERT INTO club_feed_queue (feed_id, kind, created_at, due_at) SELECT id, $3, $4, $4 FROM feed";
    let kind = name(Occasion::Ping);
    Ok(db.execute(sql, &[&club, &feed, &kind, &now]).await? == 1)
}

/// A feed's next message.
pub(crate) struct Due {
    pub(crate) feed: ClubFeed,
    pub(crate) club_name: String,
    pub(crate) row: i64,
    pub(crate) occasion: Occasion,
    pub(crate) game: Option<GameId>,
    /// `None` also if only a newer Parvis can read it.
    pub(crate) tournament_news: Option<TournamentNews>,
    pub(crate) failures: usize,
}

/// Takes up to `limit` feeds of these services, each with the oldest of its news that is due. Feeds that fail
/// come last, so that addresses which hang cannot keep the others waiting.
pub(crate) async fn claim(
    db: &impl Sql,
    services: &[FeedService],
    lease: Lease,
    passed_over: &[GameId],
    limit: usize,
) -> Result<Vec<Due>> {
    let readable = notice::is_readable(4, 5);
    let sql = format!(
        "WITH chosen AS MATERIALIZED (
             SELECT next.* FROM club_feeds f JOIN (
                 SELECT DISTINCT ON (feed_id) feed_id, id AS row_id, kind, game_id, detail, failures FROM club_feed_queue
                 WHERE due_at <= $1 AND {readable} ORDER BY feed_id, id
             ) next ON feed_id = f.id
             WHERE enabled AND service = ANY($6) AND (paused_until IS NULL OR paused_until <= $1)
             ORDER BY failure IS NOT NULL, row_id LIMIT $3 FOR NO KEY UPDATE OF f SKIP LOCKED
         )
         UPDATE club_feeds f SET paused_until = $2 FROM chosen WHERE f.id = feed_id
         RETURNING f.*, chosen.*, (SELECT name FROM clubs WHERE id = f.club_id) AS club_name"
    );
    let (limit, kinds) = (limit as i64, Vec::from(Occasion::known()));
    let services = Vec::from_iter(services.iter().map(name));
    let rows = db
        .rows(
            &sql,
            &[
                &lease.now,
                &lease.until,
                &limit,
                &kinds,
                &passed_over,
                &services,
            ],
        )
        .await?;
    let claimed = rows.iter().filter_map(|row| {
        Some(Due {
            feed: club_feeds::read(row)?,
            club_name: row.get("club_name"),
            row: row.get("row_id"),
            occasion: named(row.get("kind"))?,
            game: row.get("game_id"),
            tournament_news: (row.get::<_, Option<&str>>("detail"))
                .and_then(|json| serde_json::from_str(json).ok()),
            failures: row.get::<_, i32>("failures") as usize,
        })
    });
    Ok(claimed.collect())
}

/// Has a message tried again at a time, or with `None` never.
pub(crate) async fn reschedule(db: &impl Sql, row: i64, at: Option<Timestamp>) -> Result<()> {
    let sql = "UPDATE club_feed_queue SET due_at = $2, failures = failures + ($2::timestamptz IS NOT NULL)::int4
               WHERE id = $1";
    db.execute(sql, &[&row, &at]).await.map(drop)
}

/// Gives up all that waits for a feed.
pub(crate) async fn give_up(db: &impl Sql, feed: ClubFeedId) -> Result<()> {
    let sql = "UPDATE club_feed_queue SET due_at = NULL WHERE feed_id = $1 AND due_at IS NOT NULL";
    db.execute(sql, &[&feed]).await.map(drop)
}

/// Ends a claim. The feed rests until then.
pub(crate) async fn release(
    db: &impl Sql,
    feed: ClubFeedId,
    lease: Lease,
    until: Option<Timestamp>,
) -> Result<()> {
    let sql = "UPDATE club_feeds SET paused_until = $3 WHERE id = $1 AND paused_until = $2";
    db.execute(sql, &[&feed, &lease.until, &until])
        .await
        .map(drop)
}
