//! A player's private notes on a game.

use actix_web::web::{Data, Json, Path};
use actix_web::{get, put};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::open_to_write;
use crate::accounts::Caller;
use crate::app::App;
use crate::http::games::{GamePath, open_as_player};
use crate::http::kit::{Answer, Body};

pub(super) fn routes(config: &mut ServiceConfig) {
    config.service(get_notes).service(set_notes);
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Notes {
    /// Plain text; empty if there are none. Of control characters only tabs and line ends are allowed.
    #[schema(max_length = 5000, example = "Keep two coins for the next round.")]
    text: String,
}

/// Read your notes on a game
///
/// Nobody else sees them: not a substitute, and not after the game's end.
#[utoipa::path(tag = "friends", security(("bearer" = [])), params(GamePath), responses(
    (status = 200, description = "Your notes.", body = Notes),
    (status = 403, description = "`not_seated`: You have no seat in this game."),
))]
#[get("/v1/games/{id}/notes")]
async fn get_notes(app: Data<App>, caller: Caller, path: Path<GamePath>) -> Answer<Json<Notes>> {
    let (_, user) = open_as_player(&app, caller, path.id).await?;
    let text = app.social.notes.get(path.id, user).await?;
    Ok(Json(Notes { text }))
}

/// Replace your notes on a game
#[utoipa::path(tag = "friends", security(("bearer" = [])), params(GamePath), request_body = Notes, responses(
    (status = 200, description = "Your notes as they were saved.", body = Notes),
    (status = 403, description = "`not_seated`: You have no seat in this game."),
))]
#[put("/v1/games/{id}/notes")]
async fn set_notes(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Body(body): Body<Notes>,
) -> Answer<Json<Notes>> {
    let (_, user) = open_to_write(&app, caller, path.id).await?;
    let text = app.social.notes.set(path.id, user, &body.text).await?;
    Ok(Json(Notes { text }))
}
