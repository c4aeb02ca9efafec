//! Calling a game off. No route of the operator's answers with a position.

use actix_web::post;
use actix_web::web::{Data, Json, Path};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::OperatorReason;
use crate::accounts::Caller;
use crate::app::App;
use crate::http::games::GamePath;
use crate::http::kit::{Answer, Body};
use crate::play::CalledOff;

pub(super) fn routes(config: &mut ServiceConfig) {
    config.service(abort_game_as_operator);
}

#[derive(Serialize, ToSchema)]
struct CalledOffGame {
    /// Its log is damaged, so it was taken out of all lists and timers, and its players are not told.
    abandoned: bool,
}

/// Abort a game
///
/// It ends without a result, and its players are told. A sealed table that has already ended keeps
/// its result, but is answered and logged alike, since its end is a secret.
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(GamePath), request_body = OperatorReason, responses(
    (status = 200, description = "The game is called off.", body = CalledOffGame),
    (status = 409, description = "`wrong_status`: It has ended, and is not sealed."),
))]
#[post("/v1/operator/games/{id}/abort")]
async fn abort_game_as_operator(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Body(body): Body<OperatorReason>,
) -> Answer<Json<CalledOffGame>> {
    let mandate = app.accounts.mandate(caller, &body.reason).await?;
    let called_off = app.moderation.abort(&mandate, path.id).await?;
    Ok(Json(CalledOffGame {
        abandoned: matches!(called_off, CalledOff::Abandoned),
    }))
}
