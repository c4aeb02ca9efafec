//! One vacation across a user's games.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{DAY, RULESET, open_table, put, running_table};
use crate::support::{Server, Table, User};

const VACATION: &str = "/v1/me/vacation";

fn clock(allowance_days: u64) -> Value {
    json!({"per_turn_seconds": 86_400, "vacation_seconds": allowance_days * 86_400, "on_timeout": "claim"})
}

fn go_away(user: &User, days: u32) -> Value {
    put(
        user,
        VACATION,
        json!({"until": Timestamp::now() + days * DAY}),
    )
    .ok()
}

/// The allowance that a seat has left, to the nearest day.
fn days_left(table: &Table, seat: usize) -> u64 {
    (table.seen_by(0)["seats"][seat]["vacation_seconds"]
        .as_u64()
        .unwrap()
        + 43_200)
        / 86_400
}

#[test]
fn each_game_pauses_as_far_as_its_allowance_goes_and_a_retry_changes_nothing() {
    let server = Server::start();
    let users = server.users(2);
    let tables = [clock(14), clock(2), Value::Null]
        .map(|clock| running_table(&users, json!({"clock": clock})));
    let (seat, _) = tables[0].next_prompt().unwrap();
    let (away, other) = (&users[seat], &users[1 - seat]);
    put(away, VACATION, json!({"until": Timestamp::now() - DAY})).problem(422, "invalid_field");

    let vacation = go_away(away, 10);
    assert_eq!(vacation["uncovered_games"].as_array().unwrap().len(), 1);
    assert_eq!(vacation["uncovered_games"][0]["game_id"], tables[1].id);
    assert_eq!(
        [days_left(&tables[0], seat), days_left(&tables[1], seat)],
        [4, 0]
    );
    let seqs = || {
        tables
            .each_ref()
            .map(|table| table.seen_by(0)["seq"].clone())
    };
    let before = seqs();
    assert_eq!(
        put(away, VACATION, json!({"until": vacation["until"]})).ok(),
        vacation
    );
    assert_eq!((seqs(), away.get(VACATION).ok()), (before, vacation));

    let claim = || other.post(&tables[0].url("/claims"), json!({"seat": seat}));
    server.advance_clock(5 * DAY);
    claim().problem(409, "not_overdue");
    away.delete(VACATION).expect(204);
    assert_eq!(away.get(VACATION).ok()["until"], Value::Null);
    assert_eq!(days_left(&tables[0], seat), 9);
    server.advance_clock(DAY);
    claim().ok();
}

#[test]
fn games_that_a_user_creates_joins_or_takes_over_while_away_are_paused() {
    let server = Server::start();
    let users = server.users(3);
    let until = go_away(&users[0], 3)["until"].clone();
    let terms = json!({"seats": 2, "clock": clock(14)});
    let created = open_table(&users[0], terms.clone());
    users[1].post(&created.url("/join"), json!({})).ok();
    let joined = running_table(&[users[1].clone(), users[0].clone()], terms.clone());
    let taken = running_table(&users[1..], terms);
    let offer = users[2]
        .post(&taken.url("/seat-offers"), json!({}))
        .expect(201);
    users[0]
        .post(&taken.url("/substitute"), json!({"code": offer["code"]}))
        .ok();

    for (table, seat) in [(&created, 0), (&joined, 1), (&taken, 1)] {
        let seats = &table.seen_by(0)["seats"];
        assert_eq!(seats[seat]["away_until"], until);
        assert_eq!(seats[1 - seat]["away_until"], Value::Null);
    }
}

#[test]
fn an_overdue_seat_is_not_paused_but_stops_neither_a_vacation_nor_a_substitute() {
    let server = Server::start();
    let users = server.users(3);
    let table = running_table(&users[..2], json!({"clock": clock(14)}));
    let (seat, _) = table.next_prompt().unwrap();
    server.advance_clock(DAY);
    let uncovered =
        json!([{"game_id": table.id, "ruleset": RULESET, "title": null, "paused_until": null}]);
    assert_eq!(go_away(&users[seat], 5)["uncovered_games"], uncovered);

    go_away(&users[2], 5);
    let offer = users[seat]
        .post(&table.url("/seat-offers"), json!({}))
        .expect(201);
    let game = users[2]
        .post(&table.url("/substitute"), json!({"code": offer["code"]}))
        .ok();
    assert_eq!(game["seats"][seat]["away_until"], Value::Null);
}

#[test]
fn a_seat_that_is_given_back_to_somebody_who_is_away_is_paused() {
    let server = Server::start();
    let users = server.users(2);
    let table = running_table(&users, json!({}));
    let (late, _) = table.next_prompt().unwrap();
    server.advance_clock(31 * DAY);
    users[1 - late]
        .post(&table.url("/claims"), json!({"seat": late}))
        .ok();
    let vacation = go_away(&users[late], 41);
    let motion = json!({"motion": {"type": "give_back", "seat": late}});
    for seat in [late, 1 - late] {
        users[seat]
            .post(&table.url("/motions"), motion.clone())
            .ok();
    }
    assert_eq!(
        table.seen_by(0)["seats"][late]["away_until"],
        vacation["until"]
    );
}
