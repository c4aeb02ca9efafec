//! Somebody's bot, as a child process: it reads a game on one line, and answers with a command on one.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use parking_lot::Mutex;
use rustix::process::{Pid, Signal, kill_process_group};
use serde_json::Value;
use tokio::signal::unix::{SignalKind, signal};

use crate::platform::files;

const MAX_ANSWER: usize = 64 << 10;

#[derive(clap::Args, Clone, Copy)]
pub(super) struct Patience {
    /// How long a program may take over one decision.
    #[arg(long, value_name = "SECONDS", default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    timeout: u64,
}

/// The process groups of the programs that run.
static GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A terminal's Ctrl-C does not reach a program, which has a process group of its own. So it is passed on,
/// as is SIGTERM, and whoever asks a program next fails and can tidy up. A second signal ends us at once.
fn end_programs_on_signals() -> std::io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let listen = |kind| runtime.block_on(async { signal(kind) });
    let (mut interrupt, mut terminate) = (
        listen(SignalKind::interrupt())?,
        listen(SignalKind::terminate())?,
    );
    std::thread::spawn(move || {
        loop {
            runtime.block_on(async {
                tokio::select! { _ = interrupt.recv() => {} _ = terminate.recv() => {} }
            });
            let is_second = INTERRUPTED.swap(true, Ordering::SeqCst);
            for group in GROUPS.lock().iter() {
                kill_process_group(*group, Signal::KILL).ok();
            }
            if is_second {
                std::process::exit(1);
            }
        }
    });
    Ok(())
}

pub(super) fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::SeqCst)
}

/// It is ended when this is dropped.
pub(super) struct Program {
    /// Set once it has closed its output, and so can answer no more.
    pub(super) is_silent: Arc<AtomicBool>,
    command: String,
    patience: Duration,
    child: Child,
    games: Sender<String>,
    answers: Receiver<Vec<u8>>,
}

impl Program {
    /// The shell runs `command`. What it writes to standard error is passed on.
    pub(super) fn start(command: &str, patience: Patience) -> anyhow::Result<Self> {
        static WATCHING: LazyLock<std::io::Result<()>> = LazyLock::new(end_programs_on_signals);
        WATCHING.as_ref().context("cannot listen for signals")?;
        let mut shell = Command::new("sh");
        shell
            .args(["-c", command])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        // A group of its own, so that ending the shell ends what that has started.
        let mut child = (shell.process_group(0).spawn()).context("cannot start `sh`")?;
        GROUPS.lock().push(Pid::from_child(&child));
        let is_silent = Arc::new(AtomicBool::new(false));
        let fell_silent = Arc::clone(&is_silent);
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (mut input, output) = pipes.expect("both are piped");
        // A pipe blocks without a time limit, in either direction, so each has a thread.
        let ((games, to_write), (read, answers)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(1));
        std::thread::spawn(move || {
            to_write
                .iter()
                .try_for_each(|game| input.write_all(game.as_bytes()))
        });
        std::thread::spawn(move || {
            let mut output = BufReader::new(output);
            loop {
                let mut line = Vec::new();
                let length =
                    (output.by_ref().take(MAX_ANSWER as u64 + 1)).read_until(b'\n', &mut line);
                if !matches!(length, Ok(1..))
                    || !line.trim_ascii().is_empty() && read.send(line).is_err()
                {
                    break;
                }
            }
            fell_silent.store(true, Ordering::SeqCst);
        });
        Ok(Self {
            is_silent,
            command: command.to_owned(),
            patience: Duration::from_secs(patience.timeout),
            child,
            games,
            answers,
        })
    }

    /// Asks for a decision. `game` is JSON without a line break.
    pub(super) fn decide(&mut self, game: String) -> anyhow::Result<Value> {
        // If it has ended, reading will tell.
        self.games.send(game + "\n").ok();
        let answer = self.answer();
        ensure!(!is_interrupted(), "interrupted");
        answer.map_err(|error| anyhow!("{self} {error}"))
    }

    /// The error for a program that [is silent](Self::is_silent).
    pub(super) fn silence(&mut self) -> anyhow::Error {
        let how = self.how_it_ended();
        anyhow!("{self} {how}")
    }

    fn answer(&mut self) -> anyhow::Result<Value> {
        let line = match self.answers.recv_timeout(self.patience) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => bail!(
                "has not answered in {} s. It must end each answer with a line break and flush its output; if it needs longer, raise --timeout",
                self.patience.as_secs()
            ),
            Err(RecvTimeoutError::Disconnected) => bail!(self.how_it_ended()),
        };
        ensure!(
            line.len() <= MAX_ANSWER,
            "has answered with a line of more than {MAX_ANSWER} bytes"
        );
        let (line, ..) = encoding_rs::UTF_8.decode(&line);
        let command = serde_json::from_str(&line).ok().filter(Value::is_object);
        command.with_context(|| {
            let line = files::quoting(line.trim());
            format!("has answered `{line}`, which is no JSON object. Print the `command` of one of `you.prompt.choices`, and anything else to standard error")
        })
    }

    fn how_it_ended(&mut self) -> String {
        // A program that has just closed its output is usually about to end, and its status says why.
        for _ in 0..20 {
            match self
                .child
                .try_wait()
                .ok()
                .flatten()
                .map(|status| status.code())
            {
                Some(Some(code)) => {
                    return format!(
                        "has ended with exit status {code}. It must go on reading, and answer each line with one"
                    );
                }
                Some(None) => return "was ended by a signal".to_owned(),
                None => std::thread::sleep(Duration::from_millis(50)),
            }
        }
        "has closed its output".to_owned()
    }

    /// The error for a command that the rules do not take.
    pub(super) fn refused(&self, command: &Value, why: impl ToString) -> anyhow::Error {
        let (command, why) = (files::quoting(command), files::quoting(why));
        anyhow!("{self} has answered {command}, which is refused: {why}")
    }
}

impl std::fmt::Display for Program {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "the program `{}`", self.command)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let group = Pid::from_child(&self.child);
        GROUPS.lock().retain(|other| *other != group);
        kill_process_group(group, Signal::KILL).ok();
        self.child.wait().ok();
    }
}
