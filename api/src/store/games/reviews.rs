//! Reviews: those that are kept, and the queue of those that are being worked out.

use jiff::Timestamp;
use postgres_types::{FromSql, ToSql};

use crate::database::Sql;
use crate::platform::ids::GameId;
use crate::platform::leased_queue::Lease;
use crate::platform::party::Party;
use crate::platform::secrets;
use crate::store::Result;

/// The line in which a party's reviews wait. It is 16 bits of a hash, so it names nobody, and two
/// parties that wait at the same time seldom share one.
#[derive(Clone, Copy, Debug, ToSql, FromSql)]
#[postgres(transparent)]
pub(crate) struct WaitingLine(i16);

impl WaitingLine {
    pub(crate) fn of(party: Party) -> Self {
        let hash = secrets::digest(&format!("{:?}", party.alone()));
        Self(i16::from_le_bytes([hash[0], hash[1]]))
    }
}

pub(crate) enum Stored {
    Waiting { judged: usize, steps: usize },
    Whole { findings: String },
}

pub(crate) async fn find(db: &impl Sql, game: GameId) -> Result<Option<Stored>> {
    let sql = "SELECT CASE WHEN due_at IS NULL THEN findings END, judged, steps FROM reviews WHERE game_id = $1";
    let row = db.row(sql, &[&game]).await?;
    Ok(row.map(|row| match row.get(0) {
        Some(findings) => Stored::Whole { findings },
        None => Stored::Waiting {
            judged: row.get::<_, i32>(1).unsigned_abs() as usize,
            steps: row.get::<_, i32>(2).unsigned_abs() as usize,
        },
    }))
}

/// Does nothing if the game has a review already, or has been deleted.
pub(crate) async fn enqueue(
    db: &impl Sql,
    game: GameId,
    steps: usize,
    line: WaitingLine,
    now: Timestamp,
) -> Result<()> {
    let sql = "INSERT INTO reviews (game_id, findings, judged, steps, line, due_at, asked_at)
               SELECT id, '', 0, $2, $3, $4, $4 FROM games WHERE id = $1 FOR KEY SHARE
               ON CONFLICT DO NOTHING";
    db.execute(sql, &[&game, &(steps as i32), &line, &now])
        .await
        .map(drop)
}

/// Moves a review that waits behind others into this line, if that is empty. Otherwise anybody could
/// hold up a game's review by asking for it first, at the end of a long line.
pub(crate) async fn hasten(db: &impl Sql, game: GameId, line: WaitingLine) -> Result<()> {
    let sql = "UPDATE reviews SET line = $2 WHERE game_id = $1 AND due_at IS NOT NULL
               AND NOT EXISTS (SELECT FROM reviews WHERE line = $2 AND due_at IS NOT NULL)
               AND EXISTS (
                   SELECT FROM reviews ahead WHERE ahead.line = reviews.line AND ahead.due_at IS NOT NULL
                   AND (ahead.asked_at, ahead.game_id) < (reviews.asked_at, reviews.game_id)
               )";
    db.execute(sql, &[&game, &line]).await.map(drop)
}

pub(crate) struct Claimed {
    pub(crate) game: GameId,
    /// Empty before the first slice.
    pub(crate) findings: String,
    /// Including this one.
    pub(crate) attempts: i16,
}

/// Takes up to `limit` reviews, each the first of its line. So a party has one thread at most, on
/// all nodes together. The lines take turns, since a slice makes its review due anew.
pub(crate) async fn claim(
    db: &impl Sql,
    lease: Lease,
    passed_over: &[GameId],
    limit: usize,
) -> Result<Vec<Claimed>> {
    let sql = "UPDATE reviews SET due_at = $2, attempts = attempts + 1 WHERE game_id = ANY(ARRAY(
                   SELECT game_id FROM reviews WHERE due_at <= $1 AND game_id = ANY(ARRAY(
                       SELECT DISTINCT ON (line) game_id FROM reviews
                       WHERE due_at IS NOT NULL AND game_id NOT IN (SELECT unnest($3::uuid[]))
                       ORDER BY line, asked_at, game_id
                   )) ORDER BY due_at LIMIT $4 FOR UPDATE SKIP LOCKED
               )) RETURNING game_id, findings, attempts";
    let rows = db
        .rows(
            sql,
            &[&lease.now, &lease.until, &passed_over, &(limit as i64)],
        )
        .await?;
    let claimed = rows.iter().map(|row| Claimed {
        game: row.get(0),
        findings: row.get(1),
        attempts: row.get(2),
    });
    Ok(claimed.collect())
}

/// What a slice has come to.
pub(crate) struct Slice {
    pub(crate) findings: String,
    pub(crate) judged: usize,
    pub(crate) steps: usize,
}

/// Ends a lease with its result, unless another process has claimed the review since.
pub(crate) async fn save(
    db: &impl Sql,
    game: GameId,
    lease: Lease,
    slice: &Slice,
    now: Timestamp,
) -> Result<()> {
    let sql = "UPDATE reviews SET findings = $3, judged = $4, due_at = $5, attempts = 0,
                                  line = CASE WHEN $5::timestamptz IS NOT NULL THEN line END
               WHERE game_id = $1 AND due_at = $2";
    let (judged, due_at) = (
        slice.judged as i32,
        (slice.judged < slice.steps).then_some(now),
    );
    db.execute(
        sql,
        &[&game, &lease.until, &slice.findings, &judged, &due_at],
    )
    .await
    .map(drop)
}

/// Ends a lease without a result, for another process to take.
pub(crate) async fn release(db: &impl Sql, game: GameId, lease: Lease) -> Result<()> {
    let sql = "UPDATE reviews SET due_at = $3, attempts = 0 WHERE game_id = $1 AND due_at = $2";
    db.execute(sql, &[&game, &lease.until, &lease.now])
        .await
        .map(drop)
}

/// The review is made anew when it is next asked for.
pub(crate) async fn forget(db: &impl Sql, game: GameId) -> Result<()> {
    let sql = "DELETE FROM reviews WHERE game_id = $1";
    db.execute(sql, &[&game]).await.map(drop)
}
