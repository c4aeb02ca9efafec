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

mod bots;
mod canonical;
mod catalog;
mod document;
mod engine;
mod games;
#[cfg(test)]
mod harness;
mod record;
mod rules;
mod schema;
mod table;

pub use record::{Fault, PublishedKeys, Record};
pub use table::Damage;

/// For the server, which depends on this crate's exact version. Like all that is hidden from the
/// documentation, it can change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::bots::{Bot, Contest, Strategy, UnknownStrategy};
    pub use crate::canonical::Digest;
    pub use crate::engine::{
        AnyRuleset, Choice, ComponentSet, Event, OrdersError, RawCommand, SetupError,
    };
    pub mod catalog {
        pub use crate::catalog::*;
        pub use crate::document::DocumentError;
    }
    pub use crate::record::{
        AbortReason, Fault, GameRecord, PublishedKeys, Record, Sealed, Secret, SigningKey, Via,
        key_id,
    };
    pub use crate::rules::{
        Assumption, ComponentError, GlossaryEntry, Outcome, Seat, Setting, Viewer,
    };
    pub use crate::schema::{AnyCommand, AnyEvent, AnyOptions, AnyOrders, AnyView, name_variants};
    pub use crate::table::{
        Change, Clock, Damage, Desk, Game, LogItem, Notice, NoticeKind, People, Person, Plan,
        PlanRequest, Projection, Prompt, Proposal, Reason, Refusal, Rehearsal, RoundScores,
        ScoreSheet, SeatScore, Seating, Sitting, Status, Step, Summary, Table,
    };
}
