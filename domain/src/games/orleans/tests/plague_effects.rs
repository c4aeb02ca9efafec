//! The set-up of The Plague, and what each of its events, cards, deeds and tiles does.

use super::rulings::hourglass_stack;
use super::scene::*;
use crate::games::orleans::plague::Deck;
use crate::harness::deal;

#[test]
fn set_up_deals_cards_and_swaps_tiles() {
    let game: Orleans = deal(4, options(true), "set-up");
    let table = game.plague;
    assert_eq!(
        (table.cards.len(), table.display.len(), table.deck.len()),
        (3, 2, 25)
    );
    for hand in game.players.iter().map(|player| player.plague.hand) {
        assert_eq!(
            Deck::ALL.map(|deck| hand.and(game.cards_of(deck)).len()),
            [1, 1, 0]
        );
    }
    assert!(
        game.tiles.len() == 21
            && !game.tiles.contains(Sacristy)
            && !game.tiles.contains(GunpowderTower)
    );
    assert_eq!(
        [3, 4].map(|seats| plague(seats).deed_faces().count()),
        [5, 8]
    );
}

#[test]
fn the_stack_takes_four_tiles_of_each_set() {
    use Happening::*;
    let sets = [
        [
            Training,
            Drought,
            Income,
            Reinforcement,
            Consolation,
            Pardon,
        ],
        [BonVoyage, Sabotage, MarketDay, Exorcism, Holiday, Rats],
        [
            Malfunction,
            GoodsTax,
            Curfew,
            GraveGoods,
            Retraining,
            PeasantRevolt,
        ],
        [Rats, Arson, DevelopmentTax, SwiftJourney, Wake, Quarantine],
    ];
    let stack = hourglass_stack(plague(2));
    assert_eq!((stack[0].0, stack[17].0), (Outbreak, PlaguesEnd));
    for (tiles, set) in stack[1..17].chunks(4).zip(sets) {
        let events: Set<_> = tiles.iter().map(|(event, _)| *event).collect();
        assert_eq!(events.and(Set::from_iter(set)).len(), 4);
    }
}

#[test]
fn events_that_move_coins() {
    use Happening::*;
    for (event, coins) in [
        (Income, 16),
        (MarketDay, 12),
        (GoodsTax, 8),
        (DevelopmentTax, 7),
        (Drought, 5),
        (PlaguesEnd, 10),
    ] {
        let mut game = plague(2);
        game.coins(10)
            .goods(&[Wool; 7])
            .stations(&Town::ALL[..2])
            .me()
            .development = 9;
        assert_eq!(game.event(event).me().coins, coins, "{event}");
    }
    assert_eq!(
        plague(2)
            .coins(4)
            .goods(&[Wine])
            .event(Drought)
            .me()
            .goods
            .total(),
        0
    );
}

#[test]
fn the_outbreak_brings_the_doctor_and_a_corpse() {
    assert_eq!(
        plague(2).event(Happening::Outbreak).me().board.market,
        pieces(&[Doctor, Corpse])
    );
}

#[test]
fn events_that_sell_something() {
    let mut game = plague(2);
    game.coins(20).event(Happening::Training).step(Train {
        track: Follower::Boatman,
    });
    assert_eq!(
        (game.me().coins, game.me().steps[Follower::Boatman]),
        (20, 1)
    );
    assert!(!game.event(Happening::Pardon).offers(Recruit {
        follower: Follower::Monk
    }));
    let me = game
        .step(Recruit {
            follower: Follower::Knight,
        })
        .me();
    assert_eq!(
        (me.coins, me.bag, me.steps[Follower::Knight]),
        (18, pieces(&[Knight]), 0)
    );
    game.market(&[Corpse; 3])
        .event(Happening::GraveGoods)
        .step(Bury)
        .step(Bury)
        .step(Finish);
    assert_eq!(
        (
            game.me().coins,
            game.me().market_corpses(),
            game.plague.corpses
        ),
        (14, 1, 48)
    );
    *game.goods_between(Town::Orleans, Town::Blois) = [Some(Wool), None];
    game.event(Happening::BonVoyage).step(Travel {
        to: Town::Blois,
        by: Way::Water,
        take: Some(Wool),
    });
    assert_eq!(
        (game.is_asked(), game.me().coins, game.me().goods[Wool]),
        (false, 12, 1)
    );
    let me = game.event(Happening::Consolation).step(DrawIndulgence).me();
    assert_eq!((me.coins, me.plague.hand.len()), (10, 1));
}

#[test]
fn reinforcement_places_a_follower_or_sheds_a_corpse() {
    let mut game = plague(2);
    game.bag(&[Knight])
        .event(Happening::Reinforcement)
        .step(assign(Knight, Ship, 2));
    assert_eq!((game.on(Ship), game.me().bag.total()), (vec![Knight], 0));
    assert_eq!(
        game.bag(&[Corpse; 2])
            .event(Happening::Reinforcement)
            .me()
            .bag[Corpse],
        1
    );
}

#[test]
fn round_events_close_places() {
    let mut game = plague(4);
    game.put(Castle, &[Technology, Boatman, Trader])
        .staff(Ship)
        .staff(HorseWagon)
        .put(TownHall, &[Knight]);
    assert!(!game.during(Happening::Sabotage).can_act(Castle) && game.can_act(Ship));
    assert!(
        game.during(Happening::Curfew).can_act(Castle)
            && !game.can_act(Ship)
            && !game.can_act(HorseWagon)
    );
    assert!(
        !game
            .act(TownHall)
            .offers(send(Follower::Knight, Deed::Courier, Bonus::Travel))
    );
    game.hand(&[Indulgence::DonateThreeCoins])
        .during(Happening::Holiday);
    assert!(!game.turn().can_play(Indulgence::DonateThreeCoins));
}

#[test]
fn the_wake_stops_the_sweep_but_not_the_trim() {
    let mut game = plague(2);
    assert!(
        !game
            .market(&[Corpse; 6])
            .during(Happening::Wake)
            .aftermath()
            .is_asked()
    );
    assert!(game.drawing().offers(Trim));
}

#[test]
fn exorcism_adds_one_card_for_the_table() {
    assert_eq!(plague(4).event(Happening::Exorcism).plague.display.len(), 3);
}

#[test]
fn malfunction_and_arson_take_one_of_the_owners_choice() {
    let mut game = plague(2);
    game.put(Winery, &[Technology, Trader])
        .put(Ship, &[Technology])
        .put(School, &[]);
    game.event(Happening::Malfunction)
        .step(give_up(Item::InstalledTechnology { place: Ship }));
    assert_eq!(
        (game.is_asked(), game.on(Ship), game.supply.technology),
        (false, vec![], 17)
    );
    game.event(Happening::Arson)
        .step(give_up(Item::Tile { tile: Winery }));
    assert_eq!(
        (game.me().tiles().collect::<Vec<_>>(), game.me().bag),
        (vec![School], pieces(&[Trader]))
    );
    assert!(game.supply.technology == 17 && !game.tiles.contains(Winery));
}

#[test]
fn revolting_farmers_stand_in_for_one_round() {
    let mut game = plague(2);
    game.during(Happening::PeasantRevolt)
        .market(&[Farmer, Farmer, Farmer, OwnFarmer])
        .planning();
    assert!(!game.offers(assign(Farmer, Infirmary, 0)));
    game.step(Fill { place: Ship })
        .step(assign(Farmer, TownHall, 0));
    assert!(game.can_act(Ship) && !game.fits(ME, Farmer, game.components.needs(Ship)[1]));
    assert_eq!(game.resolve().me().bag, pieces(&[Farmer, Farmer]));
    assert_eq!(
        (game.on(Ship), game.on(TownHall)),
        (vec![OwnFarmer], vec![Farmer])
    );
}

#[test]
fn filling_finds_the_one_space_for_each_substitute_in_a_revolt() {
    // A farmer may be the knight; the Herb Garden's boatman may not.
    let cases = [
        (Guildhall, [Farmer, Boatman, Farmer]),
        (Wagon, [Boatman, Trader, Farmer]),
        (Ship, [Boatman, Boatman, Farmer]),
    ];
    for (place, staff) in cases {
        let mut game = plague(2);
        game.put(HerbGarden, &[]).market(&staff).planning();
        assert!(!game.offers(Fill { place }), "{place}");
        game.during(Happening::PeasantRevolt).step(Fill { place });
        assert_eq!(game.on(place), staff, "{place}");
    }
}

#[test]
fn a_swift_journey_is_free_and_empty_handed() {
    let mut game = plague(2);
    game.event(Happening::SwiftJourney)
        .step(go(Town::Blois, Way::Water));
    assert!(
        game.offers(Finish)
            && game
                .choices()
                .iter()
                .all(|choice| !matches!(choice, Travel { take: Some(_), .. }))
    );
    assert!(!game.step(go(Town::Vendome, Way::Road)).is_asked() && game.me().coins == 5);
}

#[test]
fn plague_cards_that_act_at_set_up() {
    for (seats, scholars, monks) in [(2, 6, 4), (3, 8, 6), (4, 10, 7)] {
        let supply = plague(seats)
            .under(PlagueCard::FewerScholars)
            .under(PlagueCard::FewerMonks)
            .supply
            .followers;
        assert_eq!(
            (supply[Follower::Scholar], supply[Follower::Monk]),
            (scholars, monks)
        );
    }
    assert_eq!(
        plague(2)
            .under(PlagueCard::FewerTechnologies)
            .supply
            .technology,
        8
    );
    assert_eq!(
        plague(2).under(PlagueCard::FewerStations).players[YOU].unbuilt_stations,
        6
    );
    assert_eq!(
        plague(2).under(PlagueCard::OneCorpse).players[YOU].market_corpses(),
        1
    );
    assert_eq!(
        plague(2).under(PlagueCard::TwoCorpses).players[YOU].market_corpses(),
        2
    );
    let mut game = plague(2);
    game.under(PlagueCard::ShortGame).bag(&[Farmer]).round = 16;
    assert!(game.end_round().is_round_of(Happening::PlaguesEnd));
    assert!(game.end_round().outcome().is_some());
}

#[test]
fn plague_cards_that_close_places() {
    let mut game = plague(2);
    game.staff(FarmHouse)
        .staff(TownHall)
        .put(Winery, &[])
        .supply
        .goods[Grain] = 1;
    assert!(game.can_act(FarmHouse) && !game.under(PlagueCard::FarmHouseClosed).can_act(FarmHouse));
    game.me().merchant = Town::Blois;
    assert!(game.can_act(FarmHouse));
    assert!(game.can_act(TownHall) && !game.under(PlagueCard::TownHallClosed).can_act(TownHall));
    for (card, place) in [
        (PlagueCard::NoVillageTechnology, Village),
        (PlagueCard::NoTileTechnology, Winery),
    ] {
        game.me().held_technology = 1;
        assert!(game.turn().step(Pass).offers(Install { place, space: 0 }));
        assert!(
            !game.under(card).offers(Install { place, space: 0 })
                && game.offers(Install {
                    place: Ship,
                    space: 0
                })
        );
    }
}

#[test]
fn plague_cards_that_cost_coins() {
    assert_eq!(
        plague(2)
            .under(PlagueCard::StationFee)
            .staff(Guildhall)
            .act(Guildhall)
            .me()
            .coins,
        4
    );
    let mut game = plague(2);
    game.under(PlagueCard::NoDevelopmentCoins)
        .develop(ME, 30, &mut Log::silent());
    assert_eq!((game.me().coins, game.me().citizens), (5, 3));
    game.under(PlagueCard::CorpseFee)
        .put(Cemetery, &[])
        .market(&[Corpse])
        .bag(&[Farmer])
        .end_round();
    assert_eq!((game.me().coins, game.players[YOU].coins), (4, 5));
}

#[test]
fn late_doctors_arrive_for_round_three() {
    let mut game = plague(2);
    game.under(PlagueCard::LateDoctors).bag(&[Farmer]).round = 1;
    assert_eq!(
        game.event(Happening::Outbreak)
            .end_round()
            .me()
            .board
            .market,
        pieces(&[Corpse])
    );
    assert_eq!(
        game.end_round().me().board.market,
        pieces(&[Corpse, Doctor])
    );
}

#[test]
fn each_deed_gives_its_bonus_unless_declined() {
    let sent = |follower: Follower, deed, bonus| {
        let mut game = plague(4);
        game.supply.goods[Grain] = 1;
        game.fill_deed(deed, 1)
            .put(TownHall, &[follower.piece()])
            .bag(&[Corpse])
            .act(TownHall);
        game.step(Send {
            follower,
            deed,
            bonus,
        });
        game
    };
    let gains = |follower, deed, bonus| {
        let me = *sent(follower, deed, bonus).me();
        (me.coins - 5, me.development, me.goods[Grain], me.citizens)
    };
    assert_eq!(
        gains(Follower::Trader, Deed::Minting, Some(Bonus::Coins)),
        (2, 0, 0, 1)
    );
    assert_eq!(gains(Follower::Trader, Deed::Minting, None), (0, 0, 0, 1));
    assert_eq!(
        gains(Follower::Farmer, Deed::Herbalism, Some(Bonus::Development)),
        (0, 2, 0, 1)
    );
    assert_eq!(
        gains(Follower::Farmer, Deed::Cremation, Some(Bonus::Development)),
        (0, 1, 0, 1)
    );
    assert_eq!(
        gains(Follower::Farmer, Deed::Cremation, Some(Bonus::Coins)),
        (1, 0, 0, 1)
    );
    assert_eq!(
        gains(Follower::Farmer, Deed::Pantry, Some(Bonus::Grain)),
        (0, 0, 1, 1)
    );
    let mut courier = sent(Follower::Boatman, Deed::Courier, Some(Bonus::Travel));
    assert_eq!(
        courier.choices().len(),
        6,
        "four roads and two waterways, and no goods"
    );
    assert_eq!(
        courier.step(go(Town::Blois, Way::Water)).me().merchant,
        Town::Blois
    );

    let second = send(Follower::Monk, Deed::SecondAlchemy, Bonus::Draw);
    assert!(
        !plague(4)
            .put(TownHall, &[Monk])
            .bag(&[Corpse])
            .act(TownHall)
            .offers(second)
    );
    let mut game = sent(Follower::Monk, Deed::FirstAlchemy, Some(Bonus::Draw));
    assert_eq!(
        (
            game.me().citizens,
            game.me().bag.total(),
            game.plague.corpses
        ),
        (0, 0, 47)
    );
    game.fill_deed(Deed::SecondAlchemy, 1)
        .put(TownHall, &[Monk])
        .bag(&[Corpse])
        .act(TownHall);
    assert_eq!(game.step(second).me().citizens, 1);
}

#[test]
fn the_back_door_shows_three_cards_and_returns_two() {
    let mut game = plague(2);
    let seen = game
        .staff(BackDoor)
        .act(BackDoor)
        .step(DrawIndulgence)
        .choices();
    assert_eq!(seen.len(), 3);
    game.step(seen[1]);
    assert_eq!(
        (
            game.me().plague.hand.len(),
            game.plague.deck.len(),
            game.plague.display.len()
        ),
        (1, 24, 2)
    );
}
