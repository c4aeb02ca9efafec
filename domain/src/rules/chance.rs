//! Seeded randomness. `docs/record.md` specifies every step, and old games depend on each.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

/// The root of a game's randomness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seed(pub(crate) [u8; 32]);

impl Seed {
    /// A seed made of any text, for simulations and tests.
    pub(crate) fn from_text(text: &str) -> Seed {
        Seed(Sha256::digest(text).into())
    }

    /// An independent seed for one purpose. Numbers tell repeated uses apart, as in
    /// `("actions", &[period, seat])`.
    pub(crate) fn derive(&self, purpose: &str, numbers: &[u32]) -> Seed {
        let mut hash = Sha256::new_with_prefix(self.0);
        hash.update(purpose);
        hash.update([0]);
        for number in numbers {
            hash.update(number.to_be_bytes());
        }
        Seed(hash.finalize().into())
    }

    /// The random numbers for one purpose. The same arguments give the same stream, so a state
    /// counts the draws that it repeats.
    pub(crate) fn stream(&self, purpose: &str, numbers: &[u32]) -> Stream {
        Stream(ChaCha20Rng::from_seed(self.derive(purpose, numbers).0))
    }
}

/// A ChaCha20 key stream, read as little-endian 32-bit words.
pub(crate) struct Stream(ChaCha20Rng);

impl Stream {
    /// A uniform number below `bound`, which is above zero.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        let limit = (1 << 32) / bound * bound;
        loop {
            let word = u64::from(self.0.next_u32());
            if word < limit {
                return (word % bound) as usize;
            }
        }
    }

    /// Fisher-Yates, from the last item down.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
