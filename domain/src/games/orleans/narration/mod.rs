//! Orléans in words: questions, labels, refusals, events and the glossary.
//!
//! The names of things stand with their ids in `rules`, and the texts of options, standing orders
//! and concerns with those.

mod glossary;
mod labels;
mod questions;
mod refusals;
mod sentences;

use std::fmt::Display;

use crate::games::orleans::rules::command::{Command, Item};
use crate::games::orleans::rules::components::{Components, DeedBonus, Hourglass, Reward};
use crate::games::orleans::rules::event::Event;
use crate::games::orleans::rules::ids::{Bonus, Happening, Technology};
use crate::games::orleans::rules::options::Options;
use crate::games::orleans::rules::rulings::Rulings;
use crate::games::orleans::rules::state::Orleans;
use crate::rules::{GlossaryEntry, Names, Narration, Seat, counted};

impl Narration for Orleans {
    fn question(&self, seat: Seat, _: &Names) -> String {
        questions::question(self, seat)
    }

    fn label(&self, seat: Seat, command: &Command, _: &Names) -> String {
        labels::label(self, seat, *command)
    }

    fn refusal(&self, seat: Seat, command: &Command, _: &Names) -> String {
        refusals::refusal(self, seat, *command)
    }

    fn why_unasked(&self, seat: Seat, command: &Command) -> Option<String> {
        refusals::why_unasked(self, seat, *command)
    }

    fn tell(version: u32, event: &Event, components: &Components, names: &Names) -> String {
        sentences::tell(Rulings::of(version), event, components, names)
    }

    fn glossary(version: u32, components: &Components, options: &Options) -> Vec<GlossaryEntry> {
        glossary::glossary(Rulings::of(version), components, options)
    }
}

const FIRST_TECHNOLOGY: &str = "The first technology that you install must cover a farmer space.";

fn coins(count: impl Into<u32>) -> String {
    counted(count, "coin")
}

/// The items with commas between them, or "nothing".
fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() {
        "nothing".to_owned()
    } else {
        items.join(", ")
    }
}

fn reward(reward: &Reward) -> String {
    listed(
        [
            (reward.coins > 0).then(|| coins(reward.coins)),
            (reward.development > 0).then(|| format!("{} development", reward.development)),
            reward.good.map(|good| format!("1 {good}")),
            reward.technology.map(|tile| match tile {
                Technology::FarmerOnly => "a technology tile for a farmer space".to_owned(),
                Technology::Unrestricted => "a technology tile".to_owned(),
            }),
            reward.tile_up_to_stack.map(|stack| match stack {
                1 => "a place tile of stack I".to_owned(),
                _ => "a place tile".to_owned(),
            }),
            reward
                .draw_limit
                .map(|limit| format!("a draw limit of {limit}")),
            reward.citizen.then(|| "a citizen".to_owned()),
        ]
        .into_iter()
        .flatten(),
    )
}

fn bonus(offer: DeedBonus) -> String {
    match offer.bonus {
        Bonus::Coins => coins(offer.amount),
        Bonus::Development | Bonus::Grain => format!("{} {}", offer.amount, offer.bonus),
        other => other.to_string(),
    }
}

fn item(item: Item) -> String {
    match item {
        Item::UnbuiltStation => "an unbuilt station".to_owned(),
        Item::Station { town } => format!("the station in {town}"),
        Item::RandomFollower => "a random follower from the bag".to_owned(),
        Item::Follower { follower } => format!("a {follower}"),
        Item::Development => "1 development".to_owned(),
        Item::Good { good } => format!("1 {good}"),
        Item::Tile { tile } => format!("the {tile}"),
        Item::HeldTechnology => "a held technology tile".to_owned(),
        Item::InstalledTechnology { place } => format!("the technology on the {place}"),
    }
}

/// What an hour-glass tile does, without its name or its corpses.
fn event_effect(rulings: Rulings, tile: Hourglass, components: &Components) -> String {
    let (amount, price) = (tile.amount, coins(tile.amount));
    match tile.event {
        Happening::Pilgrimage => "The Monastery cannot be performed this round.".into(),
        Happening::Income => format!("Gain {price} for each status level."),
        Happening::TradingDay | Happening::MarketDay => format!("Gain {price} for each station you have built."),
        Happening::Harvest if !rulings.coins_replace_food(tile.event) => {
            format!("Return {amount} food; each that you lack costs {}.", coins(components.coins_per_food))
        }
        Happening::Harvest | Happening::Drought => {
            format!("Return {amount} food, or pay {} for each.", coins(components.coins_per_food))
        }
        Happening::Taxes | Happening::GoodsTax => format!("Pay 1 coin per {}.", counted(amount, "good")),
        Happening::Plague => "Draw a tile from your bag; a neutral follower is lost.".into(),
        Happening::Outbreak => "The doctors arrive, and a corpse comes to each market.".into(),
        Happening::Training => format!("You may pay {price} for a step on a follower track."),
        Happening::Reinforcement => "Draw a tile and put it on an action space.".into(),
        Happening::Consolation => format!("You may pay {price} for an indulgence from the deck."),
        Happening::Pardon => format!("You may pay {price} for a follower other than a monk, with no track step."),
        Happening::BonVoyage => format!("You may pay {price} to travel to the next town, taking a good."),
        Happening::Sabotage => "Places with technology cannot be performed this round.".into(),
        Happening::Exorcism => "One more indulgence joins the display.".into(),
        Happening::Holiday => "No indulgence can be played this round.".into(),
        Happening::Rats => format!("Draw {}: the corpses go to the supply, and so does one neutral follower.", counted(amount, "tile")),
        Happening::Malfunction => "Lose a technology tile.".into(),
        Happening::Curfew => "Merchants cannot move this round.".into(),
        Happening::GraveGoods => format!("You may bury corpses from your market for {price} each."),
        Happening::Retraining => format!("Turn a good into as much development as it has points, or pay {price}."),
        Happening::PeasantRevolt => "While planning, farmers fill any space but a monk's; those left on such spaces then go to the bag.".into(),
        Happening::Arson => "Lose a place tile.".into(),
        Happening::DevelopmentTax => format!("Pay {price} for each status level."),
        Happening::SwiftJourney => "You may travel one or two towns, taking no goods.".into(),
        Happening::Wake => "Corpses cannot be swept this round.".into(),
        Happening::Quarantine => "The doctor cannot be used this round.".into(),
        Happening::PlaguesEnd => "Nothing happens.".into(),
    }
}
