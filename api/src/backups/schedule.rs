//! Backups that the server makes and prunes by itself.
//!
//! The directory is the only record of what is due: the time of each backup is in its name. So a
//! restart forgets nothing, and an emptied directory gets a new backup at once.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::num::NonZeroUsize;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use parking_lot::Mutex;

use super::DRAFT;
use crate::database::Dialer;
use crate::platform::clock::Clock;
use crate::platform::workers::Workers;

const NAME: &str = "parvis-%Y%m%d-%H%M%S.backup";
const LOCK: &str = ".parvis-lock";
const POLL: Duration = Duration::from_secs(2);
/// A backup reads the whole database, which one that keeps failing should not do without a pause.
const RETRY: Duration = Duration::from_mins(10);

#[derive(clap::Args)]
#[command(next_help_heading = "Backups")]
pub(crate) struct BackupSettings {
    /// A directory in which the server makes and prunes backups by itself.
    #[arg(long, env = "PARVIS_BACKUP_DIR", value_name = "DIR")]
    pub(crate) backup_dir: Option<PathBuf>,

    /// The hours between two of these backups.
    #[arg(long, env = "PARVIS_BACKUP_HOURS", value_name = "N", default_value_t = 24,
          value_parser = clap::value_parser!(u16).range(1..))]
    backup_hours: u16,

    /// How many of them are kept.
    #[arg(
        long,
        env = "PARVIS_BACKUP_KEEP",
        value_name = "N",
        default_value = "45"
    )]
    backup_keep: NonZeroUsize,
}

impl BackupSettings {
    pub(crate) fn interval(&self) -> Duration {
        Duration::from_hours(self.backup_hours.into())
    }
}

pub(crate) struct Schedule {
    dir: PathBuf,
    interval: Duration,
    keep: usize,
    database: Dialer,
    clock: Clock,
    failed_at: Mutex<Option<Timestamp>>,
}

impl Schedule {
    /// `None` without a directory. One that cannot be written is an error now, not some night.
    pub(crate) fn new(
        settings: &BackupSettings,
        database: Dialer,
        clock: &Clock,
    ) -> anyhow::Result<Option<Self>> {
        let Some(dir) = &settings.backup_dir else {
            return Ok(None);
        };
        lock_file(dir).with_context(|| {
            let dir = dir.display();
            format!("cannot write to {dir} (--backup-dir, PARVIS_BACKUP_DIR)")
        })?;
        Ok(Some(Self {
            dir: dir.clone(),
            interval: settings.interval(),
            keep: settings.backup_keep.get(),
            database,
            clock: clock.clone(),
            failed_at: Mutex::default(),
        }))
    }

    /// A server that is told to stop does not wait for a backup. The next one removes its draft.
    pub(crate) fn start(self, workers: &Workers) {
        let stopping = workers.stopping.clone();
        workers.every("backups", POLL, &Arc::new(self), move |schedule| {
            let attending = tokio::task::spawn_blocking(move || schedule.attend());
            let attended = stopping.clone().run_until_cancelled_owned(attending);
            async { attended.await.transpose()?.unwrap_or(Ok(())) }
        });
    }

    fn attend(&self) -> anyhow::Result<()> {
        let now = self.clock.now();
        if self.failed_at.lock().is_some_and(|at| now < at + RETRY) {
            return Ok(());
        }
        let outcome = self.back_up_if_due(now);
        *self.failed_at.lock() = outcome.is_err().then_some(now);
        outcome
    }

    fn back_up_if_due(&self, now: Timestamp) -> anyhow::Result<()> {
        // Several servers may share the directory.
        let lock = lock_file(&self.dir)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(()),
            locked => locked?,
        }
        let mut earlier = Vec::new();
        for entry in fs::read_dir(&self.dir)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with(DRAFT) && is_abandoned(&entry.path()) {
                fs::remove_file(entry.path())?;
            }
            // One from the future was made under a wrong clock, and must not put off the next.
            let made = time_in(&name).filter(|made| *made <= now + self.interval);
            earlier.extend(made.map(|made| (made, entry.path())));
        }
        earlier.sort();
        if earlier
            .last()
            .is_some_and(|(made, _)| now < *made + self.interval)
        {
            return Ok(());
        }
        let file = self.dir.join(now.strftime(NAME).to_string());
        super::to_file(&mut self.database.connect()?, &file, now)?;
        tracing::info!(file = %file.display(), "backed up");
        // Only now, so that a server whose backups fail keeps the good ones.
        for (_, old) in earlier.iter().rev().skip(self.keep - 1) {
            fs::remove_file(old).with_context(|| format!("cannot prune {}", old.display()))?;
        }
        Ok(())
    }
}

fn lock_file(dir: &Path) -> std::io::Result<File> {
    DirBuilder::new().recursive(true).mode(0o700).create(dir)?;
    File::options()
        .create(true)
        .append(true)
        .open(dir.join(LOCK))
}

/// `parvis backup` may be writing to the same directory, without the lock.
fn is_abandoned(draft: &Path) -> bool {
    let written = fs::metadata(draft).and_then(|draft| draft.modified());
    written.is_ok_and(|written| written.elapsed().is_ok_and(|age| age > RETRY))
}

/// `None` for a file that the schedule did not name, which it then never touches.
fn time_in(name: &str) -> Option<Timestamp> {
    let time = DateTime::strptime(NAME, name).ok()?;
    Offset::UTC.to_timestamp(time).ok()
}
