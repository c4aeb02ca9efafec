//! Forming groups whose members have met as seldom as possible.

use super::annealing::{Cost, Effort, Spot, anneal, fewest_repeats, repeats};
use super::{Groups, cut};
use crate::rules::{Seed, Stream};
use crate::tournament::points::Points;
use crate::tournament::state::Place;

const LEAGUE_STEPS: usize = 1_000_000;
const SWISS_STEPS: usize = 300_000;
/// A further bye weighs as much as this many further meetings.
const BYE_WEIGHT: i64 = 4;
/// In Swiss, more than the differences in points at any two tables can add up to.
const REPEAT_WEIGHT: i64 = 1_000_000;
/// In Swiss, an entrant is moved at most this many tables in one step.
const SWISS_REACH: usize = 8;

/// How often each two have shared a table, and how often each has had a bye.
pub(super) struct Meetings {
    places: usize,
    met: Vec<u8>,
    byes: Vec<u8>,
}

fn is_bye(group: &[Place]) -> bool {
    group.len() == 1
}

impl Meetings {
    pub(super) fn new(places: usize, rounds: &[Groups]) -> Meetings {
        let mut meetings = Meetings {
            places,
            met: vec![0; places * places],
            byes: vec![0; places],
        };
        rounds.iter().for_each(|round| meetings.add(round));
        meetings
    }

    fn add(&mut self, round: &Groups) {
        for group in round {
            for (position, &one) in group.iter().enumerate() {
                self.byes[one] += u8::from(is_bye(group));
                for &other in &group[..position] {
                    *self.between_mut(one, other) += 1;
                }
            }
        }
    }

    fn between(&self, one: Place, other: Place) -> i64 {
        self.met[one.min(other) * self.places + one.max(other)].into()
    }

    fn between_mut(&mut self, one: Place, other: Place) -> &mut u8 {
        &mut self.met[one.min(other) * self.places + one.max(other)]
    }

    /// How many more repeats these entrants have than an even spread would give them.
    fn excess(&self, active: &[Place]) -> i64 {
        let above_even = |counts: &mut dyn Iterator<Item = usize>| {
            let add = |(slots, total, sum), times| (slots + 1, total + times, sum + repeats(times));
            let (slots, total, sum) = counts.fold((0, 0, 0), add);
            sum as i64 - fewest_repeats(total, slots)
        };
        let earlier = |index: usize| active[..index].iter().map(move |one| (*one, active[index]));
        let pairs = (0..active.len()).flat_map(earlier);
        above_even(&mut pairs.map(|(one, other)| self.between(one, other) as usize))
            + BYE_WEIGHT * above_even(&mut active.iter().map(|one| self.byes[*one].into()))
    }
}

/// For each side of a swap: who leaves, who comes, and the group.
fn sides(round: &Groups, ((g, i), (h, j)): (Spot, Spot)) -> [(Place, Place, usize); 2] {
    [(round[g][i], round[h][j], g), (round[h][j], round[g][i], h)]
}

fn pick_in(round: &Groups, groups: [usize; 2], stream: &mut Stream) -> Option<(Spot, Spot)> {
    let [g, h] = groups;
    let spot = |group: usize| (group, stream.below(round[group].len()));
    (g != h && h < round.len()).then(|| groups.map(spot).into())
}

impl Cost for Meetings {
    fn pick(&self, round: &Groups, stream: &mut Stream) -> Option<(Spot, Spot)> {
        let groups = [(); 2].map(|()| stream.below(round.len()));
        pick_in(round, groups, stream)
    }

    fn change(&self, round: &Groups, swap: (Spot, Spot)) -> i64 {
        let mut change = 0;
        for (leaves, comes, group) in sides(round, swap) {
            for &other in round[group].iter().filter(|other| **other != leaves) {
                change += self.between(comes, other) - (self.between(leaves, other) - 1);
            }
            if is_bye(&round[group]) {
                let byes = |place: Place| i64::from(self.byes[place]);
                change += BYE_WEIGHT * (byes(comes) - (byes(leaves) - 1));
            }
        }
        change
    }

    fn note(&mut self, round: &Groups, swap: (Spot, Spot)) {
        for (leaves, comes, group) in sides(round, swap) {
            for &other in round[group].iter().filter(|other| **other != leaves) {
                *self.between_mut(leaves, other) -= 1;
                *self.between_mut(comes, other) += 1;
            }
            if is_bye(&round[group]) {
                self.byes[leaves] -= 1;
                self.byes[comes] += 1;
            }
        }
    }
}

/// So many further rounds of a league.
pub(super) fn spread(
    active: &[Place],
    sizes: &[usize],
    rounds: usize,
    mut met: Meetings,
    seed: Seed,
) -> Vec<Groups> {
    let mut stream = seed.stream("opponents", &[]);
    let mut order = active.to_vec();
    stream.shuffle(&mut order);
    let first_guess = |round| match sizes[0] {
        2 => round_robin(&order, round),
        _ => {
            stream.shuffle(&mut order);
            cut(&order, sizes)
        }
    };
    let mut plan = Vec::from_iter((0..rounds).map(first_guess));
    plan.iter().for_each(|round| met.add(round));
    let effort = Effort {
        steps: LEAGUE_STEPS,
        excess: met.excess(active),
        unit: 1,
    };
    anneal(&mut plan, &mut met, &effort, stream);
    plan
}

/// The circle method, which is exact for tables of two. With an odd number, the last sits out.
fn round_robin(order: &[Place], round: usize) -> Groups {
    let circle = (order.len() - 1) | 1;
    let at = |step: usize| order[(round + step) % circle];
    let across = (1..=circle / 2).map(|step| vec![at(step), at(circle - step)]);
    let hub = [at(0)].into_iter().chain(order.get(circle).copied());
    across.chain([hub.collect()]).collect()
}

/// Repeats count before all else, and then how far apart in points those at a table are.
struct Swiss<'a> {
    met: Meetings,
    points: &'a [Points],
}

impl Cost for Swiss<'_> {
    fn pick(&self, round: &Groups, stream: &mut Stream) -> Option<(Spot, Spot)> {
        let group = stream.below(round.len());
        let reach = SWISS_REACH.min(round.len());
        pick_in(round, [group, group + 1 + stream.below(reach)], stream)
    }

    fn change(&self, round: &Groups, swap: (Spot, Spot)) -> i64 {
        let points = |place: Place| i64::from(self.points[place]);
        let mut change = REPEAT_WEIGHT * self.met.change(round, swap);
        for (leaves, comes, group) in sides(round, swap) {
            for &other in round[group].iter().filter(|other| **other != leaves) {
                change += (points(comes) - points(other)).abs();
                change -= (points(leaves) - points(other)).abs();
            }
            // A bye goes to the foot of the standings, and not to whoever is hardest to match.
            if is_bye(&round[group]) {
                change += 2 * (points(comes) - points(leaves));
            }
        }
        change
    }

    fn note(&mut self, round: &Groups, swap: (Spot, Spot)) {
        self.met.note(round, swap);
    }
}

/// Improves on a round that is cut from the standings.
pub(super) fn swiss(round: Groups, points: &[Points], mut met: Meetings, seed: Seed) -> Groups {
    met.add(&round);
    let mut rounds = [round];
    let effort = Effort {
        steps: SWISS_STEPS,
        excess: i64::MAX / 2,
        unit: REPEAT_WEIGHT,
    };
    let stream = seed.stream("opponents", &[]);
    anneal(&mut rounds, &mut Swiss { met, points }, &effort, stream);
    let [round] = rounds;
    round
}
