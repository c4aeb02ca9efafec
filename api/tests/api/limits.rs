//! Too many requests, slow ones, and those in progress when the server stops.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use reqwest::Method;
use serde_json::json;

use crate::support::{Client, PASSWORD, Server, Table, User, at_once, eventually};

/// A registration of which only the first byte of the body has been sent.
fn begin_slow_request(server: &Server, length: usize) -> TcpStream {
    let mut stream = TcpStream::connect(server.address()).unwrap();
    let headers = format!(
        "host: parvis\r\nconnection: close\r\ncontent-type: application/json\r\ncontent-length: {length}"
    );
    write!(stream, "POST /v1/users HTTP/1.1\r\n{headers}\r\n\r\n{{").unwrap();
    stream
}

fn wait_for_requests_in_progress(server: &Server, count: i64) {
    eventually("the requests are in progress", || {
        (server.metric("http_requests_in_progress") == count).then_some(())
    });
}

fn answer(mut stream: TcpStream) -> String {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    text
}

#[test]
fn guessing_a_password_is_slowed_without_locking_out_its_owner() {
    let server = Server::start_with(&[
        ("PARVIS_RATE_LIMIT", "on"),
        ("PARVIS_TRUSTED_PROXIES", "127.0.0.1"),
    ]);
    server.user("Esmeralda");
    let guesser = server
        .anonymous()
        .with_header("x-forwarded-for", "192.0.2.1");
    let mut statuses = at_once(12, |_| guesser.try_login("Esmeralda", "a guess").status);
    statuses.sort();
    assert_eq!(statuses, [[401; 10].as_slice(), &[429; 2]].concat());

    let reply = guesser.try_login("Esmeralda", PASSWORD);
    let wait = reply.header("retry-after").unwrap().parse().unwrap();
    reply.problem(429, "rate_limited");
    let owner = server
        .anonymous()
        .with_header("x-forwarded-for", "192.0.2.2");
    owner.try_login("Esmeralda", PASSWORD).ok();
    server.advance_clock(Duration::from_secs(wait));
    guesser.try_login("Esmeralda", PASSWORD).ok();
    guesser.try_login("Esmeralda", PASSWORD).ok();
}

#[test]
fn an_address_cannot_dodge_its_limit_by_claiming_another() {
    let server = Server::start_with(&[("PARVIS_RATE_LIMIT", "on")]);
    let register = |n: usize| {
        let client = server
            .anonymous()
            .with_header("x-forwarded-for", &format!("192.0.2.{n}"));
        client
            .post(
                "/v1/users",
                json!({"name": "Esmeralda", "password": "short"}),
            )
            .status
    };
    assert!((0..200).position(|n| register(n) == 429).unwrap() >= 60);
}

#[test]
fn a_busy_account_is_limited_and_others_are_not() {
    let server = Server::start_with(&[
        ("PARVIS_RATE_LIMIT", "on"),
        ("PARVIS_TRUSTED_PROXIES", "127.0.0.1"),
    ]);
    let busy = server.user("Esmeralda");
    let other = json!({"name": "Phoebus", "password": PASSWORD});
    server.anonymous().post("/v1/users", other).expect(201);
    let refused = |_| busy.delete("/v1/me/tokens/none").status == 429;
    let began = Instant::now();
    assert!(!(0..599).any(refused));
    // The allowance grows back with time, and on a slow machine as fast as it is used.
    server.turn_clock_back(began.elapsed() + Duration::from_secs(60));
    // From a new address, whose own allowance the turned clock has not touched.
    let elsewhere = |client: &Client| client.with_header("x-forwarded-for", "192.0.2.1");
    assert!((0..2).any(|_| elsewhere(&busy).get("/v1/me").status == 429));
    let other = User::log_in(&elsewhere(&server.anonymous()), "Phoebus");
    other.get("/v1/me").ok();
}

#[test]
fn past_capacity_requests_are_shed_and_probes_still_answer() {
    let server = Server::start_with(&[("PARVIS_MAX_REQUESTS", "1")]);
    let user = server.user("Esmeralda");
    let mut blocker = server.db.connect();
    blocker.batch_execute("BEGIN; LOCK api_tokens").unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| user.get("/v1/me/tokens"));
        wait_for_requests_in_progress(&server, 1);
        let shed = user.get("/v1/me");
        assert_eq!(shed.header("retry-after"), Some("1"));
        shed.problem(503, "overloaded");
        user.get("/readyz").ok();
        drop(blocker);
    });
    user.get("/v1/me").ok();
}

#[test]
fn long_plans_do_not_pile_up_without_bound() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({}));
    let step = json!({"command": {"type": "pass"}, "optional": true});
    let plan = json!({"steps": vec![step; 9]});
    let send = || table.players[0].send(Method::PUT, &table.url("/plan"), plan.clone());

    let mut blocker = server.db.connect();
    blocker
        .batch_execute("BEGIN; SELECT FROM games FOR UPDATE")
        .unwrap();
    let (answered, answers) = std::sync::mpsc::channel();
    std::thread::scope(|scope| {
        for _ in 0..40 {
            scope.spawn(|| answered.send(send()).unwrap());
        }
        let shed = answers
            .iter()
            .take(40)
            .any(|reply| reply.json["code"] == "overloaded");
        drop(blocker);
        assert!(shed);
    });
    send().ok();
}

#[test]
fn slow_senders_hold_nobody_up_and_are_timed_out() {
    let server = Server::start_with(&[("PARVIS_MAX_REQUESTS", "2")]);
    let slow = [(); 4].map(|()| begin_slow_request(&server, 100));
    wait_for_requests_in_progress(&server, 4);
    server.user("Esmeralda");
    for stream in slow {
        assert!(answer(stream).contains(r#""code":"request_timeout""#));
    }
}

#[test]
fn sigterm_lets_a_request_in_progress_finish() {
    let server = Server::start();
    let rest = format!(r#""name": "Esmeralda", "password": "{PASSWORD}"}}"#);
    let mut stream = begin_slow_request(&server, rest.len() + 1);
    wait_for_requests_in_progress(&server, 1);
    std::thread::scope(|scope| {
        scope.spawn(|| assert!(server.terminate().success()));
        eventually("it drains", || {
            server.log().contains("draining").then_some(())
        });
        stream.write_all(rest.as_bytes()).unwrap();
        assert!(answer(stream).starts_with("HTTP/1.1 201"));
    });
    assert!(!server.log().contains("unfinished"));
}
