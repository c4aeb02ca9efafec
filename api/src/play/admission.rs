//! Who may see a private game, and who may sit down at any.

use parvis_domain::internal::decide::TableTransaction;
use parvis_domain::internal::table::Status;
use parvis_domain::internal::views::Summary;
use parvis_domain::text;

use super::Games;
use super::cached_game::CachedGame;
use super::errors::LoadError;
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::{ClubId, UserId};
use crate::platform::secrets;
use crate::store::clubs::members;
use crate::store::games::lists;
use crate::store::social::{blocks, invitations, seat_offers, vacations};

pub(crate) const MAX_ONGOING_GAMES: usize = 1000;

/// Somebody who asks for a game.
#[derive(Clone, Copy, Default)]
pub(crate) struct Visitor<'a> {
    pub(crate) user: Option<UserId>,
    /// The code from an invitation link, or of a seat offer.
    pub(crate) invitation: Option<&'a str>,
}

impl Visitor<'_> {
    pub(crate) fn user(user: UserId) -> Self {
        Self {
            user: Some(user),
            invitation: None,
        }
    }
}

impl Games {
    /// Refuses a stranger to a private game, as if there were no such game.
    pub(crate) async fn admit(
        &self,
        game: &CachedGame,
        visitor: Visitor<'_>,
    ) -> Result<(), LoadError> {
        let Visitor { user, invitation } = visitor;
        let id = game.table.id();
        if !game.table.is_private() || game.is_member(user) {
            return Ok(());
        }
        if game.meta.sealed {
            return self.admit_to_sealed(game, visitor).await;
        }
        if game.is_public() {
            return Ok(());
        }
        // No code or invitation stands in for membership, or it would outlast a removal.
        if let Some(club) = game.meta.club {
            return match user {
                Some(user) if members::includes(&self.db, club, user).await? => Ok(()),
                _ => Err(LoadError::NotFound),
            };
        }
        let code = invitation.map(|code| secrets::digest(code.trim()));
        // A link is an invitation to join, so it ends with the game's open seats.
        if game.table.status() == Status::Open
            && code.is_some()
            && code == game.meta.invitation.as_deref().map(secrets::digest)
        {
            return Ok(());
        }
        if let Some(user) = user
            && invitations::is_guest(&self.db, id, user).await?
        {
            return Ok(());
        }
        // A code that would take a seat lets its bearer look at the game first.
        if let Some(code) = code
            && let Some(offer) = seat_offers::by_code(&self.db, id, &code, self.clock.now()).await?
            && game.plays(offer.from, offer.seat)
        {
            return Ok(());
        }
        Err(LoadError::NotFound)
    }

    /// The game's club, if the user is one of its members.
    pub(crate) async fn club_shared_with(
        &self,
        game: &CachedGame,
        user: UserId,
    ) -> Result<Option<ClubId>, ServerError> {
        Ok(match game.meta.club {
            Some(club) if members::includes(&self.db, club, user).await? => Some(club),
            _ => None,
        })
    }

    /// Completes a change in which `user` has sat down, by whatever route: refuses it if they are
    /// in too many games, not in the table's `club`, or a block or removal keeps them from this table, gives
    /// them their saved orders, and pauses their clock if they are away. `company` is who sat there before the change.
    pub(super) async fn welcome(
        &self,
        transaction: TableTransaction,
        user: UserId,
        company: &[UserId],
        club: Option<ClubId>,
    ) -> Result<TableTransaction, Error> {
        if let Some(club) = club
            && !members::includes(&self.db, club, user).await?
        {
            let detail = text!("api-club-members-only");
            return Err(Error::refused(Code::NotMember, detail));
        }
        if lists::ongoing_ids(&self.db, user).await?.len() >= MAX_ONGOING_GAMES {
            let detail = text!("api-game-limit", most = MAX_ONGOING_GAMES);
            return Err(Error::refused(Code::LimitReached, detail));
        }
        let table = transaction.table();
        if table.has_removed(user)
            && table.status() == Status::Open
            && !invitations::is_guest(&self.db, table.id(), user).await?
        {
            let detail = text!("api-you-removed");
            return Err(Error::refused(Code::Blocked, detail));
        }
        if blocks::between(&self.db, user, company).await? {
            let detail = text!("api-table-blocked");
            return Err(Error::refused(Code::Blocked, detail));
        }
        let transaction = self.bring_orders(transaction, user).await?;
        self.pause_if_away(transaction, user).await
    }

    /// For a user who begins to play a seat, or has got it back.
    pub(super) async fn pause_if_away(
        &self,
        transaction: TableTransaction,
        user: UserId,
    ) -> Result<TableTransaction, Error> {
        // A substitute may take over a seat whose time is up, which no vacation can pause.
        let now = self.clock.now();
        let mut seats = Summary::unlabelled(transaction.table()).seats.into_iter();
        let overdue = seats
            .any(|seat| seat.user_id == Some(user) && seat.deadline.is_some_and(|end| end <= now));
        match vacations::until(&self.db, user, now).await? {
            Some(until) if !overdue => Ok(transaction.vacation(user, Some(until))?),
            _ => Ok(transaction),
        }
    }
}
