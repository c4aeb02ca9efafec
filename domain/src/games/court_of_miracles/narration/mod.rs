//! The Court of Miracles in words: questions, labels, refusals, briefs, events and the glossary.
//!
//! The words themselves are in `languages/TAG/court-of-miracles`. Standing orders and concerns name
//! their own messages. The view carries the texts of cards and rogues from here.

mod brief;
pub(super) mod glossary;
mod labels;
mod questions;
mod refusals;
mod sentences;
mod terms;

use crate::games::court_of_miracles::rules::command::Command;
use crate::games::court_of_miracles::rules::components::Components;
use crate::games::court_of_miracles::rules::event::Event;
use crate::games::court_of_miracles::rules::options::Options;
use crate::games::court_of_miracles::rules::state::CourtOfMiracles;
use crate::rules::{GlossaryEntry, Narration, Seat, Viewer};
use crate::text::Text;

impl Narration for CourtOfMiracles {
    fn start_seat(&self) -> Seat {
        self.first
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

    fn brief(&self, seat: Seat, viewer: Viewer) -> Vec<Text> {
        brief::lines(self, seat, viewer)
    }

    fn is_prompt_secret(&self, seat: Seat) -> bool {
        brief::is_prompt_secret(self, seat)
    }

    fn tell(_version: u32, event: &Event, components: &Components) -> Text {
        sentences::tell(event, components)
    }

    fn glossary(_version: u32, components: &Components, _options: &Options) -> Vec<GlossaryEntry> {
        glossary::glossary(components)
    }
}
