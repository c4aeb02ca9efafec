//! Our readings of the rules, where they leave room. `orders` and `knowledge` hold the rest.

use super::scene::*;

#[test]
fn cm_r1_a_spots_amount_is_taken_in_full() {
    assert_eq!(table().place(Henchman, GCM.spot(1)).game.king, 2);
    assert_eq!(table().place(Henchman, CHA.spot(3)).of(A).coins, 2);
    assert_eq!(table().place(Henchman, EGY.spot(3)).of(A).hand.len(), 2);
}

#[test]
fn cm_r1_each_line_has_its_price_and_bonus() {
    let expected = [(4, 1, 0), (5, 0, 2), (6, 0, 0), (7, 2, 0), (8, 0, 3)];
    for (line, (price, cards, king)) in (1..).zip(expected) {
        let t = table()
            .coins(A, 8)
            .place(Henchman, HAL.spot(3))
            .play(BuyLine { line });
        let result = (10 - t.of(A).coins, t.of(A).hand.len(), t.game.king);
        assert_eq!(result, (price, cards, king));
    }
    let t = table().coins(A, 2).place(Henchman, HAL.spot(3));
    assert_eq!(
        t.refusal(BuyLine { line: 2 }),
        "Line 2 costs 5 coins, and you have 4."
    );
}

#[test]
fn cm_r2_a_card_has_three_windows_and_none_inside_an_effect() {
    let t = table().hand(A, &["Fat Purse"]);
    assert!(t.can_plot("Fat Purse"));
    let t = t.place(Henchman, TAV.spot(2));
    assert!(!t.can_plot("Fat Purse"), "during a draw");
    let t = t.play(Draw);
    assert!(t.can_plot("Fat Purse"));
    let t = t.play(Recruit);
    assert!(!t.can_plot("Fat Purse"), "during recruiting");
    assert!(t.play(RejectRecruits).can_plot("Fat Purse"));
}

#[test]
fn cm_r2_a_card_drawn_this_turn_may_be_played() {
    let mut t = table();
    let purse = Cards::from_iter([t.card("Fat Purse")]);
    (t.game.discards, t.game.deck) = (t.game.deck.minus(purse), purse);
    assert!(t.place(Henchman, GCM.spot(3)).can_plot("Fat Purse"));
}

#[test]
fn cm_r2_shifting_the_placed_rogue_changes_neither_the_action_nor_its_immunity() {
    let start = table()
        .with(GCM.spot(2), B, Henchman)
        .hand(A, &["Switcheroo", "Night Watch"]);
    let start = start.place(Henchman, EGY.spot(1));
    let t = start.clone().plot("Switcheroo");
    assert_eq!(t.at(GCM.spot(2)), Some((A, Henchman)));
    assert!(!t.allows(TakeCoins) && !t.allows(move_rogue(GCM.spot(2), CHA.spot(1))));
    assert!(t.allows(move_rogue(EGY.spot(1), CHA.spot(1))));
    let t = start
        .plot("Night Watch")
        .play(SendHome { spot: EGY.spot(1) });
    assert!(t.allows(move_rogue(GCM.spot(2), EGY.spot(1))));
}

#[test]
fn cm_r3_a_forced_move_ends_elsewhere_and_the_reserve_is_tested_after_a_card() {
    let t = table()
        .crowd(TAV, &[(A, Henchman), (A, Henchman)])
        .with(HAL.spot(1), A, Beggar);
    assert!(!t.allows(move_rogue(TAV.spot(1), TAV.spot(1))));
    assert!(t.allows(move_rogue(TAV.spot(1), TAV.spot(3))));
    assert!(!t.allows(Place {
        rogue: RightHand,
        spot: CHA.spot(1)
    }));
    let t = t.hand(A, &["Night Watch"]).plot("Night Watch");
    let t = t.play(SendHome { spot: HAL.spot(1) });
    assert!(
        t.legal()
            .iter()
            .all(|c| matches!(c, Place { rogue: Beggar, .. }))
    );
}

#[test]
fn cm_r3_an_unlocked_right_hand_can_be_replaced() {
    let t = table()
        .lines(A, &[3])
        .place(Henchman, TAV.spot(3))
        .play(Recruit);
    let t = t.play(keep(RightHand));
    assert_eq!(
        (t.of(A).drowned, t.game.roster(A).len()),
        (rogues([RightHand]), 4)
    );
}

#[test]
fn cm_r4_the_toll_follows_a_performed_action_even_a_fruitless_one() {
    let t = table()
        .controls(B, &[TAV])
        .place(Henchman, TAV.spot(3))
        .play(Recruit);
    assert_eq!(t.of(B).coins, 0);
    assert_eq!(t.play(RejectRecruits).of(B).coins, 1);

    let t = table()
        .controls(B, &[CHA])
        .hand(A, &["Bribe", "Bribe", "Brawl", "Brawl"]);
    let t = t.place(Henchman, CHA.spot(3)).play(TakeCard).play(Draw);
    assert_eq!((t.game.deck.len(), t.of(B).coins), (20, 1));

    // The toll comes too late to pay for a line, and an impossible action brings none.
    let t = table()
        .controls(A, &[HAL])
        .coins(A, 1)
        .place(Henchman, HAL.spot(3));
    assert_eq!((t.waiting(), t.of(A).coins), (B, 3));
}

#[test]
fn cm_r5_the_bank_is_unlimited_and_nobody_goes_below_zero() {
    let t = table()
        .coins(A, 64)
        .place(Henchman, GCM.spot(2))
        .play(TakeCoins);
    assert_eq!(t.of(A).coins, 67);
    let t = table()
        .lines(B, &[1])
        .hand(A, &["Shakedown"])
        .plot("Shakedown");
    assert_eq!(t.purses(), [0, 0, 0]);
}

#[test]
fn cm_r6_any_hand_may_discard_and_a_rebuilt_deck_includes_that_discard() {
    let mut t = table().hand(A, &["Bribe"]);
    (t.game.discards, t.game.deck) = (t.game.deck, Cards::EMPTY);
    let card = t.card("Bribe");
    let t = t.place(Henchman, GCM.spot(3));
    assert_eq!(
        t.game.discards.len(),
        23,
        "no reshuffle before a card is needed"
    );
    let t = t.play(Discard { card });
    assert_eq!((t.of(A).hand.len(), t.game.deck.len()), (1, 23));
}

#[test]
fn cm_r7_a_wrath_space_fires_only_on_entry() {
    let t = table().king(4).with(TAV.spot(2), B, Henchman);
    assert_eq!(
        t.clone()
            .place(Henchman, GCM.spot(2))
            .play(EndTurn)
            .controller(TAV),
        None
    );
    let t = t.place(Henchman, GCM.spot(1)).play(EndTurn);
    assert_eq!((t.game.king, t.controller(TAV)), (6, None));
}

#[test]
fn cm_r8_the_scaffold_ends_the_game_at_once() {
    let t = table().king(29).controls(C, &[TAV]);
    let t = t
        .with(GCM.spot(2), B, Henchman)
        .with(GCM.spot(3), B, Henchman);
    let t = t.place(Henchman, GCM.spot(1));
    assert_eq!(
        (t.game.king, t.winners(), t.controller(GCM)),
        (30, vec![C], None)
    );

    let t = table()
        .king(28)
        .coins(A, 3)
        .lines(A, &[1])
        .controls(B, &[HAL]);
    let t = t.place(Henchman, HAL.spot(3)).play(BuyLine { line: 2 });
    assert_eq!((t.winners(), t.of(B).coins), (vec![A], 0));
}

#[test]
fn cm_r9_a_neighbourhood_filled_and_thinned_has_no_standoff() {
    let t = table()
        .with(EGY.spot(2), B, Henchman)
        .with(EGY.spot(3), C, Henchman);
    let t = t
        .place(Henchman, EGY.spot(1))
        .play(move_rogue(EGY.spot(2), CHA.spot(1)));
    assert_eq!(
        (t.waiting(), t.controller(EGY), t.game.crowd(EGY)),
        (B, None, 2)
    );
}

#[test]
fn cm_r9_each_neighbourhood_has_one_standoff_in_the_order_chosen() {
    let t = table().king(3).crowd(TAV, &[(B, Henchman), (B, Henchman)]);
    let t = t.crowd(CHA, &[(C, Henchman)]).hand(A, &["Brawl"]);
    let t = t.with(EGY.spot(1), C, Henchman).plot("Brawl");
    let t = t
        .play(StartBrawl { neighbourhood: CHA })
        .place(Henchman, EGY.spot(2));
    let t = t.play(move_rogue(EGY.spot(1), TAV.spot(3)));
    let choices = [TAV, CHA].map(|neighbourhood| ResolveStandoff { neighbourhood });
    assert_eq!(t.legal(), choices);
    let winners = |t: Table| -> Vec<Seat> {
        let won = |event: &Event| match event {
            Event::StandoffWon { seat, .. } => Some(*seat),
            _ => None,
        };
        t.events.iter().filter_map(won).collect()
    };
    assert_eq!(winners(t.clone().play(choices[0])), [B, C]);
    assert_eq!(winners(t.play(choices[1])), [C, B]);
}

#[test]
fn cm_r10_an_empty_standoff_leaves_the_controller() {
    let t = table()
        .king(11)
        .controls(B, &[HAL])
        .place(Henchman, TAV.spot(1))
        .play(EndTurn);
    assert_eq!(t.legal().len(), 5);
    let t = t.play(DirectWrath { neighbourhood: HAL });
    assert_eq!((t.controller(HAL), t.waiting()), (Some(B), B));
}

#[test]
fn cm_r11_a_lone_rogues_power_needs_it_shown() {
    let lone = |rogue| table().coins(C, 2).with(HAL.spot(2), C, rogue);
    assert_eq!(lone(Pickpocket).resolve(HAL).of(C).coins, 4);
    let t = lone(Pickpocket)
        .ordering(C, r#"{"lone": "hide"}"#)
        .resolve(HAL);
    assert_eq!((t.of(C).coins, t.controller(HAL)), (2, Some(C)));
    let t = lone(Swordsman)
        .ordering(C, r#"{"sword": "ask"}"#)
        .resolve(HAL);
    assert_eq!(
        (t.of(C).coins, t.controller(HAL), t.waiting()),
        (2, Some(C), B)
    );
    assert!(
        lone(Henchman)
            .with(HAL.spot(3), C, Beggar)
            .resolve(HAL)
            .has_revealed()
    );
}

#[test]
fn cm_r12_swordsmen_decide_from_the_farthest_spot_and_each_costs_its_own_fee() {
    let t = table()
        .coins(A, 2)
        .coins(B, 2)
        .ordering(B, r#"{"sword": "ask"}"#);
    let t = t.crowd(HAL, &[(A, Swordsman), (B, Swordsman)]).resolve(HAL);
    assert_eq!(t.waiting(), B);
    let t = t.play(PaySwordsman);
    assert_eq!(t.waiting(), A);
    let t = t.play(PaySwordsman);
    assert_eq!((t.controller(HAL), t.purses()), (Some(A), [0, 0, 0]));

    let t = table()
        .coins(A, 3)
        .crowd(HAL, &[(A, Swordsman), (A, Swordsman)]);
    let t = t.resolve(HAL).play(PaySwordsman);
    assert_eq!((t.of(A).coins, t.waiting()), (1, B));
}

#[test]
fn cm_r13_copies_add_up_and_a_beggar_gets_only_what_the_winner_has_then() {
    let purses = |rogues: &[(Seat, Rogue)]| table().crowd(HAL, rogues).resolve(HAL).purses();
    assert_eq!(purses(&[(A, Pickpocket), (A, Pickpocket)]), [4, 0, 0]);
    assert_eq!(purses(&[(A, Pickpocket), (C, Beggar)]), [2, 0, 0]);
    assert_eq!(purses(&[(C, Beggar), (A, Pickpocket)]), [1, 0, 1]);
    assert_eq!(
        purses(&[(A, Beggar), (C, Beggar), (A, Pickpocket)]),
        [2, 0, 0]
    );
}

#[test]
fn cm_r13_win_and_loss_powers_need_that_result() {
    let t = table()
        .crowd(HAL, &[(A, Brute), (C, Pickpocket), (B, Priest)])
        .resolve(HAL);
    assert_eq!(
        (t.purses(), t.of(B).owed, t.of(B).hand.len()),
        ([0, 0, 0], 0, 0)
    );
    let t = table()
        .crowd(HAL, &[(A, Soothsayer), (C, Courtesan)])
        .resolve(HAL);
    assert_eq!((t.purses(), t.of(A).owed), ([0, 0, 0], 0));
    assert_eq!((t.game.renown(C), t.waiting()), (0, B));
}

#[test]
fn cm_r14_courtesans_redirect_the_one_token() {
    let t = table().controls(A, &[TAV]).with(HAL.spot(1), B, Henchman);
    let t = t
        .crowd(TAV, &[(A, Courtesan), (A, Courtesan)])
        .resolve(TAV)
        .play(claim(HAL));
    assert_eq!((t.controller(TAV), t.controller(HAL)), (Some(A), Some(A)));
    assert_eq!((t.at(HAL.spot(1)), t.waiting()), (Some((B, Henchman)), B));
    let t = table()
        .crowd(TAV, &[(A, Courtesan)])
        .resolve(TAV)
        .play(claim(HAL));
    assert_eq!((t.controller(TAV), t.game.renown(A)), (None, 1));
}

#[test]
fn cm_r15_a_game_is_scored_after_300_turns() {
    let mut t = table().lines(C, &[1]);
    t.game.begin_turn(298, &mut Journal::silent());
    let t = t.place(Henchman, GCM.spot(2)).play(EndTurn);
    assert_eq!(t.view(A).turn.number, 300);
    assert_eq!(t.place(Henchman, CHA.spot(3)).play(EndTurn).winners(), [C]);
}

#[test]
fn cm_r17_owed_cards_are_one_draw_at_the_start_of_the_next_turn() {
    let t = table()
        .hand(C, &["Bribe"])
        .crowd(HAL, &[(C, Priest), (C, Priest)])
        .resolve(HAL);
    assert_eq!((t.waiting(), t.of(C).owed, t.of(C).hand.len()), (B, 2, 1));
    let t = t.place(Henchman, GCM.spot(2)).play(EndTurn);
    assert!(!t.can_plot("Bribe"));
    let t = t.play(Draw);
    assert_eq!(
        (t.game.step, t.of(C).owed, t.of(C).hand.len()),
        (Step::Place, 0, 3)
    );
}

#[test]
fn a_sixth_token_from_a_standoff_stops_the_others() {
    let t = table()
        .lines(B, &[1, 2, 3, 4, 5])
        .crowd(TAV, &[(B, Henchman)]);
    let t = t
        .crowd(CHA, &[(C, Henchman), (C, Henchman), (C, Beggar)])
        .resolve(TAV);
    let t = t.play(ResolveStandoff { neighbourhood: TAV });
    assert_eq!((t.winners(), t.controller(CHA)), (vec![B], None));
}

#[test]
fn any_seat_may_start_and_coins_follow_turn_order() {
    for seats in 2..=5 {
        let mut firsts = Seats::NONE;
        for seed in 0..40 {
            let game: CourtOfMiracles = harness::deal(seats, Options {}, &seed.to_string());
            let coins = game
                .first
                .onwards(seats)
                .map(|seat| game.player(seat).coins);
            assert!(coins.eq([1, 2, 3, 3, 3].into_iter().take(seats.into())));
            assert_eq!(game.deck.len(), 24 - seats);
            firsts.insert(game.first);
        }
        assert_eq!(firsts, Seat::all(seats).collect::<Seats>());
    }
}
