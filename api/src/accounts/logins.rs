//! Logging in and out. A login is a short-lived access token and a refresh token that works once.

use std::net::IpAddr;

use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::authenticator::{Audience, Claims};
use super::caller::{Caller, Scope};
use crate::app::App;
use crate::problem::{Code, Problem};
use crate::secrets;
use crate::store::logins::{self as store, Refresh};

const ACCESS_SECONDS: i64 = 15 * 60;
const REFRESH_LIFE: SignedDuration = SignedDuration::from_hours(90 * 24);
/// Two tabs may refresh at once. Later than this, a second use means that the token was copied.
const REUSE_GRACE: SignedDuration = SignedDuration::from_secs(30);
const MAX_LOGINS: i64 = 100;
const REFRESH_PREFIX: &str = "parvis_refresh_";

#[derive(Serialize, ToSchema)]
pub(crate) struct Tokens {
    /// A JWT to send as `Authorization: Bearer …`.
    access_token: String,
    /// Gets the next pair of tokens, once.
    refresh_token: String,
    /// Seconds until the access token expires.
    #[schema(example = 900)]
    expires_in: i64,
}

pub(crate) async fn log_in(
    app: &App,
    from: IpAddr,
    name: &str,
    password: &str,
) -> Result<Tokens, Problem> {
    let wrong = || {
        Problem::new(
            Code::WrongCredentials,
            "No account has this name and password.",
        )
    };
    let user = super::find_by_name(app, name).await?;

    let matches = super::password::check(app, from, name, user.as_ref(), password).await?;
    let user = user.filter(|_| matches).ok_or_else(wrong)?;
    if user.banned {
        return Err(Problem::new(
            Code::Banned,
            "The operator has banned this account.",
        ));
    }
    let (refresh_token, refresh) = new_refresh_token(app, Uuid::new_v4());
    if !store::insert(&app.db, &user, &refresh, MAX_LOGINS).await? {
        return Err(wrong());
    }
    tokens(app, user.id, refresh.login, refresh_token)
}

pub(crate) async fn refresh(app: &App, used: &str) -> Result<Tokens, Problem> {
    let (login, used) = parse_refresh_token(used)?;
    let (refresh_token, next) = new_refresh_token(app, login);
    if let Some(user) = store::rotate(&app.db, &used, &next).await? {
        return tokens(app, user, login, refresh_token);
    }
    let cutoff = next.issued_at - REUSE_GRACE;
    if let Some(user) = store::delete_if_reused(&app.db, login, &used, cutoff).await? {
        tracing::warn!(%user, "a refresh token was used twice; its login is ended");
        app.authenticator.forget(user);
    }
    let detail = "The refresh token was used already, has expired or was revoked. Log in again.";
    Err(Problem::new(Code::InvalidToken, detail))
}

pub(crate) async fn log_out(app: &App, caller: Caller) -> Result<(), Problem> {
    store::delete(&app.db, caller.login()?.id).await?;
    app.authenticator.forget(caller.user);
    Ok(())
}

/// Succeeds also when the login has ended already.
pub(crate) async fn log_out_by_refresh_token(app: &App, token: &str) -> Result<(), Problem> {
    let (login, hash) = parse_refresh_token(token)?;
    if let Some(user) = store::delete_by_refresh(&app.db, login, &hash).await? {
        app.authenticator.forget(user);
    }
    Ok(())
}

fn tokens(app: &App, user: Uuid, login: Uuid, refresh_token: String) -> Result<Tokens, Problem> {
    let now = Timestamp::now().as_second();
    let claims = Claims {
        aud: Audience::Access,
        sub: user,
        sid: login,
        iat: now,
        exp: Some(now + ACCESS_SECONDS),
        scopes: Scope::ALL.to_vec(),
        game: None,
    };
    Ok(Tokens {
        access_token: claims.sign(app)?,
        refresh_token,
        expires_in: ACCESS_SECONDS,
    })
}

fn new_refresh_token(app: &App, login: Uuid) -> (String, Refresh) {
    let secret = secrets::random_text();
    let now = app.clock.now();
    let stored = Refresh {
        login,
        hash: secrets::digest(&secret),
        issued_at: now,
        expires_at: now + REFRESH_LIFE,
    };
    (
        format!("{REFRESH_PREFIX}{}_{secret}", login.simple()),
        stored,
    )
}

/// The login that the token names, and the hash of its secret.
fn parse_refresh_token(token: &str) -> Result<(Uuid, Vec<u8>), Problem> {
    token
        .trim()
        .strip_prefix(REFRESH_PREFIX)
        .and_then(|rest| rest.split_once('_'))
        .and_then(|(login, secret)| Some((login.parse().ok()?, secrets::digest(secret))))
        .ok_or_else(|| Problem::new(Code::InvalidToken, "This is not a refresh token."))
}
