//! FROZEN. The fold's one step. The server and an auditor both take it, so they cannot disagree.

use super::Table;
use super::error::{ErrorKind, TableError};
use super::recent::Aftermath;
use crate::canonical::Digest;
use crate::ids::UserId;
use crate::log::{Action, Actor, Entry, Sealed, Via};
use crate::rules::Seat;
use crate::text;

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
        _ => Err(ErrorKind::Invalid.because(text!("log-not-a-player"))),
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
        ErrorKind::Invalid.unless(seq == self.seq + 1, text!("log-out-of-order"))?;
        ErrorKind::Invalid.unless(at >= self.at, text!("log-dated-back"))?;
        if self.has_ended() {
            return Err(self.status().is_wrong());
        }
        (self.seq, self.hash, self.at) = (seq, hash, at);
        let seat = self.seat_concerned(actor, action);
        let (mut events, mut motion_step, had_votes) = (None, None, self.has_votes());
        match *action {
            Action::Create { .. } => {
                return Err(ErrorKind::Invalid.because(text!("log-created-twice")));
            }
            Action::Join { seat } => self.join(player(actor)?, seat)?,
            Action::Leave {} => self.leave(player(actor)?)?,
            Action::Entropy { ref entropy } => self.add_entropy(player(actor)?, entropy)?,
            Action::Start { ref answers, pool } => events = self.start(actor, answers, pool)?,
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
            Action::Remove { user } => self.remove(player(actor)?, user)?,
            Action::Bot { seat, bot } => self.set_bot(player(actor)?, seat, bot)?,
            Action::Terms { ref to } => self.change_terms(player(actor)?, to)?,
            Action::Agree {} => self.agree(player(actor)?)?,
            Action::DropSeats {} => self.drop_seats(player(actor)?)?,
            Action::Host { user } => self.pass_hosting(player(actor)?, user)?,
            Action::Motion { motion, agree } => {
                motion_step = Some(self.answer_motion(player(actor)?, motion, agree)?);
            }
            Action::Resume {} => self.resume(player(actor)?)?,
            Action::Outage { from, until } => self.outage(actor, from, until)?,
            Action::PlayOut {} => self.play_out(actor)?,
        }
        if let Some(user) = actor.user
            && !matches!(action, Action::Turn { .. })
        {
            self.count_visit(user, action);
        }
        if retention.events {
            let by_itself = !matches!(action, Action::Vote { .. });
            let aftermath = Aftermath {
                events,
                motion_step,
                votes_lapsed: by_itself && had_votes && !self.has_votes(),
            };
            self.remember(entry, seat, aftermath);
        }
        Ok(())
    }

    fn has_votes(&self) -> bool {
        self.chairs.iter().any(|chair| chair.votes_to_abort)
    }

    fn seat_concerned(&self, actor: Actor, action: &Action) -> Option<Seat> {
        match *action {
            Action::Join { seat }
            | Action::Turn { seat, .. }
            | Action::Undo { seat }
            | Action::Retract { seat }
            | Action::Timeout { seat }
            | Action::Bot { seat, .. }
            | Action::Substitute { seat } => Some(seat),
            Action::Remove { user } | Action::Host { user } => self.seats_of(user).next(),
            // Some of these renumber the seats.
            Action::Create { .. }
            | Action::Start { .. }
            | Action::Terms { .. }
            | Action::DropSeats {}
            | Action::Abort {} => None,
            _ => self.seats_of(actor.user?).next(),
        }
    }
}
