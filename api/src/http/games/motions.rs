//! What the players of a running game agree on, and nudging those who are late.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, post};
use parvis_domain::internal::log::Motion;
use parvis_domain::internal::rules::Seat;
use parvis_domain::internal::views::Game;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{GamePath, act};
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::http::kit::{Answer, Body, IdempotencyKey};
use crate::play::Request;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(answer_motion)
        .service(end_pause)
        .service(nudge);
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"motion": {"type": "extend", "seat": 1, "seconds": 86400}}))]
struct MotionAnswer {
    motion: Motion,
    /// By default true. False ends the motion.
    agree: Option<bool>,
}

/// Put a motion, or answer one
///
/// The first to send a motion puts it, and the others are told. It takes effect when all who still
/// play have sent the same. Send an `Idempotency-Key`, or a repeat may put it anew.
#[utoipa::path(tag = "turns", security(("bearer" = [])), params(GamePath, IdempotencyKey), request_body = MotionAnswer, responses(
    (status = 200, description = "The game. The motion is among its `motions` unless it was carried or ended.", body = Game),
    (status = 403, description = "`not_seated`: You do not play in this game, and the motion is not about your seat."),
    (status = 409, description = "`wrong_status`: The game is not running, the seat has no deadline, or it was not forfeited. Or `limit_reached`."),
))]
#[post("/v1/games/{id}/motions")]
async fn answer_motion(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    key: IdempotencyKey,
    Body(body): Body<MotionAnswer>,
) -> Answer<Json<Game>> {
    let user = caller.user_in_game(Scope::Play, path.id)?;
    let request = Request::by(user, path.id).with_key(key.bind(user, &body));
    let changed = app.games.change(request, |transaction| {
        transaction.answer_motion(user, body.motion, body.agree.unwrap_or(true))
    });
    Ok(Json(app.games.acknowledge(&changed.await?, user)))
}

/// End the game's pause
///
/// Any player can, and the others are told. Safe to send again.
#[utoipa::path(tag = "turns", security(("bearer" = [])), params(GamePath), responses(
    (status = 200, description = "The game, with its clocks running.", body = Game),
    (status = 403, description = "`not_seated`: You do not play in this game."),
    (status = 409, description = "`wrong_status`: The game is not running."),
))]
#[delete("/v1/games/{id}/pause")]
async fn end_pause(app: Data<App>, caller: Caller, path: Path<GamePath>) -> Answer<Json<Game>> {
    act(&app, caller, path, |transaction, user| {
        transaction.resume(user)
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({}))]
struct Nudge {
    /// By default all whom the game waits for.
    seat: Option<Seat>,
}

/// Nudge those whom the game waits for
///
/// A player can be nudged once in 12 hours in each game, and not while their clock is paused.
#[utoipa::path(tag = "turns", security(("bearer" = [])), params(GamePath), request_body = Nudge, responses(
    (status = 204, description = "At least one player is told."),
    (status = 403, description = "`not_seated`: You do not play in this game."),
    (status = 409, description = "`wrong_status`: There is nobody to nudge."),
))]
#[post("/v1/games/{id}/nudges")]
async fn nudge(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Body(body): Body<Nudge>,
) -> Answer {
    let user = caller.user_in_game(Scope::Play, path.id)?;
    let nudged = app.games.change(Request::by(user, path.id), |transaction| {
        transaction.nudge(user, body.seat)
    });
    nudged.await?;
    Ok(HttpResponse::NoContent().finish())
}
