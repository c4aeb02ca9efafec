//! Personal API tokens.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, get, post};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::kit::{Answer, Body, Page};
use crate::accounts::api_tokens::{self, ApiToken, IssuedApiToken, NewApiToken};
use crate::accounts::{Caller, Scope};
use crate::app::App;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(create_api_token)
        .service(list_api_tokens)
        .service(revoke_api_token);
}

/// Make an API token
///
/// Needs a login: an API token cannot make another.
#[utoipa::path(tag = "auth", security(("bearer" = [])), request_body = NewApiToken, responses(
    (status = 201, description = "The token, shown only this once.", body = IssuedApiToken),
    (status = 409, description = "`limit_reached`: The account has as many tokens as it may."),
))]
#[post("/v1/me/tokens")]
async fn create_api_token(app: Data<App>, caller: Caller, body: Body<NewApiToken>) -> Answer {
    Ok(HttpResponse::Created().json(api_tokens::issue(&app, caller, body.0).await?))
}

/// List your API tokens
#[utoipa::path(tag = "auth", security(("bearer" = [])), responses(
    (status = 200, description = "All of them, newest first.", body = Page<ApiToken>),
))]
#[get("/v1/me/tokens")]
async fn list_api_tokens(app: Data<App>, caller: Caller) -> Answer<Json<Page<ApiToken>>> {
    let tokens = api_tokens::list(&app, caller.user(Scope::Manage)?).await?;
    Ok(Json(Page::whole(tokens)))
}

/// Revoke an API token
#[utoipa::path(tag = "auth", security(("bearer" = [])),
    params(("id" = Uuid, Path, description = "The token's id.")),
    responses((status = 204, description = "It stops working within two seconds.")),
)]
#[delete("/v1/me/tokens/{id}")]
async fn revoke_api_token(app: Data<App>, caller: Caller, id: Path<Uuid>) -> Answer {
    api_tokens::revoke(&app, caller.user(Scope::Manage)?, *id).await?;
    Ok(HttpResponse::NoContent().finish())
}
