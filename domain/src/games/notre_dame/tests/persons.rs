//! Each person's effect. The vectors cover the Fool, Doctor, Beggar King, Advocate, Lady of the
//! Court, Coachman and Guard, and the rulings the Manager, Gypsies, Trader, Advisor and Gravedigger.

use super::scene::*;

/// Pieces: School 1, Bank 2, Hotel 2 and the friend, Hospital 3; 2 cubes in the cathedral.
fn borough() -> NotreDame {
    scene()
        .supply(1)
        .with_seat(0, |me| me.board = [1, 2, 0, 0, 2, 0, 3, 2])
        .friend(Hotel)
}

macro_rules! pays {
    ($($test:ident: $person:ident => $prestige:expr,)*) => {$(
        #[test]
        fn $test() {
            let game = borough().hire(Person::$person);
            assert_eq!((game.score(), game.me().coins), ($prestige, 2));
            assert_eq!(game.me().board, borough().me().board);
        }
    )*};
}

pays! {
    the_city_guard_pays_for_every_piece_on_the_board: CityGuard => 11,
    the_night_watchman_pays_for_empty_sectors: NightWatchman => 3,
    the_bell_ringer_pays_for_cathedral_cubes: BellRinger => 6,
    the_guild_master_pays_for_sectors_of_two: GuildMaster => 6,
    the_mayor_pays_for_sectors_of_three: Mayor => 6,
    the_carpenter_pays_for_occupied_sectors: Carpenter => 4,
    the_host_pays_for_the_hotel: Host => 6,
}

#[test]
fn the_hostess_gives_prestige_and_one_perk() {
    let game = scene()
        .cubes(Hotel, 4)
        .rats(2)
        .hire(Person::Hostess)
        .then(perk(Perk::Heal));
    assert_eq!(
        (game.score(), game.me().rats, game.is_my_turn()),
        (3, 1, false)
    );
}

#[test]
fn the_money_lender_gives_two_coins() {
    let game = scene().hire(Person::MoneyLender);
    assert_eq!((game.score(), game.me().coins), (1, 4));
}

#[test]
fn the_monk_gives_two_cubes_as_far_as_the_reserve_goes() {
    let game = scene().hire(Person::Monk);
    assert_eq!(
        (game.score(), game.me().supply, game.me().reserve),
        (1, 6, 8)
    );
    assert_eq!(scene().reserve(1).hire(Person::Monk).me().supply, 14);
}

#[test]
fn the_doctor_protects_only_the_hirer_and_only_for_a_round() {
    let game = scene().plague_of(3).hire(Person::Doctor).finish_round();
    assert_eq!((game.me().rats, game.player(Seat(1)).rats), (0, 3));
    assert_eq!(game.finish_round().me().rats, 3);
}

#[test]
fn the_minstrel_moves_up_to_three_pieces_without_activating() {
    let game = scene().cubes(Park, 4).friend(Park).hire(Person::Minstrel);
    let groups = [
        (1, false),
        (0, true),
        (2, false),
        (1, true),
        (3, false),
        (2, true),
    ];
    assert_eq!(
        game.choices(),
        groups.map(|(cubes, friend)| pieces(Park, cubes, friend))
    );
    let me = *game.then(pieces(Park, 2, true)).then(sector(Bank)).me();
    assert_eq!(
        (me.cubes(Park), me.cubes(Bank), me.friend, me.coins),
        (2, 2, Bank.sector(), 2)
    );
}

#[test]
fn the_fool_can_move_the_friend() {
    let game = borough()
        .hire(Person::Fool)
        .then(pieces(Hotel, 0, true))
        .then(sector(Bank));
    assert_eq!((game.me().friend, game.me().coins), (Bank.sector(), 2 + 3));
}

#[test]
fn the_bishop_fills_and_activates_an_empty_sector() {
    let game = borough().hire(Person::Bishop);
    assert_eq!(game.choices(), [Residence, CarriageHouse, Park].map(sector));
    let me = *game.then(sector(Residence)).me();
    assert_eq!(
        (me.cubes(Residence), me.prestige(), me.supply, me.reserve),
        (1, 1, 1, 2)
    );
}

#[test]
fn the_nurse_adds_to_the_hospital_and_heals_once() {
    let me = *borough().rats(5).hire(Person::Nurse).me();
    assert_eq!(
        (me.cubes(Hospital), me.rats, me.supply, me.reserve),
        (4, 4, 1, 2)
    );
}

#[test]
fn the_scholar_keeps_third_cards_in_hand_and_plays_one() {
    let at_hire = |grey| {
        let mut game = scene();
        game.grey[0] = grey;
        game.play_until(|game| game.phase == Phase::Hire)
    };
    let hand = |game: &NotreDame| game.view(Viewer::Seat(ME)).players.remove(0).hand.unwrap();
    assert_eq!(hand(&at_hire(Person::Bishop)), []);
    let game = at_hire(Person::Scholar).coins(3);
    let [card] = hand(&game)[..] else {
        panic!("one card is left")
    };
    let game = game.then(hiring(Person::Scholar));
    assert_eq!(
        game.choices(),
        [Command::PlayCard { card }, Command::WasteCard { card }]
    );
}

#[test]
fn the_priest_adds_to_the_cathedral_without_a_donation() {
    let me = *borough().hire(Person::Priest).me();
    assert_eq!(
        (me.cubes(Cathedral), me.reserve, me.coins, me.prestige()),
        (3, 2, 2, 0)
    );
}

#[test]
fn the_procurator_activates_without_placing() {
    let me = *borough().hire(Person::Procurator).then(sector(Bank)).me();
    assert_eq!((me.cubes(Bank), me.coins), (2, 4));
}

#[test]
fn the_spy_shows_the_grey_deck_to_the_hirer_alone() {
    let mut game = scene().in_round(4).showing(Person::Spy);
    let deck = game.grey[4..].to_vec();
    assert!(game.irreversible(ME, &hiring(Person::Spy)));
    let journal = game.act(ME, hiring(Person::Spy));
    assert_eq!((game.score(), &game.grey[4..]), (2, &deck[..]));
    for (seat, persons) in [(ME, Some(deck.clone())), (Seat(1), None)] {
        let viewer = Viewer::Seat(seat);
        assert_eq!(game.view(viewer).grey_deck.in_order, seat == ME);
        assert_eq!(
            journal.seen_by(viewer).last(),
            Some(&Event::DeckSeen { seat: ME, persons })
        );
        assert_eq!(
            game.guesses(viewer).all(|guess| guess.grey[4..] == deck),
            seat == ME
        );
    }
    let mut fork = game.clone();
    fork.reshuffle(Seed::from_text("fork"));
    assert_eq!(fork.grey, game.grey);
}

#[test]
fn the_benefactor_removes_a_rat_for_each_coin() {
    let me = *scene().rats(5).hire(Person::Benefactor).then(give(2)).me();
    assert_eq!((me.coins, me.rats), (0, 3));
}

#[test]
fn the_butcher_fills_every_empty_sector_without_activating() {
    let me = *borough().rats(2).hire(Person::Butcher).me();
    assert_eq!(
        (me.board, me.reserve, me.rats, me.prestige()),
        ([1, 2, 1, 1, 2, 1, 3, 2], 0, 2, 0)
    );
}

#[test]
fn the_actress_activates_the_target_once() {
    let game = borough().hire(Person::Actress).then(pieces(Hotel, 2, true));
    let me = *game.then(sector(Bank)).me();
    assert_eq!(
        (me.cubes(Hotel), me.cubes(Bank), me.friend, me.coins),
        (0, 4, Bank.sector(), 2 + 5)
    );
}

#[test]
fn the_mistress_adds_to_the_friends_sector_and_activates_it() {
    let me = *borough().friend(Bank).hire(Person::Mistress).me();
    assert_eq!((me.cubes(Bank), me.reserve, me.coins), (3, 2, 2 + 4));
}
