//! FROZEN. One seat's clock.
//!
//! Time is charged by the wait, not by the request. A wait begins when the position starts waiting
//! for a seat, and ends when it stops or the game comes to a new [`Stretch`]. If each request reset the
//! time, a player could stall for ever by sending one small command a day, or by undoing a turn and
//! giving it again.
//!
//! Nothing ticks. A timer holds the time that was `left` at the moment `as_of`, and is brought up to
//! date only by an entry, with that entry's own time. So a deadline is a function of the log, and a
//! server that is restarted, a second node and an auditor all work out the same one.
//!
//! - `begin` starts a wait with the whole `bank`: the time per turn, or what the bank holds.
//! - `end` charges it. A bank keeps the rest and earns its increment, up to the cap.
//! - `resume`, after an undo, takes up the ended wait with the time that it had left.
//! - `pause` moves the deadline by a vacation, paid from the allowance; ending it early refunds the rest.
//! - `hold` stops it for a pause of the whole game, `extend` adds time, and `forgive` leaves out an outage.
//!
//! For example, with a bank of 10 hours and an increment of 1: a wait begins at 0:00, and a turn at
//! 3:00 ends it, which leaves 7 + 1 hours. An undo at 4:00 resumes the wait with 7, so its deadline is
//! 11:00. A turn at 6:00 leaves 5 + 1: the increment is earned once, however often the seat undoes.

use jiff::Timestamp;

use crate::log::Clock;

/// Milliseconds: a span, or a time since 1970.
pub(crate) type Millis = i64;

pub(crate) const DAY: Millis = 86_400_000;

pub(crate) fn timestamp(millis: Millis) -> Timestamp {
    Timestamp::from_millisecond(millis).unwrap_or(Timestamp::MAX)
}

pub(super) fn millis(seconds: Option<u32>) -> Millis {
    Millis::from(seconds.unwrap_or(0)) * 1000
}

/// The part of a game that one wait may span. In table version 1 that is a whole round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stretch {
    pub(super) round: u32,
    pub(super) phase: u8,
    pub(super) simultaneous_step: u8,
}

/// From a seat being waited for until it no longer is, or its stretch ends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wait {
    /// The entry that began it.
    pub(crate) began: u32,
    pub(super) stretch: Stretch,
    pub(crate) since: Millis,
    /// The seat timed out, and a bot plays the rest of the wait.
    pub(super) stand_in: bool,
    /// The time that was left at `as_of`.
    left: Millis,
    as_of: Millis,
    /// What extensions have added to it. That is used last, and no bank keeps it.
    granted: Millis,
    /// The bank that it began with.
    bank: Millis,
    /// Without a clock: the time that was left before the latest turn broke the silence.
    unheard: Millis,
}

/// One seat's clock.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timer {
    clock: Option<Clock>,
    /// The time that the next wait begins with.
    pub(crate) bank: Millis,
    pub(crate) wait: Option<Wait>,
    /// The wait that an undo would resume.
    previous: Option<Wait>,
    /// The allowance not yet taken or booked.
    pub(crate) vacation: Millis,
    pub(crate) away_until: Millis,
    /// The end of the whole game's latest pause.
    pub(super) paused_until: Millis,
    /// Time used in a wait that the seat's own undo dropped. The waits that its next turns begin
    /// are that much shorter, or undoing and redoing a turn would renew them for ever.
    pub(super) spent: Millis,
}

impl Timer {
    /// Without a clock, each wait has the time `silence`, and the allowance is `vacation`.
    pub(super) fn new(clock: Option<Clock>, silence: Millis, vacation: Millis) -> Timer {
        Timer {
            clock,
            bank: clock.map_or(silence, |clock| millis(Some(clock.starting_seconds()))),
            wait: None,
            previous: None,
            vacation: clock.map_or(vacation, |clock| millis(clock.vacation_seconds)),
            away_until: Millis::MIN,
            paused_until: Millis::MIN,
            spent: 0,
        }
    }

    /// The clock stands still until then.
    pub(crate) fn stopped_until(&self) -> Millis {
        self.away_until.max(self.paused_until)
    }

    /// When the running wait's time is up; without a clock, when the seat can be claimed.
    pub(crate) fn deadline(&self) -> Option<Millis> {
        let wait = self.wait.filter(|wait| !wait.stand_in)?;
        Some(wait.as_of.max(self.stopped_until()) + wait.left)
    }

    pub(super) fn begin(&mut self, began: u32, stretch: Stretch, now: Millis) {
        self.wait = Some(Wait {
            began,
            stretch,
            since: now,
            stand_in: false,
            left: (self.bank - self.spent).max(0),
            granted: 0,
            bank: self.bank,
            unheard: self.bank,
            as_of: now,
        });
    }

    /// Charges the running wait for the time up to now.
    fn charge(&mut self, now: Millis) {
        let stopped_until = self.stopped_until();
        if let Some(wait) = &mut self.wait {
            let elapsed = (now - wait.as_of.max(stopped_until)).max(0);
            wait.left = (wait.left - elapsed).max(0);
            wait.as_of = now;
        }
    }

    pub(super) fn end(&mut self, now: Millis) {
        self.charge(now);
        self.previous = self.wait.take();
        if let (Some(wait), Some(clock)) = (self.previous, self.clock.filter(|c| c.is_bank())) {
            let earned = (wait.left - wait.granted).max(0) + millis(clock.increment_seconds);
            self.bank = earned.min(millis(clock.cap_seconds));
        }
    }

    /// Goes on with the previous wait and the time that it had left, so an undo gains none.
    pub(super) fn resume(&mut self, now: Millis) {
        self.wait = self.previous.take().map(|wait| Wait { as_of: now, ..wait });
    }

    /// Takes back what the resumed wait's last turn had earned: the increment, or a new silence.
    pub(super) fn unearn(&mut self, now: Millis) {
        self.bank = self.wait.map_or(self.bank, |wait| wait.bank);
        if let (None, Some(wait)) = (self.clock, &mut self.wait) {
            (wait.left, wait.as_of) = (wait.unheard, now);
        }
    }

    /// Goes back to what it was at a turn that is now undone. `earlier` is the timer of that moment,
    /// `at`. Says whether that has brought back a wait.
    pub(super) fn rewind(
        &mut self,
        mut earlier: Timer,
        at: Millis,
        now: Millis,
        own: bool,
    ) -> bool {
        let began = |timer: &Timer| timer.wait.map(|wait| wait.began);
        let is_same_wait = began(self) == began(&earlier);
        if is_same_wait && (self.clock.is_some() || !own) {
            return false;
        }
        self.charge(now);
        let used = match self.wait {
            Some(wait) if own && self.clock.is_some() => (self.bank - wait.left).max(0),
            _ => 0,
        };
        earlier.charge(at);
        self.wait = earlier.wait.map(|wait| Wait { as_of: now, ..wait });
        (self.bank, self.previous) = (earlier.bank, earlier.previous);
        match &mut self.wait {
            // A bank is one budget, so it pays at once.
            Some(wait) if self.clock.is_some_and(Clock::is_bank) => {
                wait.left = (wait.left - used).max(0);
            }
            _ => self.spent = self.spent.max(earlier.spent).max(used),
        }
        self.wait.is_some()
    }

    pub(super) fn hold(&mut self, until: Millis, now: Millis) {
        self.charge(now);
        self.paused_until = until;
    }

    /// A wait that is overdue gets the time from now.
    pub(super) fn extend(&mut self, by: Millis, now: Millis) {
        self.charge(now);
        if let Some(wait) = &mut self.wait {
            wait.left += by;
            wait.granted += by;
        }
    }

    /// Leaves this span out of the running wait, unless its time was up before.
    pub(super) fn forgive(&mut self, from: Millis, until: Millis) {
        let Some(as_of) = self.wait.map(|wait| wait.as_of) else {
            return;
        };
        if as_of < until && self.deadline() > Some(from) {
            self.charge(from.max(as_of));
            self.wait = self.wait.map(|wait| Wait {
                as_of: until,
                ..wait
            });
        }
    }

    /// Gives a seat that comes back the time that it started the game with.
    pub(super) fn start_afresh(&mut self, seq: u32, now: Millis) {
        self.bank = Timer::new(self.clock, self.bank, 0).bank;
        (self.previous, self.spent) = (None, 0);
        if let Some(wait) = self.wait {
            self.begin(seq, wait.stretch, now);
        }
    }

    /// Without a clock only silence counts, and any turn breaks it.
    pub(super) fn heard_from(&mut self, now: Millis) {
        if self.clock.is_none() {
            self.charge(now);
            if let Some(wait) = &mut self.wait {
                (wait.unheard, wait.left) = (wait.left, self.bank);
            }
        }
    }

    /// Pauses the clock until then, or as long as the allowance lasts. Time already used stays used.
    pub(super) fn pause(&mut self, until: Option<Millis>, now: Millis) {
        self.charge(now);
        self.vacation += self.away_until.max(now) - now;
        let length = (until.unwrap_or(now) - now).clamp(0, self.vacation);
        self.vacation -= length;
        self.away_until = if length > 0 {
            now + length
        } else {
            Millis::MIN
        };
    }

    /// Whether [`pause`](Self::pause) would move the end of the pause.
    pub(super) fn pause_would_change(mut self, until: Option<Millis>, now: Millis) -> bool {
        let before = self.away_until.max(now);
        self.pause(until, now);
        self.away_until.max(now) != before
    }
}

#[cfg(test)]
mod tests;
