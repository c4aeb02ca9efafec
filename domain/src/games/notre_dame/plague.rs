//! The plague that ends each round.

use super::event::Event;
use super::pieces::{Person, Sector};
use super::player::{MOST_RATS, Player};
use super::state::{Log, NotreDame, Phase};
use crate::rules::Seat;

const PENALTY: i32 = 2;

/// The order in which the default standing order gives up cubes.
const LEAST_USEFUL_FIRST: [Sector; 7] = [
    Sector::Hotel,
    Sector::CarriageHouse,
    Sector::School,
    Sector::Bank,
    Sector::Residence,
    Sector::Park,
    Sector::Hospital,
];

impl Player {
    /// Whether the plague could take its cube from here (ND-R13).
    pub(super) fn is_exposed(&self, sector: Sector) -> bool {
        self.cubes(sector.place()) > 0 && self.pieces(sector) == self.most_pieces()
    }

    pub(super) fn least_useful_exposed(&self) -> Option<Sector> {
        let spare_in_park = (self.pieces(Sector::Park) % 2 == 1).then_some(Sector::Park);
        let mut sectors = spare_in_park.into_iter().chain(LEAST_USEFUL_FIRST);
        sectors.find(|sector| self.is_exposed(*sector))
    }
}

impl NotreDame {
    /// The rats on this round's three persons.
    pub(super) fn plague(&self) -> u8 {
        self.persons()
            .iter()
            .map(|person| self.components.rats(*person))
            .sum()
    }

    /// Where this round's plague would take the seat's marker, if the track had no end.
    pub(super) fn rats_after_plague(&self, seat: Seat) -> u8 {
        let player = self.player(seat);
        let plague = if player.has_hired(Person::Doctor) {
            0
        } else {
            self.plague()
        };
        (player.rats + plague).saturating_sub(player.pieces(Sector::Hospital))
    }

    pub(super) fn spread_plague(&mut self, log: &mut Log) {
        self.phase = Phase::Plague;
        for seat in self.start_seat.onwards(self.seats) {
            let reached = self.rats_after_plague(seat);
            let rats = reached.min(MOST_RATS);
            let before = std::mem::replace(&mut self.player_mut(seat).rats, rats);
            log.public(Event::PlagueSpread { seat, before, rats });
            if reached > MOST_RATS {
                self.strike(seat, log);
            }
        }
    }

    fn strike(&mut self, seat: Seat, log: &mut Log) {
        let player = self.player_mut(seat);
        let prestige_lost = PENALTY.min(player.prestige());
        player.lost_to_plague += prestige_lost;
        log.public(Event::PlagueStruck {
            seat,
            prestige_lost,
        });
        let mut exposed = Sector::ALL
            .into_iter()
            .filter(|sector| player.is_exposed(*sector));
        match (exposed.next(), exposed.next()) {
            (Some(only), None) => self.return_cube(seat, only.place(), log),
            (Some(_), Some(_)) => self.stricken.insert(seat),
            (None, _) => {}
        }
    }
}
