//! From creating a game to its start, and deleting one that is nobody else's.

use actix_web::http::header::LOCATION;
use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, delete, post};
use parvis_domain::internal::bots::Bot;
use parvis_domain::internal::catalog;
use parvis_domain::internal::decide::Proposal;
use parvis_domain::internal::log::{Clock, Seating};
use parvis_domain::internal::rules::Seat;
use parvis_domain::internal::schema::AnyOptions;
use parvis_domain::internal::text::ToText;
use parvis_domain::internal::views::Game;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::{GamePath, act};
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::http::kit::{Answer, Body, IdempotencyKey};
use crate::http::problem::Problem;
use crate::platform::ids::ClubId;
use crate::play::{Listing, Request};

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(create_game)
        .service(join_game)
        .service(leave_game)
        .service(add_entropy)
        .service(start_game)
        .service(delete_game);
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"ruleset": "notre-dame", "seats": 3, "bots": ["strong"]}))]
struct NewGame {
    /// An id from `GET /v1/rulesets`.
    ruleset: String,
    /// How many seats, the creator's and the bots' included.
    #[schema(minimum = 2, maximum = 5)]
    seats: u8,
    #[serde(default)]
    #[schema(value_type = Option<AnyOptions>)]
    options: Value,
    /// The server's bots, one per seat that they take.
    bots: Option<Vec<Bot>>,
    clock: Option<Clock>,
    /// Fixes deal and seating. The game is then labelled `seeded`, and not rated.
    #[schema(max_length = 1000)]
    seed: Option<String>,
    #[schema(max_length = 80)]
    title: Option<String>,
    /// Only its players and those invited can see a private game.
    private: Option<bool>,
    /// One of your clubs. The game is then private, and the club's members alone can see and join it.
    // Left out, so that a request's idempotency key has the fingerprint that it had before clubs.
    #[serde(skip_serializing_if = "Option::is_none")]
    club: Option<ClubId>,
    seating: Option<Seating>,
    /// The creator's seat, with `chosen` seating; by default 0.
    seat: Option<Seat>,
    /// By default true. If false the host is told, and starts it, which leaves everybody time to add entropy.
    start_when_full: Option<bool>,
    /// If true, a table that bots fill does not start in this request, but with your `POST …/entropy`.
    /// So you can note the commitment first.
    // Left out for the same reason as `club`.
    #[serde(skip_serializing_if = "Option::is_none")]
    await_entropy: Option<bool>,
}

/// Create a game
///
/// The creator sits down. If bots fill the other seats, the game starts at once, unless it is to
/// `await_entropy`.
#[utoipa::path(tag = "lobby", security(("bearer" = [])), params(IdempotencyKey), request_body = NewGame, responses(
    (status = 201, description = "The new game.", body = Game, headers(("Location" = String, description = "Its path."))),
    (status = 403, description = "`not_member`: You are in no such club."),
    (status = 409, description = "`limit_reached`: You are in too many games, or have cancelled too many today."),
))]
#[post("/v1/games")]
async fn create_game(
    app: Data<App>,
    caller: Caller,
    key: IdempotencyKey,
    Body(body): Body<NewGame>,
) -> Answer {
    let user = caller.user(Scope::Play)?;
    let key = key.bind(user, &body);
    let ruleset = catalog::find(&body.ruleset);
    let ruleset = ruleset.map_err(|cause| Problem::invalid_field("ruleset", cause.to_text()))?;
    let library = app.games.library();
    let (components, _) = library.for_new_table(ruleset, body.club).await?;
    let proposal = Proposal {
        options: body.options,
        bots: body.bots.unwrap_or_default(),
        clock: body.clock,
        seed: body.seed,
        private: body.private.unwrap_or(false) || body.club.is_some(),
        seating: body.seating.unwrap_or_default(),
        own_seats: vec![body.seat.unwrap_or_default()],
        start_when_full: body.start_when_full.unwrap_or(true),
        await_entropy: body.await_entropy.unwrap_or(false),
        ..Proposal::new(components, body.seats)
    };
    let listing = Listing {
        title: body.title.as_deref(),
        club: body.club,
    };
    let changed = app.games.create(user, &proposal, listing, key).await?;
    Ok(created(&app, app.games.acknowledge(&changed, user)))
}

pub(in crate::http) fn created(app: &App, game: Game) -> HttpResponse {
    let (root, id) = (app.public_url.path(), game.summary.id);
    HttpResponse::Created()
        .insert_header((LOCATION, format!("{root}/v1/games/{id}")))
        .json(game)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({}))]
struct Joining {
    /// By default the first that is free. It is kept only with `chosen` seating.
    seat: Option<Seat>,
    /// Any text of your own, mixed into the seed so that the server cannot choose the deal.
    #[schema(min_length = 1, max_length = 200)]
    entropy: Option<String>,
    /// The code from a private game's invitation link.
    invitation: Option<String>,
}

/// Join a game
///
/// The game starts when it is full, unless its host chose to start it.
#[utoipa::path(tag = "lobby", security(("bearer" = [])), params(GamePath), request_body = Joining, responses(
    (status = 200, description = "The game, with you seated.", body = Game),
    (status = 403, description = "`blocked`: There is a block between you and one of its players, or its host has removed you."),
    (status = 409, description = "`seat_taken`, `already_seated`, `wrong_status` or `limit_reached`."),
))]
#[post("/v1/games/{id}/join")]
async fn join_game(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Body(body): Body<Joining>,
) -> Answer<Json<Game>> {
    let user = caller.user_in_game(Scope::Play, path.id)?;
    let request = Request::invited(user, path.id, body.invitation.as_deref());
    let changed = app.games.change(request, |transaction| {
        let transaction = transaction.join(user, body.seat)?;
        match &body.entropy {
            Some(entropy) => transaction.add_entropy(user, entropy),
            None => Ok(transaction),
        }
    });
    Ok(Json(app.games.acknowledge(&changed.await?, user)))
}

/// Leave a game before it starts
///
/// If its host leaves, the game is aborted.
#[utoipa::path(tag = "lobby", security(("bearer" = [])), params(GamePath), responses(
    (status = 200, description = "The game without you.", body = Game),
    (status = 403, description = "`not_seated`: You have no seat in it."),
    (status = 409, description = "`wrong_status`: It has started; resign instead."),
))]
#[post("/v1/games/{id}/leave")]
async fn leave_game(app: Data<App>, caller: Caller, path: Path<GamePath>) -> Answer<Json<Game>> {
    act(&app, caller, path, |transaction, user| {
        transaction.leave(user)
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Entropy {
    /// Any text that the server could not have guessed.
    #[schema(
        min_length = 1,
        max_length = 200,
        example = "3 1 4 4 6 2 5, rolled just now"
    )]
    entropy: String,
}

/// Add to the shuffle
///
/// Before the start, any player can mix text of their own into the seed. The receipt proves it.
#[utoipa::path(tag = "lobby", security(("bearer" = [])), params(GamePath), request_body = Entropy, responses(
    (status = 200, description = "The game, with a receipt that covers your entropy.", body = Game),
    (status = 403, description = "`not_seated`: You have no seat in it."),
    (status = 409, description = "`wrong_status` or `limit_reached`."),
))]
#[post("/v1/games/{id}/entropy")]
async fn add_entropy(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    Body(body): Body<Entropy>,
) -> Answer<Json<Game>> {
    act(&app, caller, path, |transaction, user| {
        transaction.add_entropy(user, &body.entropy)
    })
    .await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct StartQuery {
    /// Start with the seats that are taken, if the ruleset allows so few.
    drop_free_seats: Option<bool>,
}

/// Start a game
///
/// For a full table that was created with `start_when_full: false`, or for one that is not to wait
/// for more players.
#[utoipa::path(tag = "lobby", security(("bearer" = [])), params(GamePath, StartQuery), responses(
    (status = 200, description = "The running game.", body = Game),
    (status = 403, description = "`not_creator`: Only its host can start it."),
    (status = 409, description = "`wrong_status`: Seats are still free, somebody has yet to agree to the terms, or it has started."),
    (status = 422, description = "`invalid_field`: The ruleset needs more players."),
))]
#[post("/v1/games/{id}/start")]
async fn start_game(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    query: Query<StartQuery>,
) -> Answer<Json<Game>> {
    act(&app, caller, path, |transaction, user| {
        match query.drop_free_seats {
            Some(true) => transaction.start_without_free_seats(user),
            _ => transaction.start(user),
        }
    })
    .await
}

/// Delete a game
///
/// One of your imports; or a fork of yours or a table that never started, if nobody else has ever
/// sat at it. It goes whole, with its chat and notes.
#[utoipa::path(tag = "games", security(("bearer" = [])), params(GamePath), responses(
    (status = 204, description = "The game is gone."),
    (status = 403, description = "`not_creator`: You did not create or import it."),
    (status = 409, description = "`wrong_status`: It is a real game, or somebody else has sat at it."),
))]
#[delete("/v1/games/{id}")]
async fn delete_game(app: Data<App>, caller: Caller, path: Path<GamePath>) -> Answer {
    let user = caller.user_in_game(Scope::Play, path.id)?;
    app.games.delete(user, path.id).await?;
    Ok(HttpResponse::NoContent().finish())
}
