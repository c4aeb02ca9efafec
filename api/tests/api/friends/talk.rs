//! Chat and notes.

use serde_json::json;

use super::{block, keep_notices, listed, notices, open_table, put, running_table, say};
use crate::support::{Server, at_once};

#[test]
fn a_message_is_stored_once_however_often_it_is_sent() {
    let server = Server::start();
    let table = running_table(&server.users(3), json!({}));
    keep_notices(&server);
    let writer = table.players[0].with_header("idempotency-key", "greeting");
    let answers = at_once(4, |_| {
        say(&table, &writer, " <b>Bonjour</b>\r\nà tous ").expect(201)
    });
    assert!(answers.iter().all(|answer| *answer == answers[0]));
    say(&table, &writer, "Something else").problem(422, "idempotency_key_reused");
    let told = table
        .players
        .iter()
        .map(|player| notices(&server, "chat.message", player));
    let once = json!([answers[0]["id"]]);
    assert_eq!(Vec::from_iter(told), [json!([]), once.clone(), once]);
    say(&table, &table.players[1], "Salut").expect(201);

    let first = table.players[2].get(&table.url("/chat?limit=1")).ok();
    assert_eq!(first["items"][0]["author"]["name"], "Quasimodo");
    let older = table.url(&format!("/chat?cursor={}", first["next"].as_str().unwrap()));
    assert_eq!(
        listed(&table.players[2], &older, "/text"),
        json!(["<b>Bonjour</b>\nà tous"])
    );

    let remove = [
        "admin",
        "remove-chat-message",
        &table.id,
        answers[0]["id"].as_str().unwrap(),
    ];
    server.run(&remove).succeeds();
    assert_eq!(
        listed(&writer, &table.url("/chat"), "/text"),
        json!(["Salut"])
    );
    server.run(&remove).fails_with("has no chat message");
}

#[test]
fn chat_is_for_players_and_within_limits() {
    let server = Server::start();
    let users = server.users(2);
    let table = open_table(&users[0], json!({"seats": 2}));
    say(&table, &users[1], "Hello").problem(403, "not_seated");
    users[1].get(&table.url("/chat")).problem(403, "not_seated");
    for bad in [" \n", "ring\u{7}", &"é".repeat(2001)] {
        say(&table, &users[0], bad).problem(422, "invalid_field");
    }
    say(&table, &users[0], &"é".repeat(2000)).expect(201);
    server.db.sql(
        "INSERT INTO chat_messages (game_id, user_id, text, at)
         SELECT game_id, user_id, 'more', at FROM chat_messages, generate_series(1, 1998)",
    );
    say(&table, &users[0], "The last").expect(201);
    say(&table, &users[0], "One more").problem(409, "limit_reached");
}

#[test]
fn a_block_hides_two_players_messages_from_each_other_only() {
    let server = Server::start();
    let table = running_table(&server.users(3), json!({}));
    block(&table.players[0], &table.players[1]);
    keep_notices(&server);
    for (player, text) in table.players.iter().zip(["a", "b", "c"]) {
        say(&table, player, text).expect(201);
    }
    let seen = |seat: usize| listed(&table.players[seat], &table.url("/chat"), "/text");
    assert_eq!(
        [seen(0), seen(1), seen(2)],
        [json!(["c", "a"]), json!(["c", "b"]), json!(["c", "b", "a"])]
    );
    let told = |seat: usize| {
        notices(&server, "chat.message", &table.players[seat])
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!([told(0), told(1), told(2)], [1, 1, 2]);
}

#[test]
fn notes_are_each_players_own() {
    let server = Server::start();
    let table = running_table(&server.users(2), json!({}));
    let (path, writer) = (table.url("/notes"), &table.players[0]);
    put(writer, &path, json!({"text": "🐀".repeat(5000)})).ok();
    put(writer, &path, json!({"text": "  bluff\r\n"})).ok();
    put(writer, &path, json!({"text": "x".repeat(5001)})).problem(422, "invalid_field");
    assert_eq!(writer.get(&path).ok()["text"], "  bluff\n");
    assert_eq!(table.players[1].get(&path).ok()["text"], "");
    server.user("Frollo").get(&path).problem(403, "not_seated");
}
