//! The final count.

use super::event::{Event, Log};
use super::ids::Phase;
use super::state::Orleans;
use crate::rules::{Outcome, Seat};

impl Orleans {
    pub(super) fn most_stations(&self) -> Option<Seat> {
        self.sole_best(|seat| self.players[seat].stations.len().into())
    }

    pub(super) fn score(&mut self, log: &mut Log) {
        // The end lays every hand open.
        self.revelations += 1;
        if let Some(seat) = self.most_stations() {
            self.gain_citizen(seat, log);
        }
        for seat in Seat::all(self.seat_count()) {
            log.public(Event::Scored {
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

    pub(super) fn points(&self, seat: Seat) -> i32 {
        self.points_by_source(seat).map(|(_, points)| points).sum()
    }

    pub(super) fn result(&self) -> Option<Outcome> {
        (self.phase == Phase::Over).then(|| {
            let scores = Seat::all(self.seat_count()).map(|seat| self.points(seat));
            Outcome::by_score(scores.collect(), |seat| self.players[seat].development)
        })
    }
}
