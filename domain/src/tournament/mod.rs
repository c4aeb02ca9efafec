//! A tournament: a log of its own, which pairs entrants and collects the results of their games.
//!
//! [`Tournament`] is the fold over that log. Pairings and results are entries, so the standings follow
//! from the log alone, and the way in which tables are paired is free to change.

mod entry;
mod errands;
mod news;
mod pairing;
mod points;
mod progress;
mod proposal;
mod standings;
mod state;
#[cfg(test)]
mod tests;
mod transaction;
mod view;

pub use entry::{TournamentAction, TournamentEntry, TournamentFormat, Withdrawal};
pub use errands::Errand;
pub use news::{TournamentNews, TournamentNotice, TournamentTopic};
pub use progress::{GameState, Observed};
pub use proposal::TournamentProposal;
pub use state::{Tournament, TournamentStatus};
pub use transaction::{Placing, TournamentChange, TournamentTransaction};
pub use view::{TournamentLabels, TournamentSummary, TournamentView};
