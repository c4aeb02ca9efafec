//! `parvis openapi`

use crate::http::openapi;
use crate::platform::files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Print the JSON Schema of a game's record instead.
    #[arg(long)]
    record_schema: bool,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    if arguments.record_schema {
        return files::print(openapi::record::text().lines());
    }
    files::print(openapi::text().lines())
}
