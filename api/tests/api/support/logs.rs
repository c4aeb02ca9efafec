//! Changing a game's stored log behind the server's back.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{Server, Table};

/// Runs a statement on a log, as only somebody who owns the database can.
pub(crate) fn meddle(server: &Server, statement: &str) {
    let around = |switch| format!("ALTER TABLE game_log {switch} TRIGGER append_only");
    let statements = [around("DISABLE"), statement.to_owned(), around("ENABLE")];
    let mut db = server.db.connect();
    db.batch_execute(&statements.join(";")).unwrap();
}

/// As `docs/record.md` specifies it.
fn labelled_hash(label: &str, parts: &[&[u8]]) -> Vec<u8> {
    Sha256::digest([label.as_bytes(), b"\0", &parts.concat()].concat()).to_vec()
}

/// Appends a correctly hashed entry of a kind that this build does not know, as a later release might.
pub(crate) fn write_as_newer_version(server: &Server, table: &Table) {
    let id = &table.id;
    let sql = format!(
        "SELECT secret, l.hash, seq, body FROM games JOIN game_log l ON game_id = id
         WHERE id = '{id}' ORDER BY seq DESC LIMIT 1"
    );
    let last = server.db.sql(&sql).remove(0);
    let seq = last.get::<_, i32>("seq") + 1;
    let mut entry: Value = serde_json::from_str(last.get("body")).unwrap();
    (entry["seq"], entry["action"]) = (seq.into(), json!({"type": "eclipse"}));
    entry.sort_all_objects();
    let body = entry.to_string();
    let salt = labelled_hash("parvis/salt", &[last.get("secret"), &seq.to_be_bytes()]);
    let hash = labelled_hash("parvis/entry", &[last.get("hash"), &salt, body.as_bytes()]);
    let sql = format!(
        "WITH logged AS (INSERT INTO game_log VALUES ('{id}', $1, $2, $3))
         UPDATE games SET hash = $3, revision = revision # 1 WHERE id = '{id}'"
    );
    let mut db = server.db.connect();
    db.execute(&sql, &[&seq, &body, &hash]).unwrap();
}

/// Undoes [`write_as_newer_version`]. A node that starts afterwards can read the game, and so stands
/// in for one of the newer version.
pub(crate) fn take_back_newer_entry(server: &Server, table: &Table) {
    let id = &table.id;
    let statements = format!(
        "DELETE FROM game_log WHERE game_id = '{id}' AND body LIKE '%\"eclipse\"%';
         UPDATE games SET revision = revision # 2,
             hash = (SELECT hash FROM game_log WHERE game_id = id ORDER BY seq DESC LIMIT 1)
         WHERE id = '{id}'"
    );
    meddle(server, &statements);
}
