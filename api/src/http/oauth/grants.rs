//! The apps that a user has allowed.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, get};
use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::accounts::{Caller, Scope, StoredToken};
use crate::app::App;
use crate::http::kit::{Answer, Page};
use crate::platform::ids::ApiTokenId;

pub(super) fn routes(config: &mut ServiceConfig) {
    config.service(list_grants).service(revoke_grant);
}

/// An app's right to act for you.
#[derive(Serialize, ToSchema)]
pub(in crate::http) struct OauthGrant {
    id: ApiTokenId,
    /// What the app calls itself. Plain text.
    #[schema(example = "Rose Window")]
    client_id: String,
    /// The origin or the scheme that got it. Null for a device.
    #[schema(required)]
    destination: Option<String>,
    scopes: Vec<Scope>,
    created_at: Timestamp,
    #[schema(required)]
    expires_at: Option<Timestamp>,
    /// Exact to a minute.
    #[schema(required)]
    last_used_at: Option<Timestamp>,
}

impl From<StoredToken> for OauthGrant {
    fn from(stored: StoredToken) -> Self {
        Self {
            id: stored.id,
            client_id: stored.name,
            destination: stored.sent_to,
            scopes: stored.scopes,
            created_at: stored.created_at,
            expires_at: stored.expires_at,
            last_used_at: stored.last_used_at,
        }
    }
}

/// List the apps that you have allowed
#[utoipa::path(tag = "auth", security(("bearer" = [])), responses(
    (status = 200, description = "All of them, newest first.", body = Page<OauthGrant>),
))]
#[get("/v1/me/grants")]
async fn list_grants(app: Data<App>, caller: Caller) -> Answer<Json<Page<OauthGrant>>> {
    let grants = app.accounts.grants(caller.user(Scope::Manage)?).await?;
    Ok(Json(Page::whole(
        grants.into_iter().map(OauthGrant::from).collect(),
    )))
}

/// Revoke an app's grant
///
/// The webhooks and club feeds that it has set up go with it.
#[utoipa::path(tag = "auth", security(("bearer" = [])),
    params(("id" = ApiTokenId, Path, description = "The grant's id.")),
    responses((status = 204, description = "Its token stops working within two seconds.")),
)]
#[delete("/v1/me/grants/{id}")]
async fn revoke_grant(app: Data<App>, caller: Caller, id: Path<ApiTokenId>) -> Answer {
    let user = caller.user(Scope::Manage)?;
    app.accounts.revoke_api_token(user, *id).await?;
    Ok(HttpResponse::NoContent().finish())
}
