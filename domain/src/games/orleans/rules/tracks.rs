//! Recruiting, the tracks and their rewards.

use super::actions::{Bar, Check, require};
use super::components::Reward;
use super::event::{Cause, Event, Journal};
use super::ids::{Follower, Good, Place, Technology};
use super::plague_ids::PlagueCard;
use super::state::{Orleans, Task};
use crate::rules::Seat;

impl Orleans {
    pub(crate) fn check_recruit(&self, seat: Seat, follower: Follower) -> Check {
        require(
            self.supply.followers[follower] > 0,
            Bar::NoFollower(follower),
        )?;
        match follower {
            Follower::Monk => Ok(()),
            track => self.check_step(seat, track),
        }
    }

    pub(crate) fn recruit(&mut self, seat: Seat, follower: Follower, journal: &mut Journal) {
        self.enlist(seat, follower, journal);
        self.take_step(seat, follower, journal);
    }

    /// Moves a follower from the supply to the bag.
    pub(super) fn enlist(&mut self, seat: Seat, follower: Follower, journal: &mut Journal) {
        self.supply.followers[follower] -= 1;
        self.players[seat].bag[follower.piece()] += 1;
        journal.public(Event::Recruited { seat, follower });
    }

    /// What the seat's next step on a track would give, if there is one.
    pub(crate) fn next_reward(&self, seat: Seat, track: Follower) -> Option<Reward> {
        let step = self.players[seat].steps[track];
        let mut reward = *self.components.tracks[track].get(usize::from(step))?;
        reward.citizen &= step >= self.furthest_steps[track];
        Some(reward)
    }

    pub(crate) fn check_step(&self, seat: Seat, track: Follower) -> Check {
        self.check_reward(
            &self
                .next_reward(seat, track)
                .ok_or(Bar::TrackEnded(track))?,
        )
    }

    pub(crate) fn take_step(&mut self, seat: Seat, track: Follower, journal: &mut Journal) {
        let Some(reward) = self.next_reward(seat, track) else {
            return;
        };
        let step = self.players[seat].steps[track] + 1;
        self.players[seat].steps[track] = step;
        self.furthest_steps[track] = self.furthest_steps[track].max(step);
        journal.public(Event::Advanced { seat, track, step });
        self.take_reward(seat, reward, journal);
    }

    pub(super) fn check_reward(&self, reward: &Reward) -> Check {
        if let Some(good) = reward.good {
            require(self.supply.goods[good] > 0, Bar::NoGood(good))?;
        }
        require(
            reward.technology.is_none() || self.supply.technology > 0,
            Bar::NoTechnology,
        )?;
        let in_stock = |stack| self.tiles_up_to(stack).next().is_some();
        require(reward.tile_up_to_stack.is_none_or(in_stock), Bar::NoTile)
    }

    pub(super) fn take_reward(&mut self, seat: Seat, reward: Reward, journal: &mut Journal) {
        self.gain_coins(seat, reward.coins.into(), Cause::Action, journal);
        self.develop(seat, reward.development, journal);
        if let Some(good) = reward.good {
            self.supply.goods[good] -= 1;
            self.gain_good(seat, good, journal);
        }
        if let Some(technology) = reward.technology {
            self.supply.technology -= 1;
            let player = &mut self.players[seat];
            player.held_technology += 1;
            player.held_farmer_technology += u8::from(technology == Technology::FarmerOnly);
            journal.public(Event::TechnologyGained { seat });
        }
        if reward.citizen {
            self.gain_citizen(seat, journal);
        }
        if let Some(up_to_stack) = reward.tile_up_to_stack {
            self.ask(seat, Task::Tile { up_to_stack });
        }
    }

    pub(super) fn tiles_up_to(&self, stack: u8) -> impl Iterator<Item = Place> {
        self.tiles
            .iter()
            .filter(move |tile| self.components.places[*tile].stack <= Some(stack))
    }

    pub(super) fn take_tile(&mut self, seat: Seat, tile: Place, journal: &mut Journal) {
        self.tiles.remove(tile);
        self.players[seat].places.insert(tile);
        journal.public(Event::TileGained { seat, tile });
    }

    pub(crate) fn develop(&mut self, seat: Seat, points: u8, journal: &mut Journal) {
        let from = self.players[seat].development;
        let space = from
            .saturating_add(points)
            .min(self.components.last_development_space());
        if space == from {
            return;
        }
        let status = self.components.status_at(space);
        let player = &mut self.players[seat];
        player.development = space;
        player.highest_status = player.highest_status.max(status);
        journal.public(Event::Developed {
            seat,
            points: space - from,
            space,
            status,
        });
        for index in 0..self.components.development.len() {
            let milestone = self.components.development[index];
            if !(from + 1..=space).contains(&milestone.space) {
                continue;
            }
            if !self.is_under(PlagueCard::NoDevelopmentCoins) {
                self.gain_coins(
                    seat,
                    milestone.coins.into(),
                    Cause::DevelopmentTrack,
                    journal,
                );
            }
            if milestone.citizen && milestone.space > self.furthest_development {
                self.gain_citizen(seat, journal);
            }
        }
        self.furthest_development = self.furthest_development.max(space);
    }

    pub(super) fn gain_coins(
        &mut self,
        seat: Seat,
        coins: u32,
        cause: Cause,
        journal: &mut Journal,
    ) {
        if coins > 0 {
            self.players[seat].coins += coins;
            journal.public(Event::CoinsGained { seat, coins, cause });
        }
    }

    pub(super) fn gain_good(&mut self, seat: Seat, good: Good, journal: &mut Journal) {
        self.players[seat].goods[good] += 1;
        journal.public(Event::GoodGained { seat, good });
    }

    pub(super) fn return_goods(
        &mut self,
        seat: Seat,
        good: Good,
        count: u8,
        journal: &mut Journal,
    ) {
        self.players[seat].goods[good] -= count;
        self.supply.goods[good] += count;
        journal.public(Event::GoodsReturned { seat, good, count });
    }

    pub(super) fn gain_citizen(&mut self, seat: Seat, journal: &mut Journal) {
        self.players[seat].citizens += 1;
        journal.public(Event::CitizenGained { seat });
    }
}
