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
mod topic;
mod transaction;

pub use due::{due_at, is_reminded};
pub use notice::{Notice, NoticeKind};
pub(crate) use proposal::with_defaults;
pub use proposal::{Proposal, TermsChange};
pub use topic::{TableNews, Topic};
pub use transaction::{Change, Outage, TableTransaction};
