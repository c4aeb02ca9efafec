//! Backups that the server makes and prunes by itself.
//!
//! The directory is the only record of what is due. So a restart forgets nothing, and an emptied
//! directory gets a new backup at once.

use std::fs::{self, TryLockError};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use jiff::Timestamp;
use parking_lot::Mutex;

use super::folder::Folder;
use crate::database::{Database, Dialer};
use crate::platform::clock::Clock;
use crate::platform::workers::Workers;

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
    folder: Folder,
    interval: Duration,
    keep: usize,
    database: Dialer,
    clock: Clock,
    failed_at: Mutex<Option<Timestamp>>,
}

impl Schedule {
    /// `None` without a directory. One that cannot be written is an error now, not some night.
    pub(crate) async fn new(
        settings: &BackupSettings,
        db: &Database,
        database: Dialer,
        clock: &Clock,
    ) -> anyhow::Result<Option<Self>> {
        let Some(dir) = &settings.backup_dir else {
            return Ok(None);
        };
        let folder = Folder::of(db, dir).await?;
        folder
            .open()
            .and_then(|_| folder.check_writable())
            .with_context(|| {
                let dir = dir.display();
                format!("cannot write to {dir} (--backup-dir, PARVIS_BACKUP_DIR)")
            })?;
        Ok(Some(Self {
            folder,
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
        let lock = self.folder.open()?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(()),
            locked => locked?,
        }
        self.folder.remove_abandoned_drafts()?;
        // One from further ahead was made under a wrong clock, and must not put off the next.
        let earlier = self.folder.backups(now + self.interval)?;
        if earlier
            .first()
            .is_some_and(|(made, _)| now < *made + self.interval)
        {
            return Ok(());
        }
        let file = self.folder.file_for(now);
        super::to_file(&mut self.database.connect()?, &file, now)?;
        tracing::info!(file = %file.display(), "backed up");
        // Only now, so that a server whose backups fail keeps the good ones.
        for (_, old) in earlier.iter().skip(self.keep - 1) {
            fs::remove_file(old).with_context(|| format!("cannot prune {}", old.display()))?;
        }
        Ok(())
    }
}
