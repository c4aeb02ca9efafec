//! What users stored with a release opens whole in every later one.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use reqwest::Method;
use serde_json::{Value, json};

use crate::backups::{back_up, restore};
use crate::notifications::receiver::Receiver;
use crate::support::{Database, Server, Table, User};

const RULESETS: [&str; 3] = ["notre-dame", "court-of-miracles", "orleans"];

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/api/fixtures/backups")
}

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
fn make_backup(file: &Path) {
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

fn items(user: &User, path: &str) -> Vec<Value> {
    user.get(path).ok()["items"].as_array().unwrap().clone()
}

/// `WRITE_BACKUP=NAME` adds a backup made by this build. Committed ones are never replaced.
#[test]
fn every_committed_backup_restores_and_its_games_play_to_a_verified_end() {
    if let Some(file) = std::env::var("WRITE_BACKUP")
        .ok()
        .map(|name| folder().join(name))
        .filter(|file| !file.exists())
    {
        make_backup(&file);
    }
    let files: Vec<_> = std::fs::read_dir(folder())
        .unwrap()
        .map(|file| file.unwrap().path())
        .collect();
    assert!(!files.is_empty());
    for file in files {
        let db = Database::create();
        restore(&db, &file).succeeds();
        let server = Server::start_on(Arc::new(db), &[]);
        let users = ["Esmeralda", "Quasimodo"].map(|name| server.log_in(name));
        assert_eq!(items(&users[0], "/v1/me/webhooks").len(), 1);
        let games = items(&users[0], "/v1/me/games");
        let running = games
            .iter()
            .filter(|game| game["status"] == "running")
            .count();
        assert_eq!((games.len(), running), (6, 3));
        for game in &games {
            let table = Table::of(game, &users);
            if game["status"] == "running" {
                assert_eq!(
                    users[1].get(&table.url("/plan")).ok()["steps"]
                        .as_array()
                        .unwrap()
                        .len(),
                    1
                );
                assert_eq!(
                    items(&users[1], &table.url("/chat"))[0]["text"],
                    "À demain !"
                );
            }
            let outcome = table.finish()["outcome"].take();
            assert!(
                outcome.is_object() && (game["outcome"].is_null() || game["outcome"] == outcome)
            );
            assert_eq!(table.verified_record(&server, &[])["outcome"], outcome);
        }
    }
}
