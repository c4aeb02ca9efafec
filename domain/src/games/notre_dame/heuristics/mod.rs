//! What standing orders answer in Notre Dame, and how bots size up a position and a command.

mod features;
mod judgement;
pub(super) mod orders;

use self::orders::{Orders, PlagueLoss};
use crate::games::notre_dame::rules::command::{Command, Decision};
use crate::games::notre_dame::rules::pieces::{Place, Sector};
use crate::games::notre_dame::rules::state::NotreDame;
use crate::rules::{Heuristics, Search, Seat, Setting};

impl Heuristics for NotreDame {
    type Orders = Orders;

    const SEARCH: Search = Search {
        commands: 3000,
        rounds: 2,
        candidates: 5,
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
        // The engine takes the cube unasked from a single fullest sector, so this is a real choice.
        let asks = orders.ask_if_unsure || orders.plague_loss == PlagueLoss::Ask;
        if self.decision_of(seat)? != Decision::PlagueLoss || asks {
            return None;
        }
        let sector = self.player(seat).least_useful_exposed()?;
        Some(Command::ReturnCube {
            from: sector.place(),
        })
    }

    fn appraise(&self, seat: Seat) -> f32 {
        let (outlook, player) = (self.outlook(seat), self.player(seat));
        let sectors = Sector::ALL.map(|sector| outlook.lasting(sector, player.pieces(sector)));
        let cathedral = player.cubes(Place::Cathedral) * self.cathedral_share();
        player.prestige() as f32
            + f32::from(cathedral) * 0.8
            + sectors.iter().sum::<f32>()
            + outlook.stock(player.coins)
            + outlook.stock(player.supply.into())
            - outlook.rats(0)
    }

    /// Steep in the command's worth, so that playouts mostly make the obvious move.
    fn hunch(&self, seat: Seat, &command: &Command) -> f32 {
        let worth = (self.outlook(seat).command(command) + 2.0).max(0.1);
        let cubed = worth * worth * worth;
        cubed * cubed
    }
}
