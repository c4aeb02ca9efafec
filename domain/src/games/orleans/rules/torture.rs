//! Paying, torture for those who cannot, and losing things.

use super::command::{Command, Item};
use super::decisions::Offer;
use super::event::{Cause, Event, Journal};
use super::ids::{Piece, Place};
use super::state::{Orleans, Stock, Task};
use crate::rules::Seat;

impl Orleans {
    /// Takes the coins, and an item for each that is missing.
    pub(crate) fn charge(&mut self, seat: Seat, owed: u32, cause: Cause, journal: &mut Journal) {
        let coins = owed.min(self.players[seat].coins);
        if coins > 0 {
            self.players[seat].coins -= coins;
            journal.public(Event::CoinsPaid { seat, coins, cause });
        }
        if owed > coins {
            let items = owed - coins;
            journal.public(Event::Tortured { seat, items, cause });
            self.ask(seat, Task::Torture { items });
        }
    }

    pub(super) fn offer_torture(&self, seat: Seat, offer: Offer) {
        let player = &self.players[seat];
        let mut item = |item| offer(Command::Surrender { item });
        if player.unbuilt_stations > 0 {
            item(Item::UnbuiltStation);
        }
        player
            .stations
            .iter()
            .for_each(|town| item(Item::Station { town }));
        if player.bag.kinds().any(|piece| piece.neutral().is_some()) {
            item(Item::RandomFollower);
        }
        if self.may_step_back(seat) {
            item(Item::Development);
        }
        player
            .goods
            .kinds()
            .for_each(|good| item(Item::Good { good }));
        player.tiles().for_each(|tile| item(Item::Tile { tile }));
        self.offer_technology(seat, offer);
    }

    pub(super) fn offer_technology(&self, seat: Seat, offer: Offer) {
        let player = &self.players[seat];
        let installed = player
            .places_with_technology()
            .map(|place| Item::InstalledTechnology { place });
        let held = (player.held_technology > 0).then_some(Item::HeldTechnology);
        held.into_iter()
            .chain(installed)
            .for_each(|item| offer(Command::Surrender { item }));
    }

    /// The development marker moves neither onto nor off a coin space.
    fn may_step_back(&self, seat: Seat) -> bool {
        let space = self.players[seat].development;
        let mut paying = self
            .components
            .development
            .iter()
            .filter(|milestone| milestone.coins > 0);
        space > 0 && !paying.any(|coins| (space - 1..=space).contains(&coins.space))
    }

    pub(super) fn yield_to_torture(
        &mut self,
        seat: Seat,
        items: u32,
        item: Item,
        journal: &mut Journal,
    ) {
        if items > 1 {
            self.ask(seat, Task::Torture { items: items - 1 });
        }
        self.forfeit(seat, item, |game| &mut game.boxed, journal);
    }

    pub(super) fn forfeit_to_supply(&mut self, seat: Seat, item: Item, journal: &mut Journal) {
        self.forfeit(seat, item, |game| &mut game.supply, journal);
    }

    /// Takes an item away. Followers, goods and technology go `to` a stock.
    fn forfeit(
        &mut self,
        seat: Seat,
        item: Item,
        to: fn(&mut Orleans) -> &mut Stock,
        journal: &mut Journal,
    ) {
        let player = &mut self.players[seat];
        match item {
            Item::UnbuiltStation => player.unbuilt_stations -= 1,
            Item::Station { town } => player.stations.remove(town),
            Item::RandomFollower => {
                let mut neutral = player.bag.only(|piece| piece.neutral().is_some());
                let stream = &mut self.bag_chance(seat, neutral, 1);
                let drawn = neutral.draw(stream);
                if let Some(follower) = drawn.and_then(Piece::neutral) {
                    self.forfeit(seat, Item::Follower { follower }, to, journal);
                }
                return;
            }
            Item::Follower { follower } => {
                player.bag[follower.piece()] -= 1;
                to(self).followers[follower] += 1;
            }
            Item::Development => player.development -= 1,
            Item::Good { good } => {
                player.goods[good] -= 1;
                to(self).goods[good] += 1;
            }
            Item::Tile { tile } => self.demolish(seat, tile, journal),
            Item::HeldTechnology => {
                player.spend_technology(true);
                to(self).technology += 1;
            }
            Item::InstalledTechnology { place } => {
                let tiles = self.uninstall(seat, place);
                to(self).technology += tiles;
            }
        }
        journal.public(Event::Lost { seat, item });
    }

    fn demolish(&mut self, seat: Seat, tile: Place, journal: &mut Journal) {
        if tile == Place::Cemetery {
            self.empty_cemetery(seat, journal);
        }
        self.boxed.technology += self.uninstall(seat, tile);
        self.players[seat].clear(tile);
        self.players[seat].places.remove(tile);
    }

    /// Takes the technology off a place, and says how many tiles that was.
    fn uninstall(&mut self, seat: Seat, place: Place) -> u8 {
        let board = &mut self.players[seat].board;
        for (space, piece) in board.pieces(place) {
            if piece == Piece::Technology {
                *board.space(place, space) = None;
                return 1;
            }
        }
        0
    }
}
