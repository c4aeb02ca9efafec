//! Events, each with who may see it.

use super::{Seat, Viewer};

/// Collects what happens while a command is applied.
pub(crate) struct Journal<E> {
    /// `None` while nobody is listening, as in playouts.
    notes: Option<Vec<Note<E>>>,
}

enum Note<E> {
    Public(E),
    Private {
        owner: Seat,
        event: E,
        cover: Option<E>,
    },
}

impl<E> Journal<E> {
    pub(crate) fn recording() -> Self {
        Journal {
            notes: Some(Vec::new()),
        }
    }

    pub(crate) fn silent() -> Self {
        Journal { notes: None }
    }

    /// Whether events are kept; if not, building a costly one can be skipped.
    pub(crate) fn is_recording(&self) -> bool {
        self.notes.is_some()
    }

    /// Something that everybody sees.
    pub(crate) fn public(&mut self, event: E) {
        if let Some(notes) = &mut self.notes {
            notes.push(Note::Public(event));
        }
    }

    /// Something that only `owner` sees; the others see `cover` in its place, or nothing.
    pub(crate) fn private(&mut self, owner: Seat, event: E, cover: Option<E>) {
        if let Some(notes) = &mut self.notes {
            notes.push(Note::Private {
                owner,
                event,
                cover,
            });
        }
    }

    /// How many events are noted, whoever may see them.
    pub(crate) fn len(&self) -> usize {
        self.notes.as_ref().map_or(0, Vec::len)
    }

    pub(crate) fn seen_by(&self, viewer: Viewer) -> impl Iterator<Item = &E> {
        self.first_seen_by(usize::MAX, viewer)
    }

    /// What the viewer sees of the first `count` events.
    pub(crate) fn first_seen_by(&self, count: usize, viewer: Viewer) -> impl Iterator<Item = &E> {
        self.notes
            .iter()
            .flatten()
            .take(count)
            .filter_map(move |note| match note {
                Note::Public(event) => Some(event),
                Note::Private { owner, event, .. } if viewer.sees(*owner) => Some(event),
                Note::Private { cover, .. } => cover.as_ref(),
            })
    }
}
