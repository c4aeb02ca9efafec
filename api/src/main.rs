//! The Parvis server and its command-line tools. `docs/architecture.md` is the map.

mod accounts;
mod allocator;
mod app;
mod cli;
mod clock;
mod database;
mod files;
mod http;
mod keys;
mod lane;
mod limits;
mod logging;
mod metrics;
mod notify;
mod play;
mod problem;
mod pruning;
mod secrets;
mod settings;
mod social;
mod store;
mod stream;
mod workers;

use std::process::ExitCode;

fn main() -> ExitCode {
    allocator::keep_large_blocks_apart();
    match cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
