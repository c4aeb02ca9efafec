//! Webhooks arrive, once if all goes well and at least once if it does not.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::post_office::PostOffice;
use super::{HOUR, LOOPBACK, MINUTE, play, settle, text};
use crate::support::{Behaviour, EXACT_DOCUMENT, Hook, Receiver, Server, Table, User, any_turn};

/// A webhook with exactly one delivery.
fn one_delivery(server: &Server, owner: &User, receiver: &Receiver) -> Hook {
    let hook = receiver.hook(owner, json!({"event_types": ["game.started"]}));
    Table::start(&[owner.clone(), server.user("Clopin")], json!({}));
    hook
}

fn seconds_until_retry(delivery: &Value) -> i64 {
    let time = |value: &Value| text(value).parse::<jiff::Timestamp>().unwrap().as_second();
    time(&delivery["next_attempt_at"]) - time(&delivery["attempts"][0]["at"])
}

#[test]
fn two_bots_play_a_whole_game_by_webhook_alone_and_two_nodes_send_nothing_twice() {
    let (server, receiver) = (Server::start_with(&[LOOPBACK]), Receiver::start());
    let other = server.second_node();
    let users = server.users(2);
    let hooks: Vec<_> = users
        .iter()
        .map(|user| receiver.hook(user, json!({})))
        .collect();
    let table = Table::start(&users, json!({}));

    let document = &*EXACT_DOCUMENT;
    let described = &document["webhooks"];
    let schema =
        json!({"$ref": "#/components/schemas/Notification", "components": document["components"]});
    let schema = jsonschema::draft202012::new(&schema).unwrap();
    let (mut handled, mut results) = (0, Vec::new());
    while results.len() < 2 {
        let call = receiver.wait_for(handled + 1).swap_remove(handled);
        handled += 1;
        let data = &call.json["data"];
        let seat = data["seat"].as_u64().unwrap() as usize;
        assert!(
            call.is_signed_with(&hooks[seat].secret)
                && !call.is_signed_with(&hooks[1 - seat].secret)
        );
        assert!(
            schema.is_valid(&call.json) && described.get(text(&call.json["type"])).is_some(),
            "{}",
            call.body
        );
        assert!(text(&data["url"]).ends_with(&format!("/games/{}", table.id)));
        match text(&call.json["type"]) {
            "turn.ready" => {
                let turn =
                    any_turn(&json!({"seq": data["seq"], "you": {"prompt": data["prompt"]}}));
                table
                    .send(&users[seat].on([&server, &other][handled % 2]), &turn)
                    .ok();
            }
            "game.finished" => results.push(data["outcome"].clone()),
            kind => assert_eq!(kind, "game.started"),
        }
    }
    settle(&server);
    assert_eq!(results, vec![table.seen_by(0)["outcome"].clone(); 2]);
    let calls = receiver.calls();
    assert_eq!(
        calls
            .iter()
            .map(|call| call.id())
            .collect::<HashSet<_>>()
            .len(),
        calls.len()
    );
    let turns = table
        .log(&users[0])
        .iter()
        .filter(|entry| entry["type"] == "turn")
        .count();
    assert_eq!(calls.len(), turns + 4);
    for node in [&server, &other] {
        assert!(node.metric("webhooks_delivered_total") > 0);
    }
}

#[test]
fn a_delivery_keeps_its_id_through_a_receiver_that_is_down_and_a_crash() {
    let (server, receiver) = (Server::start_with(&[LOOPBACK]), Receiver::down());
    let hook = one_delivery(&server, &server.user("Esmeralda"), &receiver);
    let failed = hook.after_attempts(1);
    assert!(
        text(&failed["attempts"][0]["error"]).contains("refused"),
        "{failed}"
    );
    let readings = ["outbox_depth", "webhook_queue_depth"];
    assert_eq!(readings.map(|name| server.metric(name)), [0, 1]);
    server.kill();
    receiver.open();
    server.advance_clock(MINUTE);
    server.restart();

    let call = &receiver.wait_for(1)[0];
    assert_eq!(call.id(), failed["id"]);
    assert!(call.is_signed_with(&hook.secret));
    settle(&server);
    assert_eq!(hook.deliveries()[0]["status"], "delivered");
}

#[test]
fn another_node_takes_over_within_a_minute_what_a_dead_one_was_sending() {
    let (server, receiver) = (Server::start_with(&[LOOPBACK]), Receiver::start());
    receiver.behave(Behaviour::Hang);
    one_delivery(&server, &server.user("Esmeralda"), &receiver);
    receiver.wait_for(1);
    server.kill();
    receiver.behave(Behaviour::Status(200));
    let other = server.second_node();
    let lease =
        "webhook_deliveries WHERE due_at BETWEEN created_at + '30 s' AND created_at + '55 s'";
    assert_eq!(other.db.count(lease), 1);
    other.advance_clock(MINUTE);
    let calls = receiver.wait_for(2);
    assert_eq!(calls[0].id(), calls[1].id());
}

#[test]
fn a_turn_that_is_rolled_back_sends_nothing() {
    let (server, receiver) = (Server::start_with(&[LOOPBACK]), Receiver::start());
    let table = Table::start(&server.users(2), json!({}));
    play(&table, 0);
    settle(&server);
    for player in &table.players {
        receiver.hook(player, json!({}));
    }
    // It objects only at the commit, and only to a turn that has written a notice.
    server
        .db
        .connect()
        .batch_execute(
            "CREATE FUNCTION object() RETURNS trigger LANGUAGE plpgsql AS
             $$ BEGIN RAISE EXCEPTION 'no' USING ERRCODE = '40001'; END $$;
         CREATE CONSTRAINT TRIGGER object AFTER INSERT ON outbox INITIALLY DEFERRED
             FOR EACH ROW EXECUTE FUNCTION object()",
        )
        .unwrap();
    table
        .send(&table.players[1], &any_turn(&table.seen_by(1)))
        .problem(503, "database_unavailable");
    settle(&server);
    assert!(receiver.calls().is_empty());

    server.db.sql("DROP TRIGGER object ON outbox");
    let seq = play(&table, 1)["seq"].clone();
    assert_eq!(receiver.wait_for(1)[0].json["data"]["seq"], seq);
}

#[test]
fn a_receiver_that_hangs_delays_nobody_else() {
    let (server, slow, quick) = (
        Server::start_with(&[LOOPBACK]),
        Receiver::start(),
        Receiver::start(),
    );
    let owner = server.user("Esmeralda");
    slow.behave(Behaviour::Hang);
    let [stuck, other] = [&slow, &quick].map(|receiver| receiver.hook(&owner, json!({})));
    for _ in 0..12 {
        stuck.ping();
    }
    slow.wait_for(8);
    other.ping();
    quick.wait_for(1);
    assert!(
        stuck
            .deliveries()
            .iter()
            .all(|delivery| delivery["attempts"] == json!([]))
    );
    assert_eq!(slow.calls().len(), 8);
}

#[test]
fn retry_after_holds_back_all_that_is_for_the_endpoint() {
    let (server, receiver) = (Server::start_with(&[LOOPBACK]), Receiver::start());
    receiver.behave(Behaviour::WithHeader(429, "retry-after", "7200".to_owned()));
    let owner = server.user("Esmeralda");
    let hook = one_delivery(&server, &owner, &receiver);
    assert!(seconds_until_retry(&hook.after_attempts(1)) >= 7200);

    receiver.behave(Behaviour::Status(200));
    hook.ping();
    let witness = Receiver::start();
    witness.hook(&owner, json!({})).ping();
    witness.wait_for(1);
    assert_eq!(receiver.calls().len(), 1);
    server.advance_clock(2 * HOUR + MINUTE);
    receiver.wait_for(3);
}

#[test]
fn an_endpoint_that_is_gone_or_dead_for_three_days_is_disabled_and_its_owner_told() {
    let (office, server) = PostOffice::with_server();
    let owner = office.verified_user(&server, "Esmeralda");
    owner
        .send(
            reqwest::Method::PUT,
            "/v1/me/notifications",
            json!({"email": "off"}),
        )
        .ok();
    let expect_disabled = |hook: &Hook, why: &str| {
        let mail = office.next();
        let shown = owner.get(&hook.path).ok();
        assert!(
            mail.text.contains(text(&shown["id"])) && mail.text.contains(why),
            "{}",
            mail.text
        );
        assert!(shown["enabled"] == false && text(&shown["disabled_reason"]).contains(why));
    };
    let receiver = Receiver::start();
    receiver.behave(Behaviour::Status(410));
    let gone = receiver.hook(&owner, json!({}));
    gone.ping();
    expect_disabled(&gone, "410");

    receiver.behave(Behaviour::Status(500));
    let dead = one_delivery(&server, &owner, &receiver);
    let bell = Receiver::start().hook(&owner, json!({"event_types": ["game.invitation"]}));
    let (mut attempts, mut waited) = (1, 0);
    while let delivery = dead.after_attempts(attempts)
        && delivery["status"] == "pending"
    {
        let wait = seconds_until_retry(&delivery) as u32;
        server.advance_clock((wait + 1) * MINUTE / 60);
        // Whatever is due goes out with a ping, which spares the wait for the next poll.
        bell.ping();
        (attempts, waited) = (attempts + 1, waited + wait);
    }
    assert!((70..80).contains(&(waited / 3600)), "{waited}");
    expect_disabled(&dead, "three days");

    server.advance_clock(8 * 24 * HOUR);
    server.run(&["admin", "prune"]).succeeds();
    assert!(dead.deliveries().is_empty());
}
