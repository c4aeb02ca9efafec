//! Making the backup that a release commits.

use std::path::Path;

use reqwest::Method;
use serde_json::json;

use crate::support::{RULESETS, Receiver, Server, Table, back_up};

/// Plays until seat 1 waits and can plan, and has it plan one step.
fn leave_a_plan(table: &Table) {
    loop {
        table.step().expect("the game ended first");
        let planner = &table.players[1];
        let next = planner.post(&table.url("/plan/previews"), json!({})).ok()["next"].take();
        if table.seen_by(1)["you"]["prompt"].is_null() && !next.is_null() {
            let plan = json!({"steps": [{"command": next["choices"][0]["command"]}]});
            planner.send(Method::PUT, &table.url("/plan"), plan).ok();
            return;
        }
    }
}

/// Two users, a webhook, and of each ruleset a finished game and a running one with a plan and chat.
pub(super) fn make_backup(file: &Path) {
    let server = Server::start_with(&[("PARVIS_WEBHOOK_ALLOW", "127.0.0.1/32")]);
    let users = server.users(2);
    Receiver::start().hook(&users[0], json!({"event_types": ["game.invitation"]}));
    for ruleset in RULESETS {
        Table::start(&users, json!({"ruleset": ruleset})).finish();
        let options = if ruleset == "orleans" {
            json!({"plague": true})
        } else {
            json!({})
        };
        let running = Table::start(&users, json!({"ruleset": ruleset, "options": options}));
        running.play_until(|game| game["round"] == 2);
        leave_a_plan(&running);
        users[0]
            .post(&running.url("/chat"), json!({"text": "À demain !"}))
            .expect(201);
    }
    back_up(&server.db, file);
}
