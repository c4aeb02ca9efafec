//! What a host arranges before the start, and the others' agreement to it.

use actix_web::web::{Data, Json, Path};
use actix_web::{delete, patch, post, put};
use parvis_domain::internal::bots::Bot;
use parvis_domain::internal::decide::TermsChange;
use parvis_domain::internal::log::{Clock, Seating};
use parvis_domain::internal::rules::Seat;
use parvis_domain::internal::schema::AnyOptions;
use parvis_domain::internal::views::Game;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::{GamePath, act};
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::http::kit::{Answer, Body};
use crate::platform::ids::GameId;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(clear_seat)
        .service(add_bot)
        .service(change_terms)
        .service(agree_to_terms)
        .service(pass_hosting);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct SeatPath {
    /// The game's id.
    id: GameId,
    /// The seat's number.
    #[param(maximum = 4)]
    seat: u8,
}

/// Remove a player or a bot
///
/// A removed player is told, and can come back only when invited by name.
#[utoipa::path(tag = "lobby", security(("bearer" = [])), params(SeatPath), responses(
    (status = 200, description = "The game, with that seat free.", body = Game),
    (status = 403, description = "`not_creator`: Only its host can."),
    (status = 409, description = "`wrong_status` or `limit_reached`."),
    (status = 422, description = "`invalid_field`: That seat is free, is yours, or does not exist."),
))]
#[delete("/v1/games/{id}/seats/{seat}")]
async fn clear_seat(app: Data<App>, caller: Caller, path: Path<SeatPath>) -> Answer<Json<Game>> {
    let user = caller.user_in_game(Scope::Play, path.id)?;
    let invitations = &app.social.invitations;
    let changed = invitations
        .clear_seat(path.id, user, Seat(path.seat))
        .await?;
    Ok(Json(app.games.acknowledge(&changed, user)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"bot": "strong"}))]
struct NewBot {
    bot: Bot,
    /// By default the first that is free.
    seat: Option<Seat>,
}

/// Add a bot
///
/// A game with one of the server's bots is not rated.
#[utoipa::path(tag = "lobby", security(("bearer" = [])), params(GamePath), request_body = NewBot, responses(
    (status = 200, description = "The game, which may have started.", body = Game),
    (status = 403, description = "`not_creator`: Only its host can."),
    (status = 409, description = "`seat_taken`, `wrong_status` or `limit_reached`."),
))]
#[post("/v1/games/{id}/bots")]
async fn add_bot(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Body(body): Body<NewBot>,
) -> Answer<Json<Game>> {
    act(&app, caller, path, |transaction, user| {
        transaction.add_bot(user, body.bot, body.seat)
    })
    .await
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"clock": {"per_turn_seconds": 86400}}))]
struct TermsEdit {
    #[schema(minimum = 2, maximum = 5)]
    seats: Option<u8>,
    /// Replaces all options.
    #[schema(value_type = Option<AnyOptions>)]
    options: Option<Value>,
    /// Null removes the clock.
    #[serde(default, deserialize_with = "given")]
    #[schema(value_type = Option<Clock>)]
    clock: Option<Option<Clock>>,
    seating: Option<Seating>,
    start_when_full: Option<bool>,
}

fn given<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Option<Clock>>, D::Error> {
    Option::deserialize(field).map(Some)
}

/// Change the terms
///
/// The other players are told, and the game cannot start until each has agreed or left.
#[utoipa::path(tag = "lobby", security(("bearer" = [])), params(GamePath), request_body = TermsEdit, responses(
    (status = 200, description = "The game under its new terms.", body = Game),
    (status = 403, description = "`not_creator`: Only its host can."),
    (status = 409, description = "`seat_taken`: More seats than that are taken. Or `wrong_status` or `limit_reached`."),
))]
#[patch("/v1/games/{id}/terms")]
async fn change_terms(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Body(body): Body<TermsEdit>,
) -> Answer<Json<Game>> {
    let change = TermsChange {
        seats: body.seats,
        options: body.options,
        clock: body.clock,
        seating: body.seating,
        start_when_full: body.start_when_full,
    };
    act(&app, caller, path, |transaction, user| {
        transaction.change_terms(user, &change)
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"seq": 3}))]
struct Agreement {
    /// The game's `seq` when you looked at its terms.
    #[schema(maximum = 4294967295_u32)]
    seq: Option<u32>,
}

/// Agree to changed terms
///
/// Safe to send again. To refuse them, leave.
#[utoipa::path(tag = "lobby", security(("bearer" = [])), params(GamePath), request_body = Agreement, responses(
    (status = 200, description = "The game, which may have started.", body = Game),
    (status = 403, description = "`not_seated`: You have no seat in it."),
    (status = 409, description = "`stale_prompt`: The terms have changed since `seq`. Or `wrong_status`."),
))]
#[post("/v1/games/{id}/agreement")]
async fn agree_to_terms(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Body(body): Body<Agreement>,
) -> Answer<Json<Game>> {
    act(&app, caller, path, |transaction, user| {
        transaction.agree(user, body.seq)
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"seat": 1}))]
struct NewHost {
    /// The seat of another player.
    seat: Seat,
}

/// Pass on the hosting
///
/// You can then leave without cancelling the game.
#[utoipa::path(tag = "lobby", security(("bearer" = [])), params(GamePath), request_body = NewHost, responses(
    (status = 200, description = "The game, with its new `host`.", body = Game),
    (status = 403, description = "`not_creator`: Only its host can."),
    (status = 409, description = "`wrong_status` or `limit_reached`."),
))]
#[put("/v1/games/{id}/host")]
async fn pass_hosting(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Body(body): Body<NewHost>,
) -> Answer<Json<Game>> {
    act(&app, caller, path, |transaction, user| {
        transaction.pass_hosting(user, body.seat)
    })
    .await
}
