//! Leaving a running game, ending it early, and moving on without a late player.

use actix_web::web::{Data, Json, Path};
use actix_web::{post, put};
use parvis_domain::internal::rules::Seat;
use parvis_domain::internal::views::Game;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{GamePath, act};
use crate::accounts::Caller;
use crate::app::App;
use crate::http::kit::{Answer, Body};

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(resign)
        .service(vote_to_abort)
        .service(claim_turn);
}

/// Resign
///
/// A bot takes over your seat, so that the others can finish. It cannot be undone.
#[utoipa::path(tag = "turns", security(("bearer" = [])), params(GamePath), responses(
    (status = 200, description = "The game; aborted if only bots are left.", body = Game),
    (status = 403, description = "`not_seated`: You do not play in this game."),
    (status = 409, description = "`wrong_status`: The game is not running."),
))]
#[post("/v1/games/{id}/resign")]
async fn resign(app: Data<App>, caller: Caller, path: Path<GamePath>) -> Answer<Json<Game>> {
    act(&app, caller, path, |transaction, user| {
        transaction.resign(user)
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"abort": true}))]
struct AbortVote {
    /// False withdraws your vote.
    abort: bool,
}

/// Vote to abort
///
/// When everybody who still plays has voted for it, the game ends without an outcome. The others are
/// told. The vote lapses when one of them takes a turn instead, or the players change.
#[utoipa::path(tag = "turns", security(("bearer" = [])), params(GamePath), request_body = AbortVote, responses(
    (status = 200, description = "The game, with your vote.", body = Game),
    (status = 403, description = "`not_seated`: You do not play in this game."),
    (status = 409, description = "`wrong_status` or `limit_reached`."),
))]
#[put("/v1/games/{id}/abort-vote")]
async fn vote_to_abort(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Body(vote): Body<AbortVote>,
) -> Answer<Json<Game>> {
    act(&app, caller, path, |transaction, user| {
        transaction.vote(user, vote.abort)
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"seat": 2}))]
struct Claim {
    /// A seat whose `deadline` has passed.
    seat: Seat,
}

/// Claim an overdue turn
///
/// A bot plays that turn. In a game without a clock, where the deadline is 30 days of silence, the
/// bot keeps the seat.
#[utoipa::path(tag = "turns", security(("bearer" = [])), params(GamePath), request_body = Claim, responses(
    (status = 200, description = "The game; the bot moves in a moment.", body = Game),
    (status = 403, description = "`not_seated`: You do not play in this game."),
    (status = 409, description = "`not_overdue` or `wrong_status`."),
))]
#[post("/v1/games/{id}/claims")]
async fn claim_turn(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Body(claim): Body<Claim>,
) -> Answer<Json<Game>> {
    act(&app, caller, path, |transaction, user| {
        transaction.claim(user, claim.seat)
    })
    .await
}
