//! `parvis restore`

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::database::schema::backup::Backup;
use crate::database::{DatabaseSettings, PostgresInstance};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A file from `parvis backup`, or - for standard input.
    file: PathBuf,

    #[command(flatten)]
    database: DatabaseSettings,
}

pub(super) fn run(Arguments { file, database }: Arguments) -> anyhow::Result<()> {
    let backup = open(&file).with_context(|| format!("cannot restore {}", file.display()))?;
    let instance = PostgresInstance::open_for_server(&database)?;
    let rows = backup.restore(&mut instance.connect()?)?;
    eprintln!("Restored {rows} rows into {instance}.");
    Ok(())
}

fn open(file: &Path) -> anyhow::Result<Backup<Box<dyn Read>>> {
    if file == Path::new("-") {
        return Backup::open(Box::new(std::io::stdin()));
    }
    Backup::open(Box::new(File::open(file)?))
}
