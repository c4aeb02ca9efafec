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
}

impl Timer {
    /// Without a clock, each wait has the time `silence`.
    pub(super) fn new(clock: Option<Clock>, silence: Millis) -> Timer {
        Timer {
            clock,
            bank: clock.map_or(silence, |clock| millis(Some(clock.starting_seconds()))),
            wait: None,
            previous: None,
            vacation: millis(clock.and_then(|clock| clock.vacation_seconds)),
            away_until: Millis::MIN,
        }
    }

    /// When the running wait's time is up; without a clock, when the seat can be claimed.
    pub(crate) fn deadline(&self) -> Option<Millis> {
        let wait = self.wait.filter(|wait| !wait.stand_in)?;
        Some(wait.as_of.max(self.away_until) + wait.left)
    }

    pub(super) fn begin(&mut self, began: u32, stretch: Stretch, now: Millis) {
        self.wait = Some(Wait {
            began,
            stretch,
            since: now,
            stand_in: false,
            left: self.bank,
            as_of: now,
        });
    }

    /// Charges the running wait for the time up to now.
    fn charge(&mut self, now: Millis) {
        if let Some(wait) = &mut self.wait {
            let elapsed = (now - wait.as_of.max(self.away_until)).max(0);
            wait.left = (wait.left - elapsed).max(0);
            wait.as_of = now;
        }
    }

    pub(super) fn end(&mut self, now: Millis) {
        self.charge(now);
        self.previous = self.wait.take();
        if let (Some(wait), Some(clock)) = (self.previous, self.clock.filter(|c| c.is_bank())) {
            let earned = wait.left + millis(clock.increment_seconds);
            self.bank = earned.min(millis(clock.cap_seconds));
        }
    }

    /// Goes on with the previous wait and the time that it had left, so an undo gains none.
    pub(super) fn resume(&mut self, now: Millis) {
        self.wait = self.previous.take().map(|wait| Wait { as_of: now, ..wait });
    }

    /// Without a clock only silence counts, and any turn breaks it.
    pub(super) fn heard_from(&mut self, now: Millis) {
        if let (None, Some(wait)) = (self.clock, &mut self.wait) {
            (wait.left, wait.as_of) = (self.bank, now);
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
mod tests {
    use super::*;

    const HOUR: Millis = 3_600_000;
    const SILENCE: Millis = 100 * HOUR;

    /// A timer whose first wait began at time 0.
    fn waiting(clock: serde_json::Value) -> Timer {
        let mut timer = Timer::new(serde_json::from_value(clock).unwrap(), SILENCE);
        timer.begin(1, Stretch::default(), 0);
        timer
    }

    fn bank_of_ten_hours() -> Timer {
        waiting(serde_json::json!({
            "bank_seconds": 36_000, "increment_seconds": 3600, "cap_seconds": 36_000,
            "vacation_seconds": 18_000,
        }))
    }

    #[test]
    fn an_undo_gains_no_time_and_no_second_increment() {
        let mut timer = bank_of_ten_hours();
        timer.end(3 * HOUR);
        assert_eq!((timer.bank, timer.deadline()), (8 * HOUR, None));
        timer.resume(4 * HOUR);
        assert_eq!(timer.deadline(), Some(11 * HOUR));
        timer.end(6 * HOUR);
        assert_eq!(timer.bank, 6 * HOUR);
    }

    #[test]
    fn a_bank_stays_between_its_increment_and_its_cap() {
        for (answered, bank) in [(0, 10 * HOUR), (50 * HOUR, HOUR)] {
            let mut timer = bank_of_ten_hours();
            timer.end(answered);
            assert_eq!(timer.bank, bank);
        }
    }

    #[test]
    fn the_time_per_turn_is_whole_in_each_wait_and_no_command_renews_it() {
        let mut timer = waiting(serde_json::json!({"per_turn_seconds": 7200}));
        timer.heard_from(HOUR);
        assert_eq!(timer.deadline(), Some(2 * HOUR));
        timer.end(HOUR);
        timer.begin(2, Stretch::default(), 5 * HOUR);
        assert_eq!(timer.deadline(), Some(7 * HOUR));
    }

    #[test]
    fn without_a_clock_any_command_breaks_the_silence() {
        let mut timer = waiting(serde_json::Value::Null);
        assert_eq!(timer.deadline(), Some(SILENCE));
        timer.heard_from(HOUR);
        assert_eq!(timer.deadline(), Some(HOUR + SILENCE));
    }

    #[test]
    fn a_pause_is_cut_to_the_allowance_and_ending_it_refunds_the_rest() {
        let mut timer = bank_of_ten_hours();
        timer.pause(Some(99 * HOUR), 2 * HOUR);
        assert_eq!((timer.away_until, timer.vacation), (7 * HOUR, 0));
        assert_eq!(timer.deadline(), Some(15 * HOUR));
        assert!(!timer.pause_would_change(Some(50 * HOUR), 3 * HOUR));
        assert!(timer.pause_would_change(None, 3 * HOUR));
        timer.pause(None, 3 * HOUR);
        assert_eq!(timer.vacation, 4 * HOUR);
        assert_eq!(timer.deadline(), Some(11 * HOUR));
    }
}
