//! FROZEN. A game's time limit, as its first entry records it. `table::timer` keeps the time.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A time limit: give either `per_turn_seconds` or `bank_seconds`. No span may exceed 365 days.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(example = json!({"per_turn_seconds": 172800}))]
pub struct Clock {
    /// The time for each wait, from when a seat must decide until it has.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 31536000)]
    pub(crate) per_turn_seconds: Option<u32>,
    /// The time that each seat starts with, for the whole game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 31536000)]
    pub(crate) bank_seconds: Option<u32>,
    /// Added to the bank after each wait; by default 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(maximum = 31536000)]
    pub(crate) increment_seconds: Option<u32>,
    /// The bank never grows past this; by default `bank_seconds`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 31536000)]
    pub(crate) cap_seconds: Option<u32>,
    /// How long each seat may pause its clock in this game. By default 14 days, or none if the
    /// time per turn or the bank is under 12 hours.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(maximum = 31536000)]
    pub(crate) vacation_seconds: Option<u32>,
    pub(crate) on_timeout: OnTimeout,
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

impl Clock {
    /// The time per turn, or what the bank starts with.
    pub fn starting_seconds(self) -> u32 {
        self.per_turn_seconds.or(self.bank_seconds).unwrap_or(0)
    }

    pub(crate) fn is_bank(self) -> bool {
        self.bank_seconds.is_some()
    }
}
