//! FROZEN. How a tournament's table differs from one that a player has opened.

use super::Table;
use super::error::{ErrorKind, TableError};
use crate::ids::TournamentId;
use crate::log::{Actor, Allowed, SharedDeal, Via};
use crate::rules::Seat;
use crate::text;

impl Table {
    /// The tournament of this server that the game is played in.
    pub fn tournament(&self) -> Option<TournamentId> {
        let terms = self.config.tournament.as_ref();
        terms.filter(|_| !self.is_imported()).map(|terms| terms.id)
    }

    pub fn allowed(&self) -> Allowed {
        let terms = self.config.tournament.as_ref();
        terms.map_or_else(Allowed::default, |terms| terms.allow)
    }

    pub(crate) fn shared_deal(&self) -> Option<SharedDeal> {
        self.config.tournament.as_ref()?.deal
    }

    /// Whether bots have been told to finish the game.
    pub(crate) fn is_played_out(&self) -> bool {
        self.played_out
    }

    pub(super) fn seat_entrants(&mut self) -> Result<(), TableError> {
        let config = self.config.clone();
        let Some(terms) = &config.tournament else {
            return Ok(());
        };
        let is_full = terms.players.len() + config.bots.len() == usize::from(config.seats);
        let is_dealt_anew = config.seed.is_none() && config.fork.is_none();
        ErrorKind::Invalid.unless(is_full && is_dealt_anew, text!("log-wrong-tournament"))?;
        for (seat, user) in Seat::all(config.seats).zip(&terms.players) {
            self.join(*user, seat)?;
            self.note_visitor(*user);
        }
        Ok(())
    }

    pub(super) fn play_out(&mut self, actor: Actor) -> Result<(), TableError> {
        let is_sound = actor == Actor::impersonal(Via::Table) && self.config.tournament.is_some();
        ErrorKind::Invalid.unless(is_sound && !self.played_out, text!("log-wrong-play-out"))?;
        self.players_changed()?;
        self.played_out = true;
        self.leave_waits_to_bots();
        Ok(())
    }

    /// In a game that is played out, every wait is one that its player has missed, but at no cost.
    pub(super) fn leave_waits_to_bots(&mut self) {
        let waits = self.chairs.iter_mut().filter_map(|c| c.timer.wait.as_mut());
        waits.for_each(|wait| wait.stand_in |= self.played_out);
    }
}
