//! Finding, banning and renaming users.

use actix_web::web::{Data, Json, Path, Query};
use actix_web::{get, post};
use jiff::Timestamp;
use parvis_domain::internal::views::Summary;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::{OperatorReason, done};
use crate::accounts::{Caller, IfLast, Standing};
use crate::app::App;
use crate::http::kit::{Answer, Body, Page, PageQuery};
use crate::http::social::UserPath;
use crate::platform::ids::UserId;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(list_users_as_operator)
        .service(get_user_as_operator)
        .service(list_user_games_as_operator)
        .service(ban_user)
        .service(unban_user)
        .service(rename_user);
}

/// An account as an operator sees it.
#[derive(Serialize, ToSchema)]
struct ManagedUser {
    id: UserId,
    #[schema(example = "Esmeralda")]
    name: String,
    bot: bool,
    operator: bool,
    created_at: Timestamp,
    /// Null unless it is banned.
    #[schema(required)]
    banned_at: Option<Timestamp>,
    /// How many open reports are about it.
    open_reports: i64,
}

impl From<Standing> for ManagedUser {
    fn from(user: Standing) -> Self {
        Self {
            id: user.id,
            name: user.name,
            bot: user.bot,
            operator: user.operator,
            created_at: user.created_at,
            banned_at: user.banned_at,
            open_reports: user.open_reports,
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct SearchQuery {
    /// Any part of a name. Case and look-alike letters do not matter.
    name: Option<String>,
}

/// Find users
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(SearchQuery, PageQuery), responses(
    (status = 200, description = "Whoever has just that name, and then the newest first.", body = Page<ManagedUser>),
))]
#[get("/v1/operator/users")]
async fn list_users_as_operator(
    app: Data<App>,
    caller: Caller,
    query: Query<SearchQuery>,
    page: Query<PageQuery>,
) -> Answer<Json<Page<ManagedUser>>> {
    app.accounts.operator(caller).await?;
    let (name, limit) = (query.name.as_deref().unwrap_or_default(), page.limit()?);
    let users = app.accounts.search(name, page.after()?, limit + 1).await?;
    let users = users.into_iter().map(ManagedUser::from).collect();
    Ok(Json(Page::cut(users, limit, |user: &ManagedUser| user.id)))
}

/// Get a user
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(UserPath), responses(
    (status = 200, description = "The account.", body = ManagedUser),
))]
#[get("/v1/operator/users/{id}")]
async fn get_user_as_operator(
    app: Data<App>,
    caller: Caller,
    path: Path<UserPath>,
) -> Answer<Json<ManagedUser>> {
    app.accounts.operator(caller).await?;
    Ok(Json(app.accounts.standing(path.id).await?.into()))
}

/// List a user's games that have not ended
///
/// Private ones too, but as summaries: their positions, logs and chats stay closed to an operator.
/// The sealed tables of a duplicate round are left out.
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(UserPath, PageQuery), responses(
    (status = 200, description = "Those that wait for the user first.", body = Page<Summary>),
))]
#[get("/v1/operator/users/{id}/games")]
async fn list_user_games_as_operator(
    app: Data<App>,
    caller: Caller,
    path: Path<UserPath>,
    page: Query<PageQuery>,
) -> Answer<Json<Page<Summary>>> {
    app.accounts.operator(caller).await?;
    let (user, limit) = (app.accounts.find(path.id).await?.id, page.limit()?);
    let games = app.games.unsealed_of_user(user, page.after()?, limit + 1);
    let Page { items, next } = Page::cut(games.await?, limit, |(position, _)| *position);
    let items = items.into_iter().map(|(_, game)| game).collect();
    Ok(Json(Page { items, next }))
}

/// Ban a user
///
/// Their logins, tokens and webhooks end, they leave their open tables and resign their running
/// games. An operator is dismissed too.
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(UserPath), request_body = OperatorReason, responses(
    (status = 204, description = "The account is banned."),
    (status = 409, description = "`would_lock_out`: It is your own."),
))]
#[post("/v1/operator/users/{id}/ban")]
async fn ban_user(
    app: Data<App>,
    caller: Caller,
    path: Path<UserPath>,
    Body(body): Body<OperatorReason>,
) -> Answer {
    let mandate = app.accounts.mandate(caller, &body.reason).await?;
    let user = app.accounts.find(path.id).await?.id;
    app.bans.ban(&mandate, user, IfLast::Refuse).await?;
    done()
}

/// Lift a ban
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(UserPath), request_body = OperatorReason, responses(
    (status = 204, description = "The user can log in again. Their resignations stay. If they were not banned, nothing is logged."),
))]
#[post("/v1/operator/users/{id}/unban")]
async fn unban_user(
    app: Data<App>,
    caller: Caller,
    path: Path<UserPath>,
    Body(body): Body<OperatorReason>,
) -> Answer {
    let mandate = app.accounts.mandate(caller, &body.reason).await?;
    let user = app.accounts.find(path.id).await?.id;
    app.accounts.lift_ban(&mandate, user).await?;
    done()
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Renaming {
    /// Follows the same rules as at registration.
    #[schema(min_length = 1, example = "Player 17")]
    name: String,
    /// Why, for the operators' log. Plain text.
    #[schema(min_length = 1, max_length = 500, example = "The name was an insult")]
    reason: String,
}

/// Rename a user
///
/// They stay logged in, and log in with the new name from now on.
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(UserPath), request_body = Renaming, responses(
    (status = 204, description = "The account has the new name."),
    (status = 409, description = "`name_taken`: Somebody has this name or one like it.\n\n`would_lock_out`: The account is your own."),
))]
#[post("/v1/operator/users/{id}/rename")]
async fn rename_user(
    app: Data<App>,
    caller: Caller,
    path: Path<UserPath>,
    Body(body): Body<Renaming>,
) -> Answer {
    let mandate = app.accounts.mandate(caller, &body.reason).await?;
    app.accounts.rename(&mandate, path.id, &body.name).await?;
    done()
}
