//! Personal API tokens.

use std::collections::BTreeSet;

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, get, post};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::kit::{Answer, Body, Page};
use crate::accounts::{Caller, NewToken, Scope, StoredToken};
use crate::app::App;
use crate::platform::ids::{ApiTokenId, GameId};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewApiToken {
    /// Reminds you what the token is for.
    #[schema(min_length = 1, max_length = 80, example = "My bot")]
    name: String,
    #[schema(value_type = Vec<Scope>, min_items = 1, example = json!(["play"]))]
    scopes: BTreeSet<Scope>,
    /// The one game in which the token works. Without it, it works in all.
    game_id: Option<GameId>,
    /// Without it, the token works until it is revoked.
    expires_at: Option<Timestamp>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct ApiToken {
    id: ApiTokenId,
    #[schema(example = "My bot")]
    name: String,
    scopes: Vec<Scope>,
    #[schema(required)]
    game_id: Option<GameId>,
    created_at: Timestamp,
    #[schema(required)]
    expires_at: Option<Timestamp>,
    /// Exact to a minute.
    #[schema(required)]
    last_used_at: Option<Timestamp>,
}

#[derive(Serialize, ToSchema)]
struct IssuedApiToken {
    #[serde(flatten)]
    details: ApiToken,
    /// The JWT to send as `Authorization: Bearer …`. It is shown only this once.
    token: String,
}

impl From<StoredToken> for ApiToken {
    fn from(stored: StoredToken) -> Self {
        Self {
            id: stored.id,
            name: stored.name,
            scopes: stored.scopes,
            game_id: stored.game_id,
            created_at: stored.created_at,
            expires_at: stored.expires_at,
            last_used_at: stored.last_used_at,
        }
    }
}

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
async fn create_api_token(app: Data<App>, caller: Caller, Body(body): Body<NewApiToken>) -> Answer {
    let new = NewToken {
        name: body.name,
        scopes: body.scopes,
        game: body.game_id,
        expires_at: body.expires_at,
    };
    let (stored, token) = app.accounts.issue_api_token(caller, new).await?;
    let details = stored.into();
    Ok(HttpResponse::Created().json(IssuedApiToken { details, token }))
}

/// List your API tokens
#[utoipa::path(tag = "auth", security(("bearer" = [])), responses(
    (status = 200, description = "All of them, newest first.", body = Page<ApiToken>),
))]
#[get("/v1/me/tokens")]
async fn list_api_tokens(app: Data<App>, caller: Caller) -> Answer<Json<Page<ApiToken>>> {
    let tokens = app.accounts.api_tokens(caller.user(Scope::Manage)?).await?;
    Ok(Json(Page::whole(
        tokens.into_iter().map(ApiToken::from).collect(),
    )))
}

/// Revoke an API token
#[utoipa::path(tag = "auth", security(("bearer" = [])),
    params(("id" = ApiTokenId, Path, description = "The token's id.")),
    responses((status = 204, description = "It stops working within two seconds.")),
)]
#[delete("/v1/me/tokens/{id}")]
async fn revoke_api_token(app: Data<App>, caller: Caller, id: Path<ApiTokenId>) -> Answer {
    app.accounts
        .revoke_api_token(caller.user(Scope::Manage)?, *id)
        .await?;
    Ok(HttpResponse::NoContent().finish())
}
