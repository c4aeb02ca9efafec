//! The table, tested through whole requests.

mod any_ruleset;
mod clocks;
mod leaving;
mod lobby;
mod plans;
mod turns;
pub(crate) mod venue;
