//! Fitting one step to the futures in which it is asked: its ranking, branches and stops.
//!
//! The step begins with what `strong` chooses in a few of the futures. A command *suits* a future if
//! the player would choose it there, or nearly so. Searching every future would take minutes for each
//! plan, so that is judged by the bots' hunches: `strong`'s choice suits while it looks nearly as
//! good, against the best alternative, as it did when it was chosen. Any other command must look
//! nearly as good as the best.

use std::cell::OnceCell;

use serde_json::Value;

use super::futures::Future;
use crate::bots::Bot;
use crate::canonical::to_value;
use crate::engine::RawCommand;
use crate::plans::{
    Condition, MAX_BRANCHES, MAX_CONDITIONS, MAX_FALLBACKS, NextStep, Sight, Step, Worlds,
};
use crate::rules::{Seat, Seed};

/// Hunches are steep: in each game, this ratio is a small fraction of a point.
const NEARLY: f32 = 0.5;
/// The share of its plays in which a step may turn out not to suit.
const TOLERANCE: f32 = 0.1;
/// The futures in which `strong` is asked for one step, and for one that ranks unseen cards.
const SEARCHES: usize = 6;
const SEARCHES_TO_RANK: usize = 24;
/// A branch must settle at least this many futures.
const MIN_GAIN: i32 = 2;

/// A set of futures, by their indices.
type Futures = u128;

fn count(futures: Futures) -> i32 {
    futures.count_ones().cast_signed()
}

fn those(answers: impl Iterator<Item = bool>) -> Futures {
    let numbered = answers.enumerate();
    numbered.fold(0, |set, (index, yes)| set | Futures::from(yes) << index)
}

/// The command's hunch as a share of the best one; `None` if it is not legal.
fn standing(hunches: &[(RawCommand, f32)], command: &RawCommand) -> Option<f32> {
    let best = hunches.iter().map(|(_, hunch)| *hunch).fold(0.0, f32::max);
    let (_, hunch) = hunches.iter().find(|(legal, _)| legal == command)?;
    Some(hunch / best)
}

struct Candidate {
    command: RawCommand,
    legal: Futures,
    suits: Futures,
    /// Where `strong` has been asked, and has chosen it.
    chosen: Futures,
    /// By future.
    standings: Vec<Option<f32>>,
    /// The kind of command that comes first after it. Later steps fit only a fallback with the same.
    sequel: OnceCell<Option<Value>>,
}

pub(super) struct Evidence<'a, 'w> {
    worlds: &'a Worlds<'w>,
    offer: &'a NextStep,
    futures: &'a [Future<'a>],
    seat: Seat,
    candidates: Vec<Candidate>,
    seed: Seed,
    /// Where each offered condition holds.
    holding: OnceCell<Vec<Futures>>,
}

pub(super) struct Rule {
    pub(super) step: Step,
    /// The conditions of each branch.
    pub(super) branches: Vec<Vec<Condition>>,
}

/// Candidates in order, and what playing the first that is legal comes to.
#[derive(Clone, Default)]
struct Ranking {
    order: Vec<usize>,
    played: Futures,
    suits: Futures,
}

impl Ranking {
    /// A move that does not suit is worse than none, which only makes the player wait.
    fn worth(&self, among: Futures) -> i32 {
        count(among & self.suits) - count(among & self.played & !self.suits)
    }

    fn then(&self, index: usize, candidate: &Candidate) -> Ranking {
        Ranking {
            order: [&self.order[..], &[index]].concat(),
            played: self.played | candidate.legal,
            suits: self.suits | candidate.suits & !self.played,
        }
    }
}

impl<'a, 'w> Evidence<'a, 'w> {
    pub(super) fn gather(
        worlds: &'a Worlds<'w>,
        offer: &'a NextStep,
        futures: &'a [Future<'a>],
        seat: Seat,
        seed: Seed,
    ) -> Self {
        let offered = offer.choices.iter().chain(&offer.possible);
        let hunches: Vec<_> = futures.iter().map(|f| f.position.hunches(seat)).collect();
        let candidates = offered.map(|choice| {
            let command = to_value(&choice.command);
            let standings: Vec<_> = hunches.iter().map(|h| standing(h, &command)).collect();
            Candidate {
                legal: those(standings.iter().map(Option::is_some)),
                suits: those(standings.iter().map(|now| *now >= Some(NEARLY))),
                chosen: 0,
                standings,
                command,
                sequel: OnceCell::new(),
            }
        });
        Evidence {
            worlds,
            offer,
            futures,
            seat,
            seed,
            candidates: candidates.collect(),
            holding: OnceCell::new(),
        }
    }

    /// Has `strong` choose in some of these futures, until one choice suits nearly all of them.
    /// A previewed position could not be searched, since the others never move in it.
    fn ask_strong(&mut self, among: Futures) {
        let searches = match self.offer.possible.is_empty() {
            true => SEARCHES,
            false => SEARCHES_TO_RANK,
        };
        let indices = (0..self.futures.len()).filter(|index| among >> index & 1 == 1);
        for index in indices.take(searches) {
            let seed = self.seed.derive("future", &[index as u32]);
            let position = &self.futures[index].position;
            let choice = position.bot_answer(self.seat, Bot::Strong, seed);
            let Some(chosen) = self.candidates.iter_mut().find(|c| c.command == *choice) else {
                continue;
            };
            let bar = chosen.standings[index].map(|then| NEARLY * then);
            chosen.suits |= those(chosen.standings.iter().map(|now| *now >= bar));
            chosen.chosen |= 1 << index;
            if count(among & !chosen.suits) * 16 <= count(among) {
                return;
            }
        }
    }

    /// `None` if no step is safe enough.
    pub(super) fn fit(mut self, may_branch: bool) -> Option<Rule> {
        let mut left = those(self.futures.iter().map(|_| true));
        self.ask_strong(left);
        let mut main = self.strongs_ranking(left);
        let mut branches = Vec::new();
        while may_branch
            && branches.len() < MAX_BRANCHES
            && let Some((conditions, holds)) = self.best_branch(&main, left)
        {
            branches.push(self.conditions(&conditions));
            left &= !holds;
        }
        if !branches.is_empty() && left != 0 {
            self.ask_strong(left);
            main = self.strongs_ranking(left);
        }
        let stops = self.stops(&main, &mut left);
        let played = left & main.played;
        let is_safe = count(played & !main.suits) as f32 <= TOLERANCE * count(played) as f32;
        let mut commands = self.commands(&main).into_iter();
        let step = Step {
            stop_if: self.conditions(&stops),
            ..Step::plain(commands.next().filter(|_| is_safe)?)
        };
        let step = Step {
            fallbacks: commands.collect(),
            ..step
        };
        Some(Rule { step, branches })
    }

    /// The best ranking that begins with one of `strong`'s choices.
    fn strongs_ranking(&self, among: Futures) -> Ranking {
        if !self.offer.possible.is_empty() {
            return self.ranking(None, among);
        }
        let chosen = |index: &usize| among & self.candidates[*index].chosen != 0;
        let firsts = (0..self.candidates.len()).filter(chosen);
        let rankings = firsts.map(|first| self.ranking(Some(first), among));
        let best = rankings.max_by_key(|ranking| ranking.worth(among));
        best.unwrap_or_else(|| self.ranking(None, among))
    }

    /// Adds the candidate that helps most, for as long as one does.
    fn ranking(&self, first: Option<usize>, among: Futures) -> Ranking {
        let mut ranking = Ranking::default();
        if let Some(first) = first {
            ranking = ranking.then(first, &self.candidates[first]);
        }
        while ranking.order.len() <= MAX_FALLBACKS && among & !ranking.played != 0 {
            let open = among & !ranking.played;
            // A ranking of drawn cards must not begin with a middling one just because it is common.
            let merit = |candidate: &Candidate| {
                let (suits, plays) = (count(open & candidate.suits), count(open & candidate.legal));
                match self.offer.possible.is_empty() {
                    true => 2 * suits - plays,
                    false => 1000 * (suits + 4 * count(open & candidate.chosen)) / (plays + 1),
                }
            };
            let helpful = self.candidates.iter().enumerate();
            let helpful = helpful.filter(|(index, candidate)| {
                merit(candidate) > 0 && self.may_follow(&ranking, *index)
            });
            let Some((index, best)) = helpful.max_by_key(|(_, candidate)| merit(candidate)) else {
                break;
            };
            ranking = ranking.then(index, best);
        }
        ranking
    }

    fn may_follow(&self, ranking: &Ranking, index: usize) -> bool {
        let opens = self.worlds.question().is_some_and(|q| q.kind.opens);
        let first = ranking.order.first();
        let first = first.filter(|_| opens && self.offer.possible.is_empty());
        first.is_none_or(|first| self.sequel(*first) == self.sequel(index))
    }

    fn sequel(&self, index: usize) -> &Option<Value> {
        let candidate = &self.candidates[index];
        candidate.sequel.get_or_init(|| {
            let mut worlds = self.worlds.clone();
            worlds.play(&Step::plain(candidate.command.clone()));
            worlds.question().filter(|question| !question.kind.opens)?;
            let (next, _) = worlds.asking().next()?.hunches(self.seat).swap_remove(0);
            next.get("type").cloned()
        })
    }

    fn holding(&self) -> &[Futures] {
        self.holding.get_or_init(|| {
            let futures = self.futures.iter();
            let sights: Vec<_> = futures
                .map(|f| Sight::of(&*f.position, self.seat))
                .collect();
            let offered = self.offer.conditions.iter();
            offered
                .map(|offer| those(sights.iter().map(|s| offer.condition.holds(s))))
                .collect()
        })
    }

    /// The one or two conditions under which another ranking gains most over `main`.
    fn best_branch(&self, main: &Ranking, left: Futures) -> Option<(Vec<usize>, Futures)> {
        if count(left & !main.suits) < MIN_GAIN {
            return None;
        }
        let holding = self.holding();
        let useful = |index: &usize| count(left & holding[*index] & !main.suits) >= MIN_GAIN;
        let useful: Vec<_> = (0..holding.len()).filter(useful).collect();
        let singles = useful.iter().map(|a| vec![*a]);
        let pairs = useful.iter().flat_map(|a| {
            let later = useful.iter().filter(move |b| a < *b);
            later.map(|b| vec![*a, *b])
        });
        let tried = singles.chain(pairs).map(|conditions| {
            let holds = conditions.iter().fold(left, |all, c| all & holding[*c]);
            let ranking = self.ranking(None, holds);
            // What suits already must stay so, and a second condition must earn its place.
            let gain = count(holds & ranking.suits & !main.suits)
                - 2 * count(holds & !ranking.suits & (ranking.played | main.suits));
            (2 * gain + 1 - conditions.len() as i32, (conditions, holds))
        });
        let (gain, best) = tried.max_by_key(|(gain, _)| *gain)?;
        (gain >= 2 * MIN_GAIN).then_some(best)
    }

    /// Conditions that hold where the ranking would play something unsuitable, and seldom elsewhere.
    fn stops(&self, ranking: &Ranking, left: &mut Futures) -> Vec<usize> {
        let mut stops = Vec::new();
        while stops.len() < MAX_CONDITIONS {
            let (played, wrong) = (
                *left & ranking.played,
                *left & ranking.played & !ranking.suits,
            );
            if wrong == 0 {
                break;
            }
            let must_stop = count(wrong) as f32 > TOLERANCE * count(played) as f32;
            let merit = |holds: &Futures| {
                let lost = count(holds & *left & ranking.suits);
                count(holds & wrong) * if must_stop { 3 } else { 1 } - lost
            };
            let numbered = self.holding().iter().enumerate();
            let best = numbered.max_by_key(|(_, holds)| merit(holds));
            let Some((index, holds)) = best.filter(|(_, holds)| merit(holds) > 0) else {
                break;
            };
            stops.push(index);
            *left &= !holds;
        }
        stops
    }

    fn commands(&self, ranking: &Ranking) -> Vec<RawCommand> {
        let order = ranking.order.iter();
        order.map(|i| self.candidates[*i].command.clone()).collect()
    }

    fn conditions(&self, indices: &[usize]) -> Vec<Condition> {
        let offered = &self.offer.conditions;
        let conditions = indices.iter().map(|i| offered[*i].condition.clone());
        conditions.collect()
    }
}
