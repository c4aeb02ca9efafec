//! The worked examples of the base game.

use super::scene::*;
use crate::harness::deal;

#[test]
fn or_v1_stations_and_citizens_score_times_status() {
    let mut game = base(2);
    game.coins(0).stations(&Town::ALL[..5]);
    (game.me().citizens, game.me().development, game.round) = (1, 15, 18);
    assert_eq!(game.end_round().me().citizens, 2);
    assert_eq!(game.outcome().unwrap().scores[0], 28);
}

#[test]
fn or_v2_set_up_stocks_map_and_supply() {
    for (seats, on_map, goods, followers) in [(2, 43, 35, 54), (3, 48, 36, 71), (4, 52, 38, 88)] {
        let game: Orleans = deal(seats, options(false), "set-up");
        assert_eq!(game.route_goods.iter().flatten().flatten().count(), on_map);
        assert_eq!(game.supply.goods.total(), goods);
        assert_eq!(game.supply.followers.total(), followers);
        assert!(game.is_round_of(Happening::Pilgrimage));
    }
}

#[test]
fn or_v3_the_first_boatman() {
    let mut game: Orleans = deal(2, options(false), "first round");
    assert_eq!((game.round, game.phase), (1, Phase::Planning));
    game.step(Fill { place: Village }).step(Commit);
    game.act(Village).step(Recruit {
        follower: Follower::Boatman,
    });
    let me = game.me();
    assert_eq!((me.coins, me.steps[Follower::Boatman]), (7, 1));
    assert_eq!(
        me.bag,
        pieces(&[OwnFarmer, OwnBoatman, OwnCraftsman, Boatman])
    );
    assert_eq!(me.board.market, pieces(&[OwnTrader]));
}

#[test]
fn or_v4_the_census_counts_sole_ends_only() {
    let cases: [(&[u8], &[u32]); 3] = [
        (&[3, 1, 1, 0], &[6, 5, 5, 4]),
        (&[3, 3, 1, 0], &[5, 5, 5, 4]),
        (&[2, 0], &[6, 5]),
    ];
    for (steps, coins) in cases {
        let mut game = base(steps.len() as u8);
        for (player, step) in game.players.iter_mut().zip(steps) {
            player.steps[Follower::Farmer] = *step;
        }
        game.bag(&[Farmer]).end_round();
        assert_eq!(
            game.players
                .iter()
                .map(|player| player.coins)
                .collect::<Vec<_>>(),
            coins
        );
    }
}

#[test]
fn or_v5_the_market_limits_the_draw() {
    let mut game = base(2);
    game.me().steps[Follower::Knight] = 2;
    game.market(&[Farmer; 3]).bag(&[Trader; 9]).drawing();
    assert!(game.offers(Draw { count: 5 }) && !game.offers(Draw { count: 6 }));
}

#[test]
fn or_v6_recalls_use_up_draws() {
    let mut game = base(2);
    game.me().steps[Follower::Knight] = 1;
    game.bag(&[Trader; 6]).staff(FarmHouse).drawing();
    game.step(Recall {
        place: FarmHouse,
        space: 0,
    })
    .step(Recall {
        place: FarmHouse,
        space: 1,
    });
    assert!(game.offers(Draw { count: 3 }) && !game.offers(Draw { count: 4 }));
}

#[test]
fn or_v7_a_scholar_crosses_a_coin_space() {
    let mut game = base(2);
    (game.me().steps[Follower::Scholar], game.me().development) = (2, 5);
    let me = *game.staff(University).act(University).me();
    assert_eq!(
        (me.steps[Follower::Scholar], me.development, me.coins),
        (3, 9, 8)
    );
    assert_eq!(game.status(ME), 3);
}

#[test]
fn or_v8_only_the_first_knight_gets_the_citizen() {
    let mut game = base(2);
    for citizens in [1, 0] {
        game.swap_seats().me().steps[Follower::Knight] = 3;
        assert_eq!(game.staff(Castle).act(Castle).me().citizens, citizens);
        assert_eq!(game.draw_limit(ME), 7);
    }
    assert_eq!(game.staff(Castle).act(Castle).draw_limit(ME), 8);
    assert!(!game.staff(Castle).can_act(Castle));
}

#[test]
fn or_v9_a_farmer_needs_his_good() {
    let mut game = base(2);
    (game.me().steps[Follower::Farmer], game.supply.goods[Wine]) = (4, 0);
    assert!(!game.staff(FarmHouse).can_act(FarmHouse));
    game.supply.goods[Wine] = 1;
    let me = game.act(FarmHouse).me();
    assert_eq!((me.bag[Farmer], me.goods[Wine]), (1, 1));
}

#[test]
fn or_v10_a_ship_takes_one_of_two_goods() {
    let mut game = base(3);
    *game.goods_between(Town::Orleans, Town::Briare) = [Some(Wool), Some(Grain)];
    game.staff(Wagon).act(Wagon);
    assert!(
        !game.offers(go(Town::Briare, Way::Road)) && !game.offers(go(Town::Briare, Way::Water))
    );
    game.staff(Ship).act(Ship).step(Travel {
        to: Town::Briare,
        by: Way::Water,
        take: Some(Wool),
    });
    assert_eq!(
        (game.me().merchant, game.me().goods[Wool]),
        (Town::Briare, 1)
    );
    assert_eq!(
        *game.goods_between(Town::Orleans, Town::Briare),
        [None, Some(Grain)]
    );
}

#[test]
fn or_v11_only_orleans_holds_a_station_of_each_player() {
    let mut game = base(2);
    game.stations(&[Town::Blois, Town::Orleans])
        .swap_seats()
        .me()
        .merchant = Town::Blois;
    assert!(!game.staff(Guildhall).can_act(Guildhall));
    game.me().merchant = Town::Orleans;
    assert_eq!(game.act(Guildhall).me().unbuilt_stations, 9);
    assert!(!game.staff(Guildhall).can_act(Guildhall));
}

#[test]
fn or_v12_two_followers_serve_two_deeds() {
    let mut game = base(2);
    game.fill_deed(Deed::PapalConclave, 1)
        .put(TownHall, &[Monk, Farmer])
        .act(TownHall);
    game.step(send(Follower::Monk, Deed::PapalConclave, Bonus::Coins));
    let me = game
        .step(send(
            Follower::Farmer,
            Deed::Canalisation,
            Bonus::Development,
        ))
        .me();
    assert_eq!(
        (me.coins, me.citizens, me.development, me.bag.total()),
        (8, 1, 1, 0)
    );
    assert_eq!(game.on(TownHall), []);
}

#[test]
fn or_v13_deeds_take_no_own_follower_and_no_substitute() {
    let mut game = base(2);
    assert!(
        !game
            .market(&[OwnFarmer, Monk])
            .planning()
            .offers(assign(OwnFarmer, TownHall, 0))
    );
    game.step(assign(Monk, TownHall, 0)).act(TownHall);
    assert!(game.offers(send(Follower::Monk, Deed::Cathedral, Bonus::Coins)));
    assert!(!game.offers(send(Follower::Monk, Deed::CityWall, Bonus::Coins)));
}

#[test]
fn or_v14_the_first_technology_replaces_a_farmer() {
    let mut game = base(2);
    game.put(Hayrick, &[])
        .staff(Village)
        .act(Village)
        .step(Recruit {
            follower: Follower::Craftsman,
        });
    game.turn().step(Pass);
    assert!(!game.offers(Install {
        place: Village,
        space: 1
    }));
    assert!(!game.offers(Install {
        place: Hayrick,
        space: 0
    }));
    game.step(Install {
        place: Village,
        space: 0,
    });
    game.market(&[Boatman, Craftsman])
        .planning()
        .step(Fill { place: Village });
    assert_eq!(game.act(Village).on(Village), [Technology]);
}

#[test]
fn or_v15_taxes_round_down() {
    assert_eq!(
        base(2)
            .goods(&[Wool; 8])
            .coins(4)
            .event(Happening::Taxes)
            .me()
            .coins,
        2
    );
}

#[test]
fn or_v16_an_unpaid_harvest_is_tortured_for() {
    let mut game = base(2);
    game.goods(&[Wool]).coins(2).event(Happening::Harvest);
    assert_eq!(
        (game.me().coins, game.task(ME)),
        (0, Some(Task::Torture { items: 3 }))
    );
    game.step(give_up(Item::UnbuiltStation))
        .step(give_up(Item::UnbuiltStation));
    assert!(!game.step(give_up(Item::Good { good: Wool })).is_asked());
    assert_eq!(
        (game.me().unbuilt_stations, game.me().goods.total()),
        (8, 0)
    );
}

#[test]
fn or_v17_torture_stops_short_of_a_coin_space() {
    let mut game = base(2);
    game.goods(&[Wool]).coins(0).me().development = 10;
    game.owe(3)
        .step(give_up(Item::Development))
        .step(give_up(Item::Development));
    assert_eq!((game.me().development, game.status(ME)), (8, 2));
    assert!(game.is_asked() && !game.offers(give_up(Item::Development)));
}

#[test]
fn or_v18_the_plague_spares_own_followers_and_markers() {
    let mut game = base(2);
    assert_eq!(
        game.bag(&[OwnBoatman]).event(Happening::Plague).me().bag,
        pieces(&[OwnBoatman])
    );
    game.me().steps[Follower::Scholar] = 1;
    let me = game.bag(&[Scholar]).event(Happening::Plague).me();
    assert_eq!((me.bag.total(), me.steps[Follower::Scholar]), (0, 1));
    assert_eq!(game.supply.followers[Follower::Scholar], 9);
}

#[test]
fn or_v19_a_pilgrimage_only_delays_the_monastery() {
    let mut game = base(2);
    assert!(
        !game
            .staff(Monastery)
            .during(Happening::Pilgrimage)
            .can_act(Monastery)
    );
    assert!(
        game.end_round()
            .during(Happening::Income)
            .can_act(Monastery)
    );
}

#[test]
fn or_v20_the_bathhouse_completes_a_castle() {
    let mut game = base(2);
    game.put(Castle, &[Farmer, Boatman])
        .put(Bathhouse, &[Scholar])
        .bag(&[Trader, Knight]);
    game.act(Bathhouse).step(assign(Trader, Castle, 2));
    assert_eq!(game.me().bag, pieces(&[Knight, Scholar]));
    assert!(!game.is_asked() && game.can_act(Castle));
}

#[test]
fn or_v21_development_breaks_a_tie() {
    let mut game = base(2);
    game.coins(30)
        .goods(&[Cheese, Wine])
        .stations(&Town::ALL[4..8])
        .me()
        .development = 14;
    game.swap_seats()
        .coins(20)
        .goods(&[Grain, Grain, Brocade])
        .stations(&Town::ALL[..4]);
    (game.me().citizens, game.me().development, game.round) = (1, 15, 18);
    let outcome = game.end_round().outcome().unwrap();
    assert_eq!((outcome.scores, outcome.winners), (vec![47, 47], vec![ME]));
}
