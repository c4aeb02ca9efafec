//! Orléans in words: questions, labels, refusals, briefs, events and the glossary.
//!
//! The words themselves are in `domain/languages/*/orleans`.

mod brief;
mod glossary;
mod hourglass;
mod labels;
mod questions;
mod refusals;
mod sentences;

use crate::games::orleans::rules::command::{Command, Item};
use crate::games::orleans::rules::components::{Components, DeedBonus, Reward};
use crate::games::orleans::rules::event::Event;
use crate::games::orleans::rules::ids::{Bonus, Good, Technology};
use crate::games::orleans::rules::options::Options;
use crate::games::orleans::rules::rulings::Rulings;
use crate::games::orleans::rules::state::Orleans;
use crate::rules::{GlossaryEntry, Narration, Seat, Viewer};
use crate::text;
use crate::text::{Text, ToText};

impl Narration for Orleans {
    fn start_seat(&self) -> Seat {
        self.start_seat
    }

    fn question(&self, seat: Seat) -> Text {
        questions::question(self, seat)
    }

    fn label(&self, seat: Seat, command: &Command) -> Text {
        labels::label(self, seat, *command)
    }

    fn refusal(&self, seat: Seat, command: &Command) -> Text {
        refusals::refusal(self, seat, *command)
    }

    fn why_unasked(&self, seat: Seat, command: &Command) -> Option<Text> {
        refusals::why_unasked(self, seat, *command)
    }

    fn brief(&self, seat: Seat, viewer: Viewer) -> Vec<Text> {
        brief::lines(self, seat, viewer)
    }

    fn is_prompt_secret(&self, seat: Seat) -> bool {
        brief::is_prompt_secret(self, seat)
    }

    fn tell(version: u32, event: &Event, components: &Components) -> Text {
        sentences::tell(Rulings::of(version), event, components)
    }

    fn glossary(version: u32, components: &Components, options: &Options) -> Vec<GlossaryEntry> {
        glossary::glossary(Rulings::of(version), components, options)
    }
}

fn coins(count: impl Into<u32>) -> Text {
    text!("orleans-count-coins", count = count.into())
}

fn points(count: u8) -> Text {
    text!("orleans-count-points", count)
}

fn development(count: u8) -> Text {
    text!("orleans-count-development", count)
}

fn tiles(count: u8) -> Text {
    text!("orleans-count-tiles", count)
}

fn corpses(count: u8) -> Text {
    text!("orleans-count-corpses", count)
}

/// What torture takes.
fn items(count: u32) -> Text {
    text!("orleans-count-items", count)
}

fn goods(good: Good, count: u8) -> Text {
    text!("orleans-count-good", good, count)
}

/// The things with commas between them, or "nothing". A language that words that case
/// differently can select it by the id `empty`.
fn listed(things: impl IntoIterator<Item: ToText>) -> Text {
    let mut things = things.into_iter().peekable();
    match things.peek() {
        Some(_) => Text::commas(things),
        None => text!("list-empty"),
    }
}

fn reward(reward: &Reward) -> Text {
    let gains = [
        (reward.coins > 0).then(|| text!("orleans-gain-coins", coins = coins(reward.coins))),
        (reward.development > 0).then(|| {
            let development = development(reward.development);
            text!("orleans-gain-development", development)
        }),
        reward.good.map(|good| text!("orleans-gain-good", good)),
        reward.technology.map(|tile| match tile {
            Technology::FarmerOnly => text!("orleans-gain-farmer-technology"),
            Technology::Unrestricted => text!("orleans-gain-technology"),
        }),
        reward.tile_up_to_stack.map(|stack| match stack {
            1 => text!("orleans-gain-first-tile"),
            _ => text!("orleans-gain-tile"),
        }),
        reward
            .draw_limit
            .map(|limit| text!("orleans-gain-draw-limit", limit)),
        reward.citizen.then(|| text!("orleans-gain-citizen")),
    ];
    listed(gains.into_iter().flatten())
}

fn bonus(offer: DeedBonus) -> Text {
    match offer.bonus {
        Bonus::Coins => coins(offer.amount),
        Bonus::Development => development(offer.amount),
        Bonus::Grain => goods(Good::Grain, offer.amount),
        other => other.to_text(),
    }
}

fn item(item: Item) -> Text {
    match item {
        Item::UnbuiltStation => text!("orleans-item-unbuilt-station"),
        Item::Station { town } => text!("orleans-item-station", town),
        Item::RandomFollower => text!("orleans-item-random-follower"),
        Item::Follower { follower } => text!("orleans-item-follower", follower),
        Item::Development => text!("orleans-item-development"),
        Item::Good { good } => text!("orleans-item-good", good),
        Item::Tile { tile } => text!("orleans-item-tile", tile),
        Item::HeldTechnology => text!("orleans-item-held-technology"),
        Item::InstalledTechnology { place } => text!("orleans-item-installed-technology", place),
    }
}
