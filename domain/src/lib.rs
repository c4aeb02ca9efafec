//! The rules, table and game record of Parvis: pure and deterministic.

mod bots;
mod canonical;
mod engine;
mod games;
#[cfg(test)]
mod harness;
mod rules;
pub mod schema;

pub use bots::{Bot, Contest, Strategy};
pub use canonical::Digest;
pub use engine::{Choice, ComponentSet, Event, Title};
pub use rules::{Assumption, Names, Outcome, Seat, Seats, Setting, Term, Viewer};
