//! Orléans, a bag-building game of eighteen rounds, and its expansion The Plague.
//!
//! `docs/games/orleans.md` lists the options, the rulings and the stand-in values.

mod heuristics;
mod narration;
mod rules;
mod secrecy;
#[cfg(test)]
mod tests;

pub(crate) use rules::state::Orleans;
