//! FROZEN. The secret, the seed and the hash chain.

use std::fmt;

use super::entry::Entry;
use super::tournament::{SharedDeal, hash_entropy, pool_entropy};
use crate::canonical::{self, Digest, to_value};
use crate::rules::Seed;

/// The server's 32 random bytes for one game, revealed when it has ended. Whoever has them knows
/// every card, so they can be neither printed nor serialised by accident.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret([u8; 32]);

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

impl Secret {
    pub const fn new(bytes: [u8; 32]) -> Secret {
        Secret(bytes)
    }

    /// The bytes, for the database and for the record of a game that has ended.
    pub fn expose(&self) -> [u8; 32] {
        self.0
    }

    pub(crate) fn commitment(&self) -> Digest {
        Digest::of("parvis/commitment", &[&self.0])
    }

    /// The seed of a game whose players added this entropy, in log order.
    pub(crate) fn seed(&self, entropy: &[String]) -> Seed {
        let hashes: Vec<_> = entropy
            .iter()
            .flat_map(|text| hash_entropy(text).0)
            .collect();
        Seed(Digest::of("parvis/seed", &[&self.0, &hashes]).0)
    }

    /// For a tournament's secret. Each round has one of its own, since its records show that while later
    /// rounds are to come.
    pub(crate) fn round_deal(&self, round: u32, entropy: &[Digest]) -> SharedDeal {
        SharedDeal {
            secret: Digest::of("parvis/round-secret", &[&self.0, &round.to_be_bytes()]),
            entropy: pool_entropy(entropy),
        }
    }

    /// The hash of entry `seq`. The salt keeps an opponent from trying a hidden choice's few
    /// candidates against it.
    pub(crate) fn link(&self, previous: Digest, seq: u32, body: &[u8]) -> Digest {
        let salt = Digest::of("parvis/salt", &[&self.0, &seq.to_be_bytes()]);
        Digest::of("parvis/entry", &[&previous.0, &salt.0, body])
    }

    pub(crate) fn seal(&self, previous: Digest, entry: &Entry) -> Sealed {
        let body = canonical::bytes(&to_value(entry));
        Sealed {
            hash: self.link(previous, entry.seq, &body),
            body: String::from_utf8(body).expect("JSON is UTF-8"),
        }
    }
}

/// The seed of a game whose creator chose one.
pub(crate) fn chosen_seed(text: &str) -> Seed {
    Seed(Digest::of("parvis/chosen-seed", &[text.as_bytes()]).0)
}

/// An entry as it is stored: its canonical bytes and their place in the chain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sealed {
    pub body: String,
    pub hash: Digest,
}

impl Sealed {
    /// What entry 0 takes for the hash before it.
    pub(crate) const ORIGIN: Digest = Digest([0; 32]);
}
