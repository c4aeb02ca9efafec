//! Deciding in advance.

use super::command::{Command, Decision};
use super::draft::PICKS;
use super::settings::{Orders, PlagueLoss};
use super::state::{NotreDame, Phase};
use crate::rules::{Journal, Names, Seat, Watch};

impl NotreDame {
    /// Skips to the seat's next turn of this round. A seat whose third card has yet to arrive
    /// plans with the two that it kept: the draft is left as it stands.
    pub(super) fn skip_to_turn_of(&mut self, seat: Seat) -> bool {
        let next = match self.phase {
            Phase::Draft if self.picks_of(seat) == PICKS => 0,
            Phase::Actions | Phase::Hire => self.turn + 1,
            _ => return false,
        };
        for turn in next..self.turns() {
            self.turn = turn;
            if self.on_turn() == seat {
                self.begin_turn(turn, &mut Journal::silent());
                if self.decision.is_some() {
                    return true;
                }
            }
        }
        false
    }

    /// Only other seats' doings are watched, so that a plan's own steps never stop it.
    pub(super) fn rivals_to_watch(&self, seat: Seat, names: &Names) -> Vec<Watch> {
        let rivals = seat.onwards(self.seats).skip(1);
        let watches = rivals.flat_map(|rival| {
            [
                ("cathedral_cubes", "'s cubes in Notre Dame change"),
                ("messages", " takes a message"),
            ]
            .map(|(field, change)| Watch {
                path: format!("/players/{rival}/{field}"),
                label: format!("{}{change}", names.of(rival)),
            })
        });
        watches.collect()
    }

    pub(super) fn answer_by_orders(&self, seat: Seat, orders: Orders) -> Option<Command> {
        if self.decision_of(seat)? != Decision::PlagueLoss || orders.plague_loss == PlagueLoss::Ask
        {
            return None;
        }
        let sector = self.player(seat).least_useful_exposed()?;
        Some(Command::ReturnCube {
            from: sector.place(),
        })
    }
}
