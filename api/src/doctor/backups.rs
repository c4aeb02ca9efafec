//! The age of the latest backup.

use std::time::Duration;

use jiff::Timestamp;

use super::{Finding, disk, since};
use crate::backups::BackupSettings;
use crate::database::{Database, DatabaseError};
use crate::store::{backups, health};

/// For backups that are not on the server's own schedule.
const TOO_OLD: Duration = Duration::from_hours(7 * 24);

pub(crate) async fn check(
    settings: &BackupSettings,
    db: &Database,
    now: Timestamp,
) -> Result<Vec<Finding>, DatabaseError> {
    let (too_old, remedy) = match settings.backup_dir {
        Some(_) => (
            2 * settings.interval(),
            "See that the server runs with PARVIS_BACKUP_DIR, and look for the worker `backups` in its log.",
        ),
        None => (
            TOO_OLD,
            "Set PARVIS_BACKUP_DIR, so that the server makes them, or run `parvis backup FILE`.",
        ),
    };
    let is_long_ago = |time: Timestamp| time + too_old < now;
    let mut findings = vec![match backups::latest(db).await? {
        Some(began) => {
            let fact = format!("The latest backup was made {} ago.", since(began, now));
            match is_long_ago(began) {
                true => Finding::problem(fact, remedy),
                false => Finding::fine(fact),
            }
        }
        None => {
            let fact = "No backup of this database is known.";
            match health::first_registration(db)
                .await?
                .is_some_and(is_long_ago)
            {
                true => Finding::problem(fact, remedy),
                false => Finding::warning(fact, remedy),
            }
        }
    }];
    findings.extend(settings.backup_dir.as_ref().map(|dir| disk::check(dir, 0)));
    Ok(findings)
}
