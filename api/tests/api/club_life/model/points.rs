//! A tournament's points and standings, from the sentences in which it states them.

use std::cmp::{Ordering, Reverse};

use super::tournament::{Round, RoundTable, Tournament};
use crate::club_life::shown::{Cell, Left, Line, Points, Standing};

/// 24 points for beating all rivals and none for beating none, a tie counting half.
fn against(rivals: impl Iterator<Item = Ordering>) -> Points {
    let each = Vec::from_iter(rivals.map(|own| [0, 1200, 2400][(own as isize + 1) as usize]));
    Points(each.iter().sum::<usize>() / each.len())
}

fn at_table(result: &[Standing], seat: usize) -> Points {
    let others = result.iter().filter(|other| other.seat != seat);
    against(others.map(|other| other.rank.cmp(&result[seat].rank)))
}

/// A forfeit gives nothing, unless all the others had resigned.
fn counts(result: &[Standing], own: &Standing) -> bool {
    let mut others = result.iter().filter(|other| other.seat != own.seat);
    own.left != Some(Left::Forfeited)
        || others.all(|other| other.left == Some(Left::Resigned) && other.rank > own.rank)
}

/// How a seat of a duplicate table does against its like. Leads count only if nobody left either table.
fn duel(own: &[Standing], rival: &[Standing], seat: usize) -> Ordering {
    let place = |result: &[Standing]| (result[seat].left.is_none(), at_table(result, seat));
    let lead = |result: &[Standing]| -> i64 {
        let over = |other: &Standing| result[seat].score.unwrap() - other.score.unwrap();
        result.iter().map(over).sum()
    };
    match own.iter().chain(rival).all(|one| one.left.is_none()) {
        true => (place(own), lead(own)).cmp(&(place(rival), lead(rival))),
        false => place(own).cmp(&place(rival)),
    }
}

/// What a ruling puts in place of the result, unless it confirms that. A bot gets the best rank that
/// no entrant has or shares, and then all are renumbered from 1.
fn overruled(table: &RoundTable) -> Option<Vec<Standing>> {
    let given = table.ruling.as_ref()?;
    let mut order = given.clone();
    order.sort_unstable();
    let gap = order.iter().zip(1..).find(|(rank, due)| *rank > due);
    let free = gap.map_or(given.len() + 1, |(_, due)| due);
    let ranks = Vec::from_iter((0..table.seats).map(|seat| *given.get(seat).unwrap_or(&free)));
    let ruled = |seat: usize| Standing {
        seat,
        user_id: None,
        rank: 1 + ranks.iter().filter(|rank| **rank < ranks[seat]).count(),
        score: None,
        left: None,
    };
    let agrees = |own: &Vec<Standing>| (0..given.len()).all(|s| own[s].rank == ruled(s).rank);
    let confirms = !table.was_ruled_running && table.result.as_ref().is_some_and(agrees);
    (!confirms).then(|| (0..table.seats).map(ruled).collect())
}

fn counted(table: &RoundTable) -> Option<Vec<Standing>> {
    overruled(table).or_else(|| table.result.clone())
}

fn counts_as_aborted(table: &RoundTable) -> bool {
    overruled(table).is_none() && table.result.as_ref().unwrap()[0].score.is_none()
}

impl Tournament {
    /// The result of a table, as far as it may be shown.
    pub(crate) fn result(&self, round: &Round, table: &RoundTable) -> Option<Vec<Standing>> {
        counted(table).filter(|_| round.is_over || !self.terms.duplicate)
    }

    fn points(&self, round: &Round, game: &RoundTable, seat: usize) -> Points {
        let result = counted(game).unwrap();
        if !counts(&result, &result[seat]) {
            return Points(0);
        }
        if !self.terms.duplicate || round.tables.len() == 1 {
            return at_table(&result, seat);
        }
        if counts_as_aborted(game) {
            return Points(if result[seat].left.is_none() { 1200 } else { 0 });
        }
        let is_compared = |t: &RoundTable| overruled(t).is_none() && !counts_as_aborted(t);
        let others = round.tables.iter().filter(|other| other.game != game.game);
        let rivals = Vec::from_iter(others.filter(|other| is_compared(other)));
        if !is_compared(game) || rivals.is_empty() {
            return at_table(&result, seat);
        }
        let duels = rivals
            .iter()
            .map(|rival| duel(&result, &counted(rival).unwrap(), seat));
        against(duels)
    }

    /// A place's line without its rank and opposition, and the places that it has met.
    fn line(&self, place: usize) -> (Line, Vec<usize>) {
        let (mut line, mut met) = (Line::default(), Vec::new());
        (line.user_id, line.withdrawn) =
            (self.entrants[place].user, self.entrants[place].withdrawn);
        for round in &self.rounds {
            let (bye, table) = (round.byes.contains(&place), round.table_of(place));
            let mut cell = Cell {
                game: table.map(|table| table.game),
                bye,
                rank: None,
                points: bye.then_some(Points(1200)),
            };
            if let Some(table) = table
                && let Some(result) = self.result(round, table)
            {
                let own = &result[table.places.iter().position(|p| *p == place).unwrap()];
                cell.rank = Some(own.rank);
                if round.is_final {
                    let was_played = result.iter().any(|one| counts(&result, one));
                    line.final_rank = if was_played { cell.rank } else { Some(1) };
                } else {
                    cell.points = Some(self.points(round, table, own.seat));
                    let ranks = || result.iter().map(|other| other.rank);
                    let is_first = ranks().min() == cell.rank && ranks().max() > cell.rank;
                    let is_shared = ranks().filter(|rank| *rank == own.rank).count() > 1;
                    let is_draw = is_shared && counts_as_aborted(table);
                    line.wins += usize::from(is_first && !is_draw && counts(&result, own));
                    line.score += own.score.filter(|_| own.left.is_none()).unwrap_or(0);
                    met.extend(table.places.iter().filter(|other| **other != place));
                }
            }
            line.points.0 += cell.points.unwrap_or_default().0;
            line.rounds.push(cell);
        }
        (line, met)
    }

    /// The best first, and equals as they entered.
    pub(crate) fn standings(&self) -> Vec<Line> {
        let all = Vec::from_iter((0..self.entrants.len()).map(|place| self.line(place)));
        let with_opposition = |(line, met): &(Line, Vec<usize>)| {
            let points = met.iter().map(|other| all[*other].0.points.0);
            Line {
                opposition: Points((points.sum::<usize>() + met.len() / 2) / met.len().max(1)),
                ..line.clone()
            }
        };
        let mut lines = Vec::from_iter(all.iter().map(with_opposition));
        lines.retain(|line| line.withdrawn.is_none() || !self.rounds.is_empty());
        let merit = |line: &Line| {
            let in_final = line.final_rank.map(Reverse);
            (
                in_final,
                line.points,
                line.wins,
                line.opposition,
                line.score,
            )
        };
        let merits = Vec::from_iter(lines.iter().map(merit));
        for line in &mut lines {
            line.rank = 1 + merits.iter().filter(|other| **other > merit(line)).count();
        }
        lines.sort_by_key(|line| line.rank);
        lines
    }
}
