//! Driving and collecting messages.

use super::command::Command;
use super::event::Event;
use super::pieces::{Colour, Market, Message, MessageKind, Source};
use super::state::{Journal, NotreDame};
use crate::rules::Seat;

impl NotreDame {
    pub(crate) fn steps_to(&self, seat: Seat, to: Market) -> u8 {
        let streets = self.components.streets(self.boroughs());
        streets.distance(self.player(seat).carriage, to)
    }

    /// The colours of which the seat may take a message: those it has fewest of, among all that
    /// are still on the board.
    pub(crate) fn wanted_colours(&self, seat: Seat) -> [bool; 5] {
        let held = Colour::ALL.map(|colour| {
            let markets = &self.messages[5 * colour as usize..][..5];
            let on_board = markets.iter().any(Option::is_some);
            on_board.then(|| self.player(seat).messages_of_colour(colour))
        });
        let fewest = held.into_iter().flatten().min();
        held.map(|held| held.is_some() && held == fewest)
    }

    pub(super) fn each_drive(&self, seat: Seat, steps: u8, offer: &mut impl FnMut(Command)) {
        let wanted = self.wanted_colours(seat);
        // Drives that collect come first: they are what a player looks for in a long list.
        for take_message in [true, false] {
            for to in Market::all(self.boroughs()) {
                let collectable =
                    wanted[to.borough as usize] && self.messages[to.index()].is_some();
                if (collectable || !take_message) && self.steps_to(seat, to) <= steps {
                    offer(Command::Drive { to, take_message });
                }
            }
        }
    }

    pub(crate) fn drive(
        &mut self,
        seat: Seat,
        to: Market,
        take_message: bool,
        journal: &mut Journal,
    ) {
        let from = std::mem::replace(&mut self.player_mut(seat).carriage, to);
        journal.public(Event::CarriageDriven { seat, from, to });
        if let Some(kind) = self.messages[to.index()].take_if(|_| take_message) {
            let colour = to.borough;
            self.player_mut(seat).messages[colour as usize] |= 1 << kind as u8;
            journal.public(Event::MessageTaken {
                seat,
                message: Message { colour, kind },
            });
            self.pay_messages(seat, kind, 1, Source::Message, journal);
        }
    }

    pub(super) fn pay_messages(
        &mut self,
        seat: Seat,
        kind: MessageKind,
        count: u8,
        source: Source,
        journal: &mut Journal,
    ) {
        self.award(seat, count * kind.prestige(), source, journal);
        if let Some(perk) = kind.perk() {
            self.gain_perk(seat, perk, count, journal);
        }
    }
}
