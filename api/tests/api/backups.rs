//! `parvis backup` and `parvis restore`.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::PermissionsExt;
use std::sync::Arc;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::support::{Database, Server, Table, back_up, open_temp_dir, parvis, restore, run};

/// Every row, constraint, trigger and sequence, as text.
fn contents(db: &Database) -> BTreeMap<String, Vec<String>> {
    let texts =
        |query: &str| -> Vec<String> { db.sql(query).iter().map(|row| row.get(0)).collect() };
    let mut sources = texts("SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'");
    // Its other column is written only once the backup is whole.
    sources.retain(|table| table != "backups");
    sources.extend([
        "(SELECT mark FROM backups)".to_owned(),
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
    let whole = ["restore", "--keep-messages", "--database-url", &copy.url];
    run(parvis().args(whole).arg(&file)).succeeds();
    assert!(copy.count("game_log") > 0);
    assert_eq!(contents(&copy), contents(&server.db));
    restore(&copy, &file).fails_with("not empty");
}

#[test]
fn a_running_private_database_moves_to_an_external_one_with_its_logins_and_games() {
    let dir = open_temp_dir();
    let (old, file) = (Server::start_private(dir.path()), dir.path().join("backup"));
    let mut table = Table::start(&old.users(2), json!({"ruleset": "court-of-miracles"}));
    let midway = table.play_until(|game| game["round"] == 2);
    old.run(&["backup", file.to_str().unwrap()]).succeeds();

    let external = Database::create();
    restore(&external, &file).succeeds();
    let new = Server::start_on(Arc::new(external), &[]);
    let moved = table.players[0].on(&new).get(&table.path).ok();
    assert_eq!(moved, table.seen_by(0));
    old.kill();

    table.players = vec![new.log_in("Esmeralda"), new.log_in("Quasimodo")];
    let end = table.finish();
    assert_eq!(end["status"], "finished");
    let record = table.verified_record(&[midway["receipt"].as_str().unwrap()]);
    assert_eq!(record["outcome"], end["outcome"]);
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
    let mut header = String::new();
    BufReader::new(GzDecoder::new(&whole[..]))
        .read_line(&mut header)
        .unwrap();
    let mut endless_row = GzEncoder::new(Vec::new(), Compression::fast());
    let mut text = header
        .as_bytes()
        .chain(std::io::repeat(b'a').take(65 << 20));
    std::io::copy(&mut text, &mut endless_row).unwrap();
    let endless_row = endless_row.finish().unwrap();
    for (bytes, message) in [
        (&endless_row[..], "a row is 64 MiB or larger"),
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
