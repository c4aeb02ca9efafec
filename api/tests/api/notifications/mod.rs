//! Email, webhooks and streams, against a real mail server and a real receiver.

mod addresses;
mod as_typed;
mod channels;
mod deliveries;
mod embargo;
mod endpoints;
mod hosting;
// Elsewhere the system does not take its authorities from `SSL_CERT_FILE`.
#[cfg(target_os = "linux")]
mod https;
mod languages;
mod mail;
mod move_links;
mod newer;
pub(crate) mod post_office;
mod postfix;
mod preferences;
mod push;
mod relay;
mod shared_channels;
mod still_true;
mod streams;
mod telegram;
mod tournaments;
mod turn_mail;
mod upgrade;

use std::collections::HashSet;
use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Client, Server, Table, any_turn, eventually};

const LOOPBACK: (&str, &str) = ("PARVIS_WEBHOOK_ALLOW", "127.0.0.1/32");
const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(3600);

/// Waits until nothing is left to send for now, so that a test can tell what was not sent.
#[track_caller]
fn settle(server: &Server) {
    eventually("the queues are idle", || {
        let busy = "(SELECT FROM outbox
                     UNION ALL SELECT FROM webhook_deliveries WHERE status = 'pending'
                     UNION ALL SELECT FROM mail_queue WHERE due_at IS NOT NULL) waiting";
        (server.db.count(busy) == 0).then_some(())
    });
}

/// Waits until all mail and pushes have gone or are held back. The notice of a decision in mid-turn
/// is due only after three seconds, and is waited for.
#[track_caller]
fn idle(server: &Server) {
    let mut db = server.db.connect();
    let busy = format!(
        "WITH soon AS (SELECT now() + '3 s' + '{} ms' AS at)
         SELECT FROM outbox
         UNION ALL SELECT FROM mail_queue, soon WHERE due_at <= at
         UNION ALL SELECT FROM subscription_queue JOIN subscriptions s ON s.id = subscription_id, soon
             WHERE greatest(due_at, paused_until) <= at
         UNION ALL SELECT FROM mailboxes WHERE leased_until IS NOT NULL
         UNION ALL SELECT FROM subscriptions WHERE leased_until IS NOT NULL",
        server.clock_ahead().as_millis()
    );
    let busy = db.prepare(&busy).unwrap();
    eventually("nothing is due", || {
        db.query(&busy, &[]).unwrap().is_empty().then_some(())
    });
}

/// Moves the clock while nothing is under way, since that would end its lease and have it sent twice.
#[track_caller]
fn pass(server: &Server, time: Duration) {
    idle(server);
    server.advance_clock(time);
    idle(server);
}

/// Changes some preferences, and gives them all.
#[track_caller]
fn prefer(user: &Client, changes: Value) -> Value {
    user.send(Method::PATCH, "/v1/me/notifications", changes)
        .ok()
}

/// The user's entry for a channel in `/v1/me/channels`.
#[track_caller]
fn channel(user: &Client, name: &str) -> Value {
    let mut all = user.list("/v1/me/channels").into_iter();
    all.find(|one| one["channel"] == name).unwrap()
}

#[track_caller]
fn assert_has(words: &str, parts: &[&str]) {
    for part in parts {
        assert!(words.contains(part), "no “{part}” in {words}");
    }
}

/// Plays one command for a seat, and gives the answer.
#[track_caller]
fn play(table: &Table, seat: usize) -> Value {
    table
        .send(&table.players[seat], &any_turn(&table.seen_by(seat)))
        .ok()
}

#[track_caller]
fn say(table: &Table, seat: usize, text: &str) -> Value {
    table.players[seat]
        .post(&table.url("/chat"), json!({"text": text}))
        .expect(201)
}

/// The events of a game, as this client may read them.
fn sentences(table: &Table, reader: &Client) -> HashSet<String> {
    let log = table.log(reader);
    let events = log
        .iter()
        .flat_map(|entry| entry["events"].as_array().unwrap());
    events
        .map(|event| text(&event["text"]).to_owned())
        .collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
