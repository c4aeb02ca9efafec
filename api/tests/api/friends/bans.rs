//! No table waits for a banned account.

use serde_json::json;

use super::{listed, open_table, running_table};
use crate::support::{Listener, Receiver, Server, User};

#[test]
fn a_ban_cancels_tables_resigns_games_and_ends_webhooks_and_streams() {
    let server = Server::start_with(&[("PARVIS_WEBHOOK_ALLOW", "127.0.0.1/32")]);
    let users = server.users(3);
    let (banned, other) = (&users[0], &users[1]);
    let hosted = open_table(banned, json!({"seats": 2}));
    let visited = running_table(&[other.clone(), banned.clone()], json!({"seats": 3}));
    let running = running_table(&users[..2], json!({}));
    let invite = |by: &User, name| by.post(&visited.url("/guests"), json!({"name": name}));
    invite(banned, "Gringoire").expect(201);
    let receiver = Receiver::start();
    receiver.hook(banned, json!({}));
    let mut stream = Listener::open(banned, "/v1/me/stream");
    // Who begins is drawn at random, so a turn may come first.
    assert!(stream.any(|event| event.name == "ready"));

    server.run(&["admin", "ban", "Esmeralda"]).succeeds();
    assert_eq!(listed(other, "/v1/games", "/id"), json!([visited.id]));
    assert_eq!(other.get(&hosted.path).ok()["abort_reason"], "cancelled");
    assert_eq!(
        other.get(&visited.path).ok()["seats"][1]["user_id"],
        json!(null)
    );
    assert_eq!(running.seen_by(1)["seats"][0]["left"], "resigned");
    assert_eq!(server.db.count("webhooks WHERE disabled_reason IS NULL"), 0);
    assert_eq!(users[2].list("/v1/me/invitations").len(), 0);
    invite(other, "Esmeralda").problem(422, "invalid_field");
    assert_eq!(stream.last().unwrap().name, "end");
}
