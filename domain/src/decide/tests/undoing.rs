//! An undo puts back every figure that is shown, and has a limit of its own.

use super::*;

fn undo(game: &mut Rehearsal, seat: u8) {
    game.request(|tx| tx.undo(user(seat))).unwrap();
}

#[test]
fn an_undo_puts_back_the_bank_the_last_turn_and_a_vote_that_was_passed_over() {
    let clock = json!({"bank_seconds": DAY, "increment_seconds": HOUR, "cap_seconds": 9 * DAY});
    let (mut game, [first, second, _]) = Rehearsal::acting(clock);
    game.request(|tx| tx.vote(user(second), true)).unwrap();
    game.wait(5 * HOUR);
    let figures = |game: &Rehearsal| {
        let shown = game.game(first);
        [&shown["seats"], &shown["you"]["last_turn"], &shown["view"]].map(Value::clone)
    };
    let before = figures(&game);
    game.waste(first);
    assert_eq!(game.seat(second)["votes_to_abort"], false);
    undo(&mut game, first);
    assert_eq!(figures(&game), before);
    game.assert_replays();
}

#[test]
fn taking_back_the_turn_that_followed_a_miss_brings_the_miss_back() {
    let mut game = Rehearsal::drafting(2, daily());
    game.play(1, 0);
    game.wait(DAY);
    game.let_bots_play();
    game.play(0, 0);
    assert_eq!(game.seat(0)["missed_turns"], 0);
    undo(&mut game, 0);
    assert_eq!(game.seat(0)["missed_turns"], 1);
}

#[test]
fn the_last_undo_ends_can_undo_and_uses_up_no_other_limit() {
    let (mut game, [first, ..]) = Rehearsal::acting(daily());
    for _ in 0..200 {
        game.waste(first);
        assert_eq!(game.game(first)["you"]["can_undo"], true);
        undo(&mut game, first);
    }
    game.go_away(first, DAY);
    assert_eq!(game.seconds_left(first), 2 * DAY);
    game.waste(first);
    assert_eq!(game.game(first)["you"]["can_undo"], false);
    assert_eq!(
        game.refusal(|tx| tx.undo(user(first))),
        ErrorKind::LimitReached
    );
    game.request(|tx| tx.vote(user(first), true)).unwrap();
}

#[test]
fn reopening_the_bots_choice_in_a_seat_that_was_given_back_brings_no_miss_back() {
    let mut game = Rehearsal::drafting(2, Value::Null);
    game.wait(30 * DAY);
    game.request(|tx| tx.claim(user(1), Seat(0))).unwrap();
    game.let_bots_play();
    let motion = Motion::GiveBack { seat: Seat(0) };
    for seat in [0, 1] {
        game.request(|tx| tx.answer_motion(user(seat), motion, true))
            .unwrap();
    }
    undo(&mut game, 0);
    assert_eq!(game.seat(0)["missed_turns"], 0);
}

#[test]
fn reopening_a_secret_choice_puts_back_a_vote_unless_somebody_has_voted_since() {
    let mut game = Rehearsal::drafting(3, daily());
    game.request(|tx| tx.vote(user(1), true)).unwrap();
    game.play(0, 0);
    undo(&mut game, 0);
    assert_eq!(game.seat(1)["votes_to_abort"], true);

    game.play(0, 0);
    game.request(|tx| tx.vote(user(2), true)).unwrap();
    undo(&mut game, 0);
    assert_eq!(game.seat(1)["votes_to_abort"], false);
    game.assert_replays();
}

#[test]
fn reopening_a_secret_choice_without_a_clock_puts_back_the_silence() {
    let mut game = Rehearsal::drafting(2, Value::Null);
    game.wait(20 * DAY);
    game.play(0, 0);
    undo(&mut game, 0);
    assert_eq!(game.seconds_left(0), 10 * DAY);
}
