//! The database as a whole: building its schema, and copying it out and in.

pub(crate) mod backup;
mod catalog;
mod history;
pub(super) mod migrations;
