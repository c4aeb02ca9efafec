//! Tests, and a table on which they lay out positions.

mod cards;
mod component_file;
mod knowledge;
mod orders;
mod plans;
mod recap;
mod rulings;
mod strange_components;
mod vectors;
mod whole_games;
mod wording;

use super::Options;
use super::command::Command::{self, *};
use super::event::Event;
use super::orders::Orders;
use super::pieces::Rogue::{self, *};
use super::pieces::{Card, Cards, Neighbourhood, Rogues, Spot};
use super::state::{CourtOfMiracles, Player, Step};
use super::view::View;
use crate::harness::{self, Checked};
use crate::rules::{Journal, Names, Ruleset, Seat, Seats, Seed, Viewer};

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);
const TAV: Neighbourhood = Neighbourhood::Tavern;
const HAL: Neighbourhood = Neighbourhood::Halles;
const EGY: Neighbourhood = Neighbourhood::Egyptienne;
const GCM: Neighbourhood = Neighbourhood::GrandCourt;
const CHA: Neighbourhood = Neighbourhood::Chatelet;

/// Three seats, on A's first turn, with no coins or cards.
#[derive(Clone)]
struct Table {
    game: CourtOfMiracles,
    orders: [Orders; 3],
    /// Everything that has happened, as a spectator saw it.
    events: Vec<Event>,
}

fn table() -> Table {
    let mut game: CourtOfMiracles = harness::deal(3, Options {}, "table");
    game.first = A;
    game.turn.active = A;
    game.deck = game.components.full_deck();
    for player in &mut game.players {
        (player.coins, player.hand, player.drawn) = (0, Cards::EMPTY, Cards::EMPTY);
    }
    Table {
        game,
        orders: Default::default(),
        events: Vec::new(),
    }
}

fn rogues<const N: usize>(rogues: [Rogue; N]) -> Rogues {
    rogues.into_iter().collect()
}

impl Table {
    fn coins(mut self, seat: Seat, coins: u32) -> Self {
        self.game.player_mut(seat).coins = coins;
        self
    }

    fn king(mut self, space: u8) -> Self {
        self.game.king = space;
        self
    }

    fn controls(mut self, seat: Seat, places: &[Neighbourhood]) -> Self {
        for place in places {
            self.game.control[place.index()] = Some(seat);
        }
        self
    }

    fn lines(mut self, seat: Seat, lines: &[usize]) -> Self {
        for line in lines {
            self.game.player_mut(seat).lines[line - 1] = true;
        }
        if lines.contains(&3) {
            self.game.player_mut(seat).reserve[RightHand] += 1;
            self.game.knowledge.note_right_hand(seat);
        }
        self
    }

    fn hand(mut self, seat: Seat, names: &[&str]) -> Self {
        for name in names {
            let card = self.card(name);
            self.game.deck[card] -= 1;
            self.game.player_mut(seat).hand[card] += 1;
        }
        self
    }

    fn recruited(mut self, seat: Seat, rogue: Rogue, replacing: Rogue) -> Self {
        self.game.enlist(seat, rogue, replacing);
        self
    }

    /// Puts a rogue on the board; one from the bag replaces the last kind in the reserve.
    fn with(mut self, spot: Spot, seat: Seat, rogue: Rogue) -> Self {
        let reserve = self.of(seat).reserve;
        if reserve[rogue] == 0 {
            self = self.recruited(seat, rogue, reserve.iter().last().unwrap());
        }
        self.game.put(seat, rogue, spot);
        self
    }

    /// Fills a neighbourhood from spot 1.
    fn crowd(mut self, place: Neighbourhood, rogues: &[(Seat, Rogue)]) -> Self {
        for (spot, (seat, rogue)) in place.spots().into_iter().zip(rogues) {
            self = self.with(spot, *seat, *rogue);
        }
        self
    }

    fn ordering(mut self, seat: Seat, orders: &str) -> Self {
        self.orders[seat.index()] = serde_json::from_str(orders).unwrap();
        self
    }

    /// Gives a command for the waiting seat; standing orders then answer what they can.
    #[track_caller]
    fn play(mut self, command: Command) -> Self {
        let mut next = Some(command);
        while let Some(command) = next {
            let (seat, mut journal) = (self.waiting(), Journal::recording());
            assert!(self.allows(command), "{}", self.refusal(command));
            self.game.apply(seat, &command, &mut journal);
            self.game.assert_invariants();
            self.events
                .extend(journal.seen_by(Viewer::Spectator).cloned());
            let waiting = self.game.decider();
            next = waiting.and_then(|s| self.game.standing_answer(s, &self.orders[s.index()]));
        }
        self
    }

    #[track_caller]
    fn place(self, rogue: Rogue, spot: Spot) -> Self {
        self.play(Place { rogue, spot })
    }

    #[track_caller]
    fn plot(self, name: &str) -> Self {
        let card = self.card(name);
        self.play(PlayCard { card })
    }

    /// Ends the active player's turn with a standoff in this neighbourhood.
    #[track_caller]
    fn resolve(mut self, place: Neighbourhood) -> Self {
        self.game.turn.due[place.index()] = true;
        self.game.step = Step::Act;
        self.play(EndTurn)
    }

    /// Jumps to the start of the seat's next turn.
    fn turn_of(mut self, seat: Seat) -> Self {
        let later = self.game.turn.number + 1..;
        let number = later
            .into_iter()
            .find(|n| self.game.seat_of_turn(*n) == seat);
        self.game
            .begin_turn(number.unwrap(), &mut Journal::silent());
        self.game.play_forced(&mut Journal::silent());
        self
    }

    fn card(&self, name: &str) -> Card {
        let mut cards = self.game.components.cards.iter();
        Card(cards.position(|card| card.name == name).unwrap() as u8)
    }

    fn of(&self, seat: Seat) -> &Player {
        self.game.player(seat)
    }

    fn purses(&self) -> [u32; 3] {
        [A, B, C].map(|seat| self.of(seat).coins)
    }

    fn controller(&self, place: Neighbourhood) -> Option<Seat> {
        self.game.controller(place)
    }

    fn at(&self, spot: Spot) -> Option<(Seat, Rogue)> {
        self.game.at(spot).map(|at| (at.owner, at.rogue))
    }

    #[track_caller]
    fn waiting(&self) -> Seat {
        self.game.decider().expect("the game is not over")
    }

    fn winners(&self) -> Vec<Seat> {
        self.game.outcome().expect("the game is over").winners
    }

    fn legal(&self) -> Vec<Command> {
        let mut legal = Vec::new();
        self.game.legal(self.waiting(), &mut legal);
        legal
    }

    fn allows(&self, command: Command) -> bool {
        self.game.allows(self.waiting(), &command)
    }

    fn can_plot(&self, name: &str) -> bool {
        let card = self.card(name);
        self.allows(PlayCard { card })
    }

    #[track_caller]
    fn refusal(&self, command: Command) -> String {
        assert!(!self.allows(command), "{command:?} is allowed");
        self.game
            .refusal(self.waiting(), &command, &Names::default())
    }

    fn view(&self, seat: Seat) -> View {
        self.game.view(Viewer::Seat(seat))
    }

    /// The kind of the rogue on a spot, if the seat's view shows it.
    fn face(&self, seat: Seat, spot: Spot) -> Option<Rogue> {
        let view = self.view(seat);
        let spots = &view.neighbourhoods[spot.neighbourhood.index()].spots;
        spots[usize::from(spot.number) - 1]
            .occupant
            .as_ref()
            .unwrap()
            .rogue
    }

    fn has_revealed(&self) -> bool {
        let mut events = self.events.iter();
        events.any(|event| matches!(event, Event::RoguesRevealed { .. }))
    }

    /// Many guesses of the seat's at the hidden facts.
    fn guesses(&self, seat: Seat) -> Vec<CourtOfMiracles> {
        let guess = |number| {
            let mut game = self.game.clone();
            game.resample(Viewer::Seat(seat), Seed::from_text(&format!("{number}")));
            game.assert_invariants();
            game
        };
        (0..200).map(guess).collect()
    }
}

fn move_rogue(from: Spot, to: Spot) -> Command {
    Move { from, to }
}

fn claim(neighbourhood: Neighbourhood) -> Command {
    Claim { neighbourhood }
}

fn keep(replacing: Rogue) -> Command {
    KeepRecruit {
        recruit: 0,
        replacing,
    }
}
