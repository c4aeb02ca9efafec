//! A waiting line for each key.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::error::ServerError;

type ByKey<Key> = Arc<Mutex<HashMap<Key, Line>>>;

/// A key takes memory only while somebody is in its line.
pub(crate) struct Lines<Key> {
    served_at_once: usize,
    max_length: usize,
    by_key: ByKey<Key>,
}

struct Line {
    front: Arc<Semaphore>,
    /// Those who wait and those who are being served.
    length: usize,
}

/// A place in a line, which is given up when it is dropped.
pub(crate) struct Place<Key: Hash + Eq + Copy> {
    by_key: ByKey<Key>,
    key: Key,
    _at_front: Option<OwnedSemaphorePermit>,
}

impl<Key: Hash + Eq + Copy> Lines<Key> {
    pub(crate) fn new(served_at_once: usize, max_waiting: usize) -> Self {
        Self {
            served_at_once,
            max_length: served_at_once.saturating_add(max_waiting),
            by_key: Arc::default(),
        }
    }

    /// Waits for the front of the key's line.
    pub(crate) async fn wait(&self, key: Key) -> Result<Place<Key>, ServerError> {
        let (mut place, front) = self.join(key)?;
        place._at_front = front.acquire_owned().await.ok();
        Ok(place)
    }

    fn join(&self, key: Key) -> Result<(Place<Key>, Arc<Semaphore>), ServerError> {
        let mut by_key = self.by_key.lock();
        let line = by_key.entry(key).or_insert_with(|| Line {
            front: Arc::new(Semaphore::new(self.served_at_once)),
            length: 0,
        });
        if line.length == self.max_length {
            return Err(ServerError::Overloaded);
        }
        line.length += 1;
        let place = Place {
            by_key: Arc::clone(&self.by_key),
            key,
            _at_front: None,
        };
        Ok((place, Arc::clone(&line.front)))
    }
}

impl<Key: Hash + Eq + Copy> Drop for Place<Key> {
    fn drop(&mut self) {
        let mut by_key = self.by_key.lock();
        if let Some(mut line) = by_key.remove(&self.key).filter(|line| line.length > 1) {
            line.length -= 1;
            by_key.insert(self.key, line);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_line_is_forgotten_once_everybody_has_left_it_or_given_up() {
        let lines = Lines::new(1, 1);
        let first = lines.wait('a').await.unwrap();
        assert!(lines.wait('a').now_or_never().is_none());
        assert!(lines.wait('b').now_or_never().is_some());
        drop(first);
        assert!(lines.by_key.lock().is_empty());
    }
}
