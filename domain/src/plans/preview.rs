//! "If you were on turn now, and had done these steps, these would be your choices."
//!
//! A plan preview runs in several guessed worlds that depend on the seat's knowledge alone, and shows
//! only what they agree on. So it can neither leak a hidden fact nor pass a guess off as one.

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::instructions::Instructions;
use super::plan::{self, Condition, DueStep, Plan, PlanRequest, Step, Test, view_json};
use crate::engine::{Choice, Position, RawCommand};
use crate::ids::UserId;
use crate::people::{People, seat_names};
use crate::prompt::canonicalise;
use crate::rules::{Names, Seat, Seed, Viewer};
use crate::schema::AnyView;
use crate::table::{ErrorKind, Table, TableError, play_commands};

const WORLDS: u32 = 8;

/// A plan in the making.
#[derive(Debug, Serialize, ToSchema)]
pub struct PlanPreview {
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
    pub fn suggest(&self, seed: &str) -> &Choice {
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
    instructions: &'a Instructions,
    seat: Seat,
    names: Names,
    worlds: Vec<Box<dyn Position>>,
    /// The latest position on whose view all worlds agreed.
    foreseen: Box<dyn Position>,
}

impl PlanPreview {
    /// Takes a user's seat through the commands of a turn that it is about to send, if any, and then
    /// through the steps of a plan.
    ///
    /// # Errors
    /// If the user does not play in this running game, or a command or step cannot be given there.
    pub fn of(
        table: &Table,
        instructions: &Instructions,
        user: UserId,
        commands: &[RawCommand],
        steps: &[Step],
        people: &People,
    ) -> Result<PlanPreview, TableError> {
        let seat = table.playing_seat(user)?;
        preview(table, instructions, seat, commands, steps, people)
    }
}

fn preview(
    table: &Table,
    instructions: &Instructions,
    seat: Seat,
    commands: &[RawCommand],
    steps: &[Step],
    people: &People,
) -> Result<PlanPreview, TableError> {
    let position = table.running()?;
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
        table,
        instructions,
        seat,
        names: seat_names(table, people),
        worlds: (0..WORLDS).map(guess).collect(),
        foreseen: position.copy(),
    };
    let commands = canonicalise(table, commands)?;
    for world in &mut worlds.worlds {
        play_commands(&mut **world, seat, commands.iter().map(|c| &**c), || {
            worlds.names.clone()
        })?;
    }
    let mut next = worlds.advance();
    let mut due = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let numbered = |TableError { kind, detail }| {
            kind.because(format!("Step {} of the plan: {detail}", index + 1))
        };
        let step = step.checked(&*worlds.foreseen, seat).map_err(numbered)?;
        let Some(offer) = &next else {
            let detail = "There is no decision to plan at that point yet.";
            return Err(numbered(ErrorKind::CannotPlan.because(detail)));
        };
        let label = worlds.play(&step, offer).map_err(numbered)?;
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
    Ok(PlanPreview {
        steps: due,
        next,
        view,
    })
}

/// Checks a plan as its preview does, and dates its steps.
pub(crate) fn make_plan(
    table: &Table,
    instructions: &Instructions,
    seat: Seat,
    commands: &[RawCommand],
    request: &PlanRequest,
    people: &People,
) -> Result<Plan, TableError> {
    if request.round.is_some() || request.phase.is_some() {
        let next = preview(table, instructions, seat, commands, &[], people)?.next;
        let as_named = next.is_some_and(|next| {
            let phase = request.phase.as_deref().map_or(next.phase, str::trim);
            request.round.unwrap_or(next.round) == next.round
                && phase.eq_ignore_ascii_case(next.phase)
        });
        ErrorKind::CannotPlan.unless(
            as_named,
            "Your next decision is not in that round and phase.",
        )?;
    }
    let steps = preview(table, instructions, seat, commands, &request.steps, people)?.steps;
    Ok(Plan {
        steps: steps.into(),
        stopped: None,
    })
}

impl Worlds<'_> {
    /// Moves every world on to the seat's next decision, and offers what they have in common.
    fn advance(&mut self) -> Option<NextStep> {
        let Worlds {
            table,
            instructions,
            seat,
            ..
        } = *self;
        self.agree_on_view();
        for world in &mut self.worlds {
            loop {
                if !world.waiting().contains(seat)
                    && (world.outcome().is_some() || !world.project(seat))
                {
                    return None;
                }
                match instructions.answer(&**world, seat, table.chair(seat).user) {
                    Some(answer) => _ = world.play(seat, &answer).ok()?,
                    None => break,
                }
            }
        }
        let foreseen = self.agree_on_view();
        let (first, others) = self.worlds.split_first()?;
        let (stage, text) = (first.stage(), first.question(seat, &self.names));
        let mut choices = first.choices(seat, &self.names);
        // Worlds that look alike offer the same choices, since those depend on the view alone.
        if !foreseen {
            let same =
                |a: &Choice, b: &Choice| a.label == b.label && a.command.get() == b.command.get();
            for world in others {
                let theirs = world.choices(seat, &self.names);
                choices.retain(|ours| {
                    world.stage() == stage && theirs.iter().any(|other| same(ours, other))
                });
            }
        }
        let same_text = others
            .iter()
            .all(|world| world.question(seat, &self.names) == text);
        (!choices.is_empty()).then(|| NextStep {
            round: stage.round,
            phase: table.phases()[usize::from(stage.phase)],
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
    fn play(&mut self, step: &Step, offer: &NextStep) -> Result<String, TableError> {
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
            // A guessed world depends on the seat's knowledge alone, so its refusal tells nothing new.
            let world = &self.worlds[0];
            return Err(ErrorKind::IllegalCommand.because(
                match world.check(self.seat, &step.command) {
                    Err(error) => world.explain(&error, &self.names),
                    Ok(_) => "It depends on something that you cannot know yet.".to_owned(),
                },
            ));
        };
        for world in &mut self.worlds {
            if let Err(error) = world.play(self.seat, command) {
                return Err(ErrorKind::IllegalCommand.because(world.explain(&error, &self.names)));
            }
        }
        Ok(choice.label.clone())
    }
}
