//! Learning the weights by self-play and temporal differences.
//!
//! Every seat plays what looks best one command ahead, give or take a whim. The network is then
//! moved towards each position's λ-return: a blend of what it said of the later positions, and of
//! the result. The sharpness, which turns standings into chances, is fitted to the results alone.

use std::collections::VecDeque;

use super::judge::{BySeat, Judge, shares, shortlist, softmax};
use super::network::{
    BIAS, FIRST_INPUT, LEAK, Network, Row, SHARPNESS, WIDTH, add_scaled, dot, knots,
    sharpness_column,
};
use super::search::{guess, pick_hunch};
use crate::rules::{Aim, Inputs, Journal, Outcome, Ruleset, Seat, Seed, Stream, Viewer};

/// The latest games, from which positions are drawn so that a batch's are unrelated.
const MEMORY: usize = 96;
/// Positions for each step of the weights.
const BATCH: usize = 96;
/// How often a position is learned from, on average.
const REPEATS: usize = 2;
/// Adam's step at the start of the first lesson. In each lesson it falls to zero.
const RATE: f32 = 6e-4;
/// The range of the first weights. What is left of them is noise in every judgement.
const SCATTER: f32 = 0.06;
/// How far a return looks ahead, as a part of the game: at first, and once the network is sound.
const TRACE: [f32; 2] = [0.25, 0.07];
/// The whim at those two times, in the game's typical errors.
const WHIM: [f32; 2] = [4.0, 1.0];
/// The share of moves that follow the game's hunches, which show what the network would never try.
const HUNCHES: [f32; 2] = [0.2, 0.005];

/// A stretch of training. It starts from a file of weights and ends in one.
#[derive(Clone, Copy)]
pub struct Lesson<'a> {
    /// What the lesson before has written; empty for the first.
    pub weights: &'a [u8],
    /// Counted from 0.
    pub number: u32,
    pub games: u32,
    pub seed: u64,
}

/// One seat in one position.
struct Sight {
    /// Where its inputs lie among those of the game.
    inputs: std::ops::Range<usize>,
    baseline: f32,
    standing: f32,
    target: f32,
}

/// A game as it is learned from.
#[derive(Default)]
struct Experience {
    seats: usize,
    inputs: Vec<(u32, f32)>,
    /// Every seat's, for one position after another.
    sights: Vec<Sight>,
    /// For each position: the seat that brought it about, and how much of the game was over.
    positions: Vec<(Seat, f32)>,
    shares: BySeat,
}

impl Experience {
    fn standings(&self, position: usize) -> BySeat {
        let mut standings = BySeat::default();
        let sights = &self.sights[position * self.seats..][..self.seats];
        for (standing, sight) in standings.iter_mut().zip(sights) {
            *standing = sight.standing;
        }
        standings
    }

    fn set_targets(&mut self, aim: Aim, outcome: &Outcome, trace: f32) {
        self.shares = shares(outcome);
        let lambda = 1.0 - 1.0 / (trace * self.positions.len() as f32).max(1.0);
        let mut returns: Vec<_> = match aim {
            Aim::Win => self.shares.to_vec(),
            Aim::Score { .. } => outcome.scores.iter().map(|score| *score as f32).collect(),
        };
        for position in (0..self.positions.len()).rev() {
            let mut said = self.standings(position);
            if aim == Aim::Win {
                said = softmax(&said[..self.seats], 1.0);
            }
            for seat in 0..self.seats {
                self.sights[position * self.seats + seat].target = returns[seat];
                returns[seat] = lambda * returns[seat] + (1.0 - lambda) * said[seat];
            }
        }
    }
}

/// Uniform between 0 and 1, both left out.
fn fraction(stream: &mut Stream) -> f32 {
    (stream.below(1 << 16) as f32 + 0.5) / 65536.0
}

/// Plays one game, with a whim of this size and this share of hunches.
fn play<R: Ruleset>(
    judge: &mut Judge<R>,
    mut state: R,
    seed: Seed,
    (whim, hunches): (f32, f32),
) -> (Experience, Outcome) {
    let stream = &mut seed.stream("whims", &[]);
    let mut game = Experience {
        seats: state.seats().into(),
        ..Experience::default()
    };
    let mut commands = Vec::new();
    loop {
        if let Some(outcome) = state.outcome() {
            return (game, outcome);
        }
        // In any order, as people move.
        let waiting = state.waiting().iter();
        let mover = waiting.clone().nth(stream.below(waiting.count()));
        let mover = mover.expect("a game that has not ended waits for somebody");
        shortlist(&state, mover, &mut commands);
        let guessed = (judge.expertise.bluffs && commands.len() > 1).then(|| {
            guess(
                &state,
                Viewer::Seat(mover),
                seed,
                game.positions.len() as u32,
            )
        });
        let world = guessed.as_ref().unwrap_or(&state);
        let index = if fraction(stream) < hunches {
            pick_hunch(world, mover, &commands, stream)
        } else {
            judge.favourite(world, mover, &commands, || whim * fraction(stream))
        };
        state.apply(mover, &commands[index], &mut Journal::silent());
        if state.waiting().is_empty() {
            continue;
        }
        game.positions.push((mover, state.elapsed()));
        for seat in Seat::all(state.seats()) {
            let (standing, first) = (judge.standing(&state, seat), game.inputs.len());
            game.inputs.extend(judge.inputs.active());
            game.sights.push(Sight {
                inputs: first..game.inputs.len(),
                baseline: judge.baseline,
                standing,
                target: 0.0,
            });
        }
        judge.glances = 0;
    }
}

/// Gradient descent by Kingma and Ba's Adam.
struct Descent {
    gradient: Vec<Row>,
    mean: Vec<Row>,
    square: Vec<Row>,
    steps: i32,
}

impl Descent {
    fn new(rows: usize) -> Descent {
        let zeros = vec![[0.0; WIDTH]; rows];
        Descent {
            gradient: zeros.clone(),
            mean: zeros.clone(),
            square: zeros,
            steps: 0,
        }
    }

    /// Adds one position's gradient: of the squared error of scores, or the cross-entropy of chances.
    fn study(&mut self, network: &Network, aim: Aim, game: &Experience, stream: &mut Stream) {
        let position = stream.below(game.positions.len());
        let (mover, elapsed) = game.positions[position];
        let sights = &game.sights[position * game.seats..][..game.seats];
        let weights = network.output_weights(elapsed);
        let inputs = |sight: &Sight| &game.inputs[sight.inputs.clone()];
        match aim {
            // A command changes little for the other seats, so one more of them is enough.
            Aim::Score { unit } => {
                for sight in [&sights[mover], &sights[stream.below(game.seats)]] {
                    let hidden = network.hidden(inputs(sight));
                    let error = dot(&hidden, &weights) + (sight.baseline - sight.target) / unit;
                    self.propagate(inputs(sight), (&hidden, &weights), elapsed, error);
                }
            }
            Aim::Win => {
                let hidden = Vec::from_iter(sights.iter().map(|s| network.hidden(inputs(s))));
                let standing = |(sight, row): (&Sight, _)| sight.baseline + dot(row, &weights);
                let standings = Vec::from_iter(sights.iter().zip(&hidden).map(standing));
                let chances = softmax(&standings, 1.0);
                for ((sight, hidden), chance) in sights.iter().zip(&hidden).zip(chances) {
                    let error = chance - sight.target;
                    self.propagate(inputs(sight), (hidden, &weights), elapsed, error);
                }
            }
        }

        let sharpness = network.sharpness(game.seats, elapsed) / aim.unit();
        let standings = &game.standings(position)[..game.seats];
        let chances = softmax(standings, sharpness);
        let surprise = |seat: usize| (chances[seat] - game.shares[seat]) * standings[seat];
        let slope = sharpness * (0..game.seats).map(surprise).sum::<f32>();
        for (knot, share) in knots(elapsed) {
            self.gradient[SHARPNESS][sharpness_column(game.seats, knot)] += share * slope;
        }
    }

    fn propagate(
        &mut self,
        inputs: &[(u32, f32)],
        (hidden, weights): (&Row, &Row),
        elapsed: f32,
        error: f32,
    ) {
        for (knot, share) in knots(elapsed) {
            add_scaled(&mut self.gradient[knot], hidden, share * error);
        }
        let blame: Row = std::array::from_fn(|unit| match hidden[unit] > 0.0 {
            true => error * weights[unit],
            false => error * weights[unit] * LEAK,
        });
        add_scaled(&mut self.gradient[BIAS], &blame, 1.0);
        for &(input, value) in inputs {
            add_scaled(
                &mut self.gradient[FIRST_INPUT + input as usize],
                &blame,
                value,
            );
        }
    }

    fn step(&mut self, network: &mut Network, rate: f32) {
        self.steps = self.steps.saturating_add(1);
        let rate = rate * (1.0 - 0.999_f32.powi(self.steps)).sqrt();
        let moments = self.mean.iter_mut().zip(&mut self.square);
        let rows = network.rows.iter_mut().zip(&mut self.gradient);
        for ((weights, gradient), (mean, square)) in rows.zip(moments) {
            for unit in 0..WIDTH {
                // The offset keeps unused weights' moments from decaying into slow subnormals.
                let slope = std::mem::take(&mut gradient[unit]) + 1e-12;
                mean[unit] = 0.9 * mean[unit] + 0.1 * slope;
                square[unit] = 0.999 * square[unit] + 0.001 * slope * slope;
                weights[unit] -= rate * mean[unit] / (square[unit].sqrt() + 1e-3);
            }
        }
    }
}

/// How many rows of weights a game's inputs need.
fn rows_for<R: Ruleset>(state: &R) -> usize {
    let mut inputs = Inputs::default();
    state.describe(Seat(0), &mut inputs);
    FIRST_INPUT + inputs.width()
}

/// The size of a file of weights that fits a game's inputs.
#[cfg(test)]
pub(crate) fn file_size<R: Ruleset>(state: &R) -> usize {
    rows_for(state) * WIDTH * size_of::<i16>()
}

/// Gives the new weights, and tells `report` how each game ended. `deal` sets a game up from a seed.
pub(crate) fn train<R: Ruleset>(
    lesson: Lesson<'_>,
    deal: impl Fn(Seed) -> R,
    report: &mut dyn FnMut(&Outcome),
) -> Vec<u8> {
    // No simulation's seed has this form, so no game that is measured was trained on.
    let seed = Seed::from_text(&format!("training {} {}", lesson.seed, lesson.number));
    let stream = &mut seed.stream("study", &[]);
    let mut judge = Judge::<R>::new(R::EXPERT);
    judge.network = Network::read(lesson.weights);
    let rows = rows_for(&deal(seed));
    while judge.network.rows.len() < rows {
        let row = std::array::from_fn(|_| SCATTER * (fraction(stream) - 0.5));
        judge.network.rows.push(row);
    }
    let mut descent = Descent::new(judge.network.rows.len());
    let (aim, mut memory, mut due) = (R::EXPERT.aim, VecDeque::new(), 0);
    for number in 0..lesson.games {
        let left = 1.0 - number as f32 / lesson.games as f32;
        let youth = if lesson.number == 0 {
            left.powi(4)
        } else {
            0.0
        };
        let now = |[first, last]: [f32; 2]| last + youth * (first - last);
        let seed = seed.derive("game", &[number]);
        let exploring = (now(WHIM) * R::EXPERT.error, now(HUNCHES));
        let (mut game, outcome) = play(&mut judge, deal(seed), seed, exploring);
        report(&outcome);
        if game.positions.is_empty() {
            continue;
        }
        game.set_targets(aim, &outcome, now(TRACE));
        due += REPEATS * game.positions.len();
        memory.truncate(MEMORY - 1);
        memory.push_front(game);
        while due >= BATCH {
            due -= BATCH;
            for _ in 0..BATCH {
                let game = &memory[stream.below(memory.len())];
                descent.study(&judge.network, aim, game, stream);
            }
            descent.step(&mut judge.network, RATE * left / (1 + lesson.number) as f32);
        }
    }
    judge.network.write()
}
