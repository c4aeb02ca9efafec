//! When one is mailed, and unsubscribing.

use actix_web::http::header::{CONTENT_SECURITY_POLICY, ContentType, REFERRER_POLICY};
use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, get, post, put};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::kit::{Answer, Body};
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::http::problem::Problem;
use crate::notify::mail::preferences::{self, NotificationSettings};
use crate::platform::error::Code;
use crate::store::notify::mailboxes;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(get_notification_settings)
        .service(set_notification_settings)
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
    Ok(Json(
        preferences::get(&app, caller.user(Scope::Manage)?).await?,
    ))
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
    Ok(Json(
        preferences::set(&app, caller.user(Scope::Manage)?, body.0).await?,
    ))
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
    let settings = html_escape::encode_double_quoted_attribute(app.public_url.as_str());
    Ok(page(&format!(
        "<p>You will get no more mail about your games. Your <a href=\"{settings}/settings\">settings</a> \
         can switch it back on.</p>"
    )))
}
