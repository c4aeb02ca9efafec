//! Setting the table.

use super::collections::{Followers, Goods, Pieces, Set};
use super::components::{Components, MAX_DEED_SPACES, MAX_DEEDS, MAX_ROUTES, MAX_SPACES};
use super::event::Journal;
use super::ids::{Follower, Good, Phase, Piece, Place, Town};
use super::plague_state::{PlagueSeat, PlagueTable};
use super::rulings::Rulings;
use super::state::{Board, Orleans, Player, Stock, Tasks};
use crate::rules::{Id, Seat, Setup};

const NOTHING: Stock = Stock {
    followers: Followers::EMPTY,
    goods: Goods::EMPTY,
    technology: 0,
};

impl Orleans {
    pub(crate) fn deal(setup: Setup<Orleans>, journal: &mut Journal) -> Orleans {
        let Setup {
            components,
            options,
            seats,
            seed,
            version,
        } = setup;
        let in_game = Place::all().filter(|place| place.is_in_game(options.plague));
        let board = in_game.clone().filter(|place| !place.is_tile()).collect();
        let mut game = Orleans {
            players: vec![newcomer(&components, board); seats.into()],
            rulings: Rulings::of(version),
            round: 0,
            phase: Phase::SetUp,
            start_seat: Seat(seed.stream("start seat", &[]).below(seats.into()) as u8),
            turns: 0,
            hourglass: None,
            turned: 0,
            supply: NOTHING,
            boxed: NOTHING,
            tiles: in_game.filter(|place| place.is_tile()).collect(),
            route_goods: [[None; 2]; MAX_ROUTES],
            deeds: [[None; MAX_DEED_SPACES]; MAX_DEEDS],
            furthest_steps: Followers::EMPTY,
            furthest_development: 0,
            plague: PlagueTable::ABSENT,
            revelations: 0,
            preview: None,
            components,
            options,
            seed,
        };
        game.stock_supply();
        if options.plague {
            game.set_up_plague(journal);
        }
        game
    }

    fn stock_supply(&mut self) {
        let (components, seats) = (&self.components, self.players.len());
        self.supply.technology = components.technology_tiles;
        for follower in Follower::all() {
            self.supply.followers[follower] = components.followers[follower][seats - 2];
        }
        let goods = &mut self.supply.goods;
        for good in Good::all() {
            goods[good] = components.goods[good].tiles;
        }
        let stream = &mut self.seed.stream("goods", &[]);
        let removed = 0..components.goods_removed[seats - 2];
        self.boxed.goods = removed.filter_map(|_| goods.draw(stream)).collect();
        for (route, spaces) in components.routes.iter().zip(&mut self.route_goods) {
            spaces[0] = goods.draw(stream);
            if route
                .second_good_from_seats
                .is_some_and(|least| seats >= least.into())
            {
                spaces[1] = goods.draw(stream);
            }
        }
    }
}

fn newcomer(components: &Components, places: Set<Place>) -> Player {
    Player {
        board: Board {
            market: Piece::OWN.into_iter().collect(),
            spaces: [[None; MAX_SPACES]; Place::COUNT],
        },
        before_planning: None,
        places,
        bag: Pieces::EMPTY,
        draws: 0,
        coins: components.starting_coins.into(),
        goods: Goods::EMPTY,
        steps: Followers::EMPTY,
        development: 0,
        highest_status: components.status_at(0),
        citizens: 0,
        merchant: Town::Orleans,
        stations: Set::EMPTY,
        unbuilt_stations: components.stations,
        held_technology: 0,
        held_farmer_technology: 0,
        has_installed_technology: false,
        passed: false,
        tasks: Tasks::default(),
        plague: PlagueSeat::NEW,
    }
}
