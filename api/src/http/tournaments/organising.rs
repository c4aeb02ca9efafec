//! Creating and starting a tournament, and what its organisers decide. All of it needs the scope `manage`.

use actix_web::http::header::LOCATION;
use actix_web::web::{Data, Path};
use actix_web::{HttpResponse, post};
use jiff::Timestamp;
use parvis_domain::internal::catalog;
use parvis_domain::internal::log::{Allowed, Clock};
use parvis_domain::internal::schema::AnyOptions;
use parvis_domain::internal::text::ToText;
use parvis_domain::internal::tournament::{
    Placing, TournamentFormat, TournamentProposal, TournamentView,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{TournamentPath, as_json, shown};
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::http::kit::{Answer, Body, IdempotencyKey};
use crate::http::problem::Problem;
use crate::platform::ids::{ClubId, GameId, TournamentId, UserId};
use crate::social::clubs::Role;
use crate::tournaments::Act;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(create_tournament)
        .service(start_tournament)
        .service(withdraw_entrant)
        .service(replace_entrant)
        .service(extend_round)
        .service(rule_on_result)
        .service(cancel_tournament);
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"name": "Winter league", "ruleset": "notre-dame", "seats": 4, "rounds": 3, "format": "league"}))]
struct NewTournament {
    /// A club of which you are an organiser or owner. By default it is open to all.
    club: Option<ClubId>,
    #[schema(min_length = 1, max_length = 60)]
    name: String,
    /// An id from `GET /v1/rulesets`.
    ruleset: String,
    /// The most at a table.
    #[schema(minimum = 2, maximum = 5)]
    seats: u8,
    /// Without the final.
    #[schema(minimum = 1, maximum = 30)]
    rounds: u32,
    format: TournamentFormat,
    /// How many of the best play a final. By default there is none.
    #[schema(minimum = 2, maximum = 5)]
    finalists: Option<u8>,
    /// Gives all tables of a round the same deal.
    duplicate: Option<bool>,
    /// By default a day for each turn. Its `on_timeout` must be `bot`.
    clock: Option<Clock>,
    /// After this long, bots finish a round's games. By default 150 times the time per turn, but at least
    /// a day and at most 180.
    #[schema(minimum = 1, maximum = 31536000)]
    round_seconds: Option<u32>,
    allow: Option<Allowed>,
    #[serde(default)]
    #[schema(value_type = Option<AnyOptions>)]
    options: Value,
}

/// Create a tournament
///
/// You are its organiser, and need not play. Needs the scope `manage`, as all that an organiser does.
#[utoipa::path(tag = "tournaments", security(("bearer" = [])), params(IdempotencyKey), request_body = NewTournament, responses(
    (status = 201, description = "The new tournament.", body = TournamentView, headers(("Location" = String, description = "Its path."))),
    (status = 403, description = "`not_member` or `insufficient_role` in the club."),
    (status = 404, description = "`not_found`: There is no such club."),
    (status = 409, description = "`limit_reached`: You have 50 tournaments that have not ended."),
))]
#[post("/v1/tournaments")]
async fn create_tournament(
    app: Data<App>,
    caller: Caller,
    key: IdempotencyKey,
    Body(body): Body<NewTournament>,
) -> Answer {
    let user = caller.user(Scope::Manage)?;
    let key = key.bind(user, &body);
    if let Some(club) = body.club {
        app.social
            .clubs
            .require(club, user, Role::Organiser)
            .await?;
    }
    let ruleset = catalog::find(&body.ruleset);
    let ruleset = ruleset.map_err(|cause| Problem::invalid_field("ruleset", cause.to_text()))?;
    let (components, _) = app
        .games
        .library()
        .for_new_table(ruleset, body.club)
        .await?;
    let proposal = TournamentProposal {
        components,
        options: body.options,
        seats: body.seats,
        rounds: body.rounds,
        format: body.format,
        finalists: body.finalists,
        duplicate: body.duplicate == Some(true),
        clock: body.clock,
        round_seconds: body.round_seconds,
        allow: body.allow.unwrap_or_default(),
    };
    let id = (app
        .tournaments
        .create(user, &body.name, body.club, &proposal, key.as_ref()))
    .await?;
    let location = format!("{}/v1/tournaments/{id}", app.public_url.path());
    Ok(HttpResponse::Created()
        .insert_header((LOCATION, location))
        .content_type("application/json")
        .body(as_json(&app, id, Some(user)).await?))
}

/// Start a tournament
///
/// Each round's games are then created, seated and started by themselves.
#[utoipa::path(tag = "tournaments", security(("bearer" = [])), params(TournamentPath), responses(
    (status = 200, description = "The tournament. A large round is listed a few seconds later.", body = TournamentView),
    (status = 403, description = "`insufficient_role`: You are not its organiser."),
    (status = 409, description = "`wrong_status`: It has started, or has too few entrants."),
))]
#[post("/v1/tournaments/{id}/start")]
async fn start_tournament(app: Data<App>, caller: Caller, path: Path<TournamentPath>) -> Answer {
    let user = caller.user(Scope::Manage)?;
    app.tournaments.start(path.id, user).await?;
    shown(&app, path.id, user).await
}

async fn act(
    app: &App,
    caller: Caller,
    id: TournamentId,
    act: Act,
    reason: Option<&str>,
) -> Answer {
    let user = caller.user(Scope::Manage)?;
    app.tournaments.act(id, user, act, reason).await?;
    shown(app, id, user).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct EntrantWithdrawal {
    entrant: UserId,
    /// For everybody to read.
    #[schema(max_length = 500)]
    reason: Option<String>,
}

/// Withdraw an entrant
///
/// They keep their points, resign their running game, and cannot enter again. A substitute in their seat
/// loses it too. It also takes out a reserve.
#[utoipa::path(tag = "tournaments", security(("bearer" = [])), params(TournamentPath), request_body = EntrantWithdrawal, responses(
    (status = 200, description = "The tournament.", body = TournamentView),
    (status = 403, description = "`insufficient_role`: You are not its organiser."),
    (status = 409, description = "`wrong_status`: It has ended. `limit_reached`."),
))]
#[post("/v1/tournaments/{id}/withdrawals")]
async fn withdraw_entrant(
    app: Data<App>,
    caller: Caller,
    path: Path<TournamentPath>,
    Body(body): Body<EntrantWithdrawal>,
) -> Answer {
    act(
        &app,
        caller,
        path.id,
        Act::Withdraw(body.entrant),
        body.reason.as_deref(),
    )
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct EntrantReplacement {
    entrant: UserId,
    /// One of the tournament's `reserves`.
    reserve: UserId,
    /// For everybody to read.
    #[schema(max_length = 500)]
    reason: Option<String>,
}

/// Replace an entrant
///
/// A reserve takes over their place, their points, and their seat in a running game, also from a substitute.
/// The seat is resigned instead if the reserve has held another at that table, or is a program in a rated
/// game of people.
#[utoipa::path(tag = "tournaments", security(("bearer" = [])), params(TournamentPath), request_body = EntrantReplacement, responses(
    (status = 200, description = "The tournament.", body = TournamentView),
    (status = 403, description = "`insufficient_role`: You are not its organiser."),
    (status = 409, description = "`wrong_status`: It is not running. `limit_reached`."),
))]
#[post("/v1/tournaments/{id}/replacements")]
async fn replace_entrant(
    app: Data<App>,
    caller: Caller,
    path: Path<TournamentPath>,
    Body(body): Body<EntrantReplacement>,
) -> Answer {
    act(
        &app,
        caller,
        path.id,
        Act::Replace {
            entrant: body.entrant,
            reserve: body.reserve,
        },
        body.reason.as_deref(),
    )
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct RoundExtension {
    /// Later than `round_ends_at`, and at most 365 days from now.
    ends_at: Timestamp,
    /// For everybody to read.
    #[schema(max_length = 500)]
    reason: Option<String>,
}

/// Extend the present round
///
/// It moves the time at which bots finish the round's games. The players' own clocks run on.
#[utoipa::path(tag = "tournaments", security(("bearer" = [])), params(TournamentPath), request_body = RoundExtension, responses(
    (status = 200, description = "The tournament.", body = TournamentView),
    (status = 403, description = "`insufficient_role`: You are not its organiser."),
    (status = 409, description = "`wrong_status`: No round is being played, or its time is up. `limit_reached`."),
))]
#[post("/v1/tournaments/{id}/extensions")]
async fn extend_round(
    app: Data<App>,
    caller: Caller,
    path: Path<TournamentPath>,
    Body(body): Body<RoundExtension>,
) -> Answer {
    act(
        &app,
        caller,
        path.id,
        Act::Extend(body.ends_at),
        body.reason.as_deref(),
    )
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Ruling {
    game: GameId,
    /// Each of its entrants once.
    ranks: Vec<Placing>,
    /// For everybody to read.
    #[schema(min_length = 1, max_length = 500)]
    reason: String,
}

/// Rule on a result
///
/// The ranks count in place of the game's own, in the tournament alone. If the game is still running,
/// the round no longer waits for it.
#[utoipa::path(tag = "tournaments", security(("bearer" = [])), params(TournamentPath), request_body = Ruling, responses(
    (status = 200, description = "The tournament.", body = TournamentView),
    (status = 403, description = "`insufficient_role`: You are not its organiser."),
    (status = 409, description = "`wrong_status`: It has not started, or was cancelled. `limit_reached`."),
))]
#[post("/v1/tournaments/{id}/rulings")]
async fn rule_on_result(
    app: Data<App>,
    caller: Caller,
    path: Path<TournamentPath>,
    Body(body): Body<Ruling>,
) -> Answer {
    act(
        &app,
        caller,
        path.id,
        Act::Rule(body.game, body.ranks),
        Some(&body.reason),
    )
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct TournamentCancellation {
    /// For everybody to read.
    #[schema(max_length = 500)]
    reason: Option<String>,
}

/// Cancel a tournament
///
/// No further round is paired. Running games go on, unless they have a duplicate deal: bots finish those.
#[utoipa::path(tag = "tournaments", security(("bearer" = [])), params(TournamentPath), request_body = TournamentCancellation, responses(
    (status = 200, description = "The tournament.", body = TournamentView),
    (status = 403, description = "`insufficient_role`: You are not its organiser."),
    (status = 409, description = "`wrong_status`: It has ended, or a round's games are just being started."),
))]
#[post("/v1/tournaments/{id}/cancellation")]
async fn cancel_tournament(
    app: Data<App>,
    caller: Caller,
    path: Path<TournamentPath>,
    Body(body): Body<TournamentCancellation>,
) -> Answer {
    act(&app, caller, path.id, Act::Cancel, body.reason.as_deref()).await
}
