//! One ruleset's state as a [`Position`]: where its types turn into JSON and back.

use std::any::Any;
use std::sync::Arc;

use serde::Serialize;

use super::command::{
    CanonicalCommand, CommandError, Finality, MalformedCommand, RawCommand, parse,
};
use super::events::{Events, NotedAnswer, Recorded};
use super::orders::SeatOrders;
use super::position::{Choice, Foresight, Position};
use crate::bots::{Bot, Estimate, expert};
use crate::canonical::to_value;
use crate::json_text::{JsonText, LateJson};
use crate::rules::{
    Concern, DecisionKind, Journal, Outcome, Ruleset, Seat, Seats, Seed, Stage, Viewer,
};
use crate::text;
use crate::text::{Text, ToText};

pub(super) struct Typed<R: Ruleset> {
    pub(super) state: R,
    pub(super) version: u32,
    pub(super) components: Arc<R::Components>,
    pub(super) journal: Journal<R::Event>,
    pub(super) answers: Vec<NotedAnswer>,
}

impl<R: Ruleset> Typed<R> {
    fn admitted(&self, seat: Seat, raw: &RawCommand) -> Result<R::Command, CommandError> {
        let command = parse(R::ABOUT.message, raw).map_err(CommandError::Malformed)?;
        if !self.state.waiting().contains(seat) {
            Err(CommandError::NotWaiting { seat })
        } else if !self.state.allows(seat, &command) {
            let command = raw.clone();
            Err(CommandError::Illegal { seat, command })
        } else {
            Ok(command)
        }
    }

    fn admit(&self, seat: Seat, raw: &RawCommand) -> Result<(R::Command, Finality), CommandError> {
        let command = self.admitted(seat, raw)?;
        if self.state.irreversible(seat, &command) {
            Ok((command, Finality::Irreversible))
        } else {
            Ok((command, Finality::Reversible))
        }
    }

    fn legal(&self, seat: Seat) -> Vec<R::Command> {
        let mut legal = Vec::new();
        self.state.legal(seat, &mut legal);
        legal
    }
}

impl<R: Ruleset> Position for Typed<R> {
    fn copy(&self) -> Box<dyn Position> {
        Box::new(Typed {
            state: self.state.clone(),
            version: self.version,
            components: self.components.clone(),
            journal: Journal::silent(),
            answers: Vec::new(),
        })
    }

    fn stage(&self) -> Stage {
        self.state.stage()
    }

    fn simultaneous_step(&self, seat: Seat) -> u8 {
        self.state.simultaneous_step(seat)
    }

    fn waiting(&self) -> Seats {
        self.state.waiting()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    fn tally(&self, seat: Seat) -> Vec<(&'static str, i32)> {
        self.state.tally(seat)
    }

    fn tallies_are_open(&self) -> bool {
        self.state.tallies_are_open()
    }

    fn view(&self, viewer: Viewer) -> LateJson {
        #[derive(Serialize)]
        struct Tagged<V> {
            ruleset: &'static str,
            #[serde(flatten)]
            view: V,
        }
        LateJson::of(Tagged {
            ruleset: R::ABOUT.id,
            view: self.state.view(viewer),
        })
    }

    fn start_seat(&self) -> Seat {
        self.state.start_seat()
    }

    fn question(&self, seat: Seat) -> Text {
        self.state.question(seat)
    }

    fn choices(&self, seat: Seat) -> Vec<Choice> {
        let describe = |command| Choice {
            command: JsonText::of(command),
            label: self.state.label(seat, command),
            irreversible: self.state.irreversible(seat, command),
        };
        self.legal(seat).iter().map(describe).collect()
    }

    fn brief(&self, seat: Seat, viewer: Viewer) -> Vec<Text> {
        self.state.brief(seat, viewer)
    }

    fn is_prompt_secret(&self, seat: Seat) -> bool {
        self.state.is_prompt_secret(seat)
    }

    fn hunches(&self, seat: Seat) -> Vec<(RawCommand, f32)> {
        let weigh = |command| (to_value(command), self.state.hunch(seat, command));
        self.legal(seat).iter().map(weigh).collect()
    }

    fn label(&self, seat: Seat, command: &RawCommand) -> Option<Text> {
        let command = self.admitted(seat, command).ok()?;
        Some(self.state.label(seat, &command))
    }

    fn allows(&self, seat: Seat, command: &RawCommand) -> bool {
        self.admitted(seat, command).is_ok()
    }

    fn canonicalise(&self, command: &RawCommand) -> Result<CanonicalCommand, MalformedCommand> {
        CanonicalCommand::read::<R::Command>(R::ABOUT.message, command)
    }

    fn check(&self, seat: Seat, command: &RawCommand) -> Result<Finality, CommandError> {
        self.admit(seat, command).map(|(_, finality)| finality)
    }

    fn play(&mut self, seat: Seat, command: &RawCommand) -> Result<Finality, CommandError> {
        let (command, finality) = self.admit(seat, command)?;
        self.state.apply(seat, &command, &mut self.journal);
        Ok(finality)
    }

    fn explain(&self, error: &CommandError) -> Text {
        match error {
            CommandError::Malformed(cause) => cause.to_text(),
            CommandError::NotWaiting { seat } => {
                text!("turn-nothing-to-decide", seat)
            }
            CommandError::Illegal { seat, command } => match parse(R::ABOUT.message, command) {
                Ok(command) => self.state.refusal(*seat, &command),
                Err(cause) => cause.to_text(),
            },
        }
    }

    fn standing_answer(&self, seat: Seat, orders: SeatOrders<'_>) -> Option<CanonicalCommand> {
        let answer = self.state.standing_answer(seat, &orders.typed::<R>())?;
        Some(CanonicalCommand::of(&answer))
    }

    fn bot_answer(&self, seat: Seat, bot: Bot, seed: Seed) -> CanonicalCommand {
        CanonicalCommand::of(&bot.strategy().choose(&self.state, seat, seed))
    }

    fn evaluate(
        &self,
        seat: Seat,
        also: Option<&RawCommand>,
        seed: Seed,
    ) -> Vec<(CanonicalCommand, Estimate)> {
        if !self.state.waiting().contains(seat) {
            return Vec::new();
        }
        let also = also.and_then(|command| self.admitted(seat, command).ok());
        let estimates = expert::evaluate(&self.state, seat, also, seed, R::EXPERT).into_iter();
        estimates
            .map(|(command, estimate)| (CanonicalCommand::of(&command), estimate))
            .collect()
    }

    fn chances(&self, viewer: Viewer, seed: Seed) -> Vec<f32> {
        expert::chances(&self.state, viewer, seed)
    }

    #[cfg(feature = "testing")]
    fn hunch_answer(&self, seat: Seat, stream: &mut crate::rules::Stream) -> CanonicalCommand {
        let legal = self.legal(seat);
        let weights: Vec<_> = legal.iter().map(|c| self.state.hunch(seat, c)).collect();
        CanonicalCommand::of(&legal[crate::bots::pick_weighted(&weights, stream)])
    }

    fn can_retract(&self, seat: Seat) -> bool {
        self.state.can_retract(seat)
    }

    fn retract(&mut self, seat: Seat) {
        self.state.retract(seat, &mut self.journal);
    }

    fn resample(&mut self, viewer: Viewer, seed: Seed) {
        self.state.resample(viewer, seed);
    }

    fn reshuffle(&mut self, seed: Seed) {
        self.state.reshuffle(seed);
    }

    fn note_answer(&mut self, seat: Seat, raw: &RawCommand) {
        if self.journal.is_recording()
            && let Ok(command) = self.admitted(seat, raw)
        {
            self.answers.push(NotedAnswer {
                round: self.state.stage().round,
                seat,
                command: JsonText::of(raw),
                label: self.state.label(seat, &command),
                only_choice: self.legal(seat).len() == 1,
                notes_before: self.journal.len(),
            });
        }
    }

    fn record_events(&mut self) {
        self.journal = Journal::recording();
    }

    fn take_events(&mut self) -> Option<Box<dyn Events>> {
        self.journal.is_recording().then(|| {
            Box::new(Recorded::<R> {
                journal: std::mem::replace(&mut self.journal, Journal::silent()),
                answers: std::mem::take(&mut self.answers),
                version: self.version,
                components: self.components.clone(),
            }) as _
        })
    }
}

impl<R: Ruleset> Foresight for Typed<R> {
    fn isolate(&mut self, seat: Seat) {
        self.state.isolate(seat);
    }

    fn project(&mut self, seat: Seat) -> bool {
        self.state.project(seat)
    }

    fn is_guess(&self, start: &dyn Position, seat: Seat) -> bool {
        let start = (start as &dyn Any).downcast_ref::<Self>();
        start.is_none_or(|start| self.state.is_guess(&start.state, seat))
    }

    fn awaited_parts(&self, seat: Seat) -> &'static [&'static str] {
        self.state.awaited_parts(seat)
    }

    fn turn_number(&self, seat: Seat) -> u32 {
        self.state.turn_number(seat)
    }

    fn decision(&self, seat: Seat) -> DecisionKind {
        self.state.decision_kind(seat)
    }

    fn concerns(&self, seat: Seat) -> Vec<Concern<RawCommand>> {
        let concerns = self.state.concerns(seat).into_iter();
        concerns
            .map(|concern| concern.with_commands_as(to_value))
            .collect()
    }

    fn facts(&self, seat: Seat) -> Vec<(String, i32)> {
        let concerns = self.state.concerns(seat).into_iter();
        concerns
            .map(|concern| (concern.fact, concern.value))
            .collect()
    }

    fn why_unasked(&self, seat: Seat, command: &RawCommand) -> Option<Text> {
        let command = parse(R::ABOUT.message, command).ok()?;
        self.state.why_unasked(seat, &command)
    }
}
