//! Setting up, the order of play and the end.

use super::scene::*;
use crate::harness::deal;

#[test]
fn each_table_size_has_its_board_prize_and_pool() {
    for (seats, boroughs, prize, pool) in
        [(2, 4, 6, 19), (3, 3, 8, 16), (4, 4, 10, 13), (5, 5, 12, 10)]
    {
        let view = table(seats).view(Viewer::Spectator);
        assert_eq!(
            (view.boroughs.len(), view.cathedral.prize, view.coin_pool),
            (boroughs, prize, Some(pool))
        );
        for borough in view.boroughs {
            let bare = borough
                .markets
                .iter()
                .filter(|market| market.message.is_none());
            assert_eq!(
                bare.map(|bare| bare.market.spot).collect::<Vec<_>>(),
                [Spot::Centre]
            );
        }
    }
}

#[test]
fn two_players_sit_opposite() {
    let view = table(2).view(Viewer::Spectator);
    let owners: Vec<_> = view.boroughs.iter().map(|borough| borough.owner).collect();
    assert_eq!(owners, [Some(ME), None, Some(Seat(1)), None]);
    assert_eq!(view.players[1].carriage, at(Green, Spot::Centre));
}

#[test]
fn new_persons_need_the_2017_edition_and_can_bring_any_grey_person() {
    let options = |edition| Options {
        edition,
        new_persons: true,
        open_scores: true,
    };
    assert!(
        NotreDame::check_options(&options(Edition::Original))
            .unwrap_err()
            .0
            .contains("2017")
    );
    let mut drawn: Vec<_> = (0..30)
        .flat_map(|seed| {
            deal::<NotreDame>(2, options(Edition::Anniversary), &seed.to_string()).grey
        })
        .collect();
    drawn.sort();
    drawn.dedup();
    assert_eq!(drawn.len(), 27);
}

#[test]
fn two_laps_of_actions_and_one_of_hires_go_round_from_a_moving_start() {
    let mut game = table(3).plague_of(0);
    for lap in [[0, 1, 2], [1, 2, 0], [2, 0, 1]] {
        game = game.play_until(|game| game.phase == Phase::Actions);
        let mut order = Vec::new();
        while game.phase != Phase::Draft {
            let seat = game.on_turn();
            order.push(seat.0);
            game.act(seat, *game.choices_of(seat).last().unwrap());
        }
        assert_eq!(order, lap.repeat(3));
    }
}

#[test]
fn a_seat_without_a_coin_is_not_asked_to_hire() {
    let game = scene()
        .with_seat(1, |rival| rival.coins = 0)
        .hire(Person::Monk);
    assert_eq!(game.waiting_seats(), [2]);
}

#[test]
fn the_friend_must_change_sector() {
    let game = scene().friend(School).play(Action::TrustedFriend);
    assert_eq!(
        game.choices(),
        [Bank, Residence, CarriageHouse, Hotel, Park, Hospital].map(sector)
    );
}

#[test]
fn a_colour_that_has_left_the_board_is_excused() {
    let mut game = scene().holding(&[Red, Yellow, Blue].map(|colour| (colour, MessageKind::Coin)));
    game.messages[10..15].fill(None);
    assert_eq!(
        game.play(Action::CarriageHouse).collectable_colours(),
        [Red, Yellow, Blue]
    );
}

#[test]
fn the_base_plagues_add_up_to_12_13_and_12() {
    let (mut game, mut totals) = (table(2), [0; 3]);
    for round in 1..=9 {
        game = game.play_until(|game| game.round == round);
        totals[usize::from(round - 1) / 3] += game.plague();
    }
    assert_eq!(totals, [12, 13, 12]);
}

#[test]
fn stricken_seats_choose_at_the_same_time() {
    let tied = |seat, game: NotreDame| {
        game.with_seat(seat, |player| {
            (player.rats, player.board) = (9, [1, 1, 0, 0, 0, 0, 0, 0])
        })
    };
    let mut game = tied(2, tied(0, scene())).plague_of(1).finish_round();
    assert_eq!(game.waiting_seats(), [0, 2]);
    assert!(!game.irreversible(Seat(2), &give_up(Bank)));
    game.act(Seat(2), give_up(Bank));
    assert!(game.irreversible(ME, &give_up(Bank)));
}

#[test]
fn only_the_command_that_ends_the_round_is_irreversible() {
    let broke = |game: NotreDame| {
        (1..4).fold(game, |game, seat| {
            game.with_seat(seat, |rival| rival.coins = 0)
        })
    };
    assert!(
        !scene()
            .showing(Person::Monk)
            .irreversible(ME, &hiring(Person::Monk))
    );
    assert!(
        broke(scene())
            .showing(Person::Monk)
            .irreversible(ME, &hiring(Person::Monk))
    );
    let game = broke(scene()).showing(Person::Hostess);
    assert!(!game.irreversible(ME, &hiring(Person::Hostess)));
    assert!(
        game.then(hiring(Person::Hostess))
            .irreversible(ME, &perk(Perk::Coin))
    );
}

#[test]
fn a_tie_goes_to_coins_and_supply_and_is_then_shared() {
    let winners = |game: NotreDame| game.in_round(9).finish_round().outcome().unwrap().winners;
    assert_eq!(winners(scene().coins(1).supply(1).prestige(1)), [ME]);
    assert_eq!(winners(scene().coins(2).supply(6)), [ME]);
    assert_eq!(winners(scene().coins(2)), [1, 2, 3].map(Seat));
}
