//! The tests run on one thread, so changes that are submitted together are all queued before the
//! loop looks.

use futures_util::FutureExt;
use futures_util::future::join_all;
use uuid::Uuid;

use super::*;

/// A change is its game's number. These games make the storage misbehave.
const STALE: u128 = 91;
const REFUSED: u128 = 92;
const UNREACHABLE: u128 = 93;
const LOCKED: u128 = 94;

#[derive(Default)]
struct Recorder {
    statements: Mutex<Vec<Vec<u128>>>,
    stored: Mutex<Vec<u128>>,
    unlocked: Notify,
}

impl Storage for Recorder {
    type Change = u128;

    fn game(change: &u128) -> GameId {
        Uuid::from_u128(*change).into()
    }

    async fn append(&self, changes: &[&u128]) -> Result<Vec<GameId>, DatabaseError> {
        let games: Vec<_> = changes.iter().map(|game| **game).collect();
        self.statements.lock().push(games.clone());
        if games.contains(&LOCKED) {
            self.unlocked.notified().await;
        }
        if games.contains(&UNREACHABLE) {
            return Err(DatabaseError::Unavailable("the link is cut".to_owned()));
        }
        if games.contains(&REFUSED) {
            return Err(DatabaseError::Failed {
                message: "refused".to_owned(),
                constraint: None,
            });
        }
        let taken = games.iter().filter(|game| **game != STALE);
        Ok(taken.map(Self::game).collect())
    }

    fn stored(&self, change: &u128) {
        self.stored.lock().push(*change);
    }
}

fn start() -> (Arc<Recorder>, Committer<Recorder>) {
    let recorder = Arc::<Recorder>::default();
    (Arc::clone(&recorder), Committer::start(recorder))
}

/// Whether each was stored, or `None` after an error.
async fn submit(committer: &Committer<Recorder>, games: &[u128]) -> Vec<Option<bool>> {
    let outcomes = join_all(games.iter().map(|game| committer.submit(*game))).await;
    outcomes.into_iter().map(Result::ok).collect()
}

#[tokio::test]
async fn changes_that_arrive_together_share_a_statement_in_the_order_of_their_games() {
    let (recorder, committer) = start();
    let outcomes = submit(&committer, &[3, STALE, 1]).await;
    assert_eq!(outcomes, [Some(true), Some(false), Some(true)]);
    assert_eq!(*recorder.statements.lock(), [[1, 3, STALE]]);
    assert_eq!(*recorder.stored.lock(), [1, 3]);
}

#[tokio::test]
async fn of_two_changes_to_one_game_the_later_loses() {
    let (recorder, committer) = start();
    let outcomes = submit(&committer, &[7, 2, 7]).await;
    assert_eq!(outcomes, [Some(true), Some(true), Some(false)]);
    assert_eq!(*recorder.statements.lock(), [[2, 7]]);
}

#[tokio::test]
async fn a_change_that_the_database_refuses_fails_alone() {
    let (recorder, committer) = start();
    let outcomes = submit(&committer, &[1, REFUSED, 2]).await;
    assert_eq!(outcomes, [Some(true), None, Some(true)]);
    assert_eq!(*recorder.stored.lock(), [1, 2]);
}

#[tokio::test]
async fn a_batch_whose_fate_is_unknown_is_not_sent_again() {
    let (recorder, committer) = start();
    assert_eq!(submit(&committer, &[1, UNREACHABLE]).await, [None, None]);
    assert_eq!(recorder.statements.lock().len(), 1);
    assert!(recorder.stored.lock().is_empty());
}

#[tokio::test]
async fn a_stalled_commit_is_overtaken_and_ends_even_if_its_writer_has_gone() {
    let (recorder, committer) = start();
    assert!(committer.submit(LOCKED).now_or_never().is_none());
    while recorder.statements.lock().is_empty() {
        tokio::task::yield_now().await;
    }
    assert_eq!(submit(&committer, &[1]).await, [Some(true)]);
    assert_eq!(*recorder.stored.lock(), [1]);

    recorder.unlocked.notify_one();
    assert_eq!(submit(&committer, &[2]).await, [Some(true)]);
    assert_eq!(*recorder.stored.lock(), [1, LOCKED, 2]);
}

#[tokio::test]
async fn the_queue_and_its_batches_are_bounded() {
    let (recorder, committer) = start();
    for game in (1000..).take(MAX_WAITING) {
        assert!(committer.submit(game).now_or_never().is_none());
    }
    let refused = committer.submit(1).await;
    assert!(matches!(refused, Err(ServerError::Overloaded)));

    while recorder.stored.lock().len() < MAX_WAITING {
        tokio::task::yield_now().await;
    }
    let sizes: Vec<_> = recorder.statements.lock().iter().map(Vec::len).collect();
    assert_eq!(sizes, [MAX_BATCH; MAX_WAITING / MAX_BATCH]);
}
