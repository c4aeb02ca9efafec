//! The beneficial deeds.

use super::command::Command;
use super::components::{DeedBonus, DeedFace};
use super::decisions::Offer;
use super::event::{Cause, Event, Journal};
use super::ids::{Bonus, Deed, Follower, Place};
use super::state::{Orleans, Task};
use crate::rules::{Rules, Seat};

impl Orleans {
    /// The deeds in play, each with its index in the state.
    pub(crate) fn deed_faces(&self) -> impl Iterator<Item = (usize, &DeedFace)> {
        let board = match self.options.plague {
            true => &self.components.plague.deeds,
            false => &self.components.deeds,
        };
        board
            .iter()
            .enumerate()
            .filter(|(_, face)| self.seats() >= face.from_seats)
    }

    pub(crate) fn deed_face(&self, deed: Deed) -> Option<(usize, &DeedFace)> {
        self.deed_faces().find(|(_, face)| face.deed == deed)
    }

    pub(crate) fn deed_vacancies(&self, (index, face): (usize, &DeedFace)) -> usize {
        face.spaces.len() - self.deeds[index].iter().flatten().count()
    }

    pub(crate) fn is_deed_open(&self, face: &DeedFace) -> bool {
        let earlier = face.after.and_then(|deed| self.deed_face(deed));
        earlier.is_none_or(|earlier| self.deed_vacancies(earlier) == 0)
    }

    /// The space that a follower would take: one that shows its kind before one that takes any.
    pub(crate) fn deed_space(
        &self,
        (index, face): (usize, &DeedFace),
        follower: Follower,
    ) -> Option<usize> {
        let vacant = |shown| {
            let mut spaces = face.spaces.iter().zip(&self.deeds[index]);
            spaces.position(|(need, taken)| taken.is_none() && need.follower() == shown)
        };
        vacant(Some(follower))
            .or_else(|| vacant(None))
            .filter(|_| self.is_deed_open(face))
    }

    /// The choices of a sending that is under way.
    pub(super) fn offer_deeds(&self, seat: Seat, place: Place, only: Option<u8>, offer: Offer) {
        let mut can_send = false;
        self.offer_sendings(seat, place, only, &mut |command| {
            can_send = true;
            offer(command);
        });
        if only.is_some() {
            if can_send {
                self.offer_completed(seat, Some(place), offer);
            }
            offer(Command::Finish);
        }
    }

    pub(super) fn offer_sendings(&self, seat: Seat, place: Place, only: Option<u8>, offer: Offer) {
        let mut previous = None;
        for (space, piece) in self.players[seat].board.pieces(place) {
            let Some(follower) = piece.neutral() else {
                continue;
            };
            if only.is_some_and(|only| only != space) || previous.replace(piece) == Some(piece) {
                continue;
            }
            for (_, face) in self
                .deed_faces()
                .filter(|deed| self.deed_space(*deed, follower).is_some())
            {
                let possible = face.bonuses.iter().map(|offer| offer.bonus);
                let possible = possible.filter(|bonus| self.is_bonus_possible(seat, *bonus));
                for bonus in possible
                    .map(Some)
                    .chain(self.options.plague.then_some(None))
                {
                    offer(Command::Send {
                        follower,
                        deed: face.deed,
                        bonus,
                    });
                }
            }
        }
    }

    /// Takes the follower off its place, and asks about the one that stands beside it.
    pub(super) fn release(
        &mut self,
        seat: Seat,
        place: Place,
        only: Option<u8>,
        follower: Follower,
    ) {
        let board = &mut self.players[seat].board;
        let space = only.unwrap_or(u8::from(board.at(place)[0] != Some(follower.piece())));
        *board.space(place, space) = None;
        if only.is_none() && board.space(place, 1 - space).is_some() {
            self.ask(
                seat,
                Task::Send {
                    place,
                    only: Some(1 - space),
                },
            );
        }
    }

    pub(crate) fn deed_bonus(&self, deed: Deed, bonus: Option<Bonus>) -> Option<DeedBonus> {
        let (_, face) = self.deed_face(deed)?;
        face.bonuses
            .iter()
            .copied()
            .find(|offer| Some(offer.bonus) == bonus)
    }

    /// Whether one more follower earns the deed's citizen.
    pub(crate) fn would_earn_citizen(&self, deed: Deed) -> bool {
        self.deed_face(deed)
            .is_some_and(|deed| deed.1.citizen && self.deed_vacancies(deed) == 1)
    }

    pub(crate) fn serve(
        &mut self,
        seat: Seat,
        follower: Follower,
        deed: Deed,
        bonus: Option<Bonus>,
        journal: &mut Journal,
    ) {
        let earns_citizen = self.would_earn_citizen(deed);
        if let Some(found) = self.deed_face(deed)
            && let (index, Some(space)) = (found.0, self.deed_space(found, follower))
        {
            self.deeds[index][space] = Some(follower);
        }
        journal.public(Event::Sent {
            seat,
            follower,
            deed,
        });
        if let Some(DeedBonus { bonus, amount }) = self.deed_bonus(deed, bonus) {
            match bonus {
                Bonus::Coins => self.gain_coins(seat, amount.into(), Cause::Action, journal),
                Bonus::Development => self.develop(seat, amount, journal),
                _ => self.take_plague_bonus(seat, bonus, journal),
            }
        }
        if earns_citizen {
            self.gain_citizen(seat, journal);
            self.note_deed_citizen(seat);
        }
    }
}
