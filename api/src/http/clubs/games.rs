//! A club's tables, history and leaderboard.

use actix_web::get;
use actix_web::web::{Data, Json, Path, Query};
use parvis_domain::internal::catalog;
use parvis_domain::internal::engine::AnyRuleset;
use parvis_domain::internal::text::ToText;
use parvis_domain::internal::views::Summary;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::ClubPath;
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::http::kit::{Answer, Page, PageQuery};
use crate::http::problem::Problem;
use crate::http::social::{Player, players};
use crate::platform::error::Code;
use crate::social::clubs::Stage;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(list_club_games)
        .service(get_club_leaderboard);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct StageQuery {
    /// By default `open`. `ended` is the club's history: the games that have `standings`.
    #[param(inline)]
    status: Option<Stage>,
}

/// List a club's games
#[utoipa::path(tag = "clubs", security(("bearer" = [])), params(ClubPath, StageQuery, PageQuery), responses(
    (status = 200, description = "The newest first; of ended games, the latest to have ended.", body = Page<Summary>),
    (status = 403, description = "`not_member`: Only members see this."),
))]
#[get("/v1/clubs/{id}/games")]
async fn list_club_games(
    app: Data<App>,
    caller: Caller,
    path: Path<ClubPath>,
    query: Query<StageQuery>,
    page: Query<PageQuery>,
) -> Answer<Json<Page<Summary>>> {
    let (user, limit) = (caller.user(Scope::Read)?, page.limit()?);
    let stage = query.status.unwrap_or(Stage::Open);
    let games = app
        .social
        .clubs
        .games(path.id, user, stage, page.after()?, limit + 1)
        .await?;
    Ok(Json(Page::cut(games, limit, |game| stage.position(game))))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct RulesetQuery {
    /// A ruleset's id. By default all count together.
    ruleset: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct ClubLeaderboardRow {
    /// Counted from 1: by points, then wins, then fewer games. Equals share a rank.
    rank: i64,
    user: Player,
    /// One for each player who ranks below the user in a game's `standings`.
    points: i64,
    /// The games that they won, alone or jointly.
    wins: i64,
    games: i64,
}

/// Get a club's leaderboard
///
/// It counts the club's `rated` games, and those that are unrated only for the club's own component set, a moment
/// after each has ended.
#[utoipa::path(tag = "clubs", security(("bearer" = [])), params(ClubPath, RulesetQuery, PageQuery), responses(
    (status = 200, description = "The members who have a result, the best first.", body = Page<ClubLeaderboardRow>),
    (status = 403, description = "`not_member`: Only members see this."),
))]
#[get("/v1/clubs/{id}/leaderboard")]
async fn get_club_leaderboard(
    app: Data<App>,
    caller: Caller,
    path: Path<ClubPath>,
    query: Query<RulesetQuery>,
    page: Query<PageQuery>,
) -> Answer<Json<Page<ClubLeaderboardRow>>> {
    let user = caller.user(Scope::Read)?;
    let ruleset = query.ruleset.as_deref().map(catalog::find).transpose();
    let ruleset = ruleset.map_err(|cause| Problem::new(Code::InvalidQuery, cause.to_text()))?;
    let tallies = app
        .social
        .clubs
        .leaderboard(path.id, user, ruleset.map(AnyRuleset::id))
        .await?;
    let Page { items, next } = page.of_sorted(tallies, |tally| (tally.rank, tally.user))?;
    let users = players(&app, items.iter().map(|tally| tally.user)).await?;
    let items = items
        .into_iter()
        .zip(users)
        .map(|(tally, user)| ClubLeaderboardRow {
            rank: tally.rank,
            user,
            points: tally.points,
            wins: tally.wins,
            games: tally.games,
        });
    Ok(Json(Page {
        items: items.collect(),
        next,
    }))
}
