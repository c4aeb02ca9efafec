//! Reading the JSON files that people keep, edit and send: records and component files.

use std::cell::Cell;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Unexpected, Visitor};
use serde_json::{Map, Value};

const MAX_DEPTH: usize = 32;
/// Two bytes can spell a value that takes 32 in memory, or a hundred with its key.
const MAX_VALUES: usize = 1_000_000;
/// Errors quote strings, in up to six times their size, and the keys of all levels together.
const MAX_STRING_BYTES: usize = 1 << 20;
const MAX_KEY_BYTES: usize = 4096;

/// How large a file may be. Its objects and arrays are counted too, since each costs far more
/// memory and time than the few bytes that spell it.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) bytes: usize,
    pub(crate) containers: usize,
}

/// Why a file cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum DocumentError {
    #[error("The file is larger than {limit} bytes.")]
    TooLarge { limit: usize },
    #[error("The file is neither UTF-8 nor UTF-16 with a byte order mark.")]
    Encoding,
    #[error("The file is empty.")]
    Empty,
    #[error("The file is not JSON: {cause}.")]
    NotJson { cause: serde_json::Error },
    #[error("The file must hold a JSON object, in braces.")]
    NoObject,
    /// JSON that is ambiguous or past a limit.
    #[error("{path}: {cause}.")]
    Refused {
        path: String,
        cause: serde_json::Error,
    },
}

/// Reads UTF-8, or UTF-16 with a byte order mark. Refuses what two readers could take
/// differently: a key that is given twice or that serde_json reserves, and a number that is not whole.
pub(crate) fn read(bytes: &[u8], limits: Limits) -> Result<Map<String, Value>, DocumentError> {
    read_with(Numbers::Whole, bytes, limits)
}

#[derive(Clone, Copy)]
pub(crate) enum Numbers {
    Whole,
    /// For a caller that refuses the others itself.
    Any,
}

pub(crate) fn read_with(
    numbers: Numbers,
    bytes: &[u8],
    limits: Limits,
) -> Result<Map<String, Value>, DocumentError> {
    if bytes.len() > limits.bytes {
        return Err(DocumentError::TooLarge {
            limit: limits.bytes,
        });
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        return Err(DocumentError::Encoding);
    }
    if text.trim().is_empty() {
        return Err(DocumentError::Empty);
    }
    let strict = Strict {
        numbers,
        depth: 0,
        values: &Cell::new(0),
        containers: &Cell::new(0),
        max_containers: limits.containers,
    };
    let mut json = serde_json::Deserializer::from_str(&text);
    let mut track = serde_path_to_error::Track::new();
    let value = strict.deserialize(serde_path_to_error::Deserializer::new(
        &mut json, &mut track,
    ));
    match value.and_then(|value| json.end().map(|()| value)) {
        Ok(Value::Object(fields)) => Ok(fields),
        Ok(_) => Err(DocumentError::NoObject),
        Err(cause) if cause.is_data() => Err(DocumentError::Refused {
            path: track.path().to_string(),
            cause,
        }),
        Err(cause) => Err(DocumentError::NotJson { cause }),
    }
}

#[derive(Clone, Copy)]
struct Strict<'a> {
    numbers: Numbers,
    depth: usize,
    values: &'a Cell<usize>,
    containers: &'a Cell<usize>,
    max_containers: usize,
}

impl Strict<'_> {
    fn inside<E: Error>(mut self) -> Result<Self, E> {
        self.depth += 1;
        self.containers.set(self.containers.get() + 1);
        if self.depth > MAX_DEPTH {
            Err(E::custom(format!(
                "nested more than {MAX_DEPTH} levels deep"
            )))
        } else if self.containers.get() > self.max_containers {
            let most = self.max_containers;
            Err(E::custom(format!("more than {most} objects and arrays")))
        } else {
            Ok(self)
        }
    }
}

impl<'de> DeserializeSeed<'de> for Strict<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        self.values.set(self.values.get() + 1);
        if self.values.get() > MAX_VALUES {
            return Err(D::Error::custom(format!("more than {MAX_VALUES} values")));
        }
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Strict<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Value, E> {
        match self.numbers {
            Numbers::Whole => Err(E::invalid_type(Unexpected::Float(value), &self)),
            Numbers::Any => Ok(value.into()),
        }
    }

    fn visit_str<E: Error>(self, value: &str) -> Result<Value, E> {
        if value.len() > MAX_STRING_BYTES {
            let cause = format!("a string of more than {MAX_STRING_BYTES} bytes");
            return Err(E::custom(cause));
        }
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        let inside = self.inside()?;
        let mut items = Vec::new();
        while let Some(item) = source.next_element_seed(inside)? {
            items.push(item);
        }
        Ok(items.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        let inside = self.inside()?;
        let mut fields = Map::new();
        while let Some(key) = source.next_key::<String>()? {
            if key.len() > MAX_KEY_BYTES {
                let cause = format!("a key of more than {MAX_KEY_BYTES} bytes");
                return Err(A::Error::custom(cause));
            }
            if fields.contains_key(&key) {
                return Err(A::Error::custom(format!("the key `{key}` is given twice")));
            }
            // serde_json gives such keys a meaning, so what holds one would be read back as another value.
            if key.starts_with("$serde_json::private::") {
                return Err(A::Error::custom(format!("the key `{key}` is reserved")));
            }
            fields.insert(key, source.next_value_seed(inside)?);
        }
        Ok(fields.into())
    }
}
