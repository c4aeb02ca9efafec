//! Registering, and looking after an account.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{PASSWORD, Reply, Server, Table, at_once, eventually};

fn register(server: &Server, name: &str) -> Reply {
    server
        .anonymous()
        .post("/v1/users", json!({"name": name, "password": PASSWORD}))
}

#[test]
fn a_name_is_tidied_and_matched_forgivingly() {
    let server = Server::start();
    assert_eq!(
        register(&server, "  Zoe\u{308}  Vera ").expect(201)["name"],
        "Zoë Vera"
    );
    for twin in ["ZOË VERA", "Z\u{43e}ë Vera", "Zoë \u{3bd}era"] {
        register(&server, twin).problem(409, "name_taken");
    }
    assert_eq!(
        server.log_in(" zoë vera").get("/v1/me").ok()["name"],
        "Zoë Vera"
    );
}

#[test]
fn of_several_racing_for_a_name_one_gets_it() {
    let server = Server::start();
    let mut statuses = at_once(4, |_| register(&server, "Esmeralda").status);
    statuses.sort();
    assert_eq!(statuses, [201, 409, 409, 409]);
}

#[test]
fn a_refused_registration_names_the_field_and_stores_nothing() {
    let server = Server::start();
    for (field, value) in [
        ("name", "Zero\u{200b}width".to_owned()),
        ("password", "a".repeat(7)),
        ("password", "a".repeat(257)),
        ("email", "a@example.org\r\nBcc: b@example.org".to_owned()),
    ] {
        let mut body = json!({"name": "Esmeralda", "password": PASSWORD});
        body[field] = value.into();
        let reply = server.anonymous().post("/v1/users", body);
        assert_eq!(reply.json["field"], field);
        reply.problem(422, "invalid_field");
    }
    assert_eq!(server.db.count("users"), 0);
}

#[test]
fn a_new_name_and_bot_flag_reach_games_on_every_node() {
    let server = Server::start();
    let other_node = server.second_node();
    let players = [server.user("Esmeralda"), server.user("Phoebus")];
    let table = Table::start(&players, json!({"ruleset": "court-of-miracles"}));
    let seats = || other_node.anonymous().get(&table.url("")).ok()["seats"].to_string();
    assert!(seats().contains("Esmeralda"));

    let change = |body: Value| players[0].send(Method::PATCH, "/v1/me", body);
    change(json!({"name": "PHOEBUS"})).problem(409, "name_taken");
    assert_eq!(
        change(json!({"name": "Agnès", "bot": true})).ok()["bot"],
        true
    );
    eventually("the other node shows the name", || {
        seats().contains("Agnès").then_some(())
    });
    register(&server, "Esmeralda").expect(201);
}

#[test]
fn changing_the_password_ends_the_other_logins() {
    let server = Server::start();
    let (phone, laptop) = (server.user("Esmeralda"), server.log_in("Esmeralda"));
    let change = |current| {
        phone.post(
            "/v1/auth/password",
            json!({"current_password": current, "new_password": "caf\u{e9} au lait"}),
        )
    };
    change("a guess").problem(403, "wrong_password");
    laptop.get("/v1/me").ok();

    change(PASSWORD).expect(204);
    phone.get("/v1/me").ok();
    laptop.get("/v1/me").problem(401, "invalid_token");
    let log_in = |password| server.anonymous().try_login("Esmeralda", password);
    log_in(PASSWORD).problem(401, "wrong_credentials");
    log_in("cafe\u{301} au lait").ok();
}

#[test]
fn the_export_has_the_account_and_no_secret() {
    let server = Server::start();
    let user = server.user("Esmeralda");
    let token = user
        .post(
            "/v1/me/tokens",
            json!({"name": "Djali", "scopes": ["read"]}),
        )
        .expect(201);
    let export = user.get("/v1/me/export").ok();
    assert_eq!(export["account"]["name"], "Esmeralda");
    assert_eq!(export["api_tokens"][0]["name"], "Djali");
    assert_eq!(export["logins"].as_array().unwrap().len(), 1);
    for secret in [
        "argon2",
        token["token"].as_str().unwrap(),
        &user.refresh_token,
    ] {
        assert!(!export.to_string().contains(secret));
    }
}

#[test]
fn erasure_leaves_a_tombstone_and_a_placeholder_in_games() {
    let server = Server::start();
    let account =
        json!({"name": "Esmeralda", "password": PASSWORD, "email": "esmeralda@example.org"});
    server.anonymous().post("/v1/users", account).expect(201);
    let players = [server.log_in("Esmeralda"), server.user("Phoebus")];
    let table = Table::start(&players, json!({"ruleset": "court-of-miracles"}));

    players[0].delete("/v1/me").expect(204);
    players[0].get("/v1/me").problem(401, "invalid_token");
    assert!(
        players[1].get(&table.url("")).ok()["seats"]
            .to_string()
            .contains("[former player]")
    );
    assert_eq!(
        server
            .db
            .count(&format!("users WHERE id = '{}'", players[0].id)),
        1
    );
    for row in server
        .db
        .sql("SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'")
    {
        let table: &str = row.get(0);
        assert_eq!(
            server
                .db
                .count(&format!("{table} t WHERE t::text ILIKE '%esmeralda%'")),
            0,
            "{table}"
        );
    }
    assert_ne!(
        register(&server, "Esmeralda").expect(201)["id"],
        players[0].id
    );
}
