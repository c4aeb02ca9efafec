//! Plans: a seat's next decisions, given before they are due.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::engine::{CanonicalCommand, CommandError, Finality, Position, RawCommand};
use crate::prompt::MAX_TURN_COMMANDS;
use crate::rules::{Names, Seat, Stage, Viewer};
use crate::schema::AnyCommand;
use crate::table::{ErrorKind, TableError};

const MAX_STEPS: usize = 64;
const MAX_FALLBACKS: usize = 8;
const MAX_CONDITIONS: usize = 8;
const MAX_CONDITION_BYTES: usize = 1024;

/// A plan, as a player gives it.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"round": 1, "phase": "hire", "steps": [{"command": {"type": "pass"}}]}))]
pub struct PlanRequest {
    /// The round of the first step, as the plan preview gave it. If that has passed by the time
    /// the plan arrives, it is refused. By default, that of the seat's next decision.
    pub round: Option<u32>,
    /// The phase of the first step, likewise.
    pub phase: Option<String>,
    #[schema(max_items = 64)]
    pub steps: Vec<Step>,
}

/// One decision of a plan.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = PlanStep)]
pub struct Step {
    #[schema(value_type = AnyCommand)]
    pub(super) command: RawCommand,
    /// Tried in order if `command` is no longer legal.
    #[serde(default)]
    #[schema(value_type = Vec<AnyCommand>, max_items = 8)]
    pub(super) fallbacks: Vec<RawCommand>,
    /// If nothing of the step is legal, go on to the next one instead of stopping.
    #[serde(default)]
    pub(super) optional: bool,
    /// The plan stops and asks if any of these holds when the step is due.
    #[serde(default)]
    #[schema(max_items = 8)]
    stop_if: Vec<Condition>,
}

/// A test of one part of the seat's own view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Condition {
    /// A JSON Pointer into the view.
    #[schema(example = "/plague")]
    pub(super) path: String,
    pub(super) test: Test,
    /// Any JSON value to compare with; a number for `below` and `above`.
    #[schema(value_type = Value)]
    pub(super) value: Value,
}

/// How a part of the view is compared with a value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ConditionTest)]
pub(super) enum Test {
    Differs,
    Equals,
    Below,
    Above,
}

/// The steps of a seat's plan that are still to be played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Plan {
    #[schema(value_type = Vec<DueStep>)]
    pub(super) steps: VecDeque<DueStep>,
    /// Why the plan has stopped and waits for its owner; null while it is in force.
    #[schema(required)]
    pub(super) stopped: Option<String>,
}

/// A step, with the round and phase that it lapses with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub(super) struct DueStep {
    pub(super) round: u32,
    pub(super) phase: String,
    /// What its command was called when it was planned.
    pub(super) label: String,
    pub(super) step: Step,
}

impl Step {
    pub(super) fn commands(&self) -> impl Iterator<Item = &RawCommand> {
        std::iter::once(&self.command).chain(&self.fallbacks)
    }

    /// The step within its limits, its commands in the form that the log keeps.
    pub(super) fn checked(&self, position: &dyn Position, seat: Seat) -> Result<Step, TableError> {
        let invalid = |detail: String| ErrorKind::Invalid.because(detail);
        if self.fallbacks.len() > MAX_FALLBACKS || self.stop_if.len() > MAX_CONDITIONS {
            return Err(invalid(format!(
                "It can have {MAX_FALLBACKS} fallbacks and {MAX_CONDITIONS} conditions."
            )));
        }
        let view = std::cell::LazyCell::new(|| view_json(position, seat));
        for condition in &self.stop_if {
            condition.check(&view)?;
        }
        let canonical = |command| match position.canonicalise(command) {
            Ok(command) => Ok(command.into_raw()),
            Err(cause) => Err(invalid(cause.to_string())),
        };
        Ok(Step {
            command: canonical(&self.command)?,
            fallbacks: self
                .fallbacks
                .iter()
                .map(canonical)
                .collect::<Result<_, _>>()?,
            ..self.clone()
        })
    }
}

pub(super) fn check_length(steps: &[Step]) -> Result<(), TableError> {
    match steps.len() {
        0..=MAX_STEPS => Ok(()),
        _ => Err(ErrorKind::Invalid.because(format!("A plan has at most {MAX_STEPS} steps."))),
    }
}

impl Condition {
    pub(super) fn is_short(&self) -> bool {
        self.path.len() + self.value.to_string().len() <= MAX_CONDITION_BYTES
    }

    fn check(&self, view: &Value) -> Result<(), TableError> {
        let detail = if !self.is_short() {
            format!("A condition has at most {MAX_CONDITION_BYTES} bytes.")
        } else if view.pointer(&self.path).is_none() {
            format!("Your view has no `{}`.", self.path)
        } else if matches!(self.test, Test::Below | Test::Above) && !self.value.is_i64() {
            "`below` and `above` compare with a whole number.".to_owned()
        } else {
            return Ok(());
        };
        Err(ErrorKind::Invalid.because(detail))
    }

    fn holds(&self, view: &Value) -> bool {
        let found = view.pointer(&self.path).unwrap_or(&Value::Null);
        let order = found
            .as_i64()
            .zip(self.value.as_i64())
            .map(|(found, value)| found.cmp(&value));
        match self.test {
            Test::Differs => *found != self.value,
            Test::Equals => *found == self.value,
            // What can no longer be compared is a reason to ask.
            Test::Below => order.is_none_or(|order| order.is_lt()),
            Test::Above => order.is_none_or(|order| order.is_gt()),
        }
    }
}

pub(super) fn view_json(position: &dyn Position, seat: Seat) -> Value {
    serde_json::from_str(position.view(Viewer::Seat(seat)).get()).expect("a view is JSON")
}

impl DueStep {
    fn stage(&self, phases: &[&str]) -> Stage {
        let phase = phases
            .iter()
            .position(|phase| *phase == self.phase)
            .unwrap_or(0);
        Stage {
            round: self.round,
            phase: phase as u8,
        }
    }
}

impl Plan {
    /// Whether it has not stopped.
    pub fn is_in_force(&self) -> bool {
        self.stopped.is_none()
    }

    pub(crate) fn why_stopped(&self) -> Option<&str> {
        self.stopped.as_deref()
    }

    pub(crate) fn has_steps(&self) -> bool {
        !self.steps.is_empty()
    }

    /// Drops the steps whose round and phase have passed.
    pub(crate) fn lapse(&mut self, now: Stage, phases: &[&str]) {
        self.steps.retain(|step| step.stage(phases) >= now);
    }

    /// Takes the steps that are due and plays them on `position`, as one turn. It ends where the
    /// seat's standing orders take over, as they did when the plan was made.
    pub(crate) fn take_turn(
        &mut self,
        position: &mut dyn Position,
        seat: Seat,
        phases: &[&str],
        names: &Names,
        orders_answer: impl Fn(&dyn Position) -> bool,
    ) -> Vec<CanonicalCommand> {
        let mut commands = Vec::new();
        while self.is_in_force()
            && commands.len() < MAX_TURN_COMMANDS
            && position.waiting().contains(seat)
            && let Some(due) = self.steps.front()
            && due.stage(phases) == position.stage()
            && !orders_answer(position)
        {
            match due.play(position, seat, names) {
                StepResult::Stopped { why } => self.stopped = Some(why),
                StepResult::Skipped => _ = self.steps.pop_front(),
                StepResult::Played(command, finality) => {
                    self.steps.pop_front();
                    commands.push(command);
                    if finality == Finality::Irreversible {
                        break;
                    }
                }
            }
        }
        commands
    }
}

/// What became of a step that was due.
enum StepResult {
    Played(CanonicalCommand, Finality),
    /// It is optional, and none of its commands is legal.
    Skipped,
    Stopped {
        why: String,
    },
}

impl DueStep {
    /// Plays the first of its commands that is legal, unless one of its conditions holds.
    fn play(&self, position: &mut dyn Position, seat: Seat, names: &Names) -> StepResult {
        let DueStep { step, label, .. } = self;
        if let Some(what) = self.reason_to_ask(position, seat, names) {
            let why = format!("You asked to stop before “{label}” if {what}.");
            return StepResult::Stopped { why };
        }
        let mut first_error = None;
        for command in step.commands() {
            let canonical = position
                .canonicalise(command)
                .map_err(CommandError::Malformed);
            match canonical.and_then(|command| Ok((position.play(seat, &command)?, command))) {
                Ok((finality, command)) => return StepResult::Played(command, finality),
                Err(error) => _ = first_error.get_or_insert(error),
            }
        }
        match first_error {
            Some(error) if !step.optional => {
                let cause = position.explain(&error, names);
                let why = format!("“{label}” is no longer possible. {cause}");
                StepResult::Stopped { why }
            }
            _ => StepResult::Skipped,
        }
    }

    /// The first of its conditions that holds, in words that complete "Stop and ask me if …".
    fn reason_to_ask(&self, position: &dyn Position, seat: Seat, names: &Names) -> Option<String> {
        let view = std::cell::LazyCell::new(|| view_json(position, seat));
        let held = self
            .step
            .stop_if
            .iter()
            .find(|condition| condition.holds(&view))?;
        let mut watches = position.watches(seat, names).into_iter();
        Some(match watches.find(|watch| watch.path == held.path) {
            Some(watch) => watch.label,
            None => "one of your conditions holds".to_owned(),
        })
    }
}
