//! FROZEN. The order of the entrants.

use std::cmp::Reverse;

use super::points::{self, BYE, Points};
use super::state::{Place, Tournament};

/// An entrant's line in the standings. The final adds nothing to it but `final_rank`.
#[derive(Clone, Default)]
pub(super) struct Line {
    pub(super) place: Place,
    /// 1 for the best; equals share a rank.
    pub(super) rank: u32,
    pub(super) final_rank: Option<u32>,
    pub(super) points: Points,
    pub(super) wins: u32,
    /// The mean points of the opponents in each game that counts.
    pub(super) opposition: Points,
    /// On the board, in the games that they stayed in.
    pub(super) score: i64,
}

impl Line {
    /// The least is the best.
    fn order(&self) -> impl Ord + use<> {
        let merit = (self.points, self.wins, self.opposition, self.score);
        (self.final_rank.unwrap_or(u32::MAX), Reverse(merit))
    }
}

impl Tournament {
    /// The best first, and equals in the order in which they entered.
    pub(super) fn standings(&self) -> Vec<Line> {
        let blank = |place| Line {
            place,
            ..Line::default()
        };
        let mut lines = Vec::from_iter((0..self.entrants.len()).map(blank));
        let mut counted: Vec<&[Place]> = Vec::new();
        for round in self.rounds.iter().filter(|round| round.ends_at.is_some()) {
            for place in &round.byes {
                lines[*place].points += BYE;
            }
            let results = points::of_round(round, self.setup.is_duplicate());
            for (table, result) in round.tables.iter().zip(results) {
                let Some(result) = result else {
                    continue;
                };
                let was_played = (0..result.seats.len()).any(|seat| result.earns(seat));
                for (index, (place, seat)) in table.places.iter().zip(&result.seats).enumerate() {
                    let line = &mut lines[*place];
                    if round.is_final {
                        // A final that all have forfeited leaves their order to the points.
                        line.final_rank = Some(if was_played { seat.rank } else { 1 });
                        continue;
                    }
                    line.points += result.points[index];
                    line.wins += u32::from(result.wins(index));
                    line.score +=
                        i64::from(seat.score.filter(|_| seat.left.is_none()).unwrap_or(0));
                }
                counted.extend((!round.is_final).then_some(&table.places[..]));
            }
        }
        let mut met = vec![(0_u64, 0_u64); lines.len()];
        for places in counted {
            let all: u64 = places.iter().map(|p| u64::from(lines[*p].points)).sum();
            for place in places {
                met[*place].0 += all - u64::from(lines[*place].points);
                met[*place].1 += places.len() as u64 - 1;
            }
        }
        for (line, (points, opponents)) in lines.iter_mut().zip(met) {
            line.opposition =
                (points + opponents / 2).checked_div(opponents).unwrap_or(0) as Points;
        }
        if self.rounds.is_empty() {
            lines.retain(|line| self.entrants[line.place].withdrawn.is_none());
        }
        lines.sort_by_key(Line::order);
        for index in 0..lines.len() {
            lines[index].rank = match index.checked_sub(1).map(|above| &lines[above]) {
                Some(above) if above.order() == lines[index].order() => above.rank,
                _ => index as u32 + 1,
            };
        }
        lines
    }
}
