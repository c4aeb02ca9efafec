//! Clocks. They count spells of being waited for, not requests.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Milliseconds: a span, or a time since 1970.
pub(super) type Millis = i64;

const DAY_SECONDS: u32 = 86_400;
pub(super) const DAY: Millis = DAY_SECONDS as Millis * 1000;
/// Without a clock, a seat that is silent for this long can be claimed.
const SILENCE: Millis = 30 * DAY;
const LONGEST_SECONDS: u32 = 365 * DAY_SECONDS;

pub(super) fn timestamp(millis: Millis) -> Timestamp {
    Timestamp::from_millisecond(millis).unwrap_or(Timestamp::MAX)
}

/// A time limit: give either `per_turn_seconds` or `bank_seconds`. No span may exceed 365 days.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(example = json!({"per_turn_seconds": 172800}))]
pub struct Clock {
    /// The time for each spell of being waited for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 31536000)]
    per_turn_seconds: Option<u32>,
    /// The time that each seat starts with, for the whole game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 31536000)]
    bank_seconds: Option<u32>,
    /// Added to the bank after each spell; by default 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(maximum = 31536000)]
    increment_seconds: Option<u32>,
    /// The bank never grows past this; by default `bank_seconds`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 31536000)]
    cap_seconds: Option<u32>,
    /// How long each seat may pause its clock in this game. By default 14 days, or none if the
    /// time per turn or the bank is under 12 hours.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(maximum = 31536000)]
    vacation_seconds: Option<u32>,
    pub(super) on_timeout: OnTimeout,
}

/// What happens when a seat's time is up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OnTimeout {
    /// A bot plays that turn at once.
    #[default]
    Bot,
    /// Nothing, until another player claims the turn for the bot.
    Claim,
}

fn millis(seconds: Option<u32>) -> Millis {
    Millis::from(seconds.unwrap_or(0)) * 1000
}

impl Clock {
    /// Spells out the defaults, so that a game keeps them if they ever change.
    pub(super) fn with_defaults(mut self) -> Clock {
        let slow = self.starting_time() >= DAY / 2;
        self.vacation_seconds
            .get_or_insert(if slow { 14 * DAY_SECONDS } else { 0 });
        if let Some(bank) = self.bank_seconds {
            self.increment_seconds.get_or_insert(0);
            self.cap_seconds.get_or_insert(bank);
        }
        self
    }

    pub(super) fn check(self) -> Result<(), String> {
        let bank_parts = self.increment_seconds.or(self.cap_seconds);
        let spans = [
            self.increment_seconds,
            self.cap_seconds,
            self.vacation_seconds,
        ];
        let longest = spans
            .into_iter()
            .map(millis)
            .fold(self.starting_time(), Millis::max);
        let fault = if self.per_turn_seconds.is_some() == self.bank_seconds.is_some() {
            "needs either `per_turn_seconds` or `bank_seconds`"
        } else if self.per_turn_seconds.is_some() && bank_parts.is_some() {
            "takes `increment_seconds` and `cap_seconds` only with `bank_seconds`"
        } else if self.starting_time() == 0 {
            "needs at least 1 second"
        } else if self.cap_seconds < self.bank_seconds {
            "cannot have `cap_seconds` below `bank_seconds`"
        } else if longest > millis(Some(LONGEST_SECONDS)) {
            "takes no span over 365 days"
        } else {
            return Ok(());
        };
        Err(format!("A clock {fault}."))
    }

    /// The time per turn, or what the bank starts with.
    pub fn starting_seconds(self) -> u32 {
        self.per_turn_seconds.or(self.bank_seconds).unwrap_or(0)
    }

    fn starting_time(self) -> Millis {
        millis(Some(self.starting_seconds()))
    }

    pub(super) fn is_bank(self) -> bool {
        self.bank_seconds.is_some()
    }
}

/// From a seat being waited for until it no longer is, or the round ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spell {
    /// The entry that began it.
    pub(super) began: u32,
    pub(super) round: u32,
    pub(super) since: Millis,
    /// The seat timed out, and a bot plays the rest of the spell.
    pub(super) stand_in: bool,
    /// The time that was left at `as_of`.
    left: Millis,
    as_of: Millis,
}

/// One seat's clock.
#[derive(Clone, Copy, Debug)]
pub(super) struct Timer {
    clock: Option<Clock>,
    /// The time that the next spell begins with.
    pub(super) bank: Millis,
    pub(super) spell: Option<Spell>,
    /// The spell that an undo would resume.
    previous: Option<Spell>,
    /// The allowance not yet taken or booked.
    pub(super) vacation: Millis,
    pub(super) away_until: Millis,
}

impl Timer {
    pub(super) fn new(clock: Option<Clock>) -> Timer {
        Timer {
            clock,
            bank: clock.map_or(SILENCE, Clock::starting_time),
            spell: None,
            previous: None,
            vacation: millis(clock.and_then(|clock| clock.vacation_seconds)),
            away_until: Millis::MIN,
        }
    }

    /// When the running spell's time is up; without a clock, when the seat can be claimed.
    pub(super) fn deadline(&self) -> Option<Millis> {
        let spell = self.spell.filter(|spell| !spell.stand_in)?;
        Some(spell.as_of.max(self.away_until) + spell.left)
    }

    /// When a quarter of the spell's time is left, but at most a day before the deadline.
    pub(super) fn reminder(&self) -> Option<Millis> {
        Some(self.deadline()? - (self.bank / 4).min(DAY))
    }

    pub(super) fn begin(&mut self, began: u32, round: u32, now: Millis) {
        self.spell = Some(Spell {
            began,
            round,
            since: now,
            stand_in: false,
            left: self.bank,
            as_of: now,
        });
    }

    /// Charges the running spell for the time up to now.
    fn charge(&mut self, now: Millis) {
        if let Some(spell) = &mut self.spell {
            let elapsed = (now - spell.as_of.max(self.away_until)).max(0);
            spell.left = (spell.left - elapsed).max(0);
            spell.as_of = now;
        }
    }

    pub(super) fn end(&mut self, now: Millis) {
        self.charge(now);
        self.previous = self.spell.take();
        if let (Some(spell), Some(clock)) = (self.previous, self.clock.filter(|c| c.is_bank())) {
            let earned = spell.left + millis(clock.increment_seconds);
            self.bank = earned.min(millis(clock.cap_seconds));
        }
    }

    /// Goes on with the previous spell and the time that it had left, so an undo gains none.
    pub(super) fn resume(&mut self, now: Millis) {
        self.spell = self.previous.take().map(|spell| Spell {
            as_of: now,
            ..spell
        });
    }

    /// Without a clock only silence counts, and any turn breaks it.
    pub(super) fn heard_from(&mut self, now: Millis) {
        if let (None, Some(spell)) = (self.clock, &mut self.spell) {
            (spell.left, spell.as_of) = (SILENCE, now);
        }
    }

    /// Moves a pause booked before the start to the start, which spares the allowance.
    pub(super) fn start(&mut self, booked_until: Option<Millis>, now: Millis) {
        *self = Timer::new(self.clock);
        self.pause(booked_until, now);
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
}
