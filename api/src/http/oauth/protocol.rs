//! What an app calls. These take forms and refuse as RFC 6749 says, so their metadata describes them, and
//! the OpenAPI document does not.

use actix_web::http::StatusCode;
use actix_web::http::header::{AUTHORIZATION, CACHE_CONTROL};
use actix_web::web::{self, Data, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use parvis_domain::text;
use serde_json::{Value, json};

use crate::accounts::Scope;
use crate::accounts::oauth::{
    DEVICE_CODE_SECONDS, DEVICE_GRANT, GRANT_SECONDS, POLL_SECONDS, Parameters, Refusal,
};
use crate::app::App;
use crate::http::kit::{Answer, ClientAddress, FormBody};
use crate::platform::variants;

pub(in crate::http) fn endpoints(config: &mut ServiceConfig) {
    // RFC 8414 puts the path of a server that has one after the well-known part.
    for path in ["", "/{path:.+}"] {
        let path = format!("/.well-known/oauth-authorization-server{path}");
        config.service(web::resource(path).get(metadata));
    }
    config.service(web::resource("/oauth/token").post(token));
    config.service(web::resource("/oauth/device").post(device));
    config.service(web::resource("/oauth/revoke").post(revoke));
}

async fn metadata(app: Data<App>) -> HttpResponse {
    let base = &app.public_url;
    HttpResponse::Ok().json(json!({
        "issuer": base.as_str(),
        "authorization_endpoint": format!("{base}/authorize"),
        "token_endpoint": format!("{base}/oauth/token"),
        "device_authorization_endpoint": format!("{base}/oauth/device"),
        "revocation_endpoint": format!("{base}/oauth/revoke"),
        "scopes_supported": Scope::ALL,
        "response_types_supported": ["code"],
        "response_modes_supported": ["query"],
        "grant_types_supported": ["authorization_code", DEVICE_GRANT],
        "code_challenge_methods_supported": ["S256"],
        "token_endpoint_auth_methods_supported": ["none"],
        "revocation_endpoint_auth_methods_supported": ["none"],
        "authorization_response_iss_parameter_supported": true,
    }))
}

/// Some libraries send their id by HTTP Basic even when they have no secret.
fn basic_user(request: &HttpRequest) -> Option<String> {
    let header = request.headers().get(AUTHORIZATION)?.to_str().ok()?;
    let credentials = BASE64_STANDARD
        .decode(header.strip_prefix("Basic ")?)
        .ok()?;
    let user = credentials.split(|byte| *byte == b':').next()?;
    Some(url::form_urlencoded::parse(user).next()?.0.into_owned())
}

fn parameters(request: &HttpRequest, FormBody(form): FormBody) -> Result<Parameters, Refusal> {
    let form = form.ok_or_else(|| Refusal::Protocol("invalid_request", text!("oauth-form")))?;
    Ok(Parameters::parse(&form)?.or_client_id(basic_user(request)))
}

fn answer(outcome: Result<Value, Refusal>) -> Answer {
    let (status, body) = match outcome {
        Ok(body) => (StatusCode::OK, body),
        // In English, since RFC 6749 allows only ASCII here.
        Err(Refusal::Protocol(error, detail)) => (
            StatusCode::BAD_REQUEST,
            json!({"error": error, "error_description": detail.to_string()}),
        ),
        Err(Refusal::Other(error)) => return Err(error.into()),
    };
    let mut response = HttpResponse::build(status);
    Ok(response
        .insert_header((CACHE_CONTROL, "no-store"))
        .json(body))
}

async fn token(app: Data<App>, request: HttpRequest, form: FormBody) -> Answer {
    let exchange = async {
        let (grant, jwt) = app
            .accounts
            .exchange_code(&parameters(&request, form)?)
            .await?;
        let scope = Vec::from_iter(grant.scopes.iter().map(variants::name)).join(" ");
        Ok(
            json!({"access_token": jwt, "token_type": "Bearer", "expires_in": GRANT_SECONDS, "scope": scope}),
        )
    };
    answer(exchange.await)
}

async fn device(
    app: Data<App>,
    request: HttpRequest,
    from: ClientAddress,
    form: FormBody,
) -> Answer {
    let begin = async {
        let given = parameters(&request, form)?;
        let (device_code, user_code) = app.accounts.begin_device_flow(from.0, &given).await?;
        let page = format!("{}/device", app.public_url);
        Ok(json!({
            "device_code": device_code,
            "user_code": user_code,
            "verification_uri": page,
            "verification_uri_complete": format!("{page}?user_code={user_code}"),
            "expires_in": DEVICE_CODE_SECONDS,
            "interval": POLL_SECONDS,
        }))
    };
    answer(begin.await)
}

async fn revoke(app: Data<App>, request: HttpRequest, form: FormBody) -> Answer {
    let give_up = async {
        app.accounts
            .give_up_grant(&parameters(&request, form)?)
            .await?;
        Ok(json!({}))
    };
    answer(give_up.await)
}
