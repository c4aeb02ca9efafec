//! Links, guests, rematches and the blocks that stop them.

use serde_json::{Value, json};

use super::{block, keep_notices, listed, notices, open_table, put, running_table};
use crate::support::{Client, Reply, Server, Table, at_once};

fn invite(table: &Table, host: &Client, name: &str) -> Reply {
    host.post(&table.url("/guests"), json!({"name": name}))
}

fn invitations(client: &Client) -> Value {
    listed(client, "/v1/me/invitations", "/game/id")
}

#[test]
fn a_renewed_link_replaces_the_old_one_on_every_node() {
    let server = Server::start();
    let other_node = server.second_node();
    let users = server.users(3);
    let table = open_table(&users[0], json!({"seats": 3, "private": true}));
    let link = table.url("/invitation");
    let old = users[0].get(&link).ok();
    let code = old["code"].as_str().unwrap();
    assert!(
        old["url"]
            .as_str()
            .unwrap()
            .ends_with(&format!("/games/{}?invitation={code}", table.id))
    );
    users[1].get(&link).problem(404, "not_found");
    let join = |user: usize, link: &Value| {
        users[user]
            .on(&other_node)
            .post(&table.url("/join"), json!({"invitation": link["code"]}))
    };
    join(1, &old).ok();

    users[1].post(&link, json!({})).problem(403, "not_creator");
    let new = users[0].post(&link, json!({})).ok();
    join(2, &old).problem(404, "not_found");
    assert_eq!(
        users[1].on(&other_node).get(&link).ok()["code"],
        new["code"]
    );
    assert_eq!(join(2, &new).ok()["status"], "running");
    users[0].get(&link).problem(409, "wrong_status");
}

#[test]
fn a_guest_is_told_again_after_declining_up_to_three_times_and_can_decline_or_join() {
    let server = Server::start();
    let users = server.users(2);
    let (host, guest) = (&users[0], &users[1]);
    let table = open_table(host, json!({"seats": 3, "private": true}));
    keep_notices(&server);
    invite(&table, host, "Nobody").problem(422, "invalid_field");
    invite(&table, host, "Esmeralda").problem(409, "already_seated");
    at_once(3, |_| invite(&table, host, " QUASIMODO ").expect(201));
    assert_eq!(
        listed(guest, "/v1/me/invitations", "/invited_by/name"),
        json!(["Esmeralda"])
    );
    assert_eq!(
        listed(host, &table.url("/guests"), "/id"),
        json!([guest.id])
    );
    guest.get(&table.path).ok();

    let decline = || guest.delete(&format!("/v1/me/invitations/{}", table.id));
    let withdraw = || host.delete(&table.url(&format!("/guests/{}", guest.id)));
    for dismiss in [&decline as &dyn Fn() -> Reply, &withdraw, &decline] {
        dismiss().expect(204);
        assert_eq!(invitations(guest), json!([]));
        guest
            .post(&table.url("/join"), json!({}))
            .problem(404, "not_found");
        invite(&table, host, "Quasimodo").expect(201);
        assert_eq!(invitations(guest), json!([table.id]));
    }
    guest.post(&table.url("/join"), json!({})).ok();
    assert_eq!(invitations(guest), json!([]));
    assert_eq!(listed(host, &table.url("/guests"), "/id"), json!([]));
    assert_eq!(
        notices(&server, "game.invitation", guest),
        json!(vec![&host.id; 3])
    );
}

#[test]
fn players_who_all_ask_at_once_get_one_rematch() {
    let server = Server::start();
    let nodes = [&server, &server.second_node()];
    let terms = json!({"private": true, "seed": "known", "clock": {"per_turn_seconds": 90_000}});
    let table = running_table(&server.users(3), terms);
    let path = table.url("/rematch");
    table.players[0]
        .post(&path, json!({}))
        .problem(409, "wrong_status");
    table.abort();

    let replies = at_once(4, |n| {
        table.players[1 + n / 2]
            .on(nodes[n % 2])
            .post(&path, json!({}))
    });
    let mut statuses: Vec<_> = replies.iter().map(|reply| reply.status).collect();
    statuses.sort();
    assert_eq!(statuses, [200, 200, 200, 201]);
    assert_eq!(server.db.count("games"), 2);
    let rematch = Table::of(&replies[0].json, &table.players);
    assert_eq!(invitations(&table.players[0]), json!([rematch.id]));

    let game = table.players[0].post(&rematch.url("/join"), json!({})).ok();
    let ended = table.seen_by(0);
    for term in ["ruleset", "options", "clock", "private", "seating"] {
        assert_eq!(game[term], ended[term], "{term}");
    }
    assert_eq!(
        (&game["status"], &game["seeded"]),
        (&json!("running"), &json!(false))
    );
    assert_eq!(rematch.seen_by(2)["you"]["seat"], 2);
}

#[test]
fn a_cancelled_rematch_makes_room_for_another() {
    let server = Server::start();
    let table = running_table(&server.users(2), json!({}));
    table.abort();
    let ask = |seat: usize| {
        table.players[seat]
            .post(&table.url("/rematch"), json!({}))
            .expect(201)
    };
    let first = Table::of(&ask(0), &table.players);
    table.players[0].post(&first.url("/leave"), json!({})).ok();
    let second = ask(1);
    assert_eq!(invitations(&table.players[0]), json!([second["id"]]));
    server
        .user("Frollo")
        .post(&table.url("/rematch"), json!({}))
        .problem(403, "not_seated");
}

#[test]
fn a_block_keeps_both_users_from_the_others_tables_and_invitations() {
    let server = Server::start();
    let users = server.users(3);
    let tables: Vec<_> = users
        .iter()
        .map(|user| open_table(user, json!({"seats": 4})))
        .collect();
    invite(&tables[1], &users[1], "Esmeralda").expect(201);
    block(&users[0], &users[1]);
    assert_eq!(invitations(&users[0]), json!([]));
    assert_eq!(
        listed(&users[0], "/v1/me/blocks", "/name"),
        json!(["Quasimodo"])
    );
    assert_eq!(listed(&users[1], "/v1/me/blocks", "/name"), json!([]));

    let join = |user: usize, table: usize| users[user].post(&tables[table].url("/join"), json!({}));
    for (one, other, name) in [(0, 1, "Quasimodo"), (1, 0, "Esmeralda")] {
        join(other, one).problem(403, "blocked");
        invite(&tables[one], &users[one], name).problem(403, "blocked");
    }
    let mut statuses = at_once(2, |user| join(user, 2).status);
    statuses.sort();
    assert_eq!(statuses, [200, 403]);

    let path = |user: usize| format!("/v1/me/blocks/{}", users[user].id);
    put(&users[0], &path(0), json!({})).problem(422, "invalid_field");
    users[0].delete(&path(1)).expect(204);
    join(1, 0).ok();
}
