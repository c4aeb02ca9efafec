//! The short answer to a turn, for programs that need no view.

use serde::Serialize;
use utoipa::ToSchema;

use super::game::Prompt;
use super::log_items::Reader;
use crate::ids::GameId;
use crate::people::People;
use crate::rules::{Seat, Viewer};
use crate::table::{Status, Table};

/// What a turn is answered with under `Prefer: return=minimal`. Each field is as in `Game`.
#[derive(Debug, Serialize, ToSchema)]
pub struct MinimalGame {
    pub id: GameId,
    pub status: Status,
    /// The number of the latest entry.
    pub seq: u32,
    /// Null if you no longer hold a seat.
    #[schema(required)]
    pub you: Option<MinimalYou>,
    /// The server's signed word on `id`, `seq` and the entry's hash. Keep it to check the record against.
    pub receipt: String,
}

/// The caller's next decision.
#[derive(Debug, Serialize, ToSchema)]
pub struct MinimalYou {
    pub seat: Seat,
    /// Null while the seat has nothing to decide.
    #[schema(required)]
    pub prompt: Option<Prompt>,
}

impl MinimalGame {
    /// `seat` is the caller's own.
    pub fn of(table: &Table, seat: Option<Seat>, people: &People, receipt: String) -> MinimalGame {
        let you = |seat| {
            let reader = Reader::new(table, Viewer::Seat(seat), people);
            let prompt = Prompt::at(table.position(), &reader, seat);
            MinimalYou { seat, prompt }
        };
        MinimalGame {
            id: table.id(),
            status: table.status(),
            seq: table.seq(),
            you: seat.map(you),
            receipt,
        }
    }
}
