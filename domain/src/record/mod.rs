//! The log entry, its hash chain, and what makes a finished game checkable by anyone.
//! `docs/record.md` is the specification.

mod chain;
mod entry;
mod receipt;

pub use chain::{Sealed, Secret};
pub use entry::{AbortReason, Via};
pub(crate) use entry::{Action, Actor, Answer, Entry};
pub use receipt::SigningKey;
