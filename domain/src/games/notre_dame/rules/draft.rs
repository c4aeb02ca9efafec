//! The action cards: shuffling, the draft and hands.
//!
//! Cards never leave their deck's array. A round uses three neighbouring cards of each deck, and
//! the draft orders them into slots: slot 0 for the owner, 1 for the next seat, 2 for the one after.

use super::deck::{Deck, Slot};
use super::event::Event;
use super::pieces::Card;
use super::state::{Journal, NotreDame};
use crate::rules::Seat;

/// The cards that a seat chooses; the third simply arrives.
pub(crate) const PICKS: u8 = 2;

impl NotreDame {
    pub(crate) fn picks_of(&self, seat: Seat) -> u8 {
        self.picks[seat.index()]
    }

    /// Whose deck fills this slot of the seat's hand.
    pub(crate) fn giver(&self, seat: Seat, slot: u8) -> Seat {
        Seat((seat.0 + 2 * self.seats - slot) % self.seats)
    }

    /// The three cards of a deck that this round uses.
    pub(crate) fn trio_mut(&mut self, owner: Seat) -> &mut [Slot] {
        let first = 3 * self.round_in_period();
        &mut self.decks[owner.index()].0[first..first + 3]
    }

    /// A card of this round, and whether it has been played.
    fn card(&self, owner: Seat, slot: u8) -> (Card, bool) {
        let position = 3 * self.round_in_period() + usize::from(slot);
        let Slot { action, played } = self.decks[owner.index()].0[position];
        (
            Card {
                action,
                colour: self.colour(owner),
            },
            played,
        )
    }

    /// Whether the seat has seen the cards that follow its pick number `picks`: it has passed its
    /// own on, and so has its right-hand neighbour.
    pub(crate) fn has_received(&self, seat: Seat, picks: u8) -> bool {
        self.picks_of(seat)
            .min(self.picks_of(seat.previous(self.seats)))
            >= picks
    }

    pub(super) fn must_pick(&self, seat: Seat) -> bool {
        let picks = self.picks_of(seat);
        picks < PICKS && self.has_received(seat, picks)
    }

    /// The cards from which the seat fills this slot.
    fn cards_for(&self, seat: Seat, slot: u8) -> impl Iterator<Item = Card> {
        let owner = self.giver(seat, slot);
        (slot..3).map(move |slot| self.card(owner, slot).0)
    }

    /// The cards that the seat must now choose among.
    pub(crate) fn offer(&self, seat: Seat) -> impl Iterator<Item = Card> {
        let shown = if self.must_pick(seat) { 3 } else { 0 };
        self.cards_for(seat, self.picks_of(seat)).take(shown)
    }

    /// The seat's cards of this round so far, each with whether it has been played.
    pub(crate) fn drafted(&self, seat: Seat) -> impl Iterator<Item = (Card, bool)> {
        let slots = self.picks_of(seat) + u8::from(self.has_received(seat, PICKS));
        (0..slots).map(move |slot| self.card(self.giver(seat, slot), slot))
    }

    pub(crate) fn unplayed(&self, seat: Seat) -> impl Iterator<Item = Card> {
        self.drafted(seat)
            .filter(|(_, played)| !played)
            .map(|(card, _)| card)
    }

    pub(super) fn mark_played(&mut self, seat: Seat, card: Card) {
        for slot in 0..3 {
            let owner = self.giver(seat, slot);
            if self.card(owner, slot).0 == card {
                self.trio_mut(owner)[usize::from(slot)].played = true;
            }
        }
    }

    pub(super) fn shuffle_action_cards(&mut self, period: u32) {
        for seat in Seat::all(self.seats) {
            let deck = &mut self.decks[seat.index()];
            *deck = Deck::SORTED;
            self.seed
                .stream("actions", &[period, seat.0.into()])
                .shuffle(&mut deck.0);
            deck.sort_rounds_from(0);
        }
    }

    /// Tells the seat of the cards that follow its pick number `picks`, if they have reached it.
    pub(super) fn show_cards(&self, seat: Seat, picks: u8, journal: &mut Journal) {
        if journal.is_recording() && self.has_received(seat, picks) {
            let cards = self.cards_for(seat, picks).collect();
            let event = match picks {
                0 => Event::CardsDrawn { seat, cards },
                _ => Event::CardsReceived { seat, cards },
            };
            journal.private(seat, event, None);
        }
    }

    pub(crate) fn keep(&mut self, seat: Seat, card: Card, journal: &mut Journal) {
        let slot = self.picks_of(seat);
        self.trio_mut(self.giver(seat, slot))[slot.into()..]
            .sort_unstable_by_key(|other| (other.action != card.action, other.action));
        self.picks[seat.index()] += 1;
        let kept = |card| Event::CardKept { seat, card };
        journal.private(seat, kept(Some(card)), Some(kept(None)));
        self.show_cards(seat, slot + 1, journal);
        self.show_cards(seat.next(self.seats), slot + 1, journal);
    }

    /// Whether the seat's pick number `picks` shows cards to anybody: to the left-hand neighbour
    /// those passed on, or to the seat itself those that were waiting for it.
    pub(super) fn pick_shows_cards(&self, seat: Seat, picks: u8) -> bool {
        let neighbours = [seat.previous(self.seats), seat.next(self.seats)];
        neighbours
            .into_iter()
            .any(|neighbour| self.picks_of(neighbour) >= picks)
    }
}
