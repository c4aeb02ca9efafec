//! The export and the erasure, held against the whole database. A new table or column fails here until
//! `inventory.txt` says what becomes of it, and a new table also until `full_server` fills it.

mod inventory;

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::full_server::{FullServer, LASTING, PERSONAL};
use crate::support::{Database, Server, eventually};

/// Every value in the database that is not null, in small letters, with its `table.column`.
fn cells(db: &Database) -> Vec<(String, String)> {
    let (mut client, mut cells) = (db.connect(), Vec::new());
    for table in tables(db) {
        let sql = format!(
            "SELECT '{table}.' || c.key, lower(c.value) FROM {table} t, jsonb_each_text(to_jsonb(t)) c
             WHERE c.value IS NOT NULL"
        );
        let rows = client.query(&sql, &[]).unwrap();
        cells.extend(rows.iter().map(|row| (row.get(0), row.get(1))));
    }
    cells
}

fn tables(db: &Database) -> Vec<String> {
    let rows = db.sql("SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'");
    rows.iter().map(|row| row.get(0)).collect()
}

/// The columns in which a text occurs, also as the hexadecimal digits of a `bytea`.
fn columns_with<'a>(cells: &'a [(String, String)], text: &str) -> BTreeSet<&'a str> {
    let digits = hex::encode(text);
    let found = cells
        .iter()
        .filter(|(_, value)| value.contains(text) || value.contains(&digits));
    found.map(|(column, _)| column.as_str()).collect()
}

#[test]
fn the_inventory_has_every_column_that_can_hold_an_id_or_a_text() {
    let rows = Server::start().db.sql(
        "SELECT table_name || '.' || column_name FROM information_schema.columns
         WHERE table_schema = 'public' AND table_name IN (SELECT tablename FROM pg_tables)
             AND ltrim(udt_name, '_') NOT IN ('bool', 'int2', 'int4', 'int8', 'float8', 'time', 'timestamptz')",
    );
    let stored = BTreeSet::from_iter(rows.iter().map(|row| row.get::<_, String>(0)));
    let listed = BTreeSet::from_iter(inventory::read().into_keys());
    let odd = Vec::from_iter(stored.symmetric_difference(&listed));
    assert!(
        odd.is_empty(),
        "personal_data/inventory.txt and the migrations differ in {odd:?}"
    );
}

#[test]
fn somebody_who_has_used_everything_gets_it_in_their_export_and_erasure_leaves_only_what_is_listed()
{
    let (full, inventory) = (FullServer::make(), inventory::read());
    let (db, user) = (&full.server.db, &full.user);

    // Otherwise the search after the erasure would prove nothing. The outbox is emptied at once.
    let before = cells(db);
    let (with_id, mut unused) = (columns_with(&before, &user.id), tables(db));
    unused.retain(|table| {
        let (start, owner) = (format!("{table}."), format!("{table}.user_id"));
        let is_used = match inventory.contains_key(&owner) {
            true => with_id.contains(owner.as_str()),
            false => before.iter().any(|(column, _)| column.starts_with(&start)),
        };
        !is_used && table != "outbox"
    });
    assert!(unused.is_empty(), "`full_server` does not use {unused:?}");

    let export = user.get("/v1/me/export");
    for (column, treatment) in &inventory {
        let Some(pointer) = treatment.exported_at else {
            continue;
        };
        let part = export.json.pointer(pointer).unwrap_or(&Value::Null);
        let nothing = [Value::Null, json!([]), json!(0)];
        assert!(!nothing.contains(part), "{column} is not at {pointer}");
    }
    let exported = export.text.to_lowercase();
    for (column, value) in &before {
        let words = value.split(|c: char| !c.is_alphanumeric() && c != '-');
        for word in words.filter(|word| word.contains(PERSONAL) || word.contains(LASTING)) {
            let is_withheld = inventory[column].exported_at.is_none();
            assert!(is_withheld || exported.contains(word), "{column}: {word}");
        }
    }
    let by_token = user.with_token(full.held["api_token"].as_str().unwrap());
    let by_token = by_token.get("/v1/me/export").ok();
    assert_eq!(by_token["acts_as_operator"], Value::Null);

    user.delete("/v1/me").expect(204);
    eventually("the last notices have left the outbox", || {
        (db.count("outbox") == 0).then_some(())
    });
    let after = cells(db);
    assert_eq!(columns_with(&after, PERSONAL), BTreeSet::new());
    let mut left = &columns_with(&after, &user.id) | &columns_with(&after, LASTING);
    left.retain(|column| !inventory[*column].is_kept);
    assert_eq!(left, BTreeSet::new());
    assert_eq!(db.count("games WHERE imported"), 0);

    // Nothing comes back from the logs.
    full.server.run(&["admin", "rebuild"]).succeeds();
    let rebuilt = cells(db);
    let mut left = columns_with(&rebuilt, &user.id);
    left.retain(|column| !inventory[*column].is_kept);
    assert_eq!(left, BTreeSet::new());
}
