//! Personal API tokens, and the keys that sign all tokens.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use jiff::Timestamp;
use jsonwebtoken::jwk::JwkSet;
use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Client, PASSWORD, Server, Table, User, eventually};

const DAY: Duration = Duration::from_hours(24);

fn program(owner: &User, mut terms: Value) -> Client {
    terms["name"] = "Djali".into();
    let issued = owner.post("/v1/me/tokens", terms).expect(201);
    owner.with_token(issued["token"].as_str().unwrap())
}

#[test]
fn a_token_allows_only_its_scopes() {
    let server = Server::start();
    let owner = server.user("Esmeralda");
    for (scope, playing, managing) in [("read", 403, 403), ("play", 201, 403), ("manage", 403, 200)]
    {
        let program = program(&owner, json!({"scopes": [scope]}));
        program.get("/v1/me/games").ok();
        program
            .post(
                "/v1/games",
                json!({"ruleset": "court-of-miracles", "seats": 2}),
            )
            .expect(playing);
        program
            .send(Method::PATCH, "/v1/me", json!({"bot": true}))
            .expect(managing);
    }
}

#[test]
fn no_token_can_take_over_the_account() {
    let server = Server::start();
    let program = program(
        &server.user("Esmeralda"),
        json!({"scopes": ["read", "play", "manage"]}),
    );
    for reply in [
        program.post(
            "/v1/me/tokens",
            json!({"name": "Another", "scopes": ["play"]}),
        ),
        program.post(
            "/v1/auth/password",
            json!({"current_password": PASSWORD, "new_password": PASSWORD}),
        ),
        program.delete("/v1/me"),
    ] {
        reply.problem(403, "insufficient_scope");
    }
}

#[test]
fn a_token_for_one_game_works_nowhere_else() {
    let server = Server::start();
    let players = server.users(2);
    let [ours, other] =
        [(); 2].map(|()| Table::start(&players, json!({"ruleset": "court-of-miracles"})));
    let id = &ours.seen_by(0)["id"];
    let program = program(&players[0], json!({"scopes": ["play"], "game_id": id}));
    assert!(program.get(&ours.url("")).ok()["you"].is_object());
    program
        .get(&other.url(""))
        .problem(403, "insufficient_scope");
    program
        .get("/v1/me/games")
        .problem(403, "insufficient_scope");
}

#[test]
fn a_token_shows_its_last_use_and_is_revoked_on_every_node() {
    let server = Server::start();
    let other_node = server.second_node();
    let (owner, stranger) = (server.user("Esmeralda"), server.user("Frollo"));
    let program = program(&owner, json!({"scopes": ["read"]})).on(&other_node);
    let listed = || owner.get("/v1/me/tokens").ok()["items"][0].take();
    assert!(listed()["last_used_at"].is_null());
    program.get("/v1/me").ok();
    assert!(listed()["last_used_at"].is_string());

    let path = format!("/v1/me/tokens/{}", listed()["id"].as_str().unwrap());
    stranger.delete(&path).problem(404, "not_found");
    owner.delete(&path).expect(204);
    eventually("the other node notices", || {
        (program.get("/v1/me").status == 401).then_some(())
    });
}

#[test]
fn a_token_expires_and_is_pruned_a_month_later() {
    let server = Server::start();
    let owner = server.user("Esmeralda");
    let expiring = program(
        &owner,
        json!({"scopes": ["read"], "expires_at": Timestamp::now() + DAY}),
    );
    let lasting = program(&owner, json!({"scopes": ["read"]}));
    let left_after = |days| {
        server.advance_clock(DAY * days);
        server.run(&["admin", "prune"]).succeeds();
        (server.db.count("api_tokens"), server.db.count("logins"))
    };
    assert_eq!(left_after(2), (2, 1));
    expiring.get("/v1/me").problem(401, "token_expired");
    assert_eq!(left_after(30), (1, 1));
    assert_eq!(left_after(60), (1, 0));
    lasting.get("/v1/me").ok();
}

#[test]
fn an_account_has_at_most_fifty_tokens() {
    let server = Server::start();
    let owner = server.user("Esmeralda");
    let make = || {
        owner.post(
            "/v1/me/tokens",
            json!({"name": "Djali", "scopes": ["read"]}),
        )
    };
    for _ in 0..50 {
        make().expect(201);
    }
    make().problem(409, "limit_reached");
}

#[test]
fn only_an_untouched_token_of_the_right_kind_and_server_passes() {
    let (server, elsewhere) = (Server::start(), Server::start());
    let (user, other) = (server.user("Esmeralda"), server.user("Frollo"));
    let [header, claims, signature] = user.access_token.split('.').collect::<Vec<_>>()[..] else {
        panic!("a JWT has three parts");
    };
    let other_claims = other.access_token.split('.').nth(1).unwrap();
    let kid = jsonwebtoken::decode_header(&user.access_token).unwrap().kid;
    let unsigned = BASE64_URL_SAFE_NO_PAD.encode(json!({"alg": "none", "kid": kid}).to_string());
    for token in [
        format!("{header}.{other_claims}.{signature}"),
        format!("{unsigned}.{claims}."),
        user.refresh_token.clone(),
        elsewhere.user("Esmeralda").access_token,
    ] {
        user.with_token(&token)
            .get("/v1/me")
            .problem(401, "invalid_token");
    }
    user.post(
        "/v1/auth/refresh",
        json!({"refresh_token": user.access_token}),
    )
    .problem(401, "invalid_token");
    server
        .anonymous()
        .get("/v1/me")
        .problem(401, "unauthenticated");
}

#[test]
fn rotating_the_keys_logs_nobody_out() {
    let server = Server::start();
    let before = server.user("Esmeralda");
    server.run(&["admin", "rotate-keys"]).succeeds();
    let new_node = server.second_node();
    let after = new_node.log_in("Esmeralda");
    before.on(&new_node).get("/v1/me").ok();
    after.on(&server).get("/v1/me").ok();

    let published = server.anonymous().get("/.well-known/jwks.json").ok();
    let published: JwkSet = serde_json::from_value(published).unwrap();
    assert_eq!(published.keys.len(), 4);
    let mut validation = Validation::new(Algorithm::EdDSA);
    validation.set_audience(&["parvis:access"]);
    let [old_kid, new_kid] = [&before, &after].map(|user| {
        let kid = jsonwebtoken::decode_header(&user.access_token)
            .unwrap()
            .kid
            .unwrap();
        let key = DecodingKey::from_jwk(published.find(&kid).unwrap()).unwrap();
        let token = jsonwebtoken::decode::<Value>(&user.access_token, &key, &validation).unwrap();
        assert_eq!(token.claims["sub"], user.id);
        kid
    });
    assert_ne!(old_kid, new_kid);
}
