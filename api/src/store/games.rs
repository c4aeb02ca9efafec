//! Reading games and their logs, and claiming those that are due.

use jiff::Timestamp;
use parvis_domain::internal::{Digest, Sealed, Secret};
use tokio_postgres::Row;
use uuid::Uuid;

use super::Result;
use crate::database::Sql;

/// What a game keeps beside its log. A change to it needs a new revision.
pub(crate) struct Cover {
    pub(crate) secret: Secret,
    pub(crate) title: Option<String>,
    pub(crate) imported: bool,
    pub(crate) invitation: Option<String>,
}

/// A game's row and part of its log, as of one moment.
pub(crate) struct StoredGame {
    pub(crate) revision: i64,
    pub(crate) cover: Cover,
    pub(crate) abandoned: bool,
    pub(crate) components: Digest,
    pub(crate) desk: String,
    /// The hash that the log must end with.
    pub(crate) hash: Digest,
    pub(crate) log: Vec<Sealed>,
}

/// Bytes of any other length are damage, and give a value that fails the chain.
fn thirty_two(bytes: &[u8]) -> [u8; 32] {
    bytes.try_into().unwrap_or_default()
}

fn sealed(body: String, hash: &[u8]) -> Sealed {
    Sealed {
        body,
        hash: Digest(thirty_two(hash)),
    }
}

pub(crate) async fn revision(db: &impl Sql, game: Uuid) -> Result<Option<i64>> {
    let row = db
        .row("SELECT revision FROM games WHERE id = $1", &[&game])
        .await?;
    Ok(row.map(|row| row.get(0)))
}

/// The game with its entries from `first` on.
pub(crate) async fn load(db: &impl Sql, game: Uuid, first: u32) -> Result<Option<StoredGame>> {
    let sql = "SELECT revision, secret, title, imported, invitation, components, desk, hash, bodies, hashes,
                   abandoned_at IS NOT NULL AS abandoned
               FROM games, LATERAL (
                   SELECT coalesce(array_agg(body), '{}') AS bodies, coalesce(array_agg(hash), '{}') AS hashes
                   FROM (SELECT body, hash FROM game_log WHERE game_id = $1 AND seq >= $2 ORDER BY seq) entry
               ) log
               WHERE id = $1";
    let stored = |row: Row| {
        let entries = row
            .get::<_, Vec<String>>("bodies")
            .into_iter()
            .zip(row.get::<_, Vec<&[u8]>>("hashes"));
        StoredGame {
            revision: row.get("revision"),
            cover: Cover {
                secret: Secret(thirty_two(row.get("secret"))),
                title: row.get("title"),
                imported: row.get("imported"),
                invitation: row.get("invitation"),
            },
            abandoned: row.get("abandoned"),
            components: Digest(thirty_two(row.get("components"))),
            desk: row.get("desk"),
            hash: Digest(thirty_two(row.get("hash"))),
            log: entries.map(|(body, hash)| sealed(body, hash)).collect(),
        }
    };
    Ok(db
        .row(sql, &[&game, &first.cast_signed()])
        .await?
        .map(stored))
}

/// The entries from 0 to `last`.
pub(crate) async fn log(db: &impl Sql, game: Uuid, last: u32) -> Result<Vec<Sealed>> {
    let sql = "SELECT body, hash FROM game_log WHERE game_id = $1 AND seq <= $2 ORDER BY seq";
    let rows = db.rows(sql, &[&game, &last.cast_signed()]).await?;
    Ok(rows
        .iter()
        .map(|row| sealed(row.get(0), row.get(1)))
        .collect())
}

pub(crate) async fn is_guest(db: &impl Sql, game: Uuid, user: Uuid) -> Result<bool> {
    let sql = "SELECT FROM game_guests WHERE game_id = $1 AND user_id = $2 AND NOT dismissed";
    Ok(db.row(sql, &[&game, &user]).await?.is_some())
}

/// Takes up to `limit` due games for this process until `lease`. A commit ends the lease.
pub(crate) async fn claim_due(
    db: &impl Sql,
    now: Timestamp,
    lease: Timestamp,
    limit: usize,
) -> Result<Vec<Uuid>> {
    let sql = "UPDATE games SET due_at = $2 WHERE id = ANY(ARRAY(
                   SELECT id FROM games WHERE due_at <= $1 ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED
               )) RETURNING id";
    let rows = db.rows(sql, &[&now, &lease, &(limit as i64)]).await?;
    Ok(rows.iter().map(|row| row.get(0)).collect())
}

pub(crate) async fn postpone(db: &impl Sql, game: Uuid, until: Timestamp) -> Result<()> {
    db.execute(
        "UPDATE games SET due_at = $2 WHERE id = $1",
        &[&game, &until],
    )
    .await
    .map(drop)
}
