//! Finds out whether JSON failed to parse because of a field or a variant that its type lacks.
//!
//! serde reports those two through constructors of their own, but serde_json's error keeps only
//! their English. So the JSON is read once more, with an error type that keeps the difference.

use std::fmt::Display;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use serde_json::Value;

/// A name that a type does not have.
#[derive(Debug)]
pub(super) enum Unknown {
    Variant(String),
    Field(String),
}

/// `None` if the text is a `T`, or if the first thing wrong with it is something else.
pub(super) fn find<T: DeserializeOwned>(json: &str) -> Option<Unknown> {
    let value = serde_json::from_str(json).ok()?;
    T::deserialize(Probe(&value)).err()?.0
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?}")]
struct ProbeError(Option<Unknown>);

impl de::Error for ProbeError {
    fn custom<T: Display>(_: T) -> Self {
        ProbeError(None)
    }

    fn unknown_variant(name: &str, _: &[&str]) -> Self {
        ProbeError(Some(Unknown::Variant(name.to_owned())))
    }

    fn unknown_field(name: &str, _: &[&str]) -> Self {
        ProbeError(Some(Unknown::Field(name.to_owned())))
    }
}

struct Probe<'a>(&'a Value);

impl<'de> Deserializer<'de> for Probe<'de> {
    type Error = ProbeError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ProbeError> {
        match self.0 {
            Value::Array(items) => visitor.visit_seq(SeqDeserializer::new(items.iter().map(Probe))),
            Value::Object(fields) => {
                let fields = fields.iter().map(|(key, value)| (&**key, Probe(value)));
                visitor.visit_map(MapDeserializer::new(fields))
            }
            Value::String(text) => visitor.visit_borrowed_str(text),
            scalar => scalar.deserialize_any(visitor).map_err(de::Error::custom),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ProbeError> {
        match self.0 {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, ProbeError> {
        match self.0 {
            Value::String(name) => visitor.visit_enum(name.as_str().into_deserializer()),
            _ => self.deserialize_any(visitor),
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

impl<'de> IntoDeserializer<'de, ProbeError> for Probe<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
