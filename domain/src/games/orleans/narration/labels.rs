//! Commands as short labels to play from.

use super::glossary::place_effect;
use super::{bonus, coins, counted, item, listed, reward};
use crate::games::orleans::rules::command::Command;
use crate::games::orleans::rules::ids::{Follower, Place};
use crate::games::orleans::rules::plague_ids::Indulgence;
use crate::games::orleans::rules::plague_state::PlagueTask;
use crate::games::orleans::rules::state::{Orleans, Task};
use crate::rules::Seat;

pub(crate) fn label(game: &Orleans, seat: Seat, command: Command) -> String {
    let (player, task) = (&game.players[seat], game.task(seat));
    let price = || coins(game.event_amount());
    let need = |place, space: u8| listed(game.components.needs(place).get(usize::from(space)));
    let is_at = |expected| task == Some(Task::Plague(expected));
    match command {
        Command::Veto { tile } => format!("Remove the {tile}"),
        Command::Recall { place, space } => {
            let piece = player.board.pieces(place).find(|(at, _)| *at == space);
            format!(
                "{place}: recall the {} from space {}",
                listed(piece.map(|(_, piece)| piece)),
                u32::from(space) + 1
            )
        }
        Command::Draw { count } => format!("Draw {}", counted(count, "tile")),
        Command::Assign {
            piece,
            place,
            space,
        } => match game.components.needs(place).get(usize::from(space)) {
            Some(shown) if shown.follower().is_some() && shown.follower() != piece.follower() => {
                format!("{place}: {piece} as {shown}")
            }
            _ => format!("{place}: {piece}"),
        },
        Command::Fill { place } => {
            let pieces = listed(game.filling(seat, place).into_iter().flatten().flatten());
            match game.obstacle(seat, place) {
                None => format!("Fill the {place} with {pieces}"),
                Some(_) => format!(
                    "Fill the {place} with {pieces}, though it cannot be used as things stand"
                ),
            }
        }
        Command::Commit => "Finish planning".into(),
        Command::Perform { place } => format!("{place}: {}", game.word_action(seat, place)),
        Command::Pass => "Pass".into(),
        Command::Recruit { follower } if is_at(PlagueTask::Pardon) => {
            format!("Pay {} for a {follower}", price())
        }
        Command::Recruit { follower } => {
            format!("Recruit a {follower}{}", game.word_step(seat, follower))
        }
        Command::TakeTile { tile } => {
            format!(
                "{tile} (needs {}): {}",
                listed(game.components.needs(tile)),
                place_effect(tile, &game.components)
            )
        }
        Command::Travel { to, by, take } => format!("To {to} by {by}, taking {}", listed(take)),
        Command::Send {
            follower,
            deed,
            bonus: chosen,
        } => {
            let citizen = game
                .would_earn_citizen(deed)
                .then(|| "a citizen".to_owned());
            let gains = game
                .deed_bonus(deed, chosen)
                .map(bonus)
                .into_iter()
                .chain(citizen);
            format!("Send the {follower} to {deed}: {}", listed(gains))
        }
        Command::BuyDevelopment { coins: count } => {
            format!("Pay {} for {count} development", coins(count))
        }
        Command::Install { place, space } => {
            format!("{place}: technology as {}", need(place, space))
        }
        Command::Shelter => "Send the monk to the bag and escape the event".into(),
        Command::GiveGood { good } if is_at(PlagueTask::Retraining) => {
            format!(
                "Give 1 {good} for {} development",
                game.components.goods[good].points
            )
        }
        Command::GiveGood { good } => format!("Give 1 {good}"),
        Command::PayCoins if is_at(PlagueTask::Retraining) => {
            game.word_payment(seat, game.event_amount())
        }
        Command::PayCoins => game.word_payment(seat, game.components.coins_per_food),
        Command::Surrender { item: lost } => format!("Give up {}", item(lost)),
        Command::Decline => match task {
            Some(Task::Veto) => "Remove none",
            Some(Task::Bathhouse { .. }) => "Place none",
            Some(Task::Sacristy) => "Keep the monk and face the event",
            Some(Task::Plague(PlagueTask::Sweep)) => "Leave them on the market",
            Some(Task::Plague(PlagueTask::Completed)) => "Leave it for a later turn",
            _ => "Buy nothing",
        }
        .into(),
        Command::Finish => match task {
            Some(Task::Travel(_)) => format!("Stay in {}", player.merchant),
            Some(Task::Send { .. }) => "Send no more".into(),
            Some(Task::Plague(PlagueTask::GraveGoods)) => "Bury no more".into(),
            _ => "Keep the technology for later".into(),
        },
        Command::Trim => format!(
            "Trim: move {} to the bag",
            counted(player.corpses_to_trim(), "corpse")
        ),
        Command::Sweep => format!(
            "Sweep {} into the bag",
            counted(player.market_corpses(), "corpse")
        ),
        Command::Bury => format!("Pay {} to bury a corpse", price()),
        Command::Train { track } => format!(
            "Pay {} for a {track} step{}",
            price(),
            game.word_step(seat, track)
        ),
        Command::TakeIndulgence { card } => format!("Take {}", game.word_card(card)),
        Command::DrawIndulgence if is_at(PlagueTask::BackDoor) => {
            "Look at 3 cards of the deck and keep one".into()
        }
        Command::DrawIndulgence if is_at(PlagueTask::Consolation) => {
            format!("Pay {} for a card from the deck", price())
        }
        Command::DrawIndulgence => "Take a card from the deck".into(),
        Command::PlayIndulgence { card } => match player.market_corpses() {
            0 => format!("Play {}", game.word_card(card)),
            corpses => format!(
                "Play {}, clearing {}",
                game.word_card(card),
                counted(corpses, "corpse")
            ),
        },
        Command::KeepIndulgences => "Play no indulgence now".into(),
    }
}

impl Orleans {
    fn word_action(&self, seat: Seat, place: Place) -> String {
        let player = &self.players[seat];
        match (place, place.recruits(), self.patient(seat)) {
            (_, Some(follower), _) => {
                format!("recruit a {follower}{}", self.word_step(seat, follower))
            }
            (Place::HealingSpring, _, Some(follower)) => format!(
                "give up the {follower} for a step{}",
                self.word_step(seat, follower)
            ),
            (Place::Guildhall, ..) => match self.building_fee() {
                0 => format!("build a station in {}", player.merchant),
                fee => format!(
                    "pay {} to build a station in {}",
                    coins(fee),
                    player.merchant
                ),
            },
            (Place::Hospital, ..) => format!("gain {}", coins(self.status(seat))),
            (Place::Office, ..) => format!("gain {}", coins(player.stations.len())),
            (Place::GunpowderTower, ..) => place_effect(Place::TownHall, &self.components),
            _ => place_effect(place, &self.components),
        }
    }

    fn word_step(&self, seat: Seat, track: Follower) -> String {
        self.next_reward(seat, track)
            .map_or_else(String::new, |next| format!(", gain {}", reward(&next)))
    }

    fn word_payment(&self, seat: Seat, owed: u8) -> String {
        match u32::from(owed).saturating_sub(self.players[seat].coins) {
            0 => format!("Pay {}", coins(owed)),
            missing => format!(
                "Owe {}: be tortured for {}",
                coins(owed),
                counted(missing, "item")
            ),
        }
    }

    fn word_card(&self, card: Indulgence) -> String {
        format!(
            "“{card}” ({})",
            counted(self.components.plague.indulgences[card].points, "point")
        )
    }
}
