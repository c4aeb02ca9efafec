//! A simulated player who plans only what it would also choose on seeing the real position.
//!
//! On turn it is the `strong` bot. To plan, it imagines `futures` from its seat's view alone: it
//! guesses what is hidden, and lets the others play by the bots' hunches. It then walks a preview as
//! a client would, with only the choices and conditions on offer there, and fits each step to those
//! futures by a `rule`. Where no rule fits, the plan ends, and the player waits for its next visit.

mod futures;
mod rule;

use self::futures::Future;
use self::rule::Evidence;
use super::Rehearsal;
use crate::bots::Bot;
use crate::engine::RawCommand;
use crate::plans::{Branch, MAX_STEPS, MAX_STEPS_IN_ALL, PlanRequest, Step, Worlds};
use crate::rules::{Names, Seat, Seed};

const FUTURES: u32 = 64;
/// Branches within branches would be fitted to too few futures.
const MAX_DEPTH: usize = 1;

impl Rehearsal {
    /// What the `strong` bot would answer for a waiting seat.
    pub fn think(&self, seat: Seat, seed: &str) -> RawCommand {
        let position = self.table.position().unwrap();
        let answer = position.bot_answer(seat, Bot::Strong, Seed::from_text(seed));
        answer.into_raw()
    }

    /// The plan of a careful player whose seat is not waited for.
    pub fn careful_plan(&self, seat: Seat, seed: &str) -> PlanRequest {
        let (table, seed) = (&self.table, Seed::from_text(seed));
        let real = table.position().unwrap();
        let orders = self.instructions.seat_orders(table, table.chair(seat).user);
        let imagine = |number| Future::new(real, seat, orders, seed.derive("future", &[number]));
        let mut planner = Planner {
            seat,
            seed,
            phases: table.phases(),
            steps: 0,
        };
        let worlds = Worlds::after(real, seat, orders, &[]);
        let futures = match worlds.question() {
            Some(question) if !question.kind.early => (0..FUTURES).map(imagine).collect(),
            _ => Vec::new(),
        };
        PlanRequest {
            steps: planner.line(worlds, futures, 0),
            ..PlanRequest::default()
        }
    }
}

struct Planner {
    seat: Seat,
    seed: Seed,
    phases: &'static [&'static str],
    /// In the whole plan so far.
    steps: usize,
}

impl Planner {
    /// The steps from here on.
    fn line(
        &mut self,
        mut worlds: Worlds<'_>,
        mut futures: Vec<Future<'_>>,
        depth: usize,
    ) -> Vec<Step> {
        let mut line = Vec::new();
        // The main line must always have room to be finished.
        let room = MAX_STEPS_IN_ALL - if depth > 0 { MAX_STEPS } else { 0 };
        while line.len() < MAX_STEPS
            && self.steps < room
            && let Some(question) = worlds.question().filter(|q| !q.kind.early)
            && let Some(offer) = worlds.offer(self.phases, &Names::default())
        {
            // Where a future asks something earlier that has no step, the plan waits for its owner.
            futures.retain(|future| future.comes_to(question));
            let (asked, mut others): (Vec<_>, _) =
                futures.into_iter().partition(|f| f.asks(question));
            if asked.is_empty() {
                break;
            }
            let seed = self.seed.derive("step", &[self.steps as u32]);
            let evidence = Evidence::gather(&worlds, &offer, &asked, self.seat, seed);
            let may_branch = depth < MAX_DEPTH && self.steps + MAX_STEPS < MAX_STEPS_IN_ALL;
            let Some(rule) = evidence.fit(may_branch) else {
                break;
            };
            let mut step = rule.step;
            step.optional = offer.skippable;
            self.steps += 1;

            let mut asked = asked;
            for conditions in rule.branches {
                let taken = asked.extract_if(.., |f| f.meets_all(&conditions)).collect();
                let (inside, _) = worlds.split(&conditions);
                let steps = self.line(inside, taken, depth + 1);
                self.steps += usize::from(steps.is_empty());
                step.branches.push(Branch { conditions, steps });
            }
            asked.retain_mut(|future| future.take(&step));
            others.append(&mut asked);
            futures = others;
            worlds.play(&step);
            line.push(step);
        }
        line
    }
}
