//! Guesses at the plans and indulgences that a viewer cannot see.

use crate::games::orleans::rules::collections::Set;
use crate::games::orleans::rules::command::Command;
use crate::games::orleans::rules::event::Journal;
use crate::games::orleans::rules::plague_ids::Deck;
use crate::games::orleans::rules::plague_state::PlagueTask;
use crate::games::orleans::rules::state::{MARKET_SPACES, Orleans, Task};
use crate::rules::{Rules, Seat, Stream, Viewer};

impl Orleans {
    /// A seat that is still planning has placed nothing; one that is done has filled what it could.
    pub(super) fn guess_plan(&mut self, seat: Seat, stream: &mut Stream) {
        let Some(board) = self.players[seat].before_planning else {
            return;
        };
        self.players[seat].board = board;
        if self.task(seat).is_some() {
            return;
        }
        let mut steps = Vec::new();
        loop {
            let crowded = self.players[seat].market_load() > MARKET_SPACES;
            steps.clear();
            self.offer_planning(seat, &mut |command| match command {
                Command::Fill { place } if self.check_effect(seat, place).is_ok() => {
                    steps.push(command)
                }
                Command::Assign { .. } if crowded => steps.push(command),
                _ => {}
            });
            if steps.is_empty() {
                return;
            }
            self.execute_planning(
                seat,
                steps[stream.below(steps.len())],
                &mut Journal::silent(),
            );
            self.players[seat].tasks.pop();
        }
    }

    /// Deals every unseen card anew, from those with the same back that could be anywhere.
    pub(super) fn guess_indulgences(&mut self, viewer: Viewer, stream: &mut Stream) {
        let seats = Seat::all(self.seats());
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
