//! Playing again. Every step can be repeated, so asking again completes a request that broke off.

use std::sync::Arc;

use parvis_domain::internal::decide::{Proposal, TableTransaction};
use parvis_domain::internal::table::Status;
use parvis_domain::internal::views::Summary;
use parvis_domain::text;
use uuid::Uuid;

use super::invitations::Invitations;
use crate::platform::error::{Code, Error};
use crate::platform::ids::{ClubId, UserId};
use crate::play::{CachedGame, Changed, Listing, LoadError, Request, Visitor};
use crate::store::clubs;
use crate::store::games::rows;
use crate::store::social::invitations;

/// What a player asks for with a rematch.
#[derive(Clone, Copy)]
pub(crate) struct RematchWish<'a> {
    pub(crate) title: Option<&'a str>,
    /// The player wants to see the commitment, and then to add entropy, before the game starts.
    pub(crate) await_entropy: bool,
    /// For a rematch that exists already.
    pub(crate) entropy: Option<&'a str>,
}

pub(crate) struct Rematch {
    pub(crate) seated: Changed,
    /// Whether this request created it.
    pub(crate) is_new: bool,
}

impl Invitations {
    /// Seats a player of `ended` at its rematch, which the first to ask creates, and invites the others.
    pub(crate) async fn rematch(
        &self,
        ended: &CachedGame,
        user: UserId,
        wish: RematchWish<'_>,
    ) -> Result<Rematch, Error> {
        let title = wish.title;
        if !ended.table.has_ended() {
            let detail = text!("api-rematch-too-soon");
            return Err(Error::refused(Code::WrongStatus, detail));
        }
        // In a club's list, the new table would show that this one has ended.
        ended.check_unsealed()?;
        let club = self.club_of_rematch(ended, user).await?;
        self.rate.take(user)?;
        let fresh_id = Uuid::now_v7().into();
        let id = invitations::reserve_rematch(&self.db, ended.table.id(), fresh_id).await?;
        let is_new = rows::revision(&self.db, id).await?.is_none() && {
            let proposal = Proposal {
                await_entropy: wish.await_entropy,
                ..self.same_terms(ended, user, club).await?
            };
            let created =
                self.games
                    .create_with_id(id, user, &proposal, Listing { title, club }, None);
            created.await?.is_some()
        };
        let mut game = self.games.load(id).await?;
        let entropy = wish.entropy.filter(|_| !is_new);
        let sits_down = game.table.seat_of(user).is_none()
            && !(wish.await_entropy && self.may_look_first(&game, user).await?);
        if sits_down || entropy.is_some() {
            game = self.join_rematch(ended, &game, user, entropy).await?;
        }
        if game.table.status() == Status::Open && game.table.seat_of(user).is_some() {
            for other in ended.table.seated() {
                if game.table.seat_of(other).is_none()
                    && !game.table.has_removed(other)
                    && self.may_be_guest(&game, other).await?
                {
                    self.invite_once(&game, user, other).await?;
                }
            }
        }
        let seated = self.games.as_changed(game).await?;
        Ok(Rematch { seated, is_new })
    }

    /// Whether a rematch can be shown to a player without seating them. Whoever may not see it, such
    /// as a player whom its host has removed, is left to the checks of sitting down.
    async fn may_look_first(&self, rematch: &CachedGame, user: UserId) -> Result<bool, Error> {
        match self.games.admit(rematch, Visitor::user(user)).await {
            Ok(()) => Ok(rematch.table.status() == Status::Open),
            Err(LoadError::NotFound) => Ok(false),
            Err(error) => Err(error.into()),
        }
    }

    /// A club's game is played again in the club, or if that has been closed, as a private one.
    async fn club_of_rematch(
        &self,
        ended: &CachedGame,
        user: UserId,
    ) -> Result<Option<ClubId>, Error> {
        let Some(id) = ended.meta.club else {
            return Ok(None);
        };
        match clubs::find(&self.db, id, Some(user)).await? {
            Some(club) if club.role.is_none() => Err(Error::refused(
                Code::NotMember,
                text!("api-club-members-only"),
            )),
            club => Ok(club.map(|club| club.id)),
        }
    }

    /// The same game with a fresh deal, under the present rules and components.
    async fn same_terms(
        &self,
        ended: &CachedGame,
        user: UserId,
        club: Option<ClubId>,
    ) -> Result<Proposal, Error> {
        let terms = Summary::unlabelled(&ended.table);
        let (ruleset, library) = (ended.table.components().ruleset(), self.games.library());
        let (components, _) = library.for_new_table(ruleset, club).await?;
        let never_human = terms.seats.iter().filter(|seat| seat.user_id.is_none());
        Ok(Proposal {
            bots: never_human.filter_map(|seat| seat.bot).collect(),
            own_seats: Vec::from_iter(ended.table.seat_of(user)),
            options: terms.options,
            clock: terms.clock,
            seating: terms.seating,
            start_when_full: terms.start_when_full,
            private: terms.private,
            ..Proposal::new(components, terms.seats.len() as u8)
        })
    }

    /// Takes the seat that the user had before, or else any. If the host has changed the terms, it is
    /// no longer what the user has asked for, and they are left to look at it first.
    async fn join_rematch(
        &self,
        ended: &CachedGame,
        rematch: &CachedGame,
        user: UserId,
        entropy: Option<&str>,
    ) -> Result<Arc<CachedGame>, Error> {
        let invitation = rematch.meta.invitation.as_deref();
        let request = Request::invited(user, rematch.table.id(), invitation);
        let changed = self.games.change(request, |transaction| {
            let shuffle = |seated: TableTransaction| match entropy {
                Some(entropy) => seated.add_entropy(user, entropy),
                None => Ok(seated),
            };
            if transaction.table().seat_of(user).is_some() {
                return shuffle(transaction);
            }
            if transaction.table().terms_set_at() > 0 {
                return Ok(transaction);
            }
            let seats = Summary::unlabelled(transaction.table()).seats;
            let former = ended.table.seat_of(user).filter(|former| {
                seats.iter().any(|seat| {
                    seat.seat == *former && seat.user_id.is_none() && seat.bot.is_none()
                })
            });
            shuffle(transaction.join(user, former)?)
        });
        Ok(changed.await?.game)
    }
}
