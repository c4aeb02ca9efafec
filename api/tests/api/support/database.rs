//! One PostgreSQL for the whole run, and a fresh database in it for each test.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use postgres::{NoTls, Row};

struct Cluster {
    /// Without a database's name.
    base_url: String,
    /// Ends, and removes its files, when this process's exit closes its standard input.
    _holder: Child,
}

static CLUSTER: LazyLock<Cluster> = LazyLock::new(|| {
    let dir = tempfile::Builder::new()
        .prefix("parvis-test-")
        .tempdir()
        .unwrap()
        .keep();
    let mut holder = Command::new("sh");
    holder.args([
        "-c",
        r#"trap : INT TERM; "$0" hold-database --data-dir "$1"; rm -rf "$1""#,
    ]);
    holder.arg(env!("CARGO_BIN_EXE_parvis")).arg(dir);
    let mut holder = holder
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut url = String::new();
    BufReader::new(holder.stdout.take().unwrap())
        .read_line(&mut url)
        .unwrap();
    let base_url = url
        .trim()
        .strip_suffix("/postgres")
        .expect("PostgreSQL starts")
        .to_owned();

    // Tests kill processes but never the machine, so they need not wait for the disk.
    let mut admin = postgres::Client::connect(url.trim(), NoTls).unwrap();
    admin.batch_execute("ALTER SYSTEM SET fsync = off").unwrap();
    admin.batch_execute("SELECT pg_reload_conf()").unwrap();
    Cluster {
        base_url,
        _holder: holder,
    }
});

/// An empty database, dropped with this value.
pub(crate) struct Database {
    pub(crate) name: String,
    pub(crate) url: String,
}

impl Database {
    pub(crate) fn create() -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let name = format!("test_{}", COUNT.fetch_add(1, Ordering::Relaxed));
        Self::administer(&format!("CREATE DATABASE {name}")).unwrap();
        Self {
            url: format!("{}/{name}", CLUSTER.base_url),
            name,
        }
    }

    pub(crate) fn connect(&self) -> postgres::Client {
        postgres::Client::connect(&self.url, NoTls).unwrap()
    }

    #[track_caller]
    pub(crate) fn sql(&self, statement: &str) -> Vec<Row> {
        self.connect().query(statement, &[]).unwrap()
    }

    /// The number of rows in `from`: a table, and perhaps a `WHERE`.
    #[track_caller]
    pub(crate) fn count(&self, from: &str) -> i64 {
        self.sql(&format!("SELECT count(*) FROM {from}"))[0].get(0)
    }

    /// Runs a statement from outside any test's database.
    pub(crate) fn administer(statement: &str) -> Result<(), postgres::Error> {
        postgres::Client::connect(&format!("{}/postgres", CLUSTER.base_url), NoTls)?
            .batch_execute(statement)
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        Self::administer(&format!("DROP DATABASE {} WITH (FORCE)", self.name)).ok();
    }
}
