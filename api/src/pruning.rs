//! Deleting rows that have served their purpose. `store::pruning::RULES` and the channels say which.

use std::sync::Arc;
use std::time::Duration;

use crate::database::{Database, DatabaseError};
use crate::platform::clock::Clock;
use crate::platform::workers::Workers;
use crate::store::pruning::{self, RULES, Rule};

/// Small enough that no statement holds its locks for long.
const BATCH: u64 = 1000;
const PAUSE: Duration = Duration::from_secs(600);

pub(crate) struct Pruning {
    pub(crate) db: Database,
    pub(crate) clock: Clock,
    pub(crate) workers: Workers,
    pub(crate) channel_rules: Vec<Rule>,
}

impl Pruning {
    pub(crate) fn start(self: &Arc<Self>) {
        self.workers
            .every("pruning", PAUSE, self, |pruning| async move {
                pruning.prune().await.map(drop)
            });
    }

    /// Returns how many rows went.
    pub(crate) async fn prune(&self) -> Result<u64, DatabaseError> {
        let mut total = 0;
        for rule in RULES.iter().chain(&self.channel_rules) {
            let cutoff = self.clock.now() - rule.keep;
            while !self.workers.stopping.is_cancelled() {
                let deleted = pruning::delete(&self.db, rule, cutoff, BATCH).await?;
                total += deleted;
                if deleted < BATCH {
                    break;
                }
            }
        }
        Ok(total)
    }
}
