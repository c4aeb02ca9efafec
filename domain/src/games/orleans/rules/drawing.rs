//! Phase 3: recalling followers and drawing from the bag.

use super::command::Command;
use super::decisions::Offer;
use super::event::{Event, Journal};
use super::ids::{Follower, Piece, Place};
use super::state::{Orleans, Task};
use crate::rules::Seat;

impl Orleans {
    pub(crate) fn begin_draw(&mut self, seat: Seat) {
        // The Tower's spaces are market spaces, chosen anew in each planning.
        let board = &mut self.players[seat].board;
        for (space, piece) in board.pieces(Place::GunpowderTower) {
            *board.space(Place::GunpowderTower, space) = None;
            board.market[piece] += 1;
        }
        self.note_progress(seat);
        self.ask(seat, Task::Draw { recalled: 0 });
    }

    pub(crate) fn draw_limit(&self, seat: Seat) -> u8 {
        let step = usize::from(self.players[seat].steps[Follower::Knight]);
        let reached = &self.components.tracks[Follower::Knight][..step];
        let raised = reached.iter().rev().find_map(|reward| reward.draw_limit);
        raised.unwrap_or(self.components.draw_limit)
    }

    pub(crate) fn most_draws(&self, seat: Seat, recalled: u8) -> u8 {
        let player = &self.players[seat];
        let room = match player.market_room() {
            0 => 0,
            room => room + u8::from(player.has_empty_cemetery()),
        };
        let allowed = (self.draw_limit(seat) - recalled).min(room);
        player.bag.total().min(allowed.into()) as u8
    }

    pub(super) fn offer_draws(&self, seat: Seat, recalled: u8, offer: Offer) {
        let player = &self.players[seat];
        for count in (0..=self.most_draws(seat, recalled)).rev() {
            offer(Command::Draw { count });
        }
        if player.corpses_to_trim() > 0 {
            offer(Command::Trim);
        }
        for (place, space) in self.recallable(seat, recalled) {
            offer(Command::Recall { place, space });
        }
    }

    /// The spaces whose piece could be recalled now.
    pub(crate) fn recallable(&self, seat: Seat, recalled: u8) -> impl Iterator<Item = (Place, u8)> {
        let player = &self.players[seat];
        let (has_draw, has_room) = (recalled < self.draw_limit(seat), player.market_room() > 0);
        let may_return = move |piece| {
            has_draw && (piece == Piece::Doctor || has_room && piece != Piece::Technology)
        };
        player.places.iter().flat_map(move |place| {
            let pieces = player.board.pieces(place);
            pieces.filter_map(move |(space, piece)| may_return(piece).then_some((place, space)))
        })
    }

    pub(super) fn execute_draw(
        &mut self,
        seat: Seat,
        recalled: u8,
        command: Command,
        journal: &mut Journal,
    ) {
        match command {
            Command::Draw { count } => {
                self.draw(seat, count, journal);
                self.after_draw(seat);
            }
            Command::Recall { place, space } => {
                let board = &mut self.players[seat].board;
                if let Some(piece) = board.space(place, space).take() {
                    board.market[piece] += 1;
                    journal.public(Event::Recalled { seat, piece, place });
                }
                self.ask(
                    seat,
                    Task::Draw {
                        recalled: recalled + 1,
                    },
                );
            }
            _ => {
                self.trim(seat, journal);
                self.ask(seat, Task::Draw { recalled });
            }
        }
    }

    fn draw(&mut self, seat: Seat, count: u8, journal: &mut Journal) {
        if count == 0 {
            return;
        }
        let player = &self.players[seat];
        let sure_to_come = count.min(player.market_room());
        let stream = &mut self.bag_chance(seat, player.bag, sure_to_come);
        let player = &mut self.players[seat];
        let mut pieces = Vec::new();
        for _ in 0..count {
            if player.market_room() > 0
                && let Some(piece) = player.bag.draw(stream)
            {
                player.board.market[piece] += 1;
                pieces.extend(journal.is_recording().then_some(piece));
            }
        }
        journal.public(Event::Drew { seat, pieces });
    }
}
