//! A stored plan as its owner is shown it: its steps, how it stands, and what it has done.

use serde::Serialize;
use utoipa::ToSchema;

use super::instructions::Instructions;
use super::plan::{Plan, PlannedBranch, PlannedStep};
use super::playing::Scene;
use super::report::{Note, Report, ReportKind};
use super::request::{Branch, Step};
use super::world;
use super::worlds::WORLDS;
use crate::engine::{Position, SeatOrders};
use crate::ids::UserId;
use crate::people::{People, seat_names};
use crate::rules::Viewer;
use crate::table::{Table, TableError};

/// The steps of a seat's plan that are still to be played.
#[derive(Debug, Default, Serialize, ToSchema)]
#[schema(as = Plan)]
pub struct ShownPlan {
    steps: Vec<DueStep>,
    /// Why the plan has stopped or is paused, and waits for its owner; null while it is in force.
    #[schema(required)]
    stopped: Option<String>,
    /// Whether it plays nothing until you resume it.
    paused: bool,
    /// Why a plan that is in force will not be played to its end, as things stand.
    #[schema(required)]
    warning: Option<String>,
    /// What you will still be asked in the round of its last step, as things stand.
    #[schema(required)]
    runs_out: Option<String>,
    /// What your plan and standing orders have done since your last turn in person, oldest first.
    report: Vec<Report>,
}

/// A step, with the round and phase that it lapses with.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct DueStep {
    round: u32,
    phase: String,
    /// What its command was called when it was planned.
    label: String,
    step: Step,
    /// What each of the step's `fallbacks` was called.
    fallback_labels: Vec<String>,
    /// Each of the step's `stop_if`, in words that complete "if …".
    stop_labels: Vec<String>,
    /// One for each of the step's `branches`.
    branches: Vec<DueBranch>,
    /// False if it comes after a draw.
    certain: bool,
    /// Why it will not be played, as things stand.
    #[schema(required)]
    problem: Option<String>,
}

/// A branch, in words.
#[derive(Debug, Serialize, ToSchema)]
struct DueBranch {
    /// Each of its conditions, in words that complete "if …".
    labels: Vec<String>,
    #[schema(no_recursion)]
    steps: Vec<DueStep>,
}

impl DueStep {
    pub(super) fn of(planned: &PlannedStep) -> DueStep {
        let mut fallback_labels = planned.fallback_labels.clone();
        // The first release stored none.
        let unnamed = fallback_labels.len()..planned.step.fallbacks.len();
        fallback_labels.extend(unnamed.map(|index| format!("Fallback {}", index + 1)));
        let stops = 0..planned.step.stop_if.len();
        let branch = |branch: &PlannedBranch| DueBranch {
            labels: branch.labels.clone(),
            steps: branch.steps.iter().map(DueStep::of).collect(),
        };
        DueStep {
            round: planned.round,
            phase: planned.phase.clone(),
            label: planned.label.clone(),
            step: as_given(planned),
            fallback_labels,
            stop_labels: stops.map(|index| planned.stop_label(index)).collect(),
            branches: planned.branches.iter().map(branch).collect(),
            certain: !planned.after_draw,
            problem: planned.problem.clone(),
        }
    }
}

fn as_given(planned: &PlannedStep) -> Step {
    let branch = |branch: &PlannedBranch| Branch {
        conditions: branch.conditions.clone(),
        steps: branch.steps.iter().map(as_given).collect(),
    };
    Step {
        branches: planned.branches.iter().map(branch).collect(),
        ..planned.step.clone()
    }
}

impl ShownPlan {
    /// # Errors
    /// If the user does not play in this game.
    pub fn of(
        table: &Table,
        instructions: &Instructions,
        user: UserId,
        people: &People,
    ) -> Result<ShownPlan, TableError> {
        let seat = table.playing_seat(user)?;
        let names = &seat_names(table, people);
        let mut report = instructions.reports.get(&seat).cloned().unwrap_or_default();
        for line in &mut report {
            line.text = names.fill_in(&line.text);
        }
        let since = table.chair(seat).last_turn.unwrap_or(0);
        let answers = table.answers_since(since, Viewer::Seat(seat), names);
        report.extend(
            answers
                .iter()
                .filter(|a| !a.only_choice)
                .map(|answer| Note::ordered(&answer.label).at(answer.seq, answer.round)),
        );
        report.sort_by_key(|line| (line.seq, line.is_afterwards()));
        let mut shown = ShownPlan {
            report,
            ..ShownPlan::default()
        };
        let plan = instructions.plans.get(&seat).filter(|p| p.has_steps());
        let (Some(plan), Ok(position)) = (plan, table.running()) else {
            return Ok(shown);
        };
        let plan = &plan.reworded(&|text| names.fill_in(text));
        shown.steps = plan.steps.iter().map(DueStep::of).collect();
        (shown.stopped, shown.paused) = (plan.stopped.clone(), plan.paused);

        let scene = Scene {
            position,
            seat,
            phases: table.phases(),
            names,
            is_forecast: true,
        };
        let orders = instructions.seat_orders(table, Some(user));
        let trial = |number| try_out(plan.clone(), scene, orders, number);
        let (outlook, is_guess) = trial(0);
        // Past a draw, only what holds in every guessed world is said.
        let is_sure = |outlook: &Outlook| {
            *outlook == Outlook::Fine || !is_guess || (1..WORLDS).all(|n| trial(n).0 == *outlook)
        };
        match Some(outlook).filter(is_sure) {
            Some(Outlook::Fails { step, why }) => {
                shown.warning = plan.is_in_force().then(|| why.clone());
                if let Some(step) = step {
                    shown.steps[step].problem = Some(why);
                }
            }
            Some(Outlook::Unplanned(question)) if plan.is_in_force() => {
                let text = format!("Your plan has no step for this decision: {question}");
                shown.warning = Some(text);
            }
            Some(Outlook::RunsOut(question)) => shown.runs_out = Some(question),
            _ => {}
        }
        Ok(shown)
    }

    /// Whether there is neither a step nor a report.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty() && self.report.is_empty()
    }
}

/// How a plan would end if the others did nothing.
#[derive(PartialEq)]
enum Outlook {
    /// `step` is an index into the plan, unless a branch has been taken.
    Fails {
        step: Option<usize>,
        why: String,
    },
    Unplanned(String),
    RunsOut(String),
    Fine,
}

/// Plays the plan in a guessed world. Says also whether the outlook rests on that guess.
fn try_out(
    mut plan: Plan,
    real: Scene<'_>,
    orders: SeatOrders<'_>,
    number: u32,
) -> (Outlook, bool) {
    let seat = real.seat;
    let mut world = world::guess(real.position, seat, number);
    let start = world.copy();
    let (mut length, mut round) = (Some(plan.steps.len()), 0);
    plan.resume();
    let outlook = loop {
        while !plan.overrules_orders(real.at(&*world)) && world::nudge(&mut *world, seat, orders) {}
        let step = length.map(|length| length - plan.steps.len());
        round = plan.steps.front().map_or(round, |first| first.round);
        let Some(progress) = plan.go_on(real.at(&*world)) else {
            break ending(&plan, real.at(&*world), round);
        };
        match (progress.command, progress.note) {
            (Some(command), _) => drop(world.play(seat, &command)),
            (None, note) if note.kind == ReportKind::Branch => length = None,
            (None, note) if note.is_urgent() => {
                let why = note.text;
                break Outlook::Fails { step, why };
            }
            _ => {}
        }
    };
    (outlook, world.is_guess(&*start, seat))
}

fn ending(plan: &Plan, scene: Scene<'_>, last_round: u32) -> Outlook {
    let position: &dyn Position = scene.position;
    if !position.waiting().contains(scene.seat) {
        return Outlook::Fine;
    }
    let question = position.question(scene.seat, scene.names);
    match plan.has_steps() {
        true => Outlook::Unplanned(question),
        false if position.stage().round == last_round => Outlook::RunsOut(question),
        false => Outlook::Fine,
    }
}
