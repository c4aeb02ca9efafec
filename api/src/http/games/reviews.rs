//! The expert's review of a game that has ended.

use actix_web::http::header;
use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, get};
use parvis_domain::internal::review::{DecisionScene, Review};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::{GamePath, ViewerQuery, VisibleGame};
use crate::app::App;
use crate::http::kit::{Answer, MaybeCaller};
use crate::platform::ids::GameId;
use crate::play::Reviewed;

pub(super) fn routes(config: &mut ServiceConfig) {
    config.service(get_review).service(get_review_decision);
}

/// How far a review has come.
#[derive(Serialize, ToSchema)]
struct ReviewProgress {
    /// How many of the steps have been judged.
    judged: usize,
    /// The game's commands.
    steps: usize,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ReviewQuery {
    /// Whether to set the review going if nobody has. By default true.
    start: Option<bool>,
}

/// Get a game's review
///
/// The expert's judgement of every decision, for those who may read the record. The first request sets
/// it going; ask again until the answer is 200. It is then kept.
#[utoipa::path(tag = "records", security((), ("bearer" = [])), params(GamePath, ReviewQuery), responses(
    (status = 200, description = "The review.", body = Review),
    (status = 202, description = "It is being worked out.", body = ReviewProgress,
     headers(("Retry-After" = u32, description = "Seconds to wait before asking again."))),
    (status = 204, description = "`start` is false, and nobody has asked for it yet."),
    (status = 403, description = "`not_seated`: The game is private and in no club, and you did not play in it."),
    (status = 409, description = "`wrong_status`: The game has not ended. `still_in_play`: You are playing a game with the same deal, such as a fork, against somebody. `limit_reached`: The game is too long."),
))]
#[get("/v1/games/{id}/review")]
async fn get_review(
    app: Data<App>,
    caller: MaybeCaller,
    path: Path<GamePath>,
    query: Query<ReviewQuery>,
) -> Answer {
    let VisibleGame { game, user, .. } =
        ViewerQuery::default().open(&app, path.id, &caller).await?;
    let may_start = query.start.unwrap_or(true);
    Ok(match app.reviews.read(&game, user, may_start).await? {
        Reviewed::Unasked => HttpResponse::NoContent().finish(),
        Reviewed::Whole(review) => HttpResponse::Ok().json(review),
        Reviewed::Waiting { judged, steps } => HttpResponse::Accepted()
            .insert_header((header::RETRY_AFTER, 1))
            .json(ReviewProgress { judged, steps }),
    })
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct DecisionPath {
    /// The game's id.
    id: GameId,
    /// The decision's `number` in the review.
    // As an `int32`, this maximum would not compile in a generated Go client.
    #[param(format = Int64, maximum = 4294967295_u32)]
    number: u32,
}

/// Get the position of a reviewed decision
///
/// As its seat saw it. Unlike `at`, this reaches into the middle of a turn.
#[utoipa::path(tag = "records", security((), ("bearer" = [])), params(DecisionPath), responses(
    (status = 200, description = "What the seat saw and was asked.", body = DecisionScene),
    (status = 403, description = "`not_seated`: The game is private and in no club, and you did not play in it."),
    (status = 409, description = "`wrong_status`: The game has not ended."),
))]
#[get("/v1/games/{id}/review/decisions/{number}")]
async fn get_review_decision(
    app: Data<App>,
    caller: MaybeCaller,
    path: Path<DecisionPath>,
) -> Answer<Json<DecisionScene>> {
    let VisibleGame { game, user, .. } =
        ViewerQuery::default().open(&app, path.id, &caller).await?;
    Ok(Json(app.reviews.scene(&game, user, path.number).await?))
}
