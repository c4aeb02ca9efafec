//! A PostgreSQL of one test's own, on a loopback port, for tests that stop it or configure it.

use std::fs::{self, Permissions};
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use postgres::NoTls;
use tempfile::TempDir;

use super::{Database, eventually, parvis, run, spawn};

/// Where the PostgreSQL programs of this test run are.
pub(crate) fn postgres_bin() -> PathBuf {
    let rows = Database::create().sql("SELECT setting FROM pg_config WHERE name = 'BINDIR'");
    rows[0].get::<_, String>(0).into()
}

/// A directory that PostgreSQL's user can pass through even when the tests run as root.
pub(crate) fn open_temp_dir() -> TempDir {
    open_dir_in(&std::env::temp_dir())
}

pub(crate) fn open_dir_in(parent: &Path) -> TempDir {
    let dir = TempDir::new_in(parent).unwrap();
    fs::set_permissions(&dir, Permissions::from_mode(0o755)).unwrap();
    dir
}

pub(crate) fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port()
}

pub(crate) struct Standalone {
    pub(crate) port: u16,
    process: Option<Child>,
    dir: TempDir,
}

impl Standalone {
    /// Makes a cluster that trusts the user `parvis`, and does not start it yet.
    pub(crate) fn create() -> Self {
        Self::create_in(open_temp_dir())
    }

    pub(crate) fn create_in(dir: TempDir) -> Self {
        run(parvis()
            .args(["hold-database", "--data-dir"])
            .arg(dir.path()))
        .succeeds();
        let cluster = Self {
            port: free_port(),
            process: None,
            dir,
        };
        cluster.write(
            "pg_hba.conf",
            "local all all trust\nhost all,replication all 127.0.0.1/32 trust",
        );
        cluster
    }

    /// A synchronous standby of this cluster. Neither has been started yet.
    pub(crate) fn standby(&self) -> Self {
        let standby = Self {
            port: free_port(),
            process: None,
            dir: open_temp_dir(),
        };
        run(Command::new("cp")
            .arg("-a")
            .arg(self.dir.path().join("postgres"))
            .arg(standby.dir.path()))
        .succeeds();
        self.write("postgresql.auto.conf", "synchronous_standby_names = '*'");
        standby.write(
            "postgresql.auto.conf",
            &format!("primary_conninfo = '{}'", self.url()),
        );
        standby.write("standby.signal", "");
        standby
    }

    pub(crate) fn connect(&self) -> postgres::Client {
        connect(&self.data(), self.port).unwrap()
    }

    /// Puts a private file into the data directory.
    pub(crate) fn write(&self, name: &str, contents: &str) {
        let (path, owner) = (self.data().join(name), fs::metadata(self.data()).unwrap());
        fs::write(&path, contents).unwrap();
        fs::set_permissions(&path, Permissions::from_mode(0o600)).unwrap();
        chown(&path, Some(owner.uid()), Some(owner.gid())).unwrap();
    }

    pub(crate) fn start(&mut self) {
        self.process = Some(spawn(self.command()));
        eventually("PostgreSQL answers", || {
            connect(&self.data(), self.port).ok()
        });
    }

    fn command(&self) -> Command {
        let (data, port) = (self.data(), self.port.to_string());
        let owner = fs::metadata(&data).unwrap();
        let bin = postgres_bin();
        let mut command = Command::new(bin.join("postgres"));
        // The fetched build's module for replication does not find the libpq beside it.
        command.env("LD_LIBRARY_PATH", bin.with_file_name("lib"));
        command
            .uid(owner.uid())
            .gid(owner.gid())
            .current_dir(&data)
            .stderr(Stdio::null());
        command
            .args(["-D", ".", "-F", "-h", "127.0.0.1", "-p", &port, "-k"])
            .arg(&data);
        command
    }

    /// Ends it without a checkpoint, as a crash would.
    pub(crate) fn crash(&mut self) {
        if let Some(mut process) = self.process.take() {
            signal(process.id().cast_signed(), libc::SIGQUIT);
            process.wait().unwrap();
        }
    }

    /// Starts it again if it has ended, as a service manager would.
    pub(crate) fn revive(&mut self) {
        let process = self.process.as_mut().unwrap();
        if process.try_wait().unwrap().is_some() {
            self.process = Some(spawn(self.command()));
        }
    }

    /// Stops all its processes until the value is dropped. Their sockets stay open.
    pub(crate) fn freeze(&self) -> Frozen {
        let mut client = self.connect();
        let postmaster = self.process.as_ref().unwrap().id().cast_signed();
        // It goes first, so that it neither starts nor reaps another.
        signal(postmaster, libc::SIGSTOP);
        let mut frozen = Frozen(vec![postmaster]);
        let rows = client
            .query("SELECT pid FROM pg_stat_activity", &[])
            .unwrap();
        // Closing it waits for an answer.
        drop(client);
        for pid in rows.iter().map(|row| row.get(0)) {
            signal(pid, libc::SIGSTOP);
            frozen.0.push(pid);
        }
        frozen
    }

    pub(crate) fn url(&self) -> String {
        format!("postgres://parvis@127.0.0.1:{}/postgres", self.port)
    }

    fn data(&self) -> PathBuf {
        self.dir.path().join("postgres/data")
    }
}

impl Drop for Standalone {
    fn drop(&mut self) {
        self.crash();
    }
}

pub(crate) struct Frozen(Vec<libc::pid_t>);

impl Drop for Frozen {
    fn drop(&mut self) {
        self.0
            .iter()
            .rev()
            .for_each(|pid| signal(*pid, libc::SIGCONT));
    }
}

/// For a process that has not been reaped, so that the id is still its own.
fn signal(pid: libc::pid_t, signal: libc::c_int) {
    // SAFETY: it takes no pointer.
    unsafe { libc::kill(pid, signal) };
}

fn connect(socket_dir: &Path, port: u16) -> Result<postgres::Client, postgres::Error> {
    postgres::Config::new()
        .host_path(socket_dir)
        .port(port)
        .user("parvis")
        .dbname("postgres")
        .connect(NoTls)
}
