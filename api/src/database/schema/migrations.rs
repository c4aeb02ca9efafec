//! The numbered files in `migrations/`. A released one never changes; add another instead.

use anyhow::{Context, bail, ensure};
use include_dir::{Dir, include_dir};
use postgres::error::SqlState;
use sha2::{Digest, Sha256};

use super::history::{self, Applied};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/migrations");

/// Those that hold any script. `SQL_ASCII` stores whatever bytes it is given, so it does too.
pub(crate) const WIDE_ENCODINGS: [&str; 2] = ["UTF8", "SQL_ASCII"];

pub(crate) struct Migration {
    pub(crate) record: Applied,
    sql: &'static str,
}

/// The migrations of this binary, oldest first.
pub(crate) fn all() -> Vec<Migration> {
    let mut migrations: Vec<_> = FILES
        .files()
        .filter_map(|file| {
            let name = file.path().to_str()?.strip_suffix(".sql")?.to_owned();
            let sql = file.contents_utf8().expect("migrations are UTF-8");
            // A checkout with CRLF line ends must build the same schema.
            let checksum = hex::encode(Sha256::digest(sql.replace('\r', "")));
            Some(Migration {
                record: Applied { name, checksum },
                sql,
            })
        })
        .collect();
    migrations.sort_by(|a, b| a.record.name.cmp(&b.record.name));
    migrations
}

/// Applies those of `wanted` that are missing. Other processes wait until `tx` ends.
pub(crate) fn apply(tx: &mut postgres::Transaction, wanted: &[Migration]) -> anyhow::Result<()> {
    history::lock(tx).context("cannot set up the schema")?;
    let applied = history::applied(tx)?;
    ensure_known(&applied, wanted)?;
    check_encoding(tx, applied.is_empty())?;
    for Migration { record, sql } in wanted {
        if !applied.contains(record) {
            history::apply(tx, record, sql)
                .with_context(|| format!("migration {} failed", record.name))?;
            tracing::info!(migration = record.name, "migrated");
        }
    }
    Ok(())
}

/// A database that already holds games must still open, so only a new one is refused.
fn check_encoding(tx: &mut postgres::Transaction, is_new: bool) -> anyhow::Result<()> {
    let encoding: String = tx.query_one("SHOW server_encoding", &[])?.get(0);
    if WIDE_ENCODINGS.contains(&encoding.as_str()) {
        return Ok(());
    }
    let fault = format!(
        "the database's encoding is {encoding}, which lacks most letters. Make one with \
         CREATE DATABASE … ENCODING 'UTF8' TEMPLATE template0"
    );
    ensure!(!is_new, fault);
    tracing::warn!("{fault}, and move to it with `parvis backup` and `parvis restore`");
    Ok(())
}

/// Refuses any schema but the one that this binary builds, and changes nothing.
pub(crate) fn ensure_current(tx: &mut postgres::Transaction) -> anyhow::Result<()> {
    let applied = match history::applied(tx) {
        Err(error) if error.code() == Some(&SqlState::UNDEFINED_TABLE) => bail!(
            "the database holds no Parvis data until `parvis serve` has run, under a role that may create tables"
        ),
        applied => applied?,
    };
    ensure_known(&applied, &all())?;
    ensure!(
        applied.len() == all().len(),
        "the data is from an earlier Parvis until this one's `parvis serve` has run"
    );
    Ok(())
}

/// Refuses a schema that `known` did not build.
pub(crate) fn ensure_known(applied: &[Applied], known: &[Migration]) -> anyhow::Result<()> {
    for Applied { name, checksum } in applied {
        match known
            .iter()
            .find(|migration| migration.record.name == *name)
        {
            None => bail!(
                "the data is from a newer Parvis than this one ({}): it has the migration {name}. \
                 Upgrade Parvis; nothing was changed",
                env!("CARGO_PKG_VERSION")
            ),
            Some(migration) if migration.record.checksum != *checksum => bail!(
                "the migration {name} in this binary differs from the one that the data was made \
                 with; nothing was changed"
            ),
            Some(_) => {}
        }
    }
    Ok(())
}
