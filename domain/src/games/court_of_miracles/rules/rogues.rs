//! Every way in which a rogue changes place or is seen. Each keeps `knowledge` up to date.

use super::event::{Event, Sighting};
use super::knowledge::{Guild, Witnesses};
use super::pieces::{Neighbourhood, Rogue, Rogues, Spot};
use super::state::{CourtOfMiracles, Journal, Occupant, Step};
use crate::rules::Seat;

impl CourtOfMiracles {
    pub(super) fn place_rogue(&mut self, rogue: Rogue, spot: Spot, journal: &mut Journal) {
        let seat = self.turn.active;
        self.put(seat, rogue, spot);
        let event = |rogue| Event::RoguePlaced { seat, spot, rogue };
        journal.private(seat, event(Some(rogue)), Some(event(None)));
    }

    pub(crate) fn put(&mut self, owner: Seat, rogue: Rogue, spot: Spot) {
        self.player_mut(owner).reserve[rogue] -= 1;
        self.board[spot.index()] = Some(Occupant {
            owner,
            rogue,
            witnesses: Witnesses::NOBODY,
        });
        self.knowledge.note_placed(&self.guild(owner), spot);
    }

    pub(crate) fn move_rogue(&mut self, from: Spot, to: Spot, journal: &mut Journal) {
        if let Some(Occupant { owner, .. }) = self.at(from) {
            journal.public(Event::RogueMoved {
                seat: self.turn.active,
                owner,
                from,
                to,
            });
        }
        self.exchange(from, to);
    }

    /// Exchanges what stands on two spots, along with all that is known of it.
    pub(super) fn exchange(&mut self, first: Spot, second: Spot) {
        self.board.swap(first.index(), second.index());
        self.knowledge.note_exchanged(first, second);
        if self.turn.placed_rogue == Some(first) {
            self.turn.placed_rogue = Some(second);
        } else if self.turn.placed_rogue == Some(second) {
            self.turn.placed_rogue = Some(first);
        }
    }

    /// Sends any rogue on the spot to its reserve, and names its owner.
    pub(super) fn return_rogue(&mut self, spot: Spot) -> Option<Seat> {
        let Occupant { owner, rogue, .. } = self.board[spot.index()].take()?;
        self.player_mut(owner).reserve[rogue] += 1;
        self.knowledge.note_returned(owner, spot);
        self.turn.placed_rogue.take_if(|placed| *placed == spot);
        Some(owner)
    }

    pub(crate) fn show(&mut self, neighbourhood: Neighbourhood, witnesses: Witnesses) {
        for spot in neighbourhood.spots() {
            if let Some(occupant) = &mut self.board[spot.index()] {
                occupant.witnesses.add(witnesses);
                let Occupant { owner, rogue, .. } = *occupant;
                let guild = self.guild(owner);
                self.knowledge.note_seen(witnesses, &guild, spot, rogue);
                self.disclosures += 1;
            }
        }
    }

    pub(crate) fn sightings(&self, neighbourhood: Neighbourhood) -> Vec<Sighting> {
        self.occupants_of(neighbourhood)
            .map(|(spot, Occupant { owner, rogue, .. })| Sighting { spot, owner, rogue })
            .collect()
    }

    pub(super) fn unlock_right_hand(&mut self, journal: &mut Journal) {
        let seat = self.turn.active;
        self.active_mut().reserve[Rogue::RightHand] += 1;
        self.knowledge.note_right_hand(seat);
        journal.public(Event::RightHandJoined { seat });
    }

    pub(super) fn draw_recruits(&mut self, count: u8, journal: &mut Journal) {
        let stream = &mut self.fresh_stream("bag");
        let offer = self.bag.sample(count, stream);
        let player = self.active_mut();
        player.seen_in_bag = player.seen_in_bag.union(offer);
        let at_tavern = self.card_in_play().is_none();
        self.step = Step::Recruit { offer, at_tavern };
        if journal.is_recording() {
            let seat = self.turn.active;
            let event = |rogues| Event::RecruitsDrawn {
                seat,
                count: offer.len(),
                rogues,
            };
            journal.private(seat, event(Some(offer.iter().collect())), Some(event(None)));
        }
    }

    /// The rogues from the bag that the active player is looking at.
    pub(crate) fn recruits(&self) -> Rogues {
        match self.step {
            Step::Recruit { offer, .. } => offer,
            _ => Rogues::EMPTY,
        }
    }

    pub(super) fn keep_recruit(&mut self, recruit: u8, replaced: Rogue, journal: &mut Journal) {
        let seat = self.turn.active;
        let chosen = self.recruits().iter().nth(recruit.into());
        if let Some(rogue) = chosen {
            self.enlist(seat, rogue, replaced);
            let event = |rogue, replaced| Event::RecruitKept {
                seat,
                rogue,
                replaced,
            };
            let cover = event(None, None);
            journal.private(seat, event(Some(rogue), Some(replaced)), Some(cover));
        }
        self.resume(journal);
    }

    pub(crate) fn enlist(&mut self, seat: Seat, rogue: Rogue, replaced: Rogue) {
        self.take_from_bag(seat, rogue);
        let player = self.player_mut(seat);
        player.reserve[rogue] += 1;
        player.reserve[replaced] -= 1;
        player.drowned[replaced] += 1;
        player.recruits_kept += 1;
        self.knowledge.note_recruited(&self.guild(seat));
    }

    pub(super) fn reject_recruits(&mut self, journal: &mut Journal) {
        let seat = self.turn.active;
        let to_seine = matches!(self.step, Step::Recruit { at_tavern, .. } if at_tavern);
        if to_seine {
            for rogue in self.recruits().iter() {
                self.take_from_bag(seat, rogue);
                self.active_mut().drowned[rogue] += 1;
            }
        }
        journal.public(Event::RecruitsRejected { seat, to_seine });
        self.resume(journal);
    }

    fn take_from_bag(&mut self, taker: Seat, rogue: Rogue) {
        self.bag[rogue] -= 1;
        for seat in Seat::all(self.seats) {
            // For all that the others know, it was any of those that they saw there.
            let gone = if seat == taker {
                Rogues::from_iter([rogue])
            } else {
                Rogues::from_iter(Rogue::ALL)
            };
            let player = self.player_mut(seat);
            player.seen_in_bag = player.seen_in_bag.minus(gone);
        }
    }

    pub(crate) fn guild(&self, owner: Seat) -> Guild {
        let player = self.player(owner);
        let mut guild = Guild {
            owner,
            spots: [0; 4],
            placed: 0,
            in_reserve: player.reserve.len(),
            recruits_kept: player.recruits_kept,
        };
        for (index, occupant) in self.board.iter().enumerate() {
            if occupant.is_some_and(|at| at.owner == owner) {
                guild.spots[guild.placed] = index;
                guild.placed += 1;
            }
        }
        guild
    }
}
