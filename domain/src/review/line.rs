//! The commands of a game that stood, and the positions between them.

use serde::Serialize;
use utoipa::ToSchema;

use crate::engine::{Position, RawCommand};
use crate::log::{Action, Damage, Entry, OrderedCommand, ReplayError, Sealed, Via};
use crate::rules::{Seat, Seed};
use crate::table::Table;

/// Who or what gave a command: the seat's `player` in person, their `plan`, a standing `order`, or a
/// `bot`, which may be standing in for a player who was late or has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DecidedBy {
    Player,
    Plan,
    Order,
    Bot,
}

/// A time for which a bot had a person's seat: they had resigned or forfeited, or their tournament's
/// round was over.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct BotSpell {
    /// The entry at which the bot took over.
    pub from: u32,
    /// The entry at which a person had the seat again; null if none did.
    #[schema(required)]
    pub until: Option<u32>,
}

impl BotSpell {
    pub(super) fn contains(&self, seq: u32) -> bool {
        self.from <= seq && self.until.is_none_or(|until| seq < until)
    }
}

pub(super) struct Step {
    pub(super) seq: u32,
    pub(super) seat: Seat,
    pub(super) by: DecidedBy,
    /// `None` where the seat retracted a secret choice.
    pub(super) command: Option<RawCommand>,
    /// It was retracted before it took effect. It must still be played, since others moved meanwhile.
    pub(super) withdrawn: bool,
}

impl Step {
    /// Plays the step on the position before it.
    pub(super) fn take(&self, position: &mut dyn Position) {
        match &self.command {
            Some(command) => {
                let played = position.play(self.seat, command);
                played.expect("a line is made of a log that has been replayed");
            }
            None => position.retract(self.seat),
        }
    }
}

/// A game from its start, without the turns that were undone. That of a fork begins where the fork does.
pub struct Line {
    pub(super) table: Table,
    /// The entry that started the game, and the position before any standing order answered.
    pub(super) opening: Option<(u32, Box<dyn Position>)>,
    pub(super) steps: Vec<Step>,
    spells: Vec<(Seat, BotSpell)>,
}

impl Line {
    /// `log` is the table's own.
    ///
    /// # Errors
    /// If the log does not replay, or leads to another table.
    pub fn of(table: &Table, log: &[Sealed]) -> Result<Line, ReplayError> {
        let mut line = Line {
            table: table.clone(),
            opening: None,
            steps: Vec::new(),
            spells: Vec::new(),
        };
        let (mut lobby, mut hash) = (None, None);
        table.walk(log, &mut |then| {
            hash = Some(then.hash());
            line.note_spells(then);
            if then.position().is_none() {
                lobby = Some(then.clone());
            }
        })?;
        if hash != Some(table.hash()) {
            return Err(Damage::at(table.seq(), "The log ends elsewhere than its game.").into());
        }
        let Some(lobby) = lobby.filter(|_| table.position().is_some()) else {
            return Ok(line);
        };
        let start = lobby.seq() + 1;
        let (_, opening) = lobby.opening().map_err(|error| Damage::at(start, error))?;
        for (seq, sealed) in (0..).zip(log).skip(start as usize) {
            let entry = serde_json::from_str(&sealed.body);
            line.add(entry.map_err(|error| Damage::at(seq, error))?);
        }
        mark_withdrawn(opening.copy(), &mut line.steps);
        line.opening = Some((start, opening));
        Ok(line)
    }

    fn note_spells(&mut self, then: &Table) {
        for (seat, chair) in then.chairs() {
            let is_bots = chair.left.is_some() || then.is_played_out() && chair.human().is_some();
            let mut spells = self.spells.iter_mut();
            let open = spells.find(|(of, spell)| *of == seat && spell.until.is_none());
            match (open, is_bots) {
                (Some((_, spell)), false) => spell.until = Some(then.seq()),
                (None, true) => {
                    let (from, until) = (then.seq(), None);
                    self.spells.push((seat, BotSpell { from, until }));
                }
                _ => {}
            }
        }
    }

    /// A seat's spells, without those in which nothing was played.
    pub(super) fn bot_spells(&self, seat: Seat) -> Vec<BotSpell> {
        let own = self.spells.iter().filter(|(of, _)| *of == seat);
        own.map(|(_, spell)| *spell)
            .filter(|spell| self.steps.iter().any(|step| spell.contains(step.seq)))
            .collect()
    }

    fn add(&mut self, entry: Entry) {
        let step = |seat, by, command| Step {
            seq: entry.seq,
            seat,
            by,
            command,
            withdrawn: false,
        };
        let ordered =
            |OrderedCommand { seat, command }| step(seat, DecidedBy::Order, Some(command));
        let by = match entry.actor.via {
            Via::Plan => DecidedBy::Plan,
            Via::Bot => DecidedBy::Bot,
            _ => DecidedBy::Player,
        };
        match entry.action {
            Action::Start { answers, .. } => self.steps.extend(answers.into_iter().map(ordered)),
            Action::Turn {
                seat,
                commands,
                answers,
            } => {
                let given = commands.into_iter().map(|one| step(seat, by, Some(one)));
                self.steps
                    .extend(given.chain(answers.into_iter().map(ordered)));
            }
            Action::Undo { .. } => {
                let undone = self.steps.last().map(|step| step.seq);
                while self.steps.pop_if(|step| Some(step.seq) == undone).is_some() {}
            }
            Action::Retract { seat } => self.steps.push(step(seat, by, None)),
            _ => {}
        }
    }

    /// How many commands and retractions there are.
    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// The position before the step with this index; `None` if the game never started.
    pub(super) fn before(&self, index: usize) -> Option<Box<dyn Position>> {
        let mut position = self.opening.as_ref()?.1.copy();
        for step in &self.steps[..index] {
            step.take(&mut *position);
        }
        Some(position)
    }

    /// Whether the step is the last of its entry.
    pub(super) fn ends_entry(&self, index: usize) -> bool {
        let next = self.steps.get(index + 1);
        next.is_none_or(|next| next.seq != self.steps[index].seq)
    }

    /// The randomness of the review. It comes from the log, so that a review can be made again.
    pub(super) fn seed(&self, index: usize) -> Seed {
        Seed(self.table.hash().0).derive("review", &[index as u32])
    }
}

/// A retraction reopens one choice, which may have taken several commands: the seat's latest ones
/// that answered the question which it is now asked again.
fn mark_withdrawn(mut position: Box<dyn Position>, steps: &mut [Step]) {
    let question = |position: &dyn Position, seat| {
        let step = position.simultaneous_step(seat);
        (position.stage(), step, position.decision(seat))
    };
    let mut answered = Vec::new();
    for index in 0..steps.len() {
        let seat = steps[index].seat;
        let is_command = steps[index].command.is_some();
        answered.push(is_command.then(|| question(&*position, seat)));
        steps[index].take(&mut *position);
        if !is_command {
            let reopened = Some(question(&*position, seat));
            let earlier = steps[..index].iter_mut().zip(&answered).rev();
            let own = earlier
                .filter(|(step, _)| step.seat == seat && step.command.is_some() && !step.withdrawn);
            for (step, _) in own.take_while(|(_, asked)| **asked == reopened) {
                step.withdrawn = true;
            }
        }
    }
}
