//! The command line: a file or folder per subcommand.

mod admin;
mod backup;
mod components;
mod doctor;
mod engine;
mod environment;
mod hold_database;
mod language;
mod openapi;
mod play;
mod program;
mod program_table;
mod replay;
mod restore;
mod serve;
mod simulate;
mod verify;

use std::process::ExitCode;

/// A server for playing board games slowly, over days.
#[derive(clap::Parser)]
#[command(name = "parvis", version)]
enum Command {
    /// Run the server.
    Serve(Box<crate::settings::Settings>),
    /// Print the OpenAPI document.
    Openapi(openapi::Arguments),
    /// Check a game's record, or a file of one record a line, offline.
    Verify(verify::Arguments),
    /// Tell a recorded game, or show one of its positions.
    Replay(replay::Arguments),
    /// Print or check a component file.
    #[command(subcommand)]
    Components(components::Task),
    /// Check a translation.
    #[command(subcommand)]
    Language(language::Task),
    /// Let bots play each other, offline.
    Simulate(simulate::Arguments),
    /// Let a program of yours play on a server.
    Play(play::Arguments),
    /// Offer the rules over standard input and output, one line of JSON each way.
    Engine,
    /// Look after a server, whether or not it is running.
    Admin(admin::Arguments),
    /// Check a server's set-up, and say how to mend what is wrong. Give it the server's settings.
    Doctor(Box<doctor::Arguments>),
    /// Write all data to one file, whether or not the server is running.
    Backup(backup::Arguments),
    /// Load a backup into an empty database.
    Restore(restore::Arguments),
    /// For tests: run the private database and print its URL, until standard input closes.
    #[command(hide = true)]
    HoldDatabase(crate::database::DatabaseSettings),
}

/// The exit status for a record from a newer Parvis. Any other failure has 1, and clap's own have 2.
const NEWER_RECORD: u8 = 3;
/// The exit status of `parvis verify` for a file that holds nothing.
const NO_RECORD: u8 = 4;

/// Does what the command line asks, and reports a failure on standard error.
pub fn run() -> ExitCode {
    let Err(error) = dispatch() else {
        return ExitCode::SUCCESS;
    };
    eprintln!("error: {error:#}");
    if error.is::<verify::NewerRecord>() {
        return NEWER_RECORD.into();
    }
    if error.is::<verify::NoRecord>() {
        return NO_RECORD.into();
    }
    ExitCode::FAILURE
}

fn dispatch() -> anyhow::Result<()> {
    match environment::parse() {
        Command::Serve(settings) => serve::run(*settings),
        Command::Openapi(arguments) => openapi::run(&arguments),
        Command::Verify(arguments) => verify::run(&arguments),
        Command::Replay(arguments) => replay::run(&arguments),
        Command::Components(task) => components::run(task),
        Command::Language(task) => language::run(task),
        Command::Simulate(arguments) => simulate::run(arguments),
        Command::Play(arguments) => play::run(arguments),
        Command::Engine => engine::run(),
        Command::Admin(arguments) => admin::run(arguments),
        Command::Doctor(arguments) => doctor::run(*arguments),
        Command::Backup(arguments) => backup::run(arguments),
        Command::Restore(arguments) => restore::run(arguments),
        Command::HoldDatabase(settings) => hold_database::run(&settings),
    }
}
