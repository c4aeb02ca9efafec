//! Seeing the commitment before adding entropy, also where sitting down would start the game.

use serde_json::{Value, json};

use super::{put, running_table};
use crate::support::{Server, Table};

fn entropy_of(table: &Table) -> Value {
    table.players[0].get(&table.url("/record")).ok()["entropy"].take()
}

#[test]
fn a_table_of_bots_and_its_rematch_wait_for_the_entropy_that_is_announced() {
    let server = Server::start();
    let users = server.users(1);
    let terms =
        json!({"ruleset": "notre-dame", "seats": 2, "bots": ["random"], "await_entropy": true});
    let mut asking = ("/v1/games".to_owned(), terms);
    for text in ["first", "second"] {
        let held = users[0].post(&asking.0, asking.1).expect(201);
        assert_eq!(held["status"], "open");
        let table = Table::of(&held, &users);
        let started = users[0].post(&table.url("/entropy"), json!({"entropy": text}));
        assert_eq!(started.ok()["status"], "running");
        users[0].post(&table.url("/resign"), json!({})).ok();
        assert_eq!(entropy_of(&table), json!([text]));
        asking = (table.url("/rematch"), json!({"await_entropy": true}));
    }
}

#[test]
fn a_rematch_is_shown_first_and_joined_with_entropy_but_not_shown_to_whom_it_has_removed() {
    let server = Server::start();
    let users = server.users(3);
    let ended = running_table(&users, json!({"private": true, "seating": "chosen"}));
    ended.abort();
    let ask = |user: usize, body| users[user].post(&ended.url("/rematch"), body);
    let look = || json!({"await_entropy": true});
    let rematch = Table::of(&ask(0, look()).expect(201), &users);

    assert_eq!(ask(1, look()).ok()["you"], Value::Null);
    ask(1, json!({"entropy": ""})).problem(422, "invalid_field");
    assert_eq!(ask(1, look()).ok()["you"], Value::Null);
    let seated = ask(1, json!({"await_entropy": true, "entropy": "mine"})).ok();
    assert_eq!(seated["you"]["seat"], 1);

    users[0].delete(&rematch.url("/seats/1")).ok();
    let stranger = server.user("Frollo");
    stranger
        .post(&ended.url("/rematch"), look())
        .problem(404, "not_found");
    ask(1, look()).problem(403, "blocked");
    assert_eq!(ask(2, json!({})).ok()["status"], "open");
    let start = rematch.url("/start?drop_free_seats=true");
    users[0].post(&start, json!({})).ok();
    for user in [0, 2] {
        let vote = json!({"abort": true});
        put(&users[user], &rematch.url("/abort-vote"), vote).ok();
    }
    assert_eq!(entropy_of(&rematch), json!(["mine"]));
}
