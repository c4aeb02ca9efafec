//! Plans, orders and clocks across requests, restarts and nodes. The domain tests their rules.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Server, Table, any_turn, at_once, eventually, turn};

const DAY: Duration = Duration::from_secs(86_400);

/// Notre Dame for two at the first action, with the seat on turn and the other.
fn at_first_action(server: &Server, terms: Value) -> (Table, usize, usize) {
    let table = Table::start(&server.users(2), terms);
    table.play_until(|game| game["phase"] == "actions");
    let (seat, _) = table.next_prompt().unwrap();
    (table, seat, 1 - seat)
}

/// The last choice of each decision: both cards for nothing, and no hire.
fn idle_plan(table: &Table, seat: usize, commands: &Value) -> Value {
    let mut steps = Vec::new();
    loop {
        let draft = json!({"commands": commands, "steps": steps});
        let preview = table.players[seat]
            .post(&table.url("/plan/previews"), draft)
            .ok();
        match preview["next"]["choices"].as_array() {
            Some(choices) => steps.push(json!({"command": choices.last().unwrap()["command"]})),
            None => return json!({"steps": steps}),
        }
    }
}

fn idle_turn(game: &Value) -> Value {
    turn(
        game,
        game["you"]["prompt"]["choices"]
            .as_array()
            .unwrap()
            .last()
            .unwrap(),
    )
}

fn entries(table: &Table, kind: &str) -> usize {
    table
        .log(&table.players[0])
        .iter()
        .filter(|entry| entry["type"] == kind)
        .count()
}

#[test]
fn a_plan_survives_a_restart_and_plays_within_the_turn_that_makes_it_due() {
    let server = Server::start();
    let (table, first, second) = at_first_action(&server, json!({}));
    let before = table.players[first].get(&table.path).text;
    table.players[second]
        .send(
            Method::PUT,
            &table.url("/plan"),
            idle_plan(&table, second, &json!([])),
        )
        .ok();
    assert_eq!(table.players[first].get(&table.path).text, before);
    server.restart();
    assert_eq!(
        table.players[second].get(&table.url("/plan")).ok()["steps"]
            .as_array()
            .unwrap()
            .len(),
        3
    );

    let mut turn = idle_turn(&table.seen_by(first));
    turn["plan"] = idle_plan(&table, first, &turn["commands"]);
    assert_eq!(table.send(&table.players[first], &turn).ok()["round"], 2);
    assert_eq!(
        table.players[second].get(&table.url("/plan")).ok()["steps"],
        json!([])
    );
}

#[test]
fn a_plan_and_the_awaited_turn_arriving_together_both_count() {
    let server = Server::start();
    let other = server.second_node();
    let (table, first, second) = at_first_action(&server, json!({}));
    let (plan, turn) = (
        idle_plan(&table, second, &json!([])),
        idle_turn(&table.seen_by(first)),
    );
    let before = entries(&table, "turn");
    at_once(2, |thread| match thread {
        0 => table.players[second]
            .on(&other)
            .send(Method::PUT, &table.url("/plan"), plan.clone())
            .ok(),
        _ => table.send(&table.players[first], &turn).ok(),
    });
    assert_eq!(
        (
            entries(&table, "turn") - before,
            &table.seen_by(0)["waiting_for"]
        ),
        (2, &json!([first]))
    );
    table.players[second].delete(&table.url("/plan")).ok();
    assert_eq!(
        table
            .send(&table.players[first], &idle_turn(&table.seen_by(first)))
            .ok()["waiting_for"],
        json!([second])
    );
}

#[test]
fn standing_orders_are_each_players_own() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({"ruleset": "court-of-miracles"}));
    let path = table.url("/orders");
    table.players[0]
        .send(Method::PUT, &path, json!({"orders": {"sword": "ask"}}))
        .ok();
    let sword = |seat: usize| table.players[seat].get(&path).ok()["orders"]["sword"].take();
    assert_eq!([sword(0), sword(1)], ["ask", "decisive"]);
    let refusal = table.players[0].send(Method::PUT, &path, json!({"orders": {"sword": "always"}}));
    assert!(refusal.problem(422, "invalid_field").contains("sword"));
}

#[test]
fn a_deadline_survives_a_restart_and_fires_once_across_nodes() {
    let server = Server::start();
    let (table, late, next) =
        at_first_action(&server, json!({"clock": {"per_turn_seconds": 86_400}}));
    server.kill();
    let other = server.second_node();
    server.restart();
    // A node that has yet to write its first heartbeat would take the clock's jump for an outage.
    for node in [&server, &other] {
        node.anonymous().get("/readyz").expect(200);
    }
    // With an hour to spare, since a slow restart is an outage and moves the deadline.
    server.advance_clock(DAY + DAY / 24);
    eventually("a bot has played the turn", || {
        (table.seen_by(0)["waiting_for"] == json!([next])).then_some(())
    });
    assert_eq!(
        (
            entries(&table, "timeout"),
            &table.seen_by(0)["seats"][late]["missed_turns"]
        ),
        (1, &json!(1))
    );
}

#[test]
fn a_bot_whose_move_takes_long_keeps_its_lease() {
    let server = Server::start();
    let mut db = server.db.connect();
    db.batch_execute(
        "CREATE FUNCTION delay() RETURNS trigger LANGUAGE plpgsql
             AS $$ BEGIN NEW.bot_due_at := NEW.bot_due_at + '1 hour'; RETURN NEW; END $$;
         CREATE TRIGGER delay BEFORE UPDATE ON games FOR EACH ROW EXECUTE FUNCTION delay()",
    )
    .unwrap();
    Table::start(&server.users(1), json!({"bots": ["gentle"]}));
    db.batch_execute(
        "DROP TRIGGER delay ON games;
         CREATE TABLE leases (until timestamptz);
         CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql
             AS $$ BEGIN INSERT INTO leases VALUES (NEW.bot_due_at); RETURN NEW; END $$;
         CREATE TRIGGER note AFTER UPDATE ON games FOR EACH ROW EXECUTE FUNCTION note()",
    )
    .unwrap();

    db.batch_execute("BEGIN; LOCK idempotency_keys IN EXCLUSIVE MODE")
        .unwrap();
    server.advance_clock(DAY);
    // Without a renewal, the next claim would come only as the first lease ends, 10 s after it began.
    let early = "leases first JOIN leases next ON next.until > first.until
                 AND next.until < first.until + '9 seconds'";
    eventually("the lease is renewed before it ends", || {
        (server.db.count(early) > 0).then_some(())
    });
}

#[test]
fn a_bot_that_two_nodes_think_for_moves_once() {
    let first = Server::start();
    // With a clock of its own, so that it alone sees the first node's lease run out.
    let second = Server::start_on(first.db.clone(), &[]);
    let mut db = first.db.connect();
    db.batch_execute(
        "CREATE FUNCTION delay() RETURNS trigger LANGUAGE plpgsql
             AS $$ BEGIN NEW.bot_due_at := NEW.bot_due_at + '1 hour'; RETURN NEW; END $$;
         CREATE TRIGGER delay BEFORE UPDATE ON games FOR EACH ROW EXECUTE FUNCTION delay()",
    )
    .unwrap();
    let table = Table::start(&first.users(1), json!({"bots": ["random"]}));

    // Of the tables that a move writes to, one that the heartbeat does not need.
    db.batch_execute("BEGIN; LOCK idempotency_keys IN EXCLUSIVE MODE")
        .unwrap();
    let blocked = "pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation'";
    for (count, node) in [(1, &first), (2, &second)] {
        node.advance_clock(count * DAY);
        eventually("the node is about to store the move", || {
            (first.db.count(blocked) == i64::from(count)).then_some(())
        });
    }
    drop(db);
    // A server that is told to stop finishes its commits first.
    assert!(first.terminate().success() && second.terminate().success());

    first.restart();
    assert_eq!(entries(&table, "turn"), 1);
    assert_eq!(table.seen_by(0)["waiting_for"], json!([0]));
    first.run(&["admin", "audit"]).succeeds();
}

#[test]
fn a_turn_racing_its_timeout_gives_exactly_one_of_the_two() {
    let server = Server::start();
    let other = server.second_node();
    let (table, late, next) = at_first_action(
        &server,
        json!({"clock": {"per_turn_seconds": 60, "on_timeout": "claim"}}),
    );
    let claim = || {
        table.players[next]
            .on(&other)
            .post(&table.url("/claims"), json!({"seat": late}))
    };
    claim().problem(409, "not_overdue");
    let turn = idle_turn(&table.seen_by(late));
    server.advance_clock(DAY);
    let statuses = at_once(2, |thread| if thread == 0 { claim() } else { table.send(&table.players[late], &turn) }.status);
    assert!(
        statuses == [200, 409] || statuses == [409, 200],
        "{statuses:?}"
    );
    assert_eq!(entries(&table, "timeout"), usize::from(statuses[0] == 200));
}

#[test]
fn the_others_finish_without_whoever_resigns_or_agree_to_abort() {
    let server = Server::start();
    let table = Table::start(&server.users(3), json!({}));
    let turn = any_turn(&table.seen_by(2));
    table.players[2].post(&table.url("/resign"), json!({})).ok();
    table
        .send(&table.players[2], &turn)
        .problem(403, "not_seated");
    table.play_until(|game| game["round"] == 2);
    let vote = |seat: usize| {
        table.players[seat]
            .send(
                Method::PUT,
                &table.url("/abort-vote"),
                json!({"abort": true}),
            )
            .ok()
    };
    assert_eq!(
        [&vote(0)["status"], &vote(1)["status"]],
        ["running", "aborted"]
    );
}

#[test]
fn an_open_table_expires() {
    let server = Server::start();
    let table = Table::start(&server.users(1), json!({"seats": 2}));
    server.advance_clock(30 * DAY);
    eventually("it has expired", || {
        (server.anonymous().get(&table.path).ok()["abort_reason"] == "expired").then_some(())
    });
    assert_eq!(server.anonymous().get("/v1/games").ok()["items"], json!([]));
}
