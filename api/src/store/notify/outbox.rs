//! The statement that moves notices from the outbox into the channels' queues. `notify::fan_out`
//! has the protocol.

use jiff::Timestamp;

use super::tables::QueueGauges;
use crate::database::Sql;
use crate::platform::ids::UserId;
use crate::store::Result;

pub(crate) const GAUGES: QueueGauges = QueueGauges {
    table: "outbox",
    due: "created_at",
    depth_name: "outbox_depth",
    depth_help: "Notices not yet given to a channel",
    age_name: "outbox_age_seconds",
};

/// The key of the advisory lock that a pass holds.
pub(super) const LOCK: &str = "hashtext('parvis outbox')";

/// The users of a batch, as an array. A channel looks its endpoints up by `user_id = ANY(…)` of it,
/// which costs one probe of an index for each user, however many notices they have.
pub(super) const RECIPIENTS: &str = "(SELECT ids FROM recipients)::uuid[]";

/// A channel's part in the statement: an `INSERT` that selects from `taken`, the batch's rows of the
/// outbox, and returns the user of each row that it makes. The present time is `$3`.
pub(crate) struct Enqueue(pub(super) String);

/// The one statement for all channels.
pub(crate) struct FanOutStatement(String);

/// What one pass over the outbox did.
pub(crate) struct FannedOut {
    /// Another process was at it, so nothing was done.
    pub(crate) busy: bool,
    pub(crate) taken: i64,
    pub(crate) last_id: Option<i64>,
    /// For each channel, in the statement's order, the users for whom something was queued.
    pub(crate) queued_for: Vec<Vec<UserId>>,
}

impl FanOutStatement {
    pub(crate) fn new<'a>(channels: impl IntoIterator<Item = &'a Enqueue>) -> Self {
        let (mut inserts, mut results) = (String::new(), String::new());
        for (number, Enqueue(insert)) in channels.into_iter().enumerate() {
            inserts += &format!(", channel_{number} (user_id) AS ({insert})");
            results += &format!(", ARRAY(SELECT DISTINCT user_id FROM channel_{number})");
        }
        Self(format!(
            "WITH turn AS MATERIALIZED (
                 SELECT pg_try_advisory_xact_lock({LOCK}) AS ours
             ), taken AS (
                 DELETE FROM outbox WHERE id = ANY(ARRAY(
                     SELECT id FROM outbox WHERE id > $1 AND (SELECT ours FROM turn) ORDER BY id LIMIT $2
                 )) RETURNING *
             ), recipients AS MATERIALIZED (
                 SELECT ARRAY(SELECT DISTINCT user_id FROM taken) AS ids
             ){inserts}
             SELECT NOT (SELECT ours FROM turn), count(*), max(id){results} FROM taken"
        ))
    }

    /// For a blocking connection. Its parameters are those of [`run`](Self::run).
    pub(in crate::store) fn sql(&self) -> &str {
        &self.0
    }

    /// Moves up to `limit` notices with ids above `after` into the queues, all or none.
    pub(crate) async fn run(
        &self,
        db: &impl Sql,
        after: i64,
        limit: i64,
        now: Timestamp,
    ) -> Result<FannedOut> {
        let rows = db.rows(&self.0, &[&after, &limit, &now]).await?;
        let row = &rows[0];
        Ok(FannedOut {
            busy: row.get(0),
            taken: row.get(1),
            last_id: row.get(2),
            queued_for: (3..row.len()).map(|column| row.get(column)).collect(),
        })
    }
}
