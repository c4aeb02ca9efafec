//! Hides each ruleset's types behind JSON, so that the same code can seat, time and log every game.
//!
//! It knows no game by name: `catalog` has the list.

mod command;
mod position;
mod ruleset;
mod settings;
#[cfg(test)]
mod tests;

pub use command::RawCommand;
pub(crate) use command::{CanonicalCommand, CommandError, Finality};
pub use position::{Choice, Event};
pub(crate) use position::{Events, Position};
pub use ruleset::AnyRuleset;
pub use ruleset::ComponentSet;
pub(crate) use ruleset::Deal;
pub use settings::{OrdersError, SetupError};
