//! Component files: the printed values of a game, as data that an owner of the box can correct.

use std::fmt::{self, Debug};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The `values` of a component file. Every struct in it denies unknown fields.
pub(crate) trait Components: DeserializeOwned + PartialEq + Debug + Send + Sync {
    /// Checks the values and fills any tables derived from them. Records from strangers carry
    /// component sets too: refuse whatever could make the engine panic, overflow, hang or stall.
    ///
    /// `assumed` is the file's list of stand-ins, for the glossary.
    fn prepare(&mut self, assumed: &[Assumption]) -> Result<(), ComponentError>;
}

/// A component value that is a stand-in, because the printed one is not known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Assumption {
    /// Where it stands under the component file's `values`: keys joined by dots, `*` for any.
    pub(crate) key: String,
    pub(crate) note: String,
}

impl Assumption {
    /// Whether it marks the value at this key, a part of it, or something that holds it.
    pub(crate) fn covers(&self, key: &str) -> bool {
        let mut parts = self.key.split('.').zip(key.split('.'));
        parts.all(|(marked, part)| marked == "*" || marked == part)
    }
}

/// What JSON, and so a component file, calls a variant of a string enum.
pub(crate) fn wire_name(variant: impl Serialize) -> String {
    serde_plain::to_string(&variant).expect("a variant without fields has a name")
}

/// What is wrong with a component file, and where.
#[derive(Debug, thiserror::Error)]
#[error("{key}: {cause}")]
pub struct ComponentError {
    key: String,
    cause: String,
}

impl ComponentError {
    /// `key` is the path under `values`, as in `persons.monk.rats`.
    pub(crate) fn new(key: impl fmt::Display, cause: impl fmt::Display) -> ComponentError {
        ComponentError::outside_values(format_args!("values.{key}"), cause)
    }

    /// `key` is the path from the top of the file, as in `revision`.
    pub(crate) fn outside_values(
        key: impl fmt::Display,
        cause: impl fmt::Display,
    ) -> ComponentError {
        ComponentError {
            key: key.to_string(),
            cause: cause.to_string(),
        }
    }
}

/// A whole component file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ComponentFile<C> {
    pub(crate) ruleset: String,
    /// Counts the corrections made to this file.
    pub(crate) revision: u32,
    pub(crate) assumed: Vec<Assumption>,
    pub(crate) values: C,
}

impl<C: Components> ComponentFile<C> {
    pub(crate) fn read(json: &serde_json::Value) -> Result<Self, ComponentError> {
        let mut file: Self =
            serde_path_to_error::deserialize(json).map_err(|error| ComponentError {
                key: error.path().to_string(),
                cause: error.inner().to_string(),
            })?;
        file.values.prepare(&file.assumed)?;
        Ok(file)
    }
}
