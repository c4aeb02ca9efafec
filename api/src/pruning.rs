//! Deleting rows that have served their purpose. `store::pruning::RULES` says which.

use crate::app::App;
use crate::database::DatabaseError;
use crate::store::pruning::{self, RULES};

/// Small enough that no statement holds its locks for long.
const BATCH: u64 = 1000;

/// Returns how many rows went.
pub(crate) async fn prune(app: &App) -> Result<u64, DatabaseError> {
    let mut total = 0;
    for rule in RULES {
        let cutoff = app.clock.now() - rule.keep;
        while !app.workers.stopping.is_cancelled() {
            let deleted = pruning::delete(&app.db, rule, cutoff, BATCH).await?;
            total += deleted;
            if deleted < BATCH {
                break;
            }
        }
    }
    Ok(total)
}
