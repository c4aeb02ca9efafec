//! The keys that a server publishes, and which of them it has revoked.

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;

use super::file::{LIMITS, Record};
use super::receipt::{PublicKey, Receipt};
use crate::document;

/// The keys with which a server says that it signs records.
pub struct PublishedKeys(Vec<PublishedKey>);

struct PublishedKey {
    key: PublicKey,
    revoked_at: Option<Timestamp>,
}

impl PublishedKeys {
    /// Reads a JWKS, passing over keys for other purposes.
    ///
    /// # Errors
    /// If the file is no JWKS, or the `revoked_at` of a key for records is no time.
    pub fn read(bytes: &[u8]) -> Result<PublishedKeys, String> {
        let file = document::read(bytes, LIMITS).map_err(|cause| cause.to_string())?;
        let jwks = file.get("keys").and_then(Value::as_array);
        let jwks = jwks.ok_or("The file has no list of `keys`, so it is no JWKS.")?;
        let mut keys = Vec::new();
        for (index, jwk) in jwks.iter().enumerate() {
            if jwk["crv"] == "Ed25519"
                && jwk.get("purpose").is_none_or(|to| to == "records")
                && let Some(x) = jwk["x"].as_str()
            {
                keys.push(PublishedKey {
                    key: PublicKey::of(x),
                    revoked_at: Option::deserialize(&jwk["revoked_at"])
                        .map_err(|cause| format!("keys[{index}].revoked_at: {cause}."))?,
                });
            }
        }
        Ok(PublishedKeys(keys))
    }

    /// When the server revoked the key that signed this record; `None` if it has not, or the key is
    /// none of these. The record still verifies, but whoever got hold of the key could have made it.
    pub fn record_key_revoked_at(&self, record: &Record) -> Option<Timestamp> {
        self.revoked_at(record.key_id())
    }

    /// The same for the key that a receipt names, which [`Record::check_receipt`] holds it to.
    pub fn receipt_key_revoked_at(&self, receipt: &str) -> Option<Timestamp> {
        self.revoked_at(&Receipt::read_pasted(receipt)?.kid)
    }

    fn revoked_at(&self, kid: &str) -> Option<Timestamp> {
        let listings = self.0.iter().filter(|listed| listed.key.kid == kid);
        listings.filter_map(|listed| listed.revoked_at).min()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &PublicKey> {
        self.0.iter().map(|listed| &listed.key)
    }
}
