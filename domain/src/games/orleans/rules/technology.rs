//! Installing technology tiles.

use super::command::Command;
use super::decisions::Offer;
use super::event::{Event, Journal};
use super::ids::{Need, Piece, Place, Technology};
use super::state::{Orleans, Player};
use crate::rules::Seat;

impl Player {
    /// The held tile that fits most spaces.
    pub(super) fn widest_technology(&self) -> Option<Technology> {
        match self.held_technology {
            0 => None,
            held if held == self.held_farmer_technology => Some(Technology::FarmerOnly),
            _ => Some(Technology::Unrestricted),
        }
    }

    /// Gives up a held tile: a restricted one if that will do, since it is never worth more.
    pub(super) fn spend_technology(&mut self, restricted_will_do: bool) {
        self.held_technology -= 1;
        if restricted_will_do {
            self.held_farmer_technology = self.held_farmer_technology.saturating_sub(1);
        }
    }
}

impl Orleans {
    /// Whether the seat's next tile, whichever it is, must go on a farmer space (OR-R10).
    pub(crate) fn must_cover_farmer(&self, seat: Seat) -> bool {
        self.rulings.first_technology_covers_farmer && !self.players[seat].has_installed_technology
    }

    pub(crate) fn takes_technology(&self, seat: Seat, place: Place) -> bool {
        self.components.needs(place).len() > 1
            && !place.sends_to_deeds()
            && !self.players[seat].board.has(place, Piece::Technology)
            && !self.plague_bars_technology(place)
    }

    pub(super) fn offer_installations(&self, seat: Seat, tile: Option<Technology>, offer: Offer) {
        let Some(tile) = tile else { return };
        let covers = |need| match tile {
            _ if self.must_cover_farmer(seat) => need == Need::Farmer,
            Technology::FarmerOnly => need == Need::Farmer,
            Technology::Unrestricted => need != Need::Monk,
        };
        let places = self.players[seat].places.iter();
        for place in places.filter(|place| self.takes_technology(seat, *place)) {
            for (space, _) in self
                .distinct_vacancies(seat, place)
                .filter(|(_, need)| covers(*need))
            {
                offer(Command::Install { place, space });
            }
        }
        offer(Command::Finish);
    }

    /// Installs the `only` tile that may be installed now, or else the narrowest that fits.
    pub(crate) fn install(
        &mut self,
        seat: Seat,
        (place, space): (Place, u8),
        only: Option<Technology>,
        journal: &mut Journal,
    ) {
        let need = self.components.needs(place)[usize::from(space)];
        let player = &mut self.players[seat];
        player.spend_technology(need == Need::Farmer && only != Some(Technology::Unrestricted));
        player.has_installed_technology = true;
        *player.board.space(place, space) = Some(Piece::Technology);
        journal.public(Event::Installed { seat, place, space });
    }
}
