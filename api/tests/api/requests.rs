//! What holds for every request: problem documents, limits, CORS and the log.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use reqwest::Method;
use serde_json::json;

use crate::support::{Client, PASSWORD, Reply, Server, at_once, eventually};

fn post_raw(
    server: &Server,
    content_type: &str,
    body: impl Into<reqwest::blocking::Body>,
) -> Reply {
    let request = server.anonymous().request(Method::POST, "/v1/users");
    Reply::to(request.header("content-type", content_type).body(body)).unwrap()
}

fn log_in(client: &Client, password: &str) -> Reply {
    client.post(
        "/v1/auth/login",
        json!({"name": "Esmeralda", "password": password}),
    )
}

/// A registration of which only the first byte of the body has been sent.
fn begin_slow_request(server: &Server, length: usize) -> TcpStream {
    let mut stream = TcpStream::connect(server.address()).unwrap();
    let headers = format!(
        "host: parvis\r\nconnection: close\r\ncontent-type: application/json\r\ncontent-length: {length}"
    );
    write!(stream, "POST /v1/users HTTP/1.1\r\n{headers}\r\n\r\n{{").unwrap();
    stream
}

fn wait_for_requests_in_progress(server: &Server, count: usize) {
    let line = format!("parvis_http_requests_in_progress {count}\n");
    eventually(&line, || {
        server
            .anonymous()
            .get("/metrics")
            .text
            .contains(&line)
            .then_some(())
    });
}

fn answer(mut stream: TcpStream) -> String {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    text
}

#[test]
fn a_bad_body_is_told_what_to_change() {
    let server = Server::start();
    let nested = |depth: usize| {
        format!(
            r#"{{"name": {}{}}}"#,
            "[".repeat(depth - 1),
            "]".repeat(depth - 1)
        )
    };
    for (body, status, code, words) in [
        (
            r#"{"name": "a",}"#,
            400,
            "malformed_json",
            "line 1 column 14",
        ),
        (r#"["a", "password"]"#, 400, "malformed_json", "object"),
        (&nested(33), 400, "malformed_json", "32 levels"),
        (&nested(32), 422, "invalid_field", "`name`"),
        (
            r#"{"name": "a"}"#,
            422,
            "invalid_field",
            "missing field `password`",
        ),
        (
            r#"{"name": "a", "password": 1}"#,
            422,
            "invalid_field",
            "`password`",
        ),
        (
            r#"{"nmae": "a"}"#,
            422,
            "invalid_field",
            "unknown field `nmae`",
        ),
        (r#"{"name": "a\u0000"}"#, 422, "invalid_field", "NUL"),
        (&" ".repeat(65_537), 413, "body_too_large", "65536"),
    ] {
        let detail = post_raw(&server, "application/json", body.to_owned()).problem(status, code);
        assert!(detail.contains(words), "{words} in {detail}");
    }
    post_raw(
        &server,
        "application/json",
        b"{\"name\": \"\xe9\"}".to_vec(),
    )
    .problem(400, "malformed_json");
    post_raw(&server, "text/plain", "{}").problem(415, "unsupported_media_type");
    let of_unknown_length = reqwest::blocking::Body::new(std::io::repeat(b' ').take(70_000));
    post_raw(&server, "application/json", of_unknown_length).problem(413, "body_too_large");
}

#[test]
fn a_body_saved_by_an_editor_is_accepted() {
    let body = "\u{feff}{\r\n \"name\": \"Esmeralda\",\r\n \"password\": \"not a NUL: \\\\u0000\"\r\n}\r\n";
    post_raw(&Server::start(), "Application/JSON; charset=utf-8", body).expect(201);
}

#[test]
fn a_bad_route_method_id_or_query_is_a_problem_document() {
    let server = Server::start();
    let user = server.user("Esmeralda");
    user.get("/v1/nowhere").problem(404, "not_found");
    user.delete("/v1/me/tokens/seven").problem(404, "not_found");
    for query in ["limit=many", "limit=201", "cursor=made-up"] {
        user.get(&format!("/v1/me/games?{query}"))
            .problem(400, "invalid_query");
    }
    let reply = user.get("/v1/auth/login");
    assert_eq!(reply.header("allow"), Some("POST"));
    reply.problem(405, "method_not_allowed");
}

#[test]
fn a_page_on_another_origin_can_be_a_client() {
    let server = Server::start();
    let page = server
        .anonymous()
        .with_header("origin", "https://client.example");
    let preflight = page
        .with_header("access-control-request-method", "PATCH")
        .with_header(
            "access-control-request-headers",
            "authorization,idempotency-key",
        );
    let reply = Reply::to(preflight.request(Method::OPTIONS, "/v1/me")).unwrap();
    assert_eq!(reply.header("access-control-allow-origin"), Some("*"));
    assert!(
        reply
            .header("access-control-allow-headers")
            .unwrap()
            .contains("authorization")
    );

    let refusal = page.get("/v1/me");
    assert_eq!(refusal.header("access-control-allow-origin"), Some("*"));
    assert!(
        refusal
            .header("access-control-expose-headers")
            .unwrap()
            .contains("retry-after")
    );
}

#[test]
fn the_log_has_request_ids_and_no_secrets() {
    let server = Server::start();
    let user = server.user("Esmeralda");
    let reply = user.get("/v1/nowhere/path-secret?token=query-secret");
    let log = server.log();
    let line = log
        .lines()
        .find(|line| line.contains(reply.header("x-request-id").unwrap()));
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(line.unwrap()).unwrap()["status"],
        404
    );
    for secret in [
        PASSWORD,
        &user.access_token,
        &user.refresh_token,
        "path-secret",
        "query-secret",
    ] {
        assert!(!log.contains(secret), "{secret}");
    }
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
    let mut statuses = at_once(12, |_| log_in(&guesser, "a guess").status);
    statuses.sort();
    assert_eq!(statuses, [[401; 10].as_slice(), &[429; 2]].concat());

    let reply = log_in(&guesser, PASSWORD);
    let wait = reply.header("retry-after").unwrap().parse().unwrap();
    reply.problem(429, "rate_limited");
    log_in(
        &server
            .anonymous()
            .with_header("x-forwarded-for", "192.0.2.2"),
        PASSWORD,
    )
    .ok();
    server.advance_clock(Duration::from_secs(wait));
    log_in(&guesser, PASSWORD).ok();
    log_in(&guesser, PASSWORD).ok();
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
    let server = Server::start_with(&[("PARVIS_RATE_LIMIT", "on")]);
    let (busy, other) = (server.user("Esmeralda"), server.user("Phoebus"));
    let allowed = (0..1900).position(|_| busy.delete("/v1/me/tokens/none").status == 429);
    assert!(allowed.unwrap() >= 599);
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
