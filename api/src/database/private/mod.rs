//! The PostgreSQL that Parvis runs itself when there is no `DATABASE_URL`.
//!
//! It listens on a Unix socket only, and the mode of that socket's directory is its access control.
//! "Cluster" is PostgreSQL's word for all the data of one server.

mod binaries;
mod download;
mod no_xml;
mod owner;

use std::fs::{self, File, TryLockError};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use rustix::process::{Pid, Signal, kill_process};
use sha2::{Digest, Sha256};

use super::database_url::DatabaseUrl;
use super::settings::DatabaseSettings;
use super::tls::TlsOptions;
use owner::Owner;

/// Recovery after a power cut can take a while.
const START_TIMEOUT: Duration = Duration::from_secs(120);
/// PostgreSQL refuses to start while processes of its predecessor are still on their way out.
const PREDECESSOR_TIMEOUT: Duration = Duration::from_secs(3);
/// PostgreSQL's fast shutdown, then its immediate one, then the end of a frozen one, each with the
/// time that it gets. The last two lose no commit: the next start replays the write-ahead log.
const WAYS_TO_STOP: [(Signal, Duration); 3] = [
    (Signal::INT, Duration::from_secs(5)),
    (Signal::QUIT, Duration::from_secs(1)),
    (Signal::KILL, Duration::from_secs(1)),
];
/// A socket's whole path must fit in about 100 bytes.
const MAX_SOCKET_DIR: usize = 85;

pub(crate) struct PrivatePostgres {
    pub(super) data_dir: PathBuf,
    /// Absent when another process runs the cluster.
    running: Option<Running>,
}

struct Running {
    postgres: Child,
    /// Starts it again.
    command: Command,
    /// Held so that no other process starts or stops this cluster.
    _lock: File,
}

impl PrivatePostgres {
    /// Starts the cluster in the data directory, making it first if need be.
    pub(crate) fn start(settings: &DatabaseSettings) -> anyhow::Result<Self> {
        let data_dir = &settings.data_dir()?;
        let cluster = Self::start_unless_running(data_dir, settings)?;
        ensure!(
            cluster.running.is_some(),
            "another Parvis is using {}. If that is a command such as `backup`, wait for it to end. \
             Otherwise give this one its own --data-dir, or give both a DATABASE_URL",
            data_dir.display()
        );
        Ok(cluster)
    }

    /// Uses the cluster that exists in the data directory, starting it only if nobody has.
    pub(super) fn join_or_start(settings: &DatabaseSettings) -> anyhow::Result<Self> {
        let data_dir = &settings.data_dir()?;
        ensure!(
            data_dir.join("postgres").exists(),
            "there is no database in {}. Give the server's --data-dir or DATABASE_URL",
            data_dir.display()
        );
        Self::start_unless_running(data_dir, settings)
    }

    fn start_unless_running(data_dir: &Path, settings: &DatabaseSettings) -> anyhow::Result<Self> {
        let unusable = || {
            format!(
                "cannot use the data directory {} (--data-dir)",
                data_dir.display()
            )
        };
        fs::create_dir_all(data_dir).with_context(unusable)?;
        let data_dir = data_dir.canonicalize().with_context(unusable)?;
        let lock = File::create(data_dir.join("lock")).with_context(unusable)?;
        let running = match lock.try_lock() {
            Ok(()) => {
                let mut command = prepare(&data_dir, settings)?;
                let postgres = command.spawn().context("cannot run postgres")?;
                Some(Running {
                    postgres,
                    command,
                    _lock: lock,
                })
            }
            Err(TryLockError::WouldBlock) => None,
            Err(TryLockError::Error(error)) => return Err(error).with_context(unusable),
        };
        let mut cluster = Self { data_dir, running };
        cluster.wait_until_ready()?;
        Ok(cluster)
    }

    pub(crate) fn url(&self) -> String {
        let socket_dir = socket_dir(&self.data_dir);
        let bytes = socket_dir.as_os_str().as_encoded_bytes();
        let host: String = url::form_urlencoded::byte_serialize(bytes).collect();
        format!("postgres://parvis@{}/postgres", host.replace('+', "%20"))
    }

    pub(super) fn revive(&mut self) -> anyhow::Result<()> {
        if let Some(running) = &mut self.running
            && let Some(status) = running.postgres.try_wait()?
        {
            tracing::error!(%status, "the private PostgreSQL has stopped; starting it again");
            running.postgres = running.command.spawn()?;
        }
        Ok(())
    }

    fn wait_until_ready(&mut self) -> anyhow::Result<()> {
        let url = DatabaseUrl::parse(&self.url(), TlsOptions::default())?;
        let Some(running) = &mut self.running else {
            return Ok(());
        };
        let started = Instant::now();
        while url.connect().is_err() {
            let ended = running.postgres.try_wait()?.is_some();
            if ended && started.elapsed() < PREDECESSOR_TIMEOUT {
                std::thread::sleep(Duration::from_millis(500));
                running.postgres = running.command.spawn()?;
            } else if ended || started.elapsed() > START_TIMEOUT {
                let log = fs::read_to_string(log_file(&self.data_dir))?;
                bail!("the private PostgreSQL did not start:\n{}", log.trim_end());
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        Ok(())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        for (signal, time) in WAYS_TO_STOP {
            if !is_alive(&mut self.postgres) {
                return;
            }
            if signal == Signal::KILL {
                kill_children(&self.postgres);
            }
            // The child has not been reaped, so the id is still its own.
            kill_process(Pid::from_child(&self.postgres), signal).ok();
            let sent = Instant::now();
            while sent.elapsed() < time && is_alive(&mut self.postgres) {
                std::thread::sleep(Duration::from_millis(5));
            }
        }
    }
}

fn is_alive(child: &mut Child) -> bool {
    matches!(child.try_wait(), Ok(None))
}

/// Frozen ones would outlive their parent, and hold the shared memory that the next start needs. Each
/// has a session of its own, so there is no group to signal. Only Linux lists them.
fn kill_children(parent: &Child) {
    let list = format!("/proc/{0}/task/{0}/children", parent.id());
    let list = fs::read_to_string(list).unwrap_or_default();
    for child in list
        .split_whitespace()
        .filter_map(|id| Pid::from_raw(id.parse().ok()?))
    {
        kill_process(child, Signal::KILL).ok();
    }
}

/// Gets the cluster ready to run, and returns the command that runs it.
fn prepare(data_dir: &Path, settings: &DatabaseSettings) -> anyhow::Result<Command> {
    let home = data_dir.join("postgres");
    let data = home.join("data");
    let major = fs::read_to_string(data.join("PG_VERSION"))
        .ok()
        .and_then(|text| text.trim().parse().ok());
    let bin = binaries::find(settings, major)?;
    let owner = Owner::of(&home)?;
    owner.open_way_into(data_dir)?;
    owner.make_private_dir(&home)?;
    owner.make_private_dir(&socket_dir(data_dir))?;

    if !data.exists() {
        initialise(&owner, &bin, &data)?;
    } else if UnixStream::connect(socket_dir(data_dir).join(".s.PGSQL.5432")).is_ok() {
        // A killed Parvis can leave its PostgreSQL behind. The socket tells; the pid file may
        // be from before a reboot, and name some other process.
        owner
            .command(&bin.join("pg_ctl"))
            .args(["stop", "-m", "fast", "-D"])
            .arg(&data)
            .output()?;
    }

    let log = owner::create_private_file(&log_file(data_dir))?;
    let mut postgres = owner.command(&bin.join("postgres"));
    postgres.arg("-D").arg(&data);
    // Quoted, because the option is a comma-separated list.
    postgres
        .arg("-k")
        .arg(format!("\"{}\"", socket_dir(data_dir).display()));
    postgres.args([
        "-p",
        "5432",
        "-c",
        "listen_addresses=",
        "-c",
        "log_error_verbosity=terse",
    ]);
    postgres.stdout(Stdio::null()).stderr(log);
    Ok(postgres)
}

/// Builds the cluster beside its place, so that an interrupted start leaves no half of one.
fn initialise(owner: &Owner, bin: &Path, data: &Path) -> anyhow::Result<()> {
    let fresh = data.with_extension("new");
    if fresh.exists() {
        fs::remove_dir_all(&fresh)?;
    }
    let output = owner
        .command(&bin.join("initdb"))
        .args(["-U", "parvis", "--auth-local=trust", "--auth-host=reject"])
        .args(["-E", "UTF8", "--locale=C", "--data-checksums", "-D"])
        .arg(&fresh)
        .output()
        .with_context(|| format!("cannot run initdb from {}", bin.display()))?;
    ensure!(
        output.status.success(),
        "initdb failed:\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(fs::rename(fresh, data)?)
}

fn socket_dir(data_dir: &Path) -> PathBuf {
    let home = data_dir.join("postgres");
    if home.as_os_str().len() <= MAX_SOCKET_DIR {
        return home;
    }
    let digest = Sha256::digest(home.as_os_str().as_encoded_bytes());
    format!("/tmp/parvis-{}", hex::encode(&digest[..8])).into()
}

fn log_file(data_dir: &Path) -> PathBuf {
    data_dir.join("postgres.log")
}
