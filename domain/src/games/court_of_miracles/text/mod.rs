//! All the English of the game.

mod events;
mod glossary;
mod prompts;
mod refusals;

use std::fmt::{self, Display};

pub(super) use events::tell;
pub(super) use glossary::{glossary, plot};

use super::pieces::{Neighbourhood, Reward, Rogue, Spot};

/// As in "1 coin" or "2 coins".
fn count(amount: impl Into<u32>, noun: &str) -> String {
    match amount.into() {
        1 => format!("1 {noun}"),
        amount => format!("{amount} {noun}s"),
    }
}

/// As in "a, b and c".
fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        None => "nothing".into(),
        Some((only, [])) => only.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
    }
}

impl Rogue {
    pub(super) fn id(self) -> &'static str {
        self.words().0
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Rogue::Henchman => ("henchman", "Henchman"),
            Rogue::Beggar => ("beggar", "Beggar"),
            Rogue::RightHand => ("right_hand", "Right-Hand"),
            Rogue::Brute => ("brute", "Brute"),
            Rogue::Pickpocket => ("pickpocket", "Pickpocket"),
            Rogue::Priest => ("priest", "Defrocked Priest"),
            Rogue::Soothsayer => ("soothsayer", "Soothsayer"),
            Rogue::Swordsman => ("swordsman", "Swordsman"),
            Rogue::Courtesan => ("courtesan", "Courtesan"),
        }
    }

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
        f.write_str(self.words().1)
    }
}

impl Neighbourhood {
    pub(super) fn id(self) -> &'static str {
        self.words().0
    }

    pub(super) fn action(self) -> &'static str {
        self.words().2
    }

    fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Neighbourhood::Tavern => ("tavern", "Tavern", "recruit a rogue"),
            Neighbourhood::Halles => ("halles", "Les Halles", "buy renown"),
            Neighbourhood::Egyptienne => ("egyptienne", "Rue de l'Égyptienne", "move a rogue"),
            Neighbourhood::GrandCourt => ("grand_court", "Grand Court", "take 2 coins"),
            Neighbourhood::Chatelet => ("chatelet", "Le Châtelet", "draw 1 card"),
        }
    }
}

impl Display for Neighbourhood {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.words().1)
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
            Reward::Coins { amount } => write!(f, "take {}", count(amount, "coin")),
            Reward::Cards { amount } => write!(f, "draw {}", count(amount, "card")),
            Reward::King { amount } => write!(f, "advance the King {amount}"),
            Reward::RightHand => f.write_str("gain your Right-Hand"),
        }
    }
}
