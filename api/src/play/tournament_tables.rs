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
use crate::database::DatabaseError;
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
        for &user in &players {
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
        self.unseat_the_banned(id, &players).await
    }

    /// A ban or an erasure leaves only the games that exist, and may have come since the pairing. Asking
    /// after the seat is stored leaves no gap: any later one finds the game.
    async fn unseat_the_banned(&self, id: GameId, users: &[UserId]) -> Result<(), Error> {
        for user in tournaments::gone(&self.db, users, None).await? {
            self.withdraw_entrant(id, user).await?;
        }
        Ok(())
    }

    /// Resigns for a user, if they still play.
    pub(crate) async fn withdraw_entrant(&self, id: GameId, user: UserId) -> Result<(), Error> {
        let resign = |transaction: TableTransaction| match transaction.table().has_ended() {
            true => Ok(transaction),
            false => transaction.withdraw(user),
        };
        self.change(Request::by_operator(id), resign)
            .await
            .map(drop)
    }

    /// Somebody has come to a seat, or got theirs back. An organiser may have taken them out meanwhile,
    /// which only the tournament knows.
    pub(super) async fn report_arrival(&self, tournament: TournamentId) {
        let due = tournaments::due::set(&self.db, tournament, Some(self.clock.now()));
        if let Err(error) = due.await {
            tracing::warn!(%tournament, %error, "a change of players is noticed only later");
        }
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
        self.change_with(Request::by_operator(id).seating(to), hand_over)
            .await?;
        self.unseat_the_banned(id, &[to]).await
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
        before: &Table,
        user: UserId,
    ) -> Result<(), Error> {
        if !self.is_from_another_table(tournament, before, user).await? {
            return Ok(());
        }
        Err(Error::refused(
            Code::AlreadySeated,
            text!("api-entrant-as-substitute"),
        ))
    }

    /// Whether they have a stake in the tournament, and have never sat at this table.
    async fn is_from_another_table(
        &self,
        tournament: TournamentId,
        table: &Table,
        user: UserId,
    ) -> Result<bool, DatabaseError> {
        let has_sat_here = table.users().any(|earlier| earlier == user);
        Ok(!has_sat_here && tournaments::has_member(&self.db, tournament, user).await?)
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
            && !self
                .is_from_another_table(tournament, &game.table, user)
                .await?
            && match game.meta.club {
                Some(club) => members::includes(db, club, user).await?,
                None => true,
            }
            && tournaments::games::bind_guest(db, tournament, user, id).await? == id;
        is_admitted.then_some(()).ok_or(LoadError::NotFound)
    }
}
