//! What the `expert` bot's network is told about a seat in Orléans: mostly its [`Prospect`].

use super::prospect::Prospect;
use crate::games::orleans::rules::collections::{Followers, Set};
use crate::games::orleans::rules::command::Command;
use crate::games::orleans::rules::decisions::VILLAGERS;
use crate::games::orleans::rules::ids::{
    Follower, Good, Happening, Phase, Piece, Place, Town, Way,
};
use crate::games::orleans::rules::plague_state::PlagueTask;
use crate::games::orleans::rules::state::{Orleans, Task};
use crate::rules::{Aim, Expertise, Features, Id, Inputs, Kind, Rules, Seat};

/// How far a seat has come in the round.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Moment {
    Drawing,
    Planning,
    Acting,
    Passed,
    Event,
}

impl Features for Orleans {
    const EXPERT: Expertise = Expertise {
        weights: include_bytes!("../../../../data/weights/orleans.bin"),
        aim: Aim::Score { unit: 10.0 },
        error: 0.8,
        bluffs: false,
        glances: 4_000,
        candidates: 6,
        rounds: 1,
        turns: u32::MAX,
        lessons: &[44_000],
    };

    fn elapsed(&self) -> f32 {
        f32::from(self.round) / f32::from(self.rounds())
    }

    fn describe(&self, seat: Seat, inputs: &mut Inputs) -> f32 {
        let (prospect, moment) = (self.prospect(seat), self.moment(seat));
        let rounds_left = self.rounds() - self.round;
        inputs.one_of(3, self.seats() - 2);
        inputs.one_of(4, self.place_in_order(seat));
        inputs.one_of(18, rounds_left);
        inputs.one_of(15, 5 * rounds_left.min(2) + moment as u8);
        self.describe_tracks(seat, &prospect, inputs);
        let income = self.describe_followers(seat, &prospect, moment, inputs);
        self.describe_map(seat, &prospect, inputs);
        self.describe_task(seat, inputs);
        self.describe_score(seat, &prospect, inputs)
            + self.describe_event(&prospect, moment, inputs)
            + self.describe_plague(seat, &prospect, inputs)
            + income * f32::from(rounds_left)
    }

    fn shortlist(&self, seat: Seat, commands: &mut Vec<Command>) {
        self.keep_sensible(seat, commands);
    }
}

impl Orleans {
    fn place_in_order(&self, seat: Seat) -> u8 {
        (seat.0 + self.seats() - self.start_seat.0) % self.seats()
    }

    fn moment(&self, seat: Seat) -> Moment {
        let is_yet_to_plan =
            self.options.open_planning && self.turns <= self.place_in_order(seat).into();
        match (self.phase, self.task(seat)) {
            (Phase::SetUp | Phase::Upkeep | Phase::Census, _) => Moment::Drawing,
            (_, Some(Task::Draw { .. })) => Moment::Drawing,
            (Phase::Followers, _) | (_, Some(Task::Plan)) => Moment::Planning,
            (Phase::Planning, _) if is_yet_to_plan => Moment::Planning,
            _ if self.may_still_act(seat) => Moment::Acting,
            (Phase::Actions, _) => Moment::Passed,
            _ => Moment::Event,
        }
    }

    pub(super) fn status_on(&self, development: u8) -> f32 {
        let passed = self.components.development.iter().rev();
        let mut passed = passed.filter(|milestone| milestone.space <= development);
        passed
            .find_map(|milestone| milestone.status)
            .unwrap_or(0)
            .into()
    }

    /// Returns the points in hand, with stations and citizens at the status to expect in the end.
    fn describe_score(&self, seat: Seat, prospect: &Prospect, inputs: &mut Inputs) -> f32 {
        let (development, stations) = (prospect.development, prospect.stations.len());
        let last = self.components.last_development_space();
        let rounds_left = f32::from(self.rounds() - self.round);
        let (status, top) = (self.status_on(development), self.status_on(last));
        let reach = (f32::from(development) + 1.2 * rounds_left) / f32::from(last.max(1));
        let smooth = (1.0 + (top - 1.0) * reach).min(top);
        let expected = status + (rounds_left / 3.0).min(1.0) * (smooth - status);
        let multiplied = f32::from(stations + prospect.citizens);
        inputs.one_of(31, development);
        inputs.number(f32::from(development) / 15.0);
        inputs.number(multiplied / 6.0);
        inputs.number(multiplied * (top - expected) / 10.0);
        inputs.number(multiplied * (expected - status) / 10.0);
        inputs.count(10, stations);
        inputs.one_of(4, prospect.unbuilt_stations);
        inputs.one_of(6, prospect.coins.min(5) as usize);

        let ahead = self.components.development.iter();
        let mut ahead = ahead.filter(|milestone| milestone.space > development);
        let (rises, races) = (inputs.block(7), inputs.block(10));
        if let Some(next) = ahead.clone().find(|milestone| milestone.status.is_some()) {
            inputs.add(rises, next.space - development - 1, multiplied / 8.0);
        }
        if let Some(next) = ahead.find(|one| one.citizen && one.space > self.furthest_development) {
            inputs.add(races, next.space - development - 1, 1.0);
        }
        let rivals = Seat::all(self.seats()).filter(|rival| *rival != seat);
        let rivals = rivals.map(|rival| &self.players[rival]);
        let furthest = rivals.clone().map(|rival| rival.development).max();
        let lead = i32::from(development) - i32::from(furthest.unwrap_or(0));
        inputs.difference(3, lead / 3);
        let most = rivals.clone().map(|rival| rival.stations.len()).max();
        inputs.difference(3, i32::from(stations) - i32::from(most.unwrap_or(0)));
        let farms = rivals.map(|rival| i32::from(rival.steps[Follower::Farmer]));
        let farm = i32::from(prospect.steps[Follower::Farmer]);
        inputs.difference(2, farm - farms.clone().max().unwrap_or(0));
        inputs.difference(2, farm - farms.min().unwrap_or(0));

        let worth = |good| self.worth(good) * f32::from(prospect.goods[good]);
        prospect.coins as f32 + Good::all().map(worth).sum::<f32>() + multiplied * expected
    }

    pub(super) fn worth(&self, good: Good) -> f32 {
        self.components.goods[good].points.into()
    }

    fn describe_tracks(&self, seat: Seat, prospect: &Prospect, inputs: &mut Inputs) {
        for track in Follower::with_tracks() {
            let most = if track == Follower::Farmer { 8 } else { 5 };
            inputs.one_of(most + 1, prospect.steps[track]);
        }
        for kind in Follower::all() {
            let (block, left) = (inputs.block(8), self.supply.followers[kind]);
            inputs.add(block, left, f32::from(left < 8));
        }
        // The races for the tracks' citizens.
        for track in [Follower::Boatman, Follower::Knight] {
            let (step, furthest) = (prospect.steps[track], self.furthest_steps[track]);
            let steps = self.components.tracks[track].iter();
            let mut beyond = steps.skip(step.max(furthest).into());
            let block = inputs.block(4);
            let is_open = beyond.any(|reward| reward.citizen);
            inputs.add(block, furthest.saturating_sub(step), is_open.into());
        }
        inputs.count(3, prospect.technology);
        inputs.one_of(4, self.supply.technology);
        inputs.number(prospect.tiles_due.into());
        let undecided = inputs.block(Place::COUNT);
        for place in prospect.undecided.iter() {
            inputs.add(undecided, place.index(), 1.0);
        }
        for villager in VILLAGERS {
            let block = inputs.block(5);
            if prospect.undecided.contains(Place::Village)
                && self.check_recruit(seat, villager).is_ok()
            {
                inputs.add(block, prospect.steps[villager], 1.0);
            }
        }
    }

    /// Returns a guess at the points that each further round will bring.
    fn describe_followers(
        &self,
        seat: Seat,
        prospect: &Prospect,
        moment: Moment,
        inputs: &mut Inputs,
    ) -> f32 {
        let player = &self.players[seat];
        let mut market = Followers::EMPTY;
        for piece in Piece::ALL {
            if let Some(kind) = piece.follower() {
                market[kind] += player.board.market[piece];
            }
        }
        let is_planning = moment <= Moment::Planning;
        let (parked, installed) = self.describe_places(seat, prospect, market, is_planning, inputs);
        let owned = prospect.bag.plus(market).plus(parked);
        let (markets, bags) = (inputs.block(2 * 3 * 7), inputs.block(7));
        let shares = f32::from(prospect.bag.len() + player.bag[Piece::Corpse]).max(4.0);
        for kind in Follower::all() {
            if market[kind] > 0 {
                let row = 2 * kind.index() + usize::from(is_planning);
                inputs.add(markets, 3 * row + usize::from(market[kind].min(3)) - 1, 1.0);
            }
            inputs.add(
                bags,
                kind.index(),
                4.0 * f32::from(prospect.bag[kind]) / shares,
            );
            inputs.one_of(6, owned[kind]);
        }
        inputs.count(22, owned.len());
        inputs.one_of(18, 9 * u8::from(is_planning) + market.len().min(8));
        inputs.number(f32::from(parked.len()) / 4.0);
        inputs.number(f32::from(prospect.performed.len()) / 3.0);
        let knights = self.components.tracks[Follower::Knight].iter();
        let knights = knights.take(prospect.steps[Follower::Knight].into());
        let limit = knights.filter_map(|reward| reward.draw_limit).next_back();
        let limit = limit.unwrap_or(self.components.draw_limit);
        let draws = inputs.block(2 * 9 + 1);
        match self.task(seat) {
            Some(Task::Draw { recalled }) => {
                inputs.add(draws, 9 + self.most_draws(seat, recalled).min(8), 1.0);
            }
            _ if is_planning => {}
            _ => {
                let next = limit.min(player.market_room()).min(prospect.bag.len());
                inputs.add(draws, next.min(8), 1.0);
                let living = f32::from(prospect.bag.len()) / shares;
                inputs.add(draws, 18_u8, living * f32::from(next) / 4.0);
            }
        }
        inputs.difference(
            4,
            i32::from(owned.len() - parked.len()) - i32::from(limit) - 2,
        );

        // The citizens that the seat's followers could earn: with one or two, now or later.
        let bits = |counts: Followers| {
            counts
                .kinds()
                .fold(0, |bits, kind| bits | 1 << kind.index())
        };
        let (at_hand, in_all, mut neutral): (u8, u8, _) = (bits(market), bits(owned), owned);
        for kind in Piece::OWN.into_iter().filter_map(Piece::follower) {
            neutral[kind] = neutral[kind].saturating_sub(1);
        }
        let (spare, citizens) = (in_all & bits(neutral), inputs.block(6));
        for [first, second] in prospect.deeds.nearly_done {
            if first != 0 {
                let has = |kinds: u8| first & kinds != 0 && (second == 0 || second & kinds != 0);
                let reach = u8::from(has(spare)) + u8::from(has(spare & at_hand));
                inputs.add(citizens, 3 * u8::from(second == 0) + reach, 1.0);
            }
        }
        let pay = |kind: Follower| {
            let coins = prospect.deeds.coins[kind.index()].unwrap_or(0);
            f32::from(neutral[kind].min(2)) * f32::from(coins)
        };
        inputs.number(Follower::all().map(pay).sum::<f32>() / 10.0);

        let technology = installed + prospect.technology;
        let tiles = player.tiles().count() as f32 + f32::from(prospect.tiles_due);
        let hands = f32::from(limit) + f32::from(technology);
        1.5 + 0.5 * hands + 0.25 * tiles + 0.1 * f32::from(owned.len().min(limit + 4))
    }

    /// Returns the followers that stay on their places, and the technology that is still of use.
    fn describe_places(
        &self,
        seat: Seat,
        prospect: &Prospect,
        market: Followers,
        is_planning: bool,
        inputs: &mut Inputs,
    ) -> (Followers, u8) {
        let player = &self.players[seat];
        let (tiles, technology) = (inputs.block(Place::COUNT), inputs.block(3 * Place::COUNT));
        let (begun, within_reach) = (
            inputs.block(3 * Place::COUNT),
            inputs.block(3 * Place::COUNT),
        );
        let wild = market[Follower::Monk]
            + player.board.market[Piece::Doctor]
            + u8::from(player.owns(Place::School)) * market[Follower::Scholar]
            + u8::from(player.owns(Place::HerbGarden))
                * market[Follower::Boatman].saturating_sub(1);
        let (mut parked, mut stranded, mut installed) = (Followers::EMPTY, 0, 0);
        let mut idle = 0;
        for place in player.places.iter() {
            let (row, is_live) = (3 * place.index(), !self.is_exhausted(seat, place));
            let is_cleared = prospect.performed.contains(place);
            inputs.add(tiles, place.index(), f32::from(place.is_tile() && is_live));
            let (mut rest, mut vacant, mut lacking) = (market, 0, 0);
            let needs = self.components.needs(place);
            for (space, (need, piece)) in needs.iter().zip(player.board.at(place)).enumerate() {
                match (piece, need.follower()) {
                    (Some(Piece::Technology), _) => {
                        installed += u8::from(is_live);
                        inputs.add(technology, row + space, is_live.into());
                    }
                    (Some(piece), _) if !is_cleared => {
                        if let Some(kind) = piece.follower() {
                            parked[kind] += 1;
                        }
                        stranded += u8::from(!is_live);
                        inputs.add(begun, row + space, is_live.into());
                    }
                    (_, Some(kind)) if rest[kind] > 0 => {
                        vacant += 1;
                        rest[kind] -= 1;
                    }
                    (_, kind) => {
                        vacant += 1;
                        lacking += u8::from(kind.is_some() || market.is_empty());
                    }
                }
            }
            idle += u8::from(vacant == 0 && !is_cleared && !needs.is_empty());
            if !is_live || vacant == 0 || place.sends_to_deeds() {
                continue;
            }
            if !is_planning {
                let lacking = lacking.saturating_sub(wild);
                inputs.add(
                    within_reach,
                    row + usize::from(lacking),
                    f32::from(lacking < 2),
                );
            } else if !is_cleared && lacking <= wild && vacant <= market.len() {
                let ease = if lacking == 0 { 1.0 } else { 0.6 };
                inputs.add(within_reach, row + 2, ease);
            }
        }
        inputs.number(f32::from(stranded) / 2.0);
        inputs.number(f32::from(idle));
        inputs.count(6, installed);
        (parked, installed)
    }

    fn describe_map(&self, seat: Seat, prospect: &Prospect, inputs: &mut Inputs) {
        let (here, start) = (prospect.merchant, self.players[seat].merchant);
        let routes = || self.components.routes.iter().zip(&self.route_goods);
        let worth =
            |goods: &[Option<Good>; 2]| goods[0].max(goods[1]).map_or(0.0, |g| self.worth(g));
        // By road and by water: the best good, the best on the way to a free town, and any exit.
        let (mut exits, mut near) = ([[0.0_f32; 3]; 2], Set::EMPTY);
        for (route, goods) in routes() {
            if let Some(to) = route.leads_from(here) {
                near.insert(to);
                let good = if to == start { 0.0 } else { worth(goods) };
                let site = f32::from(prospect.can_build_in(to)) * (3.0 + good);
                let [best, best_site, any] = &mut exits[usize::from(route.by == Way::Water)];
                (*best, *best_site, *any) = (best.max(good / 4.0), best_site.max(site / 6.0), 1.0);
            }
        }
        exits
            .as_flattened()
            .iter()
            .for_each(|exit| inputs.number(*exit));
        let (mut around, mut best, mut nearby) = (near, 0.0_f32, 0.0);
        for (route, goods) in routes() {
            let [a, b] = route.between;
            if (near.contains(a) || near.contains(b)) && a != here && b != here {
                around.insert(a);
                around.insert(b);
                best = best.max(worth(goods));
                nearby += worth(goods);
            }
        }
        inputs.number(best / 4.0);
        inputs.number(nearby / 20.0);
        let sites = |towns: Set<Town>| {
            towns
                .without(prospect.taken)
                .len()
                .min(prospect.unbuilt_stations)
        };
        inputs.flag(prospect.can_build_in(here));
        inputs.one_of(4, sites(near));
        inputs.count(8, sites(around));
        inputs.number(f32::from(prospect.taken.len()) / 12.0);
        inputs.one_of(Town::COUNT, here.index());
        let rivals = Seat::all(self.seats()).filter(|rival| *rival != seat);
        let towns: Set<_> = rivals.map(|rival| self.players[rival].merchant).collect();
        inputs.flag(towns.contains(here) && prospect.can_build_in(here));
        inputs.number(f32::from(towns.and(around).len()) / 2.0);
    }

    /// Returns what this round's event will bring in coins, where that is plain.
    fn describe_event(&self, prospect: &Prospect, moment: Moment, inputs: &mut Inputs) -> f32 {
        let food: u8 = Good::FOOD.iter().map(|good| prospect.goods[*good]).sum();
        inputs.one_of(4, food);
        inputs.flag(prospect.goods[Good::Grain] > 0);
        inputs.number(prospect.goods.total() as f32 / 10.0);
        inputs.flag(self.options.graded_events);
        let events = inputs.block(Happening::COUNT);
        let Some(tile) = self.hourglass.filter(|_| moment < Moment::Event) else {
            return 0.0;
        };
        inputs.add(events, tile.event.index(), 1.0);
        let amount = f32::from(tile.amount);
        match tile.event {
            Happening::Income => amount * self.status_on(prospect.development),
            Happening::TradingDay | Happening::MarketDay => {
                amount * f32::from(prospect.stations.len())
            }
            Happening::Taxes | Happening::GoodsTax => {
                -(prospect.goods.total() as f32 / amount.max(1.0)).floor()
            }
            Happening::Harvest | Happening::Drought => -self.harvest_cost(prospect, tile.amount),
            _ => 0.0,
        }
    }

    fn harvest_cost(&self, prospect: &Prospect, mut food: u8) -> f32 {
        let mut cost = 0.0;
        for good in Good::FOOD {
            let given = food.min(prospect.goods[good]);
            cost += f32::from(given) * self.worth(good);
            food -= given;
        }
        cost + f32::from(food) * f32::from(self.components.coins_per_food)
    }

    /// The open decisions that the prospect does not settle.
    fn describe_task(&self, seat: Seat, inputs: &mut Inputs) {
        let block = inputs.block(16);
        let (kind, size): (u8, f32) = match self.task(seat) {
            Some(Task::Install) => (0, 1.0),
            Some(Task::Sacristy) => (1, 1.0),
            Some(Task::Harvest { food }) => (2, food.into()),
            Some(Task::Torture { items }) => (3, items.min(10) as f32 / 2.0),
            Some(Task::Bathhouse { .. }) => (4, 1.0),
            Some(Task::Plague(task)) => match task {
                PlagueTask::Infirmary | PlagueTask::BackDoor | PlagueTask::Keep { .. } => (5, 1.0),
                PlagueTask::Newcomer { .. } => (6, 1.0),
                PlagueTask::Training | PlagueTask::InstallTrained { .. } => (7, 1.0),
                PlagueTask::Consolation | PlagueTask::Pardon => (8, 1.0),
                PlagueTask::Rats { .. } => (9, 1.0),
                PlagueTask::Malfunction => (10, 1.0),
                PlagueTask::GraveGoods => (11, 1.0),
                PlagueTask::Retraining => (12, 1.0),
                PlagueTask::Arson => (13, 1.0),
                PlagueTask::Sweep => (14, 1.0),
                PlagueTask::Indulgences | PlagueTask::Completed => (15, 1.0),
            },
            _ => return,
        };
        inputs.add(block, kind, size);
    }
}
