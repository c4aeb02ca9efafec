//! Hides each ruleset's types behind JSON, so that the same code can seat, time and log every game.
//!
//! It knows no game by name: `catalog` has the list.

mod command;
mod events;
mod orders;
mod position;
mod ruleset;
mod sandbox;
mod settings;
#[cfg(test)]
mod tests;
mod typed;

pub use command::RawCommand;
pub(crate) use command::{CanonicalCommand, CommandError, Finality};
pub(crate) use events::Events;
pub use events::{Event, NamedTime, OrderAnswer};
pub(crate) use orders::SeatOrders;
pub use orders::{Defaults, OrdersError};
pub use position::Choice;
pub(crate) use position::Position;
pub use ruleset::AnyRuleset;
pub use ruleset::ComponentSet;
pub(crate) use ruleset::Deal;
pub use sandbox::Sandbox;
pub use settings::SetupError;
