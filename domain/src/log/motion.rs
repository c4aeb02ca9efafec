//! FROZEN. What the players of a running game can agree on.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::Seat;

/// Something that takes effect once all who still play have agreed to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Motion {
    /// No clock runs until then, which is within 365 days.
    Pause { until: Timestamp },
    /// The seat's present deadline moves. Its own player need not agree.
    Extend {
        seat: Seat,
        #[schema(minimum = 1, maximum = 31536000)]
        seconds: u32,
    },
    /// A forfeited seat goes back to its player, who must agree too.
    GiveBack { seat: Seat },
}
