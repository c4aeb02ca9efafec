//! Reading a stored entry, and the two ways in which that fails: damage, and a newer writer.

use super::chain::{Sealed, Secret};
use super::entry::Entry;
use super::turn_entry;
use super::unknown::{self, Unknown};
use crate::canonical::Digest;

/// Why a log cannot be replayed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// No release could have written it.
    #[error(transparent)]
    Damaged(#[from] Damage),
    /// Its whole chain holds, and it is legal as far as this build understands it.
    #[error(transparent)]
    Newer(#[from] Newer),
}

/// The first entry of a log that cannot be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("entry {seq}: {cause}")]
#[non_exhaustive]
pub struct Damage {
    pub seq: u32,
    pub cause: String,
}

impl Damage {
    pub(crate) fn at(seq: u32, cause: impl ToString) -> Damage {
        Damage {
            seq,
            cause: cause.to_string(),
        }
    }
}

/// The first entry of a log that takes a later release to understand.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("entry {seq} uses {what}")]
pub struct Newer {
    pub seq: u32,
    pub what: Novelty,
}

/// What a later release may add to a log.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Novelty {
    #[error("the unknown ruleset `{0}`")]
    Ruleset(String),
    #[error("version {version} of {ruleset}, and this program knows versions 1 to {known}")]
    RulesVersion {
        ruleset: String,
        version: u32,
        known: u32,
    },
    #[error("version {0} of the table's rules")]
    TableVersion(u32),
    /// A kind of entry, or another word out of a list, such as a bot's level.
    #[error("the unknown kind `{0}`")]
    Kind(String),
    #[error("the unknown field `{0}`")]
    Field(String),
}

fn check_link(secret: &Secret, previous: Digest, seq: u32, sealed: &Sealed) -> Result<(), Damage> {
    if secret.link(previous, seq, sealed.body.as_bytes()) == sealed.hash {
        return Ok(());
    }
    let cause = "Its hash does not match its content and the entry before it.";
    Err(Damage::at(seq, cause))
}

/// Checks the hashes of the entries from number `first` on, without reading them.
pub(crate) fn check_chain(
    secret: &Secret,
    mut previous: Digest,
    first: u32,
    log: &[Sealed],
) -> Result<(), Damage> {
    for (seq, sealed) in (first..).zip(log) {
        check_link(secret, previous, seq, sealed)?;
        previous = sealed.hash;
    }
    Ok(())
}

/// Checks an entry's place in the chain and reads it.
///
/// The hash is salted with the secret, so a fault of the disk or a careless edit breaks the link. If
/// the link holds, a server wrote these very bytes, and a word that we lack is a later release's.
pub(crate) fn unseal(
    secret: &Secret,
    previous: Digest,
    seq: u32,
    sealed: &Sealed,
) -> Result<Entry, ReplayError> {
    check_link(secret, previous, seq, sealed)?;
    if let Some(turn) = turn_entry::read(&sealed.body) {
        return Ok(turn);
    }
    serde_json::from_str(&sealed.body).map_err(|error| {
        let what = match unknown::find::<Entry>(&sealed.body) {
            Some(Unknown::Variant(name)) => Novelty::Kind(name),
            Some(Unknown::Field(name)) => Novelty::Field(name),
            None => return Damage::at(seq, error).into(),
        };
        Newer { seq, what }.into()
    })
}
