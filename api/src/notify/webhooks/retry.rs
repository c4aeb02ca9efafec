//! What a receiver's answer means, and when to try again.

use std::time::Duration;

use jiff::Timestamp;

use crate::store::notify::webhooks::Format;

const MINUTE: u64 = 60;
const HOUR: u64 = 3600;
/// Seconds between attempts. They begin close together, since a bot's game stands still meanwhile.
const WAITS: [u64; 11] = [
    5,
    15,
    MINUTE,
    5 * MINUTE,
    30 * MINUTE,
    2 * HOUR,
    5 * HOUR,
    10 * HOUR,
    14 * HOUR,
    20 * HOUR,
    20 * HOUR,
];
const MAX_PAUSE: Duration = Duration::from_secs(24 * HOUR);

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Delivered,
    TryAgain,
    /// This message will never be taken.
    Refused,
    /// No message will ever be taken.
    Gone,
    /// None will be taken, since the URL leads to a forum and names no thread.
    WantsThread,
}

pub(super) fn judge(format: Format, status: Option<u16>) -> Verdict {
    let for_people = format != Format::Standard;
    match status {
        Some(200..=299) => Verdict::Delivered,
        Some(410) => Verdict::Gone,
        // Discord blocks a server that goes on after these.
        Some(401 | 403 | 404) if for_people => Verdict::Gone,
        Some(400) if for_people => Verdict::Refused,
        _ => Verdict::TryAgain,
    }
}

/// The wait after a failure that follows `earlier` others, lengthened by up to a tenth by `jitter`.
pub(super) fn wait(earlier: usize, jitter: u8) -> Option<Duration> {
    let wait = Duration::from_secs(*WAITS.get(earlier)?);
    Some(wait + wait * u32::from(jitter) / 2550)
}

/// Whether later messages wait for one that has failed after `earlier` other failures. People read a
/// channel in order, but one message that keeps failing must not silence it for hours.
pub(super) fn holds_back_others(format: Format, earlier: usize) -> bool {
    format != Format::Standard && WAITS.get(earlier).is_some_and(|wait| *wait <= MINUTE)
}

/// A `Retry-After` header, which is a number of seconds or a date.
pub(super) fn retry_after(header: &str, now: Timestamp) -> Option<Duration> {
    let header = header.trim();
    let wait = match header.parse::<f64>() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok()?,
        Err(_) => {
            let date = jiff::fmt::rfc2822::parse(header).ok()?;
            now.duration_until(date.timestamp()).try_into().ok()?
        }
    };
    Some(wait.min(MAX_PAUSE))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_grow_from_five_seconds_and_add_up_to_about_three_days() {
        let waits: Vec<_> = (0..).map_while(|earlier| wait(earlier, 0)).collect();
        assert_eq!(waits[0], Duration::from_secs(5));
        assert!(waits.is_sorted());
        assert!((70..=74).contains(&(waits.iter().sum::<Duration>().as_secs() / HOUR)));
        assert_eq!(wait(0, u8::MAX), Some(Duration::from_millis(5500)));
    }

    #[test]
    fn only_the_first_retries_for_people_hold_back_other_messages() {
        let holds = |format| [0, 2, 3, 99].map(|earlier| holds_back_others(format, earlier));
        assert_eq!(holds(Format::Slack), [true, true, false, false]);
        assert_eq!(holds(Format::Standard), [false; 4]);
    }

    #[test]
    fn retry_after_is_seconds_or_a_date_and_at_most_a_day() {
        let now = "2027-01-01T12:00:00Z".parse().unwrap();
        let millis = |header| retry_after(header, now).map(|wait| wait.as_millis());
        assert_eq!(millis(" 120"), Some(120_000));
        assert_eq!(millis("0.5"), Some(500));
        assert_eq!(millis("Fri, 01 Jan 2027 12:01:00 GMT"), Some(60_000));
        assert_eq!(millis("99999999999"), Some(86_400_000));
        for useless in ["", "soon", "-1", "NaN", "Fri, 01 Jan 2027 11:00:00 GMT"] {
            assert_eq!(millis(useless), None, "{useless}");
        }
    }

    #[test]
    fn a_missing_page_ends_only_a_chat_apps_webhook() {
        assert_eq!(judge(Format::Discord, Some(404)), Verdict::Gone);
        assert_eq!(judge(Format::Slack, Some(400)), Verdict::Refused);
        assert_eq!(judge(Format::Standard, Some(404)), Verdict::TryAgain);
        assert_eq!(judge(Format::Standard, Some(302)), Verdict::TryAgain);
    }
}
