//! What is the same for all games: seats, clocks, plans, undo and resigning, as a fold over the log.
//!
//! A [`Table`] changes only by applying entries, and checks each as an auditor would. A
//! [`Sitting`] decides which entries a request makes.

mod absence;
mod archive;
mod chair;
mod clock;
mod desk;
mod fork;
mod game;
mod lobby;
mod notice;
mod plan;
mod projection;
mod recent;
mod refusal;
mod rehearsal;
mod replay;
mod scores;
mod sitting;
mod stored_summary;
mod story;
mod summary;
mod terms;
#[cfg(test)]
pub(crate) mod tests;
mod turns;

use std::sync::Arc;

use jiff::Timestamp;
use uuid::Uuid;

use crate::canonical::Digest;
use crate::engine::{ComponentSet, Position};
use crate::record::{AbortReason, Action, Actor, Entry, Secret, Via};
use crate::rules::{Outcome, Seat};
use chair::Chair;
pub use chair::{People, Person};
pub use clock::Clock;
use clock::Millis;
pub use desk::Desk;
pub(crate) use fork::Fork;
pub use game::{Game, Prompt};
pub use notice::{Notice, NoticeKind};
pub use plan::{Plan, PlanRequest, Step};
pub use projection::Projection;
use recent::Recent;
pub use refusal::{Damage, Reason, Refusal};
pub use rehearsal::Rehearsal;
pub use scores::{RoundScores, ScoreSheet, SeatScore};
pub use sitting::{Change, Sitting};
pub use story::LogItem;
use story::Told;
pub use summary::{Status, Summary};
pub(crate) use terms::Terms;
pub use terms::{Proposal, Seating};

/// A game after some entry of its log. Cheap to clone.
#[derive(Clone)]
pub struct Table {
    id: Uuid,
    /// The id that an imported game had where it was played.
    foreign_id: Option<Uuid>,
    creator: Uuid,
    created_at: Timestamp,
    terms: Arc<Terms>,
    components: ComponentSet,
    secret: Secret,

    seq: u32,
    hash: Digest,
    at: Timestamp,

    chairs: Vec<Chair>,
    /// Everybody who ever acted here, with the number of their entries that are not turns.
    visitors: Vec<(Uuid, u32)>,
    /// Who took over which seat, and so knows its secrets.
    substitutes: Vec<(Uuid, Seat)>,
    entropy: Vec<String>,
    position: Option<Arc<dyn Position>>,
    rewinds: turns::Rewinds,
    ending: Option<Ending>,
    /// The latest entries, for "since your last turn" and live streams.
    recent: Recent<Told>,
}

#[derive(Clone, Debug)]
enum Ending {
    Finished(Outcome),
    Aborted(AbortReason),
}

/// What an entry must leave behind; a replay skips what no later entry or reader will need.
#[derive(Clone, Copy)]
struct Keep {
    events: bool,
    rewind: bool,
}

impl Keep {
    const ALL: Keep = Keep {
        events: true,
        rewind: true,
    };
}

impl Table {
    pub fn id(&self) -> Uuid {
        self.id
    }

    /// The number of the latest entry.
    pub fn seq(&self) -> u32 {
        self.seq
    }

    /// The hash of the latest entry.
    pub fn hash(&self) -> Digest {
        self.hash
    }

    pub fn components(&self) -> &ComponentSet {
        &self.components
    }

    pub fn options(&self) -> &serde_json::Value {
        &self.terms.options
    }

    pub fn creator(&self) -> Uuid {
        self.creator
    }

    pub fn is_private(&self) -> bool {
        self.terms.private
    }

    pub fn status(&self) -> Status {
        match (&self.ending, &self.position) {
            (Some(Ending::Finished(_)), _) => Status::Finished,
            (Some(Ending::Aborted(_)), _) => Status::Aborted,
            (None, Some(_)) => Status::Running,
            (None, None) => Status::Open,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.ending.is_some()
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        match &self.ending {
            Some(Ending::Finished(outcome)) => Some(outcome),
            _ => None,
        }
    }

    fn now(&self) -> Millis {
        self.at.as_millisecond()
    }

    fn expect(&self, status: Status) -> Result<(), Refusal> {
        if self.status() == status {
            return Ok(());
        }
        Err(Reason::WrongStatus.because(match self.status() {
            Status::Open => "The game has not started yet.",
            Status::Running => "The game has already started.",
            Status::Finished => "The game is over.",
            Status::Aborted => "The game was aborted.",
        }))
    }

    /// The position of a running game.
    fn running(&self) -> Result<&dyn Position, Refusal> {
        self.expect(Status::Running)?;
        Ok(self
            .position
            .as_deref()
            .expect("a running game has a position"))
    }

    /// Applies the next entry. After a refusal the table is spoilt, so callers work on a clone.
    fn apply(&mut self, entry: Entry, hash: Digest, keep: Keep) -> Result<(), Refusal> {
        let Entry {
            seq,
            at,
            actor,
            ref action,
        } = entry;
        Reason::Invalid.unless(seq == self.seq + 1, "Its number is out of order.")?;
        Reason::Invalid.unless(at >= self.at, "It is dated before the entry it follows.")?;
        if self.has_ended() {
            self.expect(Status::Running)?;
        }
        (self.seq, self.hash, self.at) = (seq, hash, at);
        let seat = self.seat_concerned(actor, action);
        let mut events = None;
        match *action {
            Action::Create { .. } => {
                return Err(Reason::Invalid.because("The game exists already."));
            }
            Action::Join { seat } => self.join(self.player(actor)?, seat)?,
            Action::Leave {} => self.leave(self.player(actor)?)?,
            Action::Entropy { ref entropy } => self.add_entropy(self.player(actor)?, entropy)?,
            Action::Start { ref answers } => events = self.start(actor, answers)?,
            Action::Turn {
                seat,
                ref commands,
                ref answers,
            } => {
                events = self.turn(actor, seat, commands, answers, keep)?;
            }
            Action::Undo { seat } => self.undo(self.player(actor)?, seat)?,
            Action::Retract { seat } => events = self.retract(self.player(actor)?, seat)?,
            Action::Timeout { seat } => self.time_out(actor, seat)?,
            Action::Resign {} => self.resign(self.player(actor)?)?,
            Action::Substitute { seat } => self.substitute(self.player(actor)?, seat)?,
            Action::Vote { abort } => self.vote(self.player(actor)?, abort)?,
            Action::Vacation { until } => self.vacation(self.player(actor)?, until)?,
            Action::Abort {} => self.abort(actor)?,
        }
        if let Some(user) = actor
            .user
            .filter(|_| !matches!(action, Action::Turn { .. }))
        {
            match self
                .visitors
                .iter_mut()
                .find(|(visitor, _)| *visitor == user)
            {
                Some((_, entries)) => *entries += 1,
                None => self.visitors.push((user, 1)),
            }
        }
        if keep.events {
            self.remember(entry, seat, events);
        }
        Ok(())
    }

    fn seat_concerned(&self, actor: Actor, action: &Action) -> Option<Seat> {
        match *action {
            Action::Join { seat }
            | Action::Turn { seat, .. }
            | Action::Undo { seat }
            | Action::Retract { seat }
            | Action::Timeout { seat }
            | Action::Substitute { seat } => Some(seat),
            Action::Create { .. } | Action::Start { .. } | Action::Abort {} => None,
            _ => self.seats_of(actor.user?).next(),
        }
    }

    /// The user behind an entry that only a player can make.
    fn player(&self, actor: Actor) -> Result<Uuid, Refusal> {
        let user = actor.user.filter(|_| actor.via == Via::Player);
        user.ok_or_else(|| Reason::Invalid.because("Only a player can do that."))
    }
}
