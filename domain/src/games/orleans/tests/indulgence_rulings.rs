//! The rulings on taking and playing indulgences.

use super::scene::*;

#[test]
fn pl_r2_a_card_purges_the_market_and_its_goods_go_to_the_supply() {
    let (mut game, card) = (plague(2), Indulgence::DonateWool);
    let wool = game.supply.goods[Wool];
    game.hand(&[card])
        .goods(&[Wool, Wool])
        .market(&[Corpse; 3])
        .bag(&[Corpse])
        .turn()
        .step(PlayIndulgence { card });
    assert_eq!(
        (
            game.me().market_corpses(),
            game.me().bag[Corpse],
            game.plague.corpses
        ),
        (0, 1, 49)
    );
    game.event(Happening::Retraining)
        .step(GiveGood { good: Wool });
    assert_eq!(game.supply.goods[Wool], wool + 2);
}

#[test]
fn pl_r9_a_trigger_lasts_until_its_turn_ends() {
    let card = Indulgence::StatusThree;
    let mut game = plague(2);
    game.hand(&[card, DONATION]).me().development = 8;
    assert!(game.staff(Scriptorium).act(Scriptorium).can_play(card));
    assert!(
        !game.turn().can_play(card) && game.can_play(DONATION),
        "a turn that passes allows cards"
    );
    game.coins(0).owe(1).step(give_up(Item::Development));
    assert!(
        !game
            .clone()
            .during(Happening::Holiday)
            .staff(Scriptorium)
            .act(Scriptorium)
            .is_asked()
    );
    assert!(
        game.staff(Scriptorium).act(Scriptorium).can_play(card),
        "it triggers again"
    );

    let card = Indulgence::VisitVierzon;
    game.hand(&[card])
        .event(Happening::SwiftJourney)
        .step(go(Town::Vierzon, Way::Road));
    assert!(game.step(go(Town::Bourges, Way::Water)).can_play(card));

    let card = Indulgence::EndOfTrack;
    game.hand(&[card]).me().development = 29;
    assert!(game.staff(Scriptorium).act(Scriptorium).can_play(card));

    let card = Indulgence::TwoMonks;
    game.coins(5)
        .hand(&[card, DONATION])
        .market(&[Monk, Monk])
        .bag(&[Farmer]);
    assert!(
        !game.drawing().step(Draw { count: 1 }).is_asked(),
        "no monk has entered"
    );
    game.bag(&[Monk]).drawing().step(Draw { count: 1 });
    assert_eq!(game.choices(), [PlayIndulgence { card }, KeepIndulgences]);
}

#[test]
fn pl_r12_the_display_is_refilled_while_the_deck_lasts() {
    let mut game = plague(2);
    let card = game
        .event(Happening::Exorcism)
        .plague
        .display
        .iter()
        .next()
        .unwrap();
    game.staff(Infirmary)
        .act(Infirmary)
        .step(TakeIndulgence { card });
    assert_eq!(game.plague.display.len(), 3);
    game.hand(&[]).plague.deck = Set::EMPTY;
    assert!(!game.staff(Infirmary).act(Infirmary).offers(DrawIndulgence));
    assert!(!game.event(Happening::Consolation).is_asked());
    game.plague.display = Set::EMPTY;
    assert!(!game.staff(Infirmary).can_act(Infirmary) && !game.staff(BackDoor).can_act(BackDoor));
}

#[test]
fn pl_r13_what_counts_as_impossible_to_fulfil() {
    use Indulgence::*;
    let useless = |game: &Orleans| {
        Indulgence::all()
            .filter(|card| game.is_out_of_reach(ME, *card))
            .collect::<Vec<_>>()
    };
    let mut game = plague(2);
    assert_eq!(useless(&game), []);
    game.players[YOU].stations.insert(Town::Tours);
    let me = game.me();
    (
        me.unbuilt_stations,
        me.development,
        me.citizens,
        me.steps[Follower::Farmer],
    ) = (4, 9, 2, 5);
    for deed in [
        Deed::Autopsy,
        Deed::Minting,
        Deed::Herbalism,
        Deed::Cremation,
    ] {
        game.fill_deed(deed, 0);
    }
    assert_eq!(
        useless(&game),
        [
            BuildInTours,
            FifthStation,
            StatusThree,
            FirstWine,
            SecondCitizen,
            DeedCitizen
        ]
    );
    for track in Follower::with_tracks() {
        game.me().steps[track] = game.components.last_step(track);
    }
    assert!(!useless(&game).contains(&EndOfTrack));
    game.me().development = 30;
    assert!(useless(&game).contains(&EndOfTrack));
    game.plague.deck = Set::from_iter([StatusThree]);
    game.staff(BackDoor).act(BackDoor).step(DrawIndulgence);
    assert!(
        game.me().plague.hand.contains(StatusThree),
        "the Back Door makes no test"
    );
}
