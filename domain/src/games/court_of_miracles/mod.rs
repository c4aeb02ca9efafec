//! The Court of Miracles: rogues placed face down contest five neighbourhoods of Paris.
//!
//! `docs/games/court-of-miracles.md` lists the rulings (CM-R1 and on) and the stand-in values.

mod heuristics;
mod narration;
mod rules;
mod secrecy;
#[cfg(test)]
mod tests;

pub(crate) use rules::state::CourtOfMiracles;
