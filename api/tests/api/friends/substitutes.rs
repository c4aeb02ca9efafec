//! Handing a seat over.

use serde_json::{Value, json};

use super::{DAY, block, listed, put, running_table};
use crate::support::{Client, Reply, Server, Table, at_once};

fn offer(table: &Table, holder: &Client) -> Value {
    holder
        .post(&table.url("/seat-offers"), json!({}))
        .expect(201)["code"]
        .clone()
}

fn accept(table: &Table, substitute: &Client, code: &Value) -> Reply {
    substitute.post(&table.url("/substitute"), json!({"code": code}))
}

#[test]
fn one_of_two_substitutes_takes_over_a_private_seat_and_plays_on() {
    let server = Server::start();
    let users = server.users(4);
    let mut table = running_table(&users[..2], json!({"private": true}));
    put(&users[1], &table.url("/notes"), json!({"text": "mine"})).ok();
    let (code, secrets) = (offer(&table, &users[1]), table.seen_by(1)["view"].clone());
    let look = table.url(&format!("?invitation={}", code.as_str().unwrap()));
    assert_eq!(users[2].get(&look).ok()["you"], Value::Null);
    accept(&table, &users[0], &code).problem(409, "already_seated");

    let statuses = at_once(2, |n| accept(&table, &users[2 + n], &code).status);
    let winner = statuses.iter().position(|status| *status == 200).unwrap();
    assert_eq!(statuses[1 - winner], 404);
    users[3 - winner].get(&look).problem(404, "not_found");
    table.players[1] = users[2 + winner].clone();
    let seq = table.seen_by(0)["seq"].clone();
    let again = accept(&table, &table.players[1], &code).ok();
    assert_eq!((&again["seq"], &again["view"]), (&seq, &secrets));
    assert_eq!(table.players[1].get(&table.url("/notes")).ok()["text"], "");
    assert_eq!(users[1].get(&table.path).ok()["you"], Value::Null);
    table.play_until(|game| game["you"]["seat"] == 1);
}

#[test]
fn a_code_that_is_replaced_revoked_expired_or_used_takes_no_seat() {
    let server = Server::start();
    let users = server.users(3);
    let (holder, substitute) = (&users[0], &users[2]);
    let table = running_table(&users[..2], json!({}));
    let offers = table.url("/seat-offers");
    let is_dead = |code: &Value| accept(&table, substitute, code).problem(404, "not_found");

    let (replaced, revoked) = (offer(&table, holder), offer(&table, holder));
    is_dead(&replaced);
    assert_eq!(listed(holder, &offers, "/code"), json!([null]));
    holder.delete(&offers).expect(204);
    is_dead(&revoked);
    let expired = offer(&table, holder);
    server.advance_clock(7 * DAY);
    is_dead(&expired);
    assert_eq!(listed(holder, &offers, "/code"), json!([]));

    let used = offer(&table, holder);
    accept(&table, substitute, &used).ok();
    accept(&table, holder, &offer(&table, substitute)).ok();
    is_dead(&used);
    // They have seen seat 0's secrets.
    accept(&table, substitute, &offer(&table, &users[1])).problem(409, "already_seated");
}

#[test]
fn a_holders_block_keeps_a_substitute_from_the_seat_on_offer() {
    let server = Server::start();
    let users = server.users(3);
    let table = running_table(&users[..2], json!({}));
    let code = offer(&table, &users[0]);
    block(&users[0], &users[2]);
    accept(&table, &users[2], &code).problem(403, "blocked");
}
