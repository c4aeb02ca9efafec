//! The log entry, its hash chain, and what makes a finished game checkable by anyone.
//! `docs/record.md` is the specification.

mod chain;
mod entry;
mod file;
mod import;
mod receipt;
#[cfg(test)]
mod tests;
mod verify;

pub use chain::{Sealed, Secret};
pub use entry::{AbortReason, Via};
pub(crate) use entry::{Action, Actor, Answer, Entry};
pub use file::{GameRecord, Record};
pub(crate) use receipt::Endorsement;
pub use receipt::{SigningKey, key_id};
pub use verify::{Fault, PublishedKeys};
