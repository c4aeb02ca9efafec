//! Server-sent events.

use serde_json::{Value, json};

use super::{HOUR, play, say, text};
use crate::support::Listener;
use crate::support::{Server, Table, eventually};

#[test]
fn a_game_streams_its_log_to_each_reader_through_another_node_and_then_ends() {
    let server = Server::start();
    let other = server.second_node();
    let table = Table::start(&server.users(2), json!({}));
    let path = table.url("/stream?after=0");
    let readers = [table.players[0].on(&other), other.anonymous()];
    let streams = readers
        .each_ref()
        .map(|reader| Listener::open(reader, &path));
    for _ in 0..8 {
        table.step();
    }
    let logs = readers.each_ref().map(|reader| table.log(reader));
    assert_ne!(logs[0], logs[1]);
    let streams = streams.into_iter().zip(&logs).map(|(mut stream, log)| {
        assert_eq!(stream.expect("ready").id.unwrap(), "0");
        for entry in &log[1..] {
            let event = stream.expect("entry");
            assert_eq!(
                (event.id.unwrap(), &event.data),
                (entry["seq"].to_string(), entry)
            );
        }
        stream
    });
    let streams: Vec<_> = streams.collect();

    let last = table.finish()["seq"].to_string();
    for stream in streams {
        let mut events: Vec<_> = stream.collect();
        let end = events.pop().unwrap();
        assert_eq!(
            end.data,
            json!({"reason": "game_ended", "reconnect": false})
        );
        let seqs = events
            .iter()
            .map(|event| event.data["seq"].as_u64().unwrap());
        assert!(seqs.eq(logs[0].len() as u64..=last.parse().unwrap()));
    }
    readers[1]
        .with_header("last-event-id", &last)
        .get(&path)
        .expect(204);
}

#[test]
fn a_game_stream_resumes_after_a_restart_and_outlives_a_cut_database_link() {
    let server = Server::start();
    let other = server.second_node();
    let table = Table::start(&server.users(2), json!({}));
    let reader = table.players[1].on(&other);
    let mut stream = Listener::open(&reader, &table.url("/stream"));
    let cursor = stream.expect("ready").id.unwrap();
    assert!(other.terminate().success());
    assert_eq!(
        stream.expect("end").data,
        json!({"reason": "server_stopping", "reconnect": true})
    );

    let missed = play(&table, 0)["seq"].clone();
    other.restart();
    let mut stream = Listener::open(
        &reader.with_header("last-event-id", &cursor),
        &table.url("/stream"),
    );
    stream.expect("ready");
    assert_eq!(stream.expect("entry").data["seq"], missed);

    let cut = server.db.sql(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
         WHERE datname = current_database() AND pid <> pg_backend_pid()",
    );
    assert!(cut.len() >= 2);
    server.restart();
    let next = play(&table, 1)["seq"].clone();
    assert_eq!(stream.expect("entry").data["seq"], next);
    reader
        .get(&table.url("/stream?after=x"))
        .problem(400, "invalid_query");
}

#[test]
fn chat_wakes_the_players_streams_and_no_spectators() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({}));
    let mut player = Listener::open(&table.players[0], &table.url("/stream"));
    let mut own = Listener::open(&table.players[0], "/v1/me/stream");
    let mut spectator = Listener::open(&server.anonymous(), &table.url("/stream"));
    player.expect("ready");
    spectator.expect("ready");

    let message = say(&table, 1, "Sanctuary!");
    assert_eq!(player.expect("chat").data["latest"], message["id"]);
    let told = own.find(|event| event.name == "chat.message").unwrap().data;
    assert_eq!(
        (
            text(&told["data"]["from"]["name"]),
            text(&told["data"]["text"])
        ),
        ("Quasimodo", "Sanctuary!")
    );
    play(&table, 0);
    spectator.expect("entry");
}

#[test]
fn a_ticket_opens_one_stream_until_its_login_ends() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({"private": true}));
    let (anonymous, player) = (server.anonymous(), &table.players[0]);
    anonymous
        .get(&table.url("/stream"))
        .problem(404, "not_found");
    anonymous
        .get("/v1/me/stream")
        .problem(401, "unauthenticated");

    let ticket = player
        .post("/v1/stream-tickets", json!({"game_id": table.id}))
        .ok();
    let ticket = text(&ticket["ticket"]);
    anonymous
        .get(&format!("/v1/me/stream?ticket={ticket}"))
        .problem(401, "invalid_token");
    anonymous
        .with_token(ticket)
        .get(&table.path)
        .problem(401, "invalid_token");
    let path = table.url(&format!("/stream?ticket={ticket}"));
    let mut stream = Listener::open(&anonymous, &path);
    stream.expect("ready");
    play(&table, 0);
    assert!(stream.expect("entry").data["commands"].is_array());

    player.post("/v1/auth/logout", json!({})).expect(204);
    anonymous.get(&path).problem(401, "invalid_token");
    // A stream trusts its token for a moment. Talk keeps it busy and, unlike play, cannot end the game.
    let end = eventually("the stream ends", || {
        say(&table, 1, "Are you there?");
        Some(stream.next().expect("the stream is open")).filter(|event| event.name == "end")
    });
    assert_eq!(
        end.data,
        json!({"reason": "access_ended", "reconnect": false})
    );
}

#[test]
fn a_users_stream_begins_with_the_open_turns_and_resumes_for_a_day() {
    let server = Server::start_with(&[("PARVIS_PREPARED_STATEMENTS", "off")]);
    let other = server.second_node();
    let users = server.users(2);
    let first = Table::start(&users, json!({}));
    super::settle(&server);
    let reader = users[0].on(&other);
    let prompt = |event: &Value| event["data"]["prompt"].clone();

    let mut stream = Listener::open(&reader, "/v1/me/stream");
    assert_eq!(
        prompt(&stream.expect("turn.ready").data),
        first.seen_by(0)["you"]["prompt"]
    );
    assert_eq!(stream.expect("ready").data["resumed"], false);
    let second = Table::start(&users, json!({}));
    let started = stream.expect("game.started");
    assert_eq!(started.data["data"]["game_id"], second.id);
    drop(stream);

    let resuming = reader.with_header("last-event-id", &started.id.unwrap());
    let mut stream = Listener::open(&resuming, "/v1/me/stream");
    assert_eq!(stream.expect("ready").data["resumed"], true);
    assert_eq!(
        prompt(&stream.expect("turn.ready").data),
        second.seen_by(0)["you"]["prompt"]
    );

    server.advance_clock(25 * HOUR);
    let names = Listener::open(&resuming, "/v1/me/stream")
        .take(3)
        .map(|event| event.name);
    assert_eq!(
        names.collect::<Vec<_>>(),
        ["turn.ready", "turn.ready", "ready"]
    );
}

#[test]
fn streams_past_the_limit_are_refused() {
    let server = Server::start_with(&[("PARVIS_MAX_STREAMS", "1")]);
    let user = server.user("Esmeralda");
    let _open = Listener::open(&user, "/v1/me/stream");
    user.get("/v1/me/stream").problem(503, "overloaded");
    assert_eq!(server.metric("streams_open"), 1);
}

#[test]
fn when_its_key_is_revoked_a_logins_stream_is_left_to_resume_and_an_api_tokens_ends() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({}));
    let player = &table.players[0];
    let token = player
        .post("/v1/me/tokens", json!({"name": "Bot", "scopes": ["read"]}))
        .expect(201);
    let bot = server.anonymous().with_token(text(&token["token"]));
    let path = table.url("/stream");
    let [mut of_login, mut of_bot] = [&**player, &bot].map(|reader| Listener::open(reader, &path));
    let cursor = of_login.expect("ready").id.unwrap();
    of_bot.expect("ready");

    server.run(&["admin", "rotate-keys", "--revoke"]).succeeds();
    server.anonymous().get("/.well-known/jwks.json").ok();
    let talker = Table::of(&json!({"id": table.id}), &[server.log_in("Quasimodo")]);
    // A stream trusts its token for a moment, so talk keeps both busy until they notice.
    let [login_end, bot_end] = [of_login, of_bot].map(|mut stream| {
        eventually("the stream closes", || {
            say(&talker, 0, "Are you there?");
            Some(stream.next())
                .filter(|event| event.as_ref().is_none_or(|event| event.name != "chat"))
        })
    });
    assert!(login_end.is_none(), "{login_end:?}");
    assert_eq!(bot_end.unwrap().data["reason"], "access_ended");

    let renewal = json!({"refresh_token": player.refresh_token});
    let tokens = server.anonymous().post("/v1/auth/refresh", renewal).ok();
    let again = server.anonymous().with_token(text(&tokens["access_token"]));
    let mut resumed = Listener::open(&again.with_header("last-event-id", &cursor), &path);
    assert_eq!(resumed.expect("ready").id.unwrap(), cursor);
}
