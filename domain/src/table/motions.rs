//! FROZEN. Pausing the game, extending a deadline and giving a seat back, by agreement.

use jiff::Timestamp;

use super::Table;
use super::chair::{Chair, Leaving};
use super::error::{ErrorKind, TableError};
use super::timer::{DAY, Millis, millis, timestamp};
use crate::ids::UserId;
use crate::log::Motion;
use crate::rules::Seat;
use crate::text;
use crate::text::Text;

/// A motion that not everybody has answered.
#[derive(Clone)]
pub(crate) struct PendingMotion {
    pub(crate) motion: Motion,
    pub(crate) proposed_by: Seat,
    /// The entry that put it.
    pub(crate) since: u32,
    pub(crate) agreed: Vec<UserId>,
    /// For an extension, the wait that it is about. It is looked up and not removed when that ends,
    /// so an undo that brings the wait back brings the motion back too.
    wait: Option<u32>,
}

/// What an entry did with its motion.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MotionStep {
    Put,
    Agreed,
    Carried,
    Declined,
}

fn replaces(new: Motion, old: Motion) -> bool {
    match (new, old) {
        (Motion::Pause { .. }, Motion::Pause { .. }) => true,
        (Motion::Extend { seat, .. }, Motion::Extend { seat: other, .. }) => seat == other,
        _ => new == old,
    }
}

impl Table {
    /// The motions that could still be carried at this time.
    pub(crate) fn open_motions(&self, now: Millis) -> impl Iterator<Item = &PendingMotion> {
        let is_open = move |pending: &&PendingMotion| match pending.motion {
            _ if self.has_ended() => false,
            Motion::Pause { until } => until.as_millisecond() > now,
            Motion::Extend { seat, .. } => self.wait_began(seat) == pending.wait,
            Motion::GiveBack { .. } => true,
        };
        self.motions.iter().filter(is_open)
    }

    /// The seats whose users have yet to agree.
    pub(crate) fn undecided(&self, pending: &PendingMotion) -> Vec<Seat> {
        let has_a_say = |seat: Seat, chair: &Chair| match pending.motion {
            Motion::Extend { seat: late, .. } if chair.user == self.chairs[late].user => false,
            Motion::GiveBack { seat: lost } if seat == lost => true,
            _ => chair.human().is_some(),
        };
        let is_undecided = |(seat, chair): &(Seat, &Chair)| {
            has_a_say(*seat, chair) && chair.user.is_some_and(|u| !pending.agreed.contains(&u))
        };
        let seats = self.chairs().filter(is_undecided);
        seats.map(|(seat, _)| seat).collect()
    }

    /// The end of the game's pause, if that is after `now`.
    pub(crate) fn paused_until(&self, now: Millis) -> Option<Timestamp> {
        let until = self.chairs[0].timer.paused_until;
        (until > now && !self.has_ended()).then(|| timestamp(until))
    }

    /// The seat through which a user may speak on this motion.
    pub(crate) fn speaker(&self, user: UserId, motion: Motion) -> Result<Seat, TableError> {
        let seat = match motion {
            Motion::GiveBack { seat } if self.checked_chair(seat)?.user == Some(user) => seat,
            _ => self.playing_seat(user)?,
        };
        self.running()?;
        Ok(seat)
    }

    pub(super) fn answer_motion(
        &mut self,
        user: UserId,
        motion: Motion,
        agree: bool,
    ) -> Result<MotionStep, TableError> {
        let proposed_by = self.speaker(user, motion)?;
        let open = self.open_motions(self.now()).find(|m| m.motion == motion);
        let (step, mut pending) = match open.cloned() {
            Some(pending) => (MotionStep::Agreed, pending),
            None if agree => (MotionStep::Put, self.put(motion, proposed_by)?),
            None => return Err(ErrorKind::Invalid.because(text!("motion-not-open"))),
        };
        self.motions.retain(|old| !replaces(motion, old.motion));
        if !agree {
            return Ok(MotionStep::Declined);
        }
        pending.agreed.push(user);
        if self.undecided(&pending).is_empty() {
            self.carry(motion)?;
            return Ok(MotionStep::Carried);
        }
        self.motions.push(pending);
        Ok(step)
    }

    fn put(&self, motion: Motion, proposed_by: Seat) -> Result<PendingMotion, TableError> {
        let days = self.rules.max_clock_days;
        let check_span = |span: Millis, rule: Text| {
            let is_within = (1..=Millis::from(days) * DAY).contains(&span);
            ErrorKind::Invalid.unless(is_within, rule)
        };
        let mut wait = None;
        match motion {
            Motion::Pause { until } => {
                let allowed = self.allowed().vacations;
                ErrorKind::WrongStatus.unless(allowed, text!("tournament-no-pauses"))?;
                let span = until.as_millisecond() - self.now();
                check_span(span, text!("motion-pause-span", days))?;
            }
            Motion::Extend { seat, seconds } => {
                self.checked_chair(seat)?;
                check_span(millis(Some(seconds)), text!("motion-extension-span", days))?;
                wait = self.wait_began(seat);
                let idle = text!("motion-no-deadline");
                ErrorKind::WrongStatus.unless(wait.is_some(), idle)?;
            }
            Motion::GiveBack { seat } => {
                let how = self.checked_chair(seat)?.left.map(|left| left.how);
                let kept = text!("motion-not-forfeited");
                ErrorKind::WrongStatus.unless(how == Some(Leaving::Forfeited), kept)?;
            }
        }
        Ok(PendingMotion {
            motion,
            proposed_by,
            since: self.seq,
            agreed: Vec::new(),
            wait,
        })
    }

    fn carry(&mut self, motion: Motion) -> Result<(), TableError> {
        let now = self.now();
        match motion {
            Motion::Pause { until } => self.hold_clocks(until.as_millisecond()),
            Motion::Extend { seat, seconds } => {
                // Undoing the turn that began this wait would take the extension with it.
                if self.can_be_rewound_by_another(seat) {
                    self.state.play_mut()?.rewinds.clear();
                }
                self.chairs[seat].timer.extend(millis(Some(seconds)), now);
            }
            Motion::GiveBack { seat } => {
                self.players_changed()?;
                let chair = &mut self.chairs[seat];
                (chair.bot, chair.left, chair.missed) = (None, None, 0);
                chair.before_turn = (0, chair.last_turn);
                chair.asked_at = self.seq;
                chair.timer.start_afresh(self.seq, now);
                self.leave_waits_to_bots();
            }
        }
        Ok(())
    }

    pub(super) fn resume(&mut self, user: UserId) -> Result<(), TableError> {
        self.playing_seat(user)?;
        let is_paused = self.paused_until(self.now()).is_some();
        ErrorKind::WrongStatus.unless(is_paused, text!("motion-not-paused"))?;
        self.hold_clocks(Millis::MIN);
        Ok(())
    }

    fn hold_clocks(&mut self, until: Millis) {
        let now = self.now();
        for chair in &mut self.chairs {
            chair.timer.hold(until, now);
        }
    }
}
