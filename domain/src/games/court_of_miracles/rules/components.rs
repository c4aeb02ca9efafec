//! The component file: strengths, the bag, the board, the King's track and the plot cards.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::Deserialize;

use super::pieces::{Card, Cards, MAX_CARD_KINDS, Reward, Rogue, Rogues, Spot, Wrath};
use crate::rules::{self, Assumption, ComponentError, Kind, wire_name};

const AMOUNTS: RangeInclusive<u8> = 1..=9;
/// The most rogues that a card can show from the bag.
const MAX_RECRUITS: u8 = 4;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Components {
    strengths: Strengths,
    bag: Bag,
    spots: Spots,
    pub(crate) lines: [Line; 5],
    pub(crate) track: Track,
    pub(crate) cards: Vec<Plot>,
    #[serde(skip)]
    assumed: Vec<Assumption>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Strengths {
    henchman: u8,
    beggar: u8,
    right_hand: u8,
    brute: u8,
    pickpocket: u8,
    priest: u8,
    soothsayer: u8,
    swordsman: u8,
    courtesan: u8,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Bag {
    brute: u8,
    pickpocket: u8,
    priest: u8,
    soothsayer: u8,
    swordsman: u8,
    courtesan: u8,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Spots {
    tavern: [Reward; 3],
    halles: [Reward; 3],
    egyptienne: [Reward; 3],
    grand_court: [Reward; 3],
    chatelet: [Reward; 3],
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Line {
    pub(crate) price: u8,
    pub(crate) bonus: Reward,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Track {
    pub(crate) scaffold: u8,
    pub(crate) wrath: Vec<Wrath>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Plot {
    pub(crate) name: String,
    pub(crate) copies: u8,
    pub(crate) effects: Vec<Effect>,
}

/// One thing that a plot card does. `text::glossary` words each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Effect {
    Coins { amount: u8 },
    CoinsPerNeighbourhood { amount: u8 },
    Cards { amount: u8 },
    RobLeader { amount: u8 },
    Discount { amount: u8 },
    Strength { amount: u8 },
    Recruit { amount: u8 },
    King { least: u8, most: u8 },
    // Without their braces, serde would accept and ignore an `amount` on these.
    Spy {},
    MoveOwn {},
    MoveAny {},
    Swap {},
    SendHome {},
    Brawl {},
}

impl Components {
    pub(crate) fn strength(&self, rogue: Rogue) -> u8 {
        let strengths = &self.strengths;
        match rogue {
            Rogue::Henchman => strengths.henchman,
            Rogue::Beggar => strengths.beggar,
            Rogue::RightHand => strengths.right_hand,
            Rogue::Brute => strengths.brute,
            Rogue::Pickpocket => strengths.pickpocket,
            Rogue::Priest => strengths.priest,
            Rogue::Soothsayer => strengths.soothsayer,
            Rogue::Swordsman => strengths.swordsman,
            Rogue::Courtesan => strengths.courtesan,
        }
    }

    pub(crate) fn full_bag(&self) -> Rogues {
        let mut bag = Rogues::EMPTY;
        bag[Rogue::Brute] = self.bag.brute;
        bag[Rogue::Pickpocket] = self.bag.pickpocket;
        bag[Rogue::Priest] = self.bag.priest;
        bag[Rogue::Soothsayer] = self.bag.soothsayer;
        bag[Rogue::Swordsman] = self.bag.swordsman;
        bag[Rogue::Courtesan] = self.bag.courtesan;
        bag
    }

    pub(crate) fn full_deck(&self) -> Cards {
        let mut deck = Cards::EMPTY;
        for (index, plot) in self.cards.iter().enumerate() {
            deck[Card::at(index)] = plot.copies;
        }
        deck
    }

    pub(crate) fn reward(&self, spot: Spot) -> Reward {
        let spots = &self.spots;
        let rows = [
            &spots.tavern,
            &spots.halles,
            &spots.egyptienne,
            &spots.grand_court,
            &spots.chatelet,
        ];
        rows[spot.neighbourhood.index()][usize::from(spot.number) - 1]
    }

    pub(crate) fn plot(&self, card: Card) -> &Plot {
        &self.cards[card.index()]
    }

    /// A line by its number, from 1.
    pub(crate) fn line(&self, line: u8) -> &Line {
        &self.lines[usize::from(line) - 1]
    }

    pub(crate) fn wrath_at(&self, space: u8) -> Option<&Wrath> {
        self.track.wrath.iter().find(|wrath| wrath.space == space)
    }

    pub(crate) fn is_assumed(&self, key: &str) -> bool {
        self.assumed.iter().any(|assumption| assumption.covers(key))
    }

    fn check_board(&self) -> Result<(), ComponentError> {
        for spot in Spot::all() {
            let key = format!(
                "spots.{}[{}]",
                wire_name(spot.neighbourhood),
                spot.number - 1
            );
            match self.reward(spot) {
                Reward::RightHand => {
                    return Err(ComponentError::new(key, "only a line gives the Right-Hand"));
                }
                reward => check_reward(&key, reward)?,
            }
        }
        for (index, line) in self.lines.iter().enumerate() {
            check_reward(&format!("lines[{index}].bonus"), line.bonus)?;
        }
        let bonuses = self.lines.iter().map(|line| line.bonus);
        if bonuses.filter(|bonus| *bonus == Reward::RightHand).count() != 1 {
            return Err(ComponentError::new(
                "lines",
                "exactly one must give the Right-Hand",
            ));
        }
        within("track.scaffold", self.track.scaffold, 1..=200)?;
        let mut previous = 0;
        for (index, wrath) in self.track.wrath.iter().enumerate() {
            if wrath.space <= previous || wrath.space >= self.track.scaffold {
                return Err(ComponentError::new(
                    format_args!("track.wrath[{index}].space"),
                    "Wrath spaces must be in rising order, between 0 and the Scaffold",
                ));
            }
            previous = wrath.space;
        }
        Ok(())
    }

    fn check_cards(&self) -> Result<(), ComponentError> {
        if !(1..=MAX_CARD_KINDS).contains(&self.cards.len()) {
            let cause = format_args!("there must be 1 to {MAX_CARD_KINDS} kinds of card");
            return Err(ComponentError::new("cards", cause));
        }
        for (index, plot) in self.cards.iter().enumerate() {
            let key = |field: &str| format!("cards[{index}].{field}");
            let length = plot.name.trim().chars().count();
            if length == 0 || plot.name.len() > 80 || plot.name.contains(char::is_control) {
                return Err(ComponentError::new(
                    key("name"),
                    "must be one line of 1 to 80 bytes",
                ));
            }
            if self.cards[..index].iter().any(|p| p.name == plot.name) {
                return Err(ComponentError::new(
                    key("name"),
                    "another card has this name",
                ));
            }
            within(key("copies"), plot.copies, 1..=7)?;
            if !(1..=4).contains(&plot.effects.len()) {
                return Err(ComponentError::new(
                    key("effects"),
                    "a card has 1 to 4 effects",
                ));
            }
            for (position, effect) in plot.effects.iter().enumerate() {
                check_effect(&key(&format!("effects[{position}]")), *effect)?;
            }
        }
        Ok(())
    }
}

impl rules::Components for Components {
    fn prepare(&mut self, _format: u32, assumed: &[Assumption]) -> Result<(), ComponentError> {
        self.assumed = assumed.to_vec();
        let bag = self.full_bag();
        for rogue in Rogue::ALL {
            let id = wire_name(rogue);
            within(format_args!("strengths.{id}"), self.strength(rogue), 0..=9)?;
            within(format_args!("bag.{id}"), bag[rogue], 0..=12)?;
        }
        self.check_board()?;
        self.check_cards()
    }
}

fn within(key: impl Display, value: u8, range: RangeInclusive<u8>) -> Result<(), ComponentError> {
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = range.into_inner();
    let cause = format_args!("must be {least} to {most}, not {value}");
    Err(ComponentError::new(key, cause))
}

fn check_reward(key: &str, reward: Reward) -> Result<(), ComponentError> {
    match reward {
        Reward::Coins { amount } | Reward::Cards { amount } | Reward::King { amount } => {
            within(format_args!("{key}.amount"), amount, AMOUNTS)
        }
        Reward::RightHand => Ok(()),
    }
}

fn check_effect(key: &str, effect: Effect) -> Result<(), ComponentError> {
    match effect {
        Effect::Coins { amount }
        | Effect::CoinsPerNeighbourhood { amount }
        | Effect::Cards { amount }
        | Effect::RobLeader { amount }
        | Effect::Discount { amount }
        | Effect::Strength { amount } => within(format_args!("{key}.amount"), amount, AMOUNTS),
        Effect::Recruit { amount } => {
            within(format_args!("{key}.amount"), amount, 1..=MAX_RECRUITS)
        }
        Effect::King { least, most } => {
            within(format_args!("{key}.least"), least, AMOUNTS)?;
            within(format_args!("{key}.most"), most, least..=*AMOUNTS.end())
        }
        Effect::Spy {}
        | Effect::MoveOwn {}
        | Effect::MoveAny {}
        | Effect::Swap {}
        | Effect::SendHome {}
        | Effect::Brawl {} => Ok(()),
    }
}
