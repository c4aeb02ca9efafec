//! Simulated annealing over rounds of groups, by swapping two entrants at a time.

use super::Groups;
use crate::rules::Stream;

/// A group of a round, and a position in it.
pub(super) type Spot = (usize, usize);

/// What makes one arrangement better than another. Less is better.
pub(super) trait Cost {
    /// Two spots of the round to swap, if the draw has given any.
    fn pick(&self, round: &Groups, stream: &mut Stream) -> Option<(Spot, Spot)>;
    /// What swapping them would add to the cost.
    fn change(&self, round: &Groups, swap: (Spot, Spot)) -> i64;
    /// Notes that they are about to be swapped.
    fn note(&mut self, round: &Groups, swap: (Spot, Spot));
}

/// How a search goes.
pub(super) struct Effort {
    pub(super) steps: usize,
    /// How far the first arrangement is, at most, from the best possible. The search stops there.
    pub(super) excess: i64,
    /// The rise in cost that counts as one step uphill.
    pub(super) unit: i64,
}

/// The odds against a step uphill. They go round, so that a search which has frozen thaws again.
const ODDS: [usize; 5] = [12, 24, 48, 96, 400];
const STEPS_PER_ODDS: usize = 20_000;
/// Many entrants and rounds would only melt in the heat, and have good arrangements enough without it.
const MOST_SPOTS_TO_HEAT: usize = 400;

/// Leaves the best arrangement that it has seen.
pub(super) fn anneal(
    rounds: &mut [Groups],
    cost: &mut impl Cost,
    effort: &Effort,
    mut stream: Stream,
) {
    let may_rise = rounds.iter().flatten().flatten().count() <= MOST_SPOTS_TO_HEAT;
    let (mut excess, mut least) = (effort.excess, effort.excess);
    // Copied only on leaving it, since most steps of a large search go down.
    let mut best: Option<Vec<Groups>> = None;
    for step in 0..effort.steps {
        if excess <= 0 {
            break;
        }
        let index = stream.below(rounds.len());
        let Some(swap) = cost.pick(&rounds[index], &mut stream) else {
            continue;
        };
        let change = cost.change(&rounds[index], swap);
        if change > 0 {
            let odds = ODDS[step / STEPS_PER_ODDS % ODDS.len()];
            let mut rise = 0..(change + effort.unit - 1) / effort.unit;
            // The last steps only tidy up.
            let is_cooling = step >= effort.steps / 10 * 9;
            if !may_rise || is_cooling || !rise.all(|_| stream.below(odds) == 0) {
                continue;
            }
            best.get_or_insert_with(|| rounds.to_vec());
        }
        let (round, ((g, i), (h, j))) = (&mut rounds[index], swap);
        cost.note(round, swap);
        (round[g][i], round[h][j]) = (round[h][j], round[g][i]);
        excess += change;
        if excess < least {
            (least, best) = (excess, None);
        }
    }
    if let Some(best) = best {
        rounds.clone_from_slice(&best);
    }
}

/// The repeats, counted in pairs, that `total` things make at the least when they are shared among `slots`.
pub(super) fn fewest_repeats(total: usize, slots: usize) -> i64 {
    let (each, more) = (total / slots.max(1), total % slots.max(1));
    (slots * repeats(each) + more * each) as i64
}

pub(super) fn repeats(times: usize) -> usize {
    times * times.saturating_sub(1) / 2
}
