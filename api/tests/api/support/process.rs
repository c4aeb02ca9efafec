//! Child processes that do not outlive the test run.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::sync::{LazyLock, mpsc};

use tempfile::NamedTempFile;

use super::eventually;

/// The binary under test, untouched by the developer's own settings. `PARVIS_BINARY` names another,
/// such as an installed one.
pub(crate) fn parvis() -> Command {
    let binary = std::env::var_os("PARVIS_BINARY");
    let mut command = Command::new(binary.unwrap_or(env!("CARGO_BIN_EXE_parvis").into()));
    command.stdin(Stdio::null());
    for (name, _) in std::env::vars() {
        if name == "DATABASE_URL"
            || name.starts_with("PGSSL")
            || name.starts_with("PARVIS_") && !name.starts_with("PARVIS_POSTGRES_")
        {
            command.env_remove(name);
        }
    }
    command
}

/// Starts a child that, on Linux, is killed with the test run even if no destructor runs.
pub(crate) fn spawn(mut command: Command) -> Child {
    // The signal comes when the parent *thread* ends, so one lasting thread starts all children.
    type Order = (Command, mpsc::Sender<std::io::Result<Child>>);
    static PARENT: LazyLock<mpsc::Sender<Order>> = LazyLock::new(|| {
        let (sender, orders) = mpsc::channel::<Order>();
        std::thread::spawn(move || {
            for (mut command, reply) in orders {
                reply.send(command.spawn()).unwrap();
            }
        });
        sender
    });
    #[cfg(target_os = "linux")]
    // SAFETY: between fork and exec, code may neither allocate nor lock. This is one system call.
    unsafe {
        use rustix::process::{Signal, set_parent_process_death_signal};
        command.pre_exec(|| Ok(set_parent_process_death_signal(Some(Signal::KILL))?));
    }
    let program = command.get_program().to_owned();
    let (reply, child) = mpsc::channel();
    PARENT.send((command, reply)).unwrap();
    child
        .recv()
        .unwrap()
        .unwrap_or_else(|error| panic!("cannot start {program:?}: {error}"))
}

/// Waits for the child's exit. One that goes on and on is killed, and fails the test.
#[track_caller]
pub(super) fn wait(what: &str, child: Child) -> ExitStatus {
    struct KillOnDrop(Child);
    impl Drop for KillOnDrop {
        fn drop(&mut self) {
            self.0.kill().ok();
            self.0.wait().ok();
        }
    }
    let mut child = KillOnDrop(child);
    eventually(&format!("{what} ends"), || child.0.try_wait().unwrap())
}

/// A command that has ended.
pub(crate) struct Ran(Output);

#[track_caller]
pub(crate) fn run(command: &mut Command) -> Ran {
    // Files, since a full pipe would stop a child that nobody reads from.
    let [stdout, stderr] = [(); 2].map(|()| NamedTempFile::new().unwrap());
    command
        .stdout(stdout.reopen().unwrap())
        .stderr(stderr.reopen().unwrap());
    let child = command.spawn().unwrap();
    Ran(Output {
        status: wait(&format!("{command:?}"), child),
        stdout: fs::read(stdout).unwrap(),
        stderr: fs::read(stderr).unwrap(),
    })
}

impl Ran {
    pub(crate) fn status_and_output(self) -> (i32, String) {
        (
            self.0.status.code().unwrap(),
            String::from_utf8(self.0.stdout).unwrap(),
        )
    }

    /// `None` if a signal ended it.
    pub(crate) fn code(&self) -> Option<i32> {
        self.0.status.code()
    }

    /// Asserts success and returns standard output.
    #[track_caller]
    pub(crate) fn succeeds(self) -> String {
        assert!(
            self.0.status.success(),
            "{}",
            String::from_utf8_lossy(&self.0.stderr)
        );
        String::from_utf8(self.0.stdout).unwrap()
    }

    /// Asserts failure with a message that contains `words`, and returns the message.
    #[track_caller]
    pub(crate) fn fails_with(self, words: &str) -> String {
        let message = String::from_utf8(self.0.stderr).unwrap();
        assert!(!self.0.status.success(), "it succeeded: {message}");
        assert!(message.contains(words), "expected {words:?} in: {message}");
        message
    }
}
