//! Notre Dame, by Stefan Feld. `docs/games/notre-dame.md` lists the rulings that comments cite.

mod heuristics;
mod narration;
mod rules;
mod secrecy;
#[cfg(test)]
mod tests;

pub(crate) use rules::state::NotreDame;
