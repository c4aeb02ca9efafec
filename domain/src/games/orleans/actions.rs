//! Phase 5: performing places, and passing.

use super::collections::Pieces;
use super::command::Command;
use super::decisions::{Offer, VILLAGERS};
use super::event::{Cause, Event, Log};
use super::ids::{Follower, Good, Happening, Piece, Place, Way};
use super::plague::PlagueCard;
use super::state::{Journey, Orleans, Task};
use crate::rules::Seat;

/// Why something cannot be done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Bar {
    NotOwned,
    NotAnAction,
    NotReady,
    Event(Happening),
    Card(PlagueCard),
    NoFollower(Follower),
    TrackEnded(Follower),
    NoGood(Good),
    NoTechnology,
    NoTile,
    NoVillager,
    NoRoute(Way),
    NoStation,
    TownTaken,
    NoCoin,
    NoDeed,
    NoIndulgence,
}

pub(super) type Check = Result<(), Bar>;

pub(super) fn require(holds: bool, otherwise: Bar) -> Check {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Place {
    /// The one kind of follower that it recruits.
    pub(super) fn recruits(self) -> Option<Follower> {
        match self {
            Place::FarmHouse => Some(Follower::Farmer),
            Place::University => Some(Follower::Scholar),
            Place::Castle => Some(Follower::Knight),
            Place::Monastery => Some(Follower::Monk),
            _ => None,
        }
    }

    /// How it moves the merchant.
    pub(super) fn travels(self) -> Option<Way> {
        match self {
            Place::Ship => Some(Way::Water),
            Place::Wagon | Place::HorseWagon => Some(Way::Road),
            _ => None,
        }
    }
}

impl Orleans {
    pub(super) fn offer_actions(&self, seat: Seat, offer: Offer) {
        for place in self.players[seat].places.iter() {
            if self.check_action(seat, place).is_ok() {
                offer(Command::Perform { place });
            }
        }
        self.offer_indulgences(seat, offer);
        offer(Command::Pass);
    }

    pub(super) fn check_action(&self, seat: Seat, place: Place) -> Check {
        let (player, spaces) = (&self.players[seat], self.components.needs(place).len());
        require(player.owns(place), Bar::NotOwned)?;
        require(spaces > 0 && place != Place::Sacristy, Bar::NotAnAction)?;
        require(self.is_ready(seat, place), Bar::NotReady)?;
        self.check_effect(seat, place)
    }

    pub(super) fn is_ready(&self, seat: Seat, place: Place) -> bool {
        let spaces = self.components.needs(place).len();
        let filled = self.players[seat].board.at(place).iter().flatten().count();
        filled > 0 && (filled == spaces || place.sends_to_deeds())
    }

    /// Whether the place could be performed if it were ready.
    pub(super) fn check_effect(&self, seat: Seat, place: Place) -> Check {
        if self.options.plague {
            self.check_plague_action(seat, place)?;
        }
        if place == Place::Monastery && self.is_round_of(Happening::Pilgrimage) {
            return Err(Bar::Event(Happening::Pilgrimage));
        }
        if let Some(follower) = place.recruits() {
            return self.check_recruit(seat, follower);
        }
        if let Some(way) = place.travels() {
            return self.check_travel(seat, Some(way));
        }
        if let Some(reward) = &self.components.places[place].gives {
            return self.check_reward(reward);
        }
        match place {
            Place::Village => {
                let can_recruit = |follower| self.check_recruit(seat, follower).is_ok();
                require(VILLAGERS.into_iter().any(can_recruit), Bar::NoVillager)
            }
            Place::Guildhall => self.check_building(seat),
            Place::Pharmacy => require(self.players[seat].coins > 0, Bar::NoCoin),
            Place::TownHall | Place::GunpowderTower => {
                let mut any = false;
                self.offer_sendings(seat, place, None, &mut |_| any = true);
                require(any, Bar::NoDeed)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn perform(&mut self, seat: Seat, place: Place, log: &mut Log) {
        log.public(Event::Performed { seat, place });
        match place {
            // These three keep their followers for now.
            Place::TownHall | Place::GunpowderTower => {
                return self.ask(seat, Task::Send { place, only: None });
            }
            Place::Bathhouse => return self.enter_bathhouse(seat, log),
            Place::Village => self.ask(seat, Task::Village),
            Place::Pharmacy => self.ask(seat, Task::Pharmacy),
            Place::Guildhall => self.build(seat, log),
            Place::Hospital => self.gain_coins(seat, self.status(seat).into(), Cause::Action, log),
            Place::Office => self.gain_coins(
                seat,
                self.players[seat].stations.len().into(),
                Cause::Action,
                log,
            ),
            Place::Infirmary | Place::BackDoor | Place::HealingSpring => {
                self.perform_plague_place(seat, place, log)
            }
            _ => {
                if let Some(follower) = place.recruits() {
                    self.recruit(seat, follower, log);
                } else if let Some(reward) = self.components.places[place].gives {
                    self.take_reward(seat, reward, log);
                } else {
                    let by = place.travels();
                    self.ask(
                        seat,
                        Task::Travel(Journey {
                            by,
                            takes_good: true,
                            ..Journey::PLAIN
                        }),
                    );
                }
            }
        }
        self.players[seat].clear(place);
    }

    pub(super) fn pass(&mut self, seat: Seat, log: &mut Log) {
        self.players[seat].passed = true;
        log.public(Event::Passed { seat });
        self.ask(seat, Task::Install);
    }

    pub(super) fn buy_development(&mut self, seat: Seat, coins: u8, log: &mut Log) {
        self.charge(seat, coins.into(), Cause::Action, log);
        self.develop(seat, coins, log);
    }

    fn enter_bathhouse(&mut self, seat: Seat, log: &mut Log) {
        let drawn = self.peek_into_bag(seat, 2);
        if log.is_recording() {
            let event = Event::DrewAside {
                seat,
                pieces: Some(drawn.iter().collect()),
            };
            log.private(seat, event, Some(Event::DrewAside { seat, pieces: None }));
        }
        if drawn.total() == 0 || drawn[Piece::Corpse] > 0 {
            self.discard_drawn_corpses(seat, drawn, log);
            return self.players[seat].clear(Place::Bathhouse);
        }
        self.ask(seat, Task::Bathhouse { drawn });
    }

    pub(super) fn offer_bathers(&self, seat: Seat, drawn: Pieces, offer: Offer) {
        for piece in drawn.kinds() {
            self.offer_spaces(seat, piece, Some(Place::Bathhouse), offer);
        }
        offer(Command::Decline);
    }

    pub(super) fn leave_bathhouse(&mut self, seat: Seat, command: Command, log: &mut Log) {
        self.assign_from_bag(seat, command, log);
        self.players[seat].clear(Place::Bathhouse);
    }

    /// Shows everybody tiles drawn for an event or a deed. Corpses among them go to the supply.
    pub(super) fn show_drawn(&mut self, seat: Seat, drawn: Pieces, log: &mut Log) {
        if log.is_recording() {
            log.public(Event::DrewAside {
                seat,
                pieces: Some(drawn.iter().collect()),
            });
        }
        self.discard_drawn_corpses(seat, drawn, log);
    }
}
