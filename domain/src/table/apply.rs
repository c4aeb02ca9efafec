//! FROZEN. The fold's one step. The server and an auditor both take it, so they cannot disagree.

use super::Table;
use super::error::{ErrorKind, TableError};
use crate::canonical::Digest;
use crate::ids::UserId;
use crate::log::{Action, Actor, Entry, Sealed, Via};
use crate::rules::Seat;

/// What an entry must leave behind; a replay skips what no later entry or reader will need.
#[derive(Clone, Copy)]
pub(super) struct Retention {
    pub(super) events: bool,
    pub(super) rewind: bool,
}

impl Retention {
    const ALL: Retention = Retention {
        events: true,
        rewind: true,
    };
}

/// The user behind an entry that only a player can make.
pub(super) fn player(actor: Actor) -> Result<UserId, TableError> {
    match (actor.via, actor.user) {
        (Via::Player, Some(user)) => Ok(user),
        _ => Err(ErrorKind::Invalid.because("Only a player can do that.")),
    }
}

impl Table {
    /// Applies a new entry, and gives it as it is to be stored. An error may leave the table half
    /// changed, so callers work on a clone.
    pub(crate) fn append(&mut self, entry: Entry) -> Result<Sealed, TableError> {
        let sealed = self.secret.seal(self.hash, &entry);
        self.apply(entry, sealed.hash, Retention::ALL)?;
        Ok(sealed)
    }

    pub(super) fn apply(
        &mut self,
        entry: Entry,
        hash: Digest,
        retention: Retention,
    ) -> Result<(), TableError> {
        let Entry {
            seq,
            at,
            actor,
            ref action,
        } = entry;
        ErrorKind::Invalid.unless(seq == self.seq + 1, "Its number is out of order.")?;
        ErrorKind::Invalid.unless(at >= self.at, "It is dated before the entry it follows.")?;
        if self.has_ended() {
            return Err(self.status().is_wrong());
        }
        (self.seq, self.hash, self.at) = (seq, hash, at);
        let seat = self.seat_concerned(actor, action);
        let mut events = None;
        match *action {
            Action::Create { .. } => {
                return Err(ErrorKind::Invalid.because("The game exists already."));
            }
            Action::Join { seat } => self.join(player(actor)?, seat)?,
            Action::Leave {} => self.leave(player(actor)?)?,
            Action::Entropy { ref entropy } => self.add_entropy(player(actor)?, entropy)?,
            Action::Start { ref answers } => events = self.start(actor, answers)?,
            Action::Turn {
                seat,
                ref commands,
                ref answers,
            } => events = self.turn(actor, seat, commands, answers, retention)?,
            Action::Undo { seat } => self.undo(player(actor)?, seat)?,
            Action::Retract { seat } => events = self.retract(player(actor)?, seat)?,
            Action::Timeout { seat } => self.time_out(actor, seat)?,
            Action::Resign {} => self.resign(player(actor)?)?,
            Action::Substitute { seat } => self.substitute(player(actor)?, seat)?,
            Action::Vote { abort } => self.vote(player(actor)?, abort)?,
            Action::Vacation { until } => self.vacation(player(actor)?, until)?,
            Action::Abort {} => self.abort(actor)?,
        }
        if let Some(user) = actor.user
            && !matches!(action, Action::Turn { .. })
        {
            self.count_visit(user);
        }
        if retention.events {
            self.remember(entry, seat, events);
        }
        Ok(())
    }

    fn count_visit(&mut self, user: UserId) {
        match self.visitors.iter_mut().find(|(known, _)| *known == user) {
            Some((_, entries)) => *entries += 1,
            None => self.visitors.push((user, 1)),
        }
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
}
