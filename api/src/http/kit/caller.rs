//! The `Authorization` header.
//!
//! A handler that takes a [`Caller`] declares `security(("bearer" = []))`, and one that takes a
//! [`MaybeCaller`] declares `security((), ("bearer" = []))`.

use actix_web::dev::Payload;
use actix_web::http::header::AUTHORIZATION;

use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;

use super::admission::wait_in_line;
use crate::accounts::Caller;
use crate::http::problem::Problem;
use crate::platform::error::Code;
use crate::platform::party::Party;

/// The caller, if a token was sent. Unlike `Option<Caller>`, this refuses a bad token, so that a
/// player whose token has expired is not silently taken for a spectator.
pub(crate) struct MaybeCaller(pub(crate) Option<Caller>);

impl FromRequest for MaybeCaller {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            let caller = authenticate(&request).await?;
            wait_in_line(&request).await?;
            Ok(Self(caller))
        })
    }
}

impl FromRequest for Caller {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            let caller = authenticate(&request).await?.ok_or_else(unauthenticated)?;
            wait_in_line(&request).await?;
            Ok(caller)
        })
    }
}

async fn authenticate(request: &HttpRequest) -> Result<Option<Caller>, Problem> {
    if !request.headers().contains_key(AUTHORIZATION) {
        return Ok(None);
    }
    let token = bearer_token(request).ok_or_else(unauthenticated)?;
    let authenticator = &super::app(request).accounts.authenticator;
    let caller = authenticator.authenticate(token).await?;
    Party::identify(caller.identity());
    Ok(Some(caller))
}

pub(crate) fn bearer_token(request: &HttpRequest) -> Option<&str> {
    let header = request.headers().get(AUTHORIZATION)?.to_str().ok()?;
    let (scheme, token) = header.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

fn unauthenticated() -> Problem {
    let detail = "Send `Authorization: Bearer TOKEN`, with a token from POST /v1/auth/login.";
    Problem::new(Code::Unauthenticated, detail)
}
