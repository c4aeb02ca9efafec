//! Drawing and discarding plot cards.

use super::event::Event;
use super::pieces::{Card, Cards};
use super::state::{CourtOfMiracles, HAND_LIMIT, Journal, Step};
use crate::rules::Seat;

impl CourtOfMiracles {
    pub(super) fn begin_draw(&mut self, count: u8) {
        self.step = Step::Draw {
            count,
            discarded: 0,
        };
    }

    pub(crate) fn discard(&mut self, card: Card, journal: &mut Journal) {
        if let Step::Draw { discarded, .. } = &mut self.step {
            *discarded += 1;
        }
        self.active_mut().hand[card] -= 1;
        self.discards[card] += 1;
        let seat = self.turn.active;
        journal.public(Event::CardDiscarded { seat, card });
    }

    /// How many cards of the pending draw fit into the hand as it is.
    pub(crate) fn cards_to_draw(&self) -> u8 {
        match self.step {
            Step::Draw { count, .. } => count.min(HAND_LIMIT - self.active().hand.len()),
            _ => 0,
        }
    }

    pub(super) fn finish_draw(&mut self, journal: &mut Journal) {
        self.draw_cards(self.turn.active, self.cards_to_draw(), journal);
        self.resume(journal);
    }

    pub(super) fn draw_cards(&mut self, seat: Seat, count: u8, journal: &mut Journal) {
        if count == 0 {
            return;
        }
        let mut stream = self.fresh_stream("deck");
        let mut cards = Cards::EMPTY;
        for _ in 0..count {
            if self.deck.is_empty() && !self.discards.is_empty() {
                self.rebuild_deck(journal);
            }
            if let Some(card) = self.deck.draw(&mut stream) {
                cards[card] += 1;
                let player = self.player_mut(seat);
                player.hand[card] += 1;
                player.drawn[card] += 1;
            }
        }
        if journal.is_recording() && !cards.is_empty() {
            let count = cards.len();
            let event = |cards| Event::CardsDrawn { seat, count, cards };
            journal.private(seat, event(Some(cards.iter().collect())), Some(event(None)));
        }
    }

    fn rebuild_deck(&mut self, journal: &mut Journal) {
        self.deck = std::mem::replace(&mut self.discards, Cards::EMPTY);
        self.shuffled_deck = self.deck;
        for player in &mut self.players {
            player.drawn = Cards::EMPTY;
        }
        journal.public(Event::DeckRebuilt);
    }
}
