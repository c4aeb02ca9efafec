//! Finding tournaments, and reading one.

use actix_web::http::header::CACHE_CONTROL;
use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpRequest, HttpResponse, get};
use parvis_domain::internal::tournament::{
    TournamentEntry, TournamentStatus, TournamentSummary, TournamentView,
};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{TournamentPath, as_json, reader};
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::http::clubs::ClubPath;
use crate::http::kit::{Answer, MaybeCaller, Page, PageQuery, unless_unchanged};
use crate::social::clubs::Role;
use crate::tournaments::Circle;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(list_tournaments)
        .service(list_my_tournaments)
        .service(list_club_tournaments)
        .service(get_tournament)
        .service(get_tournament_log);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct StatusQuery {
    /// By default any.
    #[param(inline)]
    status: Option<TournamentStatus>,
}

type Listed = Answer<Json<Page<TournamentSummary>>>;

async fn list(app: &App, circle: Circle, query: &StatusQuery, page: &PageQuery) -> Listed {
    let (before, limit) = (page.after()?, page.limit()?);
    let listed = app
        .tournaments
        .list(circle, query.status, before, limit + 1);
    Ok(Json(Page::cut(listed.await?, limit, |one| one.id)))
}

/// List the tournaments that are open to all
#[utoipa::path(tag = "tournaments", security(()), params(StatusQuery, PageQuery), responses(
    (status = 200, description = "The newest first.", body = Page<TournamentSummary>),
))]
#[get("/v1/tournaments")]
async fn list_tournaments(
    app: Data<App>,
    query: Query<StatusQuery>,
    page: Query<PageQuery>,
) -> Listed {
    list(&app, Circle::OpenToAll, &query, &page).await
}

/// List your tournaments
///
/// Those that you have created, entered or are a reserve in.
#[utoipa::path(tag = "tournaments", security(("bearer" = [])), params(StatusQuery, PageQuery), responses(
    (status = 200, description = "The newest first.", body = Page<TournamentSummary>),
))]
#[get("/v1/me/tournaments")]
async fn list_my_tournaments(
    app: Data<App>,
    caller: Caller,
    query: Query<StatusQuery>,
    page: Query<PageQuery>,
) -> Listed {
    list(&app, Circle::User(caller.user(Scope::Read)?), &query, &page).await
}

/// List a club's tournaments
#[utoipa::path(tag = "tournaments", security(("bearer" = [])), params(ClubPath, StatusQuery, PageQuery), responses(
    (status = 200, description = "The newest first.", body = Page<TournamentSummary>),
    (status = 403, description = "`not_member`."),
))]
#[get("/v1/clubs/{id}/tournaments")]
async fn list_club_tournaments(
    app: Data<App>,
    caller: Caller,
    path: Path<ClubPath>,
    query: Query<StatusQuery>,
    page: Query<PageQuery>,
) -> Listed {
    let user = caller.user(Scope::Read)?;
    app.social
        .clubs
        .require(path.id, user, Role::Member)
        .await?;
    list(&app, Circle::Club(path.id), &query, &page).await
}

/// Get a tournament
///
/// With its games and standings. To a stranger, a club's tournament does not exist.
#[utoipa::path(tag = "tournaments", security((), ("bearer" = [])),
    params(TournamentPath, ("If-None-Match" = Option<String>, Header, nullable = false, description = "An earlier answer's `ETag`.")),
    responses(
        (status = 200, description = "The tournament.", body = TournamentView, headers(("ETag" = String, description = "Names this answer."))),
        (status = 304, description = "The answer would be the one that you have.", headers(("ETag" = String, description = "Names that answer."))),
    ),
)]
#[get("/v1/tournaments/{id}")]
async fn get_tournament(
    app: Data<App>,
    caller: MaybeCaller,
    path: Path<TournamentPath>,
    request: HttpRequest,
) -> Answer {
    let body = as_json(&app, path.id, reader(&caller)?).await?;
    let mut response = HttpResponse::Ok();
    response.insert_header((CACHE_CONTROL, "private, no-cache"));
    let body = ("application/json", body.into());
    Ok(unless_unchanged(&request, &mut response, body))
}

/// Get a tournament's log
///
/// The standings follow from it alone.
#[utoipa::path(tag = "tournaments", security((), ("bearer" = [])), params(TournamentPath, PageQuery), responses(
    (status = 200, description = "The oldest first.", body = Page<TournamentEntry>),
))]
#[get("/v1/tournaments/{id}/log")]
async fn get_tournament_log(
    app: Data<App>,
    caller: MaybeCaller,
    path: Path<TournamentPath>,
    page: Query<PageQuery>,
) -> Answer<Json<Page<TournamentEntry>>> {
    let first = page.after::<u32>()?.map_or(0, |seq| seq.saturating_add(1));
    let (user, limit) = (reader(&caller)?, page.limit()?);
    let log = app.tournaments.log(path.id, user, first, limit as u32 + 1);
    Ok(Json(Page::cut(log.await?, limit, |entry| entry.seq)))
}
