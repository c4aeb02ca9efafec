//! The doctor, the new places, the new deeds' bonuses, and what closes a place.

use crate::games::orleans::rules::actions::{Bar, Check, require};
use crate::games::orleans::rules::event::{CorpseCause, Event, Heap, Journal};
use crate::games::orleans::rules::ids::{
    Bonus, Follower, Good, Happening, Need, Piece, Place, Town,
};
use crate::games::orleans::rules::plague_ids::PlagueCard;
use crate::games::orleans::rules::plague_state::PlagueTask;
use crate::games::orleans::rules::state::{Journey, Orleans, Task};
use crate::rules::{Rules, Seat};

impl Orleans {
    pub(super) fn welcome_doctor(&mut self, seat: Seat, journal: &mut Journal) {
        let player = &mut self.players[seat];
        let mut places = player.places.iter();
        if player.board.market[Piece::Doctor] == 0
            && !places.any(|place| player.board.has(place, Piece::Doctor))
        {
            player.board.market[Piece::Doctor] = 1;
            journal.public(Event::DoctorArrived { seat });
        }
    }

    pub(in super::super) fn doctor_fits(&self, need: Need) -> bool {
        !matches!(need, Need::Neutral | Need::Layman) && !self.is_round_of(Happening::Quarantine)
    }

    /// The follower that stands in the Healing Spring.
    pub(crate) fn patient(&self, seat: Seat) -> Option<Follower> {
        self.players[seat].board.at(Place::HealingSpring)[1]?.neutral()
    }

    pub(in super::super) fn check_plague_action(&self, seat: Seat, place: Place) -> Check {
        let player = &self.players[seat];
        for (event, piece) in [
            (Happening::Sabotage, Piece::Technology),
            (Happening::Quarantine, Piece::Doctor),
        ] {
            require(
                !(self.is_round_of(event) && player.board.has(place, piece)),
                Bar::Event(event),
            )?;
        }
        let open_despite =
            |card, exempt: bool| require(exempt || !self.is_under(card), Bar::Card(card));
        match place {
            Place::FarmHouse => open_despite(
                PlagueCard::FarmHouseClosed,
                player.merchant != Town::Orleans,
            ),
            Place::TownHall => open_despite(PlagueCard::TownHallClosed, player.highest_status >= 3),
            Place::Infirmary | Place::BackDoor => require(
                !self.plague.deck.or(self.plague.display).is_empty(),
                Bar::NoIndulgence,
            ),
            Place::HealingSpring => self
                .patient(seat)
                .map_or(Ok(()), |track| self.check_step(seat, track)),
            _ => Ok(()),
        }
    }

    pub(in super::super) fn perform_plague_place(
        &mut self,
        seat: Seat,
        place: Place,
        journal: &mut Journal,
    ) {
        match (place, self.patient(seat)) {
            (Place::HealingSpring, Some(follower)) => {
                *self.players[seat].board.space(place, 1) = None;
                self.supply.followers[follower] += 1;
                journal.public(Event::Healed { seat, follower });
                self.take_step(seat, follower, journal);
            }
            (Place::BackDoor, _) => self.ask(seat, Task::Plague(PlagueTask::BackDoor)),
            _ => self.ask(seat, Task::Plague(PlagueTask::Infirmary)),
        }
    }

    pub(in super::super) fn is_bonus_possible(&self, seat: Seat, bonus: Bonus) -> bool {
        let player = &self.players[seat];
        match bonus {
            Bonus::Coins | Bonus::Development => true,
            Bonus::Grain => self.supply.goods[Good::Grain] > 0,
            Bonus::Draw => player.bag.total() > 0,
            // The sender's corpse is back in the supply before the opponents take theirs.
            Bonus::Autopsy => {
                player.market_corpses() > 0 && self.plague.corpses + 2 >= self.seats()
            }
            Bonus::Travel => self.check_travel(seat, None).is_ok(),
        }
    }

    pub(in super::super) fn take_plague_bonus(
        &mut self,
        seat: Seat,
        bonus: Bonus,
        journal: &mut Journal,
    ) {
        match bonus {
            Bonus::Grain => {
                self.supply.goods[Good::Grain] -= 1;
                self.gain_good(seat, Good::Grain, journal);
            }
            Bonus::Draw => self.draw_newcomer(seat, journal),
            Bonus::Autopsy => {
                self.move_corpses(
                    seat,
                    1,
                    (Heap::Market, Heap::Supply),
                    CorpseCause::Autopsy,
                    journal,
                );
                for opponent in seat.onwards(self.seats()).skip(1) {
                    self.lay_corpses(opponent, 1, CorpseCause::Autopsy, journal);
                }
            }
            Bonus::Travel => self.ask(seat, Task::Travel(Journey::PLAIN)),
            Bonus::Coins | Bonus::Development => {}
        }
    }

    /// Draws one tile for Alchemy or Reinforcement.
    pub(super) fn draw_newcomer(&mut self, seat: Seat, journal: &mut Journal) {
        let drawn = self.peek_into_bag(seat, 1);
        self.show_drawn(seat, drawn, journal);
        if let Some(piece) = drawn.kinds().find(|piece| *piece != Piece::Corpse) {
            self.ask(seat, Task::Plague(PlagueTask::Newcomer { piece }));
        }
    }
}
