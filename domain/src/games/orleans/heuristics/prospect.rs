//! Where a seat will stand once it has performed its ready places, if nobody gets in its way.
//!
//! The `expert` bot judges this in place of the board. So a planned action is worth what its effect
//! is, and the network need not learn every effect twice.

use crate::games::orleans::rules::collections::{Followers, Goods, Set};
use crate::games::orleans::rules::components::Reward;
use crate::games::orleans::rules::ids::{Bonus, Follower, Phase, Piece, Place, Town, Way};
use crate::games::orleans::rules::state::{Orleans, Task};
use crate::rules::{Id, Kind, Seat};

pub(super) struct Prospect<'a> {
    game: &'a Orleans,
    seat: Seat,
    pub(super) coins: u32,
    pub(super) goods: Goods,
    pub(super) steps: Followers,
    pub(super) development: u8,
    pub(super) citizens: u8,
    pub(super) technology: u8,
    pub(super) merchant: Town,
    pub(super) stations: Set<Town>,
    pub(super) unbuilt_stations: u8,
    /// The towns where the seat cannot build.
    pub(super) taken: Set<Town>,
    pub(super) bag: Followers,
    /// The places that are counted as performed.
    pub(super) performed: Set<Place>,
    /// Those of them whose effect is a choice or a draw that is not foreseen here.
    pub(super) undecided: Set<Place>,
    pub(super) tiles_due: u8,
    pub(super) deeds: Deeds,
}

/// What the deeds offer for each kind of follower.
#[derive(Default)]
pub(super) struct Deeds {
    /// The best bonus in coins, if there is room.
    pub(super) coins: [Option<u8>; Follower::COUNT],
    /// The vacancies of each deed that lacks only one or two followers for its citizen, as a bit for
    /// each kind that fits. A deed that lacks one has 0 for the second.
    pub(super) nearly_done: [[u8; 2]; 8],
}

impl Deeds {
    fn of(game: &Orleans) -> Deeds {
        let mut deeds = Deeds::default();
        for (index, face) in game.deed_faces() {
            let (mut count, mut last, mut kinds) = (0, [0; 2], 0_u8);
            for (need, taken) in face.spaces.iter().zip(&game.deeds[index]) {
                if taken.is_none() {
                    let fits = need.follower().map_or(0x7f, |kind| 1 << kind.index());
                    (count, last, kinds) = (count + 1, [fits, last[0]], kinds | fits);
                }
            }
            if count == 0 || !game.is_deed_open(face) {
                continue;
            }
            if face.citizen && count <= 2 {
                deeds.nearly_done[index] = last;
            }
            let paid = face.bonuses.iter().find(|one| one.bonus == Bonus::Coins);
            let coins = Some(paid.map_or(1, |paid| paid.amount));
            while kinds != 0 {
                let best = &mut deeds.coins[kinds.trailing_zeros() as usize];
                *best = coins.max(*best);
                kinds &= kinds - 1;
            }
        }
        deeds
    }
}

impl Orleans {
    /// Whether the seat has yet to take its last action of this round.
    pub(super) fn may_still_act(&self, seat: Seat) -> bool {
        self.phase < Phase::Actions || self.phase == Phase::Actions && !self.players[seat].passed
    }

    pub(super) fn prospect(&self, seat: Seat) -> Prospect<'_> {
        let player = &self.players[seat];
        let stations = self.players.iter().map(|player| player.stations);
        let mut taken = stations.fold(Set::EMPTY, Set::or);
        taken.remove(Town::Orleans);
        let mut prospect = Prospect {
            game: self,
            seat,
            coins: player.coins,
            goods: player.goods,
            steps: player.steps,
            development: player.development,
            citizens: player.citizens,
            technology: player.held_technology,
            merchant: player.merchant,
            stations: player.stations,
            unbuilt_stations: player.unbuilt_stations,
            taken: taken.or(player.stations),
            bag: Followers::EMPTY,
            performed: Set::EMPTY,
            undecided: Set::EMPTY,
            tiles_due: 0,
            deeds: Deeds::of(self),
        };
        for piece in Piece::ALL {
            if let Some(kind) = piece.follower() {
                prospect.bag[kind] += player.bag[piece];
            }
        }
        match self.task(seat) {
            Some(Task::Village) => prospect.undecided.insert(Place::Village),
            Some(Task::Tile { .. }) => prospect.tiles_due += 1,
            Some(Task::Travel(journey)) => prospect.travel(journey.by, journey.takes_good),
            Some(Task::Pharmacy) => prospect.buy_development(),
            _ => {}
        }
        if self.may_still_act(seat) {
            prospect.perform_all();
        }
        prospect
    }
}

impl Prospect<'_> {
    fn perform_all(&mut self) {
        let (game, seat) = (self.game, self.seat);
        let places = game.players[seat].places.iter();
        let ready: Set<_> = places.filter(|place| game.is_ready(seat, *place)).collect();
        let will_build = ready.contains(Place::Guildhall);
        // A station is built before the merchant leaves, or else in the first free town.
        if will_build {
            self.build();
        }
        for place in ready.iter() {
            if place.sends_to_deeds() {
                self.send_from(place);
            } else if place != Place::Guildhall && game.check_action(seat, place).is_ok() {
                self.perform(place);
                if will_build && place.travels().is_some() {
                    self.build();
                }
            }
        }
    }

    fn clear(&mut self, place: Place) {
        self.performed.insert(place);
        for (_, piece) in self.game.players[self.seat].board.pieces(place) {
            if let Some(kind) = piece.follower() {
                self.bag[kind] += 1;
            }
        }
    }

    fn perform(&mut self, place: Place) {
        let game = self.game;
        self.clear(place);
        if let Some(kind) = place.recruits() {
            self.bag[kind] += 1;
            if let Some(reward) = game.next_reward(self.seat, kind) {
                self.steps[kind] += 1;
                self.take(reward);
            }
        } else if let Some(reward) = game.components.places[place].gives {
            self.take(reward);
        } else if let Some(way) = place.travels() {
            self.travel(Some(way), true);
        } else {
            match place {
                Place::Hospital => self.coins += u32::from(game.status(self.seat)),
                Place::Office => self.coins += u32::from(self.stations.len()),
                Place::Pharmacy => self.buy_development(),
                _ => self.undecided.insert(place),
            }
        }
    }

    fn take(&mut self, reward: Reward) {
        self.coins += u32::from(reward.coins);
        self.citizens += u8::from(reward.citizen);
        self.technology += u8::from(reward.technology.is_some());
        self.tiles_due += u8::from(reward.tile_up_to_stack.is_some());
        if let Some(good) = reward.good {
            self.goods[good] += 1;
        }
        if reward.development > 0 {
            self.develop(reward.development);
        }
    }

    fn develop(&mut self, points: u8) {
        let (game, from) = (self.game, self.development);
        let last = game.components.last_development_space();
        self.development = from.saturating_add(points).min(last);
        for milestone in &game.components.development {
            if from < milestone.space && milestone.space <= self.development {
                self.coins += u32::from(milestone.coins);
                let is_first = milestone.space > game.furthest_development;
                self.citizens += u8::from(milestone.citizen && is_first);
            }
        }
    }

    fn buy_development(&mut self) {
        let coins = self.coins.min(3);
        self.coins -= coins;
        self.develop(coins as u8);
    }

    pub(super) fn can_build_in(&self, town: Town) -> bool {
        self.unbuilt_stations > 0 && !self.taken.contains(town)
    }

    fn build(&mut self) {
        if self.can_build_in(self.merchant) && !self.performed.contains(Place::Guildhall) {
            self.unbuilt_stations -= 1;
            self.stations.insert(self.merchant);
            self.taken.insert(self.merchant);
            self.clear(Place::Guildhall);
        }
    }

    /// Takes the route with the best good, counting a free town at its end as three points.
    fn travel(&mut self, by: Option<Way>, takes_good: bool) {
        let (game, start) = (self.game, self.game.players[self.seat].merchant);
        let points = |good| game.components.goods[good].points;
        let mut best = None;
        for (route, goods) in game.components.routes.iter().zip(&game.route_goods) {
            if let Some(to) = route.leads_from(self.merchant)
                && by.is_none_or(|by| by == route.by)
            {
                let good = goods[0].max(goods[1]).filter(|_| takes_good && to != start);
                let site = 3 * u16::from(self.can_build_in(to));
                let worth = site + u16::from(good.map_or(0, points));
                best = best.max(Some((worth, to, good)));
            }
        }
        if let Some((_, to, good)) = best {
            self.merchant = to;
            if let Some(good) = good {
                self.goods[good] += 1;
            }
        }
    }

    fn send_from(&mut self, place: Place) {
        for (_, piece) in self.game.players[self.seat].board.pieces(place) {
            let Some(kind) = piece.neutral() else {
                continue;
            };
            let Some(coins) = self.deeds.coins[kind.index()] else {
                continue;
            };
            self.performed.insert(place);
            self.undecided.insert(place);
            self.coins += u32::from(coins);
            let (bit, deeds) = (1 << kind.index(), &mut self.deeds.nearly_done);
            if let Some(deed) = deeds.iter_mut().find(|[a, b]| a & bit != 0 && *b == 0) {
                *deed = [0; 2];
                self.citizens += 1;
            } else if let Some(deed) = deeds.iter_mut().find(|[a, b]| (a | b) & bit != 0) {
                *deed = [deed[usize::from(deed[0] & bit != 0)], 0];
            }
        }
    }
}
