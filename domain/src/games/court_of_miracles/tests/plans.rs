//! Planning a turn ahead.

use super::scene::*;

#[test]
fn a_whole_next_turn_can_be_planned_and_no_more() {
    let mut t = table().hand(C, &["Fat Purse"]);
    assert!(t.game.project(C));
    assert_eq!((t.waiting(), t.game.stage().round), (C, 1));
    let t = t.place(Henchman, HAL.spot(3)).plot("Fat Purse");
    let mut t = t.play(BuyLine { line: 2 });
    assert!(!t.game.project(C));
}

#[test]
fn a_seat_that_has_had_its_turn_plans_for_the_next_round() {
    let mut t = table().place(Henchman, GCM.spot(2)).play(TakeCoins);
    assert!(t.game.project(A));
    assert_eq!(
        (t.waiting(), t.game.step, t.game.stage().round),
        (A, Step::Place, 2)
    );
}

#[test]
fn a_plan_looks_past_a_standoff_that_waits_for_another_player() {
    let t = table().coins(C, 2).ordering(C, r#"{"sword": "ask"}"#);
    let mut t = t.crowd(HAL, &[(B, Henchman), (C, Swordsman)]).resolve(HAL);
    while t.waiting() != B {
        assert!(t.game.project(B));
    }
    assert_eq!((t.waiting(), t.of(B).reserve.len()), (B, 3));
}

#[test]
fn nothing_can_be_planned_past_the_last_turn() {
    let mut t = table();
    t.game.begin_turn(299, &mut Journal::silent());
    while t.game.project(A) {}
    assert!(t.game.is_over());
}
