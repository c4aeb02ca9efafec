//! Making backups, and restoring one so that the players come to no harm. `database::schema::backup`
//! has the format.

mod folder;
mod schedule;

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::Context;
use jiff::Timestamp;
use postgres::Client;

use crate::database::schema::backup::{self, Backup};
use crate::store::backups as store;
pub(crate) use folder::Folder;
pub(crate) use schedule::{BackupSettings, Schedule};

/// How the name of a backup begins while it is being written.
const DRAFT: &str = ".parvis-draft-";

/// An earlier file of that name is replaced only once the new one is whole and on disk.
pub(crate) fn to_file(client: &mut Client, file: &Path, now: Timestamp) -> anyhow::Result<()> {
    write_file(client, file).with_context(|| format!("cannot back up to {}", file.display()))?;
    note(client, now);
    Ok(())
}

pub(crate) fn to_stream(
    client: &mut Client,
    output: impl Write,
    now: Timestamp,
) -> anyhow::Result<()> {
    backup::write(client, output)?;
    note(client, now);
    Ok(())
}

fn write_file(client: &mut Client, file: &Path) -> anyhow::Result<()> {
    anyhow::ensure!(file.is_file() || !file.exists(), "it is not a regular file");
    let file = std::path::absolute(file)?;
    let dir = file.parent().context("it is not a file")?;
    let draft = tempfile::NamedTempFile::with_prefix_in(DRAFT, dir)?;
    backup::write(client, draft.as_file())?;
    draft.as_file().sync_all()?;
    draft.persist(&file)?;
    Ok(File::open(dir)?.sync_all()?)
}

/// Only `parvis doctor` reads the note. A standby or an older schema cannot take it, and a backup of
/// either is as good as any.
fn note(client: &mut Client, began: Timestamp) {
    store::note(client, began).ok();
}

pub(crate) struct Restored {
    pub(crate) rows: u64,
    /// Mails and chat-app messages that were waiting when the backup was made.
    pub(crate) messages_dropped: i64,
}

/// All or nothing. A server that ran on after the backup has sent what was waiting in it, so that is
/// dropped unless the operator knows better.
pub(crate) fn restore(
    backup: Backup<impl Read>,
    client: &mut Client,
    keep_messages: bool,
    now: Timestamp,
) -> anyhow::Result<Restored> {
    let mut tx = client.transaction()?;
    let rows = backup.restore(&mut tx)?;
    store::ensure_heartbeat(&mut tx)?;
    let mut messages_dropped = 0;
    if !keep_messages {
        store::fan_out_to_programs(&mut tx, now)?;
        messages_dropped = store::drop_messages(&mut tx)?;
    }
    tx.commit()?;
    Ok(Restored {
        rows,
        messages_dropped,
    })
}
