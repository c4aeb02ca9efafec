//! What standing orders answer in The Court of Miracles, and how bots size up a position and a command.

mod features;
mod judgement;
pub(super) mod orders;

use self::judgement::{CARD, COIN, CONTROL, SHARPNESS, WIN};
use self::orders::Orders;
use crate::games::court_of_miracles::rules::command::Command;
use crate::games::court_of_miracles::rules::state::CourtOfMiracles;
use crate::rules::{Heuristics, Search, Seat, Setting};

impl Heuristics for CourtOfMiracles {
    type Orders = Orders;

    const SEARCH: Search = Search {
        commands: 2000,
        rounds: 2,
        candidates: 6,
    };

    fn careful_orders() -> Orders {
        Orders {
            ask_if_unsure: true,
            draw_cards: true,
            ..Orders::default()
        }
    }

    fn orders() -> Vec<Setting> {
        Orders::settings()
    }

    fn standing_answer(&self, seat: Seat, orders: &Orders) -> Option<Command> {
        orders::standing_answer(self, seat, *orders)
    }

    fn appraise(&self, seat: Seat) -> f32 {
        if self.is_over() {
            let won = self.ranking().winners.contains(&seat);
            return f32::from(self.renown(seat)) + if won { WIN } else { 0.0 };
        }
        let player = self.player(seat);
        let lines = self.lines_held(seat);
        let useful_coins = player.coins.min(8 * u32::from(5 - lines));
        let rogues: f32 = self.roster(seat).iter().map(|r| self.worth(r)).sum();
        f32::from(lines)
            + CONTROL * f32::from(self.controlled(seat))
            + COIN * 0.9 * useful_coins as f32
            + CARD * f32::from(player.hand.len() + player.owed)
            + rogues
    }

    fn hunch(&self, seat: Seat, &command: &Command) -> f32 {
        (SHARPNESS * self.gain(seat, command).clamp(-1.5, 3.0)).exp()
    }
}
