//! One's address, and the links that are mailed to it.

use actix_web::web::{Data, Json};
use actix_web::{HttpResponse, delete, get, post, put};
use jiff::Timestamp;
use parvis_domain::internal::text::Text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::kit::{Answer, Body, ClientAddress};
use crate::accounts::{Caller, Mailbox, Rejection, Scope};
use crate::app::App;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(get_email)
        .service(change_email)
        .service(remove_email)
        .service(send_email_verification)
        .service(verify_email)
        .service(forgot_password)
        .service(reset_password);
}

/// Your address, and whether mail reaches it.
#[derive(Serialize, ToSchema)]
pub(super) struct EmailStatus {
    #[schema(required, example = "esmeralda@example.org")]
    address: Option<String>,
    /// Notices of games and password resets go only to a verified address.
    verified: bool,
    /// The address that takes over once the link mailed to it is opened.
    #[schema(required)]
    pending: Option<String>,
    /// A rejected address has to be verified anew.
    #[schema(required)]
    rejection: Option<EmailRejection>,
    /// The latest refusal that did not blame the address, which stays verified. The mail is tried
    /// again for five days. It is `null` again once a mail has been taken.
    #[schema(required)]
    refusal: Option<EmailRejection>,
}

impl From<Mailbox> for EmailStatus {
    fn from(mailbox: Mailbox) -> Self {
        Self {
            address: mailbox.address,
            verified: mailbox.verified,
            pending: mailbox.pending,
            rejection: mailbox.rejection.map(Into::into),
            refusal: mailbox.refusal.map(Into::into),
        }
    }
}

impl From<Rejection> for EmailRejection {
    fn from(
        Rejection {
            address,
            reason,
            at,
        }: Rejection,
    ) -> Self {
        Self {
            address,
            reason,
            at,
        }
    }
}

/// A mail server's refusal of mail to an address.
#[derive(Serialize, ToSchema)]
struct EmailRejection {
    #[schema(example = "esmeralda@example.org")]
    address: String,
    /// What the mail server said. Plain text.
    #[schema(value_type = String, example = "550 5.1.1 No such user")]
    reason: Text,
    at: Timestamp,
}

/// Get your address
#[utoipa::path(tag = "email", security(("bearer" = [])), responses(
    (status = 200, description = "The address, and whether mail reaches it.", body = EmailStatus),
))]
#[get("/v1/me/email")]
async fn get_email(app: Data<App>, caller: Caller) -> Answer<Json<EmailStatus>> {
    Ok(Json(
        app.accounts
            .mailbox(caller.user(Scope::Manage)?)
            .await?
            .into(),
    ))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct EmailChange {
    #[schema(example = "esmeralda@example.org")]
    email: String,
    /// Your password, since whoever reads your mail can reset it.
    #[schema(format = Password, example = "a goat named Djali")]
    password: String,
}

/// Set or change your address
///
/// A link is mailed to the new address. A verified one goes on working until that link is opened.
#[utoipa::path(tag = "email", security(("bearer" = [])), request_body = EmailChange, responses(
    (status = 200, description = "Your addresses as they are now.", body = EmailStatus),
    (status = 403, description = "`wrong_password`: The password is wrong."),
))]
#[put("/v1/me/email")]
async fn change_email(
    app: Data<App>,
    from: ClientAddress,
    caller: Caller,
    body: Body<EmailChange>,
) -> Answer<Json<EmailStatus>> {
    let EmailChange { email, password } = body.0;
    let changed = app
        .accounts
        .change_address(from.0, caller, &email, &password);
    Ok(Json(changed.await?.into()))
}

/// Remove your address
#[utoipa::path(tag = "email", security(("bearer" = [])), responses(
    (status = 204, description = "You get no more mail, and cannot reset your password."),
))]
#[delete("/v1/me/email")]
async fn remove_email(app: Data<App>, caller: Caller) -> Answer {
    app.accounts.remove_address(caller).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Mail the verification link again
///
/// Nothing is sent if no address awaits one.
#[utoipa::path(tag = "email", security(("bearer" = [])), responses(
    (status = 202, description = "Your addresses as they are now.", body = EmailStatus),
))]
#[post("/v1/me/email/verification")]
async fn send_email_verification(app: Data<App>, caller: Caller) -> Answer {
    let mailbox = app
        .accounts
        .send_verification(caller.user(Scope::Manage)?)
        .await?;
    Ok(HttpResponse::Accepted().json(EmailStatus::from(mailbox)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct EmailVerification {
    /// From the mailed link.
    token: String,
}

/// Verify an address
#[utoipa::path(tag = "auth", request_body = EmailVerification, responses(
    (status = 204, description = "The address is verified. Turns that are open are mailed to it."),
    (status = 422, description = "`invalid_link`: The token is used, expired or unknown."),
))]
#[post("/v1/auth/verify-email")]
async fn verify_email(app: Data<App>, body: Body<EmailVerification>) -> Answer {
    app.accounts.verify_address(&body.0.token).await?;
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ForgottenPassword {
    #[schema(example = "esmeralda@example.org")]
    email: String,
}

/// Ask for a password reset
///
/// A link is mailed for each account that has verified this address.
#[utoipa::path(tag = "auth", request_body = ForgottenPassword, responses(
    (status = 202, description = "The same whether or not the address has an account."),
))]
#[post("/v1/auth/forgot-password")]
async fn forgot_password(
    app: Data<App>,
    from: ClientAddress,
    body: Body<ForgottenPassword>,
) -> Answer {
    app.accounts.forgot_password(from.0, &body.0.email).await?;
    Ok(HttpResponse::Accepted().finish())
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PasswordReset {
    /// From the mailed link.
    token: String,
    #[schema(min_length = 8, max_length = 256, format = Password, example = "a goat named Djali")]
    password: String,
}

/// Reset a password
///
/// Ends the account's logins, API tokens, apps' grants, mailed links, push and Telegram. The webhooks
/// that it made itself stay.
#[utoipa::path(tag = "auth", request_body = PasswordReset, responses(
    (status = 204, description = "The password is changed. Log in next."),
    (status = 422, description = "`invalid_link`: The token is used, expired or unknown."),
))]
#[post("/v1/auth/reset-password")]
async fn reset_password(app: Data<App>, body: Body<PasswordReset>) -> Answer {
    app.accounts
        .reset_password(&body.0.token, &body.0.password)
        .await?;
    Ok(HttpResponse::NoContent().finish())
}
