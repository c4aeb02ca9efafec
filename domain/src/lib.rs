//! The rules, table and game record of Parvis: pure and deterministic.

mod bots;
mod canonical;
mod document;
mod engine;
mod games;
#[cfg(test)]
mod harness;
mod record;
mod rules;
pub mod schema;
mod table;

pub use bots::{Bot, Contest, Strategy};
pub use canonical::Digest;
pub use engine::{Choice, ComponentSet, Event, Title};
pub use record::{
    AbortReason, Endorsement, Fault, PublishedKeys, Record, Sealed, Secret, SigningKey, Via,
};
pub use rules::{Assumption, Outcome, Seat, Seats, Setting, Term, Viewer};
pub use table::{
    Change, Clock, Damage, Desk, Game, LogItem, Notice, NoticeKind, People, Person, Plan,
    PlanRequest, Projection, Prompt, Proposal, Reason, Refusal, RoundScores, ScoreSheet,
    ScoreSource, SeatScore, Seating, Sitting, Standing, Status, Step, Summary, Table, You,
};
