//! What statistics take from a game's log.

use super::*;
use crate::views::{Performance, Performances};

/// Seat 1 resigns and the other calls the game off, which leaves standings.
fn ended(mut game: Rehearsal, stayer: u8) -> (Vec<Performance>, i64) {
    game.request(|tx| tx.resign(user(1))).unwrap();
    game.request(|tx| tx.vote(user(stayer), true)).unwrap();
    let all = Performances::of(&game.table, &game.log).unwrap().unwrap();
    (all.seats, all.milliseconds / 1000)
}

fn seconds(performance: &Performance) -> Vec<i64> {
    performance.waits.iter().map(|wait| wait / 1000).collect()
}

#[test]
fn a_wait_is_one_across_an_undo_and_leaves_out_a_vacation() {
    let mut game = Rehearsal::drafting(2, daily());
    game.wait(HOUR);
    game.play(0, 0);
    game.wait(HOUR);
    game.request(|tx| tx.undo(user(0))).unwrap();
    game.go_away(1, 3 * HOUR);
    game.wait(5 * HOUR);
    let (seats, length) = ended(game, 0);
    assert_eq!(seconds(&seats[0]), [6 * HOUR]);
    assert_eq!(seconds(&seats[1]), [4 * HOUR]);
    assert_eq!(length, 7 * HOUR);
    assert!(seats.iter().all(|seat| seat.sources.is_none()));
}

#[test]
fn a_substitutes_time_is_not_the_starters() {
    let mut game = Rehearsal::drafting(2, daily());
    game.wait(HOUR);
    game.request(|tx| tx.substitute(user(7), Seat(0), user(0)))
        .unwrap();
    game.wait(2 * HOUR);
    let (seats, _) = ended(game, 7);
    assert_eq!(seats[0].standing.user_id, Some(user(0)));
    assert_eq!(seconds(&seats[0]), [HOUR]);
    assert_eq!(seconds(&seats[1]), [3 * HOUR]);
}
