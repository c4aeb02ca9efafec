//! Joining and leaving a club, roles, and removing members.

use parvis_domain::text;

use super::{Clubs, access};
use crate::database::Transaction;
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::{ClubId, UserId};
use crate::store::accounts::users;
use crate::store::clubs::members::{self, Member, Removal, Role};
use crate::store::clubs::{self, Club};
use crate::store::social::blocks;

const MAX_CLUBS: usize = 50;
const MAX_MEMBERS: i64 = 500;
const MAX_REMOVALS: i64 = 1000;

fn no_such_member() -> Error {
    Error::refused(Code::NotFound, text!("api-club-no-member"))
}

impl Clubs {
    /// Joining again changes nothing.
    pub(crate) async fn join(
        &self,
        id: ClubId,
        user: UserId,
        code: Option<&str>,
    ) -> Result<Club, Error> {
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        users::lock(&tx, user).await?;
        clubs::lock(&tx, id).await?;
        let club = access::visible(&tx, id, Some(user), code).await?;
        if club.role.is_some() {
            return Ok(club);
        }
        if members::is_kept_out(&tx, id, user).await? {
            return Err(Error::refused(Code::Blocked, text!("api-club-removed")));
        }
        if blocks::between(&tx, user, &members::owners(&tx, id).await?).await? {
            return Err(Error::refused(Code::Blocked, text!("api-club-blocked")));
        }
        if club.member_count >= MAX_MEMBERS {
            let detail = text!("api-club-full", most = MAX_MEMBERS);
            return Err(Error::refused(Code::LimitReached, detail));
        }
        self.games.disk.take(0)?;
        self.enrol(&tx, id, user, Role::Member).await?;
        tx.commit().await?;
        Ok(Club {
            member_count: club.member_count + 1,
            role: Some(Role::Member),
            ..club
        })
    }

    /// The user's account must be locked, so that a ban or an erasure comes wholly before or after.
    pub(super) async fn enrol(
        &self,
        tx: &Transaction<'_>,
        club: ClubId,
        user: UserId,
        role: Role,
    ) -> Result<(), Error> {
        if members::of_user(tx, user).await?.len() >= MAX_CLUBS {
            let detail = text!("api-club-limit", most = MAX_CLUBS);
            return Err(Error::refused(Code::LimitReached, detail));
        }
        let joined_at = self.clock.now();
        match members::put(
            tx,
            &Member {
                club,
                user,
                role,
                joined_at,
            },
        )
        .await?
        {
            true => Ok(()),
            false => Err(Error::refused(
                Code::InvalidToken,
                text!("api-token-revoked"),
            )),
        }
    }

    pub(crate) async fn members(&self, id: ClubId, reader: UserId) -> Result<Vec<Member>, Error> {
        self.require(id, reader, Role::Member).await?;
        Ok(members::all(&self.db, id).await?)
    }

    pub(crate) async fn set_role(
        &self,
        id: ClubId,
        by: UserId,
        user: UserId,
        role: Role,
    ) -> Result<Member, Error> {
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        access::hold(&tx, id, by, Role::Owner).await?;
        let member = members::find(&tx, id, user).await?;
        let member = Member {
            role,
            ..member.ok_or_else(no_such_member)?
        };
        if !members::put(&tx, &member).await? {
            return Err(no_such_member());
        }
        if members::owners(&tx, id).await?.is_empty() {
            return Err(Error::invalid_field("role", text!("api-club-last-owner")));
        }
        tx.commit().await?;
        Ok(member)
    }

    pub(crate) async fn leave(&self, id: ClubId, user: UserId) -> Result<(), Error> {
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        let club = access::hold(&tx, id, user, Role::Member).await?;
        clubs::depart(&tx, id, user).await?;
        tx.commit().await?;
        drop(connection);
        match club.member_count {
            1 => self.clear_open_tables(id, None).await,
            _ => Ok(()),
        }
    }

    /// An organiser removes members, and an owner anybody. Somebody who is no member is kept out all the
    /// same, or leaving first would escape it.
    pub(crate) async fn remove(&self, id: ClubId, by: UserId, user: UserId) -> Result<(), Error> {
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        // So that their erasure comes wholly before or after.
        users::lock(&tx, user).await?;
        let club = access::hold(&tx, id, by, Role::Organiser).await?;
        let role = members::find(&tx, id, user)
            .await?
            .map(|member| member.role);
        if role > Some(Role::Member) {
            access::check_role(&club, Role::Owner)?;
        }
        if role.is_none() {
            if users::by_id(&tx, user).await?.is_none() {
                return Err(Error::refused(Code::NotFound, text!("api-no-user")));
            }
            self.games.disk.take(0)?;
        }
        let removal = Removal {
            club: id,
            user,
            at: self.clock.now(),
        };
        if !members::is_kept_out(&tx, id, user).await? {
            members::keep_out(&tx, &removal, MAX_REMOVALS).await?;
        }
        if role.is_some() {
            clubs::depart(&tx, id, user).await?;
        }
        tx.commit().await?;
        drop(connection);
        self.clear_open_tables(id, Some(user)).await
    }

    pub(crate) async fn removals(&self, id: ClubId, reader: UserId) -> Result<Vec<Removal>, Error> {
        self.require(id, reader, Role::Organiser).await?;
        Ok(members::removals(&self.db, id).await?)
    }

    /// Lets a removed user join again, as any stranger would.
    pub(crate) async fn readmit(&self, id: ClubId, by: UserId, user: UserId) -> Result<(), Error> {
        self.require(id, by, Role::Organiser).await?;
        Ok(members::readmit(&self.db, id, user).await?)
    }

    /// For the export.
    pub(crate) async fn personal_data(
        &self,
        user: UserId,
    ) -> Result<(Vec<Member>, Vec<Removal>), ServerError> {
        let memberships = members::of_user(&self.db, user).await?;
        Ok((memberships, members::removals_of(&self.db, user).await?))
    }
}
