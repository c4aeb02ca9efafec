//! Component files: the printed values of a game, as data that an owner of the box can correct.
//!
//! A file states its `format`. Stored games name their file by its hash, so a file is never
//! rewritten: a later rules version upgrades its own copy while reading it.

use std::borrow::Cow;
use std::fmt::{self, Debug};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::Version;
use crate::expectations::in_json_terms;
use crate::text::Text;

/// The `values` of a component file. Every struct in it denies unknown fields.
///
/// One type serves all rules versions, so a field that a later format adds needs a default that
/// gives the earlier behaviour.
pub(crate) trait Components: DeserializeOwned + PartialEq + Debug + Send + Sync {
    /// Rewrites the `values` of a file of this format into the next one. They have not been
    /// checked, and may be any JSON.
    fn upgrade(_format: u32, _values: &mut Value) {}

    /// Checks the values and fills any tables derived from them. Records from strangers carry
    /// component sets too: refuse whatever could make the engine panic, overflow, hang or stall.
    ///
    /// `format` is the one that the file was written in. What a released format allowed stays
    /// allowed, since games are stored with such files: a stricter check applies only from a new
    /// format on. `assumed` is the file's list of stand-ins, for the glossary.
    fn prepare(&mut self, format: u32, assumed: &[Assumption]) -> Result<(), ComponentError>;
}

/// A component value that is a stand-in, because the printed one is not known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Assumption {
    /// Where it stands under the component file's `values`: keys joined by dots, `*` for any.
    pub(crate) key: String,
    #[schema(value_type = String)]
    #[serde(deserialize_with = "note")]
    pub(crate) note: Text,
}

fn note<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Text, D::Error> {
    Ok(Text::from_components("", &String::deserialize(from)?))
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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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

    pub(crate) fn key(&self) -> &str {
        &self.key
    }

    pub(crate) fn cause(&self) -> &str {
        &self.cause
    }
}

/// A whole component file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ComponentFile<C> {
    pub(crate) ruleset: String,
    #[serde(default = "first_format")]
    format: u32,
    /// Counts the corrections made to this file.
    pub(crate) revision: u32,
    pub(crate) assumed: Vec<Assumption>,
    pub(crate) values: C,
}

/// The format of a file that states none.
fn first_format() -> u32 {
    1
}

/// A file's `format`, which decides how the rest of it is read.
pub(crate) fn format_of(file: &Value) -> Result<u32, ComponentError> {
    let stated = file.get("format").map(u32::deserialize);
    let format = stated.unwrap_or(Ok(first_format()));
    format.map_err(|cause| ComponentError::outside_values("format", in_json_terms(cause)))
}

impl<C: Components> ComponentFile<C> {
    /// Reads a file, in a format that the version plays with, as that version understands it.
    pub(crate) fn read(json: &Value, version: &Version) -> Result<Self, ComponentError> {
        let mut json = Cow::Borrowed(json);
        for format in format_of(&json)?..*version.formats.end() {
            if let Some(values) = json.to_mut().get_mut("values") {
                C::upgrade(format, values);
            }
        }
        let mut file: Self = serde_path_to_error::deserialize(&*json).map_err(|error| {
            ComponentError::outside_values(error.path(), in_json_terms(error.inner()))
        })?;
        if file.revision == 0 {
            return Err(ComponentError::outside_values(
                "revision",
                "must be 1 or more",
            ));
        }
        file.values.prepare(file.format, &file.assumed)?;
        Ok(file)
    }
}
