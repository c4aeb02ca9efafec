//! What one account or address may take leaves enough for the others.

use serde_json::json;

use crate::support::{Client, Listener, Server, Table, eventually};

#[test]
fn an_address_and_an_account_each_get_a_tenth_of_the_streams() {
    let server = Server::start_with(&[
        ("PARVIS_RATE_LIMIT", "on"),
        ("PARVIS_MAX_STREAMS", "20"),
        ("PARVIS_TRUSTED_PROXIES", "127.0.0.1"),
    ]);
    let table = Table::start(&server.users(2), json!({}));
    let (path, anonymous, player) = (table.url("/stream"), server.anonymous(), &table.players[0]);
    let from = |client: &Client, last: u8| {
        client.with_header("x-forwarded-for", &format!("192.0.2.{last}"))
    };

    let of_address = [1, 1].map(|last| Listener::open(&from(&anonymous, last), &path));
    let _of_account = [2, 3].map(|last| Listener::open(&from(player, last), "/v1/me/stream"));
    for (refused, whose) in [
        (from(&anonymous, 1), "address"),
        (from(player, 4), "account"),
    ] {
        let reply = refused.get(&path);
        assert!(
            reply.text.contains(&format!("This {whose} has")),
            "{}",
            reply.text
        );
        reply.problem(429, "rate_limited");
    }
    let _of_another = Listener::open(&from(&table.players[1], 4), &path);

    drop(of_address);
    eventually("the closed ones are noticed", || {
        (server.metric("streams_open") == 3).then_some(())
    });
    Listener::open(&from(&anonymous, 1), &path).expect("ready");
}

#[test]
fn an_account_opens_at_most_300_tables_in_vain_in_a_day() {
    let server = Server::start();
    let users = server.users(2);
    let create =
        |user: &Client| user.post("/v1/games", json!({"ruleset": "notre-dame", "seats": 2}));
    let leave = |game: serde_json::Value| {
        let path = format!("/v1/games/{}/leave", game["id"].as_str().unwrap());
        assert_eq!(users[0].post(&path, json!({})).ok()["status"], "aborted");
    };
    let earlier = create(&users[0]).expect(201);
    for _ in 0..300 {
        leave(create(&users[0]).expect(201));
    }
    create(&users[0]).problem(409, "limit_reached");
    leave(earlier);
    create(&users[1]).expect(201);
    server.advance_clock(std::time::Duration::from_hours(25));
    create(&users[0]).expect(201);
}
