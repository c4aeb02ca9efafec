//! Games that begin in the middle of another.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Proposal, Reason, Refusal, Seating, Status, Table};
use crate::canonical::Digest;
use crate::engine::Position;
use crate::record::{Action, Answer, Entry, Sealed};
use crate::rules::{Names, Seat, Seed};
use crate::schema::AnyCommand;

/// How often a line of forks may take a fresh future.
const MOST_STRETCHES: usize = 20;
/// In bytes of JSON.
const LARGEST_HISTORY: usize = 500_000;

/// Where a fork comes from, with all that it takes to get there: its record needs no other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fork {
    pub(crate) game: Uuid,
    /// The entry after which it branches off.
    pub(crate) seq: u32,
    /// Whether what no seat knew was shuffled anew from the fork's own seed.
    pub(crate) fresh_future: bool,
    history: Vec<Stretch>,
}

/// Moves made under one seed. The first seed deals; each later one reshuffles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Stretch {
    seed: Digest,
    moves: Vec<Move>,
}

/// A command that stood when the fork branched off.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Move {
    seat: Seat,
    /// Null where the seat retracted a secret choice.
    #[schema(value_type = Option<AnyCommand>)]
    command: Option<Packed>,
}

/// A command as JSON text. A cached fork holds thousands, and a `Value` is ten times the size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Value", into = "Value")]
struct Packed(Box<str>);

impl From<Value> for Packed {
    fn from(command: Value) -> Packed {
        Packed(command.to_string().into())
    }
}

impl From<Packed> for Value {
    fn from(packed: Packed) -> Value {
        serde_json::from_str(&packed.0).expect("it was made from JSON")
    }
}

impl Fork {
    /// The position that the fork begins with, recording events from there.
    pub(super) fn position(
        &self,
        deal: impl Fn(Seed) -> Result<Box<dyn Position>, String>,
        seats: u8,
        own_seed: Seed,
    ) -> Result<Box<dyn Position>, String> {
        let first = self.history.first().ok_or("The fork has no history.")?;
        if self.history.len() > MOST_STRETCHES {
            return Err("The fork's history is too long.".to_owned());
        }
        let mut position = deal(Seed(first.seed.0))?.copy();
        for (index, stretch) in self.history.iter().enumerate() {
            if index > 0 {
                position.reshuffle(Seed(stretch.seed.0));
            }
            for Move { seat, command } in &stretch.moves {
                match command {
                    Some(command) => {
                        position
                            .play(*seat, &command.clone().into())
                            .map_err(|error| position.explain(&error, &Names::default()))?;
                    }
                    None if seat.0 < seats && position.can_retract(*seat) => {
                        position.retract(*seat)
                    }
                    None => return Err(format!("Seat {seat} had nothing to retract.")),
                }
            }
        }
        if self.fresh_future {
            position.reshuffle(own_seed);
        }
        position.record_events();
        Ok(position)
    }
}

impl Table {
    /// Proposes a game that goes on from entry `seq` of this one, which has ended. `log` is its own.
    pub fn fork(&self, log: &[Sealed], seq: u32, fresh_future: bool) -> Result<Proposal, Refusal> {
        Reason::WrongStatus.unless(
            self.has_ended(),
            "Only a game that has ended can be forked.",
        )?;
        let no_play =
            || Reason::Invalid.because(format!("The game was not running after entry {seq}."));
        let log = log.get(..=seq as usize).ok_or_else(no_play)?;
        let then = Table::replay(self.secret, &self.components, log).ok();
        then.filter(|then| then.status() == Status::Running)
            .ok_or_else(no_play)?;

        let origin = self.terms.fork.as_ref();
        let mut history = origin.map_or_else(Vec::new, |fork| fork.history.clone());
        let moves = standing_moves(log);
        match history.last_mut() {
            Some(last) if origin.is_some_and(|fork| !fork.fresh_future) => last.moves.extend(moves),
            _ => history.push(Stretch {
                seed: Digest(self.seed().0),
                moves,
            }),
        }
        let bytes = serde_json::to_vec(&history).map_or(usize::MAX, |json| json.len());
        let short = history.len() <= MOST_STRETCHES && bytes <= LARGEST_HISTORY;
        Reason::LimitReached.unless(short, "The moves up to there are too many to be forked.")?;
        Ok(Proposal {
            options: self.terms.options.clone(),
            seating: Seating::Chosen,
            private: self.terms.private,
            version: self.terms.version,
            fork: Some(Fork {
                game: self.id,
                seq,
                fresh_future,
                history,
            }),
            ..Proposal::new(self.components.clone(), self.terms.seats)
        })
    }
}

/// The commands of a sound log, without those that were undone.
fn standing_moves(log: &[Sealed]) -> Vec<Move> {
    let answered = |answer: Answer| Move {
        seat: answer.seat,
        command: Some(answer.command.into()),
    };
    let mut by_entry: Vec<Vec<Move>> = Vec::new();
    for entry in log
        .iter()
        .filter_map(|sealed| serde_json::from_str::<Entry>(&sealed.body).ok())
    {
        match entry.action {
            Action::Start { answers } => by_entry.push(answers.into_iter().map(answered).collect()),
            Action::Turn {
                seat,
                commands,
                answers,
            } => {
                let given = commands.into_iter().map(|command| Answer { seat, command });
                by_entry.push(given.chain(answers).map(answered).collect());
            }
            Action::Undo { .. } => _ = by_entry.pop(),
            Action::Retract { seat } => by_entry.push(vec![Move {
                seat,
                command: None,
            }]),
            _ => {}
        }
    }
    by_entry.concat()
}
