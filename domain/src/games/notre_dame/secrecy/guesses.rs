//! Guesses at the action cards that a viewer has not seen.

use crate::games::notre_dame::rules::draft::PICKS;
use crate::games::notre_dame::rules::shuffling::scramble;
use crate::games::notre_dame::rules::state::NotreDame;
use crate::rules::{Seat, Stream, Viewer};

impl NotreDame {
    /// Whether the card at this position of a deck has been in front of the viewer.
    fn has_seen(&self, viewer: Viewer, owner: Seat, position: usize) -> bool {
        if self.decks[owner.index()].0[position].played {
            return true;
        }
        let Viewer::Seat(seat) = viewer else {
            return false;
        };
        let (round, slot) = (position / 3, position as u8 % 3);
        // A card in slot 2 passes through three hands, one in slot 0 stays in the first.
        round <= self.round_in_period()
            && (0..=slot).any(|passes| {
                self.giver(seat, passes) == owner
                    && (round < self.round_in_period() || self.has_received(seat, passes))
            })
    }

    pub(super) fn guess_deck(&mut self, owner: Seat, viewer: Viewer, stream: &mut Stream) {
        let current = self.round_in_period();
        let mut deck = self.decks[owner.index()];
        for (round, trio) in deck.0.chunks_mut(3).enumerate().take(current + 1) {
            if viewer.sees(owner) {
                // The owner knows which two it passed, but not which of them its neighbour kept.
                let came_back =
                    self.seats == 2 && (round < current || self.has_received(owner, PICKS));
                if !came_back && !trio[1].played && !trio[2].played {
                    scramble(&mut trio[1..], stream);
                }
            } else if viewer == Viewer::Spectator
                && self.seats == 2
                && (trio[0].played || trio[2].played)
            {
                // Onlookers cannot tell the card that the owner kept from the one that came back.
                let mut own = [trio[0], trio[2]];
                own.sort_unstable_by_key(|slot| (slot.played, slot.action));
                stream.shuffle(&mut own);
                [trio[0], trio[2]] = own;
            }
        }
        self.decks[owner.index()] = deck;

        let unseen = || (0..9).filter(|position| !self.has_seen(viewer, owner, *position));
        let mut cards: Vec<_> = unseen().map(|position| deck.0[position]).collect();
        scramble(&mut cards, stream);
        for (position, card) in unseen().zip(cards) {
            deck.0[position] = card;
        }
        deck.sort_rounds_from(current + 1);
        self.decks[owner.index()] = deck;

        let decided = usize::from(self.picks_of(owner) > 0)
            + usize::from(self.picks_of(owner.next(self.seats)) == PICKS);
        self.trio_mut(owner)[decided..].sort_unstable();
    }
}
