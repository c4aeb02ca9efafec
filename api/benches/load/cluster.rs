//! A PostgreSQL with its default settings, fsync included, on a loopback port: the peer cannot use
//! the server's private one, which has a socket only.

use std::net::TcpListener;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// PostgreSQL will not run as root; this is `nobody`.
const UNPRIVILEGED: u32 = 65_534;

pub(crate) struct Cluster {
    directory: TempDir,
    port: u16,
}

impl Cluster {
    pub(crate) fn start() -> Self {
        // Not the default temporary directory, which may be memory.
        let directory = TempDir::new_in("/var/tmp").unwrap();
        if is_root() {
            std::os::unix::fs::chown(&directory, Some(UNPRIVILEGED), Some(UNPRIVILEGED)).unwrap();
        }
        let port = TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap()
            .port();
        let cluster = Self { directory, port };
        cluster.run(
            "initdb",
            &["-U", "bench", "--auth=trust", "-E", "UTF8", "--locale=C"],
        );
        let options = format!("-h 127.0.0.1 -p {port} -k ''");
        cluster.run("pg_ctl", &["start", "-o", &options, "-l", "log"]);
        cluster
    }

    /// `PATH`, and where Debian keeps PostgreSQL's programs.
    pub(crate) fn search_path(&self) -> std::ffi::OsString {
        let mut places: Vec<PathBuf> =
            std::env::split_paths(&std::env::var_os("PATH").unwrap()).collect();
        let versions = std::fs::read_dir("/usr/lib/postgresql")
            .into_iter()
            .flatten()
            .flatten();
        places.extend(versions.map(|version| version.path().join("bin")));
        std::env::join_paths(places).unwrap()
    }

    fn run(&self, program: &str, arguments: &[&str]) {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .env("PATH", self.search_path())
            .env("PGDATA", "data");
        if is_root() {
            command.uid(UNPRIVILEGED).gid(UNPRIVILEGED);
        }
        let status = command
            .current_dir(&self.directory)
            .stdout(Stdio::null())
            .status();
        assert!(
            status.expect("PostgreSQL is installed").success(),
            "{program} failed"
        );
    }

    pub(crate) fn url(&self, database: &str) -> String {
        format!("postgres://bench@127.0.0.1:{}/{database}", self.port)
    }

    pub(crate) async fn execute(&self, database: &str, sql: &str) {
        let (client, link) = tokio_postgres::connect(&self.url(database), tokio_postgres::NoTls)
            .await
            .unwrap();
        tokio::spawn(link);
        client.batch_execute(sql).await.unwrap();
    }

    /// Makes a database, with nothing left to write from the part before.
    pub(crate) async fn create(&self, database: &str) -> String {
        self.execute("postgres", &format!("CREATE DATABASE {database}"))
            .await;
        self.execute("postgres", "CHECKPOINT").await;
        self.url(database)
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.run("pg_ctl", &["stop", "-m", "immediate"]);
    }
}

fn is_root() -> bool {
    // SAFETY: it takes nothing and cannot fail.
    unsafe { libc::geteuid() == 0 }
}
