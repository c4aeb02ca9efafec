//! Everything that people read: questions, labels, refusals, events and the glossary.

mod glossary;
mod labels;
mod questions;
mod refusals;
mod sentences;

pub(super) use glossary::glossary;
pub(super) use labels::label;
pub(super) use questions::question;
pub(super) use refusals::refusal;
pub(super) use sentences::tell;

use super::pieces::{Market, Pieces};
use crate::rules::{counted, list};

/// "no coins", "1 coin", "3 coins".
fn count(number: impl Into<u32>, noun: &str) -> String {
    match number.into() {
        0 => format!("no {noun}s"),
        number => counted(number, noun),
    }
}

fn market(market: Market) -> String {
    format!("the {} {} market", market.borough, market.spot)
}

/// "2 cubes and the friend from the Bank".
fn group(pieces: Pieces) -> String {
    let what = match (pieces.cubes, pieces.friend) {
        (0, true) => "the friend".into(),
        (cubes, true) => format!("{} and the friend", count(cubes, "cube")),
        (cubes, false) => count(cubes, "cube"),
    };
    format!("{what} from {}", pieces.from)
}
