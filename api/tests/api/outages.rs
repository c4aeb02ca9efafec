//! The server stops, or its database refuses writes, and no player pays for it.

use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use crate::support::{
    Database, Receiver, Server, Table, any_turn, back_up, eventually, open_temp_dir, restore,
};

const DAY: Duration = Duration::from_secs(86_400);

fn timed(server: &Server) -> Table {
    Table::start(
        &server.users(2),
        json!({"clock": {"per_turn_seconds": 86_400}}),
    )
}

fn deadline(table: &Table) -> Timestamp {
    serde_json::from_value(table.seen_by(0)["seats"][0]["deadline"].take()).unwrap()
}

fn entries(table: &Table, kind: &str) -> usize {
    let log = table.log(&table.players[0]);
    log.iter().filter(|entry| entry["type"] == kind).count()
}

fn await_later_deadline(table: &Table, than: Timestamp) -> SignedDuration {
    eventually("the time is given back", || {
        Some(deadline(table).duration_since(than)).filter(|gain| gain.is_positive())
    })
}

#[test]
fn a_stop_of_all_nodes_is_given_back_once_and_told_before_any_timeout() {
    let server = Server::start_with(&[("PARVIS_WEBHOOK_ALLOW", "127.0.0.1/32")]);
    let (other, receiver, table) = (server.second_node(), Receiver::start(), timed(&server));
    let without_clock = Table::start(&table.players, json!({}));
    receiver.hook(
        &table.players[1],
        json!({"event_types": ["game.changed", "turn.timeout"]}),
    );
    let before = deadline(&table);

    server.kill();
    other.kill();
    server.advance_clock(3 * DAY);
    std::thread::scope(|scope| {
        scope.spawn(|| other.restart());
        server.restart();
    });
    assert_eq!(await_later_deadline(&table, before).as_hours(), 72);
    let told = receiver.wait_for(1).remove(0).json;
    assert_eq!(told["data"]["game_id"], table.id);
    assert!(
        told["data"]["text"]
            .as_str()
            .unwrap()
            .contains("3 days. The clocks have got that time back."),
        "{told}"
    );

    table.step().unwrap();
    without_clock.step().unwrap();
    assert_eq!(
        server
            .db
            .count("outages WHERE ended_at - began_at > '1 day'"),
        1
    );
    let long = "game_log WHERE body LIKE '%\"type\":\"outage\"%'";
    assert!(server.db.count(long) <= server.db.count("outages"));
    assert_eq!(
        (
            entries(&table, "timeout"),
            entries(&without_clock, "outage")
        ),
        (0, 0)
    );
    table.abort();
    table.verified_record(&[]);
}

#[test]
fn five_seconds_are_an_outage() {
    let server = Server::start();
    let table = timed(&server);
    let before = deadline(&table);
    server.kill();
    server.advance_clock(Duration::from_secs(5));
    server.restart();
    assert!(await_later_deadline(&table, before).as_secs() >= 5);
}

#[test]
fn one_node_of_two_stopping_is_no_outage() {
    let server = Server::start();
    let (other, table) = (server.second_node(), timed(&server));
    other.kill();
    server.advance_clock(DAY / 2);
    eventually("the first node has written since", || {
        (server.db.count("heartbeat WHERE at > now() + '11 hours'") == 1).then_some(())
    });
    other.restart();
    table
        .send(&table.players[0].on(&other), &any_turn(&table.seen_by(0)))
        .ok();
    assert_eq!(
        server
            .db
            .count("outages WHERE ended_at - began_at > '1 hour'"),
        0
    );
}

#[test]
fn while_writes_are_refused_the_server_is_not_ready_and_no_clock_runs() {
    let server = Server::start();
    let table = timed(&server);
    let (before, turn) = (deadline(&table), any_turn(&table.seen_by(0)));
    let set_read_only = |setting: &str, status: u16| {
        let name = &server.db.name;
        let alter = format!("ALTER DATABASE {name} SET default_transaction_read_only = {setting}");
        Database::administer(&alter).unwrap();
        let cut = format!(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"
        );
        Database::administer(&cut).unwrap();
        eventually("readiness follows", || {
            (server.anonymous().get("/readyz").status == status).then_some(())
        });
    };
    set_read_only("on", 503);
    table
        .send(&table.players[0], &turn)
        .problem(503, "database_unavailable");
    // A process that wrote moments ago takes a jump of the clock for no outage.
    std::thread::sleep(Duration::from_secs(4));
    server.advance_clock(2 * DAY);
    server
        .anonymous()
        .get("/readyz")
        .problem(503, "database_unavailable");

    set_read_only("off", 200);
    assert_eq!(await_later_deadline(&table, before).as_hours(), 48);
    eventually("the turn is taken", || {
        (table.send(&table.players[0], &turn).status == 200).then_some(())
    });
    assert_eq!(entries(&table, "timeout"), 0);
}

#[test]
fn the_time_since_a_backup_is_given_back_even_if_it_is_from_before_the_heartbeat() {
    let (server, dir) = (Server::start(), open_temp_dir());
    let (mut table, file) = (timed(&server), dir.path().join("backup"));
    let before = deadline(&table);
    server.terminate();
    for heartbeat in ["at", "NULL"] {
        server
            .db
            .sql(&format!("UPDATE heartbeat SET at = {heartbeat}"));
        back_up(&server.db, &file);
        let (db, offset) = (Database::create(), dir.path().join("offset"));
        restore(&db, &file).succeeds();
        std::fs::write(&offset, (3 * DAY).as_millis().to_string()).unwrap();
        let later = [("PARVIS_CLOCK_OFFSET_FILE", offset.to_str().unwrap())];
        let restored = Server::start_on(Arc::new(db), &later);
        table.players[0] = restored.log_in("Esmeralda");
        assert_eq!(await_later_deadline(&table, before).as_hours(), 72);
        assert_eq!(entries(&table, "timeout"), 0);
    }
}

#[test]
fn a_start_with_the_clock_far_ahead_does_not_stop_the_clocks_of_later_games() {
    let server = Server::start();
    let await_outages = |count| {
        eventually("it beats", || {
            (server.db.count("outages") == count).then_some(())
        })
    };
    server.anonymous().get("/readyz").ok();
    server.kill();
    server.advance_clock(30 * DAY);
    server.restart();
    await_outages(1);
    server.kill();
    server.turn_clock_back(30 * DAY);
    server.restart();
    assert!(deadline(&timed(&server)) < Timestamp::now() + 2 * DAY);
}
