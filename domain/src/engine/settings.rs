//! Reading a ruleset's options from JSON.

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::canonical::to_value;
use crate::expectations::in_json_terms;
use crate::rules::{ComponentError, OptionConflict, Ruleset};
use crate::text;
use crate::text::{Text, ToText};

/// Why a game cannot be set up as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum SetupError {
    Seats {
        ruleset: Text,
        possible: RangeInclusive<u8>,
        given: u8,
    },
    Options {
        ruleset: Text,
        cause: Text,
    },
    Conflict(Text),
    Version {
        ruleset: Text,
        version: u32,
    },
    /// The component set is sound, but for other versions of the rules.
    Components {
        ruleset: Text,
        version: u32,
        cause: ComponentError,
    },
}

impl ToText for SetupError {
    fn to_text(&self) -> Text {
        match self {
            SetupError::Seats {
                ruleset,
                possible,
                given,
            } => text!(
                "setup-seats",
                ruleset,
                least = possible.start(),
                most = possible.end(),
                given
            ),
            SetupError::Options { ruleset, cause } => text!("setup-options", ruleset, cause),
            SetupError::Conflict(why) => why.clone(),
            SetupError::Version { ruleset, version } => text!("setup-version", ruleset, version),
            SetupError::Components {
                ruleset,
                version,
                cause,
            } => text!(
                "setup-components",
                ruleset,
                version,
                cause = cause.to_string()
            ),
        }
    }
}

/// Reads a struct of settings; null stands for all defaults.
pub(super) fn read<T: DeserializeOwned + Default, E>(
    json: &Value,
    error: impl FnOnce(Text) -> E,
) -> Result<T, E> {
    match json {
        Value::Null => Ok(T::default()),
        Value::Object(_) => serde_path_to_error::deserialize(json)
            .map_err(|cause| error(Text::verbatim(in_json_terms(cause)))),
        _ => Err(error(text!("setup-no-object"))),
    }
}

/// An option that the version offers, if it is left out, gets that version's default. One that
/// only later versions offer is refused, and its field keeps the earlier behaviour.
pub(super) fn read_options<R: Ruleset>(
    version: u32,
    json: &Value,
) -> Result<R::Options, SetupError> {
    let ruleset = R::ABOUT.name();
    let wrong = |cause| SetupError::Options {
        ruleset: ruleset.clone(),
        cause,
    };
    let offered = R::options(version);
    let mut given: Map<String, Value> = read(json, wrong)?;
    for setting in &offered {
        given
            .entry(setting.name)
            .or_insert(to_value(&setting.default));
    }
    let is_later = |name: &&String| offered.iter().all(|setting| setting.name != *name);
    let later = given.keys().find(is_later).cloned();
    let options = read(&given.into(), wrong)?;
    if let Some(name) = later {
        return Err(wrong(text!("setup-later-option", version, name)));
    }
    R::check_options(&options).map_err(|OptionConflict(why)| SetupError::Conflict(why))?;
    Ok(options)
}

/// The options as a log holds them: all that the version offers, and no others.
pub(super) fn complete_options<R: Ruleset>(
    version: u32,
    json: &Value,
) -> Result<Value, SetupError> {
    let mut all = to_value(&read_options::<R>(version, json)?);
    let offered = R::options(version).into_iter();
    Ok(offered
        .map(|setting| (setting.name, all[setting.name].take()))
        .collect())
}
