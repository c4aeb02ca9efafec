//! Seats that their holders offer to a substitute.

use jiff::Timestamp;
use parvis_domain::internal::rules::Seat;
use tokio_postgres::Row;

use crate::database::Sql;
use crate::platform::ids::{GameId, UserId};
use crate::store::Result;

pub(crate) struct Offer {
    pub(crate) seat: Seat,
    pub(crate) from: UserId,
    pub(crate) expires_at: Timestamp,
}

const SELECT_UNEXPIRED: &str =
    "SELECT seat, user_id, expires_at FROM seat_offers WHERE game_id = $1 AND expires_at > $2";

fn offer(row: Row) -> Offer {
    Offer {
        seat: Seat(row.get::<_, i16>("seat") as u8),
        from: row.get("user_id"),
        expires_at: row.get("expires_at"),
    }
}

/// Replaces any earlier offer of the seat.
pub(crate) async fn put(
    db: &impl Sql,
    game: GameId,
    offer: &Offer,
    code_hash: &[u8],
) -> Result<()> {
    let sql = "INSERT INTO seat_offers (game_id, seat, user_id, code_hash, expires_at) VALUES ($1, $2, $3, $4, $5)
               ON CONFLICT (game_id, seat) DO UPDATE SET user_id = $3, code_hash = $4, expires_at = $5";
    let seat = i16::from(offer.seat.0);
    db.execute(
        sql,
        &[&game, &seat, &offer.from, &code_hash, &offer.expires_at],
    )
    .await
    .map(drop)
}

pub(crate) async fn by_code(
    db: &impl Sql,
    game: GameId,
    code_hash: &[u8],
    now: Timestamp,
) -> Result<Option<Offer>> {
    let sql = format!("{SELECT_UNEXPIRED} AND code_hash = $3");
    Ok(db.row(&sql, &[&game, &now, &code_hash]).await?.map(offer))
}

pub(crate) async fn by_user(
    db: &impl Sql,
    game: GameId,
    user: UserId,
    now: Timestamp,
) -> Result<Vec<Offer>> {
    let sql = format!("{SELECT_UNEXPIRED} AND user_id = $3 ORDER BY seat");
    let rows = db.rows(&sql, &[&game, &now, &user]).await?;
    Ok(rows.into_iter().map(offer).collect())
}

pub(crate) async fn revoke(db: &impl Sql, game: GameId, user: UserId) -> Result<()> {
    let sql = "DELETE FROM seat_offers WHERE game_id = $1 AND user_id = $2";
    db.execute(sql, &[&game, &user]).await.map(drop)
}
