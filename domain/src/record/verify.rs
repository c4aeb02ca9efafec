//! Checking a record, and players' receipts against it. Nothing in the file is taken on trust.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::file::{FORMAT, LIMITS, Record};
use super::keys::PublishedKeys;
use super::receipt::{Claims, Endorsement, PublicKey, Receipt};
use crate::canonical::{self, Digest, to_value};
use crate::catalog::{self, ComponentFileError};
use crate::document::{self, Limits};
use crate::engine::ComponentSet;
use crate::expectations::in_json_terms;
use crate::ids::GameId;
use crate::log::{Damage, Newer, ReplayError, Sealed, Secret};
use crate::table::{Table, check_first_entry};

/// Twice the largest that a server writes, a fork's first. Replaying an entry copies it several times.
const MAX_ENTRY_BYTES: usize = 1 << 20;

/// Why a record is not found sound.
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
    /// It uses something that a later release has added, so it is neither sound nor damaged for all
    /// that this one can tell. The text says what that is, and how much was checked.
    #[error("The record was made by a newer Parvis: {0}. Upgrade to check it.")]
    Newer(String),
}

impl Fault {
    fn newer(newer: &Newer) -> Fault {
        Fault::Newer(format!(
            "{newer}. Its chain and signature hold, but its play is unchecked from there"
        ))
    }

    pub(super) fn field(name: &str, cause: impl ToString) -> Fault {
        Fault::Field {
            name: name.to_owned(),
            cause: cause.to_string(),
        }
    }
}

impl Record {
    /// Reads a record and checks its commitment, chain, every command, outcome and signature.
    /// Whose key that is takes [`check_origin`](Self::check_origin).
    ///
    /// # Errors
    /// The first thing that is wrong with it. [`Fault::Newer`] is no verdict: nothing was found
    /// wrong, but checking the rest takes a later release.
    pub fn verify(file: &[u8]) -> Result<Record, Fault> {
        Record::verify_within(file, LIMITS, catalog::read_components)
    }

    pub(super) fn verify_within(
        file: &[u8],
        limits: Limits,
        load: impl FnOnce(Value) -> Result<ComponentSet, ComponentFileError>,
    ) -> Result<Record, Fault> {
        let file = document::read(file, limits);
        let mut file = file.map_err(|cause| Fault::Unreadable(cause.to_string()))?;
        check_format(&file)?;
        let secret = Secret::new(field::<Digest>(&file, "secret")?.0);
        let components = file.remove("components").unwrap_or_default();
        let components_hash = Digest::of_components(&components);
        let Some(Value::Array(entries)) = file.remove("entries") else {
            return Err(Fault::field("entries", "Expected a list."));
        };
        let (log, malformed) = read_entries(secret, entries)?;
        let replayed = match load(components) {
            Ok(components) => Table::replay(secret, &components, &log),
            Err(cause) => match check_first_entry(secret, &log) {
                Ok(()) => return Err(Fault::field("components", cause)),
                Err(error) => Err(error),
            },
        };
        // The log stops before a malformed entry, so any damage that the replay finds comes first.
        let table = match (replayed, malformed) {
            (Err(ReplayError::Damaged(damage)), _) | (_, Some(damage)) => return Err(damage.into()),
            (Err(ReplayError::Newer(newer)), None) => {
                check_unreplayed(&file, &log, components_hash)?;
                return Err(Fault::newer(&newer));
            }
            (Ok(table), None) => table,
        };
        if !table.has_ended() {
            let cause = "It is missing: the log stops before the game has ended.";
            return Err(Damage::at(table.seq() + 1, cause).into());
        }
        let record = Record {
            table,
            log,
            endorsement: endorsement(&file)?,
        };
        record.check_signature()?;
        record.check_heading(&file)?;
        Ok(record)
    }

    /// Checks that the record's own key has signed its last entry.
    #[doc(hidden)]
    pub fn check_signature(&self) -> Result<(), Fault> {
        let last = Claims {
            game: self.table.logged_id(),
            seq: self.table.seq(),
            hash: self.table.hash(),
        };
        check_endorsement(&self.endorsement, &last)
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

    /// Checks that the record's key is one of a server's. A key that the server has revoked is still
    /// one: [`PublishedKeys::record_key_revoked_at`] tells.
    ///
    /// # Errors
    /// [`Fault::Field`] if it is none of them.
    pub fn check_origin(&self, published: &PublishedKeys) -> Result<(), Fault> {
        if published.iter().any(|key| *key == self.endorsement.key) {
            return Ok(());
        }
        let cause = "It is none of the published keys, so the record is not from that server.";
        Err(Fault::field("key", cause))
    }

    /// Checks that the record has the history that a receipt was given for, and says up to which
    /// entry. A receipt from before a change of keys needs the `published` ones.
    ///
    /// # Errors
    /// [`Fault::Entry`] if the server signed another history than the record has, and
    /// [`Fault::Receipt`] if the receipt is false or for another game.
    pub fn check_receipt(
        &self,
        receipt: &str,
        published: Option<&PublishedKeys>,
    ) -> Result<u32, Fault> {
        let useless = |cause: &str| Fault::Receipt(cause.to_owned());
        let receipt = read_receipt(receipt)?;
        let others = published.iter().flat_map(|keys| keys.iter());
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

/// The game that a receipt claims to be for, by which to find the record to check it against.
///
/// # Errors
/// [`Fault::Receipt`] if it is no receipt.
pub fn receipt_game(receipt: &str) -> Result<GameId, Fault> {
    Ok(read_receipt(receipt)?.claims.game)
}

fn read_receipt(text: &str) -> Result<Receipt<'_>, Fault> {
    let cause = "It is no receipt: expected the whole `receipt` of a server's answer.";
    Receipt::read_pasted(text).ok_or_else(|| Fault::Receipt(cause.to_owned()))
}

fn field<T: DeserializeOwned>(file: &Map<String, Value>, name: &str) -> Result<T, Fault> {
    let value = file.get(name);
    let value = value.ok_or_else(|| Fault::field(name, "It is missing."))?;
    T::deserialize(value).map_err(|error| Fault::field(name, in_json_terms(error)))
}

fn check_format(file: &Map<String, Value>) -> Result<(), Fault> {
    let format = file
        .get("format")
        .and_then(Value::as_str)
        .unwrap_or_default();
    let number = format.strip_prefix("parvis-record/").map(str::parse::<u32>);
    match number {
        _ if format == FORMAT => Ok(()),
        Some(Ok(2..)) => Err(Fault::Newer(format!(
            "its format is `{format}`, so none of it could be checked"
        ))),
        _ => {
            let cause = format!("This program reads records of the format `{FORMAT}`.");
            Err(Fault::field("format", cause))
        }
    }
}

fn endorsement(file: &Map<String, Value>) -> Result<Endorsement, Fault> {
    Ok(Endorsement {
        key: field(file, "key")?,
        signature: field(file, "signature")?,
    })
}

fn check_endorsement(endorsement: &Endorsement, last: &Claims) -> Result<(), Fault> {
    let Endorsement { key, signature } = endorsement;
    if *key != PublicKey::of(&key.x) {
        let cause = "Expected an Ed25519 key whose `kid` is its thumbprint.";
        return Err(Fault::field("key", cause));
    }
    let receipt = Receipt::read(signature).filter(|receipt| receipt.is_signed_with(key));
    let receipt = receipt
        .ok_or_else(|| Fault::field("signature", "It was not made with the record's key."))?;
    if receipt.claims != *last {
        let cause = format!("It is not for entry {} as the record has it.", last.seq);
        return Err(Fault::field("signature", cause));
    }
    Ok(())
}

/// What can be checked of a record whose chain holds, without understanding its entries: that it has
/// the components of entry 0, and a signature for its last entry.
fn check_unreplayed(
    file: &Map<String, Value>,
    log: &[Sealed],
    components: Digest,
) -> Result<(), Fault> {
    let [first, last] = [&log[0], &log[log.len() - 1]];
    let first: Value = serde_json::from_str(&first.body).map_err(|cause| Damage::at(0, cause))?;
    if first["action"]["terms"]["components"] != to_value(&components) {
        let cause = "The component set is not the one that the game was created with.";
        return Err(Damage::at(0, cause).into());
    }
    let last = Claims {
        game: field(file, "game")?,
        seq: log.len() as u32 - 1,
        hash: last.hash,
    };
    check_endorsement(&endorsement(file)?, &last)
}

/// The entries as they were hashed, up to the first that is malformed, and what is wrong with that.
fn read_entries(
    secret: Secret,
    entries: Vec<Value>,
) -> Result<(Vec<Sealed>, Option<Damage>), Damage> {
    // With another secret the first hash fails too, but this names the cause.
    let commitment = entries
        .first()
        .and_then(|first| first.pointer("/action/commitment"));
    if commitment.is_some_and(|commitment| *commitment != to_value(&secret.commitment())) {
        return Err(Damage::at(0, "The secret does not match the commitment."));
    }
    let mut log = Vec::new();
    for (seq, entry) in (0..).zip(entries) {
        match sealed(seq, entry) {
            Ok(sealed) => log.push(sealed),
            Err(damage) if seq == 0 => return Err(damage),
            Err(damage) => return Ok((log, Some(damage))),
        }
    }
    Ok((log, None))
}

pub(super) fn sealed(seq: u32, mut entry: Value) -> Result<Sealed, Damage> {
    let hash = entry.as_object_mut().and_then(|entry| entry.remove("hash"));
    let hash = hash.ok_or_else(|| Damage::at(seq, "It has no `hash`."))?;
    let hash = serde_json::from_value(hash)
        .map_err(|error| Damage::at(seq, format!("Its hash is malformed: {error}.")))?;
    if entry["seq"] != seq {
        let cause = format!(
            "It is missing or out of order: the entry in its place is numbered {}.",
            entry["seq"]
        );
        return Err(Damage::at(seq, cause));
    }
    let respelt = |at: &str| !(at.contains('T') && at.ends_with('Z'));
    if entry["at"].as_str().is_some_and(respelt) {
        let cause = "Its time is not spelt as a server writes it; has a tool rewritten it?";
        return Err(Damage::at(seq, cause));
    }
    let body = String::from_utf8(canonical::bytes(&entry)).expect("JSON is UTF-8");
    if body.len() > MAX_ENTRY_BYTES {
        let cause = format!("It is larger than {MAX_ENTRY_BYTES} bytes.");
        return Err(Damage::at(seq, cause));
    }
    Ok(Sealed { body, hash })
}
