//! `parvis components`

use std::path::PathBuf;

use parvis_domain::internal::catalog;

use crate::platform::files;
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
            let ruleset = catalog::find(&ruleset)?;
            files::print(ruleset.component_file().lines())
        }
        Task::Check { file } => {
            let set = own_components::read_file(&file)?;
            let (name, hash) = (set.ruleset().name(), set.hash());
            let verdict = format!("Sound components for {name}, with the hash {hash}.");
            files::print(
                [verdict]
                    .into_iter()
                    .chain(own_components::upgrade_note(&set)),
            )
        }
    }
}
