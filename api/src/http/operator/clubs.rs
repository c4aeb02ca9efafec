//! Finding, renaming and closing clubs. No route of the operator's gives a club's code, members or games.

use actix_web::web::{Data, Json, Path, Query};
use actix_web::{get, post};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::{OperatorReason, done};
use crate::accounts::Caller;
use crate::app::App;
use crate::http::clubs::ClubPath;
use crate::http::kit::{Answer, Body, Page, PageQuery};
use crate::platform::ids::ClubId;
use crate::social::clubs::Club;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(list_clubs_as_operator)
        .service(get_club_as_operator)
        .service(rename_club_as_operator)
        .service(close_club_as_operator);
}

/// A club as an operator sees it.
#[derive(Serialize, ToSchema)]
struct ManagedClub {
    id: ClubId,
    /// Plain text.
    #[schema(example = "Thursday Knights")]
    name: String,
    /// Plain text; may be empty.
    description: String,
    open: bool,
    member_count: i64,
    created_at: Timestamp,
}

impl From<Club> for ManagedClub {
    fn from(club: Club) -> Self {
        Self {
            id: club.id,
            name: club.name,
            description: club.description,
            open: club.open,
            member_count: club.member_count,
            created_at: club.created_at,
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct SearchQuery {
    /// Any part of a name, in either case.
    name: Option<String>,
}

/// Find clubs
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(SearchQuery, PageQuery), responses(
    (status = 200, description = "Open or not, the newest first.", body = Page<ManagedClub>),
))]
#[get("/v1/operator/clubs")]
async fn list_clubs_as_operator(
    app: Data<App>,
    caller: Caller,
    query: Query<SearchQuery>,
    page: Query<PageQuery>,
) -> Answer<Json<Page<ManagedClub>>> {
    app.accounts.operator(caller).await?;
    let (name, limit) = (query.name.as_deref().unwrap_or_default(), page.limit()?);
    let clubs = app
        .social
        .clubs
        .search_as_operator(name, page.after()?, limit + 1);
    let clubs = clubs.await?.into_iter().map(ManagedClub::from).collect();
    Ok(Json(Page::cut(clubs, limit, |club: &ManagedClub| club.id)))
}

/// Get any club
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(ClubPath), responses(
    (status = 200, description = "The club.", body = ManagedClub),
))]
#[get("/v1/operator/clubs/{id}")]
async fn get_club_as_operator(
    app: Data<App>,
    caller: Caller,
    path: Path<ClubPath>,
) -> Answer<Json<ManagedClub>> {
    app.accounts.operator(caller).await?;
    Ok(Json(
        app.social.clubs.find_as_operator(path.id).await?.into(),
    ))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ClubRenaming {
    #[schema(min_length = 1, max_length = 60, example = "Club 17")]
    name: String,
    /// If it is left out, the club keeps its own.
    #[schema(max_length = 500)]
    description: Option<String>,
    /// Why, for the operators' log. Plain text.
    #[schema(min_length = 1, max_length = 500, example = "The name was an insult")]
    reason: String,
}

/// Rename a club
///
/// Its owners can change both texts again.
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(ClubPath), request_body = ClubRenaming, responses(
    (status = 204, description = "The club has the new name."),
))]
#[post("/v1/operator/clubs/{id}/rename")]
async fn rename_club_as_operator(
    app: Data<App>,
    caller: Caller,
    path: Path<ClubPath>,
    Body(body): Body<ClubRenaming>,
) -> Answer {
    let mandate = app.accounts.mandate(caller, &body.reason).await?;
    let (clubs, description) = (&app.social.clubs, body.description.as_deref());
    clubs
        .rename_as_operator(&mandate, path.id, &body.name, description)
        .await?;
    done()
}

/// Close any club
///
/// Its open tables are cancelled, and each of its games stays with those who sit in it.
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(ClubPath), request_body = OperatorReason, responses(
    (status = 204, description = "The club is gone."),
))]
#[post("/v1/operator/clubs/{id}/close")]
async fn close_club_as_operator(
    app: Data<App>,
    caller: Caller,
    path: Path<ClubPath>,
    Body(body): Body<OperatorReason>,
) -> Answer {
    let mandate = app.accounts.mandate(caller, &body.reason).await?;
    app.social
        .clubs
        .close_as_operator(&mandate, path.id)
        .await?;
    done()
}
