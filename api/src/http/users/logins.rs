//! Where one is logged in.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, get};
use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use crate::accounts::Caller;
use crate::app::App;
use crate::http::kit::{Answer, Page};
use crate::platform::ids::LoginId;

/// One entering of your password, which lasts for as long as it is refreshed.
#[derive(Serialize, ToSchema)]
struct Login {
    id: LoginId,
    /// Whether this request was made with it.
    current: bool,
    /// The first 300 characters of the `User-Agent` that logged in. The client chose them.
    #[schema(
        required,
        example = "Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0"
    )]
    user_agent: Option<String>,
    created_at: Timestamp,
    /// When it last got tokens. A client that is in use does so every 15 minutes.
    refreshed_at: Timestamp,
}

/// List your logins
///
/// Needs a login: an API token cannot see them.
#[utoipa::path(tag = "auth", security(("bearer" = [])), responses(
    (status = 200, description = "All that still work, the most lately refreshed first.", body = Page<Login>),
))]
#[get("/v1/me/logins")]
pub(super) async fn list_logins(app: Data<App>, caller: Caller) -> Answer<Json<Page<Login>>> {
    let own = caller.login()?;
    let logins = app.accounts.live_logins(own.user).await?.into_iter();
    let logins = logins.map(|stored| Login {
        id: stored.id,
        current: stored.id == own.id,
        user_agent: stored.user_agent,
        created_at: stored.created_at,
        refreshed_at: stored.refreshed_at,
    });
    Ok(Json(Page::whole(logins.collect())))
}

/// End a login
///
/// Needs a login, which may be the one that ends: an API token cannot lock its owner out.
#[utoipa::path(tag = "auth", security(("bearer" = [])),
    params(("id" = LoginId, Path, description = "The login's id.")),
    responses((status = 204, description = "Its tokens stop working within two seconds.")),
)]
#[delete("/v1/me/logins/{id}")]
pub(super) async fn end_login(app: Data<App>, caller: Caller, id: Path<LoginId>) -> Answer {
    app.accounts.end_login(caller, *id).await?;
    Ok(HttpResponse::NoContent().finish())
}
