//! The games, each in a folder of its own. `catalog` lists them for the server.
//!
//! Every game has the same four folders, whose `mod.rs` implements the trait of that name: `rules`
//! (frozen), `narration`, `heuristics` and `secrecy`. Each imports only those before it.

mod court_of_miracles;
mod notre_dame;
mod orleans;

pub(crate) use court_of_miracles::CourtOfMiracles;
pub(crate) use notre_dame::NotreDame;
pub(crate) use orleans::Orleans;
