//! What a review says of single entries and commands.

use serde::Serialize;
use utoipa::ToSchema;

use super::line::DecidedBy;
use crate::ids::UserId;
use crate::json_text::JsonText;
use crate::rules::Seat;
use crate::schema::AnyCommand;
use crate::text::Text;

/// How a game stood after an entry, judged with every hand open.
#[derive(Debug, Serialize, ToSchema)]
pub struct ChancePoint {
    pub seq: u32,
    /// The round in which the entry began.
    pub round: u32,
    /// By seat. They add up to 1, but for rounding.
    pub chances: Vec<f32>,
    /// By seat, how much better the entry's draws were than the average of what might have come. The
    /// rest of the change since the point before is down to the choices made.
    pub luck: Vec<f32>,
}

/// One command, judged by what its seat knew then.
#[derive(Debug, Serialize, ToSchema)]
pub struct ReviewedDecision {
    /// Names it within the review. The numbers rise, with gaps.
    pub number: usize,
    /// Its entry, which may hold several. A fork at the entry before begins that turn again.
    pub seq: u32,
    pub round: u32,
    pub seat: Seat,
    /// Who held the seat then. Null for a bot's own seat, and in an imported game.
    #[schema(required)]
    pub user_id: Option<UserId>,
    /// What they are called.
    #[schema(value_type = String)]
    pub name: Text,
    pub by: DecidedBy,
    pub played: RatedCommand,
    /// What the expert prefers: the same, if it found nothing better.
    pub best: RatedCommand,
    /// The difference between their chances.
    pub loss: f32,
    /// The standard error of `loss`.
    pub noise: f32,
    /// Whether `loss` is at least 0.03 and over three times `noise`.
    pub mistake: bool,
}

/// A command, and its seat's chance after it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct RatedCommand {
    #[schema(value_type = AnyCommand)]
    pub command: JsonText,
    #[schema(value_type = String, example = "Bank: place a cube, take 3 coins")]
    pub label: Text,
    pub chance: f32,
}
