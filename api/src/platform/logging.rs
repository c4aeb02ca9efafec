//! Structured logs on standard error. No secret is ever logged: no headers, bodies, paths or queries.

use std::io::{IsTerminal, stderr};

use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

#[derive(clap::Args)]
#[command(next_help_heading = "Logs")]
pub(crate) struct LogSettings {
    /// What to log: a level, then levels for single modules.
    #[arg(
        long,
        env = "PARVIS_LOG",
        value_name = "FILTER",
        default_value = "warn,parvis=info", value_parser = filter
    )]
    log: Targets,

    /// How to write logs; auto is text on a terminal and JSON elsewhere.
    #[arg(
        long,
        env = "PARVIS_LOG_FORMAT",
        default_value = "auto",
        ignore_case = true
    )]
    log_format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Auto,
    Text,
    Json,
}

impl LogSettings {
    pub(crate) fn shows_secrets(&self) -> bool {
        let of_libraries = self
            .log
            .iter()
            .filter(|(target, _)| !target.starts_with("parvis"));
        let mut levels = of_libraries
            .map(|(_, level)| level)
            .chain(self.log.default_level());
        levels.any(|level| level > LevelFilter::INFO)
    }

    pub(crate) fn install(&self) {
        let terminal = stderr().is_terminal();
        let lines = tracing_subscriber::fmt::layer().with_writer(stderr);
        let lines = match (self.log_format, terminal) {
            (Format::Text, _) | (Format::Auto, true) => lines.with_ansi(terminal).boxed(),
            (Format::Json, _) | (Format::Auto, false) => lines.json().flatten_event(true).boxed(),
        };
        tracing_subscriber::registry()
            .with(lines)
            .with(self.log.clone())
            .init();
    }
}

/// Left to itself, `Targets` takes a mistyped level for a module's name, and logs nothing.
fn filter(text: &str) -> Result<Targets, &'static str> {
    let text = text.replace(' ', "");
    let sound = text
        .split(',')
        .all(|part| part.contains('=') || part.parse::<LevelFilter>().is_ok());
    text.parse()
        .ok()
        .filter(|_| sound)
        .ok_or("expected levels such as info, or warn,parvis=debug")
}
