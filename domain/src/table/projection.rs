//! "If you were on turn now, and had done these steps, these would be your choices."
//!
//! A projection runs in several guessed worlds that depend on the seat's knowledge alone, and shows
//! only what they agree on. So it can neither leak a hidden fact nor pass a guess off as one.

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::plan::{self, Condition, DueStep, Test, view_json};
use super::turns::play_commands;
use super::{Desk, People, Plan, PlanRequest, Reason, Refusal, Step, Table};
use crate::engine::{Choice, Position};
use crate::rules::{Names, Seat, Seed, Viewer};
use crate::schema::AnyView;

const WORLDS: u32 = 8;

/// A plan in the making.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = PlanPreview)]
#[non_exhaustive]
pub struct Projection {
    /// The steps given, each with its round, phase and label.
    steps: Vec<DueStep>,
    /// The decision after them; null if no more can be planned yet.
    #[schema(required)]
    pub next: Option<NextStep>,
    /// The position after the steps, as far as it can be foreseen, if the others did nothing.
    #[schema(value_type = AnyView)]
    view: Value,
}

/// A decision that can be given in advance.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct NextStep {
    pub round: u32,
    pub phase: &'static str,
    pub text: String,
    pub choices: Vec<Choice>,
    /// Ready-made conditions for this step's `stop_if`.
    conditions: Vec<OfferedCondition>,
    /// How promising each choice looks to the bots.
    #[serde(skip)]
    hunches: Vec<f32>,
}

impl NextStep {
    /// A plausible choice, picked as the bots' playouts pick. For simulating players.
    pub(super) fn suggest(&self, seed: &str) -> &Choice {
        let stream = &mut Seed::from_text(seed).stream("suggestion", &[]);
        &self.choices[crate::bots::pick_weighted(&self.hunches, stream)]
    }
}

/// A condition, with words that complete "Stop and ask me if …".
#[derive(Debug, Serialize, ToSchema)]
struct OfferedCondition {
    label: String,
    condition: Condition,
}

struct Worlds<'a> {
    table: &'a Table,
    desk: &'a Desk,
    seat: Seat,
    names: Names,
    worlds: Vec<Box<dyn Position>>,
    /// The latest position on whose view all worlds agreed.
    foreseen: Box<dyn Position>,
}

impl Table {
    /// Projects a user's seat through the commands of a turn that it is about to send, if any,
    /// and then through the steps of a plan.
    pub fn project(
        &self,
        desk: &Desk,
        user: Uuid,
        commands: &[Value],
        steps: &[Step],
        people: &People,
    ) -> Result<Projection, Refusal> {
        self.project_seat(desk, self.playing_seat(user)?, commands, steps, people)
    }

    fn project_seat(
        &self,
        desk: &Desk,
        seat: Seat,
        commands: &[Value],
        steps: &[Step],
        people: &People,
    ) -> Result<Projection, Refusal> {
        let position = self.running()?;
        plan::check_length(steps)?;
        let guess = |number| {
            let mut world = position.copy();
            world.resample(
                Viewer::Seat(seat),
                Seed([0; 32]).derive("projection", &[number]),
            );
            world
        };
        let mut worlds = Worlds {
            table: self,
            desk,
            seat,
            names: self.names(people),
            worlds: (0..WORLDS).map(guess).collect(),
            foreseen: position.copy(),
        };
        let commands = self.spell(commands)?;
        for world in &mut worlds.worlds {
            play_commands(&mut **world, seat, &commands, &worlds.names)?;
        }
        let mut next = worlds.advance();
        let mut due = Vec::new();
        for (index, step) in steps.iter().enumerate() {
            let numbered = |cause| format!("Step {} of the plan: {cause}", index + 1);
            let step = step.checked(&*worlds.foreseen, seat);
            let step = step.map_err(|cause| Reason::Invalid.because(numbered(cause)))?;
            let Some(offer) = &next else {
                let cause = "There is no decision to plan at that point yet.".to_owned();
                return Err(Reason::CannotPlan.because(numbered(cause)));
            };
            let label = worlds.play(&step, offer);
            let label = label.map_err(|cause| Reason::IllegalCommand.because(numbered(cause)))?;
            due.push(DueStep {
                round: offer.round,
                phase: offer.phase.to_owned(),
                label,
                step,
            });
            next = worlds.advance();
        }
        let view = view_json(&*worlds.foreseen, seat);
        if let Some(next) = &mut next {
            worlds.annotate(next, &view);
        }
        Ok(Projection {
            steps: due,
            next,
            view,
        })
    }

    /// Checks a plan as [`project`](Self::project) does, and dates its steps.
    pub(super) fn make_plan(
        &self,
        desk: &Desk,
        seat: Seat,
        commands: &[Value],
        request: &PlanRequest,
        people: &People,
    ) -> Result<Plan, Refusal> {
        if request.round.is_some() || request.phase.is_some() {
            let next = self.project_seat(desk, seat, commands, &[], people)?.next;
            let as_named = next.is_some_and(|next| {
                let phase = request.phase.as_deref().map_or(next.phase, str::trim);
                request.round.unwrap_or(next.round) == next.round
                    && phase.eq_ignore_ascii_case(next.phase)
            });
            Reason::CannotPlan.unless(
                as_named,
                "Your next decision is not in that round and phase.",
            )?;
        }
        let steps = self
            .project_seat(desk, seat, commands, &request.steps, people)?
            .steps;
        Ok(Plan {
            steps: steps.into(),
            stopped: None,
        })
    }
}

impl Worlds<'_> {
    /// Moves every world on to the seat's next decision, and offers what they have in common.
    fn advance(&mut self) -> Option<NextStep> {
        let Worlds {
            table, desk, seat, ..
        } = *self;
        self.agree_on_view();
        for world in &mut self.worlds {
            loop {
                if !world.waiting().contains(seat)
                    && (world.outcome().is_some() || !world.project(seat))
                {
                    return None;
                }
                match desk.answer(&**world, seat, table.chairs[seat].user) {
                    Some(answer) => _ = world.play(seat, &answer).ok()?,
                    None => break,
                }
            }
        }
        let foreseen = self.agree_on_view();
        let (first, others) = self.worlds.split_first()?;
        let (stage, text) = (first.stage(), first.question(seat, &self.names));
        let mut choices = first.choices(seat, &self.names);
        for world in others.iter().filter(|_| !foreseen) {
            let theirs = world.choices(seat, &self.names);
            let same =
                |a: &Choice, b: &Choice| a.label == b.label && a.command.get() == b.command.get();
            choices.retain(|ours| {
                world.stage() == stage && theirs.iter().any(|other| same(ours, other))
            });
        }
        let same_text = others
            .iter()
            .all(|world| world.question(seat, &self.names) == text);
        (!choices.is_empty()).then(|| NextStep {
            round: stage.round,
            phase: table.phase_name(stage.phase),
            text: if same_text {
                text
            } else {
                "Choose your next step.".to_owned()
            },
            choices,
            conditions: Vec::new(),
            hunches: Vec::new(),
        })
    }

    /// Adds what only the last offer needs.
    fn annotate(&self, next: &mut NextStep, view: &Value) {
        let (first, seat) = (&self.worlds[0], self.seat);
        let watch = |watch: crate::rules::Watch| {
            let value = view.pointer(&watch.path)?.clone();
            let condition = Condition {
                path: watch.path,
                test: Test::Differs,
                value,
            };
            condition.is_short().then_some(OfferedCondition {
                label: watch.label,
                condition,
            })
        };
        next.conditions = first
            .watches(seat, &self.names)
            .into_iter()
            .filter_map(watch)
            .collect();
        next.hunches = next
            .choices
            .iter()
            .map(|choice| first.hunch(seat, &choice.command))
            .collect();
    }

    /// Takes the worlds' view if they all have the same.
    fn agree_on_view(&mut self) -> bool {
        let agree = self.worlds[0].looks_like(&self.worlds[1..], Viewer::Seat(self.seat));
        if agree {
            self.foreseen = self.worlds[0].copy();
        }
        agree
    }

    /// Plays the first of a step's commands that is on offer, and gives its label.
    fn play(&mut self, step: &Step, offer: &NextStep) -> Result<String, String> {
        let offered = |command: &Value| {
            let is_it = |choice: &&Choice| {
                serde_json::from_str::<Value>(choice.command.get()).is_ok_and(|c| c == *command)
            };
            offer.choices.iter().find(is_it)
        };
        let Some((command, choice)) = step
            .commands()
            .find_map(|command| Some((command, offered(command)?)))
        else {
            if step.optional {
                return Ok("A step that is not possible at present".to_owned());
            }
            // The guesses are public knowledge, so their refusal is too.
            self.worlds[0]
                .check(self.seat, &step.command)
                .map_err(|error| self.worlds[0].explain(&error, &self.names))?;
            return Err("It depends on something that you cannot know yet.".to_owned());
        };
        for world in &mut self.worlds {
            world
                .play(self.seat, command)
                .map_err(|error| world.explain(&error, &self.names))?;
        }
        Ok(choice.label.clone())
    }
}
