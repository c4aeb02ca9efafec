//! Finding the PostgreSQL programs for the private database.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, anyhow, ensure};

use super::{download, no_xml, owner};
use crate::database::settings::DatabaseSettings;

const OLDEST_MAJOR: u32 = 14;
const HOW_TO_MOVE: &str =
    "To move to a newer version, run `parvis backup`, then `parvis restore` with a new --data-dir.";

/// Parents of one directory per version, each with a `bin`. These are usually not on the PATH.
const VERSIONED_HOMES: [&str; 4] = [
    "/usr/lib/postgresql",
    "/usr",
    "/opt/homebrew/opt",
    "/usr/local/opt",
];

/// The directory of the programs: of version `major` if data exists already, or else the newest.
pub(super) fn find(settings: &DatabaseSettings, major: Option<u32>) -> anyhow::Result<PathBuf> {
    let wanted = major.map_or(format!("{OLDEST_MAJOR} or later"), |major| {
        major.to_string()
    });
    if let Some(dir) = &settings.postgres_bin {
        let found = newest(&with_versions(vec![std::path::absolute(dir)?]), major);
        return found.with_context(|| {
            format!(
                "{} (--postgres-bin) holds no PostgreSQL {wanted}",
                dir.display()
            )
        });
    }
    if settings.postgres_archive.is_none() {
        let installed = with_versions(usual_places());
        if let Some(dir) = newest(&installed, major) {
            if let Some(major) = major {
                warn_of_newer(&installed, major);
            }
            return Ok(dir);
        }
    }
    fetch(settings, major).map_err(|error| {
        let advice = match major {
            Some(major) => format!(
                "Only that version opens the data. Install it (the package is postgresql-{major} on \
                 Debian and Ubuntu, from apt.postgresql.org if the system no longer has it), or name \
                 its programs with --postgres-bin. {HOW_TO_MOVE}"
            ),
            None => format!(
                "Install it ({}), or set DATABASE_URL to use one that runs elsewhere.",
                install_command()
            ),
        };
        anyhow!("PostgreSQL {wanted} is needed, and none could be fetched and run: {error:#}\n{advice}")
    })
}

/// An upgrade of the system brings a new major version, and may later remove the old one unasked.
fn warn_of_newer(installed: &[(u32, PathBuf)], major: u32) {
    let latest = installed
        .iter()
        .map(|(found, _)| *found)
        .filter(|found| fits(*found, None))
        .max();
    if let Some(latest) = latest.filter(|latest| *latest > major) {
        tracing::warn!(
            "The data needs PostgreSQL {major}, and {latest} is installed too. Keep {major} until \
             the data has moved. {HOW_TO_MOVE}"
        );
    }
}

fn fetch(settings: &DatabaseSettings, major: Option<u32>) -> anyhow::Result<PathBuf> {
    let pinned = download::PINNED_MAJOR;
    let could_fit =
        settings.postgres_archive_sha256.is_some() || major.is_none_or(|major| major == pinned);
    ensure!(could_fit, "only version {pinned} can be fetched");
    let dir = download::programs(settings)?;
    let found = match major_version(&dir) {
        Err(error) if error.to_string().contains(no_xml::LIBRARY) => {
            no_xml::provide(&dir.with_file_name("lib")).context(error)?;
            major_version(&dir)?
        }
        outcome => outcome?,
    };
    ensure!(fits(found, major), "the archive holds version {found}");
    Ok(dir)
}

/// Data opens only with the major version that made it.
fn fits(found: u32, major: Option<u32>) -> bool {
    major.map_or(found >= OLDEST_MAJOR, |major| found == major)
}

/// Those that hold a PostgreSQL, each with its major version. It runs a program in each.
fn with_versions(candidates: Vec<PathBuf>) -> Vec<(u32, PathBuf)> {
    candidates
        .into_iter()
        .filter_map(|dir| Some((major_version(&dir).ok()?, dir)))
        .collect()
}

fn newest(installed: &[(u32, PathBuf)], major: Option<u32>) -> Option<PathBuf> {
    installed
        .iter()
        .filter(|(found, _)| fits(*found, major))
        .max()
        .map(|(_, dir)| dir.clone())
}

fn install_command() -> &'static str {
    let by_marker = [
        ("/etc/debian_version", "sudo apt install postgresql"),
        ("/etc/redhat-release", "sudo dnf install postgresql-server"),
        ("/etc/arch-release", "sudo pacman -S postgresql"),
        ("/etc/alpine-release", "apk add postgresql"),
        ("/System/Library", "brew install postgresql@18"),
    ];
    let known = by_marker
        .into_iter()
        .find(|(marker, _)| Path::new(marker).exists());
    match known {
        Some((_, command)) if owner::is_root() => command.trim_start_matches("sudo "),
        Some((_, command)) => command,
        None => "see https://www.postgresql.org/download/",
    }
}

fn usual_places() -> Vec<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let versioned = VERSIONED_HOMES
        .iter()
        .filter_map(|home| std::fs::read_dir(home).ok())
        .flatten()
        .filter_map(|entry| Some(entry.ok()?.path().join("bin")));
    std::env::split_paths(&path).chain(versioned).collect()
}

fn major_version(dir: &Path) -> anyhow::Result<u32> {
    ensure!(dir.join("initdb").is_file(), "there is no initdb");
    let output = Command::new(dir.join("postgres"))
        .arg("--version")
        .output()?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", complaint.trim());
    // It prints, for example, "postgres (PostgreSQL) 15.18 (Debian 15.18-0+deb12u1)".
    let text = String::from_utf8(output.stdout)?;
    let version = text.split_whitespace().nth(2).unwrap_or_default();
    let mut numbers = version.split(|c: char| !c.is_ascii_digit());
    Ok(numbers.next().unwrap_or_default().parse()?)
}
