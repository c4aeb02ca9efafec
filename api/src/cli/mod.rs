//! The command line: a file per subcommand.

mod admin;
mod backup;
mod environment;
mod hold_database;
mod openapi;
mod restore;
mod serve;
mod simulate;

/// A server for playing board games slowly, over days.
#[derive(clap::Parser)]
#[command(name = "parvis", version)]
enum Command {
    /// Run the server.
    Serve(Box<crate::settings::Settings>),
    /// Print the OpenAPI document.
    Openapi,
    /// Let bots play each other, offline.
    Simulate(simulate::Arguments),
    /// Look after a server, whether or not it is running.
    Admin(admin::Arguments),
    /// Write all data to one file, whether or not the server is running.
    Backup(backup::Arguments),
    /// Load a backup into an empty database.
    Restore(restore::Arguments),
    /// For tests: run the private database and print its URL, until standard input closes.
    #[command(hide = true)]
    HoldDatabase(crate::database::DatabaseSettings),
}

pub(crate) fn run() -> anyhow::Result<()> {
    match environment::parse() {
        Command::Serve(settings) => serve::run(*settings),
        Command::Openapi => openapi::run(),
        Command::Simulate(arguments) => simulate::run(arguments),
        Command::Admin(arguments) => admin::run(arguments),
        Command::Backup(arguments) => backup::run(arguments),
        Command::Restore(arguments) => restore::run(arguments),
        Command::HoldDatabase(settings) => hold_database::run(&settings),
    }
}
