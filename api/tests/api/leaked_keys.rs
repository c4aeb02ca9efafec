//! What somebody who holds a backup can do with the private key and the ids in it.

use std::time::Duration;

use aws_lc_rs::signature::Ed25519KeyPair;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use serde_json::{Value, json};

use crate::support::{Client, Listener, Server, Table, User, eventually, path_of, saved, verify};

const MINUTE: Duration = Duration::from_secs(60);

/// The key for tokens, as a backup made now would hold it.
struct LeakedKey {
    header: Header,
    key: EncodingKey,
    anonymous: Client,
}

impl LeakedKey {
    fn of(server: &Server) -> Self {
        let sql =
            "SELECT kid, seed FROM signing_keys WHERE purpose = 'tokens' AND seed IS NOT NULL";
        let row = server.db.sql(sql).remove(0);
        let pair = Ed25519KeyPair::from_seed_unchecked(row.get("seed")).unwrap();
        let mut header = Header::new(Algorithm::EdDSA);
        header.kid = row.get("kid");
        Self {
            header,
            key: EncodingKey::from_ed_der(pair.to_pkcs8v1().unwrap().as_ref()),
            anonymous: server.anonymous(),
        }
    }

    /// The claims get an `exp` far in the future.
    fn sign(&self, audience: &str, mut claims: Value) -> String {
        claims["iss"] = "parvis".into();
        claims["aud"] = audience.into();
        claims["exp"] = 4_000_000_000_u64.into();
        jsonwebtoken::encode(&self.header, &claims, &self.key).unwrap()
    }

    /// A token that claims every scope, in every game.
    fn token(&self, audience: &str, user: &User, row: &str) -> Client {
        let scopes = ["read", "play", "manage"];
        let claims = json!({"sub": user.id, "sid": row, "iat": 0, "scopes": scopes});
        self.anonymous.with_token(&self.sign(audience, claims))
    }

    /// The path of the user's stream, with a ticket for it.
    fn stream(&self, user: &User, login: &str) -> String {
        let caller = json!({"user": user.id, "credential": {"login": login}});
        let ticket = self.sign("parvis:stream", json!({"caller": caller}));
        format!("/v1/me/stream?ticket={ticket}")
    }
}

fn login_of(server: &Server, user: &User) -> String {
    let sql = format!("SELECT id::text FROM logins WHERE user_id = '{}'", user.id);
    server.db.sql(&sql)[0].get(0)
}

/// The id of a new API token, and a client that sends it.
fn api_token(server: &Server, owner: &Client, mut terms: Value) -> (String, Client) {
    terms["name"] = "My bot".into();
    let made = owner.post("/v1/me/tokens", terms).expect(201);
    let client = server
        .anonymous()
        .with_token(made["token"].as_str().unwrap());
    (made["id"].as_str().unwrap().to_owned(), client)
}

/// Returns the published keys, which also makes the server read them at once.
fn rotate(server: &Server, flags: &[&str]) -> Value {
    server
        .run(&[&["admin", "rotate-keys"], flags].concat())
        .succeeds();
    server.anonymous().get("/.well-known/jwks.json").ok()
}

#[test]
fn a_token_or_ticket_must_name_a_row_of_its_own_subject() {
    let server = Server::start();
    let (forger, victim) = (server.user("Frollo"), server.user("Esmeralda"));
    let login = login_of(&server, &forger);
    let (token, _) = api_token(&server, &forger, json!({"scopes": ["read"]}));
    let key = LeakedKey::of(&server);
    rotate(&server, &[]);

    for (audience, row) in [("parvis:access", &login), ("parvis:api", &token)] {
        key.token(audience, &forger, row).get("/v1/me").ok();
        let as_victim = key.token(audience, &victim, row);
        as_victim.get("/v1/me").problem(401, "invalid_token");
    }
    Listener::open(&key.anonymous, &key.stream(&forger, &login)).expect("ready");
    let stream = key.anonymous.get(&key.stream(&victim, &login));
    stream.problem(401, "invalid_token");
}

#[test]
fn a_retired_key_serves_logins_only_as_long_as_its_true_tokens_could_live() {
    let server = Server::start();
    let victim = server.user("Esmeralda");
    let (login, key) = (login_of(&server, &victim), LeakedKey::of(&server));
    let (_, bot) = api_token(&server, &victim, json!({"scopes": ["read"]}));
    let forged = key.token("parvis:access", &victim, &login);
    rotate(&server, &[]);

    server.advance_clock(9 * MINUTE);
    Listener::open(&key.anonymous, &key.stream(&victim, &login)).expect("ready");
    server.advance_clock(MINUTE);
    let stream = key.anonymous.get(&key.stream(&victim, &login));
    stream.problem(401, "token_expired");

    server.advance_clock(3 * MINUTE);
    forged.get("/v1/me").ok();
    server.advance_clock(2 * MINUTE);
    // The server still remembers this token as checked.
    forged.get("/v1/me").problem(401, "token_expired");
    let cold = forged.on(&server.second_node()).get("/v1/me");
    cold.problem(401, "token_expired");

    bot.get("/v1/me").ok();
    server.log_in("Esmeralda").get("/v1/me").ok();
}

#[test]
fn an_api_token_allows_what_its_row_says_and_not_what_it_claims() {
    let server = Server::start();
    let players = server.users(2);
    let table = Table::start(&players, json!({}));
    let (owner, key) = (&players[0], LeakedKey::of(&server));

    let (reader, _) = api_token(&server, owner, json!({"scopes": ["read"]}));
    let forged = key.token("parvis:api", owner, &reader);
    forged.get("/v1/me/games").ok();
    forged
        .get("/v1/me/export")
        .problem(403, "insufficient_scope");
    let resigning = forged.post(&table.url("/resign"), json!({}));
    resigning.problem(403, "insufficient_scope");

    let terms = json!({"scopes": ["play"], "game_id": table.id});
    let forged = key.token("parvis:api", owner, &api_token(&server, owner, terms).0);
    forged.get(&table.path).ok();
    forged
        .get("/v1/me/games")
        .problem(403, "insufficient_scope");
}

#[test]
fn revoking_ends_every_token_of_every_earlier_key_but_no_login() {
    let server = Server::start();
    let other_node = server.second_node();
    let victim = server.user("Esmeralda");
    let (login, key) = (login_of(&server, &victim), LeakedKey::of(&server));
    let (token, bot) = api_token(&server, &victim, json!({"scopes": ["manage"]}));
    let forged = key.token("parvis:access", &victim, &login);
    forged.on(&other_node).get("/v1/me").ok();
    rotate(&server, &[]);

    let said = server.run(&["admin", "rotate-keys", "--revoke"]).succeeds();
    assert!(said.contains("must be made anew: 1."), "{said}");
    // Whether or not this node has noticed yet.
    let minting = json!({"name": "Back door", "scopes": ["manage"]});
    forged
        .post("/v1/me/tokens", minting)
        .problem(401, "token_expired");
    forged.get("/v1/me").problem(401, "token_expired");
    key.anonymous
        .get(&key.stream(&victim, &login))
        .problem(401, "token_expired");
    for client in [bot, key.token("parvis:api", &victim, &token)] {
        client.get("/v1/me").problem(401, "invalid_token");
    }
    eventually("the other node notices", || {
        (forged.on(&other_node).get("/v1/me").status == 401).then_some(())
    });

    let refresh = json!({"refresh_token": victim.refresh_token});
    let tokens = server.anonymous().post("/v1/auth/refresh", refresh).ok();
    let victim = server
        .anonymous()
        .with_token(tokens["access_token"].as_str().unwrap());
    assert_eq!(victim.list("/v1/me/tokens").len(), 0);
    let (_, bot) = api_token(&server, &victim, json!({"scopes": ["read"]}));
    bot.on(&other_node).get("/v1/me").ok();
}

#[test]
fn a_receipt_of_a_revoked_key_verifies_and_the_verifier_says_when_it_was_revoked() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({}));
    let receipt = table.step().unwrap()["receipt"]
        .as_str()
        .unwrap()
        .to_owned();
    table.abort();
    let old_record = server.anonymous().get(&table.url("/record")).ok();
    let check = |record: &Value, keys: &Value| {
        verify(
            record,
            &["--receipt", &receipt, "--jwks", path_of(&saved(keys))],
        )
        .succeeds()
    };
    assert!(!check(&old_record, &rotate(&server, &[])).contains("revoked"));

    let keys = rotate(&server, &["--revoke"]);
    let all = keys["keys"].as_array().unwrap().iter();
    let times: Vec<_> = all.filter_map(|key| key["revoked_at"].as_str()).collect();
    assert_eq!(times.len(), 4);
    let new_record = server.anonymous().get(&table.url("/record")).ok();
    for (record, warnings) in [(old_record, 2), (new_record, 1)] {
        let said = check(&record, &keys);
        let warning = format!("was revoked at {}", times[0]);
        assert_eq!(said.matches(&warning).count(), warnings, "{said}");
    }
}
