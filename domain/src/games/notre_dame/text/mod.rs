//! Everything that people read: questions, labels, refusals, events and the glossary.

mod glossary;
mod labels;
mod questions;
mod refusals;
mod sentences;

use std::fmt::Display;

pub(super) use glossary::glossary;
pub(super) use labels::label;
pub(super) use questions::question;
pub(super) use refusals::refusal;
pub(super) use sentences::tell;

use super::pieces::{Market, Pieces};

/// "no coins", "1 coin", "3 coins".
fn count(number: impl Into<u32>, noun: &str) -> String {
    match number.into() {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// "a", "a and b", "a, b and c".
fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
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
