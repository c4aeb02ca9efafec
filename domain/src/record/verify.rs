//! Checking a record, and players' receipts against it. Nothing in the file is taken on trust.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::file::FORMAT;
use super::receipt::{Claims, PublicKey, Receipt};
use super::{Endorsement, Record, Sealed, Secret};
use crate::canonical::{self, Digest, to_value};
use crate::catalog::{self, ComponentFileError};
use crate::document::{self, Limits};
use crate::engine::ComponentSet;
use crate::table::{Damage, Table};

pub(super) const LIMITS: Limits = Limits {
    bytes: Record::MOST_BYTES,
    containers: 200_000,
};

/// Why a record is not sound.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It is no JSON object, or past a limit.
    #[error("{0}")]
    Unreadable(String),
    /// A field beside the entries is wrong.
    #[error("{name}: {cause}")]
    Field { name: String, cause: String },
    /// The first entry that is wrong or missing.
    #[error(transparent)]
    Entry(#[from] Damage),
    /// A receipt says nothing about this record, for or against.
    #[error("{0}")]
    Receipt(String),
}

impl Fault {
    pub(super) fn field(name: &str, cause: impl ToString) -> Fault {
        Fault::Field {
            name: name.to_owned(),
            cause: cause.to_string(),
        }
    }
}

/// The keys with which a server says that it signs records.
pub struct PublishedKeys(Vec<PublicKey>);

impl PublishedKeys {
    /// Reads a JWKS, passing over keys for other purposes.
    pub fn read(bytes: &[u8]) -> Result<PublishedKeys, String> {
        let file = document::read(bytes, LIMITS).map_err(|cause| cause.to_string())?;
        let keys = file.get("keys").and_then(Value::as_array);
        let keys = keys.ok_or("The file has no list of `keys`, so it is no JWKS.")?;
        let for_records = keys.iter().filter(|key| {
            key["crv"] == "Ed25519" && key.get("purpose").is_none_or(|to| to == "records")
        });
        let keys = for_records.filter_map(|key| key["x"].as_str().map(PublicKey::of));
        Ok(PublishedKeys(keys.collect()))
    }
}

impl Record {
    /// The size of the largest file that is read.
    pub const MOST_BYTES: usize = 32 << 20;

    /// Reads a record and checks its commitment, chain, every command, outcome and signature.
    /// Whose key that is takes [`check_origin`](Self::check_origin).
    pub fn verify(file: &[u8]) -> Result<Record, Fault> {
        Record::verify_within(file, LIMITS, catalog::read_components)
    }

    pub(super) fn verify_within(
        file: &[u8],
        limits: Limits,
        load: impl FnOnce(Value) -> Result<ComponentSet, ComponentFileError>,
    ) -> Result<Record, Fault> {
        let mut file =
            document::read(file, limits).map_err(|cause| Fault::Unreadable(cause.to_string()))?;
        if file.get("format").is_none_or(|format| format != FORMAT) {
            let cause = format!("This program reads records of the format `{FORMAT}`.");
            return Err(Fault::field("format", cause));
        }
        let secret = Secret(field::<Digest>(&file, "secret")?.0);
        let components = file.remove("components").unwrap_or_default();
        let components = load(components).map_err(|cause| Fault::field("components", cause))?;
        let Some(Value::Array(entries)) = file.remove("entries") else {
            return Err(Fault::field("entries", "Expected a list."));
        };
        let (table, log) = replay(secret, &components, entries)?;
        if !table.has_ended() {
            let cause = "It is missing: the log stops before the game has ended.";
            return Err(Damage::at(table.seq() + 1, cause).into());
        }
        let endorsement = Endorsement {
            key: field(&file, "key")?,
            signature: field(&file, "signature")?,
        };
        let record = Record {
            table,
            log,
            endorsement,
        };
        record.check_signature()?;
        record.check_heading(&file)?;
        Ok(record)
    }

    /// Checks that the record's own key has signed its last entry.
    #[doc(hidden)]
    pub fn check_signature(&self) -> Result<(), Fault> {
        let Endorsement { key, signature } = &self.endorsement;
        if *key != PublicKey::of(&key.x) {
            let cause = "Expected an Ed25519 key whose `kid` is its thumbprint.";
            return Err(Fault::field("key", cause));
        }
        let receipt = Receipt::read(signature).filter(|receipt| receipt.is_signed_with(key));
        let receipt = receipt
            .ok_or_else(|| Fault::field("signature", "It was not made with the record's key."))?;
        let last = Claims {
            game: self.table.logged_id(),
            seq: self.table.seq(),
            hash: self.table.hash(),
        };
        if receipt.claims != last {
            let cause = format!("It is not for entry {} as the record has it.", last.seq);
            return Err(Fault::field("signature", cause));
        }
        Ok(())
    }

    fn check_heading(&self, given: &Map<String, Value>) -> Result<(), Fault> {
        let heading = to_value(&self.heading());
        if let Some(stray) = given.keys().find(|name| heading.get(name).is_none()) {
            return Err(Fault::field(stray, "A record has no such field."));
        }
        let mut fields = heading.as_object().into_iter().flatten();
        match fields.find(|(name, value)| given.get(*name) != Some(value)) {
            Some((name, value)) => Err(Fault::field(name, format!("The entries give {value}."))),
            None => Ok(()),
        }
    }

    /// Checks that the record's key is one of a server's.
    pub fn check_origin(&self, published: &PublishedKeys) -> Result<(), Fault> {
        if published.0.contains(&self.endorsement.key) {
            return Ok(());
        }
        let cause = "It is none of the published keys, so the record is not from that server.";
        Err(Fault::field("key", cause))
    }

    /// Checks that the record has the history that a receipt was given for, and says up to which
    /// entry. A receipt from before a change of keys needs the `published` ones.
    pub fn check_receipt(
        &self,
        receipt: &str,
        published: Option<&PublishedKeys>,
    ) -> Result<u32, Fault> {
        let useless = |cause: &str| Fault::Receipt(cause.to_owned());
        let receipt = Receipt::read(receipt.trim().trim_matches('"')).ok_or_else(|| {
            useless("It is no receipt: expected the whole `receipt` of a server's answer.")
        })?;
        let others = published.iter().flat_map(|keys| &keys.0);
        let mut keys = [&self.endorsement.key].into_iter().chain(others);
        match keys.find(|key| key.kid == receipt.kid) {
            Some(key) if receipt.is_signed_with(key) => {}
            Some(_) => return Err(useless("Its signature is false.")),
            None if published.is_some() => {
                return Err(useless("It is signed with none of the published keys."));
            }
            None => {
                return Err(useless(
                    "It is signed with another key than the record; \
                     checking it takes the server's published keys.",
                ));
            }
        }
        let Claims { game, seq, hash } = receipt.claims;
        if game != self.table.logged_id() {
            return Err(useless(&format!("It is for another game, {game}.")));
        }
        let cause = match self.log.get(seq as usize) {
            Some(entry) if entry.hash == hash => return Ok(seq),
            Some(_) => "The server signed another hash for it: it or an earlier one was rewritten.",
            None => "The server signed for it, but the record ends earlier: it was rewritten.",
        };
        Err(Damage::at(seq, cause).into())
    }
}

fn field<T: DeserializeOwned>(file: &Map<String, Value>, name: &str) -> Result<T, Fault> {
    let value = file.get(name);
    let value = value.ok_or_else(|| Fault::field(name, "It is missing."))?;
    T::deserialize(value).map_err(|error| Fault::field(name, error))
}

/// Replays the entries, and names the first that is malformed, out of the chain or illegal.
fn replay(
    secret: Secret,
    components: &ComponentSet,
    entries: Vec<Value>,
) -> Result<(Table, Vec<Sealed>), Damage> {
    let commitment = entries
        .first()
        .and_then(|first| first.pointer("/action/commitment"));
    if commitment.is_some_and(|commitment| *commitment != to_value(&secret.commitment())) {
        return Err(Damage::at(0, "The secret does not match the commitment."));
    }
    let mut log = Vec::new();
    let well_formed = (0..).zip(entries).try_for_each(|(seq, entry)| {
        log.push(sealed(seq, entry).map_err(|cause| Damage::at(seq, cause))?);
        Ok::<_, Damage>(())
    });
    if log.is_empty() {
        well_formed.clone()?;
    }
    let table = Table::replay(secret, components, &log)?;
    well_formed.map(|()| (table, log))
}

fn sealed(seq: u32, mut entry: Value) -> Result<Sealed, String> {
    let hash = entry.as_object_mut().and_then(|entry| entry.remove("hash"));
    let hash = serde_json::from_value(hash.ok_or("It has no `hash`.")?)
        .map_err(|error| format!("Its hash is malformed: {error}."))?;
    if entry["seq"] != seq {
        return Err(format!(
            "It is missing or out of order: the entry in its place is numbered {}.",
            entry["seq"]
        ));
    }
    let respelt = |at: &str| !(at.contains('T') && at.ends_with('Z'));
    if entry["at"].as_str().is_some_and(respelt) {
        return Err("Its time is not spelt as a server writes it; has a tool rewritten it?".into());
    }
    let body = String::from_utf8(canonical::bytes(&entry)).expect("JSON is UTF-8");
    Ok(Sealed { body, hash })
}
