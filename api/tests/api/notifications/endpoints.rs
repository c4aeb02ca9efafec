//! Registering and looking after webhooks.

use std::sync::Arc;

use reqwest::Method;
use serde_json::json;

use super::{HOUR, LOOPBACK, settle, text};
use crate::support::{Behaviour, Receiver, Server, Table};

#[test]
fn loopback_is_refused_on_registering_and_again_on_connecting() {
    let (allowing, receiver) = (Server::start_with(&[LOOPBACK]), Receiver::start());
    let owner = allowing.user("Esmeralda");
    let by_name = receiver.url.replace("127.0.0.1", "localhost");
    let hooks = [&receiver.url, &by_name].map(|url| receiver.hook(&owner, json!({"url": url})));
    hooks[1].ping();
    receiver.wait_for(1);
    settle(&allowing);
    allowing.kill();

    let strict = Server::start_on(Arc::clone(&allowing.db), &[]);
    let owner = owner.on(&strict);
    for (url, hook) in [&receiver.url, &by_name].into_iter().zip(&hooks) {
        let detail = owner
            .post("/v1/me/webhooks", json!({"url": url}))
            .problem(422, "invalid_field");
        assert!(detail.contains("PARVIS_WEBHOOK_ALLOW"), "{detail}");
        owner
            .send(Method::PATCH, &hook.path, json!({"url": url}))
            .problem(422, "invalid_field");
        owner
            .post(&format!("{}/ping", hook.path), json!({}))
            .expect(202);
        settle(&strict);
        let failed = owner
            .get(&format!("{}/deliveries?status=failed", hook.path))
            .ok();
        assert!(
            text(&failed["items"][0]["attempts"][0]["error"]).contains("loopback"),
            "{failed}"
        );
    }
    assert_eq!(receiver.calls().len(), 1);
}

#[test]
fn a_replaced_secret_signs_for_another_day() {
    let (server, receiver) = (Server::start_with(&[LOOPBACK]), Receiver::start());
    let owner = server.user("Esmeralda");
    let hook = receiver.hook(&owner, json!({}));
    let rotated = owner.post(&format!("{}/secret", hook.path), json!({})).ok();
    let secrets = [hook.secret.as_str(), text(&rotated["secret"])];

    let ping = hook.ping();
    let call = &receiver.wait_for(1)[0];
    assert_eq!(
        (call.id(), text(&call.json["type"])),
        (text(&ping["id"]), "webhook.ping")
    );
    assert_eq!(
        secrets.map(|secret| call.is_signed_with(secret)),
        [true, true]
    );
    settle(&server);
    server.advance_clock(25 * HOUR);
    hook.ping();
    let call = &receiver.wait_for(2)[1];
    assert_eq!(
        secrets.map(|secret| call.is_signed_with(secret)),
        [false, true]
    );
    assert!(!owner.get("/v1/me/webhooks").text.contains("whsec_"));
}

#[test]
fn a_webhook_hears_only_its_types_and_only_while_it_is_enabled() {
    let (server, receiver) = (Server::start_with(&[LOOPBACK]), Receiver::start());
    let users = server.users(2);
    let hook = receiver.hook(&users[0], json!({"event_types": ["game.started"]}));
    let heard_after = |change| {
        users[0].send(Method::PATCH, &hook.path, change).ok();
        Table::start(&users, json!({}));
        settle(&server);
        receiver.calls().len()
    };
    assert_eq!(heard_after(json!({})), 1);
    assert_eq!(receiver.calls()[0].json["type"], "game.started");
    assert_eq!(heard_after(json!({"enabled": false})), 1);
    users[0]
        .post(&format!("{}/ping", hook.path), json!({}))
        .problem(409, "webhook_disabled");
    assert_eq!(
        heard_after(json!({"enabled": true, "event_types": null})),
        3
    );

    let page = users[0]
        .get(&format!("{}/deliveries?limit=2", hook.path))
        .ok();
    let rest = users[0]
        .get(&format!(
            "{}/deliveries?cursor={}",
            hook.path,
            text(&page["next"])
        ))
        .ok();
    let first = &rest["items"][0];
    assert_eq!(
        (text(&first["id"]), &rest["next"]),
        (receiver.calls()[0].id(), &json!(null))
    );
    let again = format!("{}/deliveries/{}/redelivery", hook.path, text(&first["id"]));
    users[1].post(&again, json!({})).problem(404, "not_found");
    users[0].post(&again, json!({})).expect(202);
    let calls = receiver.wait_for(4);
    assert_eq!(
        (calls[3].id(), &calls[3].body),
        (calls[0].id(), &calls[0].body)
    );
}

#[test]
fn webhooks_are_limited_in_number_and_belong_to_their_owner() {
    let (server, receiver) = (Server::start_with(&[LOOPBACK]), Receiver::start());
    let users = server.users(2);
    let create = |body| users[0].post("/v1/me/webhooks", body);
    create(json!({"url": receiver.url, "event_types": []})).problem(422, "invalid_field");
    create(json!({"url": "not a URL"})).problem(422, "invalid_field");
    let hooks: Vec<_> = (0..10)
        .map(|_| receiver.hook(&users[0], json!({})))
        .collect();
    create(json!({"url": receiver.url})).problem(409, "limit_reached");

    users[1].get(&hooks[0].path).problem(404, "not_found");
    users[1].delete(&hooks[0].path).problem(404, "not_found");
    users[0].delete(&hooks[0].path).expect(204);
    create(json!({"url": receiver.url})).expect(201);
}

#[test]
fn a_redirect_is_not_followed_and_an_endless_answer_is_cut_short() {
    let (server, receiver) = (Server::start_with(&[LOOPBACK]), Receiver::start());
    let hook = receiver.hook(&server.user("Esmeralda"), json!({}));
    receiver.behave(Behaviour::WithHeader(
        307,
        "location",
        format!("{}/elsewhere", receiver.url),
    ));
    hook.ping();
    let delivery = hook.after_attempts(1);
    assert_eq!(
        (
            text(&delivery["status"]),
            &delivery["attempts"][0]["http_status"]
        ),
        ("failed", &json!(307))
    );
    assert_eq!(receiver.calls().len(), 1);

    receiver.behave(Behaviour::Babble);
    hook.ping();
    let attempt = &hook.after_attempts(1)["attempts"][0];
    assert_eq!(
        (
            &attempt["http_status"],
            text(&attempt["error"]).chars().count()
        ),
        (&json!(500), 200)
    );
}
