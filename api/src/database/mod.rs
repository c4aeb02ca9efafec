//! Finding or starting PostgreSQL, and connecting to it. The statements themselves are in `store`.
//!
//! No result may rely on a connection's session (`SET`, `LISTEN`, session locks), so that a pooler in
//! transaction mode can stand in between.

mod columns;
mod error;
mod pool;
mod private;
pub(crate) mod schema;
mod statements;
mod target;
mod tls;

use std::fmt;
use std::path::PathBuf;

use anyhow::Context;

use crate::platform::setting_values::Switch;

pub(crate) use columns::Columns;
pub(crate) use error::DatabaseError;
pub(crate) use pool::{Database, Sql, Transaction};
use private::Cluster;
use schema::migrations;
use statements::Statements;
use target::Target;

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
    database_url: Option<String>,

    /// Where the private database lives [default: ~/.local/share/parvis, or /var/lib/parvis as root]
    #[arg(long, env = "PARVIS_DATA_DIR", value_name = "DIR", global = true)]
    data_dir: Option<PathBuf>,

    /// The directory of `initdb` and `postgres`, for the private database [default: search]
    #[arg(long, env = "PARVIS_POSTGRES_BIN", value_name = "DIR", global = true)]
    postgres_bin: Option<PathBuf>,

    /// Fetch PostgreSQL from this .tar.gz, such as a mirror's, even if one is installed.
    #[arg(
        long,
        env = "PARVIS_POSTGRES_ARCHIVE",
        value_name = "URL",
        global = true
    )]
    postgres_archive: Option<String>,

    /// The SHA-256 of that archive, if it is not the pinned build.
    #[arg(
        long,
        env = "PARVIS_POSTGRES_ARCHIVE_SHA256",
        value_name = "HEX",
        global = true
    )]
    postgres_archive_sha256: Option<String>,

    /// Where a fetched PostgreSQL is kept [default: ~/.cache/parvis, or /var/cache/parvis as root]
    #[arg(long, env = "PARVIS_CACHE_DIR", value_name = "DIR", global = true)]
    cache_dir: Option<PathBuf>,

    /// The most connections that this process opens.
    #[arg(long, env = "PARVIS_DATABASE_CONNECTIONS", value_name = "N", default_value_t = 16, global = true,
          value_parser = clap::value_parser!(u16).range(1..))]
    database_connections: u16,

    /// Whether connections keep statements prepared [default: on, or off behind a pooler]
    #[arg(
        long,
        env = "PARVIS_PREPARED_STATEMENTS",
        ignore_case = true,
        global = true
    )]
    prepared_statements: Option<Switch>,
}

/// A database that can be connected to. A private one that this process started stops on drop.
pub(crate) struct Source {
    target: Target,
    connections: usize,
    statements: Statements,
    cluster: Option<Cluster>,
}

/// These start child processes that end with the calling thread, so call them from the main thread,
/// outside any async runtime.
impl DatabaseSettings {
    /// Opens the database, insisting on being the one process that runs a private one.
    pub(crate) fn open_for_server(&self) -> anyhow::Result<Source> {
        self.open(|| self.start_private())
    }

    /// Opens the database, sharing a private one with the server if that is running.
    pub(crate) fn open_existing(&self) -> anyhow::Result<Source> {
        self.open(|| Cluster::join_or_start(&self.data_dir()?, self))
    }

    pub(crate) fn start_private(&self) -> anyhow::Result<Cluster> {
        Cluster::start(&self.data_dir()?, self)
    }

    fn open(&self, private: impl FnOnce() -> anyhow::Result<Cluster>) -> anyhow::Result<Source> {
        let url = self.database_url.as_deref().map(str::trim);
        let (target, cluster) = match url.filter(|url| !url.is_empty()) {
            Some(url) => (
                Target::parse(url).context("DATABASE_URL is not valid")?,
                None,
            ),
            None => {
                let cluster = private()?;
                (Target::parse(&cluster.url())?, Some(cluster))
            }
        };
        let connections = self.database_connections.into();
        let mut source = Source {
            target,
            statements: Statements::Prepared,
            connections,
            cluster,
        };
        let prepare = match self.prepared_statements {
            Some(switch) => matches!(switch, Switch::On),
            None => source.cluster.is_some() || !source.is_behind_pooler()?,
        };
        if !prepare {
            source.statements = Statements::Unnamed(Default::default());
        }
        Ok(source)
    }

    pub(crate) fn data_dir(&self) -> anyhow::Result<PathBuf> {
        match &self.data_dir {
            Some(dir) => Ok(std::path::absolute(dir)?),
            None => private::default_dir("/var/lib", "XDG_DATA_HOME", ".local/share")
                .context("there is no home directory; give --data-dir"),
        }
    }

    fn cache_dir(&self) -> anyhow::Result<PathBuf> {
        match &self.cache_dir {
            Some(dir) => Ok(std::path::absolute(dir)?),
            None => private::default_dir("/var/cache", "XDG_CACHE_HOME", ".cache")
                .context("there is no home directory; give --cache-dir"),
        }
    }
}

impl Source {
    /// A blocking connection without time limits, for work outside the async runtime.
    pub(crate) fn connect(&self) -> anyhow::Result<postgres::Client> {
        self.target
            .connect()
            .with_context(|| format!("cannot connect to {self}"))
    }

    /// Whether connections share or change their server process, as under transaction pooling.
    fn is_behind_pooler(&self) -> anyhow::Result<bool> {
        let mut clients = [self.connect()?, self.connect()?];
        let mut rounds = Vec::new();
        for _ in 0..4 {
            let [one, other] = clients.each_mut().map(server_process);
            rounds.push((one?, other?));
        }
        Ok(rounds
            .iter()
            .any(|round| round.0 == round.1 || *round != rounds[0]))
    }

    /// Brings the schema up to date.
    pub(crate) fn migrate(&self) -> anyhow::Result<()> {
        let mut client = self.connect()?;
        let mut tx = client.transaction()?;
        migrations::apply(&mut tx, &migrations::all())?;
        Ok(tx.commit()?)
    }

    /// Starts the private database again if it has died. Call it from the main thread.
    pub(crate) fn revive(&mut self) -> anyhow::Result<()> {
        self.cluster.as_mut().map_or(Ok(()), Cluster::revive)
    }

    /// The connections for requests and workers. They live on the current runtime.
    pub(crate) fn pool(&self) -> anyhow::Result<Database> {
        Database::new(&self.target, self.connections, self.statements.clone())
    }
}

/// The id of the PostgreSQL process that answers.
fn server_process(client: &mut postgres::Client) -> Result<i32, postgres::Error> {
    Ok(client.query_typed("SELECT pg_backend_pid()", &[])?[0].get(0))
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cluster {
            Some(cluster) => write!(
                f,
                "the private PostgreSQL in {}",
                cluster.data_dir.display()
            ),
            None => write!(f, "{} (DATABASE_URL)", self.target),
        }
    }
}
