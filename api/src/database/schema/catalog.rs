//! Whole tables and sequences, whichever exist: the SQL of backup and restore.
//!
//! Names are kept as PostgreSQL quotes them, and only names read from the catalogue are ever put
//! into a statement.

use postgres::{CopyInWriter, CopyOutReader, Error, Transaction};
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    pub(crate) name: String,
    columns: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Sequence {
    name: String,
    last_value: i64,
}

/// Makes the text of values independent of the server's settings, and lifts its time limits.
/// PostgreSQL knows GMT even where the system has no time zones.
pub(crate) fn prepare_to_copy(tx: &mut Transaction) -> Result<(), Error> {
    tx.batch_execute(
        "SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; SET LOCAL TimeZone = GMT;
         SET LOCAL extra_float_digits = 3; SET LOCAL statement_timeout = 0",
    )
}

/// Every table but the record of migrations, by name.
pub(crate) fn tables(tx: &mut Transaction) -> Result<Vec<Table>, Error> {
    let sql = "SELECT quote_ident(relname) AS name, ARRAY(
                   SELECT quote_ident(attname) FROM pg_attribute
                   WHERE attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
                   ORDER BY attnum) AS columns
               FROM pg_class
               WHERE relnamespace = to_regnamespace(quote_ident(current_schema()))
                 AND relkind IN ('r', 'p') AND NOT relispartition AND relname <> 'migrations'
                 AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
               ORDER BY relname";
    let rows = tx.query(sql, &[])?;
    Ok(rows
        .iter()
        .map(|row| Table {
            name: row.get("name"),
            columns: row.get("columns"),
        })
        .collect())
}

/// Every sequence that has been drawn from.
pub(crate) fn sequences(tx: &mut Transaction) -> Result<Vec<Sequence>, Error> {
    let sql = "SELECT quote_ident(sequencename) AS name, last_value FROM pg_sequences
               WHERE schemaname = current_schema() AND last_value IS NOT NULL ORDER BY 1";
    let rows = tx.query(sql, &[])?;
    Ok(rows
        .iter()
        .map(|row| Sequence {
            name: row.get("name"),
            last_value: row.get("last_value"),
        })
        .collect())
}

pub(crate) fn set_sequence(tx: &mut Transaction, sequence: &Sequence) -> Result<(), Error> {
    tx.execute(
        "SELECT setval($1::text::regclass, $2)",
        &[&sequence.name, &sequence.last_value],
    )?;
    Ok(())
}

pub(crate) fn copy_out<'a>(
    tx: &'a mut Transaction,
    table: &Table,
) -> Result<CopyOutReader<'a>, Error> {
    tx.copy_out(&format!(
        "COPY (SELECT {} FROM {}) TO STDOUT",
        table.columns.join(", "),
        table.name
    ))
}

/// Replaces the table's rows, including any that a migration put there.
pub(crate) fn copy_in<'a>(
    tx: &'a mut Transaction,
    table: &Table,
) -> Result<CopyInWriter<'a>, Error> {
    tx.batch_execute(&format!("TRUNCATE {}", table.name))?;
    tx.copy_in(&format!(
        "COPY {} ({}) FROM STDIN",
        table.name,
        table.columns.join(", ")
    ))
}

/// Foreign keys and triggers that are out of force, so that tables load in any order and as they were.
#[must_use]
pub(crate) struct Suspended(Vec<String>);

pub(crate) fn suspend_rules(tx: &mut Transaction) -> Result<Suspended, Error> {
    let sql = "WITH ours AS (
                   SELECT oid FROM pg_class WHERE relnamespace = to_regnamespace(quote_ident(current_schema())))
               SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS suspend,
                      format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname,
                             pg_get_constraintdef(oid)) AS resume
               FROM pg_constraint WHERE contype = 'f' AND conparentid = 0 AND conrelid IN (TABLE ours)
               UNION ALL
               SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname),
                      format('ALTER TABLE %s ENABLE %s TRIGGER %I', tgrelid::regclass,
                             CASE tgenabled WHEN 'A' THEN 'ALWAYS' END, tgname)
               FROM pg_trigger
               WHERE NOT tgisinternal AND tgenabled IN ('O', 'A') AND tgrelid IN (TABLE ours)";
    let rows = tx.query(sql, &[])?;
    for row in &rows {
        tx.batch_execute(row.get("suspend"))?;
    }
    Ok(Suspended(
        rows.iter().map(|row| row.get("resume")).collect(),
    ))
}

impl Suspended {
    /// Puts them back, which checks every foreign key.
    pub(crate) fn resume(self, tx: &mut Transaction) -> Result<(), Error> {
        tx.batch_execute(&self.0.join(";"))
    }
}
