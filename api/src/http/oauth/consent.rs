//! What the consent page calls. An app has no use for these, since they take a login.

use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, get, post};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use crate::accounts::oauth::{Asked, destination};
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::http::kit::{Answer, Body};

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(get_authorization)
        .service(answer_authorization)
        .service(get_device_request)
        .service(answer_device_request);
}

/// What an app asks for.
#[derive(Serialize, ToSchema)]
struct OauthRequest {
    /// What it calls itself. Nobody has checked that. Plain text.
    #[schema(example = "Rose Window")]
    client_id: String,
    /// The origin or the scheme to which the answer goes. Null in the device flow.
    #[schema(required, example = "https://app.example.org")]
    destination: Option<String>,
    scopes: Vec<Scope>,
}

impl From<Asked> for OauthRequest {
    fn from(asked: Asked) -> Self {
        Self {
            destination: destination(&asked),
            client_id: asked.client_id,
            scopes: asked.scopes,
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct AuthorizationQuery {
    /// The whole query with which the app has sent the user to `/authorize`.
    #[param(
        example = "response_type=code&client_id=Rose+Window&redirect_uri=https://app.example.org/back&code_challenge_method=S256&code_challenge=E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM"
    )]
    request: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct OauthConsent {
    allow: bool,
}

#[derive(Serialize, ToSchema)]
struct OauthRedirect {
    /// The app's address, with the code or the refusal.
    url: String,
}

/// Read an app's request
///
/// For the consent page.
#[utoipa::path(tag = "auth", params(AuthorizationQuery), responses(
    (status = 200, description = "What it asks for.", body = OauthRequest),
))]
#[get("/v1/oauth/authorization")]
async fn get_authorization(
    app: Data<App>,
    query: Query<AuthorizationQuery>,
) -> Answer<Json<OauthRequest>> {
    Ok(Json(app.accounts.authorization(&query.request)?.into()))
}

/// Answer an app's request
///
/// For the consent page. Needs a login.
#[utoipa::path(tag = "auth", security(("bearer" = [])), params(AuthorizationQuery), request_body = OauthConsent, responses(
    (status = 200, description = "Where to send the browser.", body = OauthRedirect),
    (status = 409, description = "`limit_reached`: You have allowed 50 apps."),
))]
#[post("/v1/oauth/authorization")]
async fn answer_authorization(
    app: Data<App>,
    caller: Caller,
    query: Query<AuthorizationQuery>,
    Body(body): Body<OauthConsent>,
) -> Answer<Json<OauthRedirect>> {
    let (login, issuer) = (caller.login()?, &app.public_url);
    let url = (app.accounts).answer_authorization(login, &query.request, body.allow, issuer);
    Ok(Json(OauthRedirect { url: url.await? }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct DevicePath {
    /// What the device shows, in any case and with or without its dash.
    #[param(example = "WDJB-MJHT")]
    user_code: String,
}

/// Read a device's request
///
/// For the consent page. Needs a login.
#[utoipa::path(tag = "auth", security(("bearer" = [])), params(DevicePath), responses(
    (status = 200, description = "What it asks for.", body = OauthRequest),
))]
#[get("/v1/oauth/devices/{user_code}")]
async fn get_device_request(
    app: Data<App>,
    caller: Caller,
    path: Path<DevicePath>,
) -> Answer<Json<OauthRequest>> {
    let asked = app
        .accounts
        .device_request(caller.login()?, &path.user_code);
    Ok(Json(asked.await?.into()))
}

/// Answer a device's request
///
/// For the consent page. Needs a login.
#[utoipa::path(tag = "auth", security(("bearer" = [])), params(DevicePath), request_body = OauthConsent, responses(
    (status = 204, description = "The device gets the answer when it next asks."),
    (status = 409, description = "`limit_reached`: You have allowed 50 apps."),
))]
#[post("/v1/oauth/devices/{user_code}")]
async fn answer_device_request(
    app: Data<App>,
    caller: Caller,
    path: Path<DevicePath>,
    Body(body): Body<OauthConsent>,
) -> Answer {
    let answered = app
        .accounts
        .answer_device(caller.login()?, &path.user_code, body.allow);
    answered.await?;
    Ok(HttpResponse::NoContent().finish())
}
