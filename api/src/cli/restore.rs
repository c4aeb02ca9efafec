//! `parvis restore`

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::backups;
use crate::database::schema::backup::Backup;
use crate::database::{DatabaseSettings, PostgresInstance};
use crate::platform::clock::Clock;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A file from `parvis backup`, or - for standard input.
    file: PathBuf,

    /// Send the mail, pushes and messages to chat apps that were waiting in the backup. Use it when
    /// moving a server that has not run since.
    #[arg(long)]
    keep_messages: bool,

    #[command(flatten)]
    clock: Clock,

    #[command(flatten)]
    database: DatabaseSettings,
}

pub(super) fn run(arguments: Arguments) -> anyhow::Result<()> {
    let file = &arguments.file;
    let backup = open(file).with_context(|| format!("cannot restore {}", file.display()))?;
    let instance = PostgresInstance::open_for_server(&arguments.database)?;
    let (mut client, now) = (instance.connect()?, arguments.clock.now());
    let restored = backups::restore(backup, &mut client, arguments.keep_messages, now)?;
    eprintln!("Restored {} rows into {instance}.", restored.rows);
    if restored.messages_dropped > 0 {
        eprintln!(
            "Messages that were waiting, and are dropped as sent since: {}. If no server has run since \
             the backup, restore it anew with --keep-messages.",
            restored.messages_dropped
        );
    }
    Ok(())
}

fn open(file: &Path) -> anyhow::Result<Backup<Box<dyn Read>>> {
    if file == Path::new("-") {
        return Backup::open(Box::new(std::io::stdin()));
    }
    Backup::open(Box::new(File::open(file)?))
}
