//! Orléans has two versions of its rules, and a server that is upgraded plays both.

use std::sync::Arc;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::fixture;
use crate::support::{Database, Receiver, Server, Table, parvis, restore, run, verify};

/// The first release's file, as an operator would have corrected it.
fn old_component_file() -> Value {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../domain/data/orleans.v1.json"
    );
    let mut file: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    file["revision"] = 2.into();
    file
}

#[test]
fn an_old_game_plays_on_under_its_version_beside_new_ones_with_an_old_component_file() {
    let dir = TempDir::new().unwrap();
    let file = dir.path().join("orleans.json");
    std::fs::write(&file, old_component_file().to_string()).unwrap();
    let note = "New games play rules version 2 with their values";
    let checked = run(parvis().args(["components", "check"]).arg(&file)).succeeds();
    assert!(checked.contains(note), "{checked}");

    let db = Database::create();
    restore(&db, &fixture("backups/schema-0004.backup")).succeeds();
    db.sql("DELETE FROM webhooks");
    let settings = [
        ("PARVIS_COMPONENTS", dir.path().to_str().unwrap()),
        ("PARVIS_WEBHOOK_ALLOW", "127.0.0.1/32"),
    ];
    let server = Server::start_on(Arc::new(db), &settings);
    assert!(server.log().contains(note));
    let users = ["Esmeralda", "Quasimodo"].map(|name| server.log_in(name));
    let mut games = users[0].list("/v1/me/games");
    games.retain(|game| game["ruleset"] == "orleans" && game["status"] == "running");
    let old = Table::of(&games[0], &users);
    let new = Table::start(&users, json!({"ruleset": "orleans"}));
    assert_eq!(new.seen_by(0)["version"], 2);
    assert_eq!(
        users[0].get(&new.url("/components")).ok()["file"],
        old_component_file()
    );

    let receiver = Receiver::start();
    receiver.hook(&users[0], json!({"event_types": ["game.finished"]}));
    let ended = old.finish();
    assert_eq!(ended["version"], 1);
    let told = receiver.wait_for(1).remove(0).json;
    assert_eq!(told["data"]["outcome"], ended["outcome"]);
    let said = verify(old.verified_record(&[]), &[]).succeeds();
    assert!(
        said.contains("rules version 1") && !said.contains("not those built"),
        "{said}"
    );

    new.abort();
    let said = verify(new.verified_record(&[]), &[]).succeeds();
    assert!(
        said.contains("rules version 2") && said.contains("not those built"),
        "{said}"
    );
}
