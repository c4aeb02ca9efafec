//! Action cards: moving pieces and activating sectors.
//!
//! An effect returns the decision that it leaves to its seat, if any.

use super::command::Decision;
use super::event::Event;
use super::options::Edition;
use super::pieces::{Action, Card, Pieces, Place, Sector, Source};
use super::state::{Journal, NotreDame};
use crate::rules::Seat;

/// The prestige for giving Notre Dame one, two or three coins.
pub(crate) const DONATION_PRESTIGE: [u8; 3] = [1, 3, 6];

impl Edition {
    /// From how many pieces the Hotel gives two perks.
    pub(crate) fn grand_hotel(self) -> u8 {
        match self {
            Edition::Anniversary => 3,
            Edition::Original => 4,
        }
    }
}

impl NotreDame {
    /// Whether the card could do more than be wasted.
    pub(super) fn is_usable(&self, seat: Seat, action: Action) -> bool {
        let player = self.player(seat);
        action.place().is_none_or(|place| {
            player.has_cube_for(place) && (place != Place::Cathedral || player.coins > 0)
        })
    }

    pub(super) fn play_card(
        &mut self,
        seat: Seat,
        card: Card,
        journal: &mut Journal,
    ) -> Option<Decision> {
        self.mark_played(seat, card);
        journal.public(Event::CardPlayed { seat, card });
        let Some(to) = card.action.place() else {
            return Some(Decision::Friend);
        };
        let player = self.player_mut(seat);
        if player.supply == 0 {
            return Some(Decision::CubeSource { to });
        }
        player.supply -= 1;
        player.board[to as usize] += 1;
        journal.public(Event::CubePlaced {
            seat,
            to,
            from_reserve: false,
        });
        self.after_placing(seat, to, journal)
    }

    /// What a card does once its cube has arrived.
    pub(super) fn after_placing(
        &mut self,
        seat: Seat,
        place: Place,
        journal: &mut Journal,
    ) -> Option<Decision> {
        match place.sector() {
            Some(sector) => self.activate(seat, sector, journal),
            None => Some(Decision::Donation),
        }
    }

    pub(crate) fn activate(
        &mut self,
        seat: Seat,
        sector: Sector,
        journal: &mut Journal,
    ) -> Option<Decision> {
        let pieces = self.player(seat).pieces(sector);
        match sector {
            Sector::School => self.gain_cubes(seat, pieces, journal),
            Sector::Bank => self.gain_coins(seat, pieces, journal),
            Sector::Residence => self.award(seat, pieces, Source::Residence, journal),
            Sector::Park | Sector::Hospital => self.heal(seat, 1, journal),
            Sector::CarriageHouse => return Some(Decision::Drive { steps: pieces }),
            Sector::Hotel => {
                let left = 1 + u8::from(pieces >= self.options.edition.grand_hotel());
                return Some(Decision::Perk { left });
            }
        }
        None
    }

    pub(super) fn place_friend(
        &mut self,
        seat: Seat,
        to: Sector,
        journal: &mut Journal,
    ) -> Option<Decision> {
        self.player_mut(seat).friend = Some(to);
        journal.public(Event::FriendPlaced { seat, to });
        self.activate(seat, to, journal)
    }

    pub(super) fn move_pieces(
        &mut self,
        seat: Seat,
        pieces: Pieces,
        to: Place,
        journal: &mut Journal,
    ) {
        let player = self.player_mut(seat);
        player.board[pieces.from as usize] -= pieces.cubes;
        player.board[to as usize] += pieces.cubes;
        if pieces.friend {
            player.friend = to.sector();
        }
        journal.public(Event::PiecesMoved { seat, pieces, to });
    }

    pub(super) fn return_cube(&mut self, seat: Seat, from: Place, journal: &mut Journal) {
        let player = self.player_mut(seat);
        player.board[from as usize] -= 1;
        player.reserve += 1;
        journal.public(Event::CubeReturned { seat, from });
    }

    pub(crate) fn donate(&mut self, seat: Seat, coins: u8, journal: &mut Journal) {
        self.player_mut(seat).coins -= u16::from(coins);
        journal.public(Event::CoinsDonated { seat, coins });
    }
}
