//! Phase 5: performing places, and passing.

use super::collections::Pieces;
use super::command::Command;
use super::decisions::{Offer, VILLAGERS};
use super::event::{Cause, Event, Journal};
use super::ids::{Follower, Good, Happening, Piece, Place, Way};
use super::plague_ids::PlagueCard;
use super::state::{Journey, Orleans, Task};
use crate::rules::Seat;

/// Why something cannot be done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Bar {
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

pub(crate) type Check = Result<(), Bar>;

pub(super) fn require(holds: bool, otherwise: Bar) -> Check {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Place {
    /// The one kind of follower that it recruits.
    pub(crate) fn recruits(self) -> Option<Follower> {
        match self {
            Place::FarmHouse => Some(Follower::Farmer),
            Place::University => Some(Follower::Scholar),
            Place::Castle => Some(Follower::Knight),
            Place::Monastery => Some(Follower::Monk),
            _ => None,
        }
    }

    /// How it moves the merchant.
    pub(crate) fn travels(self) -> Option<Way> {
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

    pub(crate) fn check_action(&self, seat: Seat, place: Place) -> Check {
        let (player, spaces) = (&self.players[seat], self.components.needs(place).len());
        require(player.owns(place), Bar::NotOwned)?;
        require(spaces > 0 && place != Place::Sacristy, Bar::NotAnAction)?;
        require(self.is_ready(seat, place), Bar::NotReady)?;
        self.check_effect(seat, place)
    }

    pub(crate) fn is_ready(&self, seat: Seat, place: Place) -> bool {
        let spaces = self.components.needs(place).len();
        let filled = self.players[seat].board.at(place).iter().flatten().count();
        filled > 0 && (filled == spaces || place.sends_to_deeds())
    }

    /// What would keep the place from being performed, were it filled. Until somebody stands in a
    /// place that sends to the deeds, it is not known whether a deed has room for them.
    pub(crate) fn obstacle(&self, seat: Seat, place: Place) -> Option<Bar> {
        let bar = self.check_effect(seat, place).err();
        bar.filter(|bar| *bar != Bar::NoDeed || self.is_ready(seat, place))
    }

    /// Whether the place could be performed if it were ready.
    pub(crate) fn check_effect(&self, seat: Seat, place: Place) -> Check {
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

    pub(crate) fn perform(&mut self, seat: Seat, place: Place, journal: &mut Journal) {
        journal.public(Event::Performed { seat, place });
        match place {
            // These three keep their followers for now.
            Place::TownHall | Place::GunpowderTower => {
                return self.ask(seat, Task::Send { place, only: None });
            }
            Place::Bathhouse => return self.enter_bathhouse(seat, journal),
            Place::Village => self.ask(seat, Task::Village),
            Place::Pharmacy => self.ask(seat, Task::Pharmacy),
            Place::Guildhall => self.build(seat, journal),
            Place::Hospital => {
                self.gain_coins(seat, self.status(seat).into(), Cause::Action, journal)
            }
            Place::Office => self.gain_coins(
                seat,
                self.players[seat].stations.len().into(),
                Cause::Action,
                journal,
            ),
            Place::Infirmary | Place::BackDoor | Place::HealingSpring => {
                self.perform_plague_place(seat, place, journal)
            }
            _ => {
                if let Some(follower) = place.recruits() {
                    self.recruit(seat, follower, journal);
                } else if let Some(reward) = self.components.places[place].gives {
                    self.take_reward(seat, reward, journal);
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

    pub(crate) fn pass(&mut self, seat: Seat, journal: &mut Journal) {
        self.players[seat].passed = true;
        journal.public(Event::Passed { seat });
        self.ask(seat, Task::Install);
    }

    pub(super) fn buy_development(&mut self, seat: Seat, coins: u8, journal: &mut Journal) {
        self.charge(seat, coins.into(), Cause::Action, journal);
        self.develop(seat, coins, journal);
    }

    fn enter_bathhouse(&mut self, seat: Seat, journal: &mut Journal) {
        let drawn = self.peek_into_bag(seat, 2);
        if journal.is_recording() {
            let event = Event::DrewAside {
                seat,
                pieces: Some(drawn.iter().collect()),
            };
            journal.private(seat, event, Some(Event::DrewAside { seat, pieces: None }));
        }
        if drawn.total() == 0 || drawn[Piece::Corpse] > 0 {
            self.discard_drawn_corpses(seat, drawn, journal);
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

    pub(super) fn leave_bathhouse(&mut self, seat: Seat, command: Command, journal: &mut Journal) {
        self.assign_from_bag(seat, command, journal);
        self.players[seat].clear(Place::Bathhouse);
    }

    /// Shows everybody tiles drawn for an event or a deed. Corpses among them go to the supply.
    pub(super) fn show_drawn(&mut self, seat: Seat, drawn: Pieces, journal: &mut Journal) {
        if journal.is_recording() {
            journal.public(Event::DrewAside {
                seat,
                pieces: Some(drawn.iter().collect()),
            });
        }
        self.discard_drawn_corpses(seat, drawn, journal);
    }
}
