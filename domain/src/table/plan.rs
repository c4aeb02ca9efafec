//! Plans: a seat's next decisions, given before they are due.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::game::LONGEST_TURN;
use super::{Reason, Refusal};
use crate::engine::{Finality, Position};
use crate::rules::{Names, Seat, Stage, Viewer};
use crate::schema::AnyCommand;

const MOST_STEPS: usize = 64;
const MOST_FALLBACKS: usize = 8;
const MOST_CONDITIONS: usize = 8;
const LONGEST_CONDITION: usize = 1024;

/// A plan, as a player gives it.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"round": 1, "phase": "hire", "steps": [{"command": {"type": "pass"}}]}))]
#[non_exhaustive]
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
    pub(super) command: Value,
    /// Tried in order if `command` is no longer legal.
    #[serde(default)]
    #[schema(value_type = Vec<AnyCommand>, max_items = 8)]
    pub(super) fallbacks: Vec<Value>,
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
    pub(super) fn commands(&self) -> impl Iterator<Item = &Value> {
        std::iter::once(&self.command).chain(&self.fallbacks)
    }

    /// The step within its limits, its commands in the form that the log keeps.
    pub(super) fn checked(&self, position: &dyn Position, seat: Seat) -> Result<Step, String> {
        if self.fallbacks.len() > MOST_FALLBACKS || self.stop_if.len() > MOST_CONDITIONS {
            return Err(format!(
                "It can have {MOST_FALLBACKS} fallbacks and {MOST_CONDITIONS} conditions."
            ));
        }
        let view = std::cell::LazyCell::new(|| view_json(position, seat));
        for condition @ Condition { path, test, value } in &self.stop_if {
            if !condition.is_short() {
                return Err(format!(
                    "A condition has at most {LONGEST_CONDITION} bytes."
                ));
            } else if view.pointer(path).is_none() {
                return Err(format!("Your view has no `{path}`."));
            } else if matches!(test, Test::Below | Test::Above) && !value.is_i64() {
                return Err("`below` and `above` compare with a whole number.".to_owned());
            }
        }
        let canonical = |command| {
            position
                .canonicalise(command)
                .map(|command| command.into_raw())
                .map_err(|cause| cause.to_string())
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

pub(super) fn check_length(steps: &[Step]) -> Result<(), Refusal> {
    match steps.len() {
        0..=MOST_STEPS => Ok(()),
        _ => Err(Reason::Invalid.because(format!("A plan has at most {MOST_STEPS} steps."))),
    }
}

impl Condition {
    pub(super) fn is_short(&self) -> bool {
        self.path.len() + self.value.to_string().len() <= LONGEST_CONDITION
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

    /// Drops the steps whose round and phase have passed.
    pub(super) fn lapse(&mut self, now: Stage, phases: &[&str]) {
        self.steps.retain(|step| step.stage(phases) >= now);
    }

    /// Takes the steps that are due and plays them on `position`, as one turn. It ends where the
    /// seat's standing orders take over, as they did when the plan was made.
    pub(super) fn take_turn(
        &mut self,
        position: &mut dyn Position,
        seat: Seat,
        phases: &[&str],
        names: &Names,
        orders_answer: impl Fn(&dyn Position) -> bool,
    ) -> Vec<Value> {
        let mut commands = Vec::new();
        while self.stopped.is_none()
            && commands.len() < LONGEST_TURN
            && position.waiting().contains(seat)
        {
            let due = self
                .steps
                .front()
                .filter(|due| due.stage(phases) == position.stage());
            let Some(due) = due.filter(|_| !orders_answer(position)) else {
                break;
            };
            match due.choose(position, seat, names) {
                Err(why) => self.stopped = Some(why),
                Ok(None) => _ = self.steps.pop_front(),
                Ok(Some(command)) => {
                    self.steps.pop_front();
                    let irreversible = position.play(seat, &command).expect("it was checked")
                        == Finality::Irreversible;
                    commands.push(command);
                    if irreversible {
                        break;
                    }
                }
            }
        }
        commands
    }
}

impl DueStep {
    /// The command to play, none if the step is skipped, or why the plan stops.
    fn choose(
        &self,
        position: &dyn Position,
        seat: Seat,
        names: &Names,
    ) -> Result<Option<Value>, String> {
        let DueStep { step, label, .. } = self;
        if !step.stop_if.is_empty() {
            let view = view_json(position, seat);
            if let Some(condition) = step.stop_if.iter().find(|condition| condition.holds(&view)) {
                let watch = position
                    .watches(seat, names)
                    .into_iter()
                    .find(|w| w.path == condition.path);
                let what = watch.map_or("one of your conditions holds".to_owned(), |watch| {
                    watch.label
                });
                return Err(format!("You asked to stop before “{label}” if {what}."));
            }
        }
        if let Some(legal) = step.commands().find(|c| position.check(seat, c).is_ok()) {
            return Ok(Some(legal.clone()));
        }
        match position.check(seat, &step.command) {
            Err(error) if !step.optional => {
                let cause = position.explain(&error, names);
                Err(format!("“{label}” is no longer possible. {cause}"))
            }
            _ => Ok(None),
        }
    }
}
