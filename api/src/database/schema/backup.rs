//! The backup format, which every later version must read.
//!
//! A backup is gzipped text: a [`Header`] as one line of JSON, then the rows of each of its tables
//! in PostgreSQL's `COPY` text format, each table ending with the line `\.`.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use anyhow::{Context, ensure};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use postgres::{Client, IsolationLevel, Transaction};
use serde::{Deserialize, Serialize};

use super::catalog::{self, Sequence, Table};
use super::history::{self, Applied};
use super::migrations;

const FORMAT: &str = "parvis-backup-1";
const END_OF_TABLE: &[u8] = b"\\.\n";
const MAX_HEADER_BYTES: u64 = 1 << 20;
/// Far more than any request can store in a row. PostgreSQL holds a row in memory several times over.
const MAX_ROW_BYTES: u64 = 64 << 20;
const DAMAGED: &str = "the backup is damaged or cut short; nothing was restored";

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    /// The version of Parvis that wrote it, for people.
    written_by: String,
    migrations: Vec<Applied>,
    tables: Vec<Table>,
    sequences: Vec<Sequence>,
}

/// Writes the database as it is at one instant, without holding up a server that is using it.
pub(crate) fn write(client: &mut Client, output: impl Write) -> anyhow::Result<()> {
    let snapshot = client
        .build_transaction()
        .isolation_level(IsolationLevel::RepeatableRead);
    let mut tx = snapshot.read_only(true).start()?;
    catalog::prepare_to_copy(&mut tx)?;
    let header = Header {
        format: FORMAT.to_owned(),
        written_by: env!("CARGO_PKG_VERSION").to_owned(),
        migrations: history::applied(&mut tx).context("the database holds no Parvis data")?,
        tables: catalog::tables(&mut tx)?,
        sequences: catalog::sequences(&mut tx)?,
    };
    let mut output = BufWriter::new(GzEncoder::new(output, Compression::default()));
    writeln!(output, "{}", serde_json::to_string(&header)?)?;
    for table in &header.tables {
        io::copy(&mut catalog::copy_out(&mut tx, table)?, &mut output)?;
        output.write_all(END_OF_TABLE)?;
    }
    output
        .into_inner()
        .map_err(io::Error::from)?
        .finish()?
        .flush()?;
    Ok(())
}

/// A backup whose header has been read and found to be one that this binary can restore.
pub(crate) struct Backup<Input> {
    header: Header,
    rows: BufReader<GzDecoder<Input>>,
}

impl<Input: Read> Backup<Input> {
    pub(crate) fn open(input: Input) -> anyhow::Result<Self> {
        let mut rows = BufReader::new(GzDecoder::new(input));
        let mut line = String::new();
        let read = rows
            .by_ref()
            .take(MAX_HEADER_BYTES)
            .read_line(&mut line)
            .ok();
        let header: Header = read
            .and_then(|_| serde_json::from_str(&line).ok())
            .context("this is not a Parvis backup")?;
        ensure!(
            header.format == FORMAT,
            "the backup's format is {}; upgrade Parvis",
            header.format
        );
        migrations::ensure_known(&header.migrations, &migrations::all())?;
        Ok(Self { header, rows })
    }

    /// Builds the schema that the backup had, fills it, and migrates it. Returns the number of rows.
    pub(crate) fn restore(mut self, tx: &mut Transaction) -> anyhow::Result<u64> {
        catalog::prepare_to_copy(tx)?;
        history::lock(tx)?;
        ensure!(
            catalog::tables(tx)?.is_empty(),
            "the database is not empty; nothing was changed. Restore into a new database or a new --data-dir"
        );
        let mut of_its_time = migrations::all();
        of_its_time.retain(|migration| self.header.migrations.contains(&migration.record));
        migrations::apply(tx, &of_its_time)?;

        let tables = catalog::tables(tx)?;
        if let Some(foreign) = self
            .header
            .tables
            .iter()
            .find(|table| !tables.contains(table))
        {
            anyhow::bail!(
                "the backup's table {} is not as Parvis makes it; nothing was restored",
                foreign.name
            );
        }
        let suspended = catalog::suspend_rules(tx)?;
        let mut restored = 0;
        for table in &self.header.tables {
            let mut writer = catalog::copy_in(tx, table)?;
            copy_table(&mut self.rows, &mut writer).context(DAMAGED)?;
            restored += writer.finish().context(DAMAGED)?;
        }
        // Reading to the end is what verifies gzip's checksum.
        ensure!(self.rows.fill_buf().context(DAMAGED)?.is_empty(), DAMAGED);
        suspended.resume(tx)?;
        for sequence in &self.header.sequences {
            catalog::set_sequence(tx, sequence)?;
        }

        migrations::apply(tx, &migrations::all())?;
        Ok(restored)
    }
}

fn copy_table(rows: &mut impl BufRead, writer: &mut impl Write) -> io::Result<()> {
    let mut line = Vec::new();
    while rows
        .by_ref()
        .take(MAX_ROW_BYTES)
        .read_until(b'\n', &mut line)?
        > 0
    {
        if line.len() as u64 == MAX_ROW_BYTES {
            let limit = MAX_ROW_BYTES >> 20;
            return Err(io::Error::other(format!("a row is {limit} MiB or larger")));
        }
        if line == END_OF_TABLE {
            return Ok(());
        }
        writer.write_all(&line)?;
        line.clear();
    }
    Err(io::ErrorKind::UnexpectedEof.into())
}
