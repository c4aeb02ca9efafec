//! What a table does by agreement.

use super::Model;
use crate::club_life::shown::{Millis, Motion, SECOND};

pub(crate) struct Pending {
    pub(crate) motion: Motion,
    pub(crate) waiting_for: Vec<usize>,
    /// When the wait that an extension is for began. An undo can bring that wait back.
    wait: Option<Millis>,
}

fn replaces(new: Motion, old: Motion) -> bool {
    match (new, old) {
        (Motion::Pause { .. }, Motion::Pause { .. }) => true,
        (Motion::Extend { seat, .. }, Motion::Extend { seat: other, .. }) => seat == other,
        _ => new == old,
    }
}

impl Model {
    pub(super) fn answer(&mut self, seat: usize, motion: Motion, agree: bool) {
        let open = self.open_motions().find(|open| open.motion == motion);
        let mut waiting_for =
            open.map_or_else(|| self.must_agree(motion), |open| open.waiting_for.clone());
        waiting_for.retain(|other| *other != seat);
        self.motions.retain(|open| !replaces(motion, open.motion));
        if agree && waiting_for.is_empty() {
            self.carry(motion);
        } else if agree {
            self.motions.push(Pending {
                motion,
                waiting_for,
                wait: self.extended_wait(motion),
            });
        }
    }

    fn must_agree(&self, motion: Motion) -> Vec<usize> {
        let mut seats = self.playing();
        match motion {
            Motion::Pause { .. } => {}
            Motion::Extend { seat, .. } => seats.retain(|other| *other != seat),
            Motion::GiveBack { seat } => seats.push(seat),
        }
        seats.sort_unstable();
        seats
    }

    fn carry(&mut self, motion: Motion) {
        match motion {
            Motion::Pause { until } => self.pause(until.millis()),
            Motion::Extend { seat, seconds } => self.seats[seat].clock.extend(seconds * SECOND),
            Motion::GiveBack { seat } => {
                self.leavers.retain(|leaver| leaver.seat != seat);
                self.set_missed(seat, 0);
                self.seats[seat].clock.refill();
                self.company_changes();
            }
        }
    }

    pub(super) fn pause(&mut self, until: Millis) {
        for seat in &mut self.seats {
            seat.clock.paused_until = until;
            // Nobody claims a turn in a pause, even one that was overdue before it.
            seat.clock.extend(0);
        }
    }

    pub(crate) fn paused_until(&self) -> Millis {
        self.seats[0].clock.paused_until
    }

    pub(crate) fn lapse_pauses(&mut self, now: Millis) {
        self.motions.retain(
            |open| !matches!(open.motion, Motion::Pause { until } if until.millis() <= now),
        );
    }

    pub(crate) fn open_motions(&self) -> impl Iterator<Item = &Pending> {
        let motions = self.motions.iter();
        motions.filter(|open| open.wait == self.extended_wait(open.motion))
    }

    fn extended_wait(&self, motion: Motion) -> Option<Millis> {
        let Motion::Extend { seat, .. } = motion else {
            return None;
        };
        let wait = self.seats[seat].clock.wait.filter(|wait| !wait.missed);
        wait.map(|wait| wait.since)
    }
}
