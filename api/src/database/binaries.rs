//! Finding the PostgreSQL programs for the private database.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::bail;

use super::DatabaseSettings;

const OLDEST_MAJOR: u32 = 14;

/// Parents of one directory per version, each with a `bin`. These are usually not on the PATH.
const VERSIONED_HOMES: [&str; 4] = [
    "/usr/lib/postgresql",
    "/usr",
    "/opt/homebrew/opt",
    "/usr/local/opt",
];

/// The directory of the programs: of version `major` if data exists already, or else the newest.
pub(super) fn find(settings: &DatabaseSettings, major: Option<u32>) -> anyhow::Result<PathBuf> {
    let candidates = match &settings.postgres_bin {
        Some(dir) => vec![std::path::absolute(dir)?],
        None => usual_places(),
    };
    let best = candidates
        .into_iter()
        .filter_map(|dir| Some((major_version(&dir)?, dir)))
        .filter(|(found, _)| major.map_or(*found >= OLDEST_MAJOR, |major| *found == major))
        .max();
    if let Some((_, dir)) = best {
        return Ok(dir);
    }
    let wanted = major.map_or(format!("{OLDEST_MAJOR} or later"), |major| {
        major.to_string()
    });
    match &settings.postgres_bin {
        Some(dir) => bail!(
            "{} (--postgres-bin) holds no PostgreSQL {wanted}",
            dir.display()
        ),
        None => bail!("PostgreSQL {wanted} is not installed. Install it, or set DATABASE_URL"),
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

fn major_version(dir: &Path) -> Option<u32> {
    if !dir.join("initdb").is_file() {
        return None;
    }
    // It prints, for example, "postgres (PostgreSQL) 15.18 (Debian 15.18-0+deb12u1)".
    let output = Command::new(dir.join("postgres"))
        .arg("--version")
        .output()
        .ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    let version = text.split_whitespace().nth(2)?;
    version
        .split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}
