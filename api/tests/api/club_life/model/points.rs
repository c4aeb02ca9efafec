//! A tournament's points and standings, from the sentences in which it states them.

use std::cmp::Reverse;

use super::tournament::{Round, RoundTable, Tournament};
use crate::club_life::shown::{Cell, Left, Line, Points, Standing};

/// 24 points for beating all rivals and none for beating none, a tie counting half.
fn against<Merit: Ord>(own: &Merit, rivals: impl Iterator<Item = Merit>) -> Points {
    let each = rivals.map(|rival| [0, 1200, 2400][(own.cmp(&rival) as isize + 1) as usize]);
    let each = Vec::from_iter(each);
    Points(each.iter().sum::<usize>() / each.len())
}

fn at_table(result: &[Standing], seat: usize) -> Points {
    let others = result.iter().filter(|other| other.seat != seat);
    let ranks = others.map(|other| Reverse(other.rank));
    against(&Reverse(result[seat].rank), ranks)
}

/// A forfeit gives nothing, unless all the others had resigned.
fn counts(result: &[Standing], own: &Standing) -> bool {
    let mut others = result.iter().filter(|other| other.seat != own.seat);
    own.left != Some(Left::Forfeited)
        || others.all(|other| other.left == Some(Left::Resigned) && other.rank > own.rank)
}

/// What a seat of a duplicate table is compared by. Whoever has left has no lead of their own.
fn merit(result: &[Standing], seat: usize) -> (bool, Points, i64) {
    let score = |standing: &Standing| standing.score.unwrap_or(0);
    let own = &result[seat];
    let lead = result.iter().map(|other| score(own) - score(other)).sum();
    let stayed = own.left.is_none();
    (
        stayed,
        at_table(result, seat),
        if stayed { lead } else { 0 },
    )
}

/// A ruling replaces the whole result, and gives a bot the best rank that is free.
fn counted(table: &RoundTable) -> Option<Vec<Standing>> {
    let Some(ranks) = &table.ruling else {
        return table.result.clone();
    };
    let free = (1..).find(|rank| !ranks.contains(rank)).unwrap();
    let ruled = |seat: usize| Standing {
        seat,
        user_id: None,
        rank: *ranks.get(seat).unwrap_or(&free),
        score: None,
        left: None,
    };
    Some((0..table.seats).map(ruled).collect())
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
        let others = round.tables.iter().filter(|other| other.game != game.game);
        let merits = others.map(|other| merit(&counted(other).unwrap(), seat));
        against(&merit(&result, seat), merits)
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
                    line.wins += usize::from(is_first && counts(&result, own));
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
