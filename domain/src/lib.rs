//! The rules, table and game record of Parvis: pure and deterministic.
//!
//! What it offers to other programs is checking a game's record, without a server:
//!
//! ```no_run
//! use parvis_domain::{PublishedKeys, Record};
//!
//! let record = Record::verify(&std::fs::read("game.json")?)?;
//! let keys = PublishedKeys::read(&std::fs::read("jwks.json")?)?;
//! record.check_origin(&keys)?;
//! let seq = record.check_receipt(&std::fs::read_to_string("receipt.txt")?, Some(&keys))?;
//! println!("The history up to entry {seq} is untouched.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]
#![cfg_attr(test, allow(clippy::disallowed_methods, clippy::disallowed_types))]

// No module imports from a later group than its own, and none lies on a ring.

// Plain values and formats.
mod canonical;
mod document;
mod expectations;
mod ids;
mod json_text;
mod rules;
mod text;

// Any ruleset, and then the particular ones.
mod bots;
mod catalog;
mod engine;
mod forms;
mod games;
#[cfg(test)]
mod harness;
mod schema;

// Frozen: the log, and the fold that replays it.
mod log;
mod table;

// Free to change: what reads a table, and what decides its next entries.
mod decide;
mod people;
mod plans;
mod prompt;
mod record;
mod review;
#[cfg(feature = "testing")]
mod testing;
mod tournament;
mod views;

pub use log::Damage;
pub use record::{Fault, PublishedKeys, Record};

/// For the server, which depends on this crate's exact version. Like all that is hidden from the
/// documentation, it can change in any release.
#[doc(hidden)]
pub mod internal {
    /// A private module cannot be re-exported, so each gets a twin here with its public items.
    macro_rules! modules {
        ($($name:ident),*) => {$(
            pub mod $name {
                pub use crate::$name::*;
            }
        )*};
    }
    modules!(
        bots,
        canonical,
        catalog,
        decide,
        document,
        engine,
        expectations,
        forms,
        ids,
        log,
        people,
        plans,
        record,
        review,
        rules,
        schema,
        table,
        text,
        tournament,
        views
    );
    #[cfg(feature = "testing")]
    modules!(testing);
}
