//! Notices of a game or a kind that only a newer Parvis knows wait for it, and hold up nothing.

use serde_json::json;

use super::post_office::PostOffice;
use super::{say, settle, text};
use crate::support::{
    Listener, Receiver, Server, Table, User, eventually, take_back_newer_entry,
    write_as_newer_version,
};

/// Leaves the notice of a timeout for seat 0 in the outbox, as the newer process would.
fn tell_of_timeout(server: &Server, table: &Table, seq: &serde_json::Value) {
    server.db.sql(&format!(
        "INSERT INTO outbox (game_id, seq, user_id, seat, kind, for_people, created_at)
         VALUES ('{}', {seq}, '{}', 0, 'turn.timeout', true, now())",
        table.id, table.players[0].id
    ));
}

/// Leaves a notice of an unknown kind, and about no game, in the outbox.
fn tell_of_comet(server: &Server, user: &User) {
    server.db.sql(&format!(
        "INSERT INTO outbox (user_id, kind, for_people, detail, created_at)
         VALUES ('{}', 'comet.seen', true, '{{\"tail\": 2}}', now())",
        user.id
    ));
}

#[test]
fn their_mail_and_deliveries_stay_pending_while_other_news_goes() {
    let (office, old) = PostOffice::with_server();
    let users = [office.verified_user(&old, "Esmeralda"), old.user("Clopin")];
    let [newer, plain] = [(); 2].map(|()| Table::start(&users, json!({})));
    settle(&old);
    office.collect();
    let receivers = [(); 2].map(|()| Receiver::start());
    let hook = receivers[0].hook(&users[0], json!({}));
    receivers[1].hook(&users[0], json!({"format": "slack"}));

    let seq = newer.seen_by(0)["seq"].take();
    write_as_newer_version(&old, &newer);
    // More than one webhook may have under way at once.
    for _ in 0..9 {
        tell_of_timeout(&old, &newer, &seq);
        tell_of_comet(&old, &users[0]);
    }
    say(&plain, 1, "Sanctuary!");
    assert!(office.next().text.contains("Sanctuary!"));
    for receiver in &receivers {
        assert!(receiver.wait_for(1)[0].body.contains("Sanctuary!"));
    }
    let untouched = |kind: &str| {
        let waits = format!("WHERE kind = '{kind}' AND due_at <= now() AND failures = 0");
        [
            format!("mail_queue {waits}"),
            format!("webhook_deliveries {waits} AND attempts = '[]'"),
        ]
        .map(|rows| old.db.count(&rows))
    };
    eventually("all of it is due", || {
        ([untouched("turn.timeout"), untouched("comet.seen")] == [[9, 18]; 2]).then_some(())
    });
    let listed = hook.deliveries();
    assert_eq!(
        listed
            .iter()
            .filter(|delivery| delivery["status"] == "pending")
            .count(),
        9
    );

    // The old node could read the game now, so it would send these too if it claimed them again.
    take_back_newer_entry(&old, &newer);
    say(&plain, 1, "Again!");
    assert!(office.next().text.contains("Again!"));
    for receiver in &receivers {
        assert!(receiver.wait_for(2)[1].body.contains("Again!"));
    }
    assert_eq!(untouched("turn.timeout"), [9, 18]);

    let _new = old.second_node();
    assert!(office.next().text.contains("Your time ran out"));
    for receiver in &receivers {
        assert!(receiver.wait_for(11)[10].body.contains(&newer.id));
    }
    assert_eq!(untouched("comet.seen"), [9, 18]);
    assert!(!old.log().contains("damage") && !old.log().contains("unreadable"));
}

#[test]
fn a_users_stream_goes_on_past_their_events_and_a_newer_node_makes_up_for_them() {
    let old = Server::start();
    let users = old.users(2);
    let [newer, plain] = [(); 2].map(|()| Table::start(&users, json!({})));
    settle(&old);
    let resume = |server: &Server, id: &str| {
        let reader = users[0].on(server).with_header("last-event-id", id);
        let mut stream = Listener::open(&reader, "/v1/me/stream");
        assert_eq!(stream.expect("ready").data["resumed"], true);
        stream
    };
    let mut first = Listener::open(&users[0], "/v1/me/stream");
    let cursor = first
        .find(|event| event.name == "ready")
        .unwrap()
        .id
        .unwrap();
    drop(first);

    let seq = newer.seen_by(0)["seq"].take();
    write_as_newer_version(&old, &newer);
    tell_of_timeout(&old, &newer, &seq);
    tell_of_comet(&old, &users[0]);
    say(&plain, 1, "One");
    let mut stream = resume(&old, &cursor);
    let cursor = stream.expect("chat.message").id.unwrap();
    assert!(stream.next().is_none(), "it closes without `end`");

    say(&plain, 1, "Two");
    let two = resume(&old, &cursor).expect("chat.message");
    assert_eq!(two.data["data"]["text"], "Two");

    take_back_newer_entry(&old, &newer);
    let new = old.second_node();
    let mut stream = resume(&new, &two.id.unwrap());
    assert_eq!(
        stream.expect("turn.timeout").data["data"]["game_id"],
        newer.id
    );
    assert_eq!(
        text(&stream.expect("chat.message").data["data"]["text"]),
        "One"
    );
}

#[test]
fn an_open_turn_in_a_newer_game_is_told_by_the_node_that_can() {
    let old = Server::start();
    let table = Table::start(&old.users(2), json!({}));
    settle(&old);
    let prompt = table.seen_by(0)["you"]["prompt"].take();
    write_as_newer_version(&old, &table);
    let mut stream = Listener::open(&table.players[0], "/v1/me/stream");
    let cursor = stream.expect("ready").id.unwrap();
    assert!(stream.next().is_none(), "it closes without `end`");

    take_back_newer_entry(&old, &table);
    // The event names the entry that has just been taken back.
    old.db.sql("UPDATE feed_events SET seq = seq - 1");
    let new = old.second_node();
    let reader = table.players[0]
        .on(&new)
        .with_header("last-event-id", &cursor);
    let mut stream = Listener::open(&reader, "/v1/me/stream");
    stream.expect("ready");
    assert_eq!(stream.expect("turn.ready").data["data"]["prompt"], prompt);
}

#[test]
fn the_stream_of_a_newer_game_closes_without_an_end() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({}));
    let mut stream = Listener::open(&table.players[0], &table.url("/stream"));
    stream.expect("ready");
    write_as_newer_version(&server, &table);
    let next = stream.next();
    assert!(next.is_none(), "{next:?}");
}
