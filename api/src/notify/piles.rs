//! What the queues share that tell all of one subject's notices in one message.

use std::time::Duration;

use jiff::Timestamp;
use uuid::Uuid;

use crate::platform::error::ServerError;
use crate::play::LoadError;
use crate::store::notify::notice::{Notice, Subject};
use crate::store::notify::queued::Queued;

/// The operator may have mended the damage by then.
pub(super) const RETRY_DAMAGED: Duration = Duration::from_hours(1);
/// A claim leaves out the games that only a newer Parvis can read, but not such tournaments. Their notices
/// wait this long, or this process would claim them again without a pause.
pub(super) const RETRY_NEWER_TOURNAMENT: Duration = Duration::from_mins(1);
/// Seconds between attempts. The last is repeated.
const WAITS: [u64; 6] = [5, 15, 60, 300, 900, 1800];

/// The notices of one game or tournament.
pub(super) type Pile<'a> = Vec<&'a Queued<Notice>>;

/// What becomes of a pile that is due, but is not sent now.
pub(super) enum Unsent {
    HoldUntil(Timestamp),
    /// It is not wanted, or events have overtaken it.
    Discard,
    /// Its rows stay as they are, for a newer process.
    PassOver,
}

impl Unsent {
    /// For a pile whose subject cannot be read.
    pub(super) fn after(
        error: LoadError,
        pile: &Pile<'_>,
        now: Timestamp,
    ) -> Result<Self, ServerError> {
        let subject = subject_of(pile[0]);
        match error {
            LoadError::NotFound => Ok(Self::Discard),
            LoadError::Server(error) => Err(error),
            LoadError::Newer(cause) => {
                tracing::info!(?subject, %cause, "notices are left to a newer process");
                Ok(match subject {
                    Some(Subject::Tournament(_)) => Self::HoldUntil(now + RETRY_NEWER_TOURNAMENT),
                    _ => Self::PassOver,
                })
            }
            LoadError::Damaged { .. } | LoadError::NoSuchEntry { .. } => {
                tracing::warn!(?subject, %error, "notices of an unreadable game or tournament wait");
                Ok(Self::HoldUntil(now + RETRY_DAMAGED))
            }
        }
    }
}

fn subject_of(row: &Queued<Notice>) -> Option<Subject> {
    row.about.subject()
}

/// One notice that is due takes the others of its subject along.
pub(super) fn due_piles(waiting: &[Queued<Notice>], now: Timestamp) -> Vec<Pile<'_>> {
    let mut rows: Pile = waiting.iter().collect();
    rows.sort_by_key(|row| subject_of(row));
    let piles = rows.chunk_by(|a, b| subject_of(a) == subject_of(b));
    let due = piles.filter(|pile| pile.iter().any(|row| row.due_at <= now));
    due.map(<[_]>::to_vec).collect()
}

pub(super) fn ids<'a, About: 'a>(rows: impl IntoIterator<Item = &'a Queued<About>>) -> Vec<Uuid> {
    rows.into_iter().map(|row| row.id).collect()
}

/// How long rows wait whose message has just failed.
pub(super) fn retry_wait<About>(rows: &[&Queued<About>]) -> Duration {
    let earlier = rows.iter().map(|row| row.failures).max().unwrap_or(0);
    Duration::from_secs(WAITS[earlier.min(WAITS.len() - 1)])
}
