//! Deciding which entries a request makes, what they set off, and who must be told.
//!
//! All of it is free to change, limits included: a replay applies the entries that were decided,
//! and never decides again.

mod due;
mod fork;
mod notice;
mod proposal;
#[cfg(test)]
mod tests;
mod transaction;

pub use due::due_at;
pub use notice::{Notice, NoticeKind};
pub use proposal::Proposal;
pub use transaction::{Change, TableTransaction};
