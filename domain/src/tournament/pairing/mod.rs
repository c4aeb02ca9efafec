//! Who sits with whom, and in which seat. Pairings are logged, so all of this is free to change.
//!
//! Blocks between entrants play no part, or blocking would be a way to pick one's opponents.

mod annealing;
mod opponents;
mod seats;

use super::entry::TournamentFormat;
use super::state::{Place, Round, Tournament};
use crate::rules::Seed;
use opponents::Meetings;

/// A round's groups, the largest first. One that is too small for a game has a bye.
type Groups = Vec<Vec<Place>>;

/// As few groups as possible, whose sizes differ by at most one, unless some would be below `least`.
/// Then all are full but the last.
fn sizes(entrants: usize, seats: usize, least: usize) -> Vec<usize> {
    let groups = entrants.div_ceil(seats);
    let size = |group: usize| match entrants / groups >= least {
        true => entrants / groups + usize::from(group < entrants % groups),
        false => seats.min(entrants - group * seats),
    };
    (0..groups).map(size).collect()
}

fn cut(order: &[Place], sizes: &[usize]) -> Groups {
    let mut order = order.iter().copied();
    let group = |size: &usize| order.by_ref().take(*size).collect();
    sizes.iter().map(group).collect()
}

impl Tournament {
    /// The tables with their entrants by seat, and those who have a bye.
    pub(super) fn pair_next_round(&self) -> (Groups, Vec<Place>) {
        let least = usize::from(self.setup.least_seats);
        let active = Vec::from_iter(self.active());
        let sizes = sizes(active.len(), self.setup.seats.into(), least);
        let seed = Seed::from_text(&self.id.to_string());
        let mut groups = match self.setup.format {
            TournamentFormat::League => self.league_round(&active, &sizes, seed),
            TournamentFormat::Swiss => self.swiss_round(&sizes, seed),
        };
        // With a duplicate deal, bots fill a table instead.
        let byes = groups.pop_if(|last| last.len() < least && !self.setup.is_duplicate());
        (groups, byes.unwrap_or_default())
    }

    /// The best who are still in, the very best in seat 0.
    pub(super) fn finalists(&self) -> Vec<Place> {
        let best = self.standings().into_iter().map(|line| line.place);
        let still_in = best.filter(|place| self.entrants[*place].withdrawn.is_none());
        still_in
            .take(self.setup.finalists.unwrap_or(0).into())
            .collect()
    }

    fn history(&self) -> Vec<Groups> {
        let groups = |round: &Round| {
            let tables = round.tables.iter().map(|table| table.places.clone());
            let byes = (!round.byes.is_empty()).then(|| round.byes.clone());
            tables.chain(byes).collect()
        };
        self.rounds.iter().map(|round| groups(round)).collect()
    }

    /// A round that looks good by itself can leave no good later ones, so all are planned together. The
    /// plan is a function of the field, and is followed for as long as that stays the same.
    fn league_round(&self, active: &[Place], sizes: &[usize], seed: Seed) -> Groups {
        let (history, places) = (self.history(), self.entrants.len());
        let plan = |past: &[Groups]| {
            let (rounds, met) = (self.setup.rounds as usize, Meetings::new(places, past));
            let mut plan = opponents::spread(active, sizes, rounds - past.len(), met, seed);
            seats::spread(&mut plan, past, places, seed);
            plan
        };
        if active.len() == places {
            let mut whole = plan(&[]);
            if whole.starts_with(&history) {
                return whole.swap_remove(history.len());
            }
        }
        plan(&history).swap_remove(0)
    }

    fn swiss_round(&self, sizes: &[usize], seed: Seed) -> Groups {
        let (history, places) = (self.history(), self.entrants.len());
        let seed = seed.derive("round", &[history.len() as u32]);
        let mut points = vec![0; places];
        for line in self.standings() {
            points[line.place] = line.points;
        }
        // Equals are drawn by lot, so that friends who entered together do not sit together.
        let mut order = Vec::from_iter(self.active());
        seed.stream("lots", &[]).shuffle(&mut order);
        order.sort_by_key(|place| std::cmp::Reverse(points[*place]));
        let met = Meetings::new(places, &history);
        let mut round = [opponents::swiss(cut(&order, sizes), &points, met, seed)];
        seats::spread(&mut round, &history, places, seed);
        let [round] = round;
        round
    }
}
