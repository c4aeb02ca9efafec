//! How often callers may ask, and how much the process takes on at once. `docs/limits.md` has the
//! figures. Each process counts by itself.

use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use ipnet::IpNet;
use jiff::Timestamp;
use lru::LruCache;
use parking_lot::Mutex;
use uuid::Uuid;

use crate::problem::{Code, Problem};
use crate::settings::{Switch, networks};

const KEYS_PER_LIMITER: NonZeroUsize = NonZeroUsize::new(50_000).unwrap();

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct LimitSettings {
    /// Whether to limit how often each user and address may ask.
    #[arg(
        long,
        env = "PARVIS_RATE_LIMIT",
        default_value = "on",
        ignore_case = true
    )]
    rate_limit: Switch,

    /// Comma-separated addresses or CIDRs of reverse proxies whose X-Forwarded-For is believed.
    #[arg(long, env = "PARVIS_TRUSTED_PROXIES", value_name = "CIDRS", value_parser = networks,
          default_value = "", hide_default_value = true)]
    pub(crate) trusted_proxies: Box<[IpNet]>,

    /// The most API requests in progress at once; more get 503.
    #[arg(
        long,
        env = "PARVIS_MAX_REQUESTS",
        value_name = "N",
        default_value = "1024"
    )]
    pub(crate) max_requests: NonZeroUsize,
}

pub(crate) struct Limits {
    pub(crate) requests_by_address: Limiter<IpAddr>,
    pub(crate) requests_by_user: Limiter<Uuid>,
    /// Everything that costs a password hash.
    pub(crate) passwords_by_address: Limiter<IpAddr>,
    /// The tight limit is per address, so that a stranger cannot easily lock somebody out.
    pub(crate) guesses_by_name_and_address: Limiter<(String, IpAddr)>,
    pub(crate) guesses_by_name: Limiter<String>,
    pub(crate) exports_by_user: Limiter<Uuid>,
    pub(crate) chat_by_user: Limiter<Uuid>,
    pub(crate) invitations_by_user: Limiter<Uuid>,
    /// API requests that have begun and not been answered.
    pub(crate) in_progress: Level,
    /// Those of them that are only waiting for their client to send the body.
    pub(crate) uploading: Level,
    /// The bytes of bodies that have arrived in part.
    pub(crate) partial_bodies: Level,
}

impl Limits {
    pub(crate) fn new(settings: &LimitSettings) -> Self {
        let (millis, seconds) = (Duration::from_millis, Duration::from_secs);
        Self {
            requests_by_address: Limiter::new(
                settings,
                "requests from this address",
                2000,
                millis(10),
            ),
            requests_by_user: Limiter::new(settings, "requests by this account", 600, millis(50)),
            passwords_by_address: Limiter::new(
                settings,
                "logins and registrations from this address",
                60,
                seconds(3),
            ),
            guesses_by_name_and_address: Limiter::new(settings, "wrong passwords", 10, seconds(60)),
            guesses_by_name: Limiter::new(settings, "wrong passwords", 100, seconds(10)),
            exports_by_user: Limiter::new(settings, "exports", 5, seconds(600)),
            chat_by_user: Limiter::new(settings, "chat messages", 30, seconds(3)),
            invitations_by_user: Limiter::new(settings, "invitations", 60, seconds(60)),
            in_progress: Level::default(),
            uploading: Level::default(),
            partial_bodies: Level::default(),
        }
    }
}

/// Allows each key a burst of uses, and one more after each interval.
///
/// Not a crate's, because this one has bounded memory, follows our clock and can give a use back.
pub(crate) struct Limiter<Key> {
    what: &'static str,
    burst: i64,
    interval_ms: i64,
    /// When each key has its whole burst again. Absent when rate limits are off.
    recovered_at: Option<Mutex<LruCache<Key, i64>>>,
}

impl<Key: Hash + Eq> Limiter<Key> {
    /// `what` completes the sentence "Too many …".
    pub(crate) fn new(
        settings: &LimitSettings,
        what: &'static str,
        burst: i64,
        interval: Duration,
    ) -> Self {
        let on = settings.rate_limit == Switch::On;
        Self {
            what,
            burst,
            interval_ms: interval.as_millis() as i64,
            recovered_at: on.then(|| Mutex::new(LruCache::sparse(KEYS_PER_LIMITER))),
        }
    }

    pub(crate) fn take(&self, key: Key, now: Timestamp) -> Result<(), Problem> {
        let Some(keys) = &self.recovered_at else {
            return Ok(());
        };
        let now = now.as_millisecond();
        let mut keys = keys.lock();
        let recovered_at = keys.get_or_insert_mut(key, || now);
        let after_this = now.max(*recovered_at) + self.interval_ms;
        let wait = after_this - now - self.burst * self.interval_ms;
        if wait > 0 {
            let seconds = wait.unsigned_abs().div_ceil(1000);
            let detail = format!("Too many {}. Try again in {seconds} s.", self.what);
            return Err(
                Problem::new(Code::RateLimited, detail).retry_after(Duration::from_secs(seconds))
            );
        }
        *recovered_at = after_this;
        Ok(())
    }

    /// Undoes a [`take`](Self::take).
    pub(crate) fn give_back(&self, key: &Key) {
        if let Some(keys) = &self.recovered_at
            && let Some(recovered_at) = keys.lock().get_mut(key)
        {
            *recovered_at -= self.interval_ms;
        }
    }
}

/// How much of something is in use.
#[derive(Default)]
pub(crate) struct Level(AtomicUsize);

/// Part of a [`Level`], until it is dropped.
pub(crate) struct Share<'a> {
    level: &'a Level,
    amount: usize,
}

impl Level {
    pub(crate) fn get(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }

    pub(crate) fn raise(&self, amount: usize) -> Share<'_> {
        self.0.fetch_add(amount, Ordering::Relaxed);
        Share {
            level: self,
            amount,
        }
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        self.level.0.fetch_sub(self.amount, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_gets_its_burst_and_then_one_use_per_interval() {
        let settings = LimitSettings {
            rate_limit: Switch::On,
            trusted_proxies: Box::default(),
            max_requests: NonZeroUsize::MIN,
        };
        let limiter = Limiter::new(&settings, "knocks", 3, Duration::from_secs(10));
        let at = |second| Timestamp::from_second(second).unwrap();
        let allowed = |key, second| {
            (0..9)
                .filter(|_| limiter.take(key, at(second)).is_ok())
                .count()
        };

        assert_eq!([allowed('a', 0), allowed('b', 0)], [3, 3]);
        assert_eq!(
            limiter.take('a', at(4)).unwrap_err().retry_after,
            Some(Duration::from_secs(6))
        );
        assert_eq!([allowed('a', 10), allowed('a', 1000)], [1, 3]);
        limiter.give_back(&'a');
        assert_eq!(allowed('a', 1000), 1);
    }
}
