//! The directory of scheduled backups. The time of each is in its name, beside its database's mark.

use std::fs::{self, DirBuilder, File};
use std::io;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

use super::DRAFT;
use crate::database::{Database, DatabaseError};
use crate::store::backups as store;

const LOCK: &str = ".parvis-lock";
/// `parvis backup` may be writing a draft without the lock. One that has been still this long is abandoned.
const ABANDONED: Duration = Duration::from_mins(10);

pub(crate) struct Folder {
    dir: PathBuf,
    /// For `strftime`.
    name: String,
}

impl Folder {
    pub(crate) async fn of(db: &Database, dir: &Path) -> Result<Self, DatabaseError> {
        Ok(Self {
            dir: dir.to_owned(),
            name: format!("parvis-%Y%m%d-%H%M%S-{}.backup", store::mark(db).await?),
        })
    }

    /// Makes the directory if need be, and gives the file by whose lock servers take turns in it.
    pub(super) fn open(&self) -> io::Result<File> {
        let dir = &self.dir;
        DirBuilder::new().recursive(true).mode(0o700).create(dir)?;
        File::options()
            .create(true)
            .append(true)
            .open(dir.join(LOCK))
    }

    pub(crate) fn check_writable(&self) -> io::Result<()> {
        tempfile::tempfile_in(&self.dir).map(drop)
    }

    pub(super) fn file_for(&self, time: Timestamp) -> PathBuf {
        self.dir.join(time.strftime(&self.name).to_string())
    }

    /// This database's backups up to that time, the latest first.
    pub(crate) fn backups(&self, until: Timestamp) -> io::Result<Vec<(Timestamp, PathBuf)>> {
        let mut backups = Vec::new();
        for entry in fs::read_dir(&self.dir)? {
            let entry = entry?;
            let made = DateTime::strptime(&self.name, entry.file_name().as_encoded_bytes());
            let made = made.and_then(|made| Offset::UTC.to_timestamp(made)).ok();
            backups.extend(
                made.filter(|made| *made <= until)
                    .map(|made| (made, entry.path())),
            );
        }
        backups.sort_by(|a, b| b.cmp(a));
        Ok(backups)
    }

    pub(super) fn remove_abandoned_drafts(&self) -> io::Result<()> {
        for entry in fs::read_dir(&self.dir)? {
            let entry = entry?;
            let written = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            if entry.file_name().to_string_lossy().starts_with(DRAFT) && written() > Some(ABANDONED)
            {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }
}
