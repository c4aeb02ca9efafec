//! All the English of the game.

mod glossary;
mod labels;
mod questions;
mod refusals;
mod sentences;

use std::fmt::{self, Display};

pub(super) use glossary::{glossary, plot};
pub(super) use sentences::tell;

use super::pieces::{Neighbourhood, Reward, Rogue, Spot};
use crate::rules::{counted, list};

impl Rogue {
    pub(super) fn power(self) -> Option<&'static str> {
        Some(match self {
            Rogue::Henchman | Rogue::RightHand | Rogue::Brute => return None,
            Rogue::Beggar => "The winner pays you 1 coin. Only the Beggar on the lowest spot begs.",
            Rogue::Pickpocket => "If you win, take 2 coins.",
            Rogue::Priest => "If you win, draw 1 card on your next turn.",
            Rogue::Soothsayer => "If you lose, take 1 coin, and draw 1 card on your next turn.",
            Rogue::Swordsman => "Pay 2 coins to give him strength 3 for one standoff.",
            Rogue::Courtesan => "If you win, your token may go to any neighbourhood.",
        })
    }
}

impl Display for Rogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Rogue::Henchman => "Henchman",
            Rogue::Beggar => "Beggar",
            Rogue::RightHand => "Right-Hand",
            Rogue::Brute => "Brute",
            Rogue::Pickpocket => "Pickpocket",
            Rogue::Priest => "Defrocked Priest",
            Rogue::Soothsayer => "Soothsayer",
            Rogue::Swordsman => "Swordsman",
            Rogue::Courtesan => "Courtesan",
        })
    }
}

impl Neighbourhood {
    pub(super) fn action(self) -> &'static str {
        match self {
            Neighbourhood::Tavern => "recruit a rogue",
            Neighbourhood::Halles => "buy renown",
            Neighbourhood::Egyptienne => "move a rogue",
            Neighbourhood::GrandCourt => "take 2 coins",
            Neighbourhood::Chatelet => "draw 1 card",
        }
    }
}

impl Display for Neighbourhood {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Neighbourhood::Tavern => "Tavern",
            Neighbourhood::Halles => "Les Halles",
            Neighbourhood::Egyptienne => "Rue de l'Égyptienne",
            Neighbourhood::GrandCourt => "Grand Court",
            Neighbourhood::Chatelet => "Le Châtelet",
        })
    }
}

impl Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.neighbourhood, self.number)
    }
}

impl Display for Reward {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Reward::Coins { amount } => write!(f, "take {}", counted(amount, "coin")),
            Reward::Cards { amount } => write!(f, "draw {}", counted(amount, "card")),
            Reward::King { amount } => write!(f, "advance the King {amount}"),
            Reward::RightHand => f.write_str("gain your Right-Hand"),
        }
    }
}
