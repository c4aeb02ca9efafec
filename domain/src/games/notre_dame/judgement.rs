//! Rules of thumb for the bots.

use super::command::Command;
use super::state::NotreDame;
use crate::rules::{Search, Seat};

pub(super) const SEARCH: Search = Search {
    commands: 4000,
    rounds: 2,
    candidates: 6,
};

impl NotreDame {
    pub(super) fn expected_score(&self, seat: Seat) -> f32 {
        self.player(seat).prestige() as f32
    }

    pub(super) fn promise(&self, _seat: Seat, command: Command) -> f32 {
        match command {
            Command::WasteCard { .. }
            | Command::Drive {
                take_message: false,
                ..
            } => 0.02,
            _ => 1.0,
        }
    }
}
