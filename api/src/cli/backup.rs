//! `parvis backup`

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::Context;
use tempfile::NamedTempFile;

use crate::database::schema::backup;
use crate::database::{DatabaseSettings, PostgresInstance};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The file to write, or - for standard output. It holds secrets: keep it private.
    file: PathBuf,

    #[command(flatten)]
    database: DatabaseSettings,
}

pub(super) fn run(Arguments { file, database }: Arguments) -> anyhow::Result<()> {
    let instance = PostgresInstance::open_existing(&database)?;
    let mut client = instance.connect()?;
    if file == Path::new("-") {
        return backup::write(&mut client, std::io::stdout().lock());
    }
    write_file(&mut client, &file)
        .with_context(|| format!("cannot back up to {}", file.display()))?;
    eprintln!("Backed up {instance} to {}.", file.display());
    Ok(())
}

/// An earlier file of that name is replaced only once the new one is whole and on disk.
fn write_file(client: &mut postgres::Client, file: &Path) -> anyhow::Result<()> {
    anyhow::ensure!(file.is_file() || !file.exists(), "it is not a regular file");
    let file = std::path::absolute(file)?;
    let dir = file.parent().context("it is not a file")?;
    let draft = NamedTempFile::new_in(dir)?;
    backup::write(client, draft.as_file())?;
    draft.as_file().sync_all()?;
    draft.persist(&file)?;
    Ok(File::open(dir)?.sync_all()?)
}
