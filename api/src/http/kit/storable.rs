//! Refusing JSON that could not be stored and read again.
//!
//! Some of a body is kept as it came, such as a text or the value of a plan's condition. Three
//! things in valid JSON would break that, wherever they stand:
//! - PostgreSQL's text cannot hold NUL.
//! - serde_json reads 127 levels at most, and a value is stored some levels deeper than it was sent.
//!   So that library's own limit would let in a plan that made its game unreadable.
//! - serde_json takes an object whose first key is one of its private ones for JSON inside a string.
//!   It parses that with a fresh limit on depth, and fails if it is anything else.

use std::cell::Cell;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

pub(super) const MAX_DEPTH: usize = 32;
const PRIVATE_KEYS: &str = "$serde_json::private::";

pub(super) enum Unstorable {
    NotJson(serde_json::Error),
    TooDeep,
    /// A string or a key.
    Text(serde_path_to_error::Error<serde_json::Error>),
}

/// An ordinary turn has neither the characters nor enough brackets for any of the three, and is
/// not parsed here at all.
pub(super) fn check(json: &str) -> Result<(), Unstorable> {
    let openings = json.bytes().filter(|byte| matches!(byte, b'{' | b'['));
    if openings.count() <= MAX_DEPTH && !json.contains('\\') && !json.contains('$') {
        return Ok(());
    }
    let too_deep = &Cell::new(false);
    let mut parser = serde_json::Deserializer::from_str(json);
    let mut track = serde_path_to_error::Track::new();
    let tracked = serde_path_to_error::Deserializer::new(&mut parser, &mut track);
    let outcome = Check { depth: 0, too_deep }.deserialize(tracked);
    outcome.map_err(|cause| {
        if too_deep.get() {
            Unstorable::TooDeep
        } else if cause.is_data() {
            Unstorable::Text(serde_path_to_error::Error::new(track.path(), cause))
        } else {
            Unstorable::NotJson(cause)
        }
    })
}

/// Visits a value, and keeps nothing of it.
#[derive(Clone, Copy)]
struct Check<'a> {
    depth: usize,
    too_deep: &'a Cell<bool>,
}

impl Check<'_> {
    fn one_level_down<E: Error>(self) -> Result<Self, E> {
        if self.depth == MAX_DEPTH {
            self.too_deep.set(true);
            return Err(E::custom("too deep"));
        }
        Ok(Self {
            depth: self.depth + 1,
            ..self
        })
    }
}

impl<'de> DeserializeSeed<'de> for Check<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Check<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_u64<E>(self, _: u64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        if text.contains('\0') {
            return Err(E::custom("remove the NUL character (\\u0000)"));
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let inside = self.one_level_down()?;
        while items.next_element_seed(inside)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        let inside = self.one_level_down()?;
        while let Some(key) = fields.next_key::<String>()? {
            self.visit_str::<A::Error>(&key)?;
            if key.starts_with(PRIVATE_KEYS) {
                return Err(A::Error::custom(format!("the key `{key}` is reserved")));
            }
            fields.next_value_seed(inside)?;
        }
        Ok(())
    }
}
