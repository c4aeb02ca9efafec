//! Settings that take a safeguard away.

use super::Finding;
use crate::platform::setting_values::Switch;
use crate::settings::Settings;

pub(crate) fn check(settings: &Settings) -> Vec<Finding> {
    let (limits, mut findings) = (&settings.limits, Vec::new());
    if limits.rate_limit == Switch::Off {
        findings.push(Finding::warning(
            "Rate limits are off: passwords can be guessed without pause, and one account can take the server.",
            "Unset PARVIS_RATE_LIMIT.",
        ));
    }
    if limits
        .trusted_proxies
        .iter()
        .any(|proxies| proxies.prefix_len() == 0)
    {
        findings.push(Finding::problem(
            "Every address counts as a trusted proxy, so a client can choose its own and escape the limits.",
            "List only your proxies in PARVIS_TRUSTED_PROXIES.",
        ));
    }
    if settings.log.shows_secrets() {
        findings.push(Finding::warning(
            "Libraries log below the level info, where they write secrets.",
            "Unset PARVIS_LOG, or lower only the module parvis.",
        ));
    }
    if findings.is_empty() {
        findings.push(Finding::fine("None takes a safeguard away."));
    }
    findings
}
