//! Time in which the server could take no move costs nobody anything.

use super::*;

/// The server is down for so long, and then does what has come due.
fn go_down(game: &mut Rehearsal, seconds: i64) -> Outage {
    let from = game.now;
    game.pass_time(seconds);
    let outage = Outage {
        from,
        until: game.now,
    };
    game.request(|tx| tx.after_outages(&[outage])?.tick())
        .unwrap();
    outage
}

#[test]
fn an_outage_is_given_back_once_and_before_the_timeout() {
    for clock in [daily(), json!({"bank_seconds": DAY})] {
        let (mut game, [first, second, third]) = Rehearsal::acting(clock);
        game.wait(10 * HOUR);
        let outage = go_down(&mut game, 3 * DAY);
        assert_eq!(game.seconds_left(first), 14 * HOUR);
        assert_eq!(game.seat(first)["missed_turns"], 0);
        for seat in [first, second, third] {
            assert_eq!(game.topics(seat), [Topic::Fact]);
        }
        let seq = game.table.seq();
        game.request(|tx| tx.after_outages(&[outage])).unwrap();
        assert_eq!(
            (game.table.seq(), game.seconds_left(first)),
            (seq, 14 * HOUR)
        );
        game.assert_replays();
    }
}

#[test]
fn a_bank_does_not_pay_for_an_outage() {
    let (mut game, [first, ..]) = Rehearsal::acting(json!({"bank_seconds": DAY}));
    go_down(&mut game, 5);
    game.wait(HOUR);
    game.waste(first);
    assert_eq!(game.seat(first)["bank_seconds"], 23 * HOUR);
}

#[test]
fn only_the_part_of_an_outage_in_which_the_clock_ran_is_given_back() {
    let (mut game, [first, ..]) = Rehearsal::acting(daily());
    game.go_away(first, 2 * DAY);
    go_down(&mut game, 3 * DAY);
    assert_eq!(game.seconds_left(first), DAY);
}

#[test]
fn a_game_in_which_no_time_was_lost_gets_no_entry_and_no_notice() {
    let (without_clock, _) = Rehearsal::acting(Value::Null);
    let (mut away, [first, ..]) = Rehearsal::acting(daily());
    away.go_away(first, 5 * DAY);
    let (mut overdue, _) =
        Rehearsal::acting(json!({"per_turn_seconds": DAY, "on_timeout": "claim"}));
    overdue.wait(2 * DAY);
    for mut game in [without_clock, away, overdue] {
        let seq = game.table.seq();
        go_down(&mut game, DAY);
        assert_eq!((game.table.seq(), game.notices.len()), (seq, 0));
    }
}

#[test]
fn a_game_of_table_version_1_gets_its_time_back_too() {
    let mut game = Rehearsal::under_version(1, 2, daily());
    go_down(&mut game, 2 * DAY);
    assert_eq!([0, 1].map(|seat| game.seconds_left(seat)), [DAY; 2]);
    game.assert_replays();
}

#[test]
fn a_seat_without_a_clock_cannot_be_claimed_for_a_silence_that_was_the_servers() {
    let (mut game, [silent, other, _]) = Rehearsal::acting(Value::Null);
    game.wait(20 * DAY);
    let outage = go_down(&mut game, 31 * DAY);
    let claim = |tx: TableTransaction| {
        tx.after_outages(&[outage])?
            .claim(user(other), Seat(silent))
    };
    game.wait(10 * DAY - 1);
    assert_eq!(game.refusal(claim), ErrorKind::NotOverdue);
    game.wait(1);
    game.request(claim).unwrap();
}
