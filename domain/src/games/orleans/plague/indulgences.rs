//! Dealing, taking and playing indulgences.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Condition, Indulgence, PlagueTask};
use crate::games::orleans::collections::Set;
use crate::games::orleans::command::Command;
use crate::games::orleans::decisions::Offer;
use crate::games::orleans::event::{Cause, Event, Heap, Log};
use crate::games::orleans::ids::{Happening, Id};
use crate::games::orleans::state::{Orleans, Task};
use crate::rules::{Seat, Stream, Viewer};

/// The letter on an indulgence's back. A and B are dealt; C is drawn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Deck {
    A,
    B,
    C,
}

impl Deck {
    pub(in super::super) const ALL: [Deck; 3] = [Deck::A, Deck::B, Deck::C];
}

impl Orleans {
    pub(in super::super) fn cards_of(&self, deck: Deck) -> Set<Indulgence> {
        let faces = &self.components.plague.indulgences;
        Indulgence::all()
            .filter(|card| faces[*card].deck == deck)
            .collect()
    }

    pub(super) fn deal_indulgences(&mut self, log: &mut Log) {
        let stream = &mut self.chance("dealt indulgences", &[]);
        for mut cards in [Deck::A, Deck::B].map(|deck| self.cards_of(deck)) {
            for seat in Seat::all(self.seat_count()) {
                if let Some(card) = cards.draw(stream) {
                    self.take_in_secret(seat, card, log);
                }
            }
        }
        self.plague.deck = self.cards_of(Deck::C);
        self.extend_display(log);
        self.extend_display(log);
    }

    fn deck_chance(&mut self) -> Stream {
        self.plague.draws += 1;
        self.chance("indulgences", &[self.plague.draws])
    }

    fn top_card(&mut self) -> Option<Indulgence> {
        let stream = &mut self.deck_chance();
        self.plague.deck.draw(stream)
    }

    fn display(&mut self, card: Indulgence, log: &mut Log) {
        self.plague.display.insert(card);
        log.public(Event::IndulgenceDisplayed { card });
    }

    pub(super) fn extend_display(&mut self, log: &mut Log) {
        if let Some(card) = self.top_card() {
            self.display(card, log);
        }
    }

    pub(super) fn take_in_secret(&mut self, seat: Seat, card: Indulgence, log: &mut Log) {
        self.players[seat].plague.hand.insert(card);
        let taken = |card| Event::IndulgenceTaken { seat, card };
        log.private(seat, taken(Some(card)), Some(taken(None)));
    }

    pub(super) fn take_from_display(&mut self, seat: Seat, card: Indulgence, log: &mut Log) {
        self.plague.display.remove(card);
        self.players[seat].plague.hand.insert(card);
        self.players[seat].plague.shown.insert(card);
        log.public(Event::IndulgenceTaken {
            seat,
            card: Some(card),
        });
        self.extend_display(log);
    }

    pub(super) fn draw_blind(&mut self, seat: Seat, log: &mut Log) {
        let mut drawn = self.top_card();
        if let Some(card) = drawn.filter(|card| self.is_out_of_reach(seat, *card)) {
            self.display(card, log);
            drawn = self.top_card();
        }
        if let Some(card) = drawn {
            self.take_in_secret(seat, card, log);
        }
    }

    pub(super) fn look_into_deck(&mut self, seat: Seat, log: &mut Log) {
        let mut deck = self.plague.deck;
        let cards = deck.draw_many(3, &mut self.deck_chance());
        if log.is_recording() {
            let seen = |cards| Event::IndulgencesSeen { seat, cards };
            log.private(seat, seen(Some(cards.iter().collect())), Some(seen(None)));
        }
        self.ask(seat, Task::Plague(PlagueTask::Keep { cards }));
    }

    /// Whether the seat could play a card for all that the others know.
    pub(in super::super) fn may_indulge(&self, seat: Seat) -> bool {
        !self.players[seat].plague.hand.is_empty() && !self.is_round_of(Happening::Holiday)
    }

    /// Whether a card that the seat might hold, going by the backs, could be played now.
    pub(in super::super) fn seems_able_to_indulge(&self, seat: Seat) -> bool {
        let unseen = self.unseen_cards(seat, Viewer::Spectator);
        let face_up = self
            .players
            .iter()
            .fold(self.plague.display, |cards, player| {
                cards.or(player.plague.shown).or(player.plague.played)
            });
        let suspected = Deck::ALL
            .into_iter()
            .map(|deck| self.cards_of(deck))
            .filter(|cards| !cards.and(unseen).is_empty())
            .flat_map(|cards| cards.without(face_up).iter());
        let mut cards = self.players[seat].plague.shown.iter().chain(suspected);
        self.may_indulge(seat) && cards.any(|card| self.is_fulfilled(seat, card))
    }

    /// Queues the chance to play cards behind whatever the seat is asked next.
    pub(in super::super) fn ask_for_indulgences(&mut self, seat: Seat) {
        if self.options.plague {
            self.ask(seat, Task::Plague(PlagueTask::Indulgences));
        }
    }

    pub(in super::super) fn after_draw(&mut self, seat: Seat) {
        if self.has_gathered_monks(seat) {
            self.ask_for_indulgences(seat);
        }
    }

    pub(in super::super) fn playable_indulgences(
        &self,
        seat: Seat,
    ) -> impl Iterator<Item = Indulgence> {
        let hand = self.players[seat].plague.hand.iter();
        hand.filter(move |card| self.may_indulge(seat) && self.is_fulfilled(seat, *card))
    }

    pub(in super::super) fn offer_indulgences(&self, seat: Seat, offer: Offer) {
        self.playable_indulgences(seat)
            .for_each(|card| offer(Command::PlayIndulgence { card }));
    }

    pub(in super::super) fn play_indulgence(
        &mut self,
        seat: Seat,
        card: Indulgence,
        log: &mut Log,
    ) {
        let cards = &mut self.players[seat].plague;
        cards.hand.remove(card);
        cards.shown.remove(card);
        cards.played.insert(card);
        log.public(Event::IndulgencePlayed { seat, card });
        if let Condition::Pay(price) = card.condition() {
            self.charge(seat, price.coins, Cause::Indulgence, log);
            for (good, count) in price.goods {
                self.return_goods(seat, *good, *count, log);
            }
        }
        let count = self.players[seat].market_corpses();
        self.move_corpses(seat, count, (Heap::Market, Heap::Supply), log);
    }

    /// The cards in a seat's hand that the viewer has not seen.
    pub(in super::super) fn unseen_cards(&self, seat: Seat, viewer: Viewer) -> Set<Indulgence> {
        let cards = &self.players[seat].plague;
        match viewer.sees(seat) {
            true => Set::EMPTY,
            false => cards.hand.without(cards.shown),
        }
    }

    /// Deals every unseen card anew, from those with the same back that could be anywhere.
    pub(in super::super) fn guess_indulgences(&mut self, viewer: Viewer, stream: &mut Stream) {
        let seats = Seat::all(self.seat_count());
        let mut seen = self.plague.display;
        let mut in_sight = Set::EMPTY;
        for seat in seats.clone() {
            let cards = &self.players[seat].plague;
            seen = seen
                .or(cards.played)
                .or(cards.hand.without(self.unseen_cards(seat, viewer)));
            if let Some(Task::Plague(PlagueTask::Keep { cards })) = self.task(seat)
                && viewer.sees(seat)
            {
                in_sight = cards;
            }
        }
        for deck in Deck::ALL {
            let backs = self.cards_of(deck);
            let mut pool = backs.without(seen).without(in_sight);
            for seat in seats.clone() {
                let unseen = self.unseen_cards(seat, viewer).and(backs);
                let hand = &mut self.players[seat].plague.hand;
                *hand = hand
                    .without(unseen)
                    .or(pool.draw_many(unseen.len(), stream));
            }
            if deck == Deck::C {
                self.plague.deck = pool.or(in_sight);
            }
        }
        for seat in seats.filter(|seat| !viewer.sees(*seat)) {
            if let Some(Task::Plague(PlagueTask::Keep { cards })) = self.task(seat) {
                let cards = { self.plague.deck }.draw_many(cards.len(), stream);
                self.players[seat].tasks.pop();
                self.ask(seat, Task::Plague(PlagueTask::Keep { cards }));
            }
        }
    }
}
