//! The state of a game, and what each seat has left to decide.

use std::sync::Arc;

use super::collections::{Followers, Goods, Pieces, Set};
use super::components::{
    Components, Hourglass, MAX_DEED_SPACES, MAX_DEEDS, MAX_ROUTES, MAX_SPACES,
};
use super::ids::{Follower, Good, Happening, Phase, Piece, Place, Town, Way};
use super::options::Options;
use super::plague_state::{PlagueSeat, PlagueTable, PlagueTask};
use super::rulings::Rulings;
use crate::rules::{Id, Kind, Rules, Seat, Seed, Stream};

pub(crate) const MARKET_SPACES: u8 = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Orleans {
    pub(crate) components: Arc<Components>,
    pub(crate) options: Options,
    pub(crate) rulings: Rulings,
    /// Decks and bags have no order: each draw is made from this when it is due.
    pub(crate) seed: Seed,
    pub(crate) players: Vec<Player>,
    pub(crate) round: u8,
    pub(crate) phase: Phase,
    pub(crate) start_seat: Seat,
    /// The turns given in this phase, if seats take it one after another.
    pub(crate) turns: u32,
    pub(crate) hourglass: Option<Hourglass>,
    /// A bit for each hour-glass tile that has been turned, counting through all piles.
    pub(crate) turned: u64,
    pub(crate) supply: Stock,
    /// What has left the game.
    pub(crate) boxed: Stock,
    pub(crate) tiles: Set<Place>,
    pub(crate) route_goods: [[Option<Good>; 2]; MAX_ROUTES],
    pub(crate) deeds: [[Option<Follower>; MAX_DEED_SPACES]; MAX_DEEDS],
    /// How far anybody has ever come: the citizens up to there are gone.
    pub(crate) furthest_steps: Followers,
    pub(crate) furthest_development: u8,
    pub(crate) plague: PlagueTable,
    /// Counts the moments at which chance acted or something hidden was shown.
    pub(crate) revelations: u32,
    pub(crate) preview: Option<PlanPreview>,
}

/// Only one seat plays on, to the end of the round. No stored game is ever in this state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlanPreview {
    pub(crate) seat: Seat,
    /// [`Orleans::revelations`] when it began, and those since that had only one possible result.
    pub(crate) revelations: u32,
    /// Whether it goes on into a round that has not been dealt, up to that round's draw.
    pub(crate) looks_ahead: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stock {
    pub(crate) followers: Followers,
    pub(crate) goods: Goods,
    pub(crate) technology: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Player {
    pub(crate) board: Board,
    /// The board as the others know it, while this seat's planning is secret.
    pub(crate) before_planning: Option<Board>,
    pub(crate) places: Set<Place>,
    pub(crate) bag: Pieces,
    /// How often the bag has been reached into.
    pub(crate) draws: u32,
    pub(crate) coins: u32,
    pub(crate) goods: Goods,
    pub(crate) steps: Followers,
    pub(crate) development: u8,
    pub(super) highest_status: u8,
    pub(crate) citizens: u8,
    pub(crate) merchant: Town,
    pub(crate) stations: Set<Town>,
    pub(crate) unbuilt_stations: u8,
    pub(crate) held_technology: u8,
    /// How many of the held tiles came as `farmer_only`, which only version 1 has.
    pub(crate) held_farmer_technology: u8,
    /// Stays true when that tile is lost.
    pub(super) has_installed_technology: bool,
    pub(crate) passed: bool,
    pub(crate) tasks: Tasks,
    pub(crate) plague: PlagueSeat,
}

/// All that planning changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Board {
    /// The doctor counts here while he is at home, but takes no room.
    pub(crate) market: Pieces,
    pub(crate) spaces: [[Option<Piece>; MAX_SPACES]; Place::COUNT],
}

impl Board {
    pub(crate) fn at(&self, place: Place) -> &[Option<Piece>; MAX_SPACES] {
        &self.spaces[place.index()]
    }

    pub(crate) fn space(&mut self, place: Place, space: u8) -> &mut Option<Piece> {
        &mut self.spaces[place.index()][usize::from(space)]
    }

    /// The occupied spaces of a place.
    pub(crate) fn pieces(&self, place: Place) -> impl Iterator<Item = (u8, Piece)> + use<> {
        (0..)
            .zip(*self.at(place))
            .filter_map(|(space, piece)| Some((space, piece?)))
    }

    pub(crate) fn has(&self, place: Place, piece: Piece) -> bool {
        self.at(place).contains(&Some(piece))
    }
}

/// A decision that a seat has to make. One with no legal command lapses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Task {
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
pub(crate) struct Journey {
    /// `None` allows both.
    pub(crate) by: Option<Way>,
    pub(crate) takes_good: bool,
    pub(crate) optional: bool,
    pub(crate) fare: u8,
    /// How many more routes it may run along.
    pub(super) legs: u8,
}

/// A seat's open decisions; the last pushed is asked first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tasks {
    /// At most four nest, as in: play indulgences, perform what Alchemy completed, send a second
    /// follower, place a drawn one.
    stack: [Option<Task>; 4],
    depth: usize,
}

impl Tasks {
    pub(crate) fn top(&self) -> Option<Task> {
        self.stack[self.depth.checked_sub(1)?]
    }

    pub(crate) fn push(&mut self, task: Task) {
        self.stack[self.depth] = Some(task);
        self.depth += 1;
    }

    pub(crate) fn pop(&mut self) -> Option<Task> {
        self.depth = self.depth.checked_sub(1)?;
        self.stack[self.depth].take()
    }
}

impl Player {
    pub(crate) fn owns(&self, place: Place) -> bool {
        self.places.contains(place)
    }

    pub(crate) fn tiles(&self) -> impl Iterator<Item = Place> + use<> {
        self.places.iter().filter(|place| place.is_tile())
    }

    /// All that stands on the action spaces.
    pub(crate) fn placed(&self) -> impl Iterator<Item = Piece> {
        let places = self.places.iter();
        places.flat_map(|place| self.board.pieces(place).map(|(_, piece)| piece))
    }

    pub(super) fn places_with_technology(&self) -> impl Iterator<Item = Place> {
        self.places
            .iter()
            .filter(|place| self.board.has(*place, Piece::Technology))
    }

    /// Held and installed together.
    pub(crate) fn technology(&self) -> u8 {
        self.held_technology + self.places_with_technology().count() as u8
    }

    /// The tiles that take up ordinary market spaces.
    pub(crate) fn market_load(&self) -> u8 {
        let market = &self.board.market;
        market.total() as u8 - market[Piece::Doctor] - u8::from(self.has_corpse_in_cemetery())
    }

    pub(crate) fn market_spaces(&self) -> u8 {
        MARKET_SPACES + 2 * u8::from(self.owns(Place::GunpowderTower))
    }

    pub(crate) fn market_room(&self) -> u8 {
        self.market_spaces().saturating_sub(self.market_load())
    }

    /// Sends the followers of a place to the bag, and the doctor home.
    pub(crate) fn clear(&mut self, place: Place) {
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
    pub(crate) fn turn_order(&self) -> impl Iterator<Item = Seat> + use<> {
        self.start_seat.onwards(self.seats())
    }

    pub(crate) fn task(&self, seat: Seat) -> Option<Task> {
        self.players.get(seat.index())?.tasks.top()
    }

    pub(crate) fn ask(&mut self, seat: Seat, task: Task) {
        self.players[seat].tasks.push(task);
    }

    pub(crate) fn status(&self, seat: Seat) -> u8 {
        self.components.status_at(self.players[seat].development)
    }

    pub(crate) fn is_round_of(&self, event: Happening) -> bool {
        self.hourglass.is_some_and(|tile| tile.event == event)
    }

    /// The number on this round's hour-glass tile.
    pub(crate) fn event_amount(&self) -> u8 {
        self.hourglass.map_or(0, |tile| tile.amount)
    }

    /// Every use of chance comes through here, which is how irreversible commands are known.
    pub(crate) fn chance(&mut self, purpose: &str, numbers: &[u32]) -> Stream {
        self.revelations += 1;
        self.seed.stream(purpose, numbers)
    }

    /// Each bag has its own streams, so the order in which seats draw changes nothing.
    /// `bag` is what `count` tiles will be drawn from.
    pub(super) fn bag_chance(&mut self, seat: Seat, bag: Pieces, count: u8) -> Stream {
        if let Some(preview) = &mut self.preview {
            let is_forced = bag.total() <= count.into() || bag.kinds().count() == 1;
            preview.revelations += u32::from(is_forced);
        }
        self.players[seat].draws += 1;
        self.chance("bag", &[seat.0.into(), self.players[seat].draws])
    }

    /// Random tiles of the bag, which stay in it for now.
    pub(crate) fn peek_into_bag(&mut self, seat: Seat, count: u8) -> Pieces {
        let bag = self.players[seat].bag;
        if bag.total() == 0 {
            return Pieces::EMPTY;
        }
        bag.sample(count, &mut self.bag_chance(seat, bag, count))
    }
}
