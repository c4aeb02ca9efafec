//! The state of a game, and how it is set up.

use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;

use super::command::Decision;
use super::components::Components;
use super::draft::Deck;
use super::event::Event;
use super::pieces::{Colour, Market, MessageKind, Person};
use super::player::Player;
use super::settings::Options;
use crate::rules::{Journal, Seat, Seats, Seed, Setup};

pub(super) const ROUNDS: u8 = 9;
const MOST_SEATS: usize = 5;

pub(super) type Log = Journal<Event>;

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
    pub(super) components: Arc<Components>,
    pub(super) options: Options,
    pub(super) seed: Seed,
    pub(super) seats: u8,
    pub(super) players: [Player; MOST_SEATS],
    /// By [`Market::index`].
    pub(super) messages: [Option<MessageKind>; Market::MOST],

    pub(super) decks: [Deck; MOST_SEATS],
    /// This period's brown persons, two a round.
    pub(super) brown: [Person; 6],
    /// The grey person of each round.
    pub(super) grey: [Person; ROUNDS as usize],
    /// Who has seen the order of the grey persons.
    pub(super) spies: Seats,

    /// Counted from 1.
    pub(super) round: u8,
    pub(super) phase: Phase,
    pub(super) start_seat: Seat,
    /// How many cards each seat has chosen in this round's draft.
    pub(super) picks: [u8; MOST_SEATS],
    /// The turns finished since the draft: two laps of actions, then one of hires.
    pub(super) turn: u8,
    /// What the seat on turn decides next; `None` once its turn is done.
    pub(super) decision: Option<Decision>,
    /// How many more hires the Advisor offers the seat on turn.
    pub(super) advised_hires: u8,
    /// Who has yet to give a cube to the plague.
    pub(super) stricken: Seats,
}

impl NotreDame {
    pub(super) fn new(setup: Setup<Self>, log: &mut Log) -> NotreDame {
        let Setup {
            options,
            components,
            seats,
            seed,
            ..
        } = setup;
        let mut game = NotreDame {
            components,
            options,
            seed,
            seats,
            players: Colour::ALL.map(Player::new),
            messages: [None; Market::MOST],
            decks: [Deck::SORTED; MOST_SEATS],
            brown: Person::brown(),
            grey: grey_deck(&seed, options.new_persons),
            spies: Seats::NONE,
            round: 1,
            phase: Phase::Draft,
            start_seat: Seat(seed.stream("start", &[]).below(seats.into()) as u8),
            picks: [0; MOST_SEATS],
            turn: 0,
            decision: None,
            advised_hires: 0,
            stricken: Seats::NONE,
        };
        for seat in Seat::all(seats) {
            *game.player_mut(seat) = Player::new(game.colour(seat));
        }
        for borough in 0..game.boroughs() {
            let outer_markets = &mut game.messages[5 * borough + 1..][..4];
            outer_markets.copy_from_slice(&MessageKind::ALL.map(Some));
            seed.stream("messages", &[borough as u32])
                .shuffle(outer_markets);
        }
        log.public(Event::GameStarted {
            grey_persons: game.grey_persons_after(0),
        });
        game.begin_round(log);
        game
    }

    pub(super) fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub(super) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }

    pub(super) fn boroughs(&self) -> usize {
        if self.seats == 2 {
            4
        } else {
            self.seats.into()
        }
    }

    /// Two players sit opposite, with a neutral borough on either side.
    pub(super) fn colour(&self, seat: Seat) -> Colour {
        Colour::ALL[seat.index() * if self.seats == 2 { 2 } else { 1 }]
    }

    /// 0, 1 or 2.
    pub(super) fn round_in_period(&self) -> usize {
        usize::from(self.round - 1) % 3
    }

    pub(super) fn persons(&self) -> [Person; 3] {
        let first = 2 * self.round_in_period();
        [
            self.brown[first],
            self.brown[first + 1],
            self.grey[usize::from(self.round - 1)],
        ]
    }

    /// The grey persons of later rounds, in an order that says nothing of the deck's.
    fn grey_persons_after(&self, round: u8) -> Vec<Person> {
        let mut persons = self.grey[round.into()..].to_vec();
        persons.sort();
        persons
    }
}

fn grey_deck(seed: &Seed, new_persons: bool) -> [Person; ROUNDS as usize] {
    let mut deck = [Person::CityGuard; ROUNDS as usize];
    for (period, trio) in deck.chunks_mut(3).enumerate() {
        let mut persons = Person::grey(period, new_persons).to_vec();
        seed.stream("grey", &[period as u32]).shuffle(&mut persons);
        trio.copy_from_slice(&persons[..3]);
    }
    deck
}
