//! Logging in, staying logged in, and logging out.

use std::time::Duration;

use aws_lc_rs::signature::Ed25519KeyPair;
use jsonwebtoken::EncodingKey;
use serde_json::{Value, json};

use crate::support::{PASSWORD, Reply, Server, User, at_once, eventually};

fn refresh(server: &Server, token: &str) -> Reply {
    server
        .anonymous()
        .post("/v1/auth/refresh", json!({"refresh_token": token}))
}

/// The token as this server would have issued it so many seconds earlier. Tokens go by the system's
/// time, which a test cannot move.
fn aged(server: &Server, token: &str, seconds: i64) -> String {
    let mut token = jsonwebtoken::dangerous::insecure_decode::<Value>(token).unwrap();
    for time in ["iat", "exp"] {
        token.claims[time] = (token.claims[time].as_i64().unwrap() - seconds).into();
    }
    let rows = server
        .db
        .sql("SELECT seed FROM signing_keys WHERE purpose = 'tokens'");
    let pair = Ed25519KeyPair::from_seed_unchecked(rows[0].get(0)).unwrap();
    let key = EncodingKey::from_ed_der(pair.to_pkcs8v1().unwrap().as_ref());
    jsonwebtoken::encode(&token.header, &token.claims, &key).unwrap()
}

#[test]
fn an_access_token_expires_after_fifteen_minutes() {
    let server = Server::start();
    let user = server.user("Esmeralda");
    let after = |seconds| user.with_token(&aged(&server, &user.access_token, seconds));
    after(14 * 60).get("/v1/me").ok();
    after(15 * 60 + 1)
        .get("/v1/me")
        .problem(401, "token_expired");

    // One that the server has accepted, and so remembers, expires too.
    let lapsing = after(15 * 60 - 2);
    eventually("it has expired", || {
        Some(lapsing.get("/v1/me")).filter(|reply| reply.status != 200)
    })
    .problem(401, "token_expired");
}

#[test]
fn a_login_survives_a_crash() {
    let server = Server::start();
    let user = server.user("Esmeralda");
    server.restart();
    assert_eq!(user.get("/v1/me").ok()["name"], "Esmeralda");
}

#[test]
fn a_wrong_password_and_an_unknown_name_get_the_same_answer() {
    let server = Server::start();
    server.user("Esmeralda");
    let [wrong, unknown] =
        [("Esmeralda", "not the password"), ("Nobody", PASSWORD)].map(|(name, password)| {
            let reply = server.anonymous().try_login(name, password);
            reply.problem(401, "wrong_credentials")
        });
    assert_eq!(wrong, unknown);
}

#[test]
fn a_refresh_token_works_once_even_when_sent_eight_times_at_once() {
    let server = Server::start();
    let user = server.user("Esmeralda");
    let mut replies = at_once(8, |_| refresh(&server, &user.refresh_token));
    replies.retain(|reply| reply.status != 401);
    assert_eq!(replies.len(), 1);
    let tokens = replies.remove(0).ok();
    user.with_token(tokens["access_token"].as_str().unwrap())
        .get("/v1/me")
        .ok();
    refresh(&server, tokens["refresh_token"].as_str().unwrap()).ok();
}

#[test]
fn reusing_a_refresh_token_later_ends_the_login() {
    let server = Server::start();
    let user = server.user("Esmeralda");
    let next = refresh(&server, &user.refresh_token).ok();
    server.advance_clock(Duration::from_secs(31));
    refresh(&server, &user.refresh_token).problem(401, "invalid_token");
    refresh(&server, next["refresh_token"].as_str().unwrap()).problem(401, "invalid_token");
    user.get("/v1/me").problem(401, "invalid_token");
}

#[test]
fn a_login_lapses_after_ninety_days_without_a_refresh() {
    let server = Server::start();
    let (active, idle) = (server.user("Esmeralda"), server.user("Phoebus"));
    server.advance_clock(Duration::from_hours(89 * 24));
    let next = refresh(&server, &active.refresh_token).ok();
    server.advance_clock(Duration::from_hours(2 * 24));
    refresh(&server, next["refresh_token"].as_str().unwrap()).ok();
    refresh(&server, &idle.refresh_token).problem(401, "invalid_token");
}

fn log_in_with(server: &Server, user_agent: &str) -> User {
    let browser = server.anonymous().with_header("user-agent", user_agent);
    User::log_in(&browser, "Esmeralda")
}

#[test]
fn the_logins_that_still_work_are_listed_and_exported_with_their_browsers() {
    let server = Server::start();
    server.user("Esmeralda");
    server.advance_clock(Duration::from_secs(91 * 24 * 3600));
    server.user("Clopin");
    let phone = log_in_with(&server, "A phone");
    log_in_with(&server, &"x".repeat(301));
    let listed = || -> Vec<Value> {
        let logins = phone.list("/v1/me/logins").into_iter();
        let shown = logins.map(|login| json!([login["user_agent"], login["current"]]));
        shown.collect()
    };
    let (own, other) = (json!(["A phone", true]), json!(["x".repeat(300), false]));
    assert_eq!(listed(), [other.clone(), own.clone()]);
    refresh(&server, &phone.refresh_token).ok();
    assert_eq!(listed(), [own, other]);

    let export = phone.get("/v1/me/export").ok();
    assert_eq!(export["logins"][0]["user_agent"], "A phone");
    phone.delete("/v1/me").expect(204);
    let sql = format!("SELECT 1 FROM logins WHERE user_id = '{}'", phone.id);
    assert!(server.db.sql(&sql).is_empty());
}

#[test]
fn a_login_is_ended_from_another_of_its_user_and_by_nobody_else() {
    let server = Server::start();
    let (laptop, stranger) = (server.user("Esmeralda"), server.user("Clopin"));
    let phone = log_in_with(&server, "A lost phone");
    let logins = laptop.list("/v1/me/logins");
    let path = |at: usize| format!("/v1/me/logins/{}", logins[at]["id"].as_str().unwrap());

    stranger.delete(&path(0)).problem(404, "not_found");
    let terms = json!({"name": "Djali", "scopes": ["manage"]});
    let token = laptop.post("/v1/me/tokens", terms).expect(201);
    let program = laptop.with_token(token["token"].as_str().unwrap());
    for refused in [program.get("/v1/me/logins"), program.delete(&path(0))] {
        refused.problem(403, "insufficient_scope");
    }
    phone.get("/v1/me").ok();

    laptop.delete(&path(0)).expect(204);
    phone.get("/v1/me").problem(401, "invalid_token");
    refresh(&server, &phone.refresh_token).problem(401, "invalid_token");
    laptop.delete(&path(0)).problem(404, "not_found");

    laptop.delete(&path(1)).expect(204);
    laptop.get("/v1/me").problem(401, "invalid_token");
}

#[test]
fn logging_out_ends_that_login_on_every_node() {
    let server = Server::start();
    let other_node = server.second_node();
    let (phone, laptop) = (server.user("Esmeralda"), server.log_in("Esmeralda"));
    phone.on(&other_node).get("/v1/me").ok();

    phone.post("/v1/auth/logout", json!({})).expect(204);
    phone.get("/v1/me").problem(401, "invalid_token");
    refresh(&other_node, &phone.refresh_token).problem(401, "invalid_token");
    eventually("the other node notices", || {
        (phone.on(&other_node).get("/v1/me").status == 401).then_some(())
    });

    laptop.get("/v1/me").ok();
    let by_refresh_token = json!({"refresh_token": laptop.refresh_token});
    server
        .anonymous()
        .post("/v1/auth/logout", by_refresh_token)
        .expect(204);
    laptop.get("/v1/me").problem(401, "invalid_token");
}
