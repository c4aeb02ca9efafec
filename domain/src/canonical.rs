//! FROZEN. Canonical JSON and the hashes made of it.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use sha2::{Digest as _, Sha256};
use utoipa::ToSchema;

/// The value without white space, object keys in byte order.
pub(crate) fn bytes(value: &Value) -> Vec<u8> {
    let mut out = Vec::with_capacity(256);
    write(value, &mut out);
    out
}

fn write(value: &Value, out: &mut Vec<u8>) {
    match value {
        Value::Array(items) => {
            out.push(b'[');
            for (index, item) in items.iter().enumerate() {
                if index > 0 {
                    out.push(b',');
                }
                write(item, out);
            }
            out.push(b']');
        }
        Value::Object(fields) => {
            // Sorted here, since any crate in a build can turn serde_json's own order off.
            let mut fields: Vec<_> = fields.iter().collect();
            fields.sort_unstable_by_key(|(key, _)| *key);
            out.push(b'{');
            for (index, (key, field)) in fields.into_iter().enumerate() {
                if index > 0 {
                    out.push(b',');
                }
                write_scalar(key, out);
                out.push(b':');
                write(field, out);
            }
            out.push(b'}');
        }
        scalar => write_scalar(scalar, out),
    }
}

fn write_scalar(scalar: &impl Serialize, out: &mut Vec<u8>) {
    serde_json::to_writer(out, scalar).expect("a JSON scalar serialises into memory");
}

/// For this crate's own types, which have string keys only and so cannot fail to serialise.
pub(crate) fn to_value(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("domain types serialise")
}

/// 32 bytes, as 64 lower-case hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, ToSchema)]
#[schema(value_type = String, pattern = "^[0-9a-f]{64}$")]
pub struct Digest(pub [u8; 32]);

impl Digest {
    /// SHA-256 of the label, a zero byte and the parts. The label keeps uses apart.
    pub(crate) fn of(label: &str, parts: &[&[u8]]) -> Digest {
        let mut hash = Sha256::new_with_prefix(label);
        hash.update([0]);
        for part in parts {
            hash.update(part);
        }
        Digest(hash.finalize().into())
    }

    /// What a game's first entry calls a component file.
    pub(crate) fn of_components(json: &Value) -> Digest {
        Digest::of("parvis/components", &[&bytes(json)])
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = [0; 64];
        hex::encode_to_slice(self.0, &mut digits).map_err(|_| fmt::Error)?;
        f.write_str(str::from_utf8(&digits).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Digest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Digest {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Digest, D::Error> {
        let digits = String::deserialize(deserializer)?;
        let mut digest = [0; 32];
        let upper_case = digits.bytes().any(|digit| digit.is_ascii_uppercase());
        if upper_case || hex::decode_to_slice(digits, &mut digest).is_err() {
            return Err(serde::de::Error::custom(
                "expected 64 lower-case hexadecimal digits",
            ));
        }
        Ok(Digest(digest))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn keys_are_sorted_and_only_what_json_requires_is_escaped() {
        let value = json!({"b": [1, -2, null, true], "a": {"é": "\"\\\n\u{1}/é", "z": {}}});
        let expected = r#"{"a":{"z":{},"é":"\"\\\n\u0001/é"},"b":[1,-2,null,true]}"#;
        assert_eq!(super::bytes(&value), expected.as_bytes());
    }
}
