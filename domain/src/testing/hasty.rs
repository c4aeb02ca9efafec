//! A simulated player who plans as far as it can, and never stops to think again.

use super::Rehearsal;
use crate::bots::pick_weighted;
use crate::plans::{MAX_STEPS, PlanRequest, Step, Worlds};
use crate::rules::{Seat, Seed};

impl Rehearsal {
    /// Each step is picked among the sure choices as the bots' playouts pick, and so is its fallback.
    pub fn hasty_plan(&self, seat: Seat, seed: &str) -> PlanRequest {
        let table = &self.table;
        let orders = self.instructions.seat_orders(table, table.chair(seat).user);
        let mut worlds = Worlds::after(table.position().unwrap(), seat, orders, &[]);
        let stream = &mut Seed::from_text(seed).stream("plan", &[]);
        let mut plan = PlanRequest::default();
        while plan.steps.len() < MAX_STEPS && worlds.question().is_some_and(|q| !q.kind.early) {
            let mut hunches = worlds.asking().next().unwrap().hunches(seat);
            hunches.retain(|(command, _)| worlds.all().all(|world| world.allows(seat, command)));
            let (commands, weights): (Vec<_>, Vec<_>) = hunches.into_iter().unzip();
            if commands.is_empty() {
                break;
            }
            let mut pick = || commands[pick_weighted(&weights, stream)].clone();
            let mut step = Step::plain(pick());
            step.fallbacks.push(pick());
            worlds.play(&step);
            plan.steps.push(step);
        }
        plan
    }
}
