//! Plays one story on a server of its own.

use std::collections::BTreeMap;

use super::club::Club;
use super::fault::{Checked, Fault};
use super::rounds::Seen;
use super::steps::{Kind, Step};
use super::story::Story;
use crate::support::Receiver;

/// How often each kind was taken, and how often accepted.
pub(super) type Tally = BTreeMap<Kind, (usize, usize)>;

#[derive(Default)]
pub(super) struct Run {
    /// The steps that were possible, each with the table and member to whom it fell.
    pub(super) steps: Vec<Step>,
    pub(super) story: Story,
    pub(super) tally: Tally,
    pub(super) rated_games: usize,
    pub(super) seen: Seen,
    pub(super) fault: Option<Fault>,
}

impl Run {
    /// Takes up to `length` of the steps, and stops at the first fault.
    pub(super) fn of(
        steps: impl Iterator<Item = Step>,
        length: usize,
        receiver: &Receiver,
    ) -> Self {
        let (mut run, mut club) = (Self::default(), Club::open(receiver));
        run.fault = run.play(&mut club, steps, length).err();
        run.rated_games = club.results.len();
        run.seen = club.seen();
        run.story = club.story;
        run
    }

    fn play(
        &mut self,
        club: &mut Club,
        steps: impl Iterator<Item = Step>,
        length: usize,
    ) -> Checked {
        for step in steps {
            let Some(step) = club.place(step) else {
                continue;
            };
            self.steps.push(step);
            let accepted = club.take(step)?;
            let tally = self.tally.entry(step.kind).or_default();
            *tally = (tally.0 + 1, tally.1 + usize::from(accepted));
            if self.steps.len() == length {
                break;
            }
        }
        club.watch_all()?;
        club.read_all_post()?;
        club.check_ratings()?;
        club.check_leaderboard()
    }
}
