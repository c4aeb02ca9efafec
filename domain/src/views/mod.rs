//! What clients are shown of a table. It is read through the table's methods and never stored in a
//! log, so it is free to change within the promises of the API.

mod brief;
mod game;
mod log_items;
mod minimal;
mod performance;
mod scores;
mod sentences;
mod standings;
mod summary;

pub use brief::Brief;
pub use game::{Game, Prompt, You};
pub use log_items::{EntryType, LogItem, read_log, read_log_from, recent_log};
pub use minimal::MinimalGame;
pub use performance::{Performance, Performances};
pub use scores::{RoundScores, ScoreSheet, ScoreSource, SeatScore};
pub use sentences::why_aborted;
pub use standings::Standing;
pub(crate) use standings::is_rated;
pub use summary::{ForkOrigin, Labels, OpenMotion, SeatState, Summary, TournamentPlace};
