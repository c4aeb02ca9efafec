//! What standing orders answer in Orléans, and how bots size up a position and a command.

mod features;
mod judgement;
pub(super) mod orders;
mod plague_features;
mod prospect;
mod real_choices;
mod shortlist;

use self::judgement::POOR;
use self::orders::Orders;
use crate::games::orleans::rules::command::Command;
use crate::games::orleans::rules::ids::Phase;
use crate::games::orleans::rules::state::Orleans;
use crate::rules::{Heuristics, Search, Seat, Setting};

impl Heuristics for Orleans {
    type Orders = Orders;

    const SEARCH: Search = Search {
        commands: 1500,
        rounds: 1,
        candidates: 6,
    };

    fn careful_orders() -> Orders {
        Orders {
            ask_if_unsure: true,
            ..Orders::default()
        }
    }

    fn orders() -> Vec<Setting> {
        Orders::settings()
    }

    fn standing_answer(&self, seat: Seat, orders: &Orders) -> Option<Command> {
        if orders.ask_if_unsure && real_choices::would_be_settled(self, seat, orders) {
            return None;
        }
        orders::standing_answer(self, seat, orders)
    }

    fn appraise(&self, seat: Seat) -> f32 {
        match self.phase {
            Phase::Over => self.points(seat) as f32,
            _ => self.judge(seat).position(),
        }
    }

    fn hunch(&self, seat: Seat, &command: &Command) -> f32 {
        self.judge(seat).command(command).max(POOR)
    }
}
