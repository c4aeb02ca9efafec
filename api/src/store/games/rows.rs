//! Reading a game's row and log, and making a new row.

use parvis_domain::internal::canonical::Digest;
use parvis_domain::internal::log::{Sealed, Secret};
use parvis_domain::internal::review;
use parvis_domain::internal::table::Table;
use parvis_domain::internal::views::Summary;
use postgres_types::{FromSql, ToSql};
use tokio_postgres::Row;

use crate::database::{Sql, Transaction};
use crate::platform::ids::{ClubId, GameId};
use crate::platform::secrets;
use crate::store::Result;

/// Names one state of a game's row. Every write stores a new one, by which each process notices
/// that its cached copy is old. It is random rather than counted, or a copy could pass for current
/// after the database had been restored to an earlier state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ToSql, FromSql)]
#[postgres(transparent)]
pub(crate) struct Revision(i64);

impl Revision {
    pub(crate) fn random() -> Self {
        Self(i64::from_le_bytes(secrets::random_bytes()))
    }
}

/// What a game keeps beside its log. A change to it needs a new revision.
pub(crate) struct GameMeta {
    pub(crate) secret: Secret,
    pub(crate) title: Option<String>,
    pub(crate) invitation: Option<String>,
    /// Its members are admitted in place of guests and the bearers of codes.
    pub(crate) club: Option<ClubId>,
    /// It was opened with a component set that was its club's alone, and so is not rated.
    pub(crate) club_set: bool,
    /// Other tables with its deal are still being played.
    pub(crate) sealed: bool,
}

/// A game's row and part of its log, as of one moment.
pub(crate) struct StoredGame {
    pub(crate) revision: Revision,
    pub(crate) meta: GameMeta,
    pub(crate) imported: bool,
    pub(crate) abandoned: bool,
    pub(crate) components: Digest,
    /// The plans and standing orders, as JSON.
    pub(crate) instructions: String,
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

pub(crate) async fn revision(db: &impl Sql, game: GameId) -> Result<Option<Revision>> {
    let row = db
        .row("SELECT revision FROM games WHERE id = $1", &[&game])
        .await?;
    Ok(row.map(|row| row.get(0)))
}

/// The game with its entries from `first` on.
pub(crate) async fn load(db: &impl Sql, game: GameId, first: u32) -> Result<Option<StoredGame>> {
    // Joined, the log costs both sides less than as rows or arrays. Canonical JSON has no line break,
    // so an entry with one, like a hash of another length, is damage and fails the chain.
    let sql = "SELECT revision, secret, title, imported, invitation, club, club_set, sealed, components, desk, hash,
                   bodies, hashes, abandoned_at IS NOT NULL AS abandoned
               FROM games, LATERAL (
                   SELECT string_agg(body, chr(10)) AS bodies, string_agg(hash, '') AS hashes
                   FROM (SELECT body, hash FROM game_log WHERE game_id = $1 AND seq >= $2 ORDER BY seq) entry
               ) log
               WHERE id = $1";
    let stored = |row: Row| {
        let bodies = row.get::<_, Option<&str>>("bodies").into_iter();
        let hashes = row.get::<_, Option<&[u8]>>("hashes").unwrap_or_default();
        let hashes = hashes.chunks(32);
        let count = hashes.len();
        let entries = bodies.flat_map(|all| all.splitn(count, '\n')).zip(hashes);
        StoredGame {
            revision: row.get("revision"),
            meta: GameMeta {
                secret: Secret::new(thirty_two(row.get("secret"))),
                title: row.get("title"),
                invitation: row.get("invitation"),
                club: row.get("club"),
                club_set: row.get("club_set"),
                sealed: row.get("sealed"),
            },
            imported: row.get("imported"),
            abandoned: row.get("abandoned"),
            components: Digest(thirty_two(row.get("components"))),
            instructions: row.get("desk"),
            hash: Digest(thirty_two(row.get("hash"))),
            log: entries
                .map(|(body, hash)| sealed(body.to_owned(), hash))
                .collect(),
        }
    };
    Ok(db
        .row(sql, &[&game, &first.cast_signed()])
        .await?
        .map(stored))
}

/// The entries from `first` to `last`.
pub(crate) async fn log(db: &impl Sql, game: GameId, first: u32, last: u32) -> Result<Vec<Sealed>> {
    let sql =
        "SELECT body, hash FROM game_log WHERE game_id = $1 AND seq BETWEEN $2 AND $3 ORDER BY seq";
    let rows = db
        .rows(sql, &[&game, &first.cast_signed(), &last.cast_signed()])
        .await?;
    Ok(rows
        .iter()
        .map(|row| sealed(row.get(0), row.get(1)))
        .collect())
}

/// Makes the row of a new game, for its first append to fill in. False if the id is taken.
pub(crate) async fn insert_blank(
    tx: &Transaction<'_>,
    table: &Table,
    meta: &GameMeta,
    revision: Revision,
) -> Result<bool> {
    let sql = "INSERT INTO games (id, revision, secret, components, title, imported, invitation, ruleset,
                                  pace_seconds, private, updated_at, creator, club, club_set, sealed, tournament,
                                  deal, desk, hash, status, summary, awaited, deadlines)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, '', '', '', '', '{}', '{}')
               ON CONFLICT DO NOTHING";
    let summary = Summary::unlabelled(table);
    let pace = summary
        .clock
        .map(|clock| clock.starting_seconds().cast_signed());
    let secret = meta.secret.expose();
    let components = table.components().hash();
    let deal = review::known_deal(table).map(|seed| seed.0.to_vec());
    let params: [&(dyn ToSql + Sync); _] = [
        &summary.id,
        &revision,
        &secret.as_slice(),
        &components.0.as_slice(),
        &meta.title,
        &table.is_imported(),
        &meta.invitation,
        &summary.ruleset,
        &pace,
        &summary.private,
        &summary.updated_at,
        &summary.creator,
        &meta.club,
        &meta.club_set,
        &meta.sealed,
        &table.tournament(),
        &deal,
    ];
    Ok(tx.execute(sql, &params).await? == 1)
}
