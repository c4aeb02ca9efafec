//! What the rulebooks leave open. A scene starts with supply 4, reserve 10 and 3 coins.

use super::scene::*;

#[test]
fn nd_r1_the_park_bonus_comes_once_and_never_on_nothing_or_a_loss() {
    let park = || scene().cubes(Park, 4);
    assert_eq!(
        park().cubes(Residence, 3).play(Action::Residence).score(),
        4 + 2
    );
    assert_eq!(park().hire(Person::Lawyer).score(), 0);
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
fn nd_r3_the_manager_doubles_before_the_bonus() {
    assert_eq!(
        scene()
            .cubes(Park, 2)
            .prestige(7)
            .hire(Person::Manager)
            .score(),
        15
    );
    assert_eq!(scene().cubes(Park, 2).hire(Person::Manager).score(), 0);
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
fn nd_r14_a_useless_hire_is_legal_and_a_possible_effect_is_compulsory() {
    use Person::{Actress, Bishop, Butcher, Coachman, Fool, Minstrel, Mistress, Priest, Steward};
    let no_reserve =
        [Bishop, Priest, Butcher, Mistress].map(|person| (scene().friend(Bank).reserve(0), person));
    let no_piece =
        [Fool, Minstrel, Actress, Steward, Mistress, Coachman].map(|person| (scene(), person));
    let full = (scene().with_seat(0, |me| me.board = [1; 8]), Bishop);
    for (game, person) in no_reserve.into_iter().chain(no_piece).chain([full]) {
        let mut expected = *game.me();
        (expected.coins, expected.hired[0]) = (2, Some(person));
        let game = game.hire(person);
        assert_eq!(
            (*game.me(), game.is_my_turn()),
            (expected, false),
            "{person}"
        );
    }
    assert!(!scene().hire(Bishop).offers(Command::Pass));
}

#[test]
fn nd_r15_only_the_fool_takes_from_the_cathedral() {
    let game = || scene().cubes(Cathedral, 1).cubes(Bank, 1).cubes(Park, 1);
    assert_eq!(
        game().hire(Person::Minstrel).choices(),
        [Bank, Park].map(cube)
    );
    assert_eq!(
        game().hire(Person::Fool).choices(),
        [Bank, Park, Cathedral].map(cube)
    );
}

#[test]
fn nd_r16_the_nurse_heals_without_a_cube() {
    let me = *scene().reserve(0).rats(3).hire(Person::Nurse).me();
    assert_eq!((me.cubes(Hospital), me.rats), (0, 2));
}

#[test]
fn nd_r17_the_scholars_card_is_played_like_any_other() {
    let card = mine(Action::NotreDame);
    let mut game = scene().holding_card(card.action).hire(Person::Scholar);
    let journal = game.act(ME, Command::PlayCard { card });
    assert!(
        journal
            .seen_by(Viewer::Spectator)
            .any(|event| *event == Event::CardPlayed { seat: ME, card })
    );
    assert_eq!(game.choices(), [1, 2].map(give));
    let me = *game.then(give(2)).me();
    assert_eq!(
        (me.supply, me.cubes(Cathedral), me.coins, me.prestige()),
        (3, 1, 0, 3)
    );
}

#[test]
fn nd_r18_the_steward_needs_a_piece() {
    let game = scene().cubes(Bank, 2).friend(Park).hire(Person::Steward);
    assert_eq!(game.choices(), [Bank, Park].map(sector));
}

#[test]
fn nd_r19_the_gypsies_pay_once_after_all_cubes_have_left() {
    let game = || {
        scene()
            .cubes(Park, 4)
            .cubes(Cathedral, 1)
            .friend(Bank)
            .hire(Person::Gypsies)
    };
    assert_eq!(
        game().choices(),
        [give_up(Park), give_up(Cathedral), Command::Pass]
    );
    assert_eq!(game().then(Command::Pass).score(), 0);
    let game = game()
        .then(give_up(Park))
        .then(give_up(Cathedral))
        .then(Command::Pass);
    assert_eq!((game.score(), game.me().reserve), (4 + 1, 7));
}

#[test]
fn nd_r20_the_coachman_makes_one_award_and_takes_no_token() {
    let held = [Red, Blue].map(|colour| (colour, MessageKind::Heal));
    let me = *scene()
        .cubes(Park, 2)
        .rats(5)
        .holding(&held)
        .hire(Person::Coachman)
        .me();
    assert_eq!(
        (me.prestige(), me.rats, me.held_messages().count()),
        (6 + 1, 3, 2)
    );
}

#[test]
fn nd_r21_the_merchant_counts_the_central_market() {
    assert_eq!(scene().hire(Person::Merchant).me().coins, 2 + 1);
    let bare = scene().holding(&MessageKind::ALL.map(|kind| (Red, kind)));
    assert_eq!(bare.hire(Person::Merchant).me().coins, 2 + 5);
}

#[test]
fn nd_r22_the_benefactor_is_limited_by_coins_and_rats() {
    assert_eq!(
        scene().rats(5).hire(Person::Benefactor).choices(),
        [0, 1, 2].map(give)
    );
    assert_eq!(
        scene().rats(1).hire(Person::Benefactor).choices(),
        [0, 1].map(give)
    );
}

#[test]
fn nd_r23_a_short_butcher_lets_the_player_choose() {
    let game = scene()
        .cubes(Bank, 1)
        .reserve(2)
        .rats(2)
        .hire(Person::Butcher);
    assert!(!game.offers(sector(Bank)));
    let game = game.then(sector(Park)).then(sector(Residence));
    assert_eq!(game.me().board, [0, 1, 1, 0, 0, 1, 0, 0]);
    assert_eq!(
        (game.me().rats, game.score(), game.is_my_turn()),
        (2, 0, false)
    );
}

#[test]
fn nd_r24_the_advisors_hires_are_paid_and_resolved_one_by_one() {
    let advised = |person| scene().cubes(Park, 2).showing(person).hire(Person::Advisor);
    let lender = hiring(Person::MoneyLender);
    let game = advised(Person::MoneyLender).coins(1);
    assert!(!game.offers(hiring(Person::Advisor)));
    assert!(!game.clone().then(Command::Pass).is_my_turn());
    let game = game.then(lender).then(lender);
    assert_eq!(
        (game.me().coins, game.score(), game.is_my_turn()),
        (3, 4, false)
    );

    let doctor = hiring(Person::Doctor);
    let game = advised(Person::Doctor)
        .rats(4)
        .plague_of(5)
        .then(doctor)
        .then(doctor);
    assert_eq!((game.me().coins, game.finish_round().me().rats), (0, 4));
}

#[test]
fn nd_r25_the_gravedigger_ignores_the_hospital() {
    assert_eq!(
        scene()
            .plague_of(6)
            .cubes(Hospital, 3)
            .hire(Person::Gravedigger)
            .score(),
        6
    );
}

#[test]
fn nd_r26_the_actress_moves_a_whole_sector_to_any_other() {
    let game = scene()
        .cubes(Bank, 2)
        .friend(Bank)
        .cubes(Park, 1)
        .hire(Person::Actress);
    assert_eq!(game.choices(), [pieces(Bank, 2, true), cube(Park)]);
    let others = [School, Bank, Residence, CarriageHouse, Hotel, Hospital];
    assert_eq!(game.then(cube(Park)).choices(), others.map(sector));
}

#[test]
fn nd_r27_closed_scores_hide_totals_but_not_gains_or_messages() {
    let mut game = scene().holding_five_messages().showing(Person::Lawyer);
    let journal = game.act(ME, hiring(Person::Lawyer));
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
