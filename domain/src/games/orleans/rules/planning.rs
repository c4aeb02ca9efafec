//! Phase 4: putting followers on action spaces.

use super::collections::{Pieces, Set};
use super::command::Command;
use super::components::MAX_SPACES;
use super::decisions::Offer;
use super::event::{Assignment, Event, Journal};
use super::ids::{Follower, Happening, Need, Phase, Piece, Place};
use super::state::{MARKET_SPACES, Orleans, Task};
use crate::rules::{Id, Kind, Seat};

/// The order in which "fill this place" spends pieces. Own followers go first, because only
/// neutral ones can serve a deed; the most versatile go last.
const PLAINEST_FIRST: [Piece; 12] = [
    Piece::OwnFarmer,
    Piece::OwnBoatman,
    Piece::OwnCraftsman,
    Piece::OwnTrader,
    Piece::Farmer,
    Piece::Boatman,
    Piece::Craftsman,
    Piece::Trader,
    Piece::Knight,
    Piece::Scholar,
    Piece::Monk,
    Piece::Doctor,
];

/// The piece for each vacant space of a place.
type Filling = [Option<Piece>; MAX_SPACES];

impl Orleans {
    pub(super) fn begin_planning(&mut self, seat: Seat, journal: &mut Journal) {
        let player = &self.players[seat];
        let can_place = |piece| {
            let mut places = player.places.iter();
            places.any(|place| self.spaces_for(seat, piece, place).next().is_some())
        };
        if !player.board.market.kinds().any(can_place) {
            return journal.public(Event::Committed { seat });
        }
        if !self.options.open_planning {
            self.players[seat].before_planning = Some(player.board);
        }
        self.ask(seat, Task::Plan);
    }

    /// Whether the piece may stand on such a space of this seat, substitutions included.
    pub(crate) fn fits(&self, seat: Seat, piece: Piece, need: Need) -> bool {
        let Some(kind) = piece.follower() else {
            return piece == Piece::Doctor && self.doctor_fits(need);
        };
        let player = &self.players[seat];
        match need {
            Need::Any => true,
            Need::Neutral => piece.neutral().is_some(),
            Need::Layman => piece.neutral().is_some() && kind != Follower::Monk,
            Need::Doctor => false,
            Need::Monk => kind == Follower::Monk,
            _ if need.follower() == Some(kind) => true,
            _ => match kind {
                Follower::Monk => true,
                Follower::Scholar => player.owns(Place::School),
                Follower::Boatman => {
                    matches!(need, Need::Farmer | Need::Craftsman | Need::Trader)
                        && player.owns(Place::HerbGarden)
                }
                Follower::Farmer => {
                    self.phase == Phase::Planning && self.is_round_of(Happening::PeasantRevolt)
                }
                _ => false,
            },
        }
    }

    /// The vacant spaces of a place.
    pub(crate) fn vacancies(
        &self,
        seat: Seat,
        place: Place,
    ) -> impl Iterator<Item = (u8, Need)> + Clone {
        let spaces = self
            .components
            .needs(place)
            .iter()
            .zip(self.players[seat].board.at(place));
        (0..)
            .zip(spaces)
            .filter_map(|(space, (need, piece))| piece.is_none().then_some((space, *need)))
    }

    /// The vacancies, of which two alike count as one.
    pub(crate) fn distinct_vacancies(
        &self,
        seat: Seat,
        place: Place,
    ) -> impl Iterator<Item = (u8, Need)> {
        let mut seen = [false; Need::COUNT];
        self.vacancies(seat, place)
            .filter(move |(_, need)| !std::mem::replace(&mut seen[need.index()], true))
    }

    fn spaces_for(&self, seat: Seat, piece: Piece, place: Place) -> impl Iterator<Item = u8> {
        self.distinct_vacancies(seat, place)
            .filter_map(move |(space, need)| self.fits(seat, piece, need).then_some(space))
    }

    /// Offers every action space that takes a piece which has just been drawn.
    pub(super) fn offer_spaces(
        &self,
        seat: Seat,
        piece: Piece,
        except: Option<Place>,
        offer: Offer,
    ) {
        let places = self.players[seat].places.iter();
        for place in
            places.filter(|place| Some(*place) != except && *place != Place::GunpowderTower)
        {
            for space in self.spaces_for(seat, piece, place) {
                offer(Command::Assign {
                    piece,
                    place,
                    space,
                });
            }
        }
    }

    /// What "fill this place" would put there, if the market can fill every vacant space.
    pub(crate) fn filling(&self, seat: Seat, place: Place) -> Option<Filling> {
        // Where the effect depends on who stands there, the player must say who.
        if place.sends_to_deeds() || place == Place::HealingSpring {
            return None;
        }
        let vacancies = self.vacancies(seat, place);
        vacancies.clone().next()?;
        let market = self.players[seat].board.market;
        let (mut rest, mut exact) = (market, Filling::default());
        for (space, need) in vacancies.clone() {
            let Some(kind) = need.follower() else {
                continue;
            };
            let own = Piece::OWN
                .into_iter()
                .find(|own| own.follower() == Some(kind));
            let mut alike = own.into_iter().chain([kind.piece()]);
            if let Some(piece) = alike.find(|piece| rest[*piece] > 0) {
                rest[piece] -= 1;
                exact[usize::from(space)] = Some(piece);
            }
        }
        match self.complete(seat, vacancies.clone(), rest, exact) {
            // A revolting farmer may be needed elsewhere, leaving his own space to a boatman.
            None if self.is_round_of(Happening::PeasantRevolt) => {
                self.complete(seat, vacancies, market, Filling::default())
            }
            filling => filling,
        }
    }

    /// Gives each vacancy that has no piece yet the plainest one that lets the rest be filled.
    fn complete(
        &self,
        seat: Seat,
        mut vacancies: impl Iterator<Item = (u8, Need)> + Clone,
        market: Pieces,
        filling: Filling,
    ) -> Option<Filling> {
        let open = vacancies.find(|(space, _)| filling[usize::from(*space)].is_none());
        let Some((space, need)) = open else {
            return Some(filling);
        };
        let usable = |piece: &Piece| market[*piece] > 0 && self.fits(seat, *piece, need);
        PLAINEST_FIRST.into_iter().filter(usable).find_map(|piece| {
            let (mut market, mut filling) = (market, filling);
            market[piece] -= 1;
            filling[usize::from(space)] = Some(piece);
            self.complete(seat, vacancies.clone(), market, filling)
        })
    }

    /// Only a Tower's owner can hold more than the market proper takes.
    fn may_commit(&self, seat: Seat) -> bool {
        self.players[seat].market_load() <= MARKET_SPACES
    }

    pub(crate) fn offer_planning(&self, seat: Seat, offer: Offer) {
        let player = &self.players[seat];
        for place in player.places.iter() {
            if self.filling(seat, place).is_some() {
                offer(Command::Fill { place });
            }
        }
        let pieces: Set<Piece> = player.board.market.kinds().collect();
        for place in player.places.iter() {
            for (space, need) in self.distinct_vacancies(seat, place) {
                for piece in pieces.iter().filter(|piece| self.fits(seat, *piece, need)) {
                    offer(Command::Assign {
                        piece,
                        place,
                        space,
                    });
                }
            }
        }
        if self.may_commit(seat) {
            offer(Command::Commit);
        }
    }

    pub(super) fn is_legal_planning(&self, seat: Seat, command: Command) -> bool {
        let player = &self.players[seat];
        match command {
            Command::Fill { place } => player.owns(place) && self.filling(seat, place).is_some(),
            Command::Assign {
                piece,
                place,
                space,
            } => {
                player.owns(place)
                    && player.board.market[piece] > 0
                    && self
                        .spaces_for(seat, piece, place)
                        .any(|fitting| fitting == space)
            }
            Command::Commit => self.may_commit(seat),
            _ => false,
        }
    }

    pub(crate) fn execute_planning(&mut self, seat: Seat, command: Command, journal: &mut Journal) {
        match command {
            Command::Assign {
                piece,
                place,
                space,
            } => self.plan(seat, piece, place, space, journal),
            Command::Fill { place } => {
                for (space, piece) in (0..).zip(self.filling(seat, place).unwrap_or_default()) {
                    if let Some(piece) = piece {
                        self.plan(seat, piece, place, space, journal);
                    }
                }
            }
            _ => return journal.public(Event::Committed { seat }),
        }
        self.ask(seat, Task::Plan);
    }

    fn plan(&mut self, seat: Seat, piece: Piece, place: Place, space: u8, journal: &mut Journal) {
        let player = &mut self.players[seat];
        player.board.market[piece] -= 1;
        *player.board.space(place, space) = Some(piece);
        let event = Event::Assigned {
            seat,
            piece,
            place,
            space,
        };
        match player.before_planning {
            Some(_) => journal.private(seat, event, None),
            None => journal.public(event),
        }
    }

    /// Moves a piece from the bag straight to an action space.
    pub(super) fn assign_from_bag(&mut self, seat: Seat, command: Command, journal: &mut Journal) {
        if let Command::Assign {
            piece,
            place,
            space,
        } = command
        {
            let player = &mut self.players[seat];
            player.bag[piece] -= 1;
            *player.board.space(place, space) = Some(piece);
            journal.public(Event::Assigned {
                seat,
                piece,
                place,
                space,
            });
        }
    }

    pub(super) fn reveal_plans(&mut self, journal: &mut Journal) {
        if let Some(preview) = self.preview {
            // The others' plans stay secret, and the seat's own is no news to it.
            self.players[preview.seat].before_planning = None;
            return;
        }
        for seat in self.turn_order() {
            let player = &mut self.players[seat];
            let Some(before) = player.before_planning.take() else {
                continue;
            };
            self.revelations += 1;
            if journal.is_recording() {
                let on = |place| {
                    let pieces = player.board.pieces(place);
                    pieces.map(move |(space, piece)| Assignment {
                        piece,
                        place,
                        space,
                    })
                };
                let is_new =
                    |new: &Assignment| before.at(new.place)[usize::from(new.space)].is_none();
                let assignments = player.places.iter().flat_map(on).filter(is_new).collect();
                journal.public(Event::PlanRevealed { seat, assignments });
            }
        }
    }
}
