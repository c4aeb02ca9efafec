//! A state of any ruleset.

use std::any::Any;

use serde::Serialize;
use utoipa::ToSchema;

use super::command::{CanonicalCommand, CommandError, Finality, MalformedCommand, RawCommand};
use super::events::Events;
use super::orders::SeatOrders;
use crate::bots::{Bot, Estimate};
use crate::json_text::{JsonText, LateJson};
use crate::rules::{Concern, DecisionKind, Names, Outcome, Seat, Seats, Seed, Stage, Viewer};
use crate::schema::AnyCommand;
use crate::text::Text;

/// One legal command.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Choice {
    /// Send it back unchanged.
    #[schema(value_type = AnyCommand)]
    pub command: JsonText,
    /// What the command does, in words to play from.
    #[schema(value_type = String, example = "Bank: place a cube, take 3 coins")]
    pub label: Text,
    /// Whether it draws or shows something hidden. Such a command cannot be previewed or undone,
    /// and must be the last of its turn.
    pub irreversible: bool,
}

impl Choice {
    pub(crate) fn naming(choices: Vec<Choice>, names: &Names) -> Vec<Choice> {
        let named = |choice: Choice| Choice {
            label: names.fill_in(choice.label),
            ..choice
        };
        choices.into_iter().map(named).collect()
    }
}

/// [`Ruleset`](crate::rules::Ruleset), with JSON in place of its types.
pub(crate) trait Position: Foresight + Any + Send + Sync {
    /// A copy that records no events.
    fn copy(&self) -> Box<dyn Position>;
    fn stage(&self) -> Stage;
    fn simultaneous_step(&self, seat: Seat) -> u8;
    fn waiting(&self) -> Seats;
    fn outcome(&self) -> Option<Outcome>;
    fn tally(&self, seat: Seat) -> Vec<(&'static str, i32)>;
    fn tallies_are_open(&self) -> bool;
    fn view(&self, viewer: Viewer) -> LateJson;
    fn start_seat(&self) -> Seat;
    fn question(&self, seat: Seat) -> Text;
    fn choices(&self, seat: Seat) -> Vec<Choice>;
    fn brief(&self, seat: Seat, viewer: Viewer) -> Vec<Text>;
    fn is_prompt_secret(&self, seat: Seat) -> bool;
    /// The commands of [`choices`](Self::choices), each with the bots' hunch of it.
    fn hunches(&self, seat: Seat) -> Vec<(RawCommand, f32)>;
    /// What a prompt calls the command; `None` if it is not legal.
    fn label(&self, seat: Seat, command: &RawCommand) -> Option<Text>;
    fn allows(&self, seat: Seat, command: &RawCommand) -> bool;
    /// A command in the form that prompts and logs use. It need not be legal here.
    fn canonicalise(&self, command: &RawCommand) -> Result<CanonicalCommand, MalformedCommand>;
    /// What [`play`](Self::play) would answer.
    fn check(&self, seat: Seat, command: &RawCommand) -> Result<Finality, CommandError>;
    /// Applies a command. A refused one changes nothing.
    fn play(&mut self, seat: Seat, command: &RawCommand) -> Result<Finality, CommandError>;
    /// Why this position has just refused a command, in the game's terms.
    fn explain(&self, error: &CommandError) -> Text;
    fn standing_answer(&self, seat: Seat, orders: SeatOrders<'_>) -> Option<CanonicalCommand>;
    fn bot_answer(&self, seat: Seat, bot: Bot, seed: Seed) -> CanonicalCommand;
    /// The few commands that the expert would consider, best first, judged only by what the seat
    /// knows. `also` is among them if it is legal. Empty unless the seat is waiting.
    fn evaluate(
        &self,
        seat: Seat,
        also: Option<&RawCommand>,
        seed: Seed,
    ) -> Vec<(CanonicalCommand, Estimate)>;
    /// Each seat's chance of winning, from what the viewer knows. They sum to 1.
    fn chances(&self, viewer: Viewer, seed: Seed) -> Vec<f32>;
    /// A plausible command, picked as the bots' playouts pick.
    #[cfg(feature = "testing")]
    fn hunch_answer(&self, seat: Seat, stream: &mut crate::rules::Stream) -> CanonicalCommand;
    fn can_retract(&self, seat: Seat) -> bool;
    fn retract(&mut self, seat: Seat);
    fn resample(&mut self, viewer: Viewer, seed: Seed);
    fn reshuffle(&mut self, seed: Seed);
    /// Notes among the events that a standing order is about to give this command.
    fn note_answer(&mut self, seat: Seat, command: &RawCommand);
    /// Keeps the events from here to the next [`take_events`](Self::take_events).
    fn record_events(&mut self);
    fn take_events(&mut self) -> Option<Box<dyn Events>>;
}

/// The planning half of [`Secrecy`](crate::rules::Secrecy), with JSON in place of its types.
pub(crate) trait Foresight {
    fn isolate(&mut self, seat: Seat);
    fn project(&mut self, seat: Seat) -> bool;
    fn is_guess(&self, start: &dyn Position, seat: Seat) -> bool;
    fn awaited_parts(&self, seat: Seat) -> &'static [&'static str];
    fn turn_number(&self, seat: Seat) -> u32;
    fn decision(&self, seat: Seat) -> DecisionKind;
    fn concerns(&self, seat: Seat) -> Vec<Concern<RawCommand>>;
    /// The value of each concern's fact.
    fn facts(&self, seat: Seat) -> Vec<(String, i32)>;
    fn why_unasked(&self, seat: Seat, command: &RawCommand) -> Option<Text>;
}
