//! Ordering each group, so that everybody has each seat about equally often.

use super::Groups;
use super::annealing::{Cost, Effort, Spot, anneal, fewest_repeats, repeats};
use crate::rules::{Seed, Stream};

const STEPS: usize = 300_000;

/// How often each entrant has had each seat.
struct SeatCounts(Vec<Vec<i64>>);

impl Cost for SeatCounts {
    fn pick(&self, round: &Groups, stream: &mut Stream) -> Option<(Spot, Spot)> {
        let group = stream.below(round.len());
        let [one, other] = [(); 2].map(|()| stream.below(round[group].len()));
        (one != other).then_some(((group, one), (group, other)))
    }

    fn change(&self, round: &Groups, ((group, one), (_, other)): (Spot, Spot)) -> i64 {
        let moving = |from: usize, to: usize| {
            let counts = &self.0[round[group][from]];
            counts[to] - (counts[from] - 1)
        };
        moving(one, other) + moving(other, one)
    }

    fn note(&mut self, round: &Groups, ((group, one), (_, other)): (Spot, Spot)) {
        for (from, to) in [(one, other), (other, one)] {
            let counts = &mut self.0[round[group][from]];
            counts[from] -= 1;
            counts[to] += 1;
        }
    }
}

pub(super) fn spread(plan: &mut [Groups], past: &[Groups], places: usize, seed: Seed) {
    let groups = || past.iter().chain(&*plan).flatten().filter(|g| g.len() > 1);
    let seats = groups().map(Vec::len).max().unwrap_or(1);
    let mut counts = vec![vec![0; seats]; places];
    for (seat, place) in groups().flat_map(|group| group.iter().enumerate()) {
        counts[*place][seat] += 1;
    }
    let above_even = |own: &Vec<i64>| {
        let own = || own.iter().map(|times| *times as usize);
        own().map(repeats).sum::<usize>() as i64 - fewest_repeats(own().sum(), seats)
    };
    let effort = Effort {
        steps: STEPS,
        excess: counts.iter().map(above_even).sum(),
        unit: 1,
    };
    let stream = seed.stream("seats", &[]);
    anneal(plan, &mut SeatCounts(counts), &effort, stream);
}
