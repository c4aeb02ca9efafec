//! The host's routes, motions and nudges.

use reqwest::Method;
use serde_json::json;

use super::{listed, open_table, put, running_table};
use crate::support::{Server, Table};

#[test]
fn a_host_rearranges_the_table_and_is_awaited_when_it_is_ready() {
    let server = Server::start();
    let users = server.users(3);
    let (host, guest, stranger) = (&users[0], &users[1], &users[2]);
    let table = open_table(host, json!({"seats": 4, "start_when_full": false}));
    let waiting = |user| listed(user, "/v1/me/games?waiting=true", "/id");
    for user in [guest, stranger] {
        user.post(&table.url("/join"), json!({})).ok();
    }
    guest
        .delete(&table.url("/seats/2"))
        .problem(403, "not_creator");
    host.delete(&table.url("/seats/2")).ok();
    stranger
        .post(&table.url("/join"), json!({}))
        .problem(403, "blocked");
    assert_eq!(listed(stranger, "/v1/me/games", "/id"), json!([]));

    host.post(&table.url("/bots"), json!({"bot": "random"}))
        .ok();
    let terms = json!({"seats": 3, "clock": {"per_turn_seconds": 86_400}});
    let changed = host.send(Method::PATCH, &table.url("/terms"), terms).ok();
    assert_eq!(
        [waiting(host), waiting(guest)],
        [json!([]), json!([table.id])]
    );
    host.post(&table.url("/start"), json!({}))
        .problem(409, "wrong_status");
    guest
        .post(&table.url("/agreement"), json!({"seq": changed["seq"]}))
        .ok();
    assert_eq!(
        [waiting(host), waiting(guest)],
        [json!([table.id]), json!([])]
    );

    put(host, &table.url("/host"), json!({"seat": 1})).ok();
    guest.delete(&table.url("/seats/2")).ok();
    let started = guest
        .post(&table.url("/start?drop_free_seats=true"), json!({}))
        .ok();
    assert_eq!(
        (&started["status"], &started["rated"]),
        (&json!("running"), &json!(true))
    );
    assert_eq!(started["seats"].as_array().unwrap().len(), 2);
    let mut table = table;
    table.players.push(guest.clone());
    table.abort();
    table.verified_record(&[]);
}

#[test]
fn players_pause_by_agreement_and_nudge_at_a_limited_rate() {
    let server = Server::start();
    let users = server.users(2);
    let table = running_table(&users, json!({"clock": {"per_turn_seconds": 86_400}}));
    let waits = &users[1 - table.next_prompt().unwrap().0];
    let nudge = || waits.post(&table.url("/nudges"), json!({}));
    nudge().expect(204);
    let refused = nudge();
    let seconds: u32 = refused.header("retry-after").unwrap().parse().unwrap();
    assert!((43_000..=43_200).contains(&seconds), "{seconds}");
    refused.problem(429, "rate_limited");

    let until = jiff::Timestamp::from_second(jiff::Timestamp::now().as_second() + 500_000).unwrap();
    let motion = json!({"motion": {"type": "pause", "until": until}});
    let put = users[0].post(&table.url("/motions"), motion).ok();
    let open = &put["motions"][0];
    assert_eq!(open["waiting_for"], json!([1]));
    let carried = users[1]
        .post(&table.url("/motions"), json!({"motion": open["motion"]}))
        .ok();
    assert_eq!(carried["paused_until"], json!(until));
    nudge().problem(409, "wrong_status");
    assert_eq!(
        users[0].delete(&table.url("/pause")).ok()["paused_until"],
        json!(null)
    );
}

#[test]
fn asking_for_a_rematch_takes_no_seat_under_terms_that_have_changed() {
    let server = Server::start();
    let users = server.users(2);
    let ended = running_table(&users, json!({"private": true}));
    ended.abort();
    let ask = |seat: usize| users[seat].post(&ended.url("/rematch"), json!({}));
    let rematch = Table::of(&ask(0).expect(201), &users);
    let hurried = json!({"clock": {"per_turn_seconds": 60}});
    users[0]
        .send(Method::PATCH, &rematch.url("/terms"), hurried)
        .ok();
    let shown = ask(1).ok();
    assert_eq!(
        (&shown["status"], &shown["you"]),
        (&json!("open"), &json!(null))
    );
    assert_eq!(
        users[1].post(&rematch.url("/join"), json!({})).ok()["status"],
        "running"
    );
}
