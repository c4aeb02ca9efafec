//! Standoffs: which are due, who wins, the rogues' powers, and control.

use super::event::{Ending, Event, Income};
use super::knowledge::Witnesses;
use super::pieces::{MAX_SEATS, Neighbourhood, Rogue, Spot};
use super::recap::{Fighter, Recap};
use super::state::{CourtOfMiracles, Journal, Occupant, Step, TOKENS};
use crate::rules::{Kind, Seat, Viewer};

pub(crate) const SWORDSMAN_FEE: u32 = 2;
const PAID_SWORDSMAN_STRENGTH: u8 = 3;
const PICKPOCKET_COINS: u8 = 2;

/// The winning side of a standoff.
#[derive(Clone, Copy)]
pub(crate) struct Victory {
    pub(crate) winner: Seat,
    /// A lone rogue's is not counted.
    strength: Option<u8>,
    tied: bool,
}

impl CourtOfMiracles {
    pub(super) fn standoffs_due(&self) -> impl Iterator<Item = Neighbourhood> {
        let everywhere = Neighbourhood::ALL.into_iter();
        everywhere.filter(|neighbourhood| self.turn.due[neighbourhood.index()])
    }

    /// The standoff being resolved.
    pub(crate) fn standoff(&self) -> Option<Neighbourhood> {
        match self.step {
            Step::Lone(spot) | Step::Sword { spot, .. } => Some(spot.neighbourhood),
            Step::Claim { contested, .. } => Some(contested),
            _ => None,
        }
    }

    pub(super) fn call_standoff(&mut self, neighbourhood: Neighbourhood, journal: &mut Journal) {
        self.turn.due[neighbourhood.index()] = true;
        journal.public(Event::StandoffCalled {
            seat: self.turn.active,
            neighbourhood,
        });
    }

    pub(super) fn begin_standoffs(&mut self, journal: &mut Journal) {
        if self.turn.wrath_open {
            self.step = Step::Wrath;
            return;
        }
        for neighbourhood in Neighbourhood::ALL {
            let crowd = self.crowd(neighbourhood);
            let due = &mut self.turn.due[neighbourhood.index()];
            *due |= crowd == 3;
            // An empty standoff changes nothing, so nobody is asked to put it in order.
            if crowd == 0 && std::mem::take(due) {
                journal.public(Event::StandoffEmpty { neighbourhood });
            }
        }
        self.next_standoff(journal);
    }

    fn next_standoff(&mut self, journal: &mut Journal) {
        if self.turn.due.contains(&true) {
            self.step = Step::NextStandoff;
        } else {
            self.begin_turn(self.turn.number + 1, journal);
        }
    }

    pub(super) fn open_standoff(&mut self, neighbourhood: Neighbourhood, journal: &mut Journal) {
        self.turn.due[neighbourhood.index()] = false;
        let first = self.occupants_of(neighbourhood).next();
        match first {
            Some((spot, _)) if self.crowd(neighbourhood) == 1 => self.consult(Step::Lone(spot)),
            _ => {
                self.reveal(neighbourhood, journal);
                self.ask_swordsmen(neighbourhood, 3, [false; 3], journal);
            }
        }
    }

    /// Stops at a decision that standing orders may answer. They are secret, so there is no way
    /// back from here.
    fn consult(&mut self, step: Step) {
        self.disclosures += 1;
        self.step = step;
    }

    fn reveal(&mut self, neighbourhood: Neighbourhood, journal: &mut Journal) {
        self.show(neighbourhood, Witnesses::everybody(self.seats));
        if journal.is_recording() {
            journal.public(Event::RoguesRevealed {
                neighbourhood,
                rogues: self.sightings(neighbourhood),
            });
        }
    }

    pub(super) fn settle_lone(&mut self, shown: bool, journal: &mut Journal) {
        let (Step::Lone(Spot { neighbourhood, .. }), Some(seat)) = (self.step, self.decider())
        else {
            return;
        };
        if shown {
            self.reveal(neighbourhood, journal);
        }
        let victory = Victory {
            winner: seat,
            strength: None,
            tied: false,
        };
        self.declare(victory, neighbourhood, [false; 3], journal);
        if shown {
            self.use_powers(neighbourhood, seat, journal);
        } else {
            self.close_standoff(neighbourhood, seat, neighbourhood, journal);
        }
    }

    /// Goes on with the Swordsmen from spot `farthest` down, then finds the winner.
    fn ask_swordsmen(
        &mut self,
        neighbourhood: Neighbourhood,
        farthest: u8,
        paid: [bool; 3],
        journal: &mut Journal,
    ) {
        let next = self.occupants_of(neighbourhood).rfind(|(spot, at)| {
            spot.number <= farthest
                && at.rogue == Rogue::Swordsman
                && self.player(at.owner).coins >= SWORDSMAN_FEE
        });
        if let Some((spot, _)) = next {
            return self.consult(Step::Sword { spot, paid });
        }
        let Some(victory) = self.victory(neighbourhood, paid) else {
            return self.next_standoff(journal);
        };
        self.declare(victory, neighbourhood, paid, journal);
        self.use_powers(neighbourhood, victory.winner, journal);
    }

    fn declare(
        &mut self,
        victory: Victory,
        place: Neighbourhood,
        paid: [bool; 3],
        journal: &mut Journal,
    ) {
        journal.public(Event::StandoffWon {
            seat: victory.winner,
            neighbourhood: place,
            strength: victory.strength,
            tied: victory.tied,
        });
        self.last_standoff = Some(Recap {
            turn: self.turn.number + 1,
            neighbourhood: place,
            spots: self.fighters(place, paid),
            winner: victory.winner,
            strength: victory.strength,
            tied: victory.tied,
            claimed: None,
        });
    }

    pub(super) fn settle_swordsman(&mut self, pays: bool, journal: &mut Journal) {
        let (Step::Sword { spot, mut paid }, Some(seat)) = (self.step, self.decider()) else {
            return;
        };
        if pays {
            self.player_mut(seat).coins -= SWORDSMAN_FEE;
            paid[usize::from(spot.number) - 1] = true;
        }
        journal.public(Event::SwordsmanDecided {
            seat,
            spot,
            paid: pays,
        });
        self.ask_swordsmen(spot.neighbourhood, spot.number - 1, paid, journal);
    }

    /// Who wins here if just the Swordsmen on the `paid` spots fight.
    pub(crate) fn victory(&self, neighbourhood: Neighbourhood, paid: [bool; 3]) -> Option<Victory> {
        let mut totals = [0; MAX_SEATS];
        totals[self.turn.active.index()] = self.turn.strength;
        for (spot, at) in self.occupants_of(neighbourhood) {
            totals[at.owner.index()] += if paid[usize::from(spot.number) - 1] {
                PAID_SWORDSMAN_STRENGTH
            } else {
                self.components.strength(at.rogue)
            };
        }
        let owners = || self.occupants_of(neighbourhood).map(|(_, at)| at.owner);
        let strength = owners().map(|seat| totals[seat.index()]).max()?;
        let mut strongest = owners().filter(|seat| totals[seat.index()] == strength);
        let winner = strongest.next()?;
        Some(Victory {
            winner,
            strength: Some(strength),
            tied: strongest.any(|seat| seat != winner),
        })
    }

    fn use_powers(&mut self, contested: Neighbourhood, winner: Seat, journal: &mut Journal) {
        let acting_beggar = self
            .occupants_of(contested)
            .find_map(|(spot, at)| (at.rogue == Rogue::Beggar).then_some(spot));
        let mut has_courtesan = false;
        for spot in contested.spots().into_iter().rev() {
            let Some(Occupant { owner, rogue, .. }) = self.at(spot) else {
                continue;
            };
            match (rogue, owner == winner) {
                (Rogue::Beggar, false) if acting_beggar == Some(spot) => {
                    self.pay_beggar(winner, owner, journal);
                }
                (Rogue::Pickpocket, true) => {
                    self.earn(owner, PICKPOCKET_COINS, Income::Pickpocket, journal);
                }
                (Rogue::Priest, true) => self.owe_card(owner, rogue, journal),
                (Rogue::Soothsayer, false) => {
                    self.earn(owner, 1, Income::Soothsayer, journal);
                    self.owe_card(owner, rogue, journal);
                }
                // Her choice touches no other power, so it can wait until they are done.
                (Rogue::Courtesan, true) => has_courtesan = true,
                _ => {}
            }
        }
        if has_courtesan {
            self.consult(Step::Claim { contested, winner });
        } else {
            self.close_standoff(contested, winner, contested, journal);
        }
    }

    fn pay_beggar(&mut self, winner: Seat, owner: Seat, journal: &mut Journal) {
        if self.player(winner).coins > 0 {
            self.player_mut(winner).coins -= 1;
            self.player_mut(owner).coins += 1;
            journal.public(Event::BeggarPaid { winner, owner });
        }
    }

    fn owe_card(&mut self, seat: Seat, rogue: Rogue, journal: &mut Journal) {
        self.player_mut(seat).owed += 1;
        journal.public(Event::CardOwed { seat, rogue });
    }

    pub(crate) fn claim(&mut self, destination: Neighbourhood, journal: &mut Journal) {
        if let Step::Claim { contested, winner } = self.step {
            self.close_standoff(contested, winner, destination, journal);
        }
    }

    fn close_standoff(
        &mut self,
        contested: Neighbourhood,
        winner: Seat,
        destination: Neighbourhood,
        journal: &mut Journal,
    ) {
        let previous = self.control[destination.index()].replace(winner);
        if let Some(recap) = &mut self.last_standoff {
            recap.claimed = Some(destination);
        }
        journal.public(Event::ControlTaken {
            seat: winner,
            neighbourhood: destination,
            previous,
        });
        if self.renown(winner) == TOKENS {
            return self.end_game(Ending::SixthToken, journal);
        }
        for spot in contested.spots() {
            self.return_rogue(spot);
        }
        self.next_standoff(journal);
    }

    pub(super) fn fighters(&self, place: Neighbourhood, paid: [bool; 3]) -> [Option<Fighter>; 3] {
        place.spots().map(|spot| {
            self.at(spot).map(|at| Fighter {
                owner: at.owner,
                rogue: at.face_for(Viewer::Spectator),
                paid: paid[usize::from(spot.number) - 1],
            })
        })
    }
}
