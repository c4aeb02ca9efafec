//! The expert's review of a game that has ended.
//!
//! A [`Line`] is the commands that stood. Judging them takes long, so it is done a step at a time
//! into [`Findings`], which a server keeps. They hold only numbers and commands. A [`Review`] puts
//! them into words, with today's names, whenever it is read.

mod choice;
mod deal;
mod findings;
mod line;
mod luck;
mod moments;
mod seats;
mod shown;
#[cfg(test)]
mod tests;

pub use deal::{deal_of, known_deal};
pub use findings::Findings;
pub use line::{BotSpell, DecidedBy, Line};
#[cfg(feature = "testing")]
pub(crate) use luck::chances;
pub use moments::{ChancePoint, RatedCommand, ReviewedDecision};
pub use seats::{HolderReview, SeatReview, TurningCause, TurningPoint};
pub use shown::{DecisionScene, Review};

/// To a tenth of a per cent, which is finer than any estimate, and short in JSON.
fn rounded(chance: f32) -> f32 {
    // Adding zero turns a negative zero into the plain one.
    (chance * 1000.0).round() / 1000.0 + 0.0
}
