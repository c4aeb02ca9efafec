//! Each seat's score, by round and by source.

use serde::Serialize;
use utoipa::ToSchema;

use crate::engine::Position;
use crate::log::{ReplayError, Sealed};
use crate::rules::{Seat, Viewer};
use crate::table::Table;

/// The scores as they stood at the end of each round.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ScoreSheet {
    /// The entry that began the first of the rounds; null while there is none.
    #[schema(required)]
    pub began: Option<u32>,
    /// In order; a fork's begin where it does. The last is the round in play, or the final score.
    pub rounds: Vec<RoundScores>,
}

/// Running totals: what a round brought is the difference from the one before.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct RoundScores {
    /// Counted from 1.
    pub round: u32,
    /// The entry that ended the round; for the last round, the latest entry.
    pub seq: u32,
    /// By seat. Where the rules hide scores, only the viewer's own until the game has ended.
    pub seats: Vec<SeatScore>,
}

/// One seat's score.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SeatScore {
    pub seat: Seat,
    /// The sum of `sources`.
    pub total: i32,
    pub sources: Vec<ScoreSource>,
}

/// The points that have come from one source so far.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ScoreSource {
    /// The ruleset's own word for it.
    #[schema(example = "coins")]
    pub source: &'static str,
    pub points: i32,
}

fn score(position: &dyn Position, seat: Seat) -> SeatScore {
    let tally = position.tally(seat).into_iter();
    let sources: Vec<_> = tally
        .map(|(source, points)| ScoreSource { source, points })
        .collect();
    SeatScore {
        seat,
        total: sources.iter().map(|source| source.points).sum(),
        sources,
    }
}

impl ScoreSheet {
    /// The score sheet, as far as the viewer may know it. `log` is the table's own.
    ///
    /// # Errors
    /// If the log does not replay.
    pub fn of(table: &Table, log: &[Sealed], viewer: Viewer) -> Result<ScoreSheet, ReplayError> {
        let mut rounds: Vec<RoundScores> = Vec::new();
        let mut began = None;
        table.walk(log, &mut |then| {
            let Some(position) = then.position() else {
                return;
            };
            // Where a shared deal was broken off, the others' tallies would tell of cards to come.
            let is_over = table.outcome().is_some() || table.shared_deal().is_none();
            let open = table.has_ended() && is_over || position.tallies_are_open();
            let seats = Seat::all(table.config().seats).filter(|seat| open || viewer.sees(*seat));
            let seats: Vec<_> = seats.map(|seat| score(position, seat)).collect();
            // The entry also closes the round that was in play, unless an undo has gone back.
            let now = then.round();
            let first = rounds.last().map_or(now, |last| last.round.min(now));
            rounds.truncate(rounds.partition_point(|scores| scores.round < first));
            rounds.extend((first.max(1)..=now).map(|round| RoundScores {
                round,
                seq: then.seq(),
                seats: seats.clone(),
            }));
            began = if now > 0 {
                began.or(Some(then.seq()))
            } else {
                None
            };
        })?;
        Ok(ScoreSheet { began, rounds })
    }
}
