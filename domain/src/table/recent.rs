//! The latest items of a sequence, for a table that is cloned at every turn.

use std::sync::Arc;

/// How many items there always are, once as many have been pushed.
pub(super) const RECENT_ENTRIES: usize = 64;
const PER_CHUNK: usize = 8;

/// Clones share whole chunks, so a clone touches a few counts rather than one for each item.
pub(super) struct Recent<T> {
    full: Arc<[Arc<[Arc<T>]>]>,
    latest: Vec<Arc<T>>,
}

impl<T> Recent<T> {
    pub(super) fn new() -> Self {
        Self {
            full: Arc::new([]),
            latest: Vec::new(),
        }
    }

    pub(super) fn push(&mut self, item: T) {
        if self.latest.len() == PER_CHUNK {
            let dropped = usize::from(self.full.len() == RECENT_ENTRIES / PER_CHUNK);
            let filled = std::mem::take(&mut self.latest).into();
            self.full = self.full[dropped..]
                .iter()
                .cloned()
                .chain([filled])
                .collect();
        }
        self.latest.push(Arc::new(item));
    }

    /// The last [`RECENT_ENTRIES`] items at most, the newest first.
    pub(super) fn newest_first(&self) -> impl Iterator<Item = &T> {
        let all = self
            .full
            .iter()
            .flat_map(|chunk| &**chunk)
            .chain(&self.latest);
        all.rev().take(RECENT_ENTRIES).map(|item| &**item)
    }
}

impl<T> Clone for Recent<T> {
    fn clone(&self) -> Self {
        Self {
            full: Arc::clone(&self.full),
            latest: self.latest.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_the_latest_64_and_a_clone_stays_as_it_was() {
        let mut recent = Recent::new();
        for count in 0..200 {
            let before = recent.clone();
            recent.push(count);
            assert!(before.newest_first().copied().eq((0..count).rev().take(64)));
        }
    }
}
