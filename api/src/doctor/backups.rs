//! The age of the latest backup, and whether the next can be made.

use std::path::Path;
use std::time::Duration;

use jiff::Timestamp;

use super::{Finding, disk, since};
use crate::backups::{BackupSettings, Folder};
use crate::database::{Database, DatabaseError};
use crate::store::{backups, health};

/// For backups that are not on the server's own schedule.
const TOO_OLD: Duration = Duration::from_hours(7 * 24);
/// A scheduled one may take this long.
const GRACE: Duration = Duration::from_hours(1);

pub(crate) async fn check(
    settings: &BackupSettings,
    db: &Database,
    now: Timestamp,
) -> Result<Vec<Finding>, DatabaseError> {
    let judge = async |latest: Option<Timestamp>, too_old: Duration, remedy: &str| {
        let fact = match latest {
            Some(began) => format!("The latest backup was made {} ago.", since(began, now)),
            None => "No backup of this database is known.".to_owned(),
        };
        let unsaved_since = latest.or(health::first_registration(db).await?);
        Ok::<_, DatabaseError>(match latest {
            _ if unsaved_since.is_some_and(|time| time + too_old < now) => {
                Finding::problem(fact, remedy)
            }
            Some(_) => Finding::fine(fact),
            None => Finding::warning(fact, remedy),
        })
    };
    let Some(dir) = &settings.backup_dir else {
        let remedy =
            "Set PARVIS_BACKUP_DIR, so that the server makes them, or run `parvis backup FILE`.";
        return Ok(vec![
            judge(backups::latest(db).await?, TOO_OLD, remedy).await?,
        ]);
    };
    let folder = Folder::of(db, dir).await?;
    let latest = match folder.check_writable().and_then(|()| folder.backups(now)) {
        Ok(backups) => backups.first().map(|(made, _)| *made),
        Err(error) => return Ok(vec![unusable(dir, &error)]),
    };
    let remedy = "See that the server runs with this PARVIS_BACKUP_DIR, and look for the worker `backups` in its log.";
    let age = judge(latest, settings.interval() + GRACE, remedy).await?;
    Ok(vec![age, disk::check(dir, 0)])
}

fn unusable(dir: &Path, error: &std::io::Error) -> Finding {
    Finding::problem(
        format!("No backup can be written to {}: {error}.", dir.display()),
        "Give PARVIS_BACKUP_DIR as the full path of a directory that the server's user may write to. The server makes it when it starts.",
    )
}
