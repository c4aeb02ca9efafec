//! How each seat fared in a game that has ended, for statistics.

use std::collections::BTreeMap;

use super::standings::{Standing, standings};
use crate::bots::Bot;
use crate::log::{ReplayError, Sealed};
use crate::rules::Seat;
use crate::table::{Millis, Table};

/// A game's result, with where its points came from and how long it took.
#[derive(Clone, Debug)]
pub struct Performances {
    /// From the start to the end.
    pub milliseconds: i64,
    /// It was played to its end, and no bot took over from a player.
    pub is_whole: bool,
    /// In the order of the standings.
    pub seats: Vec<Performance>,
}

/// What a seat's starter, who answers for it, made of it.
#[derive(Clone, Debug)]
pub struct Performance {
    pub standing: Standing,
    /// When it moved in the first round: 1 for the seat that began.
    pub turn_order: u8,
    /// The server's bot that had the seat from the start.
    pub bot: Option<Bot>,
    /// The points by source. `None` if the game was aborted, or somebody else finished the seat.
    pub sources: Option<Vec<(&'static str, i32)>>,
    /// The milliseconds of each wait for the starter in person, the shortest first. Vacations and
    /// pauses do not count, nor does a wait that a plan answered at once.
    pub waits: Vec<i64>,
}

/// A wait as one entry leaves it. Only the next entry says how long that lasted.
struct OpenWait {
    seat: Seat,
    began: u32,
    counts_from: Millis,
}

impl Performances {
    /// `None` for a game without standings. `log` is the table's own.
    ///
    /// # Errors
    /// If the log does not replay.
    pub fn of(table: &Table, log: &[Sealed]) -> Result<Option<Performances>, ReplayError> {
        let (Some(standings), Some(position)) = (standings(table), table.position()) else {
            return Ok(None);
        };
        // An undo takes up an ended wait again, so a wait is known by the entry that began it.
        let mut waited = BTreeMap::<(Seat, u32), Millis>::new();
        let (mut open, mut started) = (Vec::<OpenWait>::new(), None);
        let mut first = None;
        table.walk(log, &mut |then| {
            let now = then.updated_at().as_millisecond();
            for wait in open.drain(..).filter(|wait| wait.counts_from < now) {
                *waited.entry((wait.seat, wait.began)).or_default() += now - wait.counts_from;
            }
            started = started.or(then.position().map(|_| now));
            first = first.or_else(|| Some(then.position()?.start_seat()));
            let own = then.chairs().filter(|(_, one)| one.user == one.starter);
            open.extend(own.filter_map(|(seat, chair)| {
                Some(OpenWait {
                    seat,
                    began: then.wait_began(seat)?,
                    counts_from: now.max(chair.timer.stopped_until()),
                })
            }));
        })?;

        // Bots finish a game that outlasts its round of a tournament, though nobody has left.
        let is_finished = table.outcome().is_some() && !table.is_played_out();
        let (first, seats) = (first.unwrap_or(Seat(0)), table.config().seats);
        let performance = |standing: Standing| {
            let (seat, chair) = (standing.seat, table.chair(standing.seat));
            let is_own = standing.left.is_none() && chair.user == chair.starter;
            let waits = waited.range((seat, 0)..=(seat, u32::MAX));
            let mut waits = Vec::from_iter(waits.map(|(_, length)| *length));
            waits.sort_unstable();
            Performance {
                standing,
                turn_order: (seat.0 + seats - first.0) % seats + 1,
                bot: chair.bot.filter(|_| chair.starter.is_none()),
                sources: (is_own && is_finished).then(|| position.tally(seat)),
                waits,
            }
        };
        let ended = table.updated_at().as_millisecond();
        Ok(Some(Performances {
            milliseconds: ended - started.unwrap_or(ended),
            is_whole: is_finished && standings.iter().all(|one| one.left.is_none()),
            seats: standings.into_iter().map(performance).collect(),
        }))
    }
}
