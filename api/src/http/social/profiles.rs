//! What anybody may know of a user, and the leaderboards.

use actix_web::get;
use actix_web::web::{Data, Json, Path, Query};
use jiff::Timestamp;
use parvis_domain::internal::{Summary, Title};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::{Player, UserId, players};
use crate::accounts;
use crate::app::App;
use crate::http::kit::{Answer, Page, PageQuery};
use crate::play::lists;
use crate::problem::{Code, Problem};
use crate::store::game_lists;
use crate::store::ratings::{self, Rating};

const RECENT_GAMES: usize = 20;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(find_user)
        .service(get_profile)
        .service(get_leaderboard);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct NameQuery {
    /// A whole name, matched as forgivingly as at login.
    #[param(example = "Esmeralda")]
    name: String,
}

/// Find a user by name
#[utoipa::path(tag = "friends", params(NameQuery), responses(
    (status = 200, description = "The user with that name, or no item.", body = Page<Player>),
))]
#[get("/v1/users")]
async fn find_user(app: Data<App>, query: Query<NameQuery>) -> Answer<Json<Page<Player>>> {
    let user = accounts::find_by_name(&app, &query.name).await?;
    Ok(Json(Page::whole(Vec::from_iter(user.map(Player::from)))))
}

#[derive(Serialize, ToSchema)]
struct Profile {
    id: Uuid,
    /// Plain text.
    #[schema(example = "Esmeralda")]
    name: String,
    /// Whether a program plays this account.
    bot: bool,
    created_at: Timestamp,
    /// One for each ruleset in which the user has finished a rated game.
    ratings: Vec<Rating>,
    /// Up to 20 public games: running ones, then the latest to have finished.
    recent_games: Vec<Summary>,
}

/// Get a user's profile
#[utoipa::path(tag = "friends", params(UserId), responses(
    (status = 200, description = "The profile.", body = Profile),
))]
#[get("/v1/users/{id}")]
async fn get_profile(app: Data<App>, path: Path<UserId>) -> Answer<Json<Profile>> {
    let user = path.find(&app).await?;
    let mut recent_games = game_lists::recent_public(&app.db, user.id, RECENT_GAMES).await?;
    lists::name(&app, &mut recent_games).await?;
    Ok(Json(Profile {
        id: user.id,
        name: user.name,
        bot: user.bot,
        created_at: user.created_at,
        ratings: ratings::of_user(&app.db, user.id).await?,
        recent_games,
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct LeaderboardPath {
    /// The ruleset's id.
    #[param(example = "notre-dame")]
    id: String,
}

#[derive(Serialize, ToSchema)]
struct LeaderboardRow {
    /// Counted from 1; equal ratings share a rank.
    rank: i64,
    user: Player,
    #[serde(flatten)]
    #[schema(inline)]
    rating: Rating,
}

/// Get a ruleset's leaderboard
#[utoipa::path(tag = "friends", params(LeaderboardPath, PageQuery), responses(
    (status = 200, description = "Everybody with a rating, the highest first.", body = Page<LeaderboardRow>),
))]
#[get("/v1/rulesets/{id}/leaderboard")]
async fn get_leaderboard(
    app: Data<App>,
    path: Path<LeaderboardPath>,
    page: Query<PageQuery>,
) -> Answer<Json<Page<LeaderboardRow>>> {
    let title = Title::find(&path.id).map_err(|cause| Problem::new(Code::NotFound, cause))?;
    let limit = page.limit()?;
    let ranked = ratings::leaderboard(&app.db, title.id(), page.after()?, limit + 1).await?;
    let Page { items, next } = Page::cut(ranked, limit, |(_, row)| (row.rating, row.user));
    let users = players(&app, items.iter().map(|(_, row)| row.user)).await?;
    let rows = items.into_iter().zip(users);
    let items = rows.map(|((rank, rating), user)| LeaderboardRow { rank, user, rating });
    Ok(Json(Page {
        items: items.collect(),
        next,
    }))
}
