//! Search with the learned evaluation. It looks only at guesses, so nothing hidden can matter.

use super::judge::{Judge, shortlist};
use super::search::guess;
use crate::rules::{Expertise, Journal, Ruleset, Seat, Seed, Viewer};

/// The guesses over which the first impression of each command is averaged.
const FIRST_WORLDS: u32 = 4;
/// The bot plays a command out in no more worlds than this, however cheap they are.
const MOST_WORLDS: u32 = 96;
/// Fewer would make an estimate's noise itself unreliable.
const FEWEST_REVIEW_WORLDS: u32 = 6;
const MOST_REVIEW_WORLDS: u32 = 32;
/// A review covers every seat's decisions at once, so each gets this part of the bot's budget.
const REVIEW_SHARE: u32 = 8;
const CHANCE_WORLDS: u32 = 24;

/// How a command is expected to turn out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    /// The seat's chance of winning after it.
    pub(crate) chance: f32,
    /// The standard error of its difference from the best command, whose own is 0. That covers the
    /// luck of the guesses, but not what the network has learned wrongly.
    pub(crate) noise: f32,
}

struct Candidate<C> {
    command: C,
    /// Its gain one command ahead.
    impression: f32,
    /// How its playout ended in each world so far.
    results: Vec<f32>,
}

impl<C> Candidate<C> {
    /// By how much its playouts beat the other's on average, and the squared deviations from that.
    fn against(&self, other: &Self) -> (f32, f32) {
        let leads = || self.results.iter().zip(&other.results).map(|(a, b)| a - b);
        let mean = leads().sum::<f32>() / self.results.len() as f32;
        (mean, leads().map(|lead| (lead - mean).powi(2)).sum())
    }

    /// Its likely lead over the other, and the doubt about that. The impression, which is off by
    /// about `error`, and the playouts each count in proportion to their precision.
    fn lead_over(&self, other: &Self, error: f32) -> (f32, f32) {
        let (worlds, (mean, squares)) = (self.results.len() as f32, self.against(other));
        // A few playouts can agree by chance, so one wide deviation is assumed among them.
        let variance = (squares + 4.0 * error * error) / (worlds * worlds);
        let trust = error * error / (error * error + variance);
        let lead = trust * mean + (1.0 - trust) * (self.impression - other.impression);
        (lead, error * (1.0 - trust).sqrt())
    }
}

/// One waiting seat's thinking about one decision.
struct Thought<'a, R: Ruleset> {
    state: &'a R,
    seat: Seat,
    seed: Seed,
    judge: Judge<R>,
    commands: Vec<R::Command>,
}

impl<'a, R: Ruleset> Thought<'a, R> {
    fn new(state: &'a R, seat: Seat, seed: Seed, expertise: Expertise) -> Self {
        Thought {
            state,
            seat,
            seed,
            judge: Judge::new(expertise),
            commands: Vec::new(),
        }
    }

    fn guess(&self, number: u32) -> R {
        guess(self.state, Viewer::Seat(self.seat), self.seed, number)
    }

    /// The commands that deserve playouts, the most promising first.
    fn candidates(&mut self) -> Vec<Candidate<R::Command>> {
        let mut commands = Vec::new();
        shortlist(&self.guess(0), self.seat, &mut commands);
        let mut candidates: Vec<_> = commands.into_iter().map(Self::candidate).collect();
        if candidates.len() > 1 {
            for number in 0..FIRST_WORLDS {
                let world = self.guess(u32::MAX - number);
                for candidate in &mut candidates {
                    let gain = self.judge.glance(&world, self.seat, &candidate.command);
                    candidate.impression += gain / FIRST_WORLDS as f32;
                }
            }
        }
        candidates.sort_by(|a, b| b.impression.total_cmp(&a.impression));
        candidates.truncate(self.judge.expertise.candidates);
        candidates
    }

    fn candidate(command: R::Command) -> Candidate<R::Command> {
        Candidate {
            command,
            impression: 0.0,
            results: Vec::new(),
        }
    }

    fn step(&mut self, world: &mut R, mover: Seat) {
        shortlist(world, mover, &mut self.commands);
        let index = self.judge.favourite(world, mover, &self.commands, || 0.0);
        world.apply(mover, &self.commands[index], &mut Journal::silent());
    }

    /// Plays every candidate out in one more world, and notes what `measure` makes of its end.
    fn play_out(
        &mut self,
        candidates: &mut [Candidate<R::Command>],
        number: u32,
        measure: impl Fn(&mut Judge<R>, &R, Seat) -> f32,
    ) {
        let (seat, Expertise { rounds, turns, .. }) = (self.seat, self.judge.expertise);
        let mut start = self.guess(number);
        // Those who decide at the same time cannot change the seat's choices, so they go first,
        // once for all candidates.
        while let Some(other) = start.waiting().iter().find(|other| *other != seat) {
            self.step(&mut start, other);
        }
        let until = start.stage().round + rounds;
        for candidate in candidates {
            let mut world = start.clone();
            world.apply(seat, &candidate.command, &mut Journal::silent());
            let (mut latest, mut passes) = (seat, 0);
            while let Some(mover) = world.waiting().iter().next() {
                passes += u32::from(mover != latest);
                if passes >= turns || world.stage().round >= until {
                    break;
                }
                self.step(&mut world, mover);
                latest = mover;
            }
            candidate
                .results
                .push(measure(&mut self.judge, &world, seat));
        }
    }
}

/// A race: all candidates are played out in the same worlds, and one drops out as soon as it is
/// clearly behind. So an obvious move costs little of the budget.
pub(crate) fn choose<R: Ruleset>(
    state: &R,
    seat: Seat,
    seed: Seed,
    expertise: Expertise,
) -> R::Command {
    let mut thought = Thought::new(state, seat, seed, expertise);
    let mut candidates = thought.candidates();
    let (error, best) = (expertise.error, candidates[0].impression);
    candidates.retain(|candidate| best - candidate.impression <= 5.0 * error);
    for number in 0..MOST_WORLDS {
        if candidates.len() == 1 || thought.judge.glances >= expertise.glances {
            break;
        }
        thought.play_out(&mut candidates, number, Judge::merit);
        for index in 1..candidates.len() {
            if candidates[index].lead_over(&candidates[0], error).0 > 0.0 {
                candidates.swap(0, index);
            }
        }
        for index in (1..candidates.len()).rev() {
            let (lead, doubt) = candidates[index].lead_over(&candidates[0], error);
            if lead + 2.0 * doubt < 0.0 {
                candidates.remove(index);
            }
        }
    }
    candidates.swap_remove(0).command
}

/// The seat's candidates and the legal command `also`, best first. Unlike in [`choose`], all are
/// played out in every world, so that the poor ones are measured as well as the good.
pub(crate) fn evaluate<R: Ruleset>(
    state: &R,
    seat: Seat,
    also: Option<R::Command>,
    seed: Seed,
    expertise: Expertise,
) -> Vec<(R::Command, Estimate)> {
    let mut thought = Thought::new(state, seat, seed, expertise);
    let mut candidates = thought.candidates();
    candidates.truncate(3);
    let is_new = |also: &R::Command| candidates.iter().all(|known| known.command != *also);
    let also = also.filter(is_new).map(Thought::<R>::candidate);
    candidates.extend(also);
    let chance = |judge: &mut Judge<R>, world: &R, seat: Seat| judge.chances(world)[seat.index()];
    let mut worlds = 0;
    while worlds < FEWEST_REVIEW_WORLDS
        || worlds < MOST_REVIEW_WORLDS
            && candidates.len() > 1
            && thought.judge.glances < expertise.glances / REVIEW_SHARE
    {
        thought.play_out(&mut candidates, worlds, chance);
        worlds += 1;
    }
    let worlds = worlds as f32;
    let mean = |candidate: &Candidate<_>| candidate.results.iter().sum::<f32>() / worlds;
    candidates.sort_by(|a, b| mean(b).total_cmp(&mean(a)));
    let estimate = |candidate: &Candidate<R::Command>| {
        let (_, squares) = candidate.against(&candidates[0]);
        let (chance, noise) = (mean(candidate), (squares / (worlds - 1.0) / worlds).sqrt());
        (candidate.command.clone(), Estimate { chance, noise })
    };
    candidates.iter().map(estimate).collect()
}

/// Each seat's chance of winning, from what the viewer knows.
pub(crate) fn chances<R: Ruleset>(state: &R, viewer: Viewer, seed: Seed) -> Vec<f32> {
    let mut judge = Judge::new(R::EXPERT);
    let seats = usize::from(state.seats());
    if viewer == Viewer::All || state.waiting().is_empty() {
        return judge.chances(state)[..seats].to_vec();
    }
    let mut means = vec![0.0; seats];
    for number in 0..CHANCE_WORLDS {
        let chances = judge.chances(&guess(state, viewer, seed, number));
        for (mean, chance) in means.iter_mut().zip(chances) {
            *mean += chance / CHANCE_WORLDS as f32;
        }
    }
    means
}
