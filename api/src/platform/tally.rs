//! How many of something each key has in use.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

use parking_lot::Mutex;

/// A key takes memory only while it has something.
pub(crate) struct Tally<Key>(Arc<Mutex<HashMap<Key, usize>>>);

/// Counts for its key until it is dropped, even by a panic.
pub(crate) struct Counted<Key: Hash + Eq + Copy> {
    tally: Tally<Key>,
    key: Key,
}

impl<Key> Default for Tally<Key> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<Key: Hash + Eq + Copy> Tally<Key> {
    pub(crate) fn add(&self, key: Key) -> Counted<Key> {
        *self.0.lock().entry(key).or_default() += 1;
        self.counted(key)
    }

    /// `None` if the key has `limit` already.
    pub(crate) fn add_up_to(&self, limit: usize, key: Key) -> Option<Counted<Key>> {
        let mut counts = self.0.lock();
        let count = counts.get(&key).copied().unwrap_or(0);
        (count < limit).then(|| {
            counts.insert(key, count + 1);
            self.counted(key)
        })
    }

    fn counted(&self, key: Key) -> Counted<Key> {
        let tally = Self(Arc::clone(&self.0));
        Counted { tally, key }
    }

    pub(crate) fn get(&self, key: Key) -> usize {
        self.0.lock().get(&key).copied().unwrap_or(0)
    }

    /// The keys and, in the same order, their counts, as SQL's `unnest` takes them.
    pub(crate) fn columns(&self) -> (Vec<Key>, Vec<i64>) {
        let counts = self.0.lock();
        counts.iter().map(|(key, n)| (*key, *n as i64)).unzip()
    }
}

impl<Key: Hash + Eq + Copy> Drop for Counted<Key> {
    fn drop(&mut self) {
        let mut counts = self.tally.0.lock();
        if let Some(count @ 2..) = counts.remove(&self.key) {
            counts.insert(self.key, count - 1);
        }
    }
}
