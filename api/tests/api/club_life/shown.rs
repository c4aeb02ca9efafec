//! The parts of the server's JSON that the simulator reads.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use uuid::Uuid;

/// Milliseconds: a span, or a time since 1970.
pub(super) type Millis = i64;

pub(super) const SECOND: Millis = 1000;
pub(super) const MINUTE: Millis = 60 * SECOND;
pub(super) const HOUR: Millis = 60 * MINUTE;
pub(super) const DAY: Millis = 24 * HOUR;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(transparent)]
pub(super) struct Time(Timestamp);

impl Time {
    pub(super) fn at(millis: Millis) -> Self {
        Self(Timestamp::from_millisecond(millis).unwrap())
    }

    pub(super) fn millis(self) -> Millis {
        self.0.as_millisecond()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Status {
    Open,
    Running,
    Finished,
    Aborted,
}

#[derive(Clone, Deserialize)]
pub(super) struct Game {
    pub(super) club: Option<Uuid>,
    pub(super) id: Uuid,
    pub(super) seq: i32,
    pub(super) ruleset: String,
    pub(super) status: Status,
    pub(super) abort_reason: Option<String>,
    pub(super) host: Uuid,
    pub(super) created_at: Time,
    pub(super) updated_at: Time,
    pub(super) clock: Option<Terms>,
    pub(super) start_when_full: bool,
    pub(super) seeded: bool,
    pub(super) rated: bool,
    pub(super) pool: Option<String>,
    pub(super) seats: Vec<Seat>,
    pub(super) waiting_for: Vec<usize>,
    pub(super) paused_until: Option<Time>,
    #[serde(default)]
    pub(super) motions: Vec<OpenMotion>,
    pub(super) outcome: Option<Outcome>,
    pub(super) standings: Option<Vec<Standing>>,
    pub(super) you: Option<You>,
    pub(super) sealed: bool,
    pub(super) tournament: Option<Place>,
}

/// A game's place in a tournament.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Place {
    pub(super) id: Uuid,
    pub(super) duplicate: bool,
    pub(super) allow: Allowed,
    pub(super) played_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub(super) struct Allowed {
    pub(super) undo: bool,
    pub(super) substitutes: bool,
    pub(super) vacations: bool,
    pub(super) abort_votes: bool,
}

impl Game {
    pub(super) fn has_ended(&self) -> bool {
        matches!(self.status, Status::Finished | Status::Aborted)
    }

    pub(super) fn seat_of(&self, user: Uuid) -> Option<usize> {
        self.seats
            .iter()
            .position(|seat| seat.user_id == Some(user))
    }

    pub(super) fn users(&self) -> impl Iterator<Item = Uuid> {
        self.seats.iter().filter_map(|seat| seat.user_id)
    }

    /// Those who hold a seat and have not left it to a bot.
    pub(super) fn players(&self) -> impl Iterator<Item = Uuid> {
        self.seats.iter().filter_map(Seat::player)
    }

    /// Those who hold a seat or started in one, and so can see it whatever it is.
    pub(super) fn members(&self) -> impl Iterator<Item = Uuid> {
        let starters = self.seats.iter().filter_map(|seat| seat.starter_id);
        self.users().chain(starters)
    }

    /// Whether its players may do this, which only a tournament can forbid.
    pub(super) fn allows(&self, what: fn(Allowed) -> bool) -> bool {
        self.tournament.is_none_or(|place| what(place.allow))
    }

    pub(super) fn free_seats(&self) -> usize {
        self.seats.iter().filter(|seat| seat.is_free()).count()
    }

    pub(super) fn all_agree(&self) -> bool {
        self.seats.iter().all(|seat| !seat.must_agree)
    }
}

/// A game's `clock`.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Terms {
    pub(super) per_turn_seconds: Option<i64>,
    pub(super) bank_seconds: Option<i64>,
    pub(super) increment_seconds: Option<i64>,
    pub(super) cap_seconds: Option<i64>,
    pub(super) vacation_seconds: Option<i64>,
    pub(super) on_timeout: OnTimeout,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum OnTimeout {
    Bot,
    Claim,
}

#[derive(Clone, Deserialize)]
pub(super) struct Seat {
    pub(super) name: Option<String>,
    pub(super) user_id: Option<Uuid>,
    pub(super) starter_id: Option<Uuid>,
    pub(super) bot: Option<String>,
    pub(super) left: Option<Left>,
    pub(super) must_agree: bool,
    pub(super) erased: bool,
    pub(super) waiting_since: Option<Time>,
    pub(super) deadline: Option<Time>,
    pub(super) bank_seconds: Option<i64>,
    pub(super) away_until: Option<Time>,
    pub(super) vacation_seconds: i64,
    pub(super) missed_turns: u8,
    pub(super) votes_to_abort: bool,
}

impl Seat {
    pub(super) fn player(&self) -> Option<Uuid> {
        self.user_id.filter(|_| self.bot.is_none())
    }

    pub(super) fn is_free(&self) -> bool {
        self.user_id.is_none() && self.bot.is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Left {
    Resigned,
    Forfeited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Motion {
    Pause { until: Time },
    Extend { seat: usize, seconds: i64 },
    GiveBack { seat: usize },
}

#[derive(Clone, Deserialize)]
pub(super) struct OpenMotion {
    pub(super) motion: Motion,
    pub(super) waiting_for: Vec<usize>,
}

#[derive(Clone, Deserialize)]
pub(super) struct Outcome {
    pub(super) winners: Vec<usize>,
    pub(super) scores: Vec<i64>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(super) struct Standing {
    pub(super) seat: usize,
    pub(super) user_id: Option<Uuid>,
    pub(super) rank: usize,
    pub(super) score: Option<i64>,
    pub(super) left: Option<Left>,
}

#[derive(Clone, Deserialize)]
pub(super) struct You {
    pub(super) can_undo: bool,
    pub(super) can_delete: bool,
    pub(super) prompt: Option<Prompt>,
}

#[derive(Clone, Deserialize)]
pub(super) struct Prompt {
    pub(super) id: String,
    pub(super) choices: Vec<Choice>,
}

#[derive(Clone, Deserialize)]
pub(super) struct Choice {
    pub(super) command: Value,
}

#[derive(Deserialize)]
pub(super) struct Tournament {
    pub(super) id: Uuid,
    pub(super) created_at: Time,
    pub(super) status: Stage,
    pub(super) round: usize,
    pub(super) round_ends_at: Option<Time>,
    pub(super) games: Vec<Pairing>,
    pub(super) standings: Vec<Line>,
    pub(super) reserves: Vec<Named>,
}

/// A tournament's status.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stage {
    Open,
    Running,
    Finished,
    Cancelled,
}

#[derive(Deserialize)]
pub(super) struct Named {
    pub(super) user_id: Uuid,
}

#[derive(Deserialize)]
pub(super) struct Pairing {
    pub(super) id: Uuid,
    pub(super) round: usize,
    pub(super) status: String,
    pub(super) players: Vec<Named>,
}

/// An entrant's line in a tournament's standings.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub(super) struct Line {
    pub(super) user_id: Uuid,
    pub(super) rank: usize,
    pub(super) points: Points,
    pub(super) wins: usize,
    pub(super) opposition: Points,
    pub(super) score: i64,
    pub(super) final_rank: Option<usize>,
    pub(super) withdrawn: Option<Withdrawal>,
    pub(super) rounds: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub(super) struct Cell {
    pub(super) game: Option<Uuid>,
    pub(super) bye: bool,
    pub(super) rank: Option<usize>,
    pub(super) points: Option<Points>,
}

/// In hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(from = "f64")]
pub(super) struct Points(pub(super) usize);

impl From<f64> for Points {
    fn from(points: f64) -> Self {
        Self((points * 100.0).round() as usize)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Withdrawal {
    Own,
    Organiser,
    Absent,
    Gone,
}

/// An entry of a game's log, as it is stored.
#[derive(Debug, Deserialize)]
pub(super) struct Entry {
    pub(super) seq: i32,
    pub(super) at: Time,
    pub(super) actor: Actor,
    pub(super) action: Action,
}

#[derive(Debug, Deserialize)]
pub(super) struct Actor {
    pub(super) via: String,
    pub(super) user: Option<Uuid>,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Action {
    Start {},
    Turn {
        seat: usize,
    },
    #[serde(alias = "retract")]
    Undo {
        seat: usize,
    },
    Timeout {
        seat: usize,
    },
    Resign {},
    Substitute {
        seat: usize,
    },
    Vote {
        abort: bool,
    },
    Vacation {
        until: Option<Time>,
    },
    Outage {
        from: Time,
        until: Time,
    },
    Motion {
        motion: Motion,
        agree: bool,
    },
    Resume {},
    PlayOut {},
    #[serde(other)]
    Other,
}
