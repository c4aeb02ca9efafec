use jiff::SignedDuration;

use super::*;

fn go_away(rehearsal: &mut Rehearsal, seat: u8, seconds: Option<i64>) -> Result<(), TableError> {
    let until = seconds.map(|seconds| rehearsal.now + SignedDuration::from_secs(seconds));
    rehearsal.request(|s| s.vacation(user(seat), until))
}

#[test]
fn one_reminder_comes_before_the_deadline_and_then_a_bot_plays_the_turn() {
    let (mut rehearsal, [late, next, _]) = Rehearsal::acting(daily());
    let (prompt, commands) = (rehearsal.prompt(late).unwrap(), rehearsal.commands(late));
    assert_eq!(
        due_at(&rehearsal.table, &rehearsal.instructions),
        Some(rehearsal.now + SignedDuration::from_hours(18))
    );
    rehearsal.wait(18 * HOUR);
    assert_eq!(rehearsal.told(late), [NoticeKind::Reminder]);
    rehearsal.wait(6 * HOUR - 1);
    assert_eq!(rehearsal.told(late), []);
    rehearsal.wait(1);
    assert_eq!(rehearsal.told(late), [NoticeKind::Timeout]);
    assert_eq!(
        rehearsal.refusal(|s| s.turn(user(late), &prompt, &commands[..1], None)),
        ErrorKind::NotYourTurn
    );
    rehearsal.let_bots_play();
    assert_eq!(
        (rehearsal.awaited(), rehearsal.seconds_left(next)),
        (next, DAY)
    );
    assert_eq!(
        (
            &rehearsal.seat(late)["missed_turns"],
            &rehearsal.seat(late)["bot"]
        ),
        (&json!(1), &Value::Null)
    );
    assert_eq!(
        rehearsal.refusal(|s| s.undo(user(late))),
        ErrorKind::CannotUndo
    );
}

fn timed(ruleset: &str, table_version: u32, seed: &str) -> Rehearsal {
    Rehearsal::full(&Proposal {
        table_version,
        clock: serde_json::from_value(daily()).unwrap(),
        seed: Some(seed.to_owned()),
        ..proposal(ruleset, 2)
    })
}

#[test]
fn the_seat_that_sets_off_the_second_pick_gets_its_whole_time_from_table_version_2_on() {
    for (version, left, for_people) in [(1, 14 * HOUR, false), (2, DAY, true)] {
        let mut rehearsal = timed("notre-dame", version, "");
        rehearsal.play(1, 0);
        rehearsal.wait(10 * HOUR);
        rehearsal.play(0, 0);
        assert_eq!([0, 1].map(|seat| rehearsal.seconds_left(seat)), [left, DAY]);
        assert_eq!(rehearsal.told(0), [NoticeKind::TurnReady { for_people }]);
    }
}

#[test]
fn commands_sent_one_at_a_time_gain_no_time() {
    let mut rehearsal = timed("orleans", 2, "");
    rehearsal.wait(10 * HOUR);
    rehearsal.play(0, 0);
    assert_eq!(rehearsal.seconds_left(0), 14 * HOUR);
    assert_eq!(
        rehearsal.told(0),
        [NoticeKind::TurnReady { for_people: false }]
    );
}

#[test]
fn a_stand_in_plays_the_pick_that_was_missed_and_not_the_next() {
    let mut rehearsal = timed("notre-dame", 2, "");
    rehearsal.play(1, 0);
    rehearsal.wait(DAY);
    rehearsal.let_bots_play();
    assert!(rehearsal.prompt(0).is_some());
    assert_eq!(rehearsal.seconds_left(0), DAY);
}

#[test]
fn going_back_a_phase_and_into_the_next_again_gains_no_time() {
    let enters_a_phase = |seed: u32| {
        let mut game = timed("orleans", 2, &seed.to_string());
        for _ in 0..200 {
            let (before, seat) = (game.clone(), game.table.waiting().iter().next()?.0);
            let turn = game.play_on("")?;
            let goes_on = game.prompt(seat).is_some() && game.table.can_rewind(turn.seat);
            if goes_on && game.game(0)["phase"] != before.game(0)["phase"] {
                return Some((game, seat, turn.command));
            }
        }
        None
    };
    let (mut game, seat, command) = (0..50).find_map(enters_a_phase).unwrap();
    assert_eq!(game.seconds_left(seat), DAY);
    game.wait(10 * HOUR);
    game.request(|tx| tx.undo(user(seat))).unwrap();
    assert_eq!(
        game.seconds_left(seat),
        DAY,
        "what the earlier phase had left"
    );
    game.send(seat, &[command]).unwrap();
    assert_eq!(game.seconds_left(seat), 14 * HOUR);
}

#[test]
fn undo_gains_no_time_and_costs_the_next_seat_none() {
    let (mut rehearsal, [first, second, _]) = Rehearsal::acting(json!({"bank_seconds": DAY}));
    rehearsal.wait(10 * HOUR);
    rehearsal.waste(first);
    rehearsal.wait(5 * HOUR);
    rehearsal.request(|s| s.undo(user(first))).unwrap();
    assert_eq!(rehearsal.seconds_left(first), 14 * HOUR);
    rehearsal.waste(first);
    assert_eq!(rehearsal.seconds_left(second), DAY);
}

#[test]
fn a_bank_pays_for_each_wait_and_earns_its_increment_up_to_the_cap() {
    let clock =
        json!({"bank_seconds": 10 * HOUR, "increment_seconds": 2 * HOUR, "cap_seconds": 11 * HOUR});
    let (mut rehearsal, [first, second, _]) = Rehearsal::acting(clock);
    assert_eq!(rehearsal.seconds_left(first), 11 * HOUR);
    rehearsal.wait(5 * HOUR);
    rehearsal.waste(first);
    rehearsal.wait(HOUR);
    rehearsal.waste(second);
    assert_eq!(rehearsal.seat(first)["bank_seconds"], 8 * HOUR);
    assert_eq!(rehearsal.seat(second)["bank_seconds"], 11 * HOUR);
}

#[test]
fn a_vacation_pauses_the_clock_and_never_refills_it() {
    let (mut rehearsal, [away, ..]) =
        Rehearsal::acting(json!({"per_turn_seconds": DAY, "vacation_seconds": 5 * DAY}));
    rehearsal.wait(20 * HOUR);
    go_away(&mut rehearsal, away, Some(3 * DAY)).unwrap();
    assert_eq!(rehearsal.seconds_left(away), 3 * DAY + 4 * HOUR);
    rehearsal.wait(2 * DAY);
    go_away(&mut rehearsal, away, None).unwrap();
    assert_eq!(
        (
            rehearsal.seconds_left(away),
            &rehearsal.seat(away)["vacation_seconds"]
        ),
        (4 * HOUR, &json!(3 * DAY))
    );
    go_away(&mut rehearsal, away, Some(100 * DAY)).unwrap();
    assert_eq!(rehearsal.seconds_left(away), 3 * DAY + 4 * HOUR);
    rehearsal.wait(3 * DAY + HOUR);
    go_away(&mut rehearsal, away, Some(DAY)).unwrap();
    assert_eq!(rehearsal.seconds_left(away), 3 * HOUR);
}

#[test]
fn a_vacation_comes_too_late_once_the_time_is_up() {
    let (mut rehearsal, [late, ..]) = Rehearsal::acting(daily());
    rehearsal.pass_time(DAY);
    assert_eq!(
        go_away(&mut rehearsal, late, Some(DAY)).unwrap_err().kind,
        ErrorKind::WrongStatus
    );
}

#[test]
fn a_vacation_booked_at_an_open_table_counts_from_the_start() {
    let mut proposal = proposal("notre-dame", 2);
    proposal.clock = serde_json::from_value(daily()).unwrap();
    let mut rehearsal = Rehearsal::open(&proposal).unwrap();
    go_away(&mut rehearsal, 0, Some(5 * DAY)).unwrap();
    rehearsal.wait(2 * DAY);
    rehearsal.request(|s| s.join(user(1), None)).unwrap();
    assert_eq!(
        (rehearsal.seconds_left(0), rehearsal.seconds_left(1)),
        (4 * DAY, DAY)
    );
    assert_eq!(rehearsal.seat(0)["vacation_seconds"], 11 * DAY);
}

#[test]
fn with_claims_a_late_player_can_move_until_somebody_claims() {
    let (mut rehearsal, [late, other, _]) =
        Rehearsal::acting(json!({"per_turn_seconds": DAY, "on_timeout": "claim"}));
    assert_eq!(
        rehearsal.refusal(|s| s.claim(user(other), Seat(late))),
        ErrorKind::NotOverdue
    );
    rehearsal.wait(9 * DAY);
    assert!(rehearsal.prompt(late).is_some());
    assert_eq!(
        rehearsal.refusal(|s| s.claim(user(9), Seat(late))),
        ErrorKind::NotSeated
    );
    rehearsal
        .request(|s| s.claim(user(other), Seat(late)))
        .unwrap();
    assert!(rehearsal.table.awaits_bot());
    assert_eq!(
        rehearsal.refusal(|s| s.claim(user(other), Seat(late))),
        ErrorKind::NotOverdue
    );
}

#[test]
fn without_a_clock_30_days_of_silence_lose_the_seat() {
    let (mut rehearsal, [silent, other, _]) = Rehearsal::acting(Value::Null);
    rehearsal.wait(30 * DAY - 1);
    assert_eq!(
        rehearsal.refusal(|s| s.claim(user(other), Seat(silent))),
        ErrorKind::NotOverdue
    );
    rehearsal.wait(1);
    rehearsal
        .request(|s| s.claim(user(other), Seat(silent)))
        .unwrap();
    assert_eq!(rehearsal.seat(silent)["bot"], "strong");
}

/// Seat 1 moves at once; seat 0 answers each prompt as `moves` says, and else lets it lapse.
fn neglect(moves: &[bool]) -> Rehearsal {
    let mut rehearsal = Rehearsal::drafting(2, daily());
    for moves in moves {
        while rehearsal.prompt(1).is_some() {
            rehearsal.play(1, 0);
        }
        if *moves {
            rehearsal.play(0, 0);
        } else {
            rehearsal.wait(DAY);
            rehearsal.let_bots_play();
        }
    }
    rehearsal
}

#[test]
fn the_third_missed_turn_in_a_row_forfeits_the_seat() {
    assert_eq!(neglect(&[false, false]).seat(0)["bot"], Value::Null);
    assert_eq!(
        neglect(&[false, false, true, false]).seat(0)["missed_turns"],
        1
    );
    let rehearsal = neglect(&[false, false, false]);
    assert_eq!(rehearsal.seat(0)["bot"], "strong");
    assert_eq!(
        rehearsal.refusal(|s| s.turn(user(0), "", &[], None)),
        ErrorKind::NotSeated
    );
}

#[test]
fn a_game_that_everybody_neglects_ends() {
    let mut rehearsal = Rehearsal::drafting(3, daily());
    for _ in 0..9 {
        rehearsal.wait(DAY);
        rehearsal.let_bots_play();
    }
    assert_eq!(rehearsal.game(0)["abort_reason"], "abandoned");
}
