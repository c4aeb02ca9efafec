//! Somebody's bot, as a child process: it reads a game on one line, and answers with a command on one.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use rustix::process::{Pid, Signal, kill_process_group};
use serde_json::Value;

use crate::platform::files;

const MAX_ANSWER: usize = 64 << 10;

#[derive(clap::Args, Clone, Copy)]
pub(super) struct Patience {
    /// How long a program may take over one decision.
    #[arg(long, value_name = "SECONDS", default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    timeout: u64,
}

/// It is ended when this is dropped.
pub(super) struct Program {
    command: String,
    patience: Duration,
    child: Child,
    games: Sender<String>,
    answers: Receiver<Vec<u8>>,
}

impl Program {
    /// The shell runs `command`. What it writes to standard error is passed on.
    pub(super) fn start(command: &str, patience: Patience) -> anyhow::Result<Self> {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", command])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        // A group of its own, so that ending the shell ends what that has started.
        let mut child = (shell.process_group(0).spawn()).context("cannot start `sh`")?;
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
        });
        Ok(Self {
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
        self.answer().map_err(|error| anyhow!("{self} {error}"))
    }

    fn answer(&mut self) -> anyhow::Result<Value> {
        let line = match self.answers.recv_timeout(self.patience) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => bail!(
                "has not answered in {} s. It must end each answer with a line break and flush its output; if it needs longer, raise --timeout",
                self.patience.as_secs()
            ),
            Err(RecvTimeoutError::Disconnected) => {
                match self.end().and_then(|status| status.code()) {
                    Some(code) => bail!(
                        "has ended with exit status {code} instead of answering. It must go on reading, a line for each decision"
                    ),
                    None => bail!(
                        "has closed its output, or was ended by a signal, instead of answering"
                    ),
                }
            }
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

    fn end(&mut self) -> Option<std::process::ExitStatus> {
        // A program that has just closed its output is usually about to end, and its status says why.
        for _ in 0..20 {
            if let Ok(Some(status)) = self.child.try_wait() {
                return Some(status);
            }
            std::thread::sleep(Duration::from_millis(50));
        }
        None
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
        kill_process_group(Pid::from_child(&self.child), Signal::KILL).ok();
        self.child.wait().ok();
    }
}
