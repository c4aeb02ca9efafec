//! Clubs: their rows here, and a file each for their members and their games.

pub(crate) mod games;
pub(crate) mod members;

use jiff::Timestamp;
use tokio_postgres::Row;

use super::{Result, search};
use crate::database::{Sql, Transaction};
use crate::platform::ids::{ClubId, UserId};
use members::Role;

/// A club, with one user's part in it.
pub(crate) struct Club {
    pub(crate) id: ClubId,
    pub(crate) name: String,
    pub(crate) description: String,
    pub(crate) open: bool,
    pub(crate) invitation: String,
    pub(crate) created_at: Timestamp,
    pub(crate) member_count: i64,
    /// `None` if the user is no member.
    pub(crate) role: Option<Role>,
}

impl Club {
    /// Its name, and on a second line any description, as reports and the operators' log quote it.
    pub(crate) fn words(&self) -> String {
        format!("{}\n{}", self.name, self.description)
            .trim_end()
            .to_owned()
    }
}

/// The user is `$1`.
fn select(rest: &str) -> String {
    format!(
        "SELECT c.*, (SELECT count(*) FROM club_members WHERE club_id = c.id) AS member_count,
                (SELECT role FROM club_members WHERE club_id = c.id AND user_id = $1) AS role
         FROM clubs c {rest}"
    )
}

fn read(row: &Row) -> Club {
    Club {
        id: row.get("id"),
        name: row.get("name"),
        description: row.get("description"),
        open: row.get("open"),
        invitation: row.get("invitation"),
        created_at: row.get("created_at"),
        member_count: row.get("member_count"),
        role: row.get::<_, Option<_>>("role").map(Role::read),
    }
}

pub(crate) async fn find(db: &impl Sql, id: ClubId, user: Option<UserId>) -> Result<Option<Club>> {
    let row = db.row(&select("WHERE id = $2"), &[&user, &id]).await?;
    Ok(row.as_ref().map(read))
}

/// Makes every other change to the club and its members wait until `tx` ends. Whoever also locks an
/// account does that first.
pub(crate) async fn lock(tx: &Transaction<'_>, id: ClubId) -> Result<()> {
    let sql = "SELECT FROM clubs WHERE id = $1 FOR NO KEY UPDATE";
    tx.execute(sql, &[&id]).await.map(drop)
}

/// The open clubs, the newest first, from before the club `before`.
pub(crate) async fn listed(
    db: &impl Sql,
    user: Option<UserId>,
    before: Option<ClubId>,
    limit: usize,
) -> Result<Vec<Club>> {
    let sql = select("WHERE open AND id < $2 ORDER BY id DESC LIMIT $3");
    let before = before.unwrap_or(ClubId::MAX);
    let rows = db.rows(&sql, &[&user, &before, &(limit as i64)]).await?;
    Ok(rows.iter().map(read).collect())
}

/// All clubs that have this in their names, in either case. The newest first, from before the club `before`.
pub(crate) async fn search(
    db: &impl Sql,
    part: &str,
    before: Option<ClubId>,
    limit: usize,
) -> Result<Vec<Club>> {
    let (capitals, small) = search::letters(part);
    let sql = select(
        "WHERE strpos(translate(name, $2, $3), $3) > 0 AND id < $4 ORDER BY id DESC LIMIT $5",
    );
    let (nobody, before) = (None::<UserId>, before.unwrap_or(ClubId::MAX));
    let rows = db
        .rows(
            &sql,
            &[&nobody, &capitals, &small, &before, &(limit as i64)],
        )
        .await?;
    Ok(rows.iter().map(read).collect())
}

/// A user's clubs, by id.
pub(crate) async fn of_user(db: &impl Sql, user: UserId) -> Result<Vec<Club>> {
    let sql =
        select("WHERE id IN (SELECT club_id FROM club_members WHERE user_id = $1) ORDER BY id");
    Ok(db.rows(&sql, &[&user]).await?.iter().map(read).collect())
}

/// Stores a new club, or the changes to one that is locked.
pub(crate) async fn put(db: &impl Sql, club: &Club) -> Result<()> {
    let sql = "INSERT INTO clubs (id, name, description, open, invitation, created_at)
               VALUES ($1, $2, $3, $4, $5, $6)
               ON CONFLICT (id) DO UPDATE SET name = $2, description = $3, open = $4, invitation = $5";
    let Club {
        id,
        name,
        description,
        open,
        invitation,
        created_at,
        ..
    } = club;
    db.execute(sql, &[id, name, description, open, invitation, created_at])
        .await
        .map(drop)
}

/// Its games stay, for their players. Invitations and seat offers go, since only members could take them.
pub(crate) async fn delete(tx: &Transaction<'_>, id: ClubId) -> Result<()> {
    for sql in [
        "DELETE FROM game_guests WHERE game_id IN (SELECT id FROM games WHERE club = $1)",
        "DELETE FROM seat_offers WHERE game_id IN (SELECT id FROM games WHERE club = $1)",
    ] {
        tx.execute(sql, &[&id]).await?;
    }
    super::tournaments::due::wake_those_in(tx, id).await?;
    tx.execute("DELETE FROM clubs WHERE id = $1", &[&id])
        .await
        .map(drop)
}

/// Takes a user out of a club that is locked, with their invitations to its tables and their feeds.
///
/// A club without members is deleted. One without an owner passes to the organiser, or else the member,
/// who has been in it longest. A program's account comes after all people's.
pub(crate) async fn depart(tx: &Transaction<'_>, id: ClubId, user: UserId) -> Result<()> {
    for sql in [
        "DELETE FROM club_members WHERE club_id = $1 AND user_id = $2",
        "DELETE FROM game_guests WHERE user_id = $2 AND (SELECT club FROM games WHERE id = game_id) = $1",
    ] {
        tx.execute(sql, &[&id, &user]).await?;
    }
    let sql = "UPDATE club_members SET role = 'owner' WHERE club_id = $1 AND user_id = (
                   SELECT user_id FROM club_members JOIN users ON id = user_id WHERE club_id = $1
                   ORDER BY role <> 'owner', banned_at IS NOT NULL, bot, role <> 'organiser', joined_at, user_id
                   LIMIT 1)";
    if tx.execute(sql, &[&id]).await? == 0 {
        return delete(tx, id).await;
    }
    super::tournaments::due::wake_those_in(tx, id).await?;
    let sql = "UPDATE clubs SET departures = departures + 1 WHERE id = $1";
    tx.execute(sql, &[&id]).await.map(drop)
}

/// [`depart`], from all of a user's clubs. Their account must be locked, so that they join no other.
pub(crate) async fn depart_all(tx: &Transaction<'_>, user: UserId) -> Result<()> {
    for club in of_user(tx, user).await? {
        lock(tx, club.id).await?;
        depart(tx, club.id, user).await?;
    }
    Ok(())
}

pub(crate) async fn erase(tx: &Transaction<'_>, user: UserId) -> Result<()> {
    depart_all(tx, user).await?;
    let sql = "DELETE FROM club_removals WHERE user_id = $1";
    tx.execute(sql, &[&user]).await.map(drop)
}
