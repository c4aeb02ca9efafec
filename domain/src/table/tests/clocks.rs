use jiff::SignedDuration;
use serde_json::{Value, json};

use super::venue::*;
use crate::internal::*;

fn a_day_a_turn() -> Value {
    json!({"per_turn_seconds": DAY})
}

fn go_away(venue: &mut Venue, seat: u8, seconds: Option<i64>) -> Result<(), Refusal> {
    let until = seconds.map(|seconds| venue.now + SignedDuration::from_secs(seconds));
    venue.request(|s| s.vacation(user(seat), until))
}

#[test]
fn one_reminder_comes_before_the_deadline_and_then_a_bot_plays_the_turn() {
    let (mut venue, [late, next, _]) = Venue::acting(a_day_a_turn());
    let (prompt, commands) = (venue.prompt(late).unwrap(), venue.commands(late));
    assert_eq!(
        venue.table.due_at(&venue.desk),
        Some(venue.now + SignedDuration::from_hours(18))
    );
    venue.wait(18 * HOUR);
    assert_eq!(venue.told(late), [NoticeKind::Reminder]);
    venue.wait(6 * HOUR - 1);
    assert_eq!(venue.told(late), []);
    venue.wait(1);
    assert_eq!(venue.told(late), [NoticeKind::Timeout]);
    assert_eq!(
        venue.refusal(|s| s.turn(user(late), &prompt, &commands[..1], None)),
        Reason::NotYourTurn
    );
    venue.let_bots_play();
    assert_eq!((venue.awaited(), venue.seconds_left(next)), (next, DAY));
    assert_eq!(
        (&venue.seat(late)["missed_turns"], &venue.seat(late)["bot"]),
        (&json!(1), &Value::Null)
    );
    assert_eq!(venue.refusal(|s| s.undo(user(late))), Reason::CannotUndo);
}

#[test]
fn commands_sent_one_at_a_time_gain_no_time_and_no_second_notice() {
    let mut venue = Venue::drafting(3, a_day_a_turn());
    venue.play(2, 0);
    venue.wait(10 * HOUR);
    venue.play(0, 0);
    assert_eq!(venue.seconds_left(0), 14 * HOUR);
    assert_eq!(venue.told(0), [NoticeKind::TurnReady { for_people: false }]);
}

#[test]
fn undo_gains_no_time_and_costs_the_next_seat_none() {
    let (mut venue, [first, second, _]) = Venue::acting(json!({"bank_seconds": DAY}));
    venue.wait(10 * HOUR);
    venue.waste(first);
    venue.wait(5 * HOUR);
    venue.request(|s| s.undo(user(first))).unwrap();
    assert_eq!(venue.seconds_left(first), 14 * HOUR);
    venue.waste(first);
    assert_eq!(venue.seconds_left(second), DAY);
}

#[test]
fn a_bank_pays_for_each_spell_and_earns_its_increment_up_to_the_cap() {
    let clock =
        json!({"bank_seconds": 10 * HOUR, "increment_seconds": 2 * HOUR, "cap_seconds": 11 * HOUR});
    let (mut venue, [first, second, _]) = Venue::acting(clock);
    assert_eq!(venue.seconds_left(first), 11 * HOUR);
    venue.wait(5 * HOUR);
    venue.waste(first);
    venue.wait(HOUR);
    venue.waste(second);
    assert_eq!(venue.seat(first)["bank_seconds"], 8 * HOUR);
    assert_eq!(venue.seat(second)["bank_seconds"], 11 * HOUR);
}

#[test]
fn a_vacation_pauses_the_clock_and_never_refills_it() {
    let (mut venue, [away, ..]) =
        Venue::acting(json!({"per_turn_seconds": DAY, "vacation_seconds": 5 * DAY}));
    venue.wait(20 * HOUR);
    go_away(&mut venue, away, Some(3 * DAY)).unwrap();
    assert_eq!(venue.seconds_left(away), 3 * DAY + 4 * HOUR);
    venue.wait(2 * DAY);
    go_away(&mut venue, away, None).unwrap();
    assert_eq!(
        (
            venue.seconds_left(away),
            &venue.seat(away)["vacation_seconds"]
        ),
        (4 * HOUR, &json!(3 * DAY))
    );
    go_away(&mut venue, away, Some(100 * DAY)).unwrap();
    assert_eq!(venue.seconds_left(away), 3 * DAY + 4 * HOUR);
    venue.wait(3 * DAY + HOUR);
    go_away(&mut venue, away, Some(DAY)).unwrap();
    assert_eq!(venue.seconds_left(away), 3 * HOUR);
}

#[test]
fn a_vacation_comes_too_late_once_the_time_is_up() {
    let (mut venue, [late, ..]) = Venue::acting(a_day_a_turn());
    venue.pass_time(DAY);
    assert_eq!(
        go_away(&mut venue, late, Some(DAY)).unwrap_err().reason,
        Reason::WrongStatus
    );
}

#[test]
fn a_vacation_booked_at_an_open_table_counts_from_the_start() {
    let mut proposal = proposal("notre-dame", 2);
    proposal.clock = serde_json::from_value(a_day_a_turn()).unwrap();
    let mut venue = Venue::open(&proposal).unwrap();
    go_away(&mut venue, 0, Some(5 * DAY)).unwrap();
    venue.wait(2 * DAY);
    venue.request(|s| s.join(user(1), None)).unwrap();
    assert_eq!(
        (venue.seconds_left(0), venue.seconds_left(1)),
        (4 * DAY, DAY)
    );
    assert_eq!(venue.seat(0)["vacation_seconds"], 11 * DAY);
}

#[test]
fn with_claims_a_late_player_can_move_until_somebody_claims() {
    let (mut venue, [late, other, _]) =
        Venue::acting(json!({"per_turn_seconds": DAY, "on_timeout": "claim"}));
    assert_eq!(
        venue.refusal(|s| s.claim(user(other), Seat(late))),
        Reason::NotOverdue
    );
    venue.wait(9 * DAY);
    assert!(venue.prompt(late).is_some());
    assert_eq!(
        venue.refusal(|s| s.claim(user(9), Seat(late))),
        Reason::NotSeated
    );
    venue.request(|s| s.claim(user(other), Seat(late))).unwrap();
    assert!(venue.table.awaits_bot());
    assert_eq!(
        venue.refusal(|s| s.claim(user(other), Seat(late))),
        Reason::NotOverdue
    );
}

#[test]
fn without_a_clock_30_days_of_silence_lose_the_seat() {
    let (mut venue, [silent, other, _]) = Venue::acting(Value::Null);
    venue.wait(30 * DAY - 1);
    assert_eq!(
        venue.refusal(|s| s.claim(user(other), Seat(silent))),
        Reason::NotOverdue
    );
    venue.wait(1);
    venue
        .request(|s| s.claim(user(other), Seat(silent)))
        .unwrap();
    assert_eq!(venue.seat(silent)["bot"], "strong");
}

/// Seat 1 moves at once; seat 0 answers each prompt as `moves` says, and else lets it lapse.
fn neglect(moves: &[bool]) -> Venue {
    let mut venue = Venue::drafting(2, a_day_a_turn());
    for moves in moves {
        while venue.prompt(1).is_some() {
            venue.play(1, 0);
        }
        if *moves {
            venue.play(0, 0);
        } else {
            venue.wait(DAY);
            venue.let_bots_play();
        }
    }
    venue
}

#[test]
fn the_third_missed_turn_in_a_row_forfeits_the_seat() {
    assert_eq!(neglect(&[false, false]).seat(0)["bot"], Value::Null);
    assert_eq!(
        neglect(&[false, false, true, false]).seat(0)["missed_turns"],
        1
    );
    let venue = neglect(&[false, false, false]);
    assert_eq!(venue.seat(0)["bot"], "strong");
    assert_eq!(
        venue.refusal(|s| s.turn(user(0), "", &[], None)),
        Reason::NotSeated
    );
}

#[test]
fn a_game_that_everybody_neglects_ends() {
    let mut venue = Venue::drafting(3, a_day_a_turn());
    for _ in 0..9 {
        venue.wait(DAY);
        venue.let_bots_play();
    }
    assert_eq!(venue.game(0)["abort_reason"], "abandoned");
}
