//! Dealing, taking and playing indulgences.

use super::Condition;
use crate::games::orleans::rules::collections::Set;
use crate::games::orleans::rules::command::Command;
use crate::games::orleans::rules::decisions::Offer;
use crate::games::orleans::rules::event::{Cause, CorpseCause, Event, Heap, Journal};
use crate::games::orleans::rules::ids::Happening;
use crate::games::orleans::rules::plague_ids::Deck;
use crate::games::orleans::rules::plague_ids::Indulgence;
use crate::games::orleans::rules::plague_state::PlagueTask;
use crate::games::orleans::rules::state::{Orleans, Task};
use crate::rules::{Id, Rules, Seat, Stream, Viewer};

impl Orleans {
    pub(crate) fn cards_of(&self, deck: Deck) -> Set<Indulgence> {
        let faces = &self.components.plague.indulgences;
        Indulgence::all()
            .filter(|card| faces[*card].deck == deck)
            .collect()
    }

    pub(super) fn deal_indulgences(&mut self, journal: &mut Journal) {
        let stream = &mut self.chance("dealt indulgences", &[]);
        for mut cards in [Deck::A, Deck::B].map(|deck| self.cards_of(deck)) {
            for seat in Seat::all(self.seats()) {
                if let Some(card) = cards.draw(stream) {
                    self.take_in_secret(seat, card, journal);
                }
            }
        }
        self.plague.deck = self.cards_of(Deck::C);
        self.extend_display(journal);
        self.extend_display(journal);
    }

    fn deck_chance(&mut self) -> Stream {
        self.plague.draws += 1;
        self.chance("indulgences", &[self.plague.draws])
    }

    fn top_card(&mut self) -> Option<Indulgence> {
        let stream = &mut self.deck_chance();
        self.plague.deck.draw(stream)
    }

    fn display(&mut self, card: Indulgence, journal: &mut Journal) {
        self.plague.display.insert(card);
        journal.public(Event::IndulgenceDisplayed { card });
    }

    pub(super) fn extend_display(&mut self, journal: &mut Journal) {
        if let Some(card) = self.top_card() {
            self.display(card, journal);
        }
    }

    pub(super) fn take_in_secret(&mut self, seat: Seat, card: Indulgence, journal: &mut Journal) {
        self.players[seat].plague.hand.insert(card);
        let taken = |card| Event::IndulgenceTaken { seat, card };
        journal.private(seat, taken(Some(card)), Some(taken(None)));
    }

    pub(super) fn take_from_display(
        &mut self,
        seat: Seat,
        card: Indulgence,
        journal: &mut Journal,
    ) {
        self.plague.display.remove(card);
        self.players[seat].plague.hand.insert(card);
        self.players[seat].plague.shown.insert(card);
        journal.public(Event::IndulgenceTaken {
            seat,
            card: Some(card),
        });
        self.extend_display(journal);
    }

    pub(super) fn draw_blind(&mut self, seat: Seat, journal: &mut Journal) {
        let mut drawn = self.top_card();
        if let Some(card) = drawn.filter(|card| self.is_out_of_reach(seat, *card)) {
            self.display(card, journal);
            drawn = self.top_card();
        }
        if let Some(card) = drawn {
            self.take_in_secret(seat, card, journal);
        }
    }

    pub(super) fn look_into_deck(&mut self, seat: Seat, journal: &mut Journal) {
        let mut deck = self.plague.deck;
        let cards = deck.draw_many(3, &mut self.deck_chance());
        if journal.is_recording() {
            let seen = |cards| Event::IndulgencesSeen { seat, cards };
            journal.private(seat, seen(Some(cards.iter().collect())), Some(seen(None)));
        }
        self.ask(seat, Task::Plague(PlagueTask::Keep { cards }));
    }

    /// Whether the seat could play a card for all that the others know.
    pub(crate) fn may_indulge(&self, seat: Seat) -> bool {
        !self.players[seat].plague.hand.is_empty() && !self.is_round_of(Happening::Holiday)
    }

    /// Whether a card that the seat might hold, going by the backs, could be played now.
    pub(crate) fn seems_able_to_indulge(&self, seat: Seat) -> bool {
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

    pub(crate) fn playable_indulgences(&self, seat: Seat) -> impl Iterator<Item = Indulgence> {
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
        journal: &mut Journal,
    ) {
        let cards = &mut self.players[seat].plague;
        cards.hand.remove(card);
        cards.shown.remove(card);
        cards.played.insert(card);
        journal.public(Event::IndulgencePlayed { seat, card });
        if let Condition::Pay(price) = card.condition() {
            self.charge(seat, price.coins, Cause::Indulgence, journal);
            for (good, count) in price.goods {
                self.return_goods(seat, *good, *count, journal);
            }
        }
        let count = self.players[seat].market_corpses();
        self.move_corpses(
            seat,
            count,
            (Heap::Market, Heap::Supply),
            CorpseCause::Indulgence,
            journal,
        );
    }

    /// The cards in a seat's hand that the viewer has not seen.
    pub(crate) fn unseen_cards(&self, seat: Seat, viewer: Viewer) -> Set<Indulgence> {
        let cards = &self.players[seat].plague;
        match viewer.sees(seat) {
            true => Set::EMPTY,
            false => cards.hand.without(cards.shown),
        }
    }
}
