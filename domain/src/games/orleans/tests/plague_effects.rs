//! The set-up of The Plague, and what each of its cards, deeds and tiles does.

use super::scene::*;
use crate::games::orleans::rules::plague_ids::Deck;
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
        .develop(ME, 30, &mut Journal::silent());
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
