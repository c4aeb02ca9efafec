//! Merchants and trading stations.

use super::actions::{Bar, Check, require};
use super::command::Command;
use super::decisions::Offer;
use super::event::{Cause, Event, Journal};
use super::ids::{Good, Happening, Town, Way};
use super::state::{Journey, Orleans, Task};
use crate::rules::Seat;

impl Journey {
    /// One route of either kind, free of charge, past its goods.
    pub(super) const PLAIN: Journey = Journey {
        by: None,
        takes_good: false,
        optional: false,
        fare: 0,
        legs: 1,
    };
}

impl Orleans {
    /// The routes from the merchant's town: each one's index, far end and kind.
    pub(crate) fn exits(
        &self,
        seat: Seat,
        by: Option<Way>,
    ) -> impl Iterator<Item = (usize, Town, Way)> {
        let here = self.players[seat].merchant;
        let routes = self.components.routes.iter().enumerate();
        routes
            .filter(move |(_, route)| by.is_none_or(|by| by == route.by))
            .filter_map(move |(index, route)| Some((index, route.leads_from(here)?, route.by)))
    }

    pub(super) fn check_travel(&self, seat: Seat, by: Option<Way>) -> Check {
        require(
            !self.is_round_of(Happening::Curfew),
            Bar::Event(Happening::Curfew),
        )?;
        require(
            self.exits(seat, by).next().is_some(),
            Bar::NoRoute(by.unwrap_or(Way::Road)),
        )
    }

    pub(super) fn offer_routes(&self, seat: Seat, journey: Journey, offer: Offer) {
        if self.players[seat].coins >= journey.fare.into() {
            for (index, to, by) in self.exits(seat, journey.by) {
                let [first, second] = self.route_goods[index];
                let goods = [first, second.filter(|_| second != first)];
                for take in goods
                    .into_iter()
                    .filter(|good| journey.takes_good && good.is_some())
                {
                    offer(Command::Travel { to, by, take });
                }
                offer(Command::Travel { to, by, take: None });
            }
        }
        if journey.optional {
            offer(Command::Finish);
        }
    }

    pub(crate) fn travel(
        &mut self,
        seat: Seat,
        journey: Journey,
        (to, by): (Town, Way),
        take: Option<Good>,
        journal: &mut Journal,
    ) {
        let route = self.exits(seat, Some(by)).find(|(_, end, _)| *end == to);
        self.charge(seat, journey.fare.into(), Cause::Event, journal);
        self.players[seat].merchant = to;
        self.note_arrival(seat, to);
        journal.public(Event::Travelled { seat, to, by });
        if let (Some(good), Some((index, ..))) = (take, route) {
            let spaces = &mut self.route_goods[index];
            spaces[usize::from(spaces[0] != take)] = None;
            self.gain_good(seat, good, journal);
        }
        if journey.legs > 1 {
            self.ask(
                seat,
                Task::Travel(Journey {
                    legs: journey.legs - 1,
                    ..journey
                }),
            );
        }
    }

    /// Whether a station there keeps the seat from building one.
    pub(crate) fn is_taken(&self, seat: Seat, town: Town) -> bool {
        match town {
            Town::Orleans => self.players[seat].stations.contains(town),
            _ => self
                .players
                .iter()
                .any(|player| player.stations.contains(town)),
        }
    }

    pub(super) fn check_building(&self, seat: Seat) -> Check {
        let player = &self.players[seat];
        require(player.unbuilt_stations > 0, Bar::NoStation)?;
        require(!self.is_taken(seat, player.merchant), Bar::TownTaken)?;
        require(player.coins >= self.building_fee(), Bar::NoCoin)
    }

    pub(crate) fn build(&mut self, seat: Seat, journal: &mut Journal) {
        self.charge(seat, self.building_fee(), Cause::PlagueCard, journal);
        let player = &mut self.players[seat];
        player.unbuilt_stations -= 1;
        player.stations.insert(player.merchant);
        journal.public(Event::Built {
            seat,
            town: player.merchant,
        });
    }
}
