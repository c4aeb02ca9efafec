//! The backups that the first release wrote.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::json;

use super::reopened::Reopened;
use super::{fixture, text};
use crate::support::{Database, Server, Table, eventually, restore};

#[test]
fn its_games_play_to_a_verified_end() {
    let db = Database::create();
    restore(&db, &fixture("backups/schema-0004.backup")).succeeds();
    let server = Server::start_on(Arc::new(db), &[]);
    let users = ["Esmeralda", "Quasimodo"].map(|name| server.log_in(name));
    assert_eq!(users[0].list("/v1/me/webhooks").len(), 1);
    let games = users[0].list("/v1/me/games");
    let running = games
        .iter()
        .filter(|game| game["status"] == "running")
        .count();
    assert_eq!((games.len(), running), (6, 3));
    for game in &games {
        let table = Table::of(game, &users);
        if game["status"] == "running" {
            assert_eq!(
                users[1].get(&table.url("/plan")).ok()["steps"]
                    .as_array()
                    .unwrap()
                    .len(),
                1
            );
            assert_eq!(users[1].list(&table.url("/chat"))[0]["text"], "À demain !");
        }
        let outcome = table.finish()["outcome"].take();
        assert!(outcome.is_object() && (game["outcome"].is_null() || game["outcome"] == outcome));
        assert_eq!(table.verified_record(&[])["outcome"], outcome);
    }
}

/// It was stopped while its mail server and Quasimodo's webhook were down.
#[test]
fn its_tokens_keys_clocks_plans_and_waiting_messages_outlast_the_upgrade() {
    let old = Reopened::from(&fixture("backups/schema-0004-waiting.backup"));
    let (held, anybody) = (&old.held, old.server.anonymous());
    let users = ["Esmeralda", "Quasimodo"].map(|name| old.server.log_in(name));
    let program = anybody.with_token(text(&held["api_token"]));
    assert_eq!(program.get("/v1/me").ok()["id"], users[0].id);
    let login = json!({"refresh_token": held["refresh_tokens"][1]});
    anybody.post("/v1/auth/refresh", login).ok();

    old.await_mail(&[
        "À demain, notre-dame",
        "À demain, court-of-miracles",
        "À demain, orleans",
        text(&held["open_table"]),
        "?token=",
    ]);
    let waiting = BTreeSet::from_iter(held["deliveries"].as_array().unwrap().iter().map(text));
    eventually("the webhook has all that waited", || {
        let mut calls = old.receiver.calls();
        calls.retain(|call| call.is_signed_with(text(&held["webhook_secret"])));
        let ids = BTreeSet::from_iter(calls.iter().map(|call| call.id()));
        ids.is_superset(&waiting).then_some(())
    });

    for game in held["games"].as_array().unwrap() {
        let table = Table::of(game, &users);
        let key = format!("open-{}", text(&game["terms"]["ruleset"]));
        let again = program.with_header("idempotency-key", &key);
        let opened = again.post("/v1/games", game["terms"].clone()).expect(201);
        assert_eq!(opened["id"], table.id);
        let turn = &game["last_turn"];
        let player = &users[turn["seat"].as_u64().unwrap() as usize];
        let again = player.with_header("idempotency-key", text(&turn["key"]));
        assert_eq!(table.send(&again, &turn["body"]).ok()["seq"], turn["seq"]);

        assert!(table.seen_by(0)["seats"][0]["deadline"].is_string());
        for (seat, user) in users.iter().enumerate() {
            let orders = user.get(&table.url("/orders")).ok()["orders"].take();
            for (name, value) in game["orders"][seat].as_object().unwrap() {
                assert_eq!(&orders[name], value, "{name}");
            }
        }
        old.play_the_plan_and_verify(&table, game);
    }
}
