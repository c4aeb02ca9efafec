//! Looking back: scores, the record, forks and imports.

use actix_web::http::header::{ContentDisposition, ContentType};
use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, get, post};
use parvis_domain::internal::bots::Bot;
use parvis_domain::internal::log::Clock;
use parvis_domain::internal::record::{GameRecord, Record};
use parvis_domain::internal::rules::{Seat, Viewer};
use parvis_domain::internal::views::{Game, ScoreSheet, Summary};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::lobby::created;
use super::{GamePath, ViewerQuery, VisibleGame};
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::http::kit::{Answer, Body, IdempotencyKey, MaybeCaller, Page, RawBody};
use crate::play::{Imported, Listing, Visitor};

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(get_scores)
        .service(get_record)
        .service(fork_game)
        .service(import_record)
        .service(list_imports);
}

/// Get the scores by round and source
#[utoipa::path(tag = "games", security((), ("bearer" = [])), params(GamePath, ViewerQuery), responses(
    (status = 200, description = "The score sheet, as far as the caller may know it.", body = ScoreSheet),
    (status = 403, description = "`still_secret`: `as` names another's eyes, and the game has not ended or is `sealed`."),
))]
#[get("/v1/games/{id}/scores")]
async fn get_scores(
    app: Data<App>,
    caller: MaybeCaller,
    path: Path<GamePath>,
    viewer_query: Query<ViewerQuery>,
) -> Answer<Json<ScoreSheet>> {
    let VisibleGame { game, viewer, .. } = viewer_query.open(&app, path.id, &caller).await?;
    Ok(Json(app.games.scores(&game, viewer).await?))
}

/// Get a game's record
///
/// One file that `parvis verify` checks and `parvis replay` tells, without the server.
#[utoipa::path(tag = "records", security((), ("bearer" = [])), params(GamePath), responses(
    (status = 200, description = "The record.", body = GameRecord,
     headers(("Content-Disposition" = String, description = "A name for the file."))),
    (status = 403, description = "`not_seated`: The game is private and in no club, and you did not play in it. `still_secret`: It is `sealed`."),
    (status = 409, description = "`wrong_status`: The game has not ended."),
))]
#[get("/v1/games/{id}/record")]
async fn get_record(app: Data<App>, caller: MaybeCaller, path: Path<GamePath>) -> Answer {
    let VisibleGame { game, user, .. } =
        ViewerQuery::default().open(&app, path.id, &caller).await?;
    game.check_may_copy(user)?;
    let record = app.games.record(&game).await?;
    let name = format!(
        "{}-{}.json",
        game.table.components().ruleset().id(),
        path.id
    );
    Ok(HttpResponse::Ok()
        .insert_header(ContentType::json())
        .insert_header(ContentDisposition::attachment(name))
        .body(record.to_json()))
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"at": 40, "own_seats": [0, 1], "fresh_future": true}))]
struct NewFork {
    /// The entry after which the fork goes on. The game must have been running then.
    #[schema(maximum = 4294967295_u32)]
    at: u32,
    /// Shuffles anew whatever no seat knew. By default false, which keeps the same deal.
    fresh_future: Option<bool>,
    /// The seats that you take, which may be all. By default those that you had, or else seat 0.
    #[schema(min_items = 1)]
    own_seats: Option<Vec<Seat>>,
    /// The server's bots. They take the last of the other seats; the rest are left for friends.
    bots: Option<Vec<Bot>>,
    /// By default there is none.
    clock: Option<Clock>,
    #[schema(max_length = 80)]
    title: Option<String>,
    /// The fork of a private game is always private. That of a club's game is the club's too, if you are a member.
    private: Option<bool>,
    /// By default true. If false, you start it.
    start_when_full: Option<bool>,
}

/// Fork a game
///
/// Starts a new game from an entry of one that has ended. It is labelled `fork`, and never rated.
#[utoipa::path(tag = "records", security(("bearer" = [])), params(GamePath, IdempotencyKey), request_body = NewFork, responses(
    (status = 201, description = "The new game.", body = Game, headers(("Location" = String, description = "Its path."))),
    (status = 403, description = "`not_seated`: The game is private and in no club, and you did not play in it. `still_secret`: It is `sealed`."),
    (status = 409, description = "`wrong_status`: The game has not ended. `limit_reached`: You are in too many games or have cancelled too many today, or the fork's history is too long."),
))]
#[post("/v1/games/{id}/forks")]
async fn fork_game(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    key: IdempotencyKey,
    Body(body): Body<NewFork>,
) -> Answer {
    let user = caller.user(Scope::Play)?;
    let key = key.bind(user, &(path.id, &body));
    let origin = app.games.open(path.id, Visitor::user(user)).await?;
    origin.check_may_copy(Some(user))?;
    let fresh_future = body.fresh_future.unwrap_or(false);
    let mut proposal = app.games.fork(&origin, body.at, fresh_future).await?;
    if let Some(seats) = body.own_seats {
        proposal.own_seats = seats;
        proposal.own_seats.sort_unstable();
        proposal.own_seats.dedup();
    } else if origin.table.seat_of(user).is_some() {
        proposal.own_seats = origin.table.seats_of(user).collect();
    }
    proposal.bots = body.bots.unwrap_or_default();
    proposal.clock = body.clock;
    proposal.private |= body.private.unwrap_or(false);
    proposal.start_when_full = body.start_when_full.unwrap_or(true);
    let listing = Listing {
        title: body.title.as_deref(),
        club: app.games.club_shared_with(&origin, user).await?,
    };
    let changed = app.games.create(user, &proposal, listing, key).await?;
    Ok(created(&app, app.games.acknowledge(&changed, user)))
}

/// Import a record
///
/// Verifies a record of at most 4 MiB from any server, and keeps it under a new id to be viewed and
/// forked. It is labelled `imported`, names no user, and is in no list but yours. Only you can see
/// the import of a private game.
#[utoipa::path(tag = "records", security(("bearer" = [])), request_body = GameRecord, responses(
    (status = 201, description = "The imported game.", body = Game, headers(("Location" = String, description = "Its path."))),
    (status = 200, description = "You have imported this record before, as this game.", body = Game),
    (status = 409, description = "`limit_reached`: You have imported as many games as one can. `game_damaged`: Your earlier import of it is damaged."),
    (status = 422, description = "`invalid_record`: The detail names the first bad entry or field."),
))]
#[post("/v1/imports")]
async fn import_record(
    app: Data<App>,
    caller: Caller,
    RawBody(file): RawBody<{ Record::MAX_IMPORTED_BYTES }>,
) -> Answer {
    let imported = app.games.import(caller.user(Scope::Play)?, file).await?;
    let (Imported::Now(game) | Imported::Earlier(game)) = &imported;
    let game = app.games.show(game, Viewer::Spectator).await?;
    Ok(match imported {
        Imported::Now(_) => created(&app, game),
        Imported::Earlier(_) => HttpResponse::Ok().json(game),
    })
}

/// List your imports
#[utoipa::path(tag = "records", security(("bearer" = [])), responses(
    (status = 200, description = "All of them, the newest first.", body = Page<Summary>),
))]
#[get("/v1/imports")]
async fn list_imports(app: Data<App>, caller: Caller) -> Answer<Json<Page<Summary>>> {
    let games = app.games.imports_of(caller.user(Scope::Read)?).await?;
    Ok(Json(Page::whole(games)))
}
