//! `/metrics`

use std::time::Duration;

use serde_json::json;

use crate::support::{Server, Table, eventually};

#[test]
fn requests_are_counted_and_a_token_is_checked_once() {
    let server = Server::start_with(&[("PARVIS_METRICS_TOKEN", "for the scraper")]);
    let user = server.user("Esmeralda");
    user.get("/v1/me").ok();
    user.get("/metrics").problem(401, "unauthenticated");
    let metrics = user.with_token("for the scraper").get("/metrics").text;
    for line in [
        r#"parvis_http_requests_total{status="200",method="GET",route="/v1/me"} 2"#,
        "parvis_token_cache_misses_total 1",
        "parvis_database_up 1",
        "# TYPE parvis_token_cache_misses_total counter",
        "# EOF",
    ] {
        assert!(
            metrics.lines().any(|found| found == line),
            "{line} in {metrics}"
        );
    }
    let scraper = user.with_token("for the scraper");
    let open = scraper
        .with_header("accept", "application/openmetrics-text")
        .get("/metrics")
        .text;
    assert!(
        open.contains("# TYPE parvis_token_cache_misses counter\n") && open.ends_with("# EOF\n")
    );
}

#[test]
fn the_pool_shows_its_size_and_use() {
    let server = Server::start_with(&[("PARVIS_DATABASE_CONNECTIONS", "5")]);
    assert_eq!(server.metric("pool_connections_max"), 5);
    // Background work takes a connection now and then.
    eventually("the pool is at rest", || {
        let [open, idle, waiting] = ["pool_connections", "pool_connections_idle", "pool_waiting"]
            .map(|name| server.metric(name));
        ((1..=5).contains(&open) && idle == open && waiting == 0).then_some(())
    });
}

#[test]
fn reading_a_game_misses_the_cache_after_a_restart_and_then_hits_it() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({}));
    let cache = || {
        [
            "cached_games",
            "game_cache_misses_total",
            "game_cache_hits_total",
        ]
        .map(|name| server.metric(name))
    };
    server.restart();
    assert_eq!(cache(), [0, 0, 0]);
    table.seen_by(0);
    assert_eq!(cache(), [1, 1, 0]);
    table.seen_by(1);
    assert_eq!(cache(), [1, 1, 1]);
}

#[test]
fn an_outbox_that_is_stuck_shows_its_depth_and_age() {
    let server = Server::start();
    let jam = "CREATE FUNCTION jam() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
               CREATE TRIGGER jam BEFORE DELETE ON outbox FOR EACH ROW EXECUTE FUNCTION jam()";
    server.db.connect().batch_execute(jam).unwrap();
    Table::start(&server.users(2), json!({}));
    server.advance_clock(Duration::from_hours(1));
    // Both players are told that the game has started, and that it is their turn.
    assert_eq!(server.metric("outbox_depth"), 4);
    assert_eq!(server.metric("outbox_age_seconds") / 3600, 1);

    server.db.sql("DROP TRIGGER jam ON outbox");
    eventually("the outbox is empty", || {
        (server.metric("outbox_depth") == 0).then_some(())
    });
    assert_eq!(server.metric("outbox_age_seconds"), 0);
}
