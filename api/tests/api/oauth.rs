//! What OAuth refuses. A stock library goes through both flows in the browser's tests.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Client, Reply, Server, User};

/// The example of RFC 7636, appendix B.
const VERIFIER: &str = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk";
const CHALLENGE: &str = "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM";
const CALLBACK: &str = "https://app.example.org/back";
const DEVICE: (&str, &str) = ("grant_type", "urn:ietf:params:oauth:grant-type:device_code");

type Pairs<'a> = &'a [(&'a str, &'a str)];

/// `changes` replace the `usual` pairs of the same name.
fn encoded(usual: Pairs, changes: Pairs) -> String {
    let kept = usual
        .iter()
        .filter(|(name, _)| changes.iter().all(|(other, _)| other != name));
    let mut form = url::form_urlencoded::Serializer::new(String::new());
    form.extend_pairs(kept.chain(changes)).finish()
}

fn consent_path(changes: Pairs) -> String {
    let usual = [
        ("response_type", "code"),
        ("client_id", "App"),
        ("redirect_uri", CALLBACK),
        ("scope", "manage"),
        ("code_challenge", CHALLENGE),
        ("code_challenge_method", "S256"),
    ];
    let request = encoded(&[("request", &encoded(&usual, changes))], &[]);
    format!("/v1/oauth/authorization?{request}")
}

#[track_caller]
fn code_of(user: &User) -> String {
    let answer = user.post(&consent_path(&[]), json!({"allow": true})).ok();
    let url = url::Url::parse(answer["url"].as_str().unwrap()).unwrap();
    let code = url.query_pairs().find(|(name, _)| name == "code");
    code.unwrap().1.into_owned()
}

fn post_form(client: &Client, path: &str, form: String) -> Reply {
    let client = client.with_header("content-type", "application/x-www-form-urlencoded");
    Reply::to(client.request(Method::POST, path).body(form)).unwrap()
}

fn exchange(server: &Server, code: &str, changes: Pairs) -> Reply {
    let usual = [
        ("grant_type", "authorization_code"),
        ("client_id", "App"),
        ("redirect_uri", CALLBACK),
        ("code_verifier", VERIFIER),
        ("code", code),
    ];
    post_form(
        &server.anonymous(),
        "/oauth/token",
        encoded(&usual, changes),
    )
}

#[track_caller]
fn error_of(reply: Reply) -> Value {
    reply.expect(400)["error"].take()
}

#[track_caller]
fn app_of(server: &Server, code: &str) -> Client {
    let reply = exchange(server, code, &[]);
    assert_eq!(reply.header("cache-control"), Some("no-store"));
    (server.anonymous()).with_token(reply.ok()["access_token"].as_str().unwrap())
}

/// The token of an app that the user has allowed to manage their account.
#[track_caller]
pub(crate) fn grant_of(server: &Server, user: &User) -> String {
    let token = exchange(server, &code_of(user), &[]).ok()["access_token"].take();
    token.as_str().unwrap().to_owned()
}

#[test]
fn a_request_needs_pkce_and_an_address_that_cannot_be_mistaken() {
    let server = Server::start();
    let user = server.user("Esmeralda");
    let wrong: [(Pairs, &str); _] = [
        (&[("code_challenge_method", "plain")], "PKCE"),
        (&[("code_challenge", "")], "PKCE"),
        (&[("response_type", "token")], "`response_type`"),
        (&[("scope", "play operate")], "The scopes are"),
        (&[("client_id", "a\u{202e}b")], "`client_id`"),
        (&[("state", "1"), ("state", "2")], "must come once"),
        (
            &[("redirect_uri", "http://app.example.org/")],
            "`redirect_uri`",
        ),
        (&[("redirect_uri", "javascript:alert(1)")], "`redirect_uri`"),
        (
            &[("redirect_uri", "https://games.example.org@app.example.org/")],
            "`redirect_uri`",
        ),
        (
            &[("redirect_uri", "https://app.example.org/#back")],
            "`redirect_uri`",
        ),
    ];
    for (changes, cause) in wrong {
        let detail = user
            .post(&consent_path(changes), json!({"allow": false}))
            .problem(400, "invalid_query");
        assert!(detail.contains(cause), "{detail}");
    }
    for (uri, shown) in [
        ("https://ех.example/a", "https://xn--e1a6a.example"),
        ("http://[::1]:8000/", "http://[::1]:8000"),
        ("org.example.app:/back", "org.example.app:"),
    ] {
        assert_eq!(
            user.get(&consent_path(&[("redirect_uri", uri)])).ok()["destination"],
            shown
        );
    }
}

#[test]
fn a_code_works_once_and_briefly_for_the_app_that_asked_and_while_its_login_lasts() {
    let server = Server::start();
    let user = server.user("Esmeralda");
    let code = code_of(&user);
    let wrong: [(Pairs, &str); _] = [
        (&[("code_verifier", CHALLENGE)], "invalid_grant"),
        (&[("code_verifier", "")], "invalid_request"),
        (&[("client_id", "Other")], "invalid_grant"),
        (
            &[("redirect_uri", "https://app.example.org/back/")],
            "invalid_grant",
        ),
        (&[("grant_type", "password")], "unsupported_grant_type"),
        // A device needs no verifier, so that must be no way round it.
        (
            &[DEVICE, ("device_code", &code), ("code_verifier", "")],
            "invalid_grant",
        ),
    ];
    for (changes, error) in wrong {
        assert_eq!(error_of(exchange(&server, &code, changes)), error);
    }
    assert_eq!(
        error_of(server.anonymous().post("/oauth/token", json!({}))),
        "invalid_request"
    );
    let app = app_of(&server, &code);
    assert_eq!(app.get("/v1/me").ok()["id"], user.id);
    app.post("/v1/games", json!({"ruleset": "orleans", "seats": 2}))
        .problem(403, "insufficient_scope");
    app.post(&consent_path(&[]), json!({"allow": true}))
        .problem(403, "insufficient_scope");
    assert_eq!(error_of(exchange(&server, &code, &[])), "invalid_grant");
    app.get("/v1/me").problem(401, "invalid_token");

    let late = code_of(&user);
    server.advance_clock(Duration::from_secs(121));
    assert_eq!(error_of(exchange(&server, &late, &[])), "invalid_grant");
    let orphan = code_of(&user);
    server
        .run(&["admin", "reset-password", "Esmeralda"])
        .succeeds();
    assert_eq!(error_of(exchange(&server, &orphan, &[])), "invalid_grant");
}

#[test]
fn a_device_is_told_to_wait_to_slow_down_and_when_it_is_refused_or_too_late() {
    let server = Server::start();
    let user = server.user("Esmeralda");
    // "Bot:" in base64.
    let device = server
        .anonymous()
        .with_header("authorization", "Basic Qm90Og==");
    let begin = || post_form(&device, "/oauth/device", String::new()).ok();
    let poll = |begun: &Value| {
        let code = ("device_code", begun["device_code"].as_str().unwrap());
        error_of(post_form(
            &device,
            "/oauth/token",
            encoded(&[DEVICE, code], &[]),
        ))
    };
    let (refused, forgotten) = (begin(), begin());
    assert_eq!(poll(&refused), "authorization_pending");
    server.turn_clock_back(Duration::from_secs(60));
    assert_eq!(poll(&refused), "slow_down");
    let path =
        |begun: &Value| format!("/v1/oauth/devices/{}", begun["user_code"].as_str().unwrap());
    let asked = user.get(&path(&refused)).ok();
    assert_eq!(
        asked,
        json!({"client_id": "Bot", "destination": null, "scopes": ["read"]})
    );
    user.post(&path(&refused), json!({"allow": false}))
        .expect(204);
    user.post(&path(&refused), json!({"allow": true}))
        .problem(404, "not_found");
    assert_eq!(poll(&refused), "access_denied");
    server.advance_clock(Duration::from_mins(17));
    assert_eq!(poll(&forgotten), "expired_token");
    user.get(&path(&forgotten)).problem(404, "not_found");
}

#[test]
fn revoking_a_grant_removes_the_webhooks_and_feeds_that_it_made_or_redirected() {
    let server = Server::start_with(&[("PARVIS_WEBHOOK_ALLOW", "127.0.0.1/32")]);
    let user = server.user("Esmeralda");
    let app = app_of(&server, &code_of(&user));
    // Nothing is sent to them.
    let address = |name: &str| format!("{}/{name}", server.url);
    let hook = |client: &Client, name| {
        let made = client
            .post("/v1/me/webhooks", json!({"url": address(name)}))
            .expect(201);
        format!("/v1/me/webhooks/{}", made["id"].as_str().unwrap())
    };
    let (kept, redirected, made) = (hook(&user, "kept"), hook(&user, "own"), hook(&app, "app"));
    app.send(Method::PATCH, &redirected, json!({"url": address("app")}))
        .ok();
    app.send(Method::PATCH, &kept, json!({"language": "ru"}))
        .ok();
    let club = user
        .post("/v1/clubs", json!({"name": "Truands"}))
        .expect(201);
    let feeds = format!("/v1/clubs/{}/feeds", club["id"].as_str().unwrap());
    app.post(&feeds, json!({"url": address("feed"), "service": "slack"}))
        .expect(201);

    assert!(user.list("/v1/me/tokens").is_empty());
    let grant = user.get("/v1/me/export").ok()["grants"][0].take();
    assert_eq!(grant["destination"], "https://app.example.org");
    user.delete(&format!("/v1/me/grants/{}", grant["id"].as_str().unwrap()))
        .expect(204);
    assert_eq!(
        [kept, redirected, made].map(|path| user.get(&path).status),
        [200, 404, 404]
    );
    assert!(user.list(&feeds).is_empty());
    app.get("/v1/me").problem(401, "invalid_token");
}
