//! What the expert has found so far. This is the costly part of a review, and the part that is kept.

use serde::{Deserialize, Serialize};

use super::choice::{self, Judgement};
use super::line::Line;
use super::{luck, rounded};

/// Numbers and commands, in no language and about no user.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// For the first steps of the line, one each.
    pub(super) steps: Vec<Finding>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Finding {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) judgement: Option<Judgement>,
    /// By seat; empty if there was none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) luck: Vec<f32>,
    /// By seat, after the last step of an entry; else empty.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) chances: Vec<f32>,
    /// By seat, before the line's first step; else empty.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) opening: Vec<f32>,
}

impl Findings {
    /// How many steps have been judged.
    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// Judges further steps of the line: one at least, and more while `go_on` says so. The result
    /// does not depend on where the work was interrupted.
    pub fn extend(&mut self, line: &Line, mut go_on: impl FnMut() -> bool) {
        self.steps.truncate(line.steps());
        let Some(mut position) = line.before(self.steps()) else {
            return;
        };
        let tidy = |values: Vec<f32>| Vec::from_iter(values.into_iter().map(rounded));
        for (index, step) in line.steps.iter().enumerate().skip(self.steps()) {
            let (seed, mut found) = (line.seed(index), Finding::default());
            if index == 0 {
                found.opening = tidy(luck::chances(&*position, seed));
            }
            if let Some(command) = step.command.as_ref().filter(|_| !step.withdrawn) {
                found.judgement = choice::judge(&*position, step.seat, command, seed);
                found.luck = tidy(luck::of(&*position, step.seat, command, seed));
                if found.luck.iter().all(|luck| *luck == 0.0) {
                    found.luck.clear();
                }
            }
            step.take(&mut *position);
            if line.ends_entry(index) {
                found.chances = tidy(luck::chances(&*position, seed));
            }
            self.steps.push(found);
            if !go_on() {
                break;
            }
        }
    }
}
