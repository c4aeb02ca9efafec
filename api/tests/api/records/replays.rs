//! A game's past is not replayed again and again, and is right whichever way it is reached.

use serde_json::{Value, json};

use crate::support::{Listener, Server, Table, at_once};

fn finished(server: &Server) -> (Table, i64) {
    let table = Table::start(&server.users(2), json!({"seed": "long"}));
    let entries = table.finish()["seq"].as_i64().unwrap() + 1;
    assert!(entries > 100);
    (table, entries)
}

#[test]
fn paging_through_a_log_and_forking_each_read_it_about_once() {
    let server = Server::start();
    let (table, entries) = finished(&server);
    server.restart();
    let player = table.players[0].on(&server);
    at_once(8, |_| player.get(&table.path).ok());
    assert_eq!(server.metric("game_cache_misses_total"), 1);

    let paged = player.list(&table.url("/log?limit=10"));
    let replayed = server.metric("entries_replayed_total");
    assert!(replayed <= entries * 5 / 4, "{replayed} of {entries}");
    assert_eq!(paged, table.log(&player));

    let before = server.metric("entries_replayed_total");
    player
        .post(&table.url("/forks"), json!({"at": 50}))
        .expect(201);
    assert_eq!(server.metric("entries_replayed_total") - before, entries);
}

#[test]
fn a_stream_that_resumes_replays_the_game_once_and_tells_what_a_full_replay_does() {
    let server = Server::start();
    let players = server.users(2);
    let cursor = Listener::open(&players[0], "/v1/me/stream")
        .expect("ready")
        .id
        .unwrap();
    let table = Table::start(&players, json!({"seed": "long"}));
    let entries = table.finish()["seq"].as_i64().unwrap() + 1;

    let before = server.metric("entries_replayed_total");
    let resumed = Listener::open(
        &players[0].with_header("last-event-id", &cursor),
        "/v1/me/stream",
    );
    let events = resumed.take_while(|event| event.name != "game.finished");
    let turns = events.filter(|event| event.name == "turn.ready");
    let told: Vec<Value> = turns.map(|mut event| event.data["data"].take()).collect();
    let replayed = server.metric("entries_replayed_total") - before;
    assert!(
        told.len() > 30 && replayed <= 2 * entries,
        "{replayed} of {entries}"
    );

    // Backwards, no checkpoint is early enough.
    for turn in told.iter().rev().step_by(5) {
        let then = players[0]
            .get(&table.url(&format!("?at={}", turn["seq"])))
            .ok();
        assert_eq!(turn["prompt"], then["you"]["prompt"]);
    }
}

#[test]
fn a_cold_game_as_it_was_a_few_turns_ago_takes_no_second_replay() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({"seed": "long"}));
    let seq = |game: &Value| game["seq"].as_i64().unwrap();
    table.play_until(|game| seq(game) >= 80);
    let then = table.seen_by(0);
    table.play_until(|game| seq(game) >= seq(&then) + 10);
    let now = table.seen_by(0);
    server.restart();

    let player = table.players[0].on(&server);
    assert_eq!(player.get(&table.path).ok(), now);
    let past = player.get(&table.url(&format!("?at={}", seq(&then))));
    assert_eq!(past.ok(), then);
    let replayed = server.metric("entries_replayed_total");
    assert!((1..=25).contains(&replayed), "{replayed}");
}

#[test]
fn games_that_have_ended_leave_memory_before_any_that_runs() {
    let server = Server::start();
    let players = server.users(2);
    let running = Table::start(&players, json!({}));
    let ended = Vec::from_iter((0..36).map(|_| {
        let table = Table::start(&players, json!({}));
        table.abort();
        table
    }));
    assert_eq!(server.metric("cached_games"), 1 + 32);

    let misses = server.metric("game_cache_misses_total");
    assert_eq!(running.seen_by(0)["status"], "running");
    assert_eq!(server.metric("game_cache_misses_total"), misses);
    assert_eq!(ended[0].seen_by(0)["status"], "aborted");
    assert_eq!(server.metric("game_cache_misses_total"), misses + 1);
}
