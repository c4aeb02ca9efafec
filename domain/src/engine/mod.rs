//! Hides each ruleset's types behind JSON, so that one table serves every game.

mod position;
mod title;

pub use position::{Choice, Event};
pub(crate) use position::{Events, Position};
pub(crate) use title::Deal;
pub use title::{ComponentSet, Title};
