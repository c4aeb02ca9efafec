//! The flags and variables that say which PostgreSQL to use, and how.

use std::path::PathBuf;

use anyhow::Context;

use crate::platform::setting_values::Switch;

#[derive(clap::Args)]
#[command(next_help_heading = "Database")]
pub(crate) struct DatabaseSettings {
    /// The PostgreSQL to use. Without it, Parvis runs a private one in the data directory.
    #[arg(
        long,
        env = "DATABASE_URL",
        value_name = "URL",
        hide_env_values = true,
        global = true
    )]
    pub(super) database_url: Option<String>,

    /// Where the private database lives [default: ~/.local/share/parvis, or /var/lib/parvis as root]
    #[arg(long, env = "PARVIS_DATA_DIR", value_name = "DIR", global = true)]
    data_dir: Option<PathBuf>,

    /// The directory of `initdb` and `postgres`, for the private database [default: search]
    #[arg(long, env = "PARVIS_POSTGRES_BIN", value_name = "DIR", global = true)]
    pub(super) postgres_bin: Option<PathBuf>,

    /// Fetch PostgreSQL from this .tar.gz, such as a mirror's, even if one is installed.
    #[arg(
        long,
        env = "PARVIS_POSTGRES_ARCHIVE",
        value_name = "URL",
        global = true
    )]
    pub(super) postgres_archive: Option<String>,

    /// The SHA-256 of that archive, if it is not the pinned build.
    #[arg(
        long,
        env = "PARVIS_POSTGRES_ARCHIVE_SHA256",
        value_name = "HEX",
        global = true
    )]
    pub(super) postgres_archive_sha256: Option<String>,

    /// Where a fetched PostgreSQL is kept [default: ~/.cache/parvis, or /var/cache/parvis as root]
    #[arg(long, env = "PARVIS_CACHE_DIR", value_name = "DIR", global = true)]
    cache_dir: Option<PathBuf>,

    /// The most connections that this process opens.
    #[arg(long, env = "PARVIS_DATABASE_CONNECTIONS", value_name = "N", default_value_t = 16, global = true,
          value_parser = clap::value_parser!(u16).range(1..))]
    pub(super) database_connections: u16,

    /// Whether connections keep statements prepared [default: on, or off behind a pooler]
    #[arg(
        long,
        env = "PARVIS_PREPARED_STATEMENTS",
        ignore_case = true,
        global = true
    )]
    pub(super) prepared_statements: Option<Switch>,
}

impl DatabaseSettings {
    pub(crate) fn data_dir(&self) -> anyhow::Result<PathBuf> {
        match &self.data_dir {
            Some(dir) => Ok(std::path::absolute(dir)?),
            None => default_dir("/var/lib", "XDG_DATA_HOME", ".local/share")
                .context("there is no home directory; give --data-dir"),
        }
    }

    pub(super) fn cache_dir(&self) -> anyhow::Result<PathBuf> {
        match &self.cache_dir {
            Some(dir) => Ok(std::path::absolute(dir)?),
            None => default_dir("/var/cache", "XDG_CACHE_HOME", ".cache")
                .context("there is no home directory; give --cache-dir"),
        }
    }
}

/// Our directory under `system` for root, because PostgreSQL's user may not enter root's home.
/// For others it is under the XDG `variable`, or else `in_home`.
fn default_dir(system: &str, variable: &str, in_home: &str) -> Option<PathBuf> {
    let parent = if rustix::process::geteuid().is_root() {
        system.into()
    } else {
        let chosen = std::env::var_os(variable)
            .map(PathBuf::from)
            .filter(|dir| dir.is_absolute());
        chosen.or_else(|| Some(std::env::home_dir()?.join(in_home)))?
    };
    Some(parent.join("parvis"))
}
