//! What Discord asks of those who post to it.

use std::time::Duration;

use jiff::Timestamp;
use reqwest::header::HeaderMap;
use url::Url;

use super::retry;

/// Its error code for a message to a forum channel that names no post.
const NO_THREAD: u64 = 220_001;

/// The URL to post to, for the one that a user pasted.
pub(super) fn endpoint(mut url: Url) -> Url {
    // A path without a version gets version 6, and before 8 `Retry-After` is in milliseconds.
    let old = ["/api/webhooks/", "/api/v6/webhooks/", "/api/v7/webhooks/"];
    if let Some(rest) = old.iter().find_map(|start| url.path().strip_prefix(start)) {
        url.set_path(&format!("/api/v10/webhooks/{rest}"));
    }
    // Otherwise Discord reports success even for a message that it drops.
    if !url.query_pairs().any(|(name, _)| name == "wait") {
        url.query_pairs_mut().append_pair("wait", "true");
    }
    url
}

/// It may block a client that names itself in another form.
pub(super) fn user_agent(public_url: &str) -> String {
    format!("DiscordBot ({public_url}, {})", env!("CARGO_PKG_VERSION"))
}

/// How long to hold back, if an answer says that the next message would be one too many.
pub(super) fn wait_for_allowance(headers: &HeaderMap, now: Timestamp) -> Option<Duration> {
    let header = |name| headers.get(name)?.to_str().ok();
    let is_spent = header("x-ratelimit-remaining")?.trim() == "0";
    retry::retry_after(header("x-ratelimit-reset-after")?, now).filter(|_| is_spent)
}

pub(super) fn wants_thread(answer: &[u8]) -> bool {
    let answer: serde_json::Value = serde_json::from_slice(answer).unwrap_or_default();
    answer["code"] == NO_THREAD
}
