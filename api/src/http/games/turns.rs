//! Previewing a turn, taking it, and taking it back.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpRequest, HttpResponse, post};
use parvis_domain::internal::plans::{PlanRequest, Step};
use parvis_domain::internal::schema::AnyCommand;
use parvis_domain::internal::views::Game;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{GamePath, open_as_player};
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::http::kit::prefer::{note_applied, preference};
use crate::http::kit::{Answer, Body, IdempotencyKey};
use crate::play::Request;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(take_turn)
        .service(preview_turn)
        .service(undo_turn);
}

/// One or more commands from one seat, applied all or nothing.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Turn {
    /// The `id` of the prompt that the first command answers.
    #[schema(example = "17-2")]
    prompt: String,
    /// Each is the `command` of a choice. An irreversible one must be the last.
    #[schema(value_type = Vec<AnyCommand>, max_items = 64)]
    commands: Vec<Value>,
    /// Your decisions after this turn, in place of any earlier plan. A preview ignores it.
    plan: Option<PlanRequest>,
}

/// Take a turn
///
/// Any one `you.prompt.choices[i].command` is a turn. The answer comes once it is safely stored.
/// With `Prefer: return=minimal` it is a `MinimalGame`: only the receipt and your next prompt.
/// A generated client expects a `Game`, so it must then read the raw answer.
#[utoipa::path(tag = "turns", security(("bearer" = [])), params(GamePath, IdempotencyKey), request_body = Turn, responses(
    (status = 200, description = "The game after the turn and any plans that it set off, with a `receipt`.", body = Game),
    (status = 403, description = "`not_seated`: You do not play in this game."),
    (status = 409, description = "`stale_prompt`, `not_your_turn`, `wrong_status` or `cannot_plan`. Load the game again."),
    (status = 422, description = "`illegal_command`: The rules do not allow it; `detail` says why."),
))]
#[post("/v1/games/{id}/turns")]
async fn take_turn(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    key: IdempotencyKey,
    http: HttpRequest,
    Body(turn): Body<Turn>,
) -> Answer {
    let user = caller.user_in_game(Scope::Play, path.id)?;
    let request = Request::by(user, path.id).with_key(key.bind(user, &turn));
    let steps = turn
        .plan
        .as_ref()
        .map_or(0, |plan| Step::count(&plan.steps));
    let changed = app
        .games
        .change_and_plan(request, steps, move |transaction| {
            transaction.turn(user, &turn.prompt, &turn.commands, turn.plan.as_ref())
        });
    let changed = changed.await?;
    let form = preference(http.headers(), "return");
    if !form.is_some_and(|form| form.eq_ignore_ascii_case("minimal")) {
        return Ok(HttpResponse::Ok().json(app.games.acknowledge(&changed, user)));
    }
    let mut answer = HttpResponse::Ok().json(app.games.acknowledge_briefly(&changed, user));
    note_applied(answer.headers_mut(), "return=minimal");
    Ok(answer)
}

/// Preview a turn
///
/// Runs commands without recording them, and gives the next prompt. Send all commands so far each
/// time. It stops before an irreversible command, and sets off no plan or standing order.
#[utoipa::path(tag = "turns", security(("bearer" = [])), params(GamePath), request_body = Turn, responses(
    (status = 200, description = "The game as it would be, with `previewed`.", body = Game),
    (status = 403, description = "`not_seated`: You do not play in this game."),
    (status = 409, description = "`stale_prompt`, `not_your_turn` or `wrong_status`. Load the game again."),
    (status = 422, description = "`illegal_command`: The rules do not allow it; `detail` says why."),
))]
#[post("/v1/games/{id}/previews")]
async fn preview_turn(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Body(turn): Body<Turn>,
) -> Answer<Json<Game>> {
    let (game, user) = open_as_player(&app, caller, path.id).await?;
    let preview = app
        .games
        .preview_turn(&game, user, &turn.prompt, &turn.commands);
    Ok(Json(preview.await?))
}

/// Take back your last turn
///
/// Possible while `you.can_undo`: nothing hidden was drawn or shown, and nobody has acted on it. A
/// secret choice can be changed until it takes effect for somebody. It also pauses your plan.
#[utoipa::path(tag = "turns", security(("bearer" = [])), params(GamePath, IdempotencyKey), responses(
    (status = 200, description = "The game, with the decision open again under a new prompt id.", body = Game),
    (status = 403, description = "`not_seated`: You do not play in this game."),
    (status = 409, description = "`cannot_undo`, `wrong_status` or `limit_reached`."),
))]
#[post("/v1/games/{id}/undo")]
async fn undo_turn(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    key: IdempotencyKey,
) -> Answer<Json<Game>> {
    let user = caller.user_in_game(Scope::Play, path.id)?;
    let request = Request::by(user, path.id).with_key(key.bind(user, &"undo"));
    let changed = app
        .games
        .change(request, |transaction| transaction.undo(user));
    Ok(Json(app.games.acknowledge(&changed.await?, user)))
}
