//! Blocking users.

use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, delete, get, put};
use utoipa_actix_web::service_config::ServiceConfig;

use super::{Player, UserPath, players};
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::http::kit::{Answer, Page, PageQuery};
use crate::platform::ids::UserId;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(list_blocked_users)
        .service(block_user)
        .service(unblock_user);
}

/// List the users whom you have blocked
#[utoipa::path(tag = "friends", security(("bearer" = [])), params(PageQuery), responses(
    (status = 200, description = "In the order of their ids.", body = Page<Player>),
))]
#[get("/v1/me/blocks")]
async fn list_blocked_users(
    app: Data<App>,
    caller: Caller,
    page: Query<PageQuery>,
) -> Answer<Json<Page<Player>>> {
    let after: Option<UserId> = page.after()?;
    let mut blocked = app.social.blocks.by(caller.user(Scope::Manage)?).await?;
    blocked.retain(|user| Some(*user) > after);
    let Page { items, next } = Page::cut(blocked, page.limit()?, |user| *user);
    let items = players(&app, items).await?;
    Ok(Json(Page { items, next }))
}

/// Block a user
///
/// Neither of you can then join a table where the other sits, invite the other, or see the other's
/// chat. Games that you share go on.
#[utoipa::path(tag = "friends", security(("bearer" = [])), params(UserPath), responses(
    (status = 204, description = "The user is blocked."),
    (status = 409, description = "`limit_reached`: You have blocked 1000 users."),
    (status = 422, description = "`invalid_field`: The id is your own."),
))]
#[put("/v1/me/blocks/{id}")]
async fn block_user(app: Data<App>, caller: Caller, path: Path<UserPath>) -> Answer {
    let user = caller.user(Scope::Manage)?;
    let other = app.accounts.find(path.id).await?;
    app.social.blocks.block(user, other.id).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Unblock a user
#[utoipa::path(tag = "friends", security(("bearer" = [])), params(UserPath), responses(
    (status = 204, description = "You do not block this user."),
))]
#[delete("/v1/me/blocks/{id}")]
async fn unblock_user(app: Data<App>, caller: Caller, path: Path<UserPath>) -> Answer {
    app.social
        .blocks
        .unblock(caller.user(Scope::Manage)?, path.id)
        .await?;
    Ok(HttpResponse::NoContent().finish())
}
