//! The rules, table and game record of Parvis: pure and deterministic.

mod games;
#[cfg(test)]
mod harness;
mod rules;

pub use rules::{Assumption, Names, Outcome, Seat, Seats, Setting, Term, Viewer};
