//! Logging in and out, and changing the password.

use actix_web::http::header::USER_AGENT;
use actix_web::web::{Data, Json};
use actix_web::{HttpRequest, HttpResponse, post};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::kit::{Answer, Body, ClientAddress};
use crate::accounts::{ACCESS_TOKEN_SECONDS, Caller, TokenPair};
use crate::app::App;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(log_in)
        .service(refresh_login)
        .service(log_out)
        .service(change_password);
}

#[derive(Serialize, ToSchema)]
struct Tokens {
    /// A JWT to send as `Authorization: Bearer …`.
    access_token: String,
    /// Gets the next pair of tokens, once.
    refresh_token: String,
    /// Seconds until the access token expires.
    #[schema(example = 900)]
    expires_in: i64,
}

impl From<TokenPair> for Tokens {
    fn from(pair: TokenPair) -> Self {
        Self {
            access_token: pair.access,
            refresh_token: pair.refresh,
            expires_in: ACCESS_TOKEN_SECONDS,
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Credentials {
    /// Case, spacing and Unicode form do not matter.
    #[schema(example = "Esmeralda")]
    name: String,
    #[schema(format = Password, example = "a goat named Djali")]
    password: String,
}

/// Log in
#[utoipa::path(tag = "auth", request_body = Credentials, responses(
    (status = 200, description = "The tokens of a new login.", body = Tokens),
    (status = 401, description = "`wrong_credentials`: No account has this name and password."),
    (status = 403, description = "`banned`: The operator has banned this account."),
))]
#[post("/v1/auth/login")]
async fn log_in(
    app: Data<App>,
    from: ClientAddress,
    request: HttpRequest,
    body: Body<Credentials>,
) -> Answer<Json<Tokens>> {
    let Credentials { name, password } = body.0;
    let user_agent = request.headers().get(USER_AGENT);
    let user_agent = user_agent.and_then(|header| header.to_str().ok());
    let tokens = app.accounts.log_in(from.0, &name, &password, user_agent);
    Ok(Json(tokens.await?.into()))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct RefreshRequest {
    /// The latest that this login was given.
    #[schema(example = "kQ7m2cVh0n3XbJ9wTz1yRs5uLd8pAe4G")]
    refresh_token: String,
}

/// Get fresh tokens
///
/// A refresh token works once. Sending the last one again, more than 30 seconds after its use, is
/// taken for theft and ends the login.
#[utoipa::path(tag = "auth", request_body = RefreshRequest, responses(
    (status = 200, description = "The login's next tokens.", body = Tokens),
    (status = 401, description = "`invalid_token`: The refresh token is used, expired or revoked."),
))]
#[post("/v1/auth/refresh")]
async fn refresh_login(app: Data<App>, body: Body<RefreshRequest>) -> Answer<Json<Tokens>> {
    Ok(Json(
        app.accounts.refresh(&body.0.refresh_token).await?.into(),
    ))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({}))]
struct LogoutRequest {
    /// Names the login to end. Without it, the access token does.
    refresh_token: Option<String>,
}

/// Log out
///
/// Ends one login: its refresh token and its access tokens stop working.
#[utoipa::path(tag = "auth", security((), ("bearer" = [])), request_body = LogoutRequest, responses(
    (status = 204, description = "The login has ended."),
))]
#[post("/v1/auth/logout")]
async fn log_out(app: Data<App>, caller: Answer<Caller>, body: Body<LogoutRequest>) -> Answer {
    match body.0.refresh_token {
        Some(token) => app.accounts.log_out_by_refresh_token(&token).await?,
        None => app.accounts.log_out(caller?).await?,
    }
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PasswordChange {
    #[schema(format = Password, example = "a goat named Djali")]
    current_password: String,
    #[schema(min_length = 8, max_length = 256, format = Password, example = "bells of the north tower")]
    new_password: String,
}

/// Change your password
///
/// Ends your other logins. API tokens go on working.
#[utoipa::path(tag = "auth", security(("bearer" = [])), request_body = PasswordChange, responses(
    (status = 204, description = "The password is changed."),
    (status = 403, description = "`wrong_password`: The current password is wrong."),
))]
#[post("/v1/auth/password")]
async fn change_password(
    app: Data<App>,
    from: ClientAddress,
    caller: Caller,
    body: Body<PasswordChange>,
) -> Answer {
    let PasswordChange {
        current_password,
        new_password,
    } = body.0;
    app.accounts
        .change_password(from.0, caller, &current_password, &new_password)
        .await?;
    Ok(HttpResponse::NoContent().finish())
}
