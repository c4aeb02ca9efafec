//! Being away.

use actix_web::web::{Data, Json};
use actix_web::{HttpResponse, delete, get, put};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::http::kit::{Answer, Body};
use crate::platform::ids::{GameId, UserId};

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(get_vacation)
        .service(set_vacation)
        .service(end_vacation);
}

#[derive(Serialize, ToSchema)]
struct Vacation {
    /// Null if you are not away.
    #[schema(required)]
    until: Option<Timestamp>,
    /// Your running games whose clocks will not stay paused that long.
    uncovered_games: Vec<UncoveredGame>,
}

/// A game whose allowance is too short, or in which your time was already up. Without a clock,
/// one in which the others could claim your seat before you are back.
#[derive(Serialize, ToSchema)]
struct UncoveredGame {
    game_id: GameId,
    #[schema(example = "notre-dame")]
    ruleset: String,
    /// Plain text.
    #[schema(required)]
    title: Option<String>,
    /// When your clock runs again; null if it is running.
    #[schema(required)]
    paused_until: Option<Timestamp>,
}

async fn describe(app: &App, user: UserId) -> Answer<Json<Vacation>> {
    let absence = app.social.vacations.of(user).await?;
    let uncovered = absence.uncovered.into_iter();
    let uncovered = uncovered.map(|(game, paused_until)| UncoveredGame {
        game_id: game.id,
        ruleset: game.ruleset,
        title: game.title,
        paused_until,
    });
    Ok(Json(Vacation {
        until: absence.until,
        uncovered_games: uncovered.collect(),
    }))
}

/// Get your vacation
#[utoipa::path(tag = "friends", security(("bearer" = [])), responses(
    (status = 200, description = "Until when you are away.", body = Vacation),
))]
#[get("/v1/me/vacation")]
async fn get_vacation(app: Data<App>, caller: Caller) -> Answer<Json<Vacation>> {
    describe(&app, caller.user(Scope::Read)?).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewVacation {
    /// In the future, within 365 days.
    #[schema(example = "2027-01-06T18:00:00Z")]
    until: Timestamp,
}

/// Go on vacation
///
/// Pauses your clock from now on in each of your games, and in those that you join while away, as
/// far as each game's allowance goes. You can still move. Safe to send again, also with another end.
#[utoipa::path(tag = "friends", security(("bearer" = [])), request_body = NewVacation, responses(
    (status = 200, description = "The vacation, and the games that it does not cover.", body = Vacation),
))]
#[put("/v1/me/vacation")]
async fn set_vacation(
    app: Data<App>,
    caller: Caller,
    Body(body): Body<NewVacation>,
) -> Answer<Json<Vacation>> {
    let user = caller.user(Scope::Play)?;
    app.social.vacations.begin(user, body.until).await?;
    describe(&app, user).await
}

/// End your vacation
#[utoipa::path(tag = "friends", security(("bearer" = [])), responses(
    (status = 204, description = "Your clocks run again, and each game keeps the allowance that you have not used."),
))]
#[delete("/v1/me/vacation")]
async fn end_vacation(app: Data<App>, caller: Caller) -> Answer {
    app.social.vacations.end(caller.user(Scope::Play)?).await?;
    Ok(HttpResponse::NoContent().finish())
}
