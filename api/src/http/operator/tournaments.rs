//! Finding, renaming and cancelling tournaments. No route of the operator's gives their entrants or games.

use actix_web::web::{Data, Json, Path, Query};
use actix_web::{get, post};
use parvis_domain::internal::tournament::TournamentSummary;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::{OperatorReason, done};
use crate::accounts::Caller;
use crate::app::App;
use crate::http::kit::{Answer, Body, Page, PageQuery};
use crate::http::tournaments::TournamentPath;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(list_tournaments_as_operator)
        .service(get_tournament_as_operator)
        .service(rename_tournament_as_operator)
        .service(cancel_tournament_as_operator);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct SearchQuery {
    /// Any part of a name, in either case.
    name: Option<String>,
}

/// Find tournaments
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(SearchQuery, PageQuery), responses(
    (status = 200, description = "In a club or not, the newest first.", body = Page<TournamentSummary>),
))]
#[get("/v1/operator/tournaments")]
async fn list_tournaments_as_operator(
    app: Data<App>,
    caller: Caller,
    query: Query<SearchQuery>,
    page: Query<PageQuery>,
) -> Answer<Json<Page<TournamentSummary>>> {
    app.accounts.operator(caller).await?;
    let (name, limit) = (query.name.as_deref().unwrap_or_default(), page.limit()?);
    let found = (app.tournaments).search_as_operator(name, page.after()?, limit + 1);
    Ok(Json(Page::cut(
        found.await?,
        limit,
        |one: &TournamentSummary| one.id,
    )))
}

/// Get any tournament's summary
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(TournamentPath), responses(
    (status = 200, description = "The tournament, without its entrants and games.", body = TournamentSummary),
))]
#[get("/v1/operator/tournaments/{id}")]
async fn get_tournament_as_operator(
    app: Data<App>,
    caller: Caller,
    path: Path<TournamentPath>,
) -> Answer<Json<TournamentSummary>> {
    app.accounts.operator(caller).await?;
    Ok(Json(app.tournaments.find_as_operator(path.id).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct TournamentRenaming {
    #[schema(min_length = 1, max_length = 60, example = "Tournament 17")]
    name: String,
    /// Why, for the operators' log. Plain text.
    #[schema(min_length = 1, max_length = 500, example = "The name was an insult")]
    reason: String,
}

/// Rename a tournament
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(TournamentPath), request_body = TournamentRenaming, responses(
    (status = 204, description = "The tournament has the new name, and its games have it as their title."),
    (status = 409, description = "`wrong_status`: A round's games are being started. Try again in a moment."),
))]
#[post("/v1/operator/tournaments/{id}/rename")]
async fn rename_tournament_as_operator(
    app: Data<App>,
    caller: Caller,
    path: Path<TournamentPath>,
    Body(body): Body<TournamentRenaming>,
) -> Answer {
    let mandate = app.accounts.mandate(caller, &body.reason).await?;
    app.tournaments
        .rename_as_operator(&mandate, path.id, &body.name)
        .await?;
    done()
}

/// Cancel any tournament
///
/// Its entrants are told that it is cancelled, but not by whom or why.
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(TournamentPath), request_body = OperatorReason, responses(
    (status = 204, description = "The tournament is cancelled."),
    (status = 409, description = "`wrong_status`: It has finished, or a round's games are being started."),
))]
#[post("/v1/operator/tournaments/{id}/cancel")]
async fn cancel_tournament_as_operator(
    app: Data<App>,
    caller: Caller,
    path: Path<TournamentPath>,
    Body(body): Body<OperatorReason>,
) -> Answer {
    let mandate = app.accounts.mandate(caller, &body.reason).await?;
    app.tournaments
        .cancel_as_operator(&mandate, path.id)
        .await?;
    done()
}
