//! Games in an account's export, and after its erasure.

use serde_json::{Value, json};

use super::{DAY, RULESET, block, listed, open_table, put, running_table, say};
use crate::support::{Server, Table, User, eventually, verify};

/// Lets the first user leave their mark on a table and on their account.
fn leave_traces(table: &Table, stranger: &User) {
    let user = &table.players[0];
    say(table, user, "my words").expect(201);
    say(table, &table.players[1], "their words").expect(201);
    put(user, &table.url("/notes"), json!({"text": "my notes"})).ok();
    let orders = user.get(&table.url("/orders")).ok();
    put(user, &format!("/v1/me/orders/{RULESET}"), orders).ok();
    put(
        user,
        "/v1/me/vacation",
        json!({"until": jiff::Timestamp::now() + DAY}),
    )
    .ok();
    user.post(&table.url("/seat-offers"), json!({})).expect(201);
    block(user, stranger);
}

#[test]
fn the_export_has_ones_own_games_and_words_and_nobody_elses() {
    let server = Server::start();
    let users = server.users(3);
    let table = running_table(&users[..2], json!({"title": "my title"}));
    leave_traces(&table, &users[2]);
    put(
        &users[1],
        &table.url("/notes"),
        json!({"text": "their notes"}),
    )
    .ok();
    let open = open_table(&users[1], json!({"seats": 2}));
    users[1]
        .post(&open.url("/guests"), json!({"name": "Esmeralda"}))
        .expect(201);

    let export = users[0].get("/v1/me/export");
    assert!(!export.text.contains("their"));
    let play = &export.ok()["play"];
    assert_eq!(play["games"][0]["title"], "my title");
    assert_eq!(play["in_advance"][0]["game_id"], table.id);
    assert_eq!(play["saved_orders"][0]["ruleset"], RULESET);
    assert_eq!(play["chat_messages"][0]["text"], "my words");
    assert_eq!(play["notes"][0]["text"], "my notes");
    assert_eq!(play["invitations"][0]["game_id"], open.id);
    assert_eq!(play["blocked_users"], json!([users[2].id]));
    assert!(play["vacation_until"].is_string());
}

#[test]
fn erasure_removes_a_users_traces_and_leaves_their_games_playable_and_verifiable() {
    let server = Server::start();
    let other_node = server.second_node();
    let users = server.users(3);
    let (leaver, stayer) = (&users[0], &users[1]);
    let finished = running_table(&users[..2], json!({"title": "my old title"}));
    finished.finish();
    let running = running_table(&users[..2], json!({"title": "my title"}));
    running.step();
    leave_traces(&running, &users[2]);
    let own = open_table(leaver, json!({"seats": 2}));
    let joined = open_table(stayer, json!({"seats": 3, "title": "their title"}));
    leaver.post(&joined.url("/join"), json!({})).ok();
    let seen = |table: &Table| stayer.on(&other_node).get(&table.path).ok();
    assert_eq!(seen(&finished)["title"], "my old title");
    let desks = format!("games WHERE desk LIKE '%{}%'", leaver.id);
    assert_eq!(
        server.db.count(&desks),
        3,
        "each ongoing game has the saved orders"
    );
    let leaderboard = || {
        listed(
            stayer,
            &format!("/v1/rulesets/{RULESET}/leaderboard"),
            "/user/id",
        )
    };
    eventually("both are rated", || leaderboard().get(1).cloned());

    leaver.delete("/v1/me").expect(204);
    assert_eq!(seen(&own)["abort_reason"], "cancelled");
    assert_eq!(seen(&joined)["seats"][1]["user_id"], Value::Null);
    assert_eq!(
        [&finished, &running, &joined].map(|table| seen(table)["title"].clone()),
        [Value::Null, Value::Null, json!("their title")]
    );
    assert_eq!(
        listed(stayer, &running.url("/chat"), "/text"),
        json!(["their words"])
    );
    for rows in [
        &desks,
        "game_notes",
        "vacations",
        "saved_orders",
        "blocks",
        "seat_offers",
        "game_guests",
    ] {
        assert_eq!(server.db.count(rows), 0, "{rows}");
    }
    stayer
        .get(&format!("/v1/users/{}", leaver.id))
        .problem(404, "not_found");
    assert_eq!(leaderboard(), json!([stayer.id]));

    // Seat 0 is the bot's now, and the test looks at it through the player who stayed.
    let running = Table {
        players: vec![stayer.clone(); 2],
        ..running
    };
    let end = running.finish();
    assert_eq!(end["status"], "finished");
    assert_eq!(end["seats"][0]["name"], "[former player]");
    for table in [&finished, &running] {
        let record = stayer.get(&table.url("/record")).ok().to_string();
        assert!(!record.contains("Esmeralda") && !record.contains("title\":\"my"));
        verify(record, &[]).succeeds();
    }
    server.run(&["admin", "audit"]).succeeds();
}
