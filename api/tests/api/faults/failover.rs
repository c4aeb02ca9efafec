//! Following a failover through a multi-host `DATABASE_URL`.

use std::net::TcpListener;

use serde_json::json;

use crate::support::{PASSWORD, Server, Standalone, Table, any_turn, eventually};

#[test]
fn play_goes_on_at_a_promoted_standby_with_every_acknowledged_turn() {
    let mut primary = Standalone::create();
    let mut standby = primary.standby();
    primary.start();
    standby.start();
    // The standby comes first, so the server must pass over a host that takes no writes.
    let url = format!(
        "postgres://parvis@127.0.0.1:{},127.0.0.1:{}/postgres",
        standby.port, primary.port
    );
    let server = Server::start_with(&[("DATABASE_URL", &url)]);
    let table = Table::start(&server.users(2), json!({}));
    let acknowledged = table.play_until(|game| game["round"] == 2);
    let (seat, game) = table.next_prompt().unwrap();
    let (player, turn) = (
        table.players[seat].with_header("idempotency-key", "during"),
        any_turn(&game),
    );

    primary.crash();
    table
        .send(&player, &turn)
        .problem(503, "database_unavailable");
    standby
        .connect()
        .batch_execute("SELECT pg_promote()")
        .unwrap();
    eventually("the turn is taken", || {
        (table.send(&player, &turn).status == 200).then_some(())
    });

    let last = acknowledged["seq"].as_u64().unwrap() as usize;
    let log = table.log(&player);
    assert_eq!(
        (&log[last]["hash"], log.len()),
        (&acknowledged["hash"], last + 2)
    );
    table.play_until(|game| game["round"] == 3);
}

#[test]
fn a_host_that_accepts_connections_and_says_nothing_is_passed_over() {
    let (mut first, mut second) = (Standalone::create(), Standalone::create());
    first.start();
    second.start();
    let url = format!(
        "postgres://parvis@127.0.0.1:{},127.0.0.1:{}/postgres",
        first.port, second.port
    );
    // Only the second host has this user, which tells who answers.
    Server::start_with(&[("DATABASE_URL", &second.url())]).user("Esmeralda");
    let running = Server::start_with(&[("DATABASE_URL", &url)]);
    let log_in = |server: &Server| server.anonymous().try_login("Esmeralda", PASSWORD).status;
    assert_eq!(log_in(&running), 401);

    first.crash();
    let _silent = eventually("the port is free", || {
        TcpListener::bind(("127.0.0.1", first.port)).ok()
    });
    eventually("the second host answers", || {
        (log_in(&running) == 200).then_some(())
    });
    assert_eq!(log_in(&Server::start_with(&[("DATABASE_URL", &url)])), 200);
}
