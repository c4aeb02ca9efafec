//! Worked examples of the rules.

use super::scene::*;

#[test]
fn cm_v1_four_players_are_set_up() {
    let game: CourtOfMiracles = harness::deal(4, Options {}, "set-up");
    let view = game.view(Viewer::All);
    let in_turn_order = game.first.onwards(4).map(|seat| view.players[seat].coins);
    assert_eq!(in_turn_order.collect::<Vec<_>>(), [1, 2, 3, 3]);
    for player in &view.players {
        assert_eq!((player.hand_size, player.tokens_left), (1, 6));
        assert_eq!(player.reserve, Some(vec![Henchman, Henchman, Beggar]));
        assert!(player.right_hand_locked);
    }
    assert_eq!(
        (view.deck_size, view.bag_size, view.king.space),
        (20, 12, 0)
    );
    assert_eq!(game.waiting(), Seats::only(game.first));
}

#[test]
fn cm_v2_an_action_pays_the_controller_a_toll() {
    let placed = |controller| {
        let start = table().coins(A, 1).controls(controller, &[GCM]);
        start.place(Henchman, GCM.spot(2))
    };
    assert_eq!(placed(B).play(TakeCoins).purses(), [4, 1, 0]);
    assert_eq!(placed(A).play(TakeCoins).purses(), [5, 0, 0]);
    assert_eq!(placed(B).play(EndTurn).purses(), [2, 0, 0]);
}

#[test]
fn cm_v3_wrath_stops_the_king_and_a_lone_rogue_wins_unseen() {
    let t = table().king(3).with(TAV.spot(2), B, Henchman);
    let t = t.place(Henchman, GCM.spot(1)).play(EndTurn);
    assert_eq!((t.game.king, t.controller(TAV)), (4, Some(B)));
    assert_eq!(t.of(B).reserve, rogues([Henchman, Henchman, Beggar]));
    assert!(!t.has_revealed());
}

#[test]
fn cm_v4_a_locked_king_ignores_a_lines_bonus() {
    let t = table().king(3).coins(A, 5).place(Henchman, HAL.spot(2));
    let t = t.play(BuyLine { line: 2 });
    assert_eq!((t.game.king, t.of(A).coins, t.game.renown(A)), (4, 0, 1));
    assert_eq!((t.controller(TAV), t.waiting()), (None, B));
}

#[test]
fn cm_v5_the_active_player_directs_a_choice_wrath() {
    let t = table().king(11).with(CHA.spot(3), A, Henchman);
    let t = t.place(Henchman, TAV.spot(1)).play(EndTurn);
    let t = t.play(DirectWrath { neighbourhood: CHA });
    assert_eq!(t.controller(CHA), Some(A));
    assert_eq!(t.at(TAV.spot(1)), Some((A, Henchman)));
}

#[test]
fn cm_v6_the_lowest_spot_wins_a_tie() {
    let t = table().crowd(CHA, &[(B, Brute), (A, Henchman), (A, Henchman)]);
    let t = t.resolve(CHA);
    assert_eq!((t.controller(CHA), t.game.crowd(CHA)), (Some(B), 0));
    assert_eq!((t.of(A).reserve.len(), t.of(B).reserve.len()), (3, 3));
}

#[test]
fn cm_v7_the_winner_displaces_the_controller() {
    let t = table().controls(B, &[CHA]).lines(A, &[3]);
    let t = t.crowd(CHA, &[(B, Henchman), (C, Henchman), (A, RightHand)]);
    assert_eq!((t.game.renown(A), t.game.renown(B)), (1, 1));
    let t = t.resolve(CHA);
    assert_eq!(t.controller(CHA), Some(A));
    assert_eq!((t.game.renown(A), t.game.renown(B)), (2, 0));
}

#[test]
fn cm_v8_a_tie_at_zero_has_a_winner() {
    let t = table().coins(A, 2).coins(B, 2);
    let t = t
        .with(TAV.spot(2), B, Beggar)
        .with(TAV.spot(3), A, Beggar)
        .resolve(TAV);
    assert_eq!((t.controller(TAV), t.purses()), (Some(B), [2, 2, 0]));
}

#[test]
fn cm_v9_only_the_nearest_beggar_is_paid() {
    let t = table().crowd(GCM, &[(B, Beggar), (C, Beggar), (A, Henchman)]);
    let t = t.coins(A, 2).resolve(GCM);
    assert_eq!((t.controller(GCM), t.purses()), (Some(A), [1, 1, 0]));
}

#[test]
fn cm_v10_a_swordsman_is_paid_without_a_prompt() {
    let start = || table().crowd(HAL, &[(A, Brute), (C, Henchman), (B, Swordsman)]);
    let t = start().coins(B, 2).resolve(HAL);
    assert_eq!((t.controller(HAL), t.of(B).coins), (Some(B), 0));
    assert_eq!(start().coins(B, 1).resolve(HAL).controller(HAL), Some(A));
    let t = start()
        .coins(B, 2)
        .ordering(B, r#"{"sword": "never"}"#)
        .resolve(HAL);
    assert_eq!((t.controller(HAL), t.of(B).coins), (Some(A), 2));
}

#[test]
fn cm_v11_pickpocket_priest_and_soothsayer_pay_out() {
    let t = table().crowd(EGY, &[(A, Pickpocket), (A, Priest), (B, Soothsayer)]);
    // With a card in hand, B is asked before drawing the one that is owed.
    let t = t.hand(B, &["Bribe"]).resolve(EGY);
    assert_eq!((t.controller(EGY), t.purses()), (Some(A), [2, 1, 0]));
    assert_eq!(t.of(A).owed, 1);
    assert_eq!(t.play(Draw).of(B).hand.len(), 2);
}

#[test]
fn cm_v12_a_courtesan_takes_another_neighbourhood() {
    let t = table().controls(B, &[TAV]).controls(C, &[HAL]);
    let t = t.crowd(TAV, &[(A, Courtesan), (A, Henchman), (B, Henchman)]);
    let t = t.resolve(TAV).play(claim(HAL));
    assert_eq!((t.controller(HAL), t.controller(TAV)), (Some(A), Some(B)));
    assert_eq!(t.game.renown(C), 0);
}

#[test]
fn cm_v13_discarding_makes_room_for_a_draw() {
    let names = ["Bribe", "Brawl", "Informer"];
    let start = table().hand(A, &names).place(Henchman, EGY.spot(3));
    let [first, second, third] = names.map(|name| Discard {
        card: start.card(name),
    });
    let hand_and_deck = |t: &Table| (t.of(A).hand.len(), t.game.deck.len());
    assert_eq!(hand_and_deck(&start.clone().play(Draw)), (4, 20));
    assert_eq!(
        hand_and_deck(&start.clone().play(first).play(Draw)),
        (4, 19)
    );
    let t = start.play(first).play(second);
    assert_eq!(hand_and_deck(&t), (3, 19));
    assert!(!t.allows(third));
}

#[test]
fn cm_v14_an_empty_deck_is_rebuilt_in_the_middle_of_a_draw() {
    let mut game: CourtOfMiracles = harness::deal(5, Options {}, "rebuild");
    let stream = &mut Seed::from_text("rebuild").stream("test", &[]);
    let (mut cards, active) = (game.components.full_deck(), game.turn.active);
    for (seat, size) in active.onwards(5).zip([0, 4, 4, 4, 2]) {
        game.player_mut(seat).hand = cards.deal(size, stream);
    }
    (game.deck, game.discards) = (cards.deal(1, stream), cards);
    assert_eq!(game.discards.len(), 9);
    let (rogue, spot) = (Henchman, EGY.spot(3));
    game.apply(active, &Place { rogue, spot }, &mut Journal::silent());
    assert_eq!(game.player(active).hand.len(), 2);
    assert_eq!((game.deck.len(), game.discards.len()), (8, 0));
}

#[test]
fn cm_v15_a_recruit_is_kept_or_drowned() {
    let start = table().with(CHA.spot(1), A, Henchman);
    let mut drawn = start.clone().place(Henchman, TAV.spot(3)).play(Recruit);
    let offer = rogues([Brute]);
    drawn.game.step = Step::Recruit {
        offer,
        at_tavern: true,
    };
    drawn.game.player_mut(A).seen_in_bag = offer;
    for (command, reserve) in [(keep(Beggar), Brute), (RejectRecruits, Beggar)] {
        let view = drawn.clone().play(command).view(A);
        assert_eq!(view.players[A].reserve, Some(vec![reserve]));
        assert_eq!((view.bag_size, view.seine_size), (11, 1));
    }

    let holding_a_card = start.hand(A, &["Bribe"]);
    let t = holding_a_card.clone().with(CHA.spot(2), A, Beggar);
    let t = t.place(Henchman, TAV.spot(3));
    assert_eq!(t.refusal(Recruit), "You have no reserve rogue to replace.");
    let mut t = holding_a_card.place(Henchman, TAV.spot(3));
    t.game.bag = Rogues::EMPTY;
    assert_eq!(t.refusal(Recruit), "The bag is empty.");
}

#[test]
fn cm_v16_a_moved_rogue_earns_nothing() {
    let t = table()
        .with(GCM.spot(2), B, Henchman)
        .place(Henchman, EGY.spot(1));
    assert!(
        t.refusal(move_rogue(EGY.spot(1), CHA.spot(3)))
            .contains("just placed")
    );
    let t = t.play(move_rogue(GCM.spot(2), CHA.spot(3)));
    assert_eq!(
        (t.at(CHA.spot(3)), t.at(GCM.spot(2))),
        (Some((B, Henchman)), None)
    );
    assert_eq!(t.purses(), [1, 0, 0]);
}

#[test]
fn cm_v17_only_an_empty_reserve_allows_a_move() {
    let step = move_rogue(TAV.spot(2), CHA.spot(3));
    let t = table()
        .with(TAV.spot(2), A, Henchman)
        .with(HAL.spot(1), A, Henchman);
    assert!(t.refusal(step).contains("must place"));
    let t = t.with(EGY.spot(1), A, Beggar).play(step);
    assert_eq!((t.of(A).coins, t.legal()), (2, vec![TakeCard, EndTurn]));
}

#[test]
fn cm_v18_each_player_buys_a_line_once() {
    let line_3 = BuyLine { line: 3 };
    let t = table()
        .coins(A, 4)
        .place(Henchman, HAL.spot(3))
        .play(line_3);
    assert_eq!((t.of(A).coins, t.game.renown(A)), (0, 1));
    assert_eq!(t.of(A).reserve, rogues([Henchman, Beggar, RightHand]));
    assert!(
        t.clone()
            .coins(B, 6)
            .place(Henchman, HAL.spot(2))
            .allows(line_3)
    );
    let t = t.turn_of(A).coins(A, 6).place(Henchman, HAL.spot(2));
    assert_eq!(t.refusal(line_3), "You already hold line 3.");
}

#[test]
fn cm_v19_one_card_a_turn() {
    let t = table().hand(A, &["Fat Purse", "Bribe"]).plot("Fat Purse");
    let card = t.card("Bribe");
    assert_eq!(
        t.refusal(PlayCard { card }),
        "You may play only one card a turn."
    );
    assert!(!t.place(Henchman, GCM.spot(2)).can_plot("Bribe"));
}

#[test]
fn cm_v20_a_sixth_token_wins_at_once() {
    let t = table()
        .lines(A, &[2, 4, 5])
        .controls(A, &[TAV, CHA])
        .coins(A, 2);
    let t = t.crowd(HAL, &[(B, Brute), (B, Henchman)]);
    let t = t.place(Henchman, HAL.spot(3)).play(BuyLine { line: 1 });
    assert_eq!(t.winners(), [A]);
    assert!(t.of(A).hand.is_empty() && !t.has_revealed());
    assert_eq!((t.controller(HAL), t.game.crowd(HAL)), (None, 3));
}

#[test]
fn cm_v21_neighbourhoods_break_a_tie_at_the_scaffold() {
    let start = || {
        table()
            .king(29)
            .lines(B, &[1, 2])
            .controls(B, &[TAV, HAL])
            .lines(C, &[1, 2])
    };
    let t = start()
        .controls(C, &[EGY])
        .lines(A, &[1, 2, 4])
        .controls(A, &[GCM]);
    assert_eq!(t.place(Henchman, TAV.spot(1)).winners(), [B]);
    let t = start()
        .controls(C, &[EGY])
        .lines(A, &[1, 2])
        .controls(A, &[GCM, CHA]);
    assert_eq!(t.place(Henchman, TAV.spot(1)).winners(), [A, B]);
}

#[test]
fn cm_v22_a_face_down_rogue_does_not_show_in_a_view() {
    let [one, other] = [Henchman, Beggar].map(|rogue| table().with(GCM.spot(2), B, rogue));
    assert_eq!(one.view(A), other.view(A));
    assert_ne!(one.view(B), other.view(B));
    let [one, other] = [Brute, Courtesan].map(|rogue| table().with(GCM.spot(2), B, rogue));
    assert_eq!(one.view(A), other.view(A));
}
