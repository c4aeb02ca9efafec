//! The state of a game.

use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;

use super::command::Decision;
use super::components::Components;
use super::deck::Deck;
use super::event::Event;
use super::options::Options;
use super::pieces::{Colour, Market, MessageKind, Person};
use super::player::Player;
use crate::rules::{Seat, Seats, Seed};

pub(crate) const ROUNDS: u8 = 9;
pub(super) const MAX_SEATS: usize = 5;

pub(crate) type Journal = crate::rules::Journal<Event>;

/// The part of a round that is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    Draft,
    Actions,
    Hire,
    Plague,
    Ended,
}

/// A game of Notre Dame. Arrays by seat are as long as the largest table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NotreDame {
    pub(crate) components: Arc<Components>,
    pub(crate) options: Options,
    pub(crate) seed: Seed,
    pub(crate) seats: u8,
    pub(crate) players: [Player; MAX_SEATS],
    /// By [`Market::index`].
    pub(crate) messages: [Option<MessageKind>; Market::MAX_COUNT],

    pub(crate) decks: [Deck; MAX_SEATS],
    /// This period's brown persons, two a round.
    pub(crate) brown: [Person; 6],
    /// The grey person of each round.
    pub(crate) grey: [Person; ROUNDS as usize],
    /// Who has seen the order of the grey persons.
    pub(crate) spies: Seats,

    /// Counted from 1.
    pub(crate) round: u8,
    pub(crate) phase: Phase,
    pub(crate) start_seat: Seat,
    /// How many cards each seat has chosen in this round's draft.
    pub(crate) picks: [u8; MAX_SEATS],
    /// The turns finished since the draft: two laps of actions, then one of hires.
    pub(crate) turn: u8,
    /// What the seat on turn decides next; `None` once its turn is done.
    pub(crate) decision: Option<Decision>,
    /// How many more hires the Advisor offers the seat on turn.
    pub(crate) advised_hires: u8,
    /// Who has yet to give a cube to the plague.
    pub(crate) stricken: Seats,
}

impl NotreDame {
    pub(crate) fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub(crate) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }

    pub(crate) fn boroughs(&self) -> usize {
        if self.seats == 2 {
            4
        } else {
            self.seats.into()
        }
    }

    /// Two players sit opposite, with a neutral borough on either side.
    pub(crate) fn colour(&self, seat: Seat) -> Colour {
        Colour::ALL[seat.index() * if self.seats == 2 { 2 } else { 1 }]
    }

    /// 0, 1 or 2.
    pub(crate) fn round_in_period(&self) -> usize {
        usize::from(self.round - 1) % 3
    }

    pub(crate) fn persons(&self) -> [Person; 3] {
        let first = 2 * self.round_in_period();
        [
            self.brown[first],
            self.brown[first + 1],
            self.grey[usize::from(self.round - 1)],
        ]
    }

    /// The grey persons of later rounds, in an order that says nothing of the deck's.
    pub(super) fn grey_persons_after(&self, round: u8) -> Vec<Person> {
        let mut persons = self.grey[round.into()..].to_vec();
        persons.sort();
        persons
    }
}

pub(crate) fn grey_deck(seed: &Seed, new_persons: bool) -> [Person; ROUNDS as usize] {
    let mut deck = [Person::CityGuard; ROUNDS as usize];
    for (period, trio) in deck.chunks_mut(3).enumerate() {
        let mut persons = Person::grey(period, new_persons).to_vec();
        seed.stream("grey", &[period as u32]).shuffle(&mut persons);
        trio.copy_from_slice(&persons[..3]);
    }
    deck
}
