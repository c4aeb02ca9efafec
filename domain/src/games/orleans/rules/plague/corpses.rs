//! Corpses, and the Cemetery that holds one of them.

use crate::games::orleans::rules::collections::Pieces;
use crate::games::orleans::rules::event::{CorpseCause, Event, Heap, Journal};
use crate::games::orleans::rules::ids::{Happening, Piece, Place};
use crate::games::orleans::rules::plague_state::PlagueTask;
use crate::games::orleans::rules::state::{Orleans, Player, Task};
use crate::rules::{Rules, Seat};

const LEFT_BY_TRIM: u8 = 5;

impl Player {
    /// With the one in the Cemetery.
    pub(crate) fn market_corpses(&self) -> u8 {
        self.board.market[Piece::Corpse]
    }

    /// The Cemetery takes the market's first corpse and gives it up last, so it needs no state.
    pub(crate) fn has_corpse_in_cemetery(&self) -> bool {
        self.owns(Place::Cemetery) && self.market_corpses() > 0
    }

    pub(in super::super) fn has_empty_cemetery(&self) -> bool {
        self.owns(Place::Cemetery) && self.market_corpses() == 0
    }

    pub(crate) fn corpses_to_trim(&self) -> u8 {
        self.market_corpses()
            .saturating_sub(LEFT_BY_TRIM + u8::from(self.owns(Place::Cemetery)))
    }
}

impl Orleans {
    fn heap(&mut self, seat: Seat, heap: Heap) -> &mut u8 {
        match heap {
            Heap::Supply => &mut self.plague.corpses,
            Heap::Market => &mut self.players[seat].board.market[Piece::Corpse],
            Heap::Bag => &mut self.players[seat].bag[Piece::Corpse],
        }
    }

    pub(super) fn move_corpses(
        &mut self,
        seat: Seat,
        count: u8,
        (from, to): (Heap, Heap),
        cause: CorpseCause,
        journal: &mut Journal,
    ) {
        if count > 0 {
            *self.heap(seat, from) -= count;
            *self.heap(seat, to) += count;
            journal.public(Event::CorpsesMoved {
                seat,
                count,
                from,
                to,
                cause,
            });
        }
    }

    /// Puts corpses on a market, as far as the supply and the room go.
    pub(super) fn lay_corpses(
        &mut self,
        seat: Seat,
        count: u8,
        cause: CorpseCause,
        journal: &mut Journal,
    ) {
        let player = &self.players[seat];
        let room = player.market_room() + u8::from(player.has_empty_cemetery());
        let count = count.min(room).min(self.plague.corpses);
        self.move_corpses(seat, count, (Heap::Supply, Heap::Market), cause, journal);
    }

    pub(crate) fn trim(&mut self, seat: Seat, journal: &mut Journal) {
        let count = self.players[seat].corpses_to_trim();
        self.move_corpses(
            seat,
            count,
            (Heap::Market, Heap::Bag),
            CorpseCause::Trim,
            journal,
        );
    }

    pub(in super::super) fn discard_drawn_corpses(
        &mut self,
        seat: Seat,
        drawn: Pieces,
        journal: &mut Journal,
    ) {
        self.move_corpses(
            seat,
            drawn[Piece::Corpse],
            (Heap::Bag, Heap::Supply),
            CorpseCause::Drawn,
            journal,
        );
    }

    pub(in super::super) fn empty_cemetery(&mut self, seat: Seat, journal: &mut Journal) {
        let count = self.players[seat].has_corpse_in_cemetery().into();
        self.move_corpses(
            seat,
            count,
            (Heap::Market, Heap::Bag),
            CorpseCause::CemeteryLost,
            journal,
        );
    }

    /// Deals out the event's corpses evenly, and offers the sweep.
    pub(crate) fn spread_corpses(&mut self, journal: &mut Journal) {
        let due = self.hourglass.map_or(0, |tile| tile.corpses);
        let count = due.min(self.plague.corpses / self.seats());
        for seat in self.participants() {
            self.move_corpses(
                seat,
                count,
                (Heap::Supply, Heap::Bag),
                CorpseCause::Event,
                journal,
            );
            if self.players[seat].market_corpses() > 0 && !self.is_round_of(Happening::Wake) {
                self.ask(seat, Task::Plague(PlagueTask::Sweep));
            }
        }
    }
}
