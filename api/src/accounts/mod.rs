//! Who users are, and how a request proves that it comes from one. [`Accounts`] is the service, and
//! each file adds the methods of one job to it. It only queues mail; `notify` sends that.

mod api_tokens;
mod authenticator;
mod bans;
mod caller;
mod directory;
mod email;
mod hashing;
mod logins;
mod mandate;
mod names;
pub(crate) mod oauth;
mod operators;
mod oversight;
mod password;
mod profile;
mod recovery;
mod registration;
mod registration_codes;
mod tickets;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use parvis_domain::internal::text::Languages;
use parvis_domain::text;

use crate::database::Database;
use crate::keys::Keys;
use crate::platform::clock::Clock;
use crate::platform::ids::UserId;
use crate::platform::metrics::Metrics;
use crate::platform::rate_limits::{RateLimiter, RateLimits};
use crate::platform::workers::Wakeup;
pub(crate) use crate::store::accounts::api_tokens::StoredToken;
pub(crate) use crate::store::accounts::users::User;
pub(crate) use crate::store::notify::mailboxes::{Mailbox, Rejection};
pub(crate) use crate::store::operator::accounts::Standing;
pub(crate) use crate::store::operator::acts::{Act, ActKind, LoggedAct};
pub(crate) use api_tokens::NewToken;
pub(crate) use authenticator::{ACCESS_TOKEN_SECONDS, Authenticator};
pub(crate) use caller::{Caller, Creation, Grant, Login, Scope};
pub(crate) use directory::Directory;
pub(crate) use email::open_mailbox;
use hashing::PasswordHasher;
pub(crate) use logins::TokenPair;
pub(crate) use mandate::Mandate;
pub(crate) use operators::{IfLast, spare_last_operator};
pub(crate) use profile::Changes;
pub(crate) use registration::{Applicant, Registration, RegistrationPolicy};
pub(crate) use tickets::TICKET_SECONDS;

pub(crate) struct Accounts {
    db: Database,
    clock: Clock,
    /// Holds while no operator has stored another.
    registration: Registration,
    languages: &'static Languages,
    hasher: PasswordHasher,
    pub(crate) authenticator: Arc<Authenticator>,
    pub(crate) directory: Arc<Directory>,
    /// Woken when mail has been queued.
    mail_due: Wakeup,
    /// Everything that costs a password hash or a mail, and needs no login.
    attempts_by_address: RateLimiter<IpAddr>,
    /// Most quotas are an account's, so each new account is a new set of them.
    registrations: RateLimiter<IpAddr>,
    /// The tight limit is per address, so that a stranger cannot easily lock somebody out.
    guesses_by_name_and_address: RateLimiter<(String, IpAddr)>,
    guesses_by_name: RateLimiter<String>,
    exports: RateLimiter<UserId>,
    /// Each may store a code, or be a guess at a device's.
    consents: RateLimiter<UserId>,
}

impl Accounts {
    pub(crate) fn new(
        (registration, languages): (Registration, &'static Languages),
        db: &Database,
        clock: &Clock,
        keys: &Arc<Keys>,
        mail_due: &Wakeup,
        limits: &RateLimits,
        metrics: &Metrics,
    ) -> Self {
        let seconds = Duration::from_secs;
        Self {
            db: db.clone(),
            clock: clock.clone(),
            registration,
            languages,
            hasher: PasswordHasher::new(),
            authenticator: Arc::new(Authenticator::new(
                db, clock, keys, languages, limits, metrics,
            )),
            directory: Arc::new(Directory::new(db.clone())),
            mail_due: mail_due.clone(),
            attempts_by_address: limits.limiter(text!("limited-logins"), 60, seconds(3)),
            registrations: limits.limiter(
                text!("limited-accounts"),
                500,
                Duration::from_hours(24) / 500,
            ),
            guesses_by_name_and_address: limits.limiter(
                text!("limited-passwords"),
                10,
                seconds(60),
            ),
            guesses_by_name: limits.limiter(text!("limited-passwords"), 100, seconds(10)),
            consents: limits.limiter(text!("limited-consents"), 30, seconds(20)),
            exports: limits.limiter(text!("limited-exports"), 5, seconds(600)),
        }
    }
}
