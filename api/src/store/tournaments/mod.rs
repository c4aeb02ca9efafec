//! Tournaments: their rows and logs here, and a file each for lists, games and the worker's queue.

pub(crate) mod due;
pub(crate) mod games;
pub(crate) mod lists;
pub(crate) mod reasons;

use jiff::Timestamp;
use parvis_domain::internal::log::Secret;
use parvis_domain::internal::tournament::{Tournament, TournamentEntry};
use tokio_postgres::Row;

use super::Result;
use super::games::idempotency::Key;
use super::games::rows::Revision;
use crate::database::{Sql, Transaction};
use crate::platform::ids::{ClubId, GameId, TournamentId, UserId};
use crate::platform::{secrets, variants};

/// What a tournament keeps beside its log.
#[derive(Clone)]
pub(crate) struct TournamentRow {
    pub(crate) id: TournamentId,
    pub(crate) revision: Revision,
    pub(crate) secret: Secret,
    pub(crate) name: String,
    pub(crate) club: Option<ClubId>,
}

const SELECT: &str = "SELECT id, revision, secret, name, club FROM tournaments WHERE id = $1";

fn read(row: Row) -> TournamentRow {
    let secret: &[u8] = row.get("secret");
    TournamentRow {
        id: row.get("id"),
        revision: row.get("revision"),
        secret: Secret::new(secret.try_into().unwrap_or_default()),
        name: row.get("name"),
        club: row.get("club"),
    }
}

pub(crate) async fn find(db: &impl Sql, id: TournamentId) -> Result<Option<TournamentRow>> {
    Ok(db.row(SELECT, &[&id]).await?.map(read))
}

/// Makes every other change to the tournament wait until `tx` ends.
pub(crate) async fn lock(tx: &Transaction<'_>, id: TournamentId) -> Result<Option<TournamentRow>> {
    let sql = format!("{SELECT} FOR NO KEY UPDATE");
    Ok(tx.row(&sql, &[&id]).await?.map(read))
}

fn key_digest(key: &Key) -> Vec<u8> {
    secrets::digest(&format!("{} {}", key.user, key.text))
}

/// The tournament that was created under a key, and the fingerprint of that request.
pub(crate) async fn created_with(
    db: &impl Sql,
    key: &Key,
) -> Result<Option<(TournamentId, Vec<u8>)>> {
    let sql = "SELECT id, fingerprint FROM tournaments WHERE creation_key = $1";
    let row = db.row(sql, &[&key_digest(key)]).await?;
    Ok(row.map(|row| (row.get(0), row.get(1))))
}

/// Makes the row of a new tournament, for its first [`append`] to fill in. False if the key is taken.
pub(crate) async fn insert_blank(
    tx: &Transaction<'_>,
    row: &TournamentRow,
    key: Option<&Key>,
) -> Result<bool> {
    let sql = "INSERT INTO tournaments (id, revision, secret, name, club, creation_key, fingerprint, creator, status, summary)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $1, '', '') ON CONFLICT (creation_key) DO NOTHING";
    let secret = row.secret.expose();
    let inserted = tx
        .execute(
            sql,
            &[
                &row.id,
                &row.revision,
                &secret.as_slice(),
                &row.name,
                &row.club,
                &key.map(key_digest),
                &key.map(|key| &key.fingerprint),
            ],
        )
        .await?;
    Ok(inserted == 1)
}

/// The entries as JSON, up to `limit` from `first` on.
pub(crate) async fn log(
    db: &impl Sql,
    id: TournamentId,
    first: u32,
    limit: u32,
) -> Result<Vec<String>> {
    let sql = "SELECT body FROM tournament_log WHERE tournament_id = $1 AND seq >= $2::int8
               ORDER BY seq LIMIT $3";
    let (first, limit) = (i64::from(first), i64::from(limit));
    let rows = db.rows(sql, &[&id, &first, &limit]).await?;
    Ok(rows.iter().map(|row| row.get(0)).collect())
}

/// Stores entries, and the row that follows from them. It is due at once, since they may ask
/// something of its games.
pub(crate) async fn append(
    tx: &Transaction<'_>,
    (after, revision): (&Tournament, Revision),
    entries: &[TournamentEntry],
    now: Timestamp,
) -> Result<()> {
    let id = after.id();
    let seqs = Vec::from_iter(entries.iter().map(|entry| entry.seq.cast_signed()));
    let json = |entry| serde_json::to_string(entry).expect("an entry is plain data");
    let sql = "INSERT INTO tournament_log (tournament_id, seq, body)
               SELECT $1, * FROM unnest($2::int4[], $3::text[])";
    let bodies = Vec::from_iter(entries.iter().map(json));
    tx.execute(sql, &[&id, &seqs, &bodies]).await?;

    let sql =
        "UPDATE tournaments SET revision = $2, creator = $3, status = $4, summary = $5, due_at = $6
               WHERE id = $1";
    let summary = serde_json::to_string(&after.summary("", None)).expect("a summary is plain data");
    let (creator, status) = (after.creator(), variants::name(after.status()));
    tx.execute(sql, &[&id, &revision, &creator, &status, &summary, &now])
        .await
        .map(drop)
}

/// The titles of its `games` are copies of the name. Each gets a new revision, so that no process goes on
/// showing the old one from its cache. They are locked in the order in which turns lock them.
pub(crate) async fn rename(
    tx: &Transaction<'_>,
    id: TournamentId,
    name: &str,
    games: &[GameId],
) -> Result<()> {
    let sql = "UPDATE tournaments SET name = $2 WHERE id = $1";
    tx.execute(sql, &[&id, &name]).await?;
    let sql = "UPDATE games SET title = $2, revision = $3 WHERE id = ANY(ARRAY(
                   SELECT id FROM games WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE))";
    tx.execute(sql, &[&games, &name, &Revision::random()])
        .await
        .map(drop)
}

/// Makes these users the tournament's members.
pub(crate) async fn set_members(
    tx: &Transaction<'_>,
    id: TournamentId,
    users: &[UserId],
) -> Result<()> {
    let sql = "WITH gone AS (
                   DELETE FROM tournament_members WHERE tournament_id = $1 AND user_id NOT IN (SELECT unnest($2::uuid[]))
               )
               INSERT INTO tournament_members (tournament_id, user_id)
               SELECT $1, unnest($2::uuid[]) EXCEPT SELECT * FROM tournament_members WHERE tournament_id = $1";
    tx.execute(sql, &[&id, &users]).await.map(drop)
}

pub(crate) async fn has_member(db: &impl Sql, id: TournamentId, user: UserId) -> Result<bool> {
    let sql = "SELECT FROM tournament_members WHERE tournament_id = $1 AND user_id = $2";
    Ok(db.row(sql, &[&id, &user]).await?.is_some())
}

/// Those of the users who are banned or erased, or not in the club while that exists.
pub(crate) async fn gone(
    db: &impl Sql,
    users: &[UserId],
    club: Option<ClubId>,
) -> Result<Vec<UserId>> {
    let sql = "SELECT id FROM users u WHERE id = ANY($1) AND (
                   banned_at IS NOT NULL OR erased_at IS NOT NULL
                   OR EXISTS (SELECT FROM clubs WHERE id = $2)
                       AND NOT EXISTS (SELECT FROM club_members WHERE club_id = $2 AND user_id = u.id)
               ) ORDER BY id";
    let rows = db.rows(sql, &[&users, &club]).await?;
    Ok(rows.iter().map(|row| row.get(0)).collect())
}

/// The log keeps only the user's id, as a game's does.
pub(crate) async fn erase(tx: &Transaction<'_>, user: UserId) -> Result<()> {
    for sql in [
        "DELETE FROM tournament_reasons WHERE author = $1",
        "DELETE FROM duplicate_guests WHERE user_id = $1",
    ] {
        tx.execute(sql, &[&user]).await?;
    }
    due::wake_those_of(tx, user).await
}
