//! Delta debugging: leaves out steps for as long as the same promise is still broken.

use std::time::{Duration, Instant};

use super::run::Run;
use super::steps::{Kind, Step, TABLES};
use crate::support::{Receiver, at_once};

struct Shrinker<'a> {
    best: Run,
    /// One for each story that is tried at the same time.
    receivers: &'a [Receiver],
    until: Instant,
}

/// Gives the shortest story that it finds within `budget`.
pub(super) fn shrink(failed: Run, receivers: &[Receiver], budget: Duration) -> Run {
    let mut shrinker = Shrinker {
        best: failed,
        receivers,
        until: Instant::now() + budget,
    };
    shrinker.drop_other_games();
    shrinker.drop_kinds();
    let mut size = shrinker.best.steps.len().div_ceil(2);
    while size > 1 {
        shrinker.drop_stretches(size);
        size = size.div_ceil(2).min(shrinker.best.steps.len() / 2);
    }
    while shrinker.drop_stretches(1) {}
    shrinker.best
}

impl Shrinker<'_> {
    /// Most faults need only one game: the latest at one of the tables.
    fn drop_other_games(&mut self) {
        let steps = &self.best.steps;
        let latest = |table| {
            let created = steps
                .iter()
                .rposition(|step| step.kind == Kind::Create && step.table == table)?;
            let kept = steps.iter().enumerate().filter(|(index, step)| {
                !step.kind.is_at_a_table() || *index >= created && step.table == table
            });
            Some(kept.map(|(_, step)| *step).collect())
        };
        self.try_each((0..TABLES).filter_map(latest).collect());
    }

    fn drop_kinds(&mut self) {
        let mut kinds: Vec<_> = self.best.steps.iter().map(|step| step.kind).collect();
        kinds.sort_unstable();
        kinds.dedup();
        // The slow kinds are the last, and go first.
        while !kinds.is_empty() {
            let without = |kind: &Kind| {
                self.best
                    .steps
                    .iter()
                    .copied()
                    .filter(|step| step.kind != *kind)
                    .collect()
            };
            let candidates = kinds.iter().rev().map(without).collect();
            let tried = self
                .try_each(candidates)
                .map_or(kinds.len(), |index| index + 1);
            kinds.truncate(kinds.len() - tried);
        }
    }

    /// Tries to leave out each stretch of this many steps, from the end. Says whether any could go.
    fn drop_stretches(&mut self, size: usize) -> bool {
        let (mut end, before) = (self.best.steps.len(), self.best.steps.len());
        loop {
            let steps = &self.best.steps;
            let ends: Vec<_> = (1..=end.min(steps.len())).rev().step_by(size).collect();
            let without =
                |end: &usize| [&steps[..end.saturating_sub(size)], &steps[*end..]].concat();
            match self.try_each(ends.iter().map(without).collect()) {
                Some(index) => end = ends[index].saturating_sub(size),
                None => return self.best.steps.len() < before,
            }
        }
    }

    /// Keeps the first candidate that is shorter and breaks the same promise, and gives its index.
    fn try_each(&mut self, candidates: Vec<Vec<Step>>) -> Option<usize> {
        let promise = |run: &Run| run.fault.as_ref().map(|fault| fault.promise);
        let width = self.receivers.len();
        for (number, batch) in candidates.chunks(width).enumerate() {
            if Instant::now() > self.until {
                break;
            }
            let runs = at_once(batch.len(), |index| {
                Run::of(
                    batch[index].iter().copied(),
                    usize::MAX,
                    &self.receivers[index],
                )
            });
            let better = |run: &Run| {
                promise(run) == promise(&self.best) && run.steps.len() < self.best.steps.len()
            };
            if let Some((index, run)) = runs.into_iter().enumerate().find(|(_, run)| better(run)) {
                self.best = run;
                return Some(number * width + index);
            }
        }
        None
    }
}
