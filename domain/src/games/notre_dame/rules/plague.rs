//! The plague that ends each round.

use super::event::Event;
use super::pieces::{Person, Sector};
use super::player::{MAX_RATS, Player};
use super::state::{Journal, NotreDame, Phase};
use crate::rules::Seat;

const PENALTY: i32 = 2;

impl Player {
    /// Whether the plague could take its cube from here (ND-R13).
    pub(crate) fn is_exposed(&self, sector: Sector) -> bool {
        self.cubes(sector.place()) > 0 && self.pieces(sector) == self.most_pieces()
    }
}

impl NotreDame {
    /// The rats on this round's three persons.
    pub(crate) fn plague(&self) -> u8 {
        self.persons()
            .iter()
            .map(|person| self.components.rats(*person))
            .sum()
    }

    /// Where this round's plague would take the seat's marker, if the track had no end.
    pub(crate) fn rats_after_plague(&self, seat: Seat) -> u8 {
        let player = self.player(seat);
        let plague = if player.has_hired(Person::Doctor) {
            0
        } else {
            self.plague()
        };
        (player.rats + plague).saturating_sub(player.pieces(Sector::Hospital))
    }

    pub(crate) fn spread_plague(&mut self, journal: &mut Journal) {
        self.phase = Phase::Plague;
        for seat in self.start_seat.onwards(self.seats) {
            let reached = self.rats_after_plague(seat);
            let rats = reached.min(MAX_RATS);
            let before = std::mem::replace(&mut self.player_mut(seat).rats, rats);
            journal.public(Event::PlagueSpread { seat, before, rats });
            if reached > MAX_RATS {
                self.strike(seat, journal);
            }
        }
    }

    fn strike(&mut self, seat: Seat, journal: &mut Journal) {
        let player = self.player_mut(seat);
        let prestige_lost = PENALTY.min(player.prestige());
        player.lost_to_plague += prestige_lost;
        journal.public(Event::PlagueStruck {
            seat,
            prestige_lost,
        });
        let mut exposed = Sector::ALL
            .into_iter()
            .filter(|sector| player.is_exposed(*sector));
        match (exposed.next(), exposed.next()) {
            (Some(only), None) => self.return_cube(seat, only.place(), journal),
            (Some(_), Some(_)) => self.stricken.insert(seat),
            (None, _) => {}
        }
    }
}
