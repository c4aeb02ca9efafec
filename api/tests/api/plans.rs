//! Pausing a plan, its report, and saved standing orders. The domain tests what plans play.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Server, Table, User, turn};

const SAVED: &str = "/v1/me/orders/court-of-miracles";

fn last_choice(decision: &Value) -> &Value {
    decision["choices"].as_array().unwrap().last().unwrap()
}

#[test]
fn a_paused_plan_keeps_its_branches_over_a_restart_and_reports_what_it_plays_when_resumed() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({}));
    table.play_until(|game| game["phase"] == "actions");
    let (first, game) = table.next_prompt().unwrap();
    let (owner, path) = (&table.players[1 - first], table.url("/plan"));
    let pause = |paused| owner.send(Method::PATCH, &path, json!({"paused": paused}));
    pause(true).problem(409, "cannot_plan");

    let next = owner.post(&table.url("/plan/previews"), json!({})).ok()["next"].take();
    let wasting = json!({"command": last_choice(&next)["command"]});
    let rival_has_played =
        json!({"path": format!("/players/{first}/hand_size"), "test": "below", "value": 3});
    let branch = json!({"if": [rival_has_played], "steps": [wasting]});
    let step = json!({"command": next["choices"][0]["command"], "branches": [branch]});
    owner
        .send(Method::PUT, &path, json!({"steps": [step]}))
        .ok();
    pause(true).ok();
    server.restart();

    let idle = turn(&game, last_choice(&game["you"]["prompt"]));
    let after = table.send(&table.players[first], &idle).ok();
    assert_eq!(after["waiting_for"], json!([1 - first]));
    let plan = owner.get(&path).ok();
    assert_eq!(plan["paused"], true);
    assert_eq!(
        plan["steps"][0]["branches"][0]["steps"][0]["label"],
        last_choice(&next)["label"]
    );

    assert_eq!(pause(false).ok()["waiting_for"], json!([first]));
    let report = owner.get(&path).ok()["report"].take();
    assert_eq!(
        [&report[0]["kind"], &report[1]["kind"]],
        ["branch", "played"]
    );
    assert_eq!(table.players[first].get(&path).ok()["report"], json!([]));
}

#[test]
fn saved_orders_reach_ongoing_and_later_games_of_their_ruleset_and_no_other_player() {
    let server = Server::start();
    let users = server.users(2);
    let court = |users: &[User]| Table::start(users, json!({"ruleset": "court-of-miracles"}));
    let sword =
        |table: &Table, user: &User| user.get(&table.url("/orders")).ok()["orders"]["sword"].take();
    let (ongoing, other) = (court(&users), Table::start(&users, json!({})));
    let of_the_other = users[0].get(&other.url("/orders")).ok();
    assert_eq!(users[0].get(SAVED).ok()["saved"], false);

    let saved = users[0].send(Method::PUT, SAVED, json!({"orders": {"sword": "never"}}));
    assert_eq!(saved.ok(), users[0].get(SAVED).ok());
    let joined = court(&[users[1].clone(), users[0].clone()]);
    for table in [&ongoing, &court(&users), &joined] {
        assert_eq!(
            [sword(table, &users[0]), sword(table, &users[1])],
            ["never", "decisive"]
        );
    }
    assert_eq!(users[0].get(&other.url("/orders")).ok(), of_the_other);

    users[0].delete(SAVED).expect(204);
    assert_eq!(
        [sword(&ongoing, &users[0]), sword(&court(&users), &users[0])],
        ["never", "decisive"]
    );
}

#[test]
fn wrong_saved_orders_are_refused_and_leave_the_earlier_ones() {
    let server = Server::start();
    let user = server.user("Esmeralda");
    let save = |path, orders| user.send(Method::PUT, path, json!({"orders": orders}));
    let earlier = save(SAVED, json!({"lone": "hide"})).ok();
    let refusal = save(SAVED, json!({"harvest": "ask"}));
    assert!(refusal.problem(422, "invalid_field").contains("harvest"));
    save("/v1/me/orders/chess", json!({})).problem(404, "not_found");
    assert_eq!(user.get(SAVED).ok(), earlier);
}
