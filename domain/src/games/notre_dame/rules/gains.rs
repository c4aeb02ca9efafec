//! Gaining prestige, cubes, coins and health.

use super::event::Event;
use super::options::Edition;
use super::pieces::{Perk, Source};
use super::state::{Journal, NotreDame};
use crate::rules::Seat;

/// How many coins the 2017 edition has.
pub(crate) const COINS: u16 = 25;

impl NotreDame {
    /// Every gain of prestige goes through here, and gets the Park's bonus once (ND-R1).
    pub(super) fn award(
        &mut self,
        seat: Seat,
        points: impl Into<i32>,
        source: Source,
        journal: &mut Journal,
    ) {
        let points = points.into();
        if points > 0 {
            let player = self.player_mut(seat);
            let park_bonus = player.park_bonus();
            player.earned[source as usize] += points;
            player.earned_by_park += i32::from(park_bonus);
            let prestige = points + i32::from(park_bonus);
            journal.public(Event::PrestigeGained {
                seat,
                prestige,
                park_bonus,
                source,
            });
        }
    }

    pub(super) fn gain_cubes(&mut self, seat: Seat, wanted: u8, journal: &mut Journal) {
        let player = self.player_mut(seat);
        let cubes = wanted.min(player.reserve);
        player.reserve -= cubes;
        player.supply += cubes;
        journal.public(Event::CubesGained { seat, cubes });
    }

    /// The coins that nobody owns; `None` if they are unlimited.
    pub(crate) fn pool(&self) -> Option<u16> {
        let owned: u16 = Seat::all(self.seats)
            .map(|seat| self.player(seat).coins)
            .sum();
        (self.options.edition == Edition::Anniversary).then(|| COINS - owned)
    }

    pub(crate) fn gain_coins(&mut self, seat: Seat, wanted: u8, journal: &mut Journal) {
        let wanted = u16::from(wanted);
        let pooled = self.pool().map_or(wanted, |pool| pool.min(wanted));
        self.player_mut(seat).coins += pooled;
        let payer = (pooled < wanted)
            .then(|| self.richest_opponent(seat))
            .flatten();
        if pooled > 0 || payer.is_none() {
            journal.public(Event::CoinsGained {
                seat,
                coins: pooled,
                from: None,
            });
        }
        if let Some(payer) = payer {
            let coins = (wanted - pooled).min(self.player(payer).coins);
            self.player_mut(payer).coins -= coins;
            self.player_mut(seat).coins += coins;
            journal.public(Event::CoinsGained {
                seat,
                coins,
                from: Some(payer),
            });
        }
    }

    /// Who pays what the pool cannot (ND-R7).
    fn richest_opponent(&self, seat: Seat) -> Option<Seat> {
        let coins = |seat| self.player(seat).coins;
        let most = Seat::all(self.seats).map(coins).max()?;
        seat.onwards(self.seats)
            .skip(1)
            .find(|other| coins(*other) == most)
    }

    pub(super) fn heal(&mut self, seat: Seat, wanted: u8, journal: &mut Journal) {
        let player = self.player_mut(seat);
        let removed = wanted.min(player.rats);
        player.rats -= removed;
        journal.public(Event::RatsRemoved {
            seat,
            removed,
            rats: player.rats,
        });
    }

    pub(super) fn gain_perk(&mut self, seat: Seat, perk: Perk, times: u8, journal: &mut Journal) {
        match perk {
            Perk::Coin => self.gain_coins(seat, times, journal),
            Perk::Cube => self.gain_cubes(seat, times, journal),
            Perk::Heal => self.heal(seat, times, journal),
        }
    }
}
