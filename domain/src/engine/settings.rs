//! Reading a ruleset's options and standing orders from JSON.

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::rules::Ruleset;

/// Why a game cannot be set up as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("{ruleset} takes {} to {} seats, not {given}.", possible.start(), possible.end())]
    Seats {
        ruleset: &'static str,
        possible: RangeInclusive<u8>,
        given: u8,
    },
    #[error("Wrong options for {ruleset}: {cause}.")]
    Options {
        ruleset: &'static str,
        cause: String,
    },
    /// The options do not go together, for the reason that the ruleset gives.
    #[error("{0}")]
    Conflict(String),
}

/// Standing orders that the ruleset does not have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Wrong standing orders: {cause}.")]
pub struct OrdersError {
    cause: String,
}

/// Reads a struct of settings; null stands for all defaults.
fn read<T: DeserializeOwned + Default, E>(
    json: &Value,
    error: impl FnOnce(String) -> E,
) -> Result<T, E> {
    match json {
        Value::Null => Ok(T::default()),
        Value::Object(_) => {
            serde_path_to_error::deserialize(json).map_err(|cause| error(cause.to_string()))
        }
        _ => Err(error("expected an object".to_owned())),
    }
}

pub(super) fn read_options<R: Ruleset>(json: &Value) -> Result<R::Options, SetupError> {
    let ruleset = R::ABOUT.name;
    let options = read(json, |cause| SetupError::Options { ruleset, cause })?;
    R::check_options(&options).map_err(SetupError::Conflict)?;
    Ok(options)
}

pub(super) fn read_orders<R: Ruleset>(json: &Value) -> Result<R::Orders, OrdersError> {
    read(json, |cause| OrdersError { cause })
}
