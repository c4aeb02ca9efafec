//! Child processes that do not outlive the test run.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{LazyLock, mpsc};

/// The binary under test, untouched by the developer's own settings. `PARVIS_BINARY` names another,
/// such as an installed one.
pub(crate) fn parvis() -> Command {
    let binary = std::env::var_os("PARVIS_BINARY");
    let mut command = Command::new(binary.unwrap_or(env!("CARGO_BIN_EXE_parvis").into()));
    for (name, _) in std::env::vars() {
        if name == "DATABASE_URL"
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
    // SAFETY: `prctl` is async-signal-safe and touches no memory.
    unsafe {
        command.pre_exec(|| {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            Ok(())
        });
    }
    let program = command.get_program().to_owned();
    let (reply, child) = mpsc::channel();
    PARENT.send((command, reply)).unwrap();
    child
        .recv()
        .unwrap()
        .unwrap_or_else(|error| panic!("cannot start {program:?}: {error}"))
}

/// A command that has ended.
pub(crate) struct Ran(std::process::Output);

pub(crate) fn run(command: &mut Command) -> Ran {
    Ran(command.output().unwrap())
}

impl Ran {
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
