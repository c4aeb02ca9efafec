//! Who is in a club, and who is kept out of it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tokio_postgres::Row;
use utoipa::ToSchema;

use crate::database::{Sql, Transaction};
use crate::platform::ids::{ClubId, UserId};
use crate::platform::variants::{name, named};
use crate::store::Result;

/// A `member` plays. An `organiser` also invites and removes members, and looks after the feeds. An
/// `owner` also gives out roles, and can change or close the club.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ClubRole)]
pub(crate) enum Role {
    Member,
    Organiser,
    Owner,
}

impl Role {
    /// A role of a later version gives the least rights.
    pub(super) fn read(column: &str) -> Self {
        named(column).unwrap_or(Self::Member)
    }
}

pub(crate) struct Member {
    pub(crate) club: ClubId,
    pub(crate) user: UserId,
    pub(crate) role: Role,
    pub(crate) joined_at: Timestamp,
}

pub(crate) struct Removal {
    pub(crate) club: ClubId,
    pub(crate) user: UserId,
    pub(crate) at: Timestamp,
}

fn member(row: &Row) -> Member {
    Member {
        club: row.get("club_id"),
        user: row.get("user_id"),
        role: Role::read(row.get("role")),
        joined_at: row.get("joined_at"),
    }
}

fn removal(row: &Row) -> Removal {
    Removal {
        club: row.get("club_id"),
        user: row.get("user_id"),
        at: row.get("removed_at"),
    }
}

pub(crate) async fn find(db: &impl Sql, club: ClubId, user: UserId) -> Result<Option<Member>> {
    let sql = "SELECT * FROM club_members WHERE club_id = $1 AND user_id = $2";
    Ok(db.row(sql, &[&club, &user]).await?.as_ref().map(member))
}

pub(crate) async fn includes(db: &impl Sql, club: ClubId, user: UserId) -> Result<bool> {
    Ok(find(db, club, user).await?.is_some())
}

/// In the order in which they joined.
pub(crate) async fn all(db: &impl Sql, club: ClubId) -> Result<Vec<Member>> {
    let sql = "SELECT * FROM club_members WHERE club_id = $1 ORDER BY joined_at, user_id";
    Ok(db.rows(sql, &[&club]).await?.iter().map(member).collect())
}

/// The longest-standing first.
pub(crate) async fn owners(db: &impl Sql, club: ClubId) -> Result<Vec<UserId>> {
    let all = all(db, club).await?.into_iter();
    let owners = all.filter(|member| member.role == Role::Owner);
    Ok(owners.map(|owner| owner.user).collect())
}

pub(crate) async fn of_user(db: &impl Sql, user: UserId) -> Result<Vec<Member>> {
    let sql = "SELECT * FROM club_members WHERE user_id = $1 ORDER BY club_id";
    Ok(db.rows(sql, &[&user]).await?.iter().map(member).collect())
}

/// Adds a member, or changes their role. False if the account is banned or erased.
pub(crate) async fn put(tx: &Transaction<'_>, member: &Member) -> Result<bool> {
    let sql = "INSERT INTO club_members (club_id, user_id, role, joined_at)
               SELECT $1, id, $3, $4 FROM users WHERE id = $2 AND banned_at IS NULL AND erased_at IS NULL
               ON CONFLICT (club_id, user_id) DO UPDATE SET role = $3";
    let Member {
        club,
        user,
        role,
        joined_at,
    } = member;
    Ok(tx
        .execute(sql, &[club, user, &name(role), joined_at])
        .await?
        == 1)
}

/// Removing must always work, so beyond `most` the oldest removals are forgotten.
pub(crate) async fn keep_out(tx: &Transaction<'_>, removal: &Removal, most: i64) -> Result<()> {
    let Removal { club, user, at } = removal;
    let sql = "DELETE FROM club_removals WHERE club_id = $1 AND user_id IN (
                   SELECT user_id FROM club_removals WHERE club_id = $1 ORDER BY removed_at DESC OFFSET $2)";
    tx.execute(sql, &[club, &(most - 1)]).await?;
    let sql = "INSERT INTO club_removals (club_id, user_id, removed_at) VALUES ($1, $2, $3)";
    tx.execute(sql, &[club, user, at]).await.map(drop)
}

pub(crate) async fn is_kept_out(db: &impl Sql, club: ClubId, user: UserId) -> Result<bool> {
    let sql = "SELECT FROM club_removals WHERE club_id = $1 AND user_id = $2";
    Ok(db.row(sql, &[&club, &user]).await?.is_some())
}

pub(crate) async fn readmit(db: &impl Sql, club: ClubId, user: UserId) -> Result<()> {
    let sql = "DELETE FROM club_removals WHERE club_id = $1 AND user_id = $2";
    db.execute(sql, &[&club, &user]).await.map(drop)
}

/// The earliest first.
pub(crate) async fn removals(db: &impl Sql, club: ClubId) -> Result<Vec<Removal>> {
    let sql = "SELECT * FROM club_removals WHERE club_id = $1 ORDER BY removed_at, user_id";
    Ok(db.rows(sql, &[&club]).await?.iter().map(removal).collect())
}

pub(crate) async fn removals_of(db: &impl Sql, user: UserId) -> Result<Vec<Removal>> {
    let sql = "SELECT * FROM club_removals WHERE user_id = $1 ORDER BY club_id";
    Ok(db.rows(sql, &[&user]).await?.iter().map(removal).collect())
}
