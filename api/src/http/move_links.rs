//! Moving by a link in a mail. Its token travels in the body, where no log has it.

use actix_web::post;
use actix_web::web::{Data, Json};
use parvis_domain::internal::text::{Language, Reader};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::kit::{Answer, Body};
use super::rulesets::Components;
use crate::app::App;
use crate::http::game_components;
use crate::notify::LinkedTurn;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(view_move_link)
        .service(get_move_link_components)
        .service(move_by_link);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct MoveLink {
    /// What follows the `#` in the link, up to any dot.
    token: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct LinkedMove {
    token: String,
    /// The decision's `prompt`.
    #[schema(example = "17-2")]
    prompt: String,
    /// The `key` of one of its choices.
    choice: String,
}

/// The rest of the request is in the account's language, if it has one.
fn speak(chosen: Option<&'static Language>) -> &'static Language {
    let mut reader = Reader::current();
    reader.language = chosen.unwrap_or(reader.language);
    reader.take_over();
    reader.language
}

/// See what a link in a mail is for
///
/// It changes nothing, and needs no login.
#[utoipa::path(tag = "email", request_body = MoveLink, responses(
    (status = 200, description = "The decision, or what has happened since.", body = LinkedTurn),
    (status = 409, description = "`game_damaged`: Only the operator can mend the game."),
    (status = 422, description = "`invalid_link`: It is unknown, 30 days old, or has been ended by a change to the account."),
))]
#[post("/v1/move-links/view")]
async fn view_move_link(app: Data<App>, Body(body): Body<MoveLink>) -> Answer<Json<LinkedTurn>> {
    let links = &app.notifier.mailer.links;
    let link = links.check(&body.token).await?;
    Ok(Json(links.view(&link, speak(link.language)).await?))
}

/// Get the components of a link's game
///
/// For drawing its board, since a private game's own route needs a login.
#[utoipa::path(tag = "email", request_body = MoveLink, responses(
    (status = 200, description = "The set that the game was created with.", body = Components),
    (status = 409, description = "`stale_prompt`: The link's wait is over."),
    (status = 422, description = "`invalid_link`: The link no longer works."),
))]
#[post("/v1/move-links/components")]
async fn get_move_link_components(app: Data<App>, Body(body): Body<MoveLink>) -> Answer {
    let links = &app.notifier.mailer.links;
    let link = links.check(&body.token).await?;
    speak(link.language);
    let game = links.open_game(&link).await?;
    game_components::answer(&app, &game).await
}

/// Move by a link in a mail
///
/// It needs no login. A link is good for every decision of one seat's one wait, and for nothing else.
#[utoipa::path(tag = "email", request_body = LinkedMove, responses(
    (status = 200, description = "The move is stored. The wait may go on with another decision.", body = LinkedTurn),
    (status = 409, description = "`stale_prompt`: That decision is no longer open. View the link again."),
    (status = 422, description = "`invalid_link`, or `illegal_command` for a choice that the decision does not have."),
))]
#[post("/v1/move-links/turn")]
async fn move_by_link(app: Data<App>, Body(body): Body<LinkedMove>) -> Answer<Json<LinkedTurn>> {
    let links = &app.notifier.mailer.links;
    let link = links.check(&body.token).await?;
    let turn = links.take_turn(&link, &body.prompt, &body.choice, speak(link.language));
    Ok(Json(turn.await?))
}
