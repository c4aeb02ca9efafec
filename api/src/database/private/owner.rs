//! The system user that runs the private PostgreSQL: ourselves, unless we are root.

use std::fs::{self, DirBuilder, File, Metadata, Permissions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use rustix::process::{getegid, geteuid};

pub(super) struct Owner {
    uid: u32,
    gid: u32,
}

pub(super) fn is_root() -> bool {
    geteuid().is_root()
}

pub(super) fn create_private_file(path: &Path) -> io::Result<File> {
    File::options()
        .write(true)
        .create(true)
        .truncate(true)
        .mode(0o600)
        .open(path)
}

impl Owner {
    /// Who runs the cluster in `home`. For root, that is whoever owns it already.
    pub(super) fn of(home: &Path) -> anyhow::Result<Self> {
        if !is_root() {
            return Ok(Self::current());
        }
        fs::metadata(home)
            .ok()
            .filter(|home| home.uid() != 0)
            .map(|home| Self {
                uid: home.uid(),
                gid: home.gid(),
            })
            .or_else(|| Self::named("postgres"))
            .or_else(|| Self::named("nobody"))
            .context("PostgreSQL does not run as root, and there is no user postgres or nobody")
    }

    fn current() -> Self {
        Self {
            uid: geteuid().as_raw(),
            gid: getegid().as_raw(),
        }
    }

    fn named(name: &str) -> Option<Self> {
        uzers::get_user_by_name(name).map(|user| Self {
            uid: user.uid(),
            gid: user.primary_group_id(),
        })
    }

    /// Lets the owner pass through `data_dir`. Its parents are not ours to change.
    pub(super) fn open_way_into(&self, data_dir: &Path) -> anyhow::Result<()> {
        if !is_root() {
            return Ok(());
        }
        for parent in data_dir.ancestors().skip(1) {
            ensure!(
                self.may_enter(&fs::metadata(parent)?),
                "PostgreSQL does not run as root, and other users may not enter {0}. \
                 Choose a --data-dir outside it, or run: chmod o+x {0}",
                parent.display()
            );
        }
        let metadata = fs::metadata(data_dir)?;
        if !self.may_enter(&metadata) {
            fs::set_permissions(data_dir, Permissions::from_mode(metadata.mode() | 0o111))?;
        }
        Ok(())
    }

    fn may_enter(&self, dir: &Metadata) -> bool {
        let bit = match (dir.uid() == self.uid, dir.gid() == self.gid) {
            (true, _) => 0o100,
            (false, true) => 0o010,
            (false, false) => 0o001,
        };
        dir.mode() & bit != 0
    }

    pub(super) fn make_private_dir(&self, dir: &Path) -> anyhow::Result<()> {
        match DirBuilder::new().mode(0o700).create(dir) {
            Ok(()) => chown(dir, Some(self.uid), Some(self.gid))?,
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error).context(format!("cannot make {}", dir.display())),
        }
        let found = fs::symlink_metadata(dir)?;
        ensure!(
            found.is_dir() && found.uid() == self.uid,
            "{} must be a directory that belongs to user {}",
            dir.display(),
            self.uid
        );
        Ok(fs::set_permissions(dir, Permissions::from_mode(0o700))?)
    }

    /// Runs `program` as the owner, out of reach of the terminal's Ctrl-C, so that the server can
    /// drain before its database stops. On Linux it stops when the calling thread ends.
    pub(super) fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir("/")
            .stdin(Stdio::null())
            .process_group(0);
        if is_root() {
            command.uid(self.uid).gid(self.gid);
        }
        #[cfg(target_os = "linux")]
        stop_with_this_thread(&mut command);
        command
    }
}

/// So that even a Parvis that is killed leaves no PostgreSQL behind.
#[cfg(target_os = "linux")]
#[expect(
    unsafe_code,
    reason = "only the child can ask for this signal, and `pre_exec` is the one way to run code there"
)]
fn stop_with_this_thread(command: &mut Command) {
    use rustix::process::{Signal, set_parent_process_death_signal};
    let ask = || {
        set_parent_process_death_signal(Some(Signal::INT)).ok();
        Ok(())
    };
    // SAFETY: between fork and exec, code may neither allocate nor lock. This is one system call.
    unsafe { command.pre_exec(ask) };
}
