//! Which rows expire. The logs of games never do.

use jiff::{SignedDuration, Timestamp};

use super::Result;
use crate::database::Sql;

#[derive(Clone, Copy)]
pub(crate) struct Rule {
    table: &'static str,
    /// True of a row that was finished with before the time `$1`.
    finished: &'static str,
    /// How long a finished row stays.
    pub(crate) keep: SignedDuration,
}

pub(super) const fn rule(table: &'static str, finished: &'static str, keep_days: i64) -> Rule {
    Rule {
        table,
        finished,
        keep: SignedDuration::from_hours(24 * keep_days),
    }
}

/// The channels of `notify` bring rules of their own. Each rule has a row in `docs/operating.md`.
pub(crate) const RULES: &[Rule] = &[
    rule("logins", "expires_at < $1", 0),
    // Listed a while longer, so that its owner can see why a program stopped working.
    rule("api_tokens", "expires_at < $1", 30),
    // At once, since its webhooks must end with it.
    rule("api_tokens", "is_grant AND expires_at < $1", 0),
    // A code that comes a second time must still be known.
    rule("oauth_codes", "expires_at < $1", 1),
    rule("registration_codes", "expires_at < $1", 0),
    rule("listed_bots", "until < $1", 0),
    rule("player_reports", "closed_at < $1", 180),
    rule("idempotency_keys", "created_at < $1", 7),
    rule("outages", "swept_to IS NULL AND ended_at < $1", 400),
];

pub(crate) async fn delete(
    db: &impl Sql,
    rule: &Rule,
    cutoff: Timestamp,
    limit: u64,
) -> Result<u64> {
    let Rule {
        table, finished, ..
    } = rule;
    let sql = format!(
        "DELETE FROM {table} WHERE ctid = ANY(ARRAY(
             SELECT ctid FROM {table} WHERE {finished} LIMIT {limit} FOR UPDATE SKIP LOCKED))"
    );
    db.execute(&sql, &[&cutoff]).await
}
