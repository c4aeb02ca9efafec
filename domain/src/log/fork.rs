//! FROZEN. How the first entry of a fork records the moves that led to it.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::canonical::Digest;
use crate::ids::GameId;
use crate::rules::Seat;
use crate::schema::AnyCommand;

/// Where a fork comes from, with all that it takes to get there: its record needs no other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Fork {
    pub(crate) game: GameId,
    /// The entry after which it branches off.
    pub(crate) seq: u32,
    /// Whether what no seat knew was shuffled anew from the fork's own seed.
    pub(crate) fresh_future: bool,
    pub(crate) history: Vec<SeedSegment>,
}

/// A fork of a fork may have changed its seed on the way, so a history is cut where the seed changes.
/// The first seed deals; each later one reshuffles what no seat knew, before its moves are played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Stretch)]
pub(crate) struct SeedSegment {
    pub(crate) seed: Digest,
    pub(crate) moves: Vec<Move>,
}

/// A command that stood when the fork branched off.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Move {
    pub(crate) seat: Seat,
    /// Null where the seat retracted a secret choice.
    #[schema(value_type = Option<AnyCommand>)]
    pub(crate) command: Option<Packed>,
}

/// A command as JSON text. A cached fork holds thousands, and a `Value` is ten times the size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Value", into = "Value")]
pub(crate) struct Packed(Box<str>);

impl From<Value> for Packed {
    fn from(command: Value) -> Packed {
        Packed(command.to_string().into())
    }
}

impl From<Packed> for Value {
    fn from(packed: Packed) -> Value {
        serde_json::from_str(&packed.0).expect("it was made from JSON")
    }
}
