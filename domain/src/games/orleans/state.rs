//! The state of a game, and what each seat has left to decide.

use std::sync::Arc;

use super::collections::{Followers, Goods, Pieces, Set};
use super::components::{
    Components, Hourglass, MOST_DEED_SPACES, MOST_DEEDS, MOST_ROUTES, MOST_SPACES,
};
use super::ids::{Follower, Good, Happening, Id, Phase, Piece, Place, Town, Way};
use super::options::Options;
use super::plague::{PlagueSeat, PlagueTable, PlagueTask};
use super::rulings::Rulings;
use crate::rules::{Seat, Seed, Stream};

pub(super) const MARKET_SPACES: u8 = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Orleans {
    pub(super) components: Arc<Components>,
    pub(super) options: Options,
    pub(super) rulings: Rulings,
    /// Decks and bags have no order: each draw is made from this when it is due.
    pub(super) seed: Seed,
    pub(super) players: Vec<Player>,
    pub(super) round: u8,
    pub(super) phase: Phase,
    pub(super) start_seat: Seat,
    /// The turns given in this phase, if seats take it one after another.
    pub(super) turns: u32,
    pub(super) hourglass: Option<Hourglass>,
    /// A bit for each hour-glass tile that has been turned, counting through all piles.
    pub(super) turned: u64,
    pub(super) supply: Stock,
    /// What has left the game.
    pub(super) boxed: Stock,
    pub(super) tiles: Set<Place>,
    pub(super) route_goods: [[Option<Good>; 2]; MOST_ROUTES],
    pub(super) deeds: [[Option<Follower>; MOST_DEED_SPACES]; MOST_DEEDS],
    /// How far anybody has ever come: the citizens up to there are gone.
    pub(super) furthest_steps: Followers,
    pub(super) furthest_development: u8,
    pub(super) plague: PlagueTable,
    /// Counts the moments at which chance acted or something hidden was shown.
    pub(super) revelations: u32,
    pub(super) projection: Option<Projection>,
}

/// Only one seat plays on, to the end of the round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Projection {
    pub(super) seat: Seat,
    /// [`Orleans::revelations`] when it began.
    pub(super) revelations: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stock {
    pub(super) followers: Followers,
    pub(super) goods: Goods,
    pub(super) technology: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Player {
    pub(super) board: Board,
    /// The board as the others know it, while this seat's planning is secret.
    pub(super) before_planning: Option<Board>,
    pub(super) places: Set<Place>,
    pub(super) bag: Pieces,
    /// How often the bag has been reached into.
    pub(super) draws: u32,
    pub(super) coins: u32,
    pub(super) goods: Goods,
    pub(super) steps: Followers,
    pub(super) development: u8,
    pub(super) highest_status: u8,
    pub(super) citizens: u8,
    pub(super) merchant: Town,
    pub(super) stations: Set<Town>,
    pub(super) unbuilt_stations: u8,
    pub(super) held_technology: u8,
    /// How many of the held tiles came as `farmer_only`, which only version 1 has.
    pub(super) held_farmer_technology: u8,
    /// Stays true when that tile is lost.
    pub(super) has_installed_technology: bool,
    pub(super) passed: bool,
    pub(super) tasks: Tasks,
    pub(super) plague: PlagueSeat,
}

/// All that planning changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Board {
    /// The doctor counts here while he is at home, but takes no room.
    pub(super) market: Pieces,
    pub(super) spaces: [[Option<Piece>; MOST_SPACES]; Place::COUNT],
}

impl Board {
    pub(super) fn at(&self, place: Place) -> &[Option<Piece>; MOST_SPACES] {
        &self.spaces[place.index()]
    }

    pub(super) fn space(&mut self, place: Place, space: u8) -> &mut Option<Piece> {
        &mut self.spaces[place.index()][usize::from(space)]
    }

    /// The occupied spaces of a place.
    pub(super) fn pieces(&self, place: Place) -> impl Iterator<Item = (u8, Piece)> + use<> {
        (0..)
            .zip(*self.at(place))
            .filter_map(|(space, piece)| Some((space, piece?)))
    }

    pub(super) fn has(&self, place: Place, piece: Piece) -> bool {
        self.at(place).contains(&Some(piece))
    }
}

/// A decision that a seat has to make. One with no legal command lapses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Task {
    Veto,
    Draw {
        recalled: u8,
    },
    Plan,
    Turn,
    Village,
    Tile {
        up_to_stack: u8,
    },
    Travel(Journey),
    /// `only` is the space left to send from, once one follower has gone.
    Send {
        place: Place,
        only: Option<u8>,
    },
    Pharmacy,
    /// The tiles drawn count as in the bag until one is placed.
    Bathhouse {
        drawn: Pieces,
    },
    Install,
    Sacristy,
    Harvest {
        food: u8,
    },
    Torture {
        items: u32,
    },
    Plague(PlagueTask),
}

/// The terms on which a merchant moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Journey {
    /// `None` allows both.
    pub(super) by: Option<Way>,
    pub(super) takes_good: bool,
    pub(super) optional: bool,
    pub(super) fare: u8,
    /// How many more routes it may run along.
    pub(super) legs: u8,
}

/// A seat's open decisions; the last pushed is asked first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Tasks {
    /// At most four nest, as in: play indulgences, perform what Alchemy completed, send a second
    /// follower, place a drawn one.
    stack: [Option<Task>; 4],
    depth: usize,
}

impl Tasks {
    pub(super) fn top(&self) -> Option<Task> {
        self.stack[self.depth.checked_sub(1)?]
    }

    pub(super) fn push(&mut self, task: Task) {
        self.stack[self.depth] = Some(task);
        self.depth += 1;
    }

    pub(super) fn pop(&mut self) -> Option<Task> {
        self.depth = self.depth.checked_sub(1)?;
        self.stack[self.depth].take()
    }
}

impl Player {
    pub(super) fn owns(&self, place: Place) -> bool {
        self.places.contains(place)
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = Place> + use<> {
        self.places.iter().filter(|place| place.is_tile())
    }

    /// All that stands on the action spaces.
    pub(super) fn placed(&self) -> impl Iterator<Item = Piece> {
        let places = self.places.iter();
        places.flat_map(|place| self.board.pieces(place).map(|(_, piece)| piece))
    }

    pub(super) fn places_with_technology(&self) -> impl Iterator<Item = Place> {
        self.places
            .iter()
            .filter(|place| self.board.has(*place, Piece::Technology))
    }

    /// Held and installed together.
    pub(super) fn technology(&self) -> u8 {
        self.held_technology + self.places_with_technology().count() as u8
    }

    /// The tiles that take up ordinary market spaces.
    pub(super) fn market_load(&self) -> u8 {
        let market = &self.board.market;
        market.total() as u8 - market[Piece::Doctor] - u8::from(self.has_corpse_in_cemetery())
    }

    pub(super) fn market_spaces(&self) -> u8 {
        MARKET_SPACES + 2 * u8::from(self.owns(Place::GunpowderTower))
    }

    pub(super) fn market_room(&self) -> u8 {
        self.market_spaces().saturating_sub(self.market_load())
    }

    /// Sends the followers of a place to the bag, and the doctor home.
    pub(super) fn clear(&mut self, place: Place) {
        for (space, piece) in self.board.pieces(place) {
            match piece {
                Piece::Technology => continue,
                Piece::Doctor => self.board.market[piece] += 1,
                _ => self.bag[piece] += 1,
            }
            *self.board.space(place, space) = None;
        }
    }
}

impl Orleans {
    pub(super) fn seat_count(&self) -> u8 {
        self.players.len() as u8
    }

    pub(super) fn turn_order(&self) -> impl Iterator<Item = Seat> + use<> {
        self.start_seat.onwards(self.seat_count())
    }

    pub(super) fn task(&self, seat: Seat) -> Option<Task> {
        self.players.get(seat.index())?.tasks.top()
    }

    pub(super) fn ask(&mut self, seat: Seat, task: Task) {
        self.players[seat].tasks.push(task);
    }

    pub(super) fn status(&self, seat: Seat) -> u8 {
        self.components.status_at(self.players[seat].development)
    }

    pub(super) fn is_round_of(&self, event: Happening) -> bool {
        self.hourglass.is_some_and(|tile| tile.event == event)
    }

    /// The number on this round's hour-glass tile.
    pub(super) fn event_amount(&self) -> u8 {
        self.hourglass.map_or(0, |tile| tile.amount)
    }

    /// Every use of chance comes through here, which is how irreversible commands are known.
    pub(super) fn chance(&mut self, purpose: &str, numbers: &[u32]) -> Stream {
        self.revelations += 1;
        self.seed.stream(purpose, numbers)
    }

    /// Each bag has its own streams, so the order in which seats draw changes nothing.
    pub(super) fn bag_chance(&mut self, seat: Seat) -> Stream {
        self.players[seat].draws += 1;
        self.chance("bag", &[seat.0.into(), self.players[seat].draws])
    }

    /// Random tiles of the bag, which stay in it for now.
    pub(super) fn peek_into_bag(&mut self, seat: Seat, count: u8) -> Pieces {
        let bag = self.players[seat].bag;
        if bag.total() == 0 {
            return Pieces::EMPTY;
        }
        bag.sample(count, &mut self.bag_chance(seat))
    }
}
