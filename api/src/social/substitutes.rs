//! Handing a seat to somebody else.

use std::sync::Arc;

use jiff::SignedDuration;
use parvis_domain::internal::rules::Seat;
use parvis_domain::internal::table::Status;
use parvis_domain::text;

use crate::database::Database;
use crate::platform::clock::Clock;
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::{GameId, UserId};
use crate::platform::secrets;
use crate::play::{CachedGame, Changed, Games, LoadError, Request, Visitor};
use crate::store::clubs;
use crate::store::social::invitations;
use crate::store::social::seat_offers::{self, Offer};

const OFFERED_FOR: SignedDuration = SignedDuration::from_hours(7 * 24);

pub(crate) struct Substitutes {
    pub(super) db: Database,
    pub(super) clock: Clock,
    pub(super) games: Arc<Games>,
}

fn no_such_offer() -> Error {
    let detail = text!("api-no-offer");
    Error::refused(Code::NotFound, detail)
}

impl Substitutes {
    /// Offers one of a player's seats, and returns the code that takes it.
    pub(crate) async fn offer(
        &self,
        game: &CachedGame,
        user: UserId,
        seat: Option<Seat>,
    ) -> Result<(Offer, String), Error> {
        if game.table.status() != Status::Running {
            let detail = text!("api-offer-not-running");
            return Err(Error::refused(Code::WrongStatus, detail));
        }
        if let Some(club) = game.meta.club
            && clubs::find(&self.db, club, None).await?.is_none()
        {
            let detail = text!("api-offer-club-closed");
            return Err(Error::refused(Code::WrongStatus, detail));
        }
        if !game.table.allowed().substitutes {
            let detail = text!("tournament-no-substitutes");
            return Err(Error::refused(Code::WrongStatus, detail));
        }
        let seat = seat.or(game.table.seat_of(user));
        let seat = seat.filter(|seat| game.plays(user, *seat));
        let offer = Offer {
            seat: seat
                .ok_or_else(|| Error::refused(Code::NotSeated, text!("api-offer-not-own")))?,
            from: user,
            expires_at: self.clock.now() + OFFERED_FOR,
        };
        // The result still counts for whoever started the game, so they may go on watching it.
        invitations::let_watch(&self.db, game.table.id(), user).await?;
        let code = secrets::random_text();
        seat_offers::put(&self.db, game.table.id(), &offer, &secrets::digest(&code)).await?;
        Ok((offer, code))
    }

    /// A player's offers that can still be accepted.
    pub(crate) async fn standing(
        &self,
        game: &CachedGame,
        user: UserId,
    ) -> Result<Vec<Offer>, ServerError> {
        let (id, now) = (game.table.id(), self.clock.now());
        let mut offers = seat_offers::by_user(&self.db, id, user, now).await?;
        offers.retain(|offer| game.plays(user, offer.seat));
        Ok(offers)
    }

    pub(crate) async fn revoke(&self, game: GameId, user: UserId) -> Result<(), ServerError> {
        Ok(seat_offers::revoke(&self.db, game, user).await?)
    }

    /// The offer that the code would accept, for somebody who may see its game.
    pub(crate) async fn look_at(
        &self,
        game: GameId,
        user: Option<UserId>,
        code: &str,
    ) -> Result<Offer, Error> {
        let (offer, invitation) = (self.by_code(game, code).await?, Some(code));
        match self.games.open(game, Visitor { user, invitation }).await {
            Ok(game) if game.plays(offer.from, offer.seat) => Ok(offer),
            Ok(_) | Err(LoadError::NotFound) => Err(no_such_offer()),
            Err(error) => Err(error.into()),
        }
    }

    async fn by_code(&self, game: GameId, code: &str) -> Result<Offer, Error> {
        let code_hash = secrets::digest(code.trim());
        let offer = seat_offers::by_code(&self.db, game, &code_hash, self.clock.now()).await?;
        offer.ok_or_else(no_such_offer)
    }

    /// Takes the seat that the code offers. Repeating that changes nothing.
    pub(crate) async fn accept(
        &self,
        game: GameId,
        user: UserId,
        code: &str,
    ) -> Result<Changed, Error> {
        let offer = self.by_code(game, code).await?;
        let request = Request::invited(user, game, Some(code));
        let changed = self.games.change(request, |transaction| {
            if user != offer.from && transaction.table().seat_of(user) == Some(offer.seat) {
                return Ok(transaction);
            }
            transaction.substitute(user, offer.seat, offer.from)
        });
        changed.await
    }
}
