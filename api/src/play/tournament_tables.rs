//! The games of a tournament: starting them, doing its errands in them, and who may come near one.

use parvis_domain::internal::decide::{Proposal, TableTransaction};
use parvis_domain::internal::log::Secret;
use parvis_domain::internal::rules::Seat;
use parvis_domain::internal::table::Table;
use parvis_domain::internal::views::Summary;
use parvis_domain::text;

use super::Games;
use super::admission::Visitor;
use super::cached_game::CachedGame;
use super::creation::Listing;
use super::errors::LoadError;
use super::writing::Request;
use crate::platform::error::{Code, Error};
use crate::platform::ids::{GameId, TournamentId, UserId};
use crate::platform::secrets;
use crate::store::clubs::members;
use crate::store::games::rows::GameMeta;
use crate::store::social::seat_offers;
use crate::store::tournaments;

impl Games {
    /// Creates and starts the game `id`, unless it exists. The entrants have agreed to play by entering,
    /// so no block or limit of theirs refuses it, which would hold up everybody else.
    pub(crate) async fn start_for_tournament(
        &self,
        id: GameId,
        proposal: &Proposal,
        listing: Listing<'_>,
    ) -> Result<(), Error> {
        let (secret, now) = (Secret::new(secrets::random_bytes()), self.clock.now());
        let create =
            |people| TableTransaction::create(id, secret, UserId::NIL, proposal, people, now);
        // Only the table says who sits at it, and it must know which of them are programs.
        let players = Vec::from_iter(create(Default::default())?.table().seated());
        let mut transaction = create(self.names(players.iter().copied()).await?)?;
        for user in players {
            transaction = self.settle_in(transaction, user).await?;
        }
        let change = transaction.close()?;
        let place = Summary::unlabelled(&change.table).tournament;
        let meta = GameMeta {
            secret,
            title: listing.title.map(str::to_owned),
            invitation: None,
            club: listing.club,
            club_set: (self
                .library
                .is_clubs_own(&proposal.components, listing.club))
            .await?,
            sealed: place.is_some_and(|place| place.duplicate),
        };
        self.insert(meta, change, None).await?;
        Ok(())
    }

    /// Gives a seat to the reserve who has replaced its player.
    pub(crate) async fn hand_over(
        &self,
        id: GameId,
        seat: Seat,
        from: UserId,
        to: UserId,
    ) -> Result<(), Error> {
        let hand_over = |transaction: TableTransaction| async move {
            self.settle_in(transaction.hand_over(to, seat, from)?, to)
                .await
        };
        self.change_with(Request::by_operator(id), hand_over)
            .await?;
        Ok(())
    }

    async fn settle_in(
        &self,
        transaction: TableTransaction,
        user: UserId,
    ) -> Result<TableTransaction, Error> {
        let transaction = self.bring_orders(transaction, user).await?;
        self.pause_if_away(transaction, user).await
    }

    /// Refuses a substitute who has a stake in the tournament, unless they come back to their own seat.
    pub(super) async fn check_outsider(
        &self,
        tournament: TournamentId,
        table: &Table,
        user: UserId,
    ) -> Result<(), Error> {
        let mut seats = Summary::unlabelled(table).seats.into_iter();
        let has_started_here = seats.any(|seat| seat.starter_id == Some(user));
        if has_started_here || !tournaments::has_member(&self.db, tournament, user).await? {
            return Ok(());
        }
        Err(Error::refused(
            Code::AlreadySeated,
            text!("api-entrant-as-substitute"),
        ))
    }

    /// Beside its players, a sealed table admits only somebody who is offered a seat at it. Having looked,
    /// they know something of the deal, so it is the only table of the round that they get to see.
    pub(super) async fn admit_to_sealed(
        &self,
        game: &CachedGame,
        visitor: Visitor<'_>,
    ) -> Result<(), LoadError> {
        let (db, id) = (&self.db, game.table.id());
        let (Some(user), Some(code), Some(tournament)) =
            (visitor.user, visitor.invitation, game.table.tournament())
        else {
            return Err(LoadError::NotFound);
        };
        let code = secrets::digest(code.trim());
        let offer = seat_offers::by_code(db, id, &code, self.clock.now()).await?;
        let is_admitted = offer.is_some_and(|offer| game.plays(offer.from, offer.seat))
            && !tournaments::has_member(db, tournament, user).await?
            && match game.meta.club {
                Some(club) => members::includes(db, club, user).await?,
                None => true,
            }
            && tournaments::games::bind_guest(db, tournament, user, id).await? == id;
        is_admitted.then_some(()).ok_or(LoadError::NotFound)
    }
}
