//! FROZEN. What a round's results are worth.
//!
//! Points are the share of one's rivals that one has beaten, a tie counting half, times 24. So their
//! mean is 12 at a table of any size, and with up to five seats they are whole numbers. The rivals are
//! the table's other seats, or with a duplicate deal, the same seat at the round's other tables.

use super::entry::SeatResult;
use super::state::{Round, RoundTable};
use crate::table::Leaving;

/// Hundredths of a point.
pub(super) type Points = u32;

const BEST: Points = 2400;
/// The mean of any game, so that sitting out is no gain and no loss.
pub(super) const BYE: Points = BEST / 2;

/// `own` is one of `sorted`, which has at least two.
fn share<Merit: Ord>(own: &Merit, sorted: &[Merit]) -> Points {
    let beaten = sorted.partition_point(|other| other < own);
    let tied = sorted.partition_point(|other| other <= own) - beaten - 1;
    let (halves, rivals) = ((2 * beaten + tied) as u32, sorted.len() as u32 - 1);
    (BEST * halves + rivals) / (2 * rivals)
}

fn shares<Merit: Ord + Copy>(merits: &[Merit]) -> Vec<Points> {
    let mut sorted = merits.to_vec();
    sorted.sort_unstable();
    merits.iter().map(|own| share(own, &sorted)).collect()
}

impl RoundTable {
    /// The result that counts, by seat. In a ruling, a bot has the best rank that no entrant has.
    pub(super) fn counted(&self) -> Option<Vec<SeatResult>> {
        let Some(ranks) = &self.ruling else {
            return self.result.clone();
        };
        let free = (1..).find(|rank| !ranks.contains(rank))?;
        let seat = |seat: usize| SeatResult {
            rank: ranks.get(seat).copied().unwrap_or(free),
            score: None,
            left: None,
        };
        Some((0..self.seats).map(seat).collect())
    }
}

/// Among those who never move, the order of their forfeits is only that of their turns. So a forfeit
/// earns nothing, unless all the others had already given the game up.
pub(super) fn earns_nothing(result: &[SeatResult], seat: usize) -> bool {
    let own = result[seat];
    let gave_up =
        |other: &&SeatResult| other.left == Some(Leaving::Resigned) && other.rank > own.rank;
    own.left == Some(Leaving::Forfeited) && result.iter().filter(gave_up).count() + 1 < result.len()
}

fn table_points(result: &[SeatResult]) -> Vec<Points> {
    let merits = result.iter().map(|seat| std::cmp::Reverse(seat.rank));
    shares(&Vec::from_iter(merits))
}

/// What compares a seat with its like at other tables: having stayed, then its place at its own table,
/// then its lead over that table's mean. The lead of somebody who left is a bot's, and does not count.
fn merit(result: &[SeatResult], seat: usize) -> (bool, Points, i64) {
    let score = |seat: &SeatResult| i64::from(seat.score.unwrap_or(0));
    let lead = score(&result[seat]) * result.len() as i64 - result.iter().map(score).sum::<i64>();
    let stayed = result[seat].left.is_none();
    (stayed, table_points(result)[seat], lead * i64::from(stayed))
}

/// For each table, its result and its points by seat, if they count yet.
pub(super) fn of_round(
    round: &Round,
    is_duplicate: bool,
) -> Vec<Option<(Vec<SeatResult>, Vec<Points>)>> {
    let is_sealed = is_duplicate && !round.has_ended;
    let counted = |table: &RoundTable| table.counted().filter(|_| !is_sealed);
    let results = Vec::from_iter(round.tables.iter().map(counted));
    let known = Vec::from_iter(results.iter().flatten());
    let by_seat = (is_duplicate && known.len() > 1).then(|| {
        let of_seat = |seat| shares(&Vec::from_iter(known.iter().map(|r| merit(r, seat))));
        Vec::from_iter((0..known[0].len()).map(of_seat))
    });
    let mut index = 0;
    let mut with_points = |result: Vec<SeatResult>| {
        let mut points: Vec<Points> = match &by_seat {
            Some(by_seat) => by_seat.iter().map(|points| points[index]).collect(),
            None => table_points(&result),
        };
        for seat in (0..result.len()).filter(|seat| earns_nothing(&result, *seat)) {
            points[seat] = 0;
        }
        index += 1;
        (result, points)
    };
    let results = results.into_iter();
    results.map(|result| result.map(&mut with_points)).collect()
}
