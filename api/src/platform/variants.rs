//! Plain enums as text. Their serde names serve in the database, on the wire and in messages alike.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) fn name(variant: impl Serialize) -> String {
    serde_plain::to_string(&variant).expect("the variant holds no data")
}

/// The reverse of [`name`]. `None` for a name that a later version has stored.
pub(crate) fn named<Variant: DeserializeOwned>(name: &str) -> Option<Variant> {
    serde_plain::from_str(name).ok()
}
