//! What clap leaves undone for settings that come from environment variables.

use std::env;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, Parser};

/// Parses the command line or exits. Call it before any thread is started.
pub(super) fn parse<T: Parser>() -> T {
    let command = T::command();
    let arguments: Vec<&Arg> = command
        .get_subcommands()
        .flat_map(Command::get_arguments)
        .collect();
    // Compose files and unit files turn an unset variable into an empty one.
    for variable in arguments.iter().filter_map(|argument| argument.get_env()) {
        if env::var(variable).is_ok_and(|value| value.trim().is_empty()) {
            // SAFETY: no other thread is running.
            unsafe { env::remove_var(variable) };
        }
    }
    T::try_parse().unwrap_or_else(|error| match variable_behind(&error, &arguments) {
        Some(variable) => {
            eprintln!("{variable} is set in the environment.");
            error.exit()
        }
        None => error.exit(),
    })
}

/// Clap names only the flag, even when the bad value came from its variable.
fn variable_behind(error: &clap::Error, arguments: &[&Arg]) -> Option<String> {
    if !matches!(
        error.kind(),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation
    ) {
        return None;
    }
    let named = error.get(ContextKind::InvalidArg)?.to_string();
    let flag = named.strip_prefix("--")?.split(' ').next()?;
    let variable = arguments
        .iter()
        .find(|argument| argument.get_long() == Some(flag))?
        .get_env()?;
    env::var_os(variable).map(|_| variable.display().to_string())
}
