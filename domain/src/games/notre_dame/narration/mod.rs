//! Notre Dame in words: questions, labels, refusals, briefs, events and the glossary.
//!
//! The messages are in `languages/*/notre-dame`. Options, standing orders and concerns name
//! theirs where they are defined.

mod brief;
mod glossary;
mod labels;
mod questions;
mod refusals;
mod sentences;

use crate::games::notre_dame::rules::command::Command;
use crate::games::notre_dame::rules::components::Components;
use crate::games::notre_dame::rules::event::Event;
use crate::games::notre_dame::rules::options::Options;
use crate::games::notre_dame::rules::pieces::{Card, Market, Pieces};
use crate::games::notre_dame::rules::state::NotreDame;
use crate::rules::{GlossaryEntry, Narration, Seat, Viewer};
use crate::text;
use crate::text::{Text, ToText};

impl Narration for NotreDame {
    fn start_seat(&self) -> Seat {
        self.start_seat
    }

    fn question(&self, seat: Seat) -> Text {
        questions::question(self, seat)
    }

    fn label(&self, seat: Seat, command: &Command) -> Text {
        labels::label(self, seat, *command)
    }

    fn refusal(&self, seat: Seat, command: &Command) -> Text {
        refusals::refusal(self, seat, *command)
    }

    fn why_unasked(&self, seat: Seat, command: &Command) -> Option<Text> {
        let penniless = self.player(seat).coins == 0;
        match command {
            Command::Hire { .. } if penniless => Some(text!("notre-dame-unasked-no-coin")),
            Command::Donate { coins: 2.. } if penniless => {
                Some(text!("notre-dame-unasked-few-coins"))
            }
            _ => None,
        }
    }

    fn brief(&self, seat: Seat, viewer: Viewer) -> Vec<Text> {
        brief::lines(self, seat, viewer)
    }

    fn is_prompt_secret(&self, seat: Seat) -> bool {
        brief::is_prompt_secret(self, seat)
    }

    fn tell(_version: u32, event: &Event, components: &Components) -> Text {
        sentences::tell(event, components)
    }

    fn glossary(_version: u32, components: &Components, options: &Options) -> Vec<GlossaryEntry> {
        glossary::glossary(components, *options)
    }
}

/// "the red Bank".
impl ToText for Card {
    fn to_text(&self) -> Text {
        let Card { action, colour } = *self;
        text!("notre-dame-card-name", action, colour)
    }
}

/// "the red central market".
impl ToText for Market {
    fn to_text(&self) -> Text {
        let Market { borough, spot } = *self;
        text!("notre-dame-market-name", borough, spot)
    }
}

/// "2 cubes and the friend from the Bank".
impl ToText for Pieces {
    fn to_text(&self) -> Text {
        let (from, cubes) = (self.from, self.cubes);
        match (cubes, self.friend) {
            (0, true) => text!("notre-dame-pieces-friend", from),
            (_, true) => text!("notre-dame-pieces-both", cubes, from),
            (_, false) => text!("notre-dame-pieces-cubes", cubes, from),
        }
    }
}
