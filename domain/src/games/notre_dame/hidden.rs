//! What a viewer cannot know, and guesses at it.

use super::command::Command;
use super::draft::PICKS;
use super::pieces::Person;
use super::state::{NotreDame, Phase};
use crate::rules::{Journal, Seat, Seed, Stream, Viewer};

/// Puts items in a random order that does not depend on their present one.
fn scramble<T: Ord>(items: &mut [T], stream: &mut Stream) {
    items.sort_unstable();
    stream.shuffle(items);
}

impl NotreDame {
    pub(super) fn shows_something_hidden(&self, seat: Seat, command: Command) -> bool {
        match command {
            Command::KeepCard { .. } => self.pick_shows_cards(seat, self.picks_of(seat) + 1),
            Command::Hire {
                person: Person::Spy,
            } => true,
            // Until the last action is under way, somebody still has a card to play.
            _ if self.phase == Phase::Actions && self.turn + 1 + self.seats < self.turns() => false,
            _ => self
                .clone()
                .play_within_round(seat, command, &mut Journal::silent()),
        }
    }

    pub(super) fn guess_hidden(&mut self, viewer: Viewer, seed: Seed) {
        self.seed = seed;
        let mut stream = seed.stream("resample", &[]);
        let spied = self.spies.iter().any(|spy| viewer.sees(spy));
        self.scramble_persons(spied, &mut stream);
        for owner in Seat::all(self.seats) {
            self.guess_deck(owner, viewer, &mut stream);
        }
    }

    pub(super) fn reshuffle_unseen(&mut self, seed: Seed) {
        self.seed = seed;
        let mut stream = seed.stream("reshuffle", &[]);
        self.scramble_persons(!self.spies.is_empty(), &mut stream);
        let next_round = self.round_in_period() + 1;
        for deck in &mut self.decks[..self.seats.into()] {
            scramble(&mut deck.0[3 * next_round..], &mut stream);
            deck.sort_rounds_from(next_round);
        }
    }

    fn scramble_persons(&mut self, grey_is_known: bool, stream: &mut Stream) {
        let shown = 2 * (self.round_in_period() + 1);
        scramble(&mut self.brown[shown..], stream);
        if !grey_is_known {
            for period in self.grey[self.round.into()..].rchunks_mut(3) {
                scramble(period, stream);
            }
        }
    }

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

    fn guess_deck(&mut self, owner: Seat, viewer: Viewer, stream: &mut Stream) {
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
