//! Phases 1 and 6: the hour-glass stack and the events of the base game.

use super::command::{Command, Item};
use super::components::{Hourglass, Pile};
use super::decisions::Offer;
use super::event::{Cause, Event, Journal};
use super::ids::{Good, Happening, Piece, Place};
use super::plague_ids::PlagueCard;
use super::state::{Orleans, Task};
use crate::rules::Seat;

impl Orleans {
    fn piles(&self) -> &[Pile] {
        self.components.piles(&self.options).1
    }

    /// The pile that each round's tile comes from.
    fn schedule(&self) -> impl Iterator<Item = usize> {
        let piles = self.piles().iter().enumerate();
        let stack = piles.flat_map(|(index, pile)| std::iter::repeat_n(index, pile.draw.into()));
        let shortened = self.is_under(PlagueCard::ShortGame);
        (1..)
            .zip(stack)
            .filter(move |(tile, _)| !(shortened && *tile == 2))
            .map(|(_, pile)| pile)
    }

    pub(crate) fn rounds(&self) -> u8 {
        let tiles: u8 = self.piles().iter().map(|pile| pile.draw).sum();
        tiles - u8::from(self.is_under(PlagueCard::ShortGame))
    }

    /// The tiles that nobody has seen: each one's bit in `turned`, pile and face.
    fn unturned(&self) -> impl Iterator<Item = (u32, usize, Hourglass)> {
        let piles = self.piles().iter().enumerate();
        let tiles =
            piles.flat_map(|(index, pile)| pile.tiles.iter().map(move |tile| (index, *tile)));
        (0..)
            .zip(tiles)
            .filter(|(bit, _)| self.turned >> bit & 1 == 0)
            .map(|(bit, (pile, tile))| (bit, pile, tile))
    }

    /// The tiles that a later round may still turn.
    pub(crate) fn possible_events(&self) -> impl Iterator<Item = Hourglass> {
        let next = self.schedule().nth(self.turned.count_ones() as usize);
        let to_come = move |(_, pile, tile)| next.is_some_and(|next| pile >= next).then_some(tile);
        self.unturned().filter_map(to_come)
    }

    pub(crate) fn turn_hourglass(&mut self, journal: &mut Journal) {
        let stream = &mut self.chance("hourglass", &[self.round.into()]);
        let due = self.schedule().nth(usize::from(self.round) - 1);
        let candidates = || self.unturned().filter(|(_, pile, _)| Some(*pile) == due);
        let drawn = candidates().nth(stream.below(candidates().count().max(1)));
        if let Some((bit, _, tile)) = drawn {
            self.turned |= 1 << bit;
            self.hourglass = Some(tile);
            journal.public(Event::HourglassTurned { tile });
        }
    }

    pub(crate) fn begin_event(&mut self, journal: &mut Journal) {
        if self.options.plague {
            return self.begin_event_for_table(journal);
        }
        let harmful = [Happening::Harvest, Happening::Taxes, Happening::Plague];
        let harmful = harmful.into_iter().any(|event| self.is_round_of(event));
        for seat in self.participants() {
            if harmful && self.players[seat].board.has(Place::Sacristy, Piece::Monk) {
                self.ask(seat, Task::Sacristy);
            } else {
                self.suffer_event(seat, journal);
            }
        }
    }

    pub(crate) fn shelter(&mut self, seat: Seat, journal: &mut Journal) {
        self.players[seat].clear(Place::Sacristy);
        journal.public(Event::Sheltered { seat });
    }

    /// Applies a base event, or one of The Plague's that is a base event by another name.
    pub(super) fn suffer_event(&mut self, seat: Seat, journal: &mut Journal) {
        let Some(tile) = self.hourglass else { return };
        let (player, amount) = (&self.players[seat], u32::from(tile.amount));
        match tile.event {
            Happening::Income => self.gain_coins(
                seat,
                amount * u32::from(self.status(seat)),
                Cause::Event,
                journal,
            ),
            Happening::TradingDay | Happening::MarketDay => self.gain_coins(
                seat,
                amount * u32::from(player.stations.len()),
                Cause::Event,
                journal,
            ),
            Happening::Harvest | Happening::Drought => self.demand_food(seat, tile.amount),
            Happening::Taxes | Happening::GoodsTax => {
                self.charge(seat, player.goods.total() / amount, Cause::Event, journal)
            }
            Happening::Plague => {
                let drawn = self.peek_into_bag(seat, 1);
                self.show_drawn(seat, drawn, journal);
                for follower in drawn.kinds().filter_map(Piece::neutral) {
                    self.forfeit_to_supply(seat, Item::Follower { follower }, journal);
                }
            }
            _ => {}
        }
    }

    fn demand_food(&mut self, seat: Seat, food: u8) {
        if food > 0 {
            self.ask(seat, Task::Harvest { food });
        }
    }

    pub(crate) fn coins_replace_food(&self) -> bool {
        self.hourglass
            .is_some_and(|tile| self.rulings.coins_replace_food(tile.event))
    }

    pub(super) fn offer_harvest(&self, seat: Seat, offer: Offer) {
        let player = &self.players[seat];
        let food = player.goods.only(|good| Good::FOOD.contains(&good));
        food.kinds()
            .for_each(|good| offer(Command::GiveGood { good }));
        let can_pay = player.coins >= self.components.coins_per_food.into();
        if food.total() == 0 || can_pay && self.coins_replace_food() {
            offer(Command::PayCoins);
        }
    }

    pub(super) fn pay_harvest(
        &mut self,
        seat: Seat,
        food: u8,
        command: Command,
        journal: &mut Journal,
    ) {
        self.demand_food(seat, food - 1);
        match command {
            Command::GiveGood { good } => self.return_goods(seat, good, 1, journal),
            _ => self.charge(
                seat,
                self.components.coins_per_food.into(),
                Cause::Event,
                journal,
            ),
        }
    }
}
