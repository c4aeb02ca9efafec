//! Looking at a game: now, in the past, and entry by entry.

use actix_web::http::header;
use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpRequest, HttpResponse, get};
use parvis_domain::internal::rules::Viewer;
use parvis_domain::internal::views::{Game, LogItem};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{GamePath, ViewerQuery, VisibleGame};
use crate::app::App;
use crate::http::game_components;
use crate::http::kit::{Answer, MaybeCaller, Page, PageQuery, unless_unchanged};
use crate::http::problem::Problem;
use crate::http::rulesets::Components;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(get_game)
        .service(get_log)
        .service(get_game_components);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct AtQuery {
    /// Show the game as it was after this entry of its log.
    #[param(maximum = 4294967295_u32)]
    at: Option<u32>,
}

/// Get a game
///
/// As the caller sees it; without a token, as a spectator does.
#[utoipa::path(tag = "games", security((), ("bearer" = [])),
    params(GamePath, AtQuery, ViewerQuery, ("If-None-Match" = Option<String>, Header, nullable = false, description = "An earlier answer's `ETag`.")),
    responses(
        (status = 200, description = "The game.", body = Game, headers(("ETag" = String, description = "Names this answer."))),
        (status = 304, description = "The answer would be the one that you have.", headers(("ETag" = String, description = "Names that answer."))),
        (status = 403, description = "`still_secret`: `as` names another's eyes, and the game has not ended or is `sealed`."),
    ),
)]
#[get("/v1/games/{id}")]
async fn get_game(
    app: Data<App>,
    caller: MaybeCaller,
    path: Path<GamePath>,
    query: Query<AtQuery>,
    viewer_query: Query<ViewerQuery>,
    request: HttpRequest,
) -> Answer {
    let VisibleGame {
        game, user, asked, ..
    } = viewer_query.open(&app, path.id, &caller).await?;
    let then = app
        .games
        .at(&game, query.at.unwrap_or(game.table.seq()))
        .await?;
    let viewer = match asked.unwrap_or(then.own_viewer(user)) {
        // The host may have added that seat later.
        Viewer::Seat(seat) if !then.table.has_seat(seat) => Viewer::Spectator,
        viewer => viewer,
    };
    let shown = match query.at {
        Some(_) => app.games.show(&then, viewer).await?,
        None => app.games.show_now(&then, viewer).await?,
    };
    let body = serde_json::to_vec(&shown).map_err(Problem::internal)?;
    let mut response = HttpResponse::Ok();
    response.insert_header((header::CACHE_CONTROL, "private, no-cache"));
    Ok(unless_unchanged(
        &request,
        &mut response,
        ("application/json", body.into()),
    ))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct AfterQuery {
    /// Only the entries after this one.
    #[param(maximum = 4294967295_u32)]
    after: Option<u32>,
}

/// Read a game's log
#[utoipa::path(tag = "games", security((), ("bearer" = [])), params(GamePath, AfterQuery, ViewerQuery, PageQuery), responses(
    (status = 200, description = "The entries in order, redacted for the caller.", body = Page<LogItem>),
    (status = 403, description = "`still_secret`: `as` names another's eyes, and the game has not ended or is `sealed`."),
))]
#[get("/v1/games/{id}/log")]
async fn get_log(
    app: Data<App>,
    caller: MaybeCaller,
    path: Path<GamePath>,
    after: Query<AfterQuery>,
    viewer_query: Query<ViewerQuery>,
    page: Query<PageQuery>,
) -> Answer<Json<Page<LogItem>>> {
    let limit = page.limit()?;
    let first = page
        .after::<u32>()?
        .max(after.after)
        .map_or(0, |seq| seq.saturating_add(1));
    let VisibleGame { game, viewer, .. } = viewer_query.open(&app, path.id, &caller).await?;
    let items = app
        .games
        .log(&game, viewer, first, limit as u32 + 1)
        .await?;
    Ok(Json(Page::cut(items, limit, |item| item.seq)))
}

/// Get a game's components
#[utoipa::path(tag = "games", security((), ("bearer" = [])), params(GamePath, ViewerQuery), responses(
    (status = 200, description = "The set that the game was created with. It never changes.", body = Components),
))]
#[get("/v1/games/{id}/components")]
async fn get_game_components(
    app: Data<App>,
    caller: MaybeCaller,
    path: Path<GamePath>,
    viewer_query: Query<ViewerQuery>,
) -> Answer {
    let game = viewer_query.open(&app, path.id, &caller).await?.game;
    game_components::answer(&app, &game).await
}
