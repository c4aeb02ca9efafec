//! Plans and standing orders.

use actix_web::web::{Data, Json, Path};
use actix_web::{delete, get, post, put};
use parvis_domain::internal::plans::{Plan, PlanPreview, PlanRequest, Step};
use parvis_domain::internal::schema::{AnyCommand, AnyOrders};
use parvis_domain::internal::views::Game;
use serde::{Deserialize, Serialize};
use serde_json::Value;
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
        .service(delete_plan)
        .service(preview_plan);
    config.service(get_orders).service(set_orders);
}

/// Get your plan
#[utoipa::path(tag = "plans", security(("bearer" = [])), params(GamePath), responses(
    (status = 200, description = "The steps still to be played; none if you have no plan.", body = Plan),
    (status = 403, description = "`not_seated`: You do not play in this game."),
))]
#[get("/v1/games/{id}/plan")]
async fn get_plan(app: Data<App>, caller: Caller, path: Path<GamePath>) -> Answer<Json<Plan>> {
    let (game, user) = open_as_player(&app, caller, path.id).await?;
    Ok(Json(
        game.instructions
            .plan(&game.table, user)?
            .cloned()
            .unwrap_or_default(),
    ))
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
    let changed = app
        .games
        .change_and_plan(request, plan.steps.len(), move |transaction| {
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

/// A plan in the making.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"steps": []}))]
struct PlanDraft {
    /// The commands of a turn that you are about to send together with the plan.
    #[serde(default)]
    #[schema(value_type = Vec<AnyCommand>, max_items = 64)]
    commands: Vec<Value>,
    /// The steps chosen so far.
    #[serde(default)]
    #[schema(max_items = 64)]
    steps: Vec<Step>,
}

/// Get the choices for a plan's next step
///
/// What you could do after these steps if the others did nothing, from your own view alone.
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
    let PlanDraft { commands, steps } = draft;
    let preview = app.games.check_plan(steps.len(), move || {
        PlanPreview::of(
            &game.table,
            &game.instructions,
            user,
            &commands,
            &steps,
            &people,
        )
    });
    Ok(Json(preview.await??))
}

/// Answers to routine decisions, which the server gives for you. Nobody else can see them.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"orders": {}}))]
struct StandingOrders {
    /// `GET /v1/rulesets` describes them. Those left out have their defaults.
    #[schema(value_type = AnyOrders)]
    orders: Value,
}

/// Get your standing orders
#[utoipa::path(tag = "plans", security(("bearer" = [])), params(GamePath), responses(
    (status = 200, description = "All of them, defaults included.", body = StandingOrders),
    (status = 403, description = "`not_seated`: You do not play in this game."),
))]
#[get("/v1/games/{id}/orders")]
async fn get_orders(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
) -> Answer<Json<StandingOrders>> {
    let (game, user) = open_as_player(&app, caller, path.id).await?;
    Ok(Json(StandingOrders {
        orders: game.instructions.orders(&game.table, user)?,
    }))
}

/// Set your standing orders
#[utoipa::path(tag = "plans", security(("bearer" = [])), params(GamePath), request_body = StandingOrders, responses(
    (status = 200, description = "The game after anything that they answered at once.", body = Game),
    (status = 403, description = "`not_seated`: You do not play in this game."),
    (status = 409, description = "`wrong_status`: The game has ended."),
))]
#[put("/v1/games/{id}/orders")]
async fn set_orders(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Body(body): Body<StandingOrders>,
) -> Answer<Json<Game>> {
    act(&app, caller, path, |transaction, user| {
        transaction.orders(user, &body.orders)
    })
    .await
}
