//! The rulebooks' worked examples. A scene starts with supply 4, reserve 10 and 3 coins.

use super::scene::*;

fn after_v1() -> NotreDame {
    scene().cubes(School, 2).supply(2).play(Action::School)
}

#[test]
fn nd_v1_a_third_cube_in_the_school_gains_three() {
    let me = *after_v1().me();
    assert_eq!((me.cubes(School), me.supply, me.reserve), (3, 4, 7));
}

#[test]
fn nd_v2_a_fourth_cube_in_the_school_gains_four() {
    let me = *after_v1().play(Action::School).me();
    assert_eq!((me.cubes(School), me.supply, me.reserve), (4, 7, 3));
}

/// A drive that reaches every market.
fn long_drive(held: &[(Colour, MessageKind)]) -> NotreDame {
    scene()
        .holding(held)
        .cubes(CarriageHouse, 4)
        .play(Action::CarriageHouse)
}

#[test]
fn nd_v3_only_the_fourth_colour_may_be_taken() {
    let held = [Red, Green, Blue].map(|colour| (colour, MessageKind::Coin));
    assert_eq!(long_drive(&held).collectable_colours(), [Yellow]);
}

#[test]
fn nd_v4_a_third_of_a_colour_waits_for_two_full_sets() {
    let mut held = [Red, Yellow, Green, Blue]
        .map(|colour| (colour, MessageKind::Coin))
        .to_vec();
    assert_eq!(
        long_drive(&held).collectable_colours(),
        [Red, Yellow, Green, Blue]
    );
    for colour in [Blue, Red, Green] {
        held.push((colour, MessageKind::Cube));
        assert!(!long_drive(&held).collectable_colours().contains(&Blue));
    }
    held.push((Yellow, MessageKind::Cube));
    assert!(long_drive(&held).collectable_colours().contains(&Blue));
}

/// The example's colours are swapped: here the driver is red and the neighbour yellow.
fn after_v5() -> NotreDame {
    let market = at(Yellow, Spot::InnerRight);
    scene()
        .message(market, MessageKind::Cube)
        .play(Action::CarriageHouse)
        .then(collect(market))
}

#[test]
fn nd_v5_one_step_reaches_a_neighbours_message() {
    let me = *after_v5().me();
    assert_eq!((me.prestige(), me.supply, me.reserve), (2, 4, 9));
    assert_eq!(
        (me.held_messages().count(), me.messages_of_colour(Yellow)),
        (1, 1)
    );
}

#[test]
fn nd_v6_two_steps_then_reach_every_other_colour() {
    let game = after_v5().play(Action::CarriageHouse);
    assert_eq!(game.decision, Some(Decision::Drive { steps: 2 }));
    assert_eq!(game.collectable_colours(), [Red, Green, Blue]);
}

#[test]
fn nd_v7_every_market_in_range_is_a_stop_but_few_yield_a_message() {
    let game = scene()
        .holding(&[(Red, MessageKind::Coin)])
        .play(Action::CarriageHouse);
    let abroad = [at(Yellow, Spot::InnerRight), at(Blue, Spot::InnerLeft)];
    let stops = Spot::ALL
        .map(|spot| at(Red, spot))
        .into_iter()
        .chain(abroad)
        .map(stop);
    let expected: Vec<_> = abroad.map(collect).into_iter().chain(stops).collect();
    assert_eq!(game.choices(), expected);
}

fn hotel(cubes: u8) -> NotreDame {
    scene().cubes(Hotel, cubes).rats(4)
}

#[test]
fn nd_v8_two_cubes_in_the_hotel_give_one_perk() {
    let expected = [(4, 3, 4), (3, 4, 4), (3, 3, 3)];
    for (choice, expected) in Perk::ALL.into_iter().zip(expected) {
        let game = hotel(1).play(Action::Hotel).then(perk(choice));
        let me = game.me();
        assert_eq!((me.coins, me.supply, me.rats), expected);
        assert_eq!((me.cubes(Hotel), game.is_my_turn()), (2, false));
    }
}

#[test]
fn nd_v9_three_cubes_in_the_hotel_give_two_perks_but_four_are_needed_in_2007() {
    use Perk::{Coin, Cube, Heal};
    for (first, second, expected) in [
        (Cube, Cube, (3, 5, 4)),
        (Coin, Coin, (5, 3, 4)),
        (Cube, Coin, (4, 4, 4)),
        (Coin, Heal, (4, 3, 3)),
    ] {
        let game = hotel(2)
            .play(Action::Hotel)
            .then(perk(first))
            .then(perk(second));
        assert_eq!(
            (game.me().coins, game.me().supply, game.me().rats),
            expected
        );
        assert!(!game.is_my_turn());
    }
    let in_2007 = |cubes| {
        hotel(cubes)
            .edition(Edition::Original)
            .play(Action::Hotel)
            .decision
    };
    assert_eq!(in_2007(2), Some(Decision::Perk { left: 1 }));
    assert_eq!(in_2007(3), Some(Decision::Perk { left: 2 }));
    assert_eq!(in_2007(8), Some(Decision::Perk { left: 2 }));
}

#[test]
fn nd_v10_the_friend_counts_as_a_cube() {
    let game = scene()
        .cubes(Bank, 2)
        .play(Action::TrustedFriend)
        .then(sector(Bank));
    assert_eq!((game.me().coins, game.me().supply), (6, 4));
}

#[test]
fn nd_v11_the_park_heals_one_and_earns_nothing_itself() {
    let me = *scene().cubes(Park, 1).rats(3).play(Action::Park).me();
    assert_eq!((me.cubes(Park), me.rats, me.prestige()), (2, 2, 0));
}

#[test]
fn nd_v12_the_park_adds_to_the_residence() {
    assert_eq!(
        scene()
            .cubes(Park, 2)
            .cubes(Residence, 2)
            .play(Action::Residence)
            .score(),
        4
    );
}

#[test]
fn nd_v13_the_park_adds_to_a_hire() {
    assert_eq!(
        scene()
            .cubes(Park, 2)
            .holding_five_messages()
            .hire(Person::Advocate)
            .score(),
        7
    );
}

#[test]
fn nd_v14_the_park_adds_to_a_donation() {
    let me = *scene()
        .cubes(Park, 5)
        .play(Action::NotreDame)
        .then(give(2))
        .me();
    assert_eq!((me.coins, me.cubes(Cathedral), me.prestige()), (1, 1, 5));
}

fn two_of_three_in_the_cathedral() -> NotreDame {
    scene()
        .cubes(Cathedral, 2)
        .with_seat(1, |rival| rival.board[Cathedral as usize] = 1)
}

#[test]
fn nd_v15_the_park_adds_to_the_last_cathedral_scoring() {
    let game = two_of_three_in_the_cathedral()
        .cubes(Park, 6)
        .in_round(9)
        .finish_round();
    assert_eq!(game.outcome().unwrap().scores, [9, 3, 0, 0]);
}

#[test]
fn nd_v16_the_cathedrals_prize_is_shared_by_cube() {
    let game = two_of_three_in_the_cathedral().in_round(3).finish_round();
    let result = |seat| (game.player(seat).prestige(), game.player(seat).reserve);
    assert_eq!([ME, Seat(1)].map(result), [(6, 10), (3, 10)]);
    assert_eq!(game.cathedral_cubes(), 0);
}

#[test]
fn nd_v17_an_empty_supply_takes_the_cube_from_the_board() {
    for (coins, prestige) in [(1, 1), (2, 3), (3, 6)] {
        let game = scene()
            .supply(0)
            .cubes(Hospital, 1)
            .play(Action::NotreDame)
            .then(give(coins));
        let me = game.me();
        assert_eq!(
            (me.cubes(Hospital), me.cubes(Cathedral), me.prestige()),
            (0, 1, prestige)
        );
    }
}

/// Rats and prestige after a plague, starting from 10 prestige.
fn suffer(game: NotreDame, plague: u8) -> (u8, i32) {
    let game = game.plague_of(plague).prestige(10).finish_round();
    (game.me().rats, game.score())
}

#[test]
fn nd_v18_the_hospital_lessens_the_plague() {
    assert_eq!(suffer(scene().cubes(Hospital, 2).rats(4), 3), (5, 10));
}

#[test]
fn nd_v19_exactly_nine_rats_are_safe() {
    assert_eq!(suffer(scene().rats(6), 3), (9, 10));
}

#[test]
fn nd_v20_a_large_hospital_turns_the_rats_back() {
    assert_eq!(
        suffer(scene().cubes(Hospital, 3).friend(Hospital).rats(5), 3),
        (4, 10)
    );
}

#[test]
fn nd_v21_ten_rats_cost_prestige_and_a_cube() {
    let game = scene()
        .cubes(Hospital, 2)
        .cubes(Bank, 3)
        .rats(5)
        .prestige(10);
    let me = *game.plague_of(7).finish_round().me();
    assert_eq!(
        (me.rats, me.prestige(), me.cubes(Bank), me.reserve),
        (9, 8, 2, 6)
    );
}

#[test]
fn nd_v22_sixteen_rats_cost_no_more() {
    let me = *scene()
        .cubes(Bank, 3)
        .rats(9)
        .prestige(10)
        .plague_of(7)
        .finish_round()
        .me();
    assert_eq!(
        (me.rats, me.prestige(), me.cubes(Bank), me.reserve),
        (9, 8, 2, 8)
    );
}

fn small_hospital() -> NotreDame {
    scene().cubes(Hospital, 1).friend(Hospital)
}

#[test]
fn nd_v23_the_friend_in_the_hospital_averts_the_penalty() {
    assert_eq!(suffer(small_hospital().rats(4), 7), (9, 10));
}

#[test]
fn nd_v24_the_fool_activates_the_target() {
    let game = scene()
        .cubes(Bank, 1)
        .cubes(CarriageHouse, 2)
        .hire(Person::Fool);
    let game = game.then(cube(Bank)).then(sector(CarriageHouse));
    assert_eq!(
        (game.me().cubes(Bank), game.me().cubes(CarriageHouse)),
        (0, 3)
    );
    assert_eq!(game.decision, Some(Decision::Drive { steps: 3 }));
    assert!(game.offers(collect(at(Red, Spot::OuterLeft))));
}

#[test]
fn nd_v25_the_doctor_leaves_only_the_hospitals_effect() {
    assert_eq!(
        suffer(small_hospital().rats(7).hire(Person::Doctor), 6),
        (5, 10)
    );
}

#[test]
fn nd_v26_without_the_doctor_the_plague_strikes() {
    assert_eq!(suffer(small_hospital().rats(7), 6), (9, 8));
}

#[test]
fn nd_v27_the_beggar_king_pays_for_the_spaces_ahead() {
    assert_eq!(
        scene()
            .plague_of(3)
            .rats(4)
            .hire(Person::BeggarKing)
            .score(),
        5
    );
}

#[test]
fn nd_v28_the_advocate_pays_for_pairs_of_messages() {
    assert_eq!(
        scene()
            .holding_five_messages()
            .hire(Person::Advocate)
            .score(),
        6
    );
}

#[test]
fn nd_v29_the_lady_pays_for_one_of_two_fullest_sectors() {
    let game = scene()
        .supply(0)
        .cubes(Hotel, 5)
        .cubes(CarriageHouse, 5)
        .cubes(Bank, 2);
    assert_eq!(game.hire(Person::LadyOfTheCourt).score(), 5);
}

#[test]
fn nd_v30_the_coachman_pays_one_kind_of_message_again() {
    for (kind, expected) in [
        (MessageKind::Prestige, (8, 4, 2)),
        (MessageKind::Cube, (4, 6, 2)),
        (MessageKind::Coin, (1, 4, 3)),
    ] {
        let game = scene().holding_five_messages().hire(Person::Coachman);
        let me = *game.then(Command::ChooseMessages { kind }).me();
        assert_eq!((me.prestige(), me.supply, me.coins), expected);
    }
}

#[test]
fn nd_v31_the_guard_pays_for_pairs_in_the_reserve() {
    assert_eq!(scene().reserve(5).hire(Person::Guard).score(), 6);
}
