//! Plot cards and the effects that they are made of.

use super::components::Effect;
use super::event::{Event, Income};
use super::knowledge::Witnesses;
use super::pieces::{Card, Neighbourhood, Spot};
use super::state::{CourtOfMiracles, Journal, Step};
use crate::rules::Seat;

impl CourtOfMiracles {
    /// The first effect of the card that is impossible now, which makes the card unplayable.
    pub(crate) fn obstacle(&self, card: Card) -> Option<Effect> {
        let mut effects = self.components.plot(card).effects.iter().copied();
        effects.find(|effect| !self.is_possible(*effect))
    }

    fn is_possible(&self, effect: Effect) -> bool {
        match effect {
            Effect::Recruit { .. } => self.can_recruit(),
            Effect::King { .. } => !self.turn.king_locked,
            Effect::MoveOwn {} => self.spots_of(self.turn.active).next().is_some(),
            Effect::MoveAny {} | Effect::SendHome {} | Effect::Brawl {} => {
                self.occupants().next().is_some()
            }
            Effect::Swap {} => self.occupants().nth(1).is_some(),
            _ => true,
        }
    }

    pub(super) fn play_card(&mut self, card: Card, journal: &mut Journal) {
        self.active_mut().hand[card] -= 1;
        self.turn.card = Some(card);
        let seat = self.turn.active;
        journal.public(Event::CardPlayed { seat, card });
        self.resume(journal);
    }

    /// The card that has been played and has not yet reached the discards.
    pub(crate) fn card_in_play(&self) -> Option<Card> {
        let begun = usize::from(self.turn.effects_begun);
        let unfinished = |card: &Card| begun <= self.components.plot(*card).effects.len();
        self.turn.card.filter(unfinished)
    }

    /// Takes the next effect of the card in play; after the last, discards the card.
    pub(super) fn next_effect(&mut self) -> Option<Effect> {
        let card = self.card_in_play()?;
        let effects = &self.components.plot(card).effects;
        let effect = effects.get(usize::from(self.turn.effects_begun)).copied();
        self.turn.effects_begun += 1;
        if effect.is_none() {
            self.discards[card] += 1;
        }
        effect
    }

    pub(super) fn begin_effect(&mut self, effect: Effect, journal: &mut Journal) {
        let seat = self.turn.active;
        match effect {
            // An earlier effect of the same card has taken this one's target away.
            _ if !self.is_possible(effect) => {}
            Effect::Coins { amount } => self.earn(seat, amount, Income::Card, journal),
            Effect::CoinsPerNeighbourhood { amount } => {
                self.earn(seat, amount * self.controlled(seat), Income::Card, journal);
            }
            Effect::Discount { amount } => self.turn.discount += amount,
            Effect::Strength { amount } => self.turn.strength += amount,
            Effect::Cards { amount } => return self.begin_draw(amount),
            Effect::Recruit { amount } => return self.draw_recruits(amount, journal),
            Effect::RobLeader { .. }
            | Effect::King { .. }
            | Effect::Spy {}
            | Effect::MoveOwn {}
            | Effect::MoveAny {}
            | Effect::Swap {}
            | Effect::SendHome {}
            | Effect::Brawl {} => {
                self.step = Step::Aim(effect);
                return;
            }
        }
        self.resume(journal);
    }

    /// The active player's opponents with the most renown.
    pub(super) fn leading_opponents(&self) -> impl Iterator<Item = Seat> {
        let opponents = Seat::all(self.seats).filter(|seat| *seat != self.turn.active);
        let most = opponents.clone().map(|seat| self.renown(seat)).max();
        opponents.filter(move |seat| Some(self.renown(*seat)) == most)
    }

    /// What the pending robbery would take from this seat.
    pub(crate) fn loot(&self, victim: Seat) -> u8 {
        match self.step {
            Step::Aim(Effect::RobLeader { amount }) => {
                self.player(victim).coins.min(amount.into()) as u8
            }
            _ => 0,
        }
    }

    pub(super) fn rob(&mut self, victim: Seat, journal: &mut Journal) {
        let amount = self.loot(victim);
        self.player_mut(victim).coins -= u32::from(amount);
        self.active_mut().coins += u32::from(amount);
        journal.public(Event::Robbed {
            seat: self.turn.active,
            victim,
            amount,
        });
        self.resume(journal);
    }

    pub(crate) fn spy(&mut self, neighbourhood: Neighbourhood, journal: &mut Journal) {
        let seat = self.turn.active;
        self.show(neighbourhood, Witnesses::only(seat));
        if journal.is_recording() {
            let event = |rogues| Event::Spied {
                seat,
                neighbourhood,
                rogues,
            };
            let seen = self.sightings(neighbourhood);
            journal.private(seat, event(Some(seen)), Some(event(None)));
        }
        self.resume(journal);
    }

    pub(crate) fn swap(&mut self, first: Spot, second: Spot, journal: &mut Journal) {
        self.exchange(first, second);
        journal.public(Event::RoguesSwapped {
            seat: self.turn.active,
            first,
            second,
        });
        self.resume(journal);
    }

    pub(crate) fn send_home(&mut self, spot: Spot, journal: &mut Journal) {
        if let Some(owner) = self.return_rogue(spot) {
            let seat = self.turn.active;
            journal.public(Event::RogueSentHome { seat, owner, spot });
        }
        self.resume(journal);
    }
}
