//! An external PostgreSQL: migrations, TLS and outages.

use std::sync::Arc;

use serde_json::json;

use crate::support::{Database, Server, Standalone, Table, at_once, eventually, parvis, run};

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
fn tls_follows_sslmode() {
    let mut postgres = Standalone::create();
    postgres.write("server.crt", include_str!("fixtures/tls/server.crt"));
    postgres.write("server.key", include_str!("fixtures/tls/server.key"));
    postgres.write("postgresql.auto.conf", "ssl = on");
    postgres.write(
        "pg_hba.conf",
        "local all all trust\nhostssl all all 127.0.0.1/32 trust",
    );
    postgres.start();
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/api/fixtures/tls");
    let url = |host, options: &str| {
        format!(
            "postgres://parvis@{host}:{}/postgres?{options}",
            postgres.port
        )
    };
    let connect = |host, options: &str| {
        run(parvis().args(["admin", "prune", "--database-url", &url(host, options)]))
    };

    let verified = format!("sslmode=verify-full&sslrootcert={fixtures}/ca.crt");
    Server::start_with(&[("DATABASE_URL", &url("localhost", &verified))]).user("Esmeralda");
    connect("localhost", "").succeeds();
    connect("localhost", "sslmode=require").succeeds();
    connect("localhost", "sslmode=disable").fails_with("no encryption");
    connect("127.0.0.1", &verified).fails_with("not valid for name");
    connect(
        "localhost",
        &format!("sslmode=require&sslrootcert={fixtures}/other-ca.crt"),
    )
    .fails_with("UnknownIssuer");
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
fn a_statement_that_hangs_gives_503() {
    let server = Server::start();
    let user = server.user("Esmeralda");
    let mut blocker = server.db.connect();
    blocker.batch_execute("BEGIN; LOCK api_tokens").unwrap();
    user.get("/v1/me/tokens")
        .problem(503, "database_unavailable");
    user.get("/v1/me").ok();
}

#[test]
fn a_game_can_be_played_without_prepared_statements() {
    let server = Server::start_with(&[("PARVIS_PREPARED_STATEMENTS", "off")]);
    let table = Table::start(&server.users(2), json!({"ruleset": "court-of-miracles"}));
    assert_eq!(table.finish()["status"], "finished");
}
