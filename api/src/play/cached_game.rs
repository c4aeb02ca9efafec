//! A game in memory, and who has which seat in it.

use std::sync::Arc;

use parvis_domain::internal::plans::Instructions;
use parvis_domain::internal::rules::{Seat, Viewer};
use parvis_domain::internal::table::{Status, Table};
use parvis_domain::internal::views::Summary;
use parvis_domain::text;

use crate::platform::error::{Code, Error};
use crate::platform::ids::UserId;
use crate::store::games::rows::{GameMeta, Revision};

/// A game as of one revision.
pub(crate) struct CachedGame {
    pub(crate) table: Table,
    pub(crate) instructions: Instructions,
    pub(crate) meta: Arc<GameMeta>,
    pub(super) revision: Revision,
}

impl CachedGame {
    /// Whether the user decides for this seat of a running game.
    pub(crate) fn plays(&self, user: UserId, seat: Seat) -> bool {
        let seats = Summary::unlabelled(&self.table).seats;
        self.table.status() == Status::Running
            && seats.iter().any(|state| {
                state.seat == seat && state.user_id == Some(user) && state.bot.is_none()
            })
    }

    /// Whether the user holds a seat, or started in one.
    pub(super) fn is_member(&self, user: Option<UserId>) -> bool {
        self.table.members().any(|member| Some(member) == user)
    }

    /// The user's own seat, or else a spectator.
    pub(crate) fn own_viewer(&self, user: Option<UserId>) -> Viewer {
        let seat = user.and_then(|user| self.table.seat_of(user));
        seat.map_or(Viewer::Spectator, Viewer::Seat)
    }

    /// As whom a user sees the game: as themselves, or as the viewer `asked` for, if they may.
    pub(crate) fn viewer(
        &self,
        user: Option<UserId>,
        asked: Option<Viewer>,
    ) -> Result<Viewer, Error> {
        let holds =
            |seat| user.is_some_and(|user| self.table.seats_of(user).any(|own| own == seat));
        match asked {
            None => Ok(self.own_viewer(user)),
            Some(Viewer::Seat(seat)) if !self.table.has_seat(seat) => Err(Error::refused(
                Code::InvalidQuery,
                text!("api-no-seat", seat = seat.0),
            )),
            Some(Viewer::Seat(seat)) if holds(seat) => Ok(Viewer::Seat(seat)),
            Some(Viewer::Spectator) => Ok(Viewer::Spectator),
            Some(viewer) if self.table.has_ended() => self.check_unsealed().map(|()| viewer),
            Some(_) => Err(Error::refused(Code::StillSecret, text!("api-still-secret"))),
        }
    }

    /// Whether anybody may see it once it is not sealed. A tournament outside clubs has private tables
    /// only for the sake of their deal.
    pub(crate) fn is_public(&self) -> bool {
        !self.table.is_private() || self.table.tournament().is_some() && self.meta.club.is_none()
    }

    /// All of a game that has ended would show what is to come at the other tables with its deal.
    pub(crate) fn check_unsealed(&self) -> Result<(), Error> {
        match self.meta.sealed && self.table.has_ended() {
            true => Err(Error::refused(Code::StillSecret, text!("api-game-sealed"))),
            false => Ok(()),
        }
    }

    /// Refuses somebody who may look at a private game but did not play in it or import it. A club's
    /// game admits only its players and the club's members, and is theirs alike. So is a tournament's.
    pub(crate) fn check_may_copy(&self, user: Option<UserId>) -> Result<(), Error> {
        self.check_unsealed()?;
        let is_shared = !self.table.is_private()
            || self.meta.club.is_some()
            || self.table.tournament().is_some();
        if self.is_member(user) || self.table.is_imported() || is_shared {
            return Ok(());
        }
        let detail = text!("api-private-record");
        Err(Error::refused(Code::NotSeated, detail))
    }
}
