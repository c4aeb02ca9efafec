//! Clubs: founding, finding and changing one, and reading its games.
//!
//! A club's table is a private game with a club beside its log. `play/admission.rs` admits to it.

mod access;
mod components;
mod members;
mod oversight;
mod wording;

use std::sync::Arc;

use jiff::Timestamp;
use parvis_domain::internal::table::Status;
use parvis_domain::internal::views::Summary;
use uuid::Uuid;

use crate::database::Database;
use crate::platform::clock::Clock;
use crate::platform::error::{Error, ServerError};
use crate::platform::ids::{ClubId, GameId, UserId};
use crate::platform::rate_limits::RateLimiter;
use crate::platform::secrets;
use crate::play::{Games, Request};
use crate::store::accounts::users;
use crate::store::clubs;
pub(crate) use crate::store::clubs::Club;
pub(crate) use crate::store::clubs::games::Stage;
use crate::store::clubs::games::Tally;
pub(crate) use crate::store::clubs::members::{Member, Role};

pub(crate) struct Clubs {
    pub(super) db: Database,
    pub(super) clock: Clock,
    pub(super) games: Arc<Games>,
    pub(super) foundings: RateLimiter<UserId>,
}

/// What is `None` stays as it is.
pub(crate) struct ClubEdit {
    pub(crate) name: Option<String>,
    pub(crate) description: Option<String>,
    pub(crate) open: Option<bool>,
}

impl Clubs {
    pub(crate) async fn found(
        &self,
        founder: UserId,
        name: &str,
        description: &str,
        open: bool,
    ) -> Result<Club, Error> {
        let club = Club {
            id: Uuid::now_v7().into(),
            name: wording::name(name)?,
            description: wording::description(description)?,
            open,
            invitation: secrets::random_text(),
            created_at: self.clock.now(),
            member_count: 1,
            role: Some(Role::Owner),
        };
        self.foundings.take(founder)?;
        self.games
            .disk
            .take(club.name.len() + club.description.len())?;
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        users::lock(&tx, founder).await?;
        clubs::put(&tx, &club).await?;
        self.enrol(&tx, club.id, founder, Role::Owner).await?;
        tx.commit().await?;
        Ok(club)
    }

    /// The club, for a member, for the bearer of its code, or for anybody if it is open.
    pub(crate) async fn look_at(
        &self,
        id: ClubId,
        user: Option<UserId>,
        code: Option<&str>,
    ) -> Result<Club, Error> {
        access::visible(&self.db, id, user, code).await
    }

    /// The club, if the user has at least this role in it. [`Role::Organiser`] is who may manage it.
    pub(crate) async fn require(
        &self,
        id: ClubId,
        user: UserId,
        least: Role,
    ) -> Result<Club, Error> {
        access::require(&self.db, id, user, least).await
    }

    /// The open clubs, the newest first, from before the club `before`.
    pub(crate) async fn listed(
        &self,
        user: Option<UserId>,
        before: Option<ClubId>,
        limit: usize,
    ) -> Result<Vec<Club>, ServerError> {
        Ok(clubs::listed(&self.db, user, before, limit).await?)
    }

    pub(crate) async fn of_user(&self, user: UserId) -> Result<Vec<Club>, ServerError> {
        Ok(clubs::of_user(&self.db, user).await?)
    }

    pub(crate) async fn edit(&self, id: ClubId, by: UserId, edit: ClubEdit) -> Result<Club, Error> {
        let name = edit.name.as_deref().map(wording::name).transpose()?;
        let description = edit
            .description
            .as_deref()
            .map(wording::description)
            .transpose()?;
        self.change(id, by, Role::Owner, |club| Club {
            name: name.unwrap_or(club.name),
            description: description.unwrap_or(club.description),
            open: edit.open.unwrap_or(club.open),
            ..club
        })
        .await
    }

    pub(crate) async fn renew_code(&self, id: ClubId, by: UserId) -> Result<Club, Error> {
        let invitation = secrets::random_text();
        self.change(id, by, Role::Organiser, |club| Club { invitation, ..club })
            .await
    }

    async fn change(
        &self,
        id: ClubId,
        by: UserId,
        least: Role,
        change: impl FnOnce(Club) -> Club,
    ) -> Result<Club, Error> {
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        let club = change(access::hold(&tx, id, by, least).await?);
        clubs::put(&tx, &club).await?;
        tx.commit().await?;
        Ok(club)
    }

    pub(crate) async fn close(&self, id: ClubId, by: UserId) -> Result<(), Error> {
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        access::hold(&tx, id, by, Role::Owner).await?;
        clubs::delete(&tx, id).await?;
        tx.commit().await?;
        drop(connection);
        self.clear_open_tables(id, None).await
    }

    /// Takes `user` off the club's tables that have not started, or without one, every host, which
    /// cancels the table.
    async fn clear_open_tables(&self, id: ClubId, user: Option<UserId>) -> Result<(), Error> {
        for game in clubs::games::open_tables(&self.db, id, user).await? {
            let cleared = self
                .games
                .change(Request::by_operator(game), |transaction| {
                    let table = transaction.table();
                    // It may have started meanwhile, and nobody is made to resign.
                    match (table.status(), user.unwrap_or(table.host())) {
                        (Status::Open, user) => transaction.withdraw(user),
                        _ => Ok(transaction),
                    }
                });
            if let Err(error @ Error::Server(_)) = cleared.await {
                return Err(error);
            }
        }
        Ok(())
    }

    pub(crate) async fn games(
        &self,
        id: ClubId,
        reader: UserId,
        stage: Stage,
        before: Option<(Timestamp, GameId)>,
        limit: usize,
    ) -> Result<Vec<Summary>, Error> {
        self.require(id, reader, Role::Member).await?;
        let games = clubs::games::list(&self.db, id, stage, before, limit).await?;
        Ok(self.games.named(games).await?)
    }

    pub(crate) async fn leaderboard(
        &self,
        id: ClubId,
        reader: UserId,
        ruleset: Option<&str>,
    ) -> Result<Vec<Tally>, Error> {
        self.require(id, reader, Role::Member).await?;
        Ok(clubs::games::leaderboard(&self.db, id, ruleset).await?)
    }
}
