//! What clap leaves undone for settings that come from environment variables.

use std::env;

use clap::error::{ContextKind, ErrorKind};
use clap::{Args, Command, Parser};

/// Parses the command line or exits.
pub(super) fn parse<T: Parser>() -> T {
    let mut command = ignoring_empty_variables(T::command());
    let matches = command.try_get_matches_from_mut(env::args_os());
    let parsed = matches.and_then(|matches| T::from_arg_matches(&matches));
    parsed.unwrap_or_else(|error| {
        if let Some(variable) = variable_behind(&error, &command) {
            eprintln!("{variable} is set in the environment.");
        }
        error.exit()
    })
}

/// The settings that a command would have if it were given no flags.
pub(super) fn without_flags<T: Args>() -> Result<T, clap::Error> {
    let command = ignoring_empty_variables(T::augment_args(Command::new("parvis")));
    T::from_arg_matches(&command.try_get_matches_from(["parvis"])?)
}

/// Compose files and unit files turn an unset variable into an empty one, which clap would take
/// for a value. So a setting whose variable is empty is given no variable at all.
fn ignoring_empty_variables(command: Command) -> Command {
    let is_empty = |variable| env::var(variable).is_ok_and(|value| value.trim().is_empty());
    command
        .mut_args(|argument| match argument.get_env() {
            Some(variable) if is_empty(variable.to_owned()) => argument.env(None),
            _ => argument,
        })
        .mut_subcommands(ignoring_empty_variables)
}

/// Clap names only the flag, even when the bad value came from its variable.
fn variable_behind(error: &clap::Error, command: &Command) -> Option<String> {
    if !matches!(
        error.kind(),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation
    ) {
        return None;
    }
    let named = error.get(ContextKind::InvalidArg)?.to_string();
    let flag = named.strip_prefix("--")?.split(' ').next()?;
    let variable = command
        .get_subcommands()
        .flat_map(Command::get_arguments)
        .find(|argument| argument.get_long() == Some(flag))?
        .get_env()?;
    env::var_os(variable).map(|_| variable.display().to_string())
}
