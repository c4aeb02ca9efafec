//! From a bearer token to a [`Caller`].
//!
//! A token's signature is checked once. That it has not been revoked is checked again when the last
//! check is [`TRUST`] old, so a busy client costs one query in that time however much it sends.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use lru::LruCache;
use parking_lot::Mutex;
use prometheus_client::metrics::counter::Counter;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::caller::{Caller, Credential, Scope};
use crate::app::App;
use crate::keys;
use crate::metrics::Metrics;
use crate::problem::{Code, Problem};
use crate::store;

/// The longest that another process goes on accepting a revoked token.
const TRUST: Duration = Duration::from_secs(2);
const CACHED_TOKENS: NonZeroUsize = NonZeroUsize::new(10_000).unwrap();

/// The kinds of token that stand for a user.
#[derive(Clone, Copy, Deserialize)]
pub(super) enum Audience {
    #[serde(rename = "parvis:access")]
    Access,
    #[serde(rename = "parvis:api")]
    Api,
}

impl Audience {
    fn name(self) -> &'static str {
        match self {
            Self::Access => "parvis:access",
            Self::Api => "parvis:api",
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Claims {
    /// Written by `Keys::sign`.
    #[serde(skip_serializing)]
    pub(super) aud: Audience,
    pub(super) sub: Uuid,
    /// The login or API token that this stands for.
    pub(super) sid: Uuid,
    pub(super) iat: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) exp: Option<i64>,
    pub(super) scopes: Vec<Scope>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) game: Option<Uuid>,
}

impl Claims {
    pub(super) fn sign(&self, app: &App) -> Result<String, Problem> {
        app.keys.sign(self.aud.name(), self)
    }
}

#[derive(Clone, Copy)]
struct Seen {
    caller: Caller,
    expires: Option<i64>,
    confirmed: Instant,
}

pub(crate) struct Authenticator {
    seen: Mutex<LruCache<Box<str>, Seen>>,
    signature_checks: Counter,
}

impl Authenticator {
    pub(crate) fn new(metrics: &Metrics) -> Self {
        let help = "Tokens whose signature had to be checked";
        Self {
            signature_checks: metrics.counter("token_cache_misses", help),
            seen: Mutex::new(LruCache::sparse(CACHED_TOKENS)),
        }
    }

    /// Makes this process notice at once that tokens of `user` were revoked.
    pub(crate) fn forget(&self, user: Uuid) {
        let mut seen = self.seen.lock();
        let theirs = seen.iter().filter(|(_, seen)| seen.caller.user == user);
        for token in theirs.map(|(token, _)| token.clone()).collect::<Vec<_>>() {
            seen.pop(&token);
        }
    }
}

impl Caller {
    pub(crate) async fn authenticate(app: &App, token: &str) -> Result<Self, Problem> {
        let cache = &app.authenticator.seen;
        let seen = cache.lock().get(token).copied();
        let (caller, expires) = match seen {
            Some(seen) => (seen.caller, seen.expires),
            None => verify(app, token).await?,
        };
        // The system's time, because that is what every JWT library judges `exp` by.
        if expires.is_some_and(|expires| expires <= Timestamp::now().as_second()) {
            return Err(keys::expired());
        }
        app.limits
            .requests_by_user
            .take(caller.user, app.clock.now())?;
        if seen.is_none_or(|seen| seen.confirmed.elapsed() >= TRUST) {
            let confirmed = Instant::now();
            caller.confirm(app).await?;
            cache.lock().put(
                token.into(),
                Seen {
                    caller,
                    expires,
                    confirmed,
                },
            );
        }
        Ok(caller)
    }

    /// Asks the database whether the token still stands. A long-lived response does so now and then.
    pub(crate) async fn confirm(&self, app: &App) -> Result<(), Problem> {
        let stands = match self.credential {
            Credential::Login(id) => store::logins::exists(&app.db, id).await?,
            Credential::ApiToken(id) => {
                match store::api_tokens::note_use(&app.db, id, app.clock.now()).await? {
                    Some(true) => return Err(keys::expired()),
                    found => found.is_some(),
                }
            }
        };
        stands.then_some(()).ok_or_else(revoked)
    }
}

async fn verify(app: &App, token: &str) -> Result<(Caller, Option<i64>), Problem> {
    app.authenticator.signature_checks.inc();
    let audiences = [Audience::Access, Audience::Api].map(Audience::name);
    let claims: Claims = app.keys.verify(&audiences, token).await?;
    let caller = Caller {
        user: claims.sub,
        credential: match claims.aud {
            Audience::Access => Credential::Login(claims.sid),
            Audience::Api => Credential::ApiToken(claims.sid),
        },
        may_play: claims.scopes.contains(&Scope::Play),
        may_manage: claims.scopes.contains(&Scope::Manage),
        only_game: claims.game,
    };
    Ok((caller, claims.exp))
}

pub(super) fn revoked() -> Problem {
    Problem::new(
        Code::InvalidToken,
        "The token has been revoked. Log in again.",
    )
}
