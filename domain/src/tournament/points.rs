//! FROZEN. What a round's results are worth.
//!
//! Points are the share of one's rivals that one has beaten, a tie counting half, times 24. So their
//! mean is 12 at a table of any size, and with up to five seats they are whole numbers. The rivals are
//! the table's other seats, or with a duplicate deal, the same seat at the round's other tables.

use std::cmp::Reverse;

use super::entry::SeatResult;
use super::state::{Round, RoundTable};
use crate::table::Leaving;

/// Hundredths of a point.
pub(super) type Points = u32;

const BEST: Points = 2400;
/// The mean of any game, so that sitting out is no gain and no loss.
pub(super) const BYE: Points = BEST / 2;

/// Where a table's ranks come from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Board,
    Abort,
    Ruling,
}

/// A table's result as it counts, by seat.
pub(super) struct Counted {
    source: Source,
    pub(super) seats: Vec<SeatResult>,
    pub(super) points: Vec<Points>,
}

/// `field` is at least two, oneself included.
fn share(beaten: usize, lost_to: usize, field: usize) -> Points {
    let rivals = field as u32 - 1;
    let halves = rivals + beaten as u32 - lost_to as u32;
    (BEST * halves + rivals) / (2 * rivals)
}

/// How many of `sorted` are below `own`, and how many above.
fn around<Merit: Ord>(own: &Merit, sorted: &[Merit]) -> (usize, usize) {
    let below = sorted.partition_point(|other| other < own);
    let above = sorted.len() - sorted.partition_point(|other| other <= own);
    (below, above)
}

fn sorted<Merit: Ord>(merits: impl Iterator<Item = Merit>) -> Vec<Merit> {
    let mut merits = Vec::from_iter(merits);
    merits.sort_unstable();
    merits
}

fn by_places(seats: &[SeatResult]) -> Vec<Points> {
    let ranks = sorted(seats.iter().map(|seat| Reverse(seat.rank)));
    let points = |seat: &SeatResult| {
        let (beaten, lost_to) = around(&Reverse(seat.rank), &ranks);
        share(beaten, lost_to, seats.len())
    };
    seats.iter().map(points).collect()
}

impl RoundTable {
    /// The ranks of a ruling, unless it only confirms those that the entrants had.
    fn overruled(&self) -> Option<&[u32]> {
        let ranks = &self.ruling.as_ref()?.ranks;
        let own = self.result.as_ref().filter(|_| !self.ended_after_ruling);
        let agrees =
            |own: &Vec<SeatResult>| (0..self.places.len()).all(|s| own[s].rank == ranks[s]);
        (!own.is_some_and(agrees)).then_some(ranks)
    }

    /// With the points of its places.
    fn counted(&self) -> Option<Counted> {
        let ruled = |&rank| SeatResult {
            rank,
            score: None,
            left: None,
            reserve: None,
        };
        let (source, seats) = match (self.overruled(), &self.result) {
            (Some(ranks), _) => (Source::Ruling, ranks.iter().map(ruled).collect()),
            (None, Some(own)) if own[0].score.is_some() => (Source::Board, own.clone()),
            (None, own) => (Source::Abort, own.clone()?),
        };
        Some(Counted {
            source,
            points: by_places(&seats),
            seats,
        })
    }
}

impl Counted {
    /// Among those who never move, the order of their forfeits is only that of their turns. So a forfeit
    /// earns nothing, unless all the others had already given the game up.
    pub(super) fn earns(&self, seat: usize) -> bool {
        let own = self.seats[seat];
        let gave_up =
            |other: &&SeatResult| other.left == Some(Leaving::Resigned) && other.rank > own.rank;
        own.left != Some(Leaving::Forfeited)
            || self.seats.iter().filter(gave_up).count() + 1 == self.seats.len()
    }

    /// Where all rank alike, nobody has won. An abort is a draw among those who stayed, or it would
    /// give each of them the win that only one could have played for.
    pub(super) fn wins(&self, seat: usize) -> bool {
        let first = self.seats.iter().filter(|other| other.rank == 1).count();
        let is_decided = match self.source {
            Source::Abort => first == 1,
            Source::Board | Source::Ruling => first < self.seats.len(),
        };
        is_decided && self.seats[seat].rank == 1 && self.earns(seat)
    }

    /// Over the table's mean score. Where somebody has left, that is partly a bot's, and there is none.
    fn lead(&self, seat: usize) -> Option<i64> {
        let score = |seat: &SeatResult| i64::from(seat.score.unwrap_or(0));
        let total: i64 = self.seats.iter().map(score).sum();
        let all_stayed = self.seats.iter().all(|seat| seat.left.is_none());
        all_stayed.then(|| score(&self.seats[seat]) * self.seats.len() as i64 - total)
    }
}

/// Turns one seat's points for its place into those against its like at the other tables. Having stayed
/// comes first, then the place, and then the lead, between two that have one.
fn compare(tables: &mut [&mut Counted], seat: usize) {
    let merit = |table: &&mut Counted| {
        let stayed = table.seats[seat].left.is_none();
        ((stayed, table.points[seat]), table.lead(seat))
    };
    let merits = Vec::from_iter(tables.iter().map(merit));
    let places = sorted(merits.iter().map(|(place, _)| *place));
    let leads = sorted(merits.iter().filter(|(_, lead)| lead.is_some()));
    for (table, own) in tables.iter_mut().zip(&merits) {
        let (mut beaten, mut lost_to) = around(&own.0, &places);
        if own.1.is_some() {
            let first = leads.partition_point(|other| other.0 < own.0);
            let end = leads.partition_point(|other| other.0 <= own.0);
            let (below, above) = around(&own, &leads[first..end]);
            (beaten, lost_to) = (beaten + below, lost_to + above);
        }
        table.points[seat] = share(beaten, lost_to, merits.len());
    }
}

/// Only what was played out on the board is compared. As in bridge, a table that was not gets the mean.
fn score_as_duplicate(tables: &mut [Option<Counted>]) {
    let mut played = Vec::new();
    for table in tables.iter_mut().flatten() {
        let mean = |seat: &SeatResult| if seat.left.is_none() { BYE } else { 0 };
        match table.source {
            Source::Board => played.push(table),
            Source::Abort => table.points = table.seats.iter().map(mean).collect(),
            Source::Ruling => {}
        }
    }
    if played.len() > 1 {
        (0..played[0].seats.len()).for_each(|seat| compare(&mut played, seat));
    }
}

/// For each table, its result, if that counts yet.
pub(super) fn of_round(round: &Round, is_duplicate: bool) -> Vec<Option<Counted>> {
    let is_sealed = is_duplicate && !round.has_ended;
    let counted = |table: &RoundTable| table.counted().filter(|_| !is_sealed);
    let mut tables = Vec::from_iter(round.tables.iter().map(counted));
    if is_duplicate && tables.len() > 1 {
        score_as_duplicate(&mut tables);
    }
    for table in tables.iter_mut().flatten() {
        for seat in 0..table.seats.len() {
            table.points[seat] *= Points::from(table.earns(seat));
        }
    }
    tables
}
