//! `parvis backup` and `parvis restore`.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::sync::Arc;

use serde_json::json;
use sha2::{Digest, Sha256};

use crate::support::{Database, Ran, Server, Table, open_temp_dir, parvis, run};

pub(crate) fn back_up(db: &Database, file: &Path) {
    run(parvis()
        .args(["backup", "--database-url", &db.url])
        .arg(file))
    .succeeds();
}

pub(crate) fn restore(db: &Database, file: &Path) -> Ran {
    run(parvis()
        .args(["restore", "--database-url", &db.url])
        .arg(file))
}

/// Every row, constraint, trigger and sequence, as text.
fn contents(db: &Database) -> BTreeMap<String, Vec<String>> {
    let texts =
        |query: &str| -> Vec<String> { db.sql(query).iter().map(|row| row.get(0)).collect() };
    let mut sources = texts("SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'");
    sources.extend([
        "(SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f')"
            .to_owned(),
        "(SELECT tgname, tgenabled FROM pg_trigger WHERE NOT tgisinternal)".to_owned(),
        "(SELECT sequencename, last_value FROM pg_sequences)".to_owned(),
    ]);
    let rows = |source: String| {
        let rows = texts(&format!("SELECT t::text FROM {source} t ORDER BY 1"));
        (source, rows)
    };
    sources.into_iter().map(rows).collect()
}

#[test]
fn a_restored_database_equals_the_original() {
    let (server, dir) = (Server::start(), open_temp_dir());
    let players = server.users(2);
    players[0]
        .post("/v1/me/tokens", json!({"name": "\\.", "scopes": ["read"]}))
        .expect(201);
    Table::start(&players, json!({"ruleset": "court-of-miracles"})).step();
    assert!(server.terminate().success());

    let (file, copy) = (dir.path().join("backup"), Database::create());
    back_up(&server.db, &file);
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o077, 0);
    restore(&copy, &file).succeeds();
    assert!(copy.count("game_log") > 0);
    assert_eq!(contents(&copy), contents(&server.db));
    restore(&copy, &file).fails_with("not empty");
}

#[test]
fn a_running_private_database_moves_to_an_external_one_with_its_logins() {
    let dir = open_temp_dir();
    let (old, file) = (Server::start_private(dir.path()), dir.path().join("backup"));
    let user = old.user("Esmeralda");
    old.run(&["backup", file.to_str().unwrap()]).succeeds();

    let external = Database::create();
    restore(&external, &file).succeeds();
    let new = Server::start_on(Arc::new(external), &[]);
    assert_eq!(user.on(&new).get("/v1/me").ok()["name"], "Esmeralda");
}

#[test]
fn an_older_backup_is_migrated_and_a_newer_one_refused() {
    let (old, dir) = (Database::create(), open_temp_dir());
    let first = include_str!("../../migrations/0001_accounts.sql");
    let checksum = hex::encode(Sha256::digest(first));
    old.connect().batch_execute(&format!(
        "{first};
         CREATE TABLE migrations AS SELECT '0001_accounts' AS name, '{checksum}' AS checksum;
         INSERT INTO users (id, name, bot, created_at) VALUES (gen_random_uuid(), 'Esmeralda', false, now())"
    )).unwrap();
    let (file, new) = (dir.path().join("backup"), Database::create());
    back_up(&old, &file);
    restore(&new, &file).succeeds();
    assert_eq!((new.count("users"), new.count("game_log")), (1, 0));

    old.sql("INSERT INTO migrations VALUES ('9999_future', '')");
    back_up(&old, &file);
    restore(&Database::create(), &file).fails_with("newer Parvis");
}

#[test]
fn a_damaged_backup_restores_nothing() {
    let (server, dir) = (Server::start(), open_temp_dir());
    server.user("Esmeralda");
    let (file, target) = (dir.path().join("backup"), Database::create());
    back_up(&server.db, &file);
    let whole = fs::read(&file).unwrap();
    let mut wrong_checksum = whole.clone();
    wrong_checksum[whole.len() - 8] ^= 1;
    for (bytes, message) in [
        (&whole[..whole.len() - 60], "damaged"),
        (&whole[..whole.len() - 1], "damaged"),
        (&wrong_checksum[..], "damaged"),
        (b"a shopping list", "not a Parvis backup"),
    ] {
        fs::write(&file, bytes).unwrap();
        restore(&target, &file).fails_with(message);
        assert_eq!(target.count("pg_tables WHERE schemaname = 'public'"), 0);
    }
}
