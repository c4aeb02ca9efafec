//! What users stored with a release opens whole in every later one.

mod generator;
mod rules_versions;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::support::{Database, Server, Table, restore};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/api/fixtures/backups")
}

/// `WRITE_BACKUP=NAME` adds a backup made by this build. Committed ones are never replaced.
#[test]
fn every_committed_backup_restores_and_its_games_play_to_a_verified_end() {
    if let Some(file) = std::env::var("WRITE_BACKUP")
        .ok()
        .map(|name| folder().join(name))
        .filter(|file| !file.exists())
    {
        generator::make_backup(&file);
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
        assert_eq!(users[0].list("/v1/me/webhooks").len(), 1);
        let games = users[0].list("/v1/me/games");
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
                assert_eq!(users[1].list(&table.url("/chat"))[0]["text"], "À demain !");
            }
            let outcome = table.finish()["outcome"].take();
            assert!(
                outcome.is_object() && (game["outcome"].is_null() || game["outcome"] == outcome)
            );
            assert_eq!(table.verified_record(&[])["outcome"], outcome);
        }
    }
}
