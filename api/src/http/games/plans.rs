//! Plans.

use actix_web::web::{Data, Json, Path};
use actix_web::{delete, get, patch, post, put};
use parvis_domain::internal::plans::{PlanDraft, PlanPreview, PlanRequest, ShownPlan, Step};
use parvis_domain::internal::views::Game;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{GamePath, act, open_as_player};
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::http::kit::{Answer, Body, IdempotencyKey};
use crate::play::Request;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(get_plan)
        .service(set_plan)
        .service(pause_plan)
        .service(delete_plan)
        .service(preview_plan);
}

/// Get your plan
///
/// With how it stands, and a report of what it and your standing orders have done.
#[utoipa::path(tag = "plans", security(("bearer" = [])), params(GamePath), responses(
    (status = 200, description = "The steps still to be played; none if you have no plan.", body = ShownPlan),
    (status = 403, description = "`not_seated`: You do not play in this game."),
))]
#[get("/v1/games/{id}/plan")]
async fn get_plan(app: Data<App>, caller: Caller, path: Path<GamePath>) -> Answer<Json<ShownPlan>> {
    let (game, user) = open_as_player(&app, caller, path.id).await?;
    Ok(Json(app.games.show_plan(game, user).await?))
}

/// Set your plan
///
/// Replaces any earlier one. Each step is played the moment it is due, which may be at once.
#[utoipa::path(tag = "plans", security(("bearer" = [])), params(GamePath, IdempotencyKey), request_body = PlanRequest, responses(
    (status = 200, description = "The game after any steps that were due.", body = Game),
    (status = 403, description = "`not_seated`: You do not play in this game."),
    (status = 409, description = "`cannot_plan` or `wrong_status`."),
    (status = 422, description = "`illegal_command`: A step is not among the choices at that point."),
))]
#[put("/v1/games/{id}/plan")]
async fn set_plan(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    key: IdempotencyKey,
    Body(plan): Body<PlanRequest>,
) -> Answer<Json<Game>> {
    let user = caller.user_in_game(Scope::Play, path.id)?;
    let request = Request::by(user, path.id).with_key(key.bind(user, &plan));
    let changed =
        app.games
            .change_and_plan(request, Step::count(&plan.steps), move |transaction| {
                transaction.plan(user, &plan)
            });
    Ok(Json(app.games.acknowledge(&changed.await?, user)))
}

/// Remove your plan
#[utoipa::path(tag = "plans", security(("bearer" = [])), params(GamePath), responses(
    (status = 200, description = "The game.", body = Game),
    (status = 403, description = "`not_seated`: You do not play in this game."),
    (status = 409, description = "`wrong_status`: The game is not running."),
))]
#[delete("/v1/games/{id}/plan")]
async fn delete_plan(app: Data<App>, caller: Caller, path: Path<GamePath>) -> Answer<Json<Game>> {
    act(&app, caller, path, |transaction, user| {
        transaction.plan(user, &PlanRequest::default())
    })
    .await
}

/// Whether a plan is to stand still.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"paused": true}))]
struct PlanPause {
    /// False also lets a plan that has stopped try again.
    paused: bool,
}

/// Pause or resume your plan
///
/// A paused plan keeps its steps and plays none. A step still lapses when its moment has passed.
#[utoipa::path(tag = "plans", security(("bearer" = [])), params(GamePath), request_body = PlanPause, responses(
    (status = 200, description = "The game after any steps that were due.", body = Game),
    (status = 403, description = "`not_seated`: You do not play in this game."),
    (status = 409, description = "`cannot_plan` if you have no plan, or `wrong_status`."),
))]
#[patch("/v1/games/{id}/plan")]
async fn pause_plan(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Body(body): Body<PlanPause>,
) -> Answer<Json<Game>> {
    act(&app, caller, path, |transaction, user| {
        transaction.set_paused(user, body.paused)
    })
    .await
}

/// Get the choices for a plan's next step
///
/// What you could do after these steps if the others did nothing, from your own view alone.
/// What depends on a draw or on the others is marked as unknown.
#[utoipa::path(tag = "plans", security(("bearer" = [])), params(GamePath), request_body = PlanDraft, responses(
    (status = 200, description = "The next decision, if one can be planned.", body = PlanPreview),
    (status = 403, description = "`not_seated`: You do not play in this game."),
    (status = 409, description = "`cannot_plan` or `wrong_status`."),
    (status = 422, description = "`illegal_command`: A step is not among the choices at that point."),
))]
#[post("/v1/games/{id}/plan/previews")]
async fn preview_plan(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Body(draft): Body<PlanDraft>,
) -> Answer<Json<PlanPreview>> {
    let (game, user) = open_as_player(&app, caller, path.id).await?;
    let people = app.games.people(&game).await?;
    let preview = app.games.check_plan(Step::count(&draft.steps), move || {
        PlanPreview::of(&game.table, &game.instructions, user, &draft, &people)
    });
    Ok(Json(preview.await??))
}
