//! What makes a game that has ended checkable by anyone: its file, its signature and the verifier.
//! `docs/record.md` is the specification.

mod duplicate;
mod file;
mod import;
mod keys;
mod receipt;
mod shuffle;
#[cfg(test)]
mod tests;
mod verify;

pub use duplicate::{DuplicateTable, PublishedDeal};
pub use file::{GameRecord, Record};
pub use keys::PublishedKeys;
pub use receipt::{Endorsement, SigningKey, key_id};
pub use shuffle::{Contribution, Shuffle};
pub use verify::{Fault, receipt_game};
