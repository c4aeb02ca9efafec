//! Claiming the games for which something is due. A commit to a game ends its leases.

use jiff::Timestamp;

use crate::database::Sql;
use crate::platform::ids::{GameId, UserId};
use crate::platform::leased_queue::Lease;
use crate::platform::tally::Tally;
use crate::store::Result;

#[derive(Clone, Copy)]
pub(crate) enum Duty {
    Timer,
    Bot,
}

impl Duty {
    pub(crate) const fn column(self) -> &'static str {
        match self {
            Self::Timer => "due_at",
            Self::Bot => "bot_due_at",
        }
    }
}

/// Takes up to `limit` games with a reminder, timeout or expiry, other than those `passed_over`.
pub(crate) async fn claim_timers(
    db: &impl Sql,
    lease: Lease,
    passed_over: &[GameId],
    limit: usize,
) -> Result<Vec<GameId>> {
    let sql = "UPDATE games SET due_at = $2 WHERE id = ANY(ARRAY(
                   SELECT id FROM games WHERE due_at <= $1 AND id NOT IN (SELECT unnest($3::uuid[]))
                   ORDER BY due_at LIMIT $4 FOR UPDATE SKIP LOCKED
               )) RETURNING id";
    let rows = db
        .rows(
            sql,
            &[&lease.now, &lease.until, &passed_over, &(limit as i64)],
        )
        .await?;
    Ok(rows.iter().map(|row| row.get(0)).collect())
}

/// Which games with a waiting bot a worker can take on, and how many.
pub(crate) struct WantedBots<'a> {
    pub(crate) passed_over: &'a [GameId],
    pub(crate) in_all: usize,
    /// Including those `under_way`.
    pub(crate) per_creator: usize,
    pub(crate) under_way: &'a Tally<UserId>,
}

/// Takes games and gives each with its creator. Every creator gets a first game before any gets a
/// second. Among equals, whoever has the fewest waiting goes first: a long queue always has the oldest.
pub(crate) async fn claim_bots(
    db: &impl Sql,
    lease: Lease,
    wanted: &WantedBots<'_>,
) -> Result<Vec<(GameId, UserId)>> {
    let sql = "UPDATE games SET bot_due_at = $2 WHERE id = ANY(ARRAY(
                   SELECT due.id FROM (
                       SELECT creator, count(*) AS waiting FROM games WHERE bot_due_at <= $1 GROUP BY creator
                   ) queue
                   LEFT JOIN unnest($6::uuid[], $7::int8[]) AS busy (creator, under_way) USING (creator)
                   CROSS JOIN LATERAL (
                       SELECT id, bot_due_at FROM games
                       WHERE creator = queue.creator AND bot_due_at <= $1 AND id NOT IN (SELECT unnest($3::uuid[]))
                       ORDER BY bot_due_at LIMIT $5 - coalesce(under_way, 0) FOR UPDATE SKIP LOCKED
                   ) due
                   ORDER BY coalesce(under_way, 0) + row_number() OVER (PARTITION BY creator ORDER BY bot_due_at),
                            waiting, bot_due_at
                   LIMIT $4
               )) RETURNING id, creator";
    let (in_all, each) = (wanted.in_all as i64, wanted.per_creator as i64);
    let (Lease { now, until }, (busy, counts)) = (lease, wanted.under_way.columns());
    let passed_over = wanted.passed_over;
    let rows = db
        .rows(
            sql,
            &[&now, &until, &passed_over, &in_all, &each, &busy, &counts],
        )
        .await?;
    Ok(rows.iter().map(|row| (row.get(0), row.get(1))).collect())
}

/// Moves the end of a lease to `due_at` without a commit, unless somebody has committed to the game meanwhile.
pub(crate) async fn release(
    db: &impl Sql,
    game: GameId,
    duty: Duty,
    lease: Lease,
    due_at: Timestamp,
) -> Result<()> {
    let due = duty.column();
    let sql = format!("UPDATE games SET {due} = $3 WHERE id = $1 AND {due} = $2");
    db.execute(&sql, &[&game, &lease.until, &due_at])
        .await
        .map(drop)
}
