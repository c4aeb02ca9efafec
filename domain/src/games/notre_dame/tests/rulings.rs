//! What the rulebooks leave open about cards, prestige and the plague. A scene starts with
//! supply 4, reserve 10 and 3 coins.

use super::scene::*;

#[test]
fn nd_r1_the_park_bonus_comes_once_and_never_on_nothing_or_a_loss() {
    let park = || scene().cubes(Park, 4);
    assert_eq!(
        park().cubes(Residence, 3).play(Action::Residence).score(),
        4 + 2
    );
    assert_eq!(park().hire(Person::Advocate).score(), 0);
    assert_eq!(park().in_round(3).finish_round().score(), 0);
    assert_eq!(
        park()
            .prestige(10)
            .rats(9)
            .plague_of(1)
            .finish_round()
            .score(),
        8
    );
}

#[test]
fn nd_r2_the_park_is_counted_at_the_moment_of_the_gain() {
    assert_eq!(
        scene()
            .cubes(Park, 1)
            .friend(Park)
            .play(Action::Residence)
            .score(),
        2
    );
    assert_eq!(
        scene()
            .supply(0)
            .cubes(Park, 2)
            .play(Action::Residence)
            .score(),
        1
    );
    let struck = scene()
        .cubes(Park, 2)
        .cubes(Cathedral, 1)
        .rats(9)
        .plague_of(1);
    assert_eq!(struck.in_round(3).finish_round().score(), 10);
}

#[test]
fn nd_r4_any_card_may_be_wasted_but_a_card_must_be_played() {
    for action in Action::ALL {
        let game = scene().holding_card(action);
        assert!(!game.offers(Command::Pass));
        let before = *game.me();
        let game = game.then(Command::WasteCard { card: mine(action) });
        assert_eq!((*game.me(), game.is_my_turn()), (before, false));
    }
    assert_eq!(
        scene().play(Action::NotreDame).choices(),
        [1, 2, 3].map(give)
    );
}

#[test]
fn nd_r5_a_moved_cube_comes_from_another_place() {
    let spread = || {
        scene()
            .supply(0)
            .cubes(Bank, 1)
            .cubes(Park, 1)
            .cubes(Cathedral, 1)
            .friend(Hotel)
    };
    assert_eq!(
        spread().play(Action::Bank).choices(),
        [Park, Cathedral].map(cube)
    );
    assert_eq!(
        spread().play(Action::NotreDame).choices(),
        [Bank, Park].map(cube)
    );
    let game = spread()
        .prestige(6)
        .play(Action::Bank)
        .then(cube(Cathedral));
    assert_eq!((game.me().coins, game.score()), (5, 6));
    let only_there = scene().supply(0).cubes(Bank, 2).holding_card(Action::Bank);
    assert!(!only_there.offers(Command::PlayCard {
        card: mine(Action::Bank)
    }));
}

#[test]
fn nd_r6_no_cube_means_no_donation_and_no_coin_no_cube() {
    let card = mine(Action::NotreDame);
    for game in [scene().supply(0).cubes(Cathedral, 1), scene().coins(0)] {
        let game = game.holding_card(card.action);
        assert!(
            !game.offers(Command::PlayCard { card }) && game.offers(Command::WasteCard { card })
        );
    }
}

#[test]
fn nd_r7_the_richest_opponent_pays_what_the_pool_cannot() {
    let bank = |edition, coins: [u16; 4], pieces: u8| {
        let mut game = scene().edition(edition).cubes(Bank, pieces - 1);
        for (player, coins) in game.players.iter_mut().zip(coins) {
            player.coins = coins;
        }
        let game = game.play(Action::Bank);
        [0, 1, 2, 3].map(|seat| game.players[seat].coins)
    };
    let in_2017 = |coins, pieces| bank(Edition::Anniversary, coins, pieces);
    assert_eq!(
        in_2017([2, 4, 9, 9], 4),
        [6, 4, 6, 9],
        "the first of two richest"
    );
    assert_eq!(
        in_2017([8, 4, 3, 9], 3),
        [11, 4, 3, 7],
        "tied after the pool"
    );
    assert_eq!(
        in_2017([8, 3, 3, 9], 4),
        [10, 3, 3, 9],
        "richest after the pool"
    );
    assert_eq!(
        in_2017([6, 7, 6, 6], 9),
        [13, 0, 6, 6],
        "as far as the payer can"
    );
    assert_eq!(bank(Edition::Original, [2, 4, 9, 9], 4), [6, 4, 9, 9]);
}

#[test]
fn nd_r8_each_healing_perk_needs_a_rat() {
    let no_healing = [Perk::Coin, Perk::Cube].map(perk);
    let game = scene()
        .cubes(Hotel, 2)
        .rats(1)
        .play(Action::Hotel)
        .then(perk(Perk::Heal));
    assert_eq!(game.choices(), no_healing);
    let game = scene().reserve(0).hire(Person::Hostess);
    assert_eq!(game.choices(), no_healing);
    assert_eq!(game.then(perk(Perk::Cube)).me().supply, 14);
}

#[test]
fn nd_r9_healing_without_rats_is_merely_lost() {
    for (action, place) in [(Action::Park, Park), (Action::Hospital, Hospital)] {
        let me = *scene().play(action).me();
        assert_eq!((me.cubes(place), me.rats), (1, 0));
    }
    let market = at(Red, Spot::OuterLeft);
    let game = scene()
        .message(market, MessageKind::Heal)
        .play(Action::CarriageHouse);
    let game = game.then(collect(market));
    assert_eq!((game.score(), game.me().rats), (3, 0));
}

#[test]
fn nd_r10_a_drive_of_no_steps_may_take_a_message() {
    let market = at(Red, Spot::OuterLeft);
    let game = scene()
        .message(market, MessageKind::Prestige)
        .play(Action::CarriageHouse);
    let game = game.then(stop(market));
    assert_eq!(game.score(), 0);
    assert_eq!(
        game.play(Action::CarriageHouse)
            .then(collect(market))
            .score(),
        4
    );
}

#[test]
fn nd_r11_a_forbidden_message_stays_where_it_is() {
    let market = at(Red, Spot::OuterLeft);
    let game = scene()
        .holding(&[(Red, MessageKind::Coin)])
        .message(market, MessageKind::Heal);
    let game = game.play(Action::CarriageHouse);
    assert!(!game.offers(collect(market)));
    let game = game.then(stop(market));
    assert_eq!(
        (game.me().carriage, game.messages[market.index()]),
        (market, Some(MessageKind::Heal))
    );
}

fn struck(game: NotreDame) -> NotreDame {
    game.rats(9).plague_of(9).finish_round()
}

#[test]
fn nd_r12_prestige_stops_at_zero_without_debt() {
    let game = struck(scene().prestige(1));
    assert_eq!(game.score(), 0);
    assert_eq!(game.play(Action::Residence).score(), 1);
}

#[test]
fn nd_r13_the_plague_takes_a_cube_from_a_fullest_sector_that_has_one() {
    let none = struck(scene().cubes(Cathedral, 3).friend(Bank));
    assert_eq!(
        (none.me().cubes(Cathedral), none.me().supply, none.round),
        (3, 4, 2)
    );
    let one = struck(scene().cubes(Park, 1).friend(Bank));
    assert_eq!((one.me().cubes(Park), one.round), (0, 2));
    let several = struck(
        scene()
            .cubes(Park, 2)
            .cubes(Bank, 1)
            .friend(Bank)
            .cubes(Hotel, 1),
    );
    assert_eq!(several.choices(), [Bank, Park].map(give_up));
    let game = several.then(give_up(Bank));
    assert_eq!(
        (game.me().cubes(Bank), game.me().friend, game.round),
        (0, Bank.sector(), 2)
    );
}

#[test]
fn nd_r27_closed_scores_hide_totals_but_not_gains_or_messages() {
    let mut game = scene().holding_five_messages().showing(Person::Advocate);
    let journal = game.act(ME, hiring(Person::Advocate));
    let mut public = journal.seen_by(Viewer::Spectator);
    assert!(public.any(|event| matches!(event, Event::PrestigeGained { prestige: 6, .. })));
    let seen = |game: &NotreDame, seat| game.view(Viewer::Seat(Seat(seat))).players.remove(0);
    assert_eq!(seen(&game, 1).prestige, Some(6));
    game.options.open_scores = false;
    assert_eq!(
        (seen(&game, 0).prestige, seen(&game, 1).prestige),
        (Some(6), None)
    );
    assert_eq!(seen(&game, 1).messages.len(), 5);
    assert_eq!(seen(&game.in_round(9).finish_round(), 1).prestige, Some(6));
}
