//! From a bearer token to a [`Caller`].
//!
//! A signature alone is not trusted, because every old backup holds a private key that was once
//! current. So a token only points at a row, a login or an API token. That row must exist and be its
//! subject's, and the row says what the caller may do. A backup also holds those rows' ids, so the
//! key is judged too: once it is retired, it is good for logins only until the last access token
//! that it truly signed has expired. API tokens have no such end, so only revoking it stops those.
//!
//! A token's signature is checked once. Its row is read again when the last reading is [`TRUST`]
//! old, so a busy client costs one query in that time however much it sends. The
//! account's language comes with that row.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use lru::LruCache;
use parking_lot::Mutex;
use parvis_domain::internal::text::Languages;
use parvis_domain::text;
use prometheus_client::metrics::counter::Counter;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::caller::{Caller, Credential, Grant, Scope, revoked};
use crate::database::Database;
use crate::keys::{self, KeyState, Keys, Signer};
use crate::languages;
use crate::platform::clock::Clock;
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::{ApiTokenId, GameId, LoginId, UserId};
use crate::platform::metrics::Metrics;
use crate::platform::rate_limits::{RateLimiter, RateLimits};
use crate::store::accounts::api_tokens::{self, StoredToken};
use crate::store::accounts::logins;

pub(crate) const ACCESS_TOKEN_SECONDS: i64 = 15 * 60;
/// The longest that another process goes on accepting a revoked token.
const TRUST: Duration = Duration::from_secs(2);
const CACHED_TOKENS: NonZeroUsize = NonZeroUsize::new(10_000).unwrap();

const ACCESS: &str = "parvis:access";
const API: &str = "parvis:api";

#[derive(Serialize, Deserialize)]
struct Claims {
    /// Written by `Keys::sign`.
    #[serde(skip_serializing)]
    aud: String,
    sub: UserId,
    /// The login or API token that this stands for.
    sid: Uuid,
    iat: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    exp: Option<i64>,
    /// This and `game` inform the token's holder. The server never reads them back.
    #[serde(skip_deserializing)]
    scopes: Vec<Scope>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    game: Option<GameId>,
}

#[derive(Clone, Copy)]
struct Seen {
    caller: Caller,
    expires: Option<i64>,
    confirmed: Instant,
}

pub(crate) struct Authenticator {
    db: Database,
    clock: Clock,
    pub(super) keys: Arc<Keys>,
    languages: &'static Languages,
    seen: Mutex<LruCache<Box<str>, Seen>>,
    requests: RateLimiter<UserId>,
    signature_checks: Counter,
}

impl Authenticator {
    pub(super) fn new(
        db: &Database,
        clock: &Clock,
        keys: &Arc<Keys>,
        languages: &'static Languages,
        limits: &RateLimits,
        metrics: &Metrics,
    ) -> Self {
        let help = "Tokens whose signature had to be checked";
        Self {
            db: db.clone(),
            clock: clock.clone(),
            keys: Arc::clone(keys),
            languages,
            seen: Mutex::new(LruCache::sparse(CACHED_TOKENS)),
            requests: limits.limiter(
                text!("limited-account-requests"),
                600,
                Duration::from_millis(50),
            ),
            signature_checks: metrics.counter("token_cache_misses", help),
        }
    }

    pub(super) async fn sign_login(
        &self,
        user: UserId,
        login: LoginId,
    ) -> Result<String, ServerError> {
        let now = Timestamp::now().as_second();
        let claims = Claims {
            aud: ACCESS.to_owned(),
            sub: user,
            sid: login.0,
            iat: now,
            exp: Some(now + ACCESS_TOKEN_SECONDS),
            scopes: Scope::ALL.to_vec(),
            game: None,
        };
        self.keys.sign(&claims.aud, &claims).await
    }

    pub(super) async fn sign_api_token(
        &self,
        user: UserId,
        token: &StoredToken,
    ) -> Result<String, ServerError> {
        let claims = Claims {
            aud: API.to_owned(),
            sub: user,
            sid: token.id.0,
            iat: Timestamp::now().as_second(),
            exp: token.expires_at.map(Timestamp::as_second),
            scopes: token.scopes.clone(),
            game: token.game_id,
        };
        self.keys.sign(&claims.aud, &claims).await
    }

    pub(crate) async fn authenticate(&self, token: &str) -> Result<Caller, Error> {
        let seen = self.seen.lock().get(token).copied();
        let seen = match seen {
            // The system's time, because that is what every JWT library judges `exp` by.
            Some(Seen {
                expires: Some(expires),
                ..
            }) if expires <= Timestamp::now().as_second() => return Err(keys::expired()),
            Some(seen) if seen.confirmed.elapsed() < TRUST => {
                self.check_signer(seen.caller.signer, seen.caller.credential)?;
                seen
            }
            stale => {
                let fresh = self.read(token, stale).await?;
                self.seen.lock().put(token.into(), fresh);
                fresh
            }
        };
        Ok(seen.caller)
    }

    /// Counts a request against its account. That takes a caller, or a forged token could use up
    /// the requests of the user whom it names.
    pub(crate) fn count_request(&self, caller: Caller) -> Result<(), Error> {
        Ok(self.requests.take(caller.user)?)
    }

    /// Reads a token's row, and checks its signature unless that was done `earlier`.
    async fn read(&self, token: &str, earlier: Option<Seen>) -> Result<Seen, Error> {
        let confirmed = Instant::now();
        let (caller, expires) = match earlier {
            Some(seen) => (self.confirm(seen.caller).await?, seen.expires),
            None => {
                self.signature_checks.inc();
                let (claims, signer): (Claims, _) = self.keys.verify(&[ACCESS, API], token).await?;
                let credential = match claims.aud.as_str() {
                    ACCESS => Credential::Login(LoginId(claims.sid)),
                    _ => Credential::ApiToken(ApiTokenId(claims.sid)),
                };
                let caller = self.look_up(claims.sub, credential, signer).await?;
                (caller, claims.exp)
            }
        };
        Ok(Seen {
            caller,
            expires,
            confirmed,
        })
    }

    /// Asks the database whether a caller still stands. A long-lived response does so now and then.
    pub(crate) async fn confirm(&self, caller: Caller) -> Result<Caller, Error> {
        self.look_up(caller.user, caller.credential, caller.signer)
            .await
    }

    /// The caller whom a signed token stands for, with what its row allows.
    pub(super) async fn look_up(
        &self,
        user: UserId,
        credential: Credential,
        signer: Signer,
    ) -> Result<Caller, Error> {
        self.check_signer(signer, credential)?;
        let mut grant = None;
        let (scopes, only_game, language) = match credential {
            Credential::Login(id) => {
                let language = logins::owners_language(&self.db, user, id).await?;
                (Scope::ALL.to_vec(), None, language.ok_or_else(revoked)?)
            }
            Credential::ApiToken(id) => {
                let now = self.clock.now();
                let token = api_tokens::note_use(&self.db, user, id, now).await?;
                let (token, language) = token.ok_or_else(revoked)?;
                if token.expires_at.is_some_and(|end| end <= now) {
                    return Err(keys::expired());
                }
                grant = token.is_grant.then_some(id);
                (token.scopes, token.game_id, language)
            }
        };
        Ok(Caller {
            user,
            credential,
            signer,
            may_play: scopes.contains(&Scope::Play),
            may_manage: scopes.contains(&Scope::Manage),
            only_game,
            grant: Grant(grant),
            language: languages::chosen(self.languages, language.as_deref()),
        })
    }

    /// A login outlives its key, so its holder is told to get a new token, as they know how to.
    fn check_signer(&self, signer: Signer, credential: Credential) -> Result<(), Error> {
        match credential {
            Credential::Login(_) => self.check_short_lived(signer, ACCESS_TOKEN_SECONDS),
            Credential::ApiToken(_) => match self.keys.state(signer) {
                KeyState::Current | KeyState::Retired { .. } => Ok(()),
                KeyState::Revoked => {
                    Err(Error::refused(Code::InvalidToken, text!("api-key-revoked")))
                }
            },
        }
    }

    /// Refuses a key that can have signed no token of this lifetime that is still alive.
    pub(super) fn check_short_lived(&self, signer: Signer, seconds: i64) -> Result<(), Error> {
        let lifetime = SignedDuration::from_secs(seconds);
        match self.keys.state(signer) {
            KeyState::Current => Ok(()),
            KeyState::Retired { at } if self.clock.now() < at + lifetime => Ok(()),
            KeyState::Retired { .. } | KeyState::Revoked => Err(keys::expired()),
        }
    }

    /// Makes this process notice at once that tokens of `user` were revoked, or that they chose
    /// another language.
    pub(crate) fn forget(&self, user: UserId) {
        let mut seen = self.seen.lock();
        let theirs = seen.iter().filter(|(_, seen)| seen.caller.user == user);
        for token in theirs.map(|(token, _)| token.clone()).collect::<Vec<_>>() {
            seen.pop(&token);
        }
    }
}
