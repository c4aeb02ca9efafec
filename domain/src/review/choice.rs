//! Judging one command by what its seat knew.

use serde::{Deserialize, Serialize};

use super::rounded;
use crate::engine::{Position, RawCommand};
use crate::rules::{Seat, Seed};

/// A mistake loses more than this many standard errors.
const STANDARD_ERRORS: f32 = 3.0;
/// And at least this much of the chance of winning: the expert also errs in ways that no sample shows.
const SMALLEST_MISTAKE: f32 = 0.03;
/// The searches that measure what seems a mistake.
const FURTHER_LOOKS: u32 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Judgement {
    /// The seat's chance of winning after its command.
    pub(super) chance: f32,
    /// The command that the expert prefers, if it is another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) better: Option<RawCommand>,
    /// How much higher the chance is after that one.
    pub(super) loss: f32,
    /// The standard error of `loss`.
    pub(super) noise: f32,
}

impl Judgement {
    pub(super) fn is_mistake(&self) -> bool {
        self.loss >= SMALLEST_MISTAKE && self.loss > STANDARD_ERRORS * self.noise
    }
}

/// A command with the chance of winning after it, and the standard error of that chance's
/// difference from the best one's.
pub(super) struct Candidate {
    pub(super) command: RawCommand,
    pub(super) chance: f32,
    pub(super) noise: f32,
}

/// `None` if the seat had no choice.
pub(super) fn judge(
    position: &dyn Position,
    seat: Seat,
    played: &RawCommand,
    seed: Seed,
) -> Option<Judgement> {
    if position.hunches(seat).len() < 2 {
        return None;
    }
    let played = position.canonicalise(played).ok()?;
    weigh(&played, |look| {
        let ranked = position.evaluate(seat, Some(&played), seed.derive("look", &[look]));
        let candidates = ranked.into_iter().map(|(command, estimate)| Candidate {
            command: command.into_raw(),
            chance: estimate.chance,
            noise: estimate.noise,
        });
        candidates.collect()
    })
}

/// `look` gives the candidates, best first, from samples that are new for each number.
///
/// The best of many noisy estimates is too high, since it was picked for being high. So the first
/// look only names the favourite. If that seems much better, further looks measure by how much.
pub(super) fn weigh(
    played: &RawCommand,
    mut look: impl FnMut(u32) -> Vec<Candidate>,
) -> Option<Judgement> {
    let first = look(0);
    let favourite = &first.first()?.command;
    let glimpse = pooled(&[Comparison::of(&first, favourite, played)?], favourite);
    if glimpse.loss < SMALLEST_MISTAKE {
        return Some(glimpse);
    }
    let mut further = Vec::new();
    for number in 1..=FURTHER_LOOKS {
        further.push(Comparison::of(&look(number), favourite, played)?);
        // Stopping early may miss a mistake, but never finds one by chance.
        if pooled(&further, favourite).loss < SMALLEST_MISTAKE {
            break;
        }
    }
    Some(pooled(&further, favourite))
}

/// What one look says of the played command against the favourite.
struct Comparison {
    chance: f32,
    loss: f32,
    noise: f32,
}

impl Comparison {
    fn of(ranked: &[Candidate], favourite: &RawCommand, played: &RawCommand) -> Option<Self> {
        let find = |command: &RawCommand| ranked.iter().find(|one| one.command == *command);
        let played = find(played)?;
        // A favourite that is not even a candidate this time gains nothing.
        let other = find(favourite).filter(|other| other.command != played.command);
        Some(Comparison {
            chance: played.chance,
            loss: other.map_or(0.0, |other| other.chance - played.chance),
            // Each error is that of a difference from the best, so their sum bounds that between the two.
            noise: other.map_or(0.0, |other| other.noise + played.noise),
        })
    }
}

fn pooled(looks: &[Comparison], favourite: &RawCommand) -> Judgement {
    let count = looks.len() as f32;
    let mean = |part: &dyn Fn(&Comparison) -> f32| looks.iter().map(part).sum::<f32>() / count;
    let loss = mean(&|look| look.loss);
    // A few samples can agree by chance, so the looks may differ by more than each expects.
    let within = mean(&|look| look.noise.powi(2)) / count;
    let between = mean(&|look| (look.loss - loss).powi(2)) / (count - 1.0).max(1.0);
    let loss = rounded(loss).max(0.0);
    Judgement {
        chance: rounded(mean(&|look| look.chance)),
        better: (loss > 0.0).then(|| favourite.clone()),
        loss,
        noise: rounded(within.max(between).sqrt()),
    }
}
