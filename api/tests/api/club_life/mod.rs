//! A seeded simulator of club life, against the real server and database. `docs/testing.md` says
//! how to run it.

mod acts;
mod calendar;
mod checks;
mod club;
mod connection;
mod fault;
mod mail;
mod model;
mod notices;
mod rounds;
mod run;
mod shown;
mod shrink;
mod steps;
mod story;
mod watch;

use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::support::{Receiver, at_once};
use rounds::Seen;
use run::{Run, Tally};
use steps::{KINDS, Kind};

const STORY_LENGTH: usize = 500;
/// The stories of a run that asks for no number of steps, and their length.
const SHORT_RUN: (usize, usize) = (4, 250);
/// A run this long takes every kind of step, the rarest some 20 times.
const THOROUGH: usize = 20_000;
/// Stories mostly wait for timers, so there are more of them at once than cores.
const MAX_THREADS: usize = 8;

fn setting(name: &str) -> Option<usize> {
    let value = std::env::var(name).ok()?;
    Some(value.parse().expect(name))
}

#[derive(Default)]
struct Progress {
    stories: usize,
    tally: Tally,
    rated_games: usize,
    seen: Seen,
    /// Each with its seed.
    failures: Vec<(usize, Run)>,
}

impl Progress {
    fn steps(&self) -> usize {
        self.tally.values().map(|(taken, _)| taken).sum()
    }

    fn never_accepted(&self) -> Vec<Kind> {
        let kinds = KINDS.iter().map(|(kind, _)| *kind);
        kinds
            .filter(|kind| {
                self.tally
                    .get(kind)
                    .is_none_or(|(_, accepted)| *accepted == 0)
            })
            .collect()
    }

    /// The next story's number.
    fn begin_story(&mut self, planned: usize) -> Option<usize> {
        (self.stories < planned && self.failures.is_empty()).then(|| {
            self.stories += 1;
            self.stories - 1
        })
    }

    fn add(&mut self, seed: usize, run: Run) {
        for (kind, (taken, accepted)) in &run.tally {
            let sum = self.tally.entry(*kind).or_default();
            *sum = (sum.0 + taken, sum.1 + accepted);
        }
        self.rated_games += run.rated_games;
        for (what, count) in &run.seen {
            *self.seen.entry(what).or_default() += count;
        }
        if let Some(fault) = &run.fault {
            println!(
                "Seed {seed}, step {}: \"{}\" is broken: {}",
                run.steps.len(),
                fault.promise,
                fault.detail
            );
            self.failures.push((seed, run));
        }
    }
}

#[test]
fn every_promise_holds_through_club_life() {
    let first_seed = setting("CLUB_SEED").unwrap_or(1);
    let (planned, length) = setting("CLUB_STEPS").map_or(SHORT_RUN, |steps| {
        (steps.div_ceil(STORY_LENGTH), STORY_LENGTH)
    });
    let receivers: Vec<_> = (0..planned.clamp(4, MAX_THREADS))
        .map(|_| Receiver::start())
        .collect();
    let (progress, started) = (Mutex::new(Progress::default()), Instant::now());
    at_once(receivers.len(), |thread| {
        let begin = || progress.lock().unwrap().begin_story(planned);
        while let Some(number) = begin() {
            let seed = first_seed + number;
            let all_is_well = |_: &_| progress.lock().unwrap().failures.is_empty();
            let steps = steps::generate(seed as u64).take_while(all_is_well);
            let run = Run::of(steps, length, &receivers[thread]);
            progress.lock().unwrap().add(seed, run);
        }
    });

    let mut progress = progress.into_inner().unwrap();
    println!("{:14}{:>8}{:>10}", "Step", "taken", "accepted");
    for (kind, (taken, accepted)) in &progress.tally {
        println!("{:14}{taken:8}{accepted:10}", format!("{kind:?}"));
    }
    let (steps, seconds) = (progress.steps(), started.elapsed().as_secs());
    println!(
        "{steps} steps in {} stories and {seconds} s, with {} rated results",
        progress.stories, progress.rated_games
    );
    println!("In tournaments: {:?}", progress.seen);

    progress.failures.sort_by_key(|(_, run)| run.steps.len());
    if !progress.failures.is_empty() {
        let (seed, failed) = progress.failures.swap_remove(0);
        let (length, budget) = (
            failed.steps.len(),
            setting("CLUB_SHRINK_SECONDS").unwrap_or(120),
        );
        let Run {
            steps,
            story,
            fault,
            ..
        } = shrink::shrink(failed, &receivers, Duration::from_secs(budget as u64));
        let fault = fault.unwrap();
        panic!(
            "CLUB_SEED={seed} CLUB_STEPS={STORY_LENGTH} breaks a promise after {length} steps. In {} steps:\n{story}Promised: {}.\nBut {}.",
            steps.len(),
            fault.promise,
            fault.detail
        );
    }
    // Rated games are dealt at random, so a short run may miss the rare kinds by chance.
    let (missed, thorough) = (progress.never_accepted(), steps >= THOROUGH);
    let may_miss = if thorough { 0 } else { KINDS.len() / 2 };
    assert!(missed.len() <= may_miss, "never accepted: {missed:?}");
    assert!(progress.rated_games > 0 || !thorough, "no rated game ended");
    let has_finished = progress.seen.contains_key("finished");
    assert!(has_finished || !thorough, "no tournament finished");
}
