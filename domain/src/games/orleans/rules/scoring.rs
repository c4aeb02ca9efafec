//! The final count.

use super::event::{Event, Journal};
use super::state::Orleans;
use crate::rules::{Rules, Seat};

impl Orleans {
    pub(crate) fn most_stations(&self) -> Option<Seat> {
        self.sole_best(|seat| self.players[seat].stations.len().into())
    }

    pub(crate) fn score(&mut self, journal: &mut Journal) {
        // The end lays every hand open.
        self.revelations += 1;
        if let Some(seat) = self.most_stations() {
            self.gain_citizen(seat, journal);
        }
        for seat in Seat::all(self.seats()) {
            journal.public(Event::Scored {
                seat,
                points: self.points(seat),
            });
        }
    }

    pub(super) fn points_by_source(&self, seat: Seat) -> impl Iterator<Item = (&'static str, i32)> {
        let (player, status) = (&self.players[seat], i32::from(self.status(seat)));
        let worth =
            |good| i32::from(player.goods[good]) * i32::from(self.components.goods[good].points);
        let base = [
            ("coins", player.coins as i32),
            ("goods", player.goods.kinds().map(worth).sum()),
            ("stations", i32::from(player.stations.len()) * status),
            ("citizens", i32::from(player.citizens) * status),
        ];
        let plague = self.options.plague.then(|| self.plague_points(seat));
        base.into_iter().chain(plague.into_iter().flatten())
    }

    pub(crate) fn points(&self, seat: Seat) -> i32 {
        self.points_by_source(seat).map(|(_, points)| points).sum()
    }
}
