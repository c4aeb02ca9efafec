//! Playing again.

use actix_web::web::{Data, Path};
use actix_web::{HttpResponse, post};
use parvis_domain::internal::views::Game;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::http::games::{GamePath, created, open_as_player};
use crate::http::kit::{Answer, Body};
use crate::social::RematchWish;

pub(super) fn routes(config: &mut ServiceConfig) {
    config.service(ask_for_rematch);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({}))]
struct NewRematch {
    /// Used if you are the first to ask.
    #[schema(max_length = 80)]
    title: Option<String>,
    /// If true, you can note the commitment before the game starts. A new rematch then waits as in
    /// `POST /v1/games`. An open one that you may see is only shown, until you ask with `entropy`.
    await_entropy: Option<bool>,
    /// Mixed into the seed as you sit down. Used if you are not the first to ask.
    #[schema(min_length = 1, max_length = 200)]
    entropy: Option<String>,
}

/// Ask for a rematch
///
/// The first player to ask creates a game with the same terms and a fresh deal, and the others are
/// invited. Whoever asks later joins that game. If it is aborted, the next to ask creates another.
/// The rematch of a club's game is the club's too, and only for its members.
#[utoipa::path(tag = "friends", security(("bearer" = [])), params(GamePath), request_body = NewRematch, responses(
    (status = 200, description = "The rematch that existed, with you seated. If its host has changed the terms, `you` is null: look at them, and join. So it is while it awaits your entropy.", body = Game),
    (status = 201, description = "The new game.", body = Game, headers(("Location" = String, description = "Its path."))),
    (status = 403, description = "`not_seated`, `blocked`, `not_member` of the game's club, or `still_secret` while the game is sealed."),
    (status = 409, description = "`wrong_status`, `seat_taken` or `limit_reached`."),
))]
#[post("/v1/games/{id}/rematch")]
async fn ask_for_rematch(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Body(body): Body<NewRematch>,
) -> Answer {
    caller.user(Scope::Play)?;
    let (ended, user) = open_as_player(&app, caller, path.id).await?;
    let wish = RematchWish {
        title: body.title.as_deref(),
        await_entropy: body.await_entropy.unwrap_or(false),
        entropy: body.entropy.as_deref(),
    };
    let rematch = app.social.invitations.rematch(&ended, user, wish).await?;
    let game = app.games.acknowledge(&rematch.seated, user);
    Ok(if rematch.is_new {
        created(&app, game)
    } else {
        HttpResponse::Ok().json(game)
    })
}
