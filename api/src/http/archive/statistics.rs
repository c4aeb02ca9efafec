//! The statistics of a player and of a ruleset.

use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpRequest, get};
use parvis_domain::text;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::filters::{FilterQuery, RulesetQuery, invalid, refuse_unknown};
use crate::app::App;
use crate::archive::{
    Filter, HeadToHead, RatingHistory, ResultTally, RulesetResults, SeatCountFigures,
};
use crate::http::kit::{Answer, MaybeCaller};
use crate::http::rulesets::ruleset_in_path;
use crate::http::social::{Player, UserPath, players};
use crate::platform::ids::UserId;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(get_player_statistics)
        .service(get_ruleset_statistics);
}

/// What a player has made of the seats in which they started, in their latest 20,000 games.
#[derive(Serialize, ToSchema)]
pub(in crate::http) struct PlayerStatistics {
    #[serde(flatten)]
    #[schema(inline)]
    total: ResultTally,
    /// The most played first.
    rulesets: Vec<RulesetResults>,
    /// The 50 who were met most, without erased and banned accounts and those whom you have blocked.
    opponents: Vec<OpponentResults>,
    ratings: Vec<RatingHistory>,
}

#[derive(Serialize, ToSchema)]
struct OpponentResults {
    /// Null for one of the server's bots.
    #[schema(required)]
    user: Option<Player>,
    /// The name of that bot.
    #[schema(required, example = "strong")]
    bot: Option<String>,
    #[serde(flatten)]
    #[schema(inline)]
    results: HeadToHead,
}

impl PlayerStatistics {
    async fn of(app: &App, filter: &Filter, user: UserId) -> Answer<Self> {
        let (figures, ratings) = app.archive.of_player(filter, user).await?;
        let users = figures.opponents.iter().filter_map(|one| one.user);
        let mut users = players(app, users).await?.into_iter();
        let opponents = figures.opponents.into_iter().map(|one| OpponentResults {
            user: one.user.and_then(|_| users.next()),
            bot: one.bot,
            results: one.results,
        });
        Ok(Self {
            total: figures.total,
            rulesets: figures.rulesets,
            opponents: opponents.collect(),
            ratings,
        })
    }

    /// As the user sees them.
    pub(in crate::http) async fn own(app: &App, user: UserId) -> Answer<Self> {
        let filter = Filter {
            reader: Some(user),
            ..Filter::default()
        };
        Self::of(app, &filter, user).await
    }
}

/// Get a player's statistics
///
/// From the games with standings whose records you may read, apart from forks and seeded games.
#[utoipa::path(tag = "archive", security((), ("bearer" = [])), params(UserPath, RulesetQuery, FilterQuery), responses(
    (status = 200, description = "The statistics.", body = PlayerStatistics),
))]
#[get("/v1/users/{id}/statistics")]
async fn get_player_statistics(
    app: Data<App>,
    caller: MaybeCaller,
    path: Path<UserPath>,
    ruleset: Query<RulesetQuery>,
    filter: Query<FilterQuery>,
    request: HttpRequest,
) -> Answer<Json<PlayerStatistics>> {
    refuse_unknown(&request, Vec::new())?;
    filter.check_opponent_of(path.id)?;
    let filter = filter.read(&app, &caller, ruleset.read()?).await?;
    let user = app.accounts.find(path.id).await?;
    Ok(Json(PlayerStatistics::of(&app, &filter, user.id).await?))
}

#[derive(Serialize, ToSchema)]
struct RulesetStatistics {
    /// One for each number of seats that has a game, the smallest first.
    by_seats: Vec<SeatCountFigures>,
}

/// Get a ruleset's statistics
///
/// From the games whose records you may read and that were played to their end with nobody leaving, apart from
/// forks and seeded games.
#[utoipa::path(tag = "archive", security((), ("bearer" = [])),
    params(("id", description = "The ruleset's id.", example = "notre-dame"), RulesetQuery, FilterQuery), responses(
    (status = 200, description = "The statistics.", body = RulesetStatistics),
))]
#[get("/v1/rulesets/{id}/statistics")]
async fn get_ruleset_statistics(
    app: Data<App>,
    caller: MaybeCaller,
    id: Path<String>,
    named: Query<RulesetQuery>,
    filter: Query<FilterQuery>,
    request: HttpRequest,
) -> Answer<Json<RulesetStatistics>> {
    refuse_unknown(&request, Vec::new())?;
    let ruleset = ruleset_in_path(&id)?;
    if named
        .read()?
        .is_some_and(|named| named.id() != ruleset.id())
    {
        return Err(invalid(text!("api-filter-other-ruleset")));
    }
    let filter = filter.read(&app, &caller, Some(ruleset)).await?;
    let by_seats = app.archive.of_ruleset(&filter, ruleset).await?;
    Ok(Json(RulesetStatistics { by_seats }))
}
