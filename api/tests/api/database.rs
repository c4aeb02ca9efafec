//! An external PostgreSQL: migrations, encodings and outages.

use std::sync::Arc;

use serde_json::json;
use sha2::{Digest, Sha256};

use crate::support::{
    Database, PASSWORD, Server, Standalone, Table, at_once, eventually, parvis, run,
};

#[test]
fn processes_that_start_together_share_one_schema_and_one_set_of_keys() {
    let db = Arc::new(Database::create());
    let nodes = at_once(3, |_| Server::start_on(db.clone(), &[]));
    assert_eq!(
        nodes
            .iter()
            .filter(|node| node.log().contains("migrated"))
            .count(),
        1
    );
    assert_eq!(db.count("signing_keys"), 2);
    nodes[0].user("Esmeralda").on(&nodes[2]).get("/v1/me").ok();
}

#[test]
fn a_newer_or_altered_schema_is_refused() {
    let server = Server::start();
    let start = || server.run(&["serve", "--listen", "127.0.0.1:0"]);
    server
        .db
        .sql("INSERT INTO migrations VALUES ('9999_future', '')");
    start().fails_with("newer Parvis");
    server.db.sql("UPDATE migrations SET checksum = ''");
    start().fails_with("0001_accounts in this binary differs");
}

#[test]
fn a_node_waits_for_anothers_migration_whatever_the_roles_time_limits() {
    let db = Arc::new(Database::create());
    let mut other = db.connect();
    other
        .batch_execute("SELECT pg_advisory_lock(x'706172766973'::bigint)")
        .unwrap();
    let waited = "SELECT FROM pg_stat_activity WHERE datname = current_database()
                  AND wait_event = 'advisory' AND query_start < now() - interval '3 s'";
    for limit in ["statement_timeout", "lock_timeout"] {
        db.sql(&format!("ALTER DATABASE {} SET {limit} = '2s'", db.name));
    }
    std::thread::scope(|scope| {
        let node = scope.spawn(|| Server::start_on(db.clone(), &[]));
        eventually("it has waited past the limits", || db.sql(waited).pop());
        drop(other);
        node.join().unwrap().user("Esmeralda");
    });
}

#[test]
fn a_new_database_must_take_every_script_and_an_old_one_explains_itself() {
    let mut postgres = Standalone::create();
    postgres.start();
    let create = "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0";
    postgres.connect().batch_execute(create).unwrap();
    let url = format!("postgres://parvis@127.0.0.1:{}/latin", postgres.port);
    run(parvis().args(["serve", "--listen", "127.0.0.1:0", "--database-url", &url]))
        .fails_with("encoding is LATIN1");

    let first = include_str!("../../migrations/0001_accounts.sql");
    let checksum = hex::encode(Sha256::digest(first.replace('\r', "")));
    let mut old = postgres::Client::connect(&url, postgres::NoTls).unwrap();
    old.batch_execute(&format!(
        "{first}; CREATE TABLE migrations AS SELECT '0001_accounts' AS name, '{checksum}' AS checksum"
    ))
    .unwrap();
    let server = Server::start_with(&[("DATABASE_URL", &url)]);
    assert!(server.log().contains("encoding is LATIN1"));
    server.user("Esmeralda");
    let account = json!({"name": "Эсмеральда", "password": PASSWORD});
    let refused = server.anonymous().post("/v1/users", account);
    assert!(refused.text.contains("UTF-8"), "{}", refused.text);
    refused.problem(422, "invalid_field");
    server
        .anonymous()
        .try_login("Łukasz", PASSWORD)
        .problem(422, "invalid_field");
    let game = json!({"ruleset": "notre-dame", "seats": 2, "title": "日本"});
    server
        .log_in("Esmeralda")
        .post("/v1/games", game)
        .problem(422, "invalid_field");
}

#[test]
fn an_outage_gives_503_and_service_returns_by_itself() {
    let mut postgres = Standalone::create();
    postgres.start();
    let server = Server::start_with(&[("DATABASE_URL", &postgres.url())]);
    let user = server.user("Esmeralda");

    postgres.crash();
    for path in ["/v1/me", "/readyz"] {
        let reply = user.get(path);
        assert_eq!(reply.header("retry-after"), Some("2"));
        reply.problem(503, "database_unavailable");
    }
    user.get("/healthz").ok();
    assert_eq!(server.metric("database_up"), 0);

    postgres.start();
    eventually("service returns", || {
        (user.get("/v1/me").status == 200).then_some(())
    });
}

#[test]
fn a_statement_that_hangs_gives_503_and_is_cancelled() {
    let server = Server::start();
    let user = server.user("Esmeralda");
    let mut blocker = server.db.connect();
    blocker.batch_execute("BEGIN; LOCK api_tokens").unwrap();
    user.get("/v1/me/tokens")
        .problem(503, "database_unavailable");
    let waiting =
        "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
    eventually("nobody waits for the lock", || {
        (server.db.count(waiting) == 0).then_some(())
    });
    user.get("/v1/me").ok();
}

#[test]
fn a_game_can_be_played_without_prepared_statements() {
    let server = Server::start_with(&[("PARVIS_PREPARED_STATEMENTS", "off")]);
    let table = Table::start(&server.users(2), json!({"ruleset": "court-of-miracles"}));
    assert_eq!(table.finish()["status"], "finished");
}
