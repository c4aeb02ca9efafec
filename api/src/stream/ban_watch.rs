//! Ending the streams of a user who has been banned, although they are idle and would not check
//! their token for another minute.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use crate::database::{Database, DatabaseError};
use crate::platform::clock::Clock;
use crate::platform::ids::UserId;
use crate::platform::workers::Workers;
use crate::store::accounts::users;

const POLL: Duration = Duration::from_secs(1);
/// Longer than an idle stream trusts a token.
const LATELY: Duration = Duration::from_secs(120);

pub(super) struct BanWatch {
    db: Database,
    clock: Clock,
    banned: watch::Sender<Vec<UserId>>,
}

impl BanWatch {
    pub(super) fn new(db: &Database, clock: &Clock) -> Self {
        Self {
            db: db.clone(),
            clock: clock.clone(),
            banned: watch::Sender::default(),
        }
    }

    pub(super) fn start(self: &Arc<Self>, workers: &Workers) {
        workers.every("banned streams", POLL, self, |watch| async move {
            let mut new = Vec::new();
            if !watch.banned.is_closed() {
                new = users::banned_since(&watch.db, watch.clock.now() - LATELY).await?;
            }
            watch
                .banned
                .send_if_modified(|old| std::mem::replace(old, new.clone()) != new);
            Ok::<_, DatabaseError>(())
        });
    }

    /// The users who have been banned lately.
    pub(super) fn subscribe(&self) -> watch::Receiver<Vec<UserId>> {
        self.banned.subscribe()
    }
}
