//! The PostgreSQL that Parvis runs itself when there is no `DATABASE_URL`.
//!
//! It listens on a Unix socket only, and the mode of that socket's directory is its access control.

mod owner;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use sha2::{Digest, Sha256};

use super::{DatabaseSettings, Target, binaries};
use owner::Owner;

/// Recovery after a power cut can take a while.
const START_TIMEOUT: Duration = Duration::from_secs(120);
/// A socket's whole path must fit in about 100 bytes.
const LONGEST_SOCKET_DIR: usize = 85;

pub(crate) struct Cluster {
    pub(super) data_dir: PathBuf,
    /// Absent when another process runs the cluster.
    running: Option<Running>,
}

struct Running {
    postgres: Child,
    /// Held so that no other process starts or stops this cluster.
    _lock: File,
}

pub(super) fn default_data_dir() -> anyhow::Result<PathBuf> {
    if owner::is_root() {
        // PostgreSQL will not run as root, and no other user may enter root's home.
        return Ok("/var/lib/parvis".into());
    }
    let data_home = std::env::var_os("XDG_DATA_HOME")
        .map(PathBuf::from)
        .filter(|dir| dir.is_absolute());
    let data_home = data_home.or_else(|| Some(std::env::home_dir()?.join(".local/share")));
    Ok(data_home
        .context("there is no home directory; give --data-dir")?
        .join("parvis"))
}

impl Cluster {
    /// Starts the cluster in `data_dir`, making it first if need be.
    pub(super) fn start(data_dir: &Path, settings: &DatabaseSettings) -> anyhow::Result<Self> {
        let cluster = Self::start_unless_running(data_dir, settings)?;
        ensure!(
            cluster.running.is_some(),
            "another Parvis is using {}. Give this one its own --data-dir, or give both a DATABASE_URL",
            data_dir.display()
        );
        Ok(cluster)
    }

    /// Uses the cluster that exists in `data_dir`, starting it only if nobody has.
    pub(super) fn join_or_start(
        data_dir: &Path,
        settings: &DatabaseSettings,
    ) -> anyhow::Result<Self> {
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
            Ok(()) => Some(Running {
                postgres: spawn(&data_dir, settings)?,
                _lock: lock,
            }),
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

    fn wait_until_ready(&mut self) -> anyhow::Result<()> {
        let target = Target::parse(&self.url())?;
        let Some(running) = &mut self.running else {
            return Ok(());
        };
        let started = Instant::now();
        while target.connect().is_err() {
            if running.postgres.try_wait()?.is_some() || started.elapsed() > START_TIMEOUT {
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
        if let Ok(None) = self.postgres.try_wait() {
            // SAFETY: the child has not been reaped, so the id is still its own.
            // SIGINT is PostgreSQL's "fast shutdown".
            unsafe { libc::kill(self.postgres.id() as libc::pid_t, libc::SIGINT) };
            self.postgres.wait().ok();
        }
    }
}

fn spawn(data_dir: &Path, settings: &DatabaseSettings) -> anyhow::Result<Child> {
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
    } else if data.join("postmaster.pid").exists() {
        // A killed Parvis can leave its PostgreSQL behind. If that is gone too, this just fails.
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
    postgres
        .spawn()
        .with_context(|| format!("cannot run postgres from {}", bin.display()))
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
    if home.as_os_str().len() <= LONGEST_SOCKET_DIR {
        return home;
    }
    let digest = Sha256::digest(home.as_os_str().as_encoded_bytes());
    format!("/tmp/parvis-{}", hex::encode(&digest[..8])).into()
}

fn log_file(data_dir: &Path) -> PathBuf {
    data_dir.join("postgres.log")
}
