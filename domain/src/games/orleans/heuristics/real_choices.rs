//! Where an order's default would settle a decision that has more than one sensible answer.
//!
//! The others see whether a seat is asked. So nothing here looks at its hidden indulgences.

use super::orders::{HarvestOrder, IndulgenceOrder, Orders, SweepOrder};
use crate::games::orleans::rules::ids::{Good, Happening, Phase, Piece};
use crate::games::orleans::rules::plague_ids::PlagueCard;
use crate::games::orleans::rules::plague_state::PlagueTask;
use crate::games::orleans::rules::state::{Orleans, Task};
use crate::rules::Seat;

pub(super) fn would_be_settled(game: &Orleans, seat: Seat, orders: &Orders) -> bool {
    let player = &game.players[seat];
    match game.task(seat) {
        // Trimming frees the market, and puts the corpses where they can be drawn again.
        Some(Task::Draw { .. }) if orders.trim && player.corpses_to_trim() > 0 => true,
        Some(Task::Draw { .. }) => game.may_prefer_smaller_draw(seat),
        Some(Task::Torture { .. }) => player.unbuilt_stations <= game.rounds_to_build(),
        Some(Task::Harvest { .. }) => {
            orders.harvest == HarvestOrder::CheapestFood && game.may_prefer_other_payment(seat)
        }
        Some(Task::Plague(PlagueTask::Rats { .. })) => true,
        Some(Task::Plague(PlagueTask::Sweep)) => {
            orders.sweep == SweepOrder::WhenCrowded && game.corpses_hurt(seat)
        }
        // An indulgence clears the market's corpses, and this is the last chance before the draw.
        Some(Task::Plague(PlagueTask::Indulgences)) => {
            orders.indulgences == IndulgenceOrder::PlayTriggered
                && game.phase == Phase::Event
                && game.corpses_hurt(seat)
                && game.seems_able_to_indulge(seat)
        }
        _ => false,
    }
}

impl Orleans {
    fn may_prefer_smaller_draw(&self, seat: Seat) -> bool {
        let bag = &self.players[seat].bag;
        let corpses = u32::from(bag[Piece::Corpse]);
        let draws_harm =
            corpses > 0 && (corpses == bag.total() || self.is_under(PlagueCard::CorpseFee));
        // These events draw from the bag, and spare one's own followers that are left in it.
        let takes_from_bag = [Happening::Plague, Happening::Rats].map(|e| self.is_round_of(e));
        let has_shield = Piece::OWN.iter().any(|own| bag[*own] > 0);
        draws_harm || takes_from_bag.contains(&true) && has_shield
    }

    /// Without indulgences, which ask for goods and coins, food is worth its points and no more.
    fn may_prefer_other_payment(&self, seat: Seat) -> bool {
        let held = Good::FOOD.into_iter();
        let held = held.filter(|good| self.players[seat].goods[*good] > 0);
        let cheapest = held.map(|good| self.components.goods[good].points).min();
        self.options.plague
            || self.coins_replace_food() && cheapest >= Some(self.components.coins_per_food)
    }

    /// Whether the corpses on the market would cut the next draw or cost a coin.
    fn corpses_hurt(&self, seat: Seat) -> bool {
        self.players[seat].market_corpses() > 0
            && (self.is_crowded(seat) || self.is_under(PlagueCard::CorpseFee))
    }
}
