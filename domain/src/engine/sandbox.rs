//! A bare position for other programs to search and learn with. It has no table, log or events.

use serde_json::Value;

use super::command::RawCommand;
use super::position::Position;
use super::ruleset::{ComponentSet, Deal};
use super::settings::SetupError;
use crate::rules::{Outcome, Seat, Seed, Viewer};
use crate::text::Text;

/// A game under the current rules. Its methods panic for a seat that it does not have.
pub struct Sandbox {
    position: Box<dyn Position>,
    seats: u8,
}

impl Clone for Sandbox {
    fn clone(&self) -> Sandbox {
        Sandbox {
            position: self.position.copy(),
            seats: self.seats,
        }
    }
}

impl Sandbox {
    /// # Errors
    /// If the ruleset has no such options, or not so many seats.
    pub fn deal(
        components: &ComponentSet,
        options: &Value,
        seats: u8,
        seed: &str,
    ) -> Result<Sandbox, SetupError> {
        let dealt = components.deal(&Deal {
            version: components.ruleset().version(),
            options,
            seats,
            seed: Seed::from_text(seed),
        })?;
        // A copy records no events.
        let position = dealt.copy();
        Ok(Sandbox { position, seats })
    }

    pub fn has_seat(&self, seat: Seat) -> bool {
        seat.0 < self.seats
    }

    pub fn waiting(&self) -> Vec<Seat> {
        self.position.waiting().iter().collect()
    }

    pub fn round(&self) -> u32 {
        self.position.stage().round
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    pub fn view(&self, viewer: Viewer) -> impl serde::Serialize + use<> {
        self.position.view(viewer)
    }

    /// None for a seat that is not waited for.
    pub fn legal(&self, seat: Seat) -> Vec<RawCommand> {
        if !self.position.waiting().contains(seat) {
            return Vec::new();
        }
        let hunches = self.position.hunches(seat).into_iter();
        hunches.map(|(command, _)| command).collect()
    }

    /// # Errors
    /// Why the rules refuse it. Nothing has changed then.
    pub fn apply(&mut self, seat: Seat, command: &RawCommand) -> Result<(), Text> {
        let played = self.position.play(seat, command);
        played
            .map(drop)
            .map_err(|error| self.position.explain(&error))
    }

    /// A copy that looks the same to the seat, in which all that it cannot know is drawn anew.
    pub fn resampled(&self, seat: Seat, seed: &str) -> Sandbox {
        let mut copy = self.clone();
        (copy.position).resample(Viewer::Seat(seat), Seed::from_text(seed));
        copy
    }
}
