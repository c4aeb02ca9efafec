//! One's address, what is mailed to it, and the links in that mail.

use actix_web::http::header::{CONTENT_SECURITY_POLICY, ContentType, REFERRER_POLICY};
use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, get, post, put};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::kit::{Answer, Body, ClientAddress};
use crate::accounts::registration::parse_email;
use crate::accounts::{Caller, Scope, password};
use crate::app::App;
use crate::notify::mail::account::{self, EmailStatus};
use crate::notify::mail::preferences::{self, NotificationSettings};
use crate::problem::{Code, Problem};
use crate::store::mailboxes;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(get_notification_settings)
        .service(set_notification_settings)
        .service(get_email)
        .service(change_email)
        .service(remove_email)
        .service(send_email_verification)
        .service(verify_email)
        .service(forgot_password)
        .service(reset_password)
        .service(get_unsubscribe_page)
        .service(unsubscribe);
}

/// Get your choices about mail
#[utoipa::path(tag = "email", security(("bearer" = [])), responses(
    (status = 200, description = "Your settings, with every field.", body = NotificationSettings),
))]
#[get("/v1/me/notifications")]
async fn get_notification_settings(
    app: Data<App>,
    caller: Caller,
) -> Answer<Json<NotificationSettings>> {
    preferences::get(&app, caller.user(Scope::Manage)?)
        .await
        .map(Json)
}

/// Choose when you get mail
///
/// A field that is left out goes back to its default. Notices that are waiting follow the new schedule.
#[utoipa::path(tag = "email", security(("bearer" = [])), request_body = NotificationSettings, responses(
    (status = 200, description = "Your settings, with every field.", body = NotificationSettings),
))]
#[put("/v1/me/notifications")]
async fn set_notification_settings(
    app: Data<App>,
    caller: Caller,
    body: Body<NotificationSettings>,
) -> Answer<Json<NotificationSettings>> {
    preferences::set(&app, caller.user(Scope::Manage)?, body.0)
        .await
        .map(Json)
}

/// Get your address
#[utoipa::path(tag = "email", security(("bearer" = [])), responses(
    (status = 200, description = "The address, and whether mail reaches it.", body = EmailStatus),
))]
#[get("/v1/me/email")]
async fn get_email(app: Data<App>, caller: Caller) -> Answer<Json<EmailStatus>> {
    account::status(&app, caller.user(Scope::Manage)?)
        .await
        .map(Json)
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
    let (user, address) = (caller.login()?.user, parse_email(&body.0.email)?);
    password::confirm(&app, from.0, user, ("password", &body.0.password)).await?;
    account::change(&app, user, address).await.map(Json)
}

/// Remove your address
#[utoipa::path(tag = "email", security(("bearer" = [])), responses(
    (status = 204, description = "You get no more mail, and cannot reset your password."),
))]
#[delete("/v1/me/email")]
async fn remove_email(app: Data<App>, caller: Caller) -> Answer {
    account::remove(&app, caller.login()?.user).await?;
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
    let status = account::send_again(&app, caller.user(Scope::Manage)?).await?;
    Ok(HttpResponse::Accepted().json(status))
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
    account::verify(&app, &body.0.token).await?;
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
    app.limits
        .passwords_by_address
        .take(from.0, app.clock.now())?;
    account::forgot_password(&app, &body.0.email).await?;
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
/// Ends every login of the account and revokes its API tokens. Its webhooks stay.
#[utoipa::path(tag = "auth", request_body = PasswordReset, responses(
    (status = 204, description = "The password is changed. Log in next."),
    (status = 422, description = "`invalid_link`: The token is used, expired or unknown."),
))]
#[post("/v1/auth/reset-password")]
async fn reset_password(app: Data<App>, body: Body<PasswordReset>) -> Answer {
    account::reset_password(&app, &body.0.token, &body.0.password).await?;
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct UnsubscribeToken {
    /// From a mail's `List-Unsubscribe`.
    token: Uuid,
}

fn page(body: &str) -> HttpResponse {
    HttpResponse::Ok()
        .insert_header(ContentType::html())
        .insert_header((CONTENT_SECURITY_POLICY, "default-src 'none'; form-action 'self'"))
        .insert_header((REFERRER_POLICY, "no-referrer"))
        .body(format!(
            "<!doctype html><html lang=\"en\"><meta name=\"viewport\" content=\"width=device-width\">\
             <meta name=\"color-scheme\" content=\"light dark\"><title>Parvis</title>\
             <main><h1>Mail from Parvis</h1>{body}</main></html>"
        ))
}

/// Show the page for unsubscribing
///
/// It changes nothing, since scanners open the links in mail.
#[utoipa::path(tag = "email", params(UnsubscribeToken), responses(
    (status = 200, description = "A page with one button.", body = String, content_type = "text/html"),
))]
#[get("/v1/unsubscribe/{token}")]
async fn get_unsubscribe_page(_path: Path<UnsubscribeToken>) -> HttpResponse {
    page(
        "<form method=\"post\"><p>Stop all mail about your games?</p><button>Unsubscribe</button></form>",
    )
}

/// Unsubscribe with one click
///
/// As RFC 8058 has it: no login is needed, and any body is ignored.
#[utoipa::path(tag = "email", params(UnsubscribeToken), responses(
    (status = 200, description = "Notices by mail are off.", body = String, content_type = "text/html"),
))]
#[post("/v1/unsubscribe/{token}")]
async fn unsubscribe(app: Data<App>, path: Path<UnsubscribeToken>) -> Answer {
    if !mailboxes::unsubscribe(&app.db, path.token).await? {
        return Err(Problem::new(
            Code::NotFound,
            "This link belongs to no account.",
        ));
    }
    let settings = html_escape::encode_double_quoted_attribute(&app.public_url);
    Ok(page(&format!(
        "<p>You will get no more mail about your games. Your <a href=\"{settings}/settings\">settings</a> \
         can switch it back on.</p>"
    )))
}
