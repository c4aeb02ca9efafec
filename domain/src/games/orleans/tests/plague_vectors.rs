//! The worked examples of The Plague.

use super::scene::*;

#[test]
fn pl_v1_scarce_corpses_are_shared_evenly() {
    let mut game = plague(4);
    game.plague.corpses = 6;
    game.hourglass.as_mut().unwrap().corpses = 2;
    assert!(
        game.aftermath()
            .players
            .iter()
            .all(|player| player.bag[Corpse] == 1)
    );
    assert_eq!(game.plague.corpses, 2);
}

#[test]
fn pl_v2_corpses_use_up_draws() {
    let mut game = plague(2);
    game.me().steps[Follower::Knight] = 2;
    game.market(&[Doctor])
        .bag(&[Farmer, Boatman, Trader, Craftsman, Corpse, Corpse]);
    assert!(!game.drawing().step(Draw { count: 6 }).is_asked());
    assert_eq!(game.me().market_load(), 6);
    game.planning()
        .step(Fill { place: Castle })
        .step(Fill { place: FarmHouse });
    assert_eq!(game.choices(), [Commit]);
}

#[test]
fn pl_v3_a_condition_met_earlier_does_not_count() {
    let card = Indulgence::FifthStation;
    let mut game = plague(2);
    game.plague.display.insert(card);
    game.stations(&Town::ALL[1..6])
        .staff(Infirmary)
        .act(Infirmary)
        .step(TakeIndulgence { card });
    assert!(!game.can_play(card));
    assert!(!game.staff(Guildhall).act(Guildhall).can_play(card));
}

#[test]
fn pl_v4_a_card_that_cannot_be_fulfilled_stays_and_scores_nothing() {
    let card = Indulgence::BuildInTours;
    let mut game = plague(2);
    game.players[YOU].stations.insert(Town::Tours);
    game.hand(&[card]).staff(Guildhall).me().merchant = Town::Tours;
    assert!(!game.can_act(Guildhall) && !game.can_play(card));
    assert!(game.me().plague.hand.contains(card) && game.points(ME) == 5);
}

#[test]
fn pl_v5_bon_voyage_completes_a_pilgrimage() {
    let card = Indulgence::VisitVierzon;
    let mut game = plague(2);
    game.hand(&[card])
        .market(&[Corpse; 2])
        .event(Happening::BonVoyage);
    game.step(go(Town::Vierzon, Way::Road))
        .step(PlayIndulgence { card });
    assert_eq!(
        (
            game.me().coins,
            game.me().market_corpses(),
            game.plague.corpses
        ),
        (3, 0, 48)
    );
}

#[test]
fn pl_v6_retraining_turns_points_into_development() {
    for (command, development, coins) in [
        (GiveGood { good: Grain }, 1, 5),
        (GiveGood { good: Cheese }, 2, 5),
        (PayCoins, 0, 2),
    ] {
        let me = *plague(2)
            .goods(&[Grain, Cheese])
            .event(Happening::Retraining)
            .step(command)
            .me();
        assert_eq!((me.development, me.coins), (development, coins));
    }
}

#[test]
fn pl_v7_a_trim_leaves_five_and_a_sweep_none() {
    let mut game = plague(2);
    game.market(&[Corpse; 7]);
    assert_eq!(game.clone().drawing().step(Trim).me().bag[Corpse], 2);
    assert_eq!(game.aftermath().choices(), [Sweep, Decline]);
    assert_eq!(game.step(Sweep).me().bag[Corpse], 7);
    assert!(!game.market(&[Corpse; 5]).drawing().offers(Trim));
}

#[test]
fn pl_v8_a_corpse_spoils_the_bathhouse() {
    for (other, left, corpses) in [
        (Knight, pieces(&[Knight, Monk]), 47),
        (Corpse, pieces(&[Monk]), 48),
    ] {
        let mut game = plague(2);
        assert!(
            !game
                .put(Bathhouse, &[Monk])
                .bag(&[Corpse, other])
                .act(Bathhouse)
                .is_asked()
        );
        assert_eq!((game.me().bag, game.plague.corpses), (left, corpses));
    }
}

#[test]
fn pl_v9_rats_take_the_corpses_and_one_neutral_follower() {
    let mut game = plague(2);
    game.bag(&[Corpse, Corpse, OwnFarmer, Knight, Monk])
        .event(Happening::Rats);
    assert_eq!(game.plague.corpses, 48);
    assert_eq!(
        game.choices(),
        [Follower::Knight, Follower::Monk].map(|follower| give_up(Item::Follower { follower }))
    );
}

#[test]
fn pl_v10_the_doctor_goes_home() {
    let mut game = plague(2);
    game.supply.goods[Grain] = 1;
    let me = game.put(FarmHouse, &[Boatman, Doctor]).act(FarmHouse).me();
    assert_eq!(
        (me.bag, me.board.market),
        (pieces(&[Boatman, Farmer]), pieces(&[Doctor]))
    );
}

#[test]
fn pl_v11_a_useless_blind_card_joins_the_display() {
    let (useless, next) = (Indulgence::StatusThree, Indulgence::DonateTenCoins);
    let draw = |seed: u32| {
        let mut game = plague(2);
        game.reshuffle(Seed::from_text(&seed.to_string()));
        game.me().development = 9;
        game.plague.deck = Set::from_iter([useless, next]);
        game.plague.display = Set::from_iter([Indulgence::TwoMonks, Indulgence::ThirdTile]);
        game.staff(Infirmary).act(Infirmary).step(DrawIndulgence);
        assert_eq!(game.me().plague.hand, Set::from_iter([next]));
        game.plague
    };
    let table = (0..16)
        .map(draw)
        .find(|table| table.deck.is_empty())
        .unwrap();
    assert!(table.display.len() == 3 && table.display.contains(useless));
}

#[test]
fn pl_v12_played_cards_score_and_corpses_cost() {
    let mut game = plague(2);
    game.coins(90)
        .market(&[Corpse; 2])
        .bag(&[Corpse; 5])
        .hand(&[Indulgence::DonateTenCoins]);
    game.me().plague.played = Set::from_iter([Indulgence::DonateWine, Indulgence::DeliverToBriare]);
    game.round = 18;
    assert_eq!(game.end_round().outcome().unwrap().scores[0], 94);
}
