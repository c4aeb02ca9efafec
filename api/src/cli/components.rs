//! `parvis components`

use std::path::PathBuf;

use anyhow::Error;
use parvis_domain::internal::Title;

use crate::files;
use crate::play::own_components;

#[derive(clap::Subcommand)]
pub(super) enum Task {
    /// Print a ruleset's built-in component file, to correct a copy of it.
    Show { ruleset: String },
    /// Check a component file as `serve --components` would.
    Check {
        /// The file, or `-` for standard input.
        file: PathBuf,
    },
}

pub(super) fn run(task: Task) -> anyhow::Result<()> {
    match task {
        Task::Show { ruleset } => {
            let title = Title::find(&ruleset).map_err(Error::msg)?;
            files::print(title.component_file().lines())
        }
        Task::Check { file } => {
            let set = own_components::read_file(&file)?;
            let (name, hash) = (set.title().name(), set.hash());
            files::print([format!(
                "Sound components for {name}, with the hash {hash}."
            )])
        }
    }
}
