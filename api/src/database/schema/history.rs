//! The record of applied migrations.

use postgres::{Error, Transaction};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Applied {
    pub(crate) name: String,
    pub(crate) checksum: String,
}

/// Waits until no other process is changing the schema.
pub(crate) fn lock(tx: &mut Transaction) -> Result<(), Error> {
    // Another's migration may take longer than the limits that the operator has set for our role.
    // The lock's number spells "parvis" in ASCII.
    tx.batch_execute(
        "SET LOCAL client_min_messages = warning;
         SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0;
         SELECT pg_advisory_xact_lock(x'706172766973'::bigint);
         CREATE TABLE IF NOT EXISTS migrations (name text PRIMARY KEY, checksum text NOT NULL)",
    )
}

pub(crate) fn applied(tx: &mut Transaction) -> Result<Vec<Applied>, Error> {
    let rows = tx.query("SELECT name, checksum FROM migrations ORDER BY name", &[])?;
    Ok(rows
        .iter()
        .map(|row| Applied {
            name: row.get("name"),
            checksum: row.get("checksum"),
        })
        .collect())
}

pub(crate) fn apply(tx: &mut Transaction, record: &Applied, sql: &str) -> Result<(), Error> {
    tx.batch_execute(sql)?;
    tx.execute(
        "INSERT INTO migrations VALUES ($1, $2)",
        &[&record.name, &record.checksum],
    )?;
    Ok(())
}
