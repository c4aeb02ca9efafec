//! Monte Carlo search. Only resampled states are looked at, so nothing hidden can matter.

use crate::rules::{Journal, Ruleset, Seat, Seed, Stream, Viewer};

/// A state that fits what the viewer knows.
pub(super) fn guess<R: Ruleset>(state: &R, viewer: Viewer, seed: Seed, number: u32) -> R {
    let mut world = state.clone();
    world.resample(viewer, seed.derive("guess", &[number]));
    world
}

/// The indices of `count` commands in random order, so that ties fall evenly.
fn shuffled(count: usize, seed: Seed) -> Vec<usize> {
    let mut order: Vec<_> = (0..count).collect();
    seed.stream("ties", &[]).shuffle(&mut order);
    order
}

/// The command after which the seat's own appraisal is highest.
pub(super) fn one_step<R: Ruleset>(
    state: &R,
    seat: Seat,
    legal: &[R::Command],
    seed: Seed,
) -> usize {
    let world = guess(state, Viewer::Seat(seat), seed, 0);
    let appraise = |index: usize| {
        let mut next = world.clone();
        next.apply(seat, &legal[index], &mut Journal::silent());
        (index, next.appraise(seat))
    };
    let appraised = shuffled(legal.len(), seed).into_iter().map(appraise);
    appraised
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map_or(0, |(index, _)| index)
}

/// Sequential halving: every remaining command is played out in the same guessed worlds, then the
/// worse half is dropped, until one is left.
pub(super) fn playouts<R: Ruleset>(
    state: &R,
    seat: Seat,
    legal: &[R::Command],
    seed: Seed,
) -> usize {
    let first = guess(state, Viewer::Seat(seat), seed, 0);
    let mut order = shuffled(legal.len(), seed);
    let hunches: Vec<_> = legal
        .iter()
        .map(|command| first.hunch(seat, command))
        .collect();
    order.sort_by(|a, b| hunches[*b].total_cmp(&hunches[*a]));
    order.truncate(R::SEARCH.candidates.max(2));

    let mut candidates: Vec<_> = order.into_iter().map(|index| (index, 0.0_f32)).collect();
    let budget = R::SEARCH.commands / candidates.len().next_power_of_two().ilog2().max(1);
    let mut playout = Playout::<R>::new(state.stage().round + R::SEARCH.rounds);
    let mut worlds = 0;
    while candidates.len() > 1 {
        playout.commands = 0;
        while playout.commands <= budget {
            worlds += 1;
            let world = guess(state, Viewer::Seat(seat), seed, worlds);
            for (index, total) in &mut candidates {
                let stream = seed.stream("playout", &[worlds]);
                *total += playout.run(world.clone(), seat, &legal[*index], stream);
            }
        }
        candidates.sort_by(|a, b| b.1.total_cmp(&a.1));
        candidates.truncate(candidates.len().div_ceil(2));
    }
    candidates[0].0
}

struct Playout<R: Ruleset> {
    until_round: u32,
    commands: u32,
    legal: Vec<R::Command>,
    weights: Vec<f32>,
}

impl<R: Ruleset> Playout<R> {
    fn new(until_round: u32) -> Self {
        Playout {
            until_round,
            commands: 0,
            legal: Vec::new(),
            weights: Vec::new(),
        }
    }

    /// Plays `first`, then everybody's hunches, and says how the seat stands.
    fn run(&mut self, mut world: R, seat: Seat, first: &R::Command, mut stream: Stream) -> f32 {
        let journal = &mut Journal::silent();
        world.apply(seat, first, journal);
        self.commands += 1;
        while world.stage().round < self.until_round {
            let Some(mover) = world.waiting().iter().next() else {
                break;
            };
            let index = self.follow_hunch(&world, mover, &mut stream);
            world.apply(mover, &self.legal[index], journal);
            self.commands += 1;
        }
        lead(&world, seat)
    }

    fn follow_hunch(&mut self, world: &R, mover: Seat, stream: &mut Stream) -> usize {
        self.legal.clear();
        world.legal(mover, &mut self.legal);
        self.weights.clear();
        self.weights
            .extend(self.legal.iter().map(|command| world.hunch(mover, command)));
        pick_weighted(&self.weights, stream)
    }
}

/// The index of one of the commands, with a chance in proportion to its hunch.
pub(super) fn pick_hunch<R: Ruleset>(
    world: &R,
    seat: Seat,
    commands: &[R::Command],
    stream: &mut Stream,
) -> usize {
    let hunches = commands.iter().map(|command| world.hunch(seat, command));
    pick_weighted(&hunches.collect::<Vec<_>>(), stream)
}

/// An index, with a chance in proportion to its weight.
pub(crate) fn pick_weighted(weights: &[f32], stream: &mut Stream) -> usize {
    const STEPS: usize = 1 << 16;
    let mut mark = weights.iter().sum::<f32>() * stream.below(STEPS) as f32 / STEPS as f32;
    let passed = |weight: &f32| {
        mark -= weight;
        mark < 0.0
    };
    weights.iter().position(passed).unwrap_or(weights.len() - 1)
}

/// How far the seat is ahead of a blend of its best and its average opponent.
fn lead<R: Ruleset>(world: &R, seat: Seat) -> f32 {
    const WIN: f32 = 3.0;
    let outcome = world.outcome();
    let score = |seat: Seat| match &outcome {
        Some(end) => {
            end.scores[seat] as f32
                + if end.winners.contains(&seat) {
                    WIN
                } else {
                    0.0
                }
        }
        None => world.appraise(seat),
    };
    let others = Seat::all(world.seats())
        .filter(|other| *other != seat)
        .map(score);
    let (best, sum) = others.fold((f32::MIN, 0.0), |(best, sum), score| {
        (best.max(score), sum + score)
    });
    score(seat) - (best + sum / f32::from(world.seats() - 1)) / 2.0
}
