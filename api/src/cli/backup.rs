//! `parvis backup`

use std::path::{Path, PathBuf};

use crate::backups;
use crate::database::{DatabaseSettings, PostgresInstance};
use crate::platform::clock::Clock;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The file to write, or - for standard output. It holds secrets: keep it private.
    file: PathBuf,

    #[command(flatten)]
    clock: Clock,

    #[command(flatten)]
    database: DatabaseSettings,
}

pub(super) fn run(arguments: Arguments) -> anyhow::Result<()> {
    let instance = PostgresInstance::open_existing(&arguments.database)?;
    let (mut client, file, now) = (instance.connect()?, arguments.file, arguments.clock.now());
    if file == Path::new("-") {
        return backups::to_stream(&mut client, std::io::stdout().lock(), now);
    }
    backups::to_file(&mut client, &file, now)?;
    eprintln!("Backed up {instance} to {}.", file.display());
    Ok(())
}
