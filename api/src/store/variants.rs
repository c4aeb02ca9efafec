//! Plain enums, whose names are the same in the database as on the wire.

use serde::Serialize;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

pub(crate) fn name(variant: impl Serialize) -> String {
    match serde_json::to_value(variant) {
        Ok(serde_json::Value::String(name)) => name,
        _ => unreachable!("the variant holds no data"),
    }
}

/// The reverse of [`name`]. `None` for a name that a later version has stored.
pub(super) fn named<Variant: DeserializeOwned>(name: &str) -> Option<Variant> {
    Variant::deserialize(IntoDeserializer::<value::Error>::into_deserializer(name)).ok()
}
