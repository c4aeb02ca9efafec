//! Reporting another player, a club or a tournament to the operators.

use actix_web::web::Data;
use actix_web::{HttpResponse, post};
use jiff::Timestamp;
use parvis_domain::internal::rules::Seat;
use parvis_domain::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::games::open_as_player;
use super::kit::{Answer, Body};
use super::problem::Problem;
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::operator::Report;
use crate::platform::error::Code;
use crate::platform::ids::{ClubId, GameId, TournamentId, UserId};

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(report_chat_message)
        .service(report_name)
        .service(report_club)
        .service(report_tournament)
        .service(report_stalling);
}

/// A report as the player who made it sees it.
#[derive(Serialize, ToSchema)]
pub(super) struct OwnReport {
    #[schema(example = "17")]
    id: String,
    /// `chat`, `name`, `stalling`, `club`, `tournament` or `tournament_reason`. Later versions may add more.
    #[schema(example = "chat")]
    kind: String,
    /// Whom it is about. They are not told of it. For a club it is the nil UUID.
    user_id: UserId,
    #[schema(required)]
    club_id: Option<ClubId>,
    #[schema(required)]
    tournament_id: Option<TournamentId>,
    #[schema(required)]
    game_id: Option<GameId>,
    #[schema(required)]
    comment: Option<String>,
    created_at: Timestamp,
    #[schema(required)]
    closed_at: Option<Timestamp>,
}

impl From<Report> for OwnReport {
    fn from(report: Report) -> Self {
        Self {
            id: report.id.to_string(),
            kind: report.matter.kind,
            // A stranger to a club is not told who owns it.
            user_id: report
                .matter
                .club
                .map_or(report.matter.user, |_| UserId::NIL),
            club_id: report.matter.club,
            tournament_id: report.matter.tournament,
            game_id: report.matter.game,
            comment: report.comment,
            created_at: report.created_at,
            closed_at: report.closed_at,
        }
    }
}

fn filed(report: Report) -> Answer {
    Ok(HttpResponse::Created().json(OwnReport::from(report)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewChatReport {
    game_id: GameId,
    #[schema(example = "17")]
    message_id: String,
    /// Plain text, for the operators.
    #[schema(max_length = 500)]
    comment: Option<String>,
}

/// Report a chat message
///
/// The operators get that one message, as it is now, and nothing else of the chat.
#[utoipa::path(tag = "friends", security(("bearer" = [])), request_body = NewChatReport, responses(
    (status = 201, description = "The report, or the same one of yours that is still open.", body = OwnReport),
    (status = 403, description = "`not_seated`: You have no seat in this game."),
    (status = 404, description = "`not_found`: You can see no such game or message."),
    (status = 409, description = "`limit_reached`: You have 20 open reports.\n\n`game_damaged`: The game cannot be read."),
))]
#[post("/v1/reports/chat")]
async fn report_chat_message(
    app: Data<App>,
    caller: Caller,
    Body(body): Body<NewChatReport>,
) -> Answer {
    caller.user_in_game(Scope::Play, body.game_id)?;
    let (_, user) = open_as_player(&app, caller, body.game_id).await?;
    let Ok(message) = body.message_id.parse() else {
        return Err(Problem::new(Code::NotFound, text!("api-no-message")));
    };
    let comment = body.comment.as_deref();
    let report = app
        .moderation
        .report_chat(user, body.game_id, message, comment);
    filed(report.await?)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewNameReport {
    user_id: UserId,
    /// Plain text, for the operators.
    #[schema(max_length = 500)]
    comment: Option<String>,
}

/// Report a name
#[utoipa::path(tag = "friends", security(("bearer" = [])), request_body = NewNameReport, responses(
    (status = 201, description = "The report, or the same one of yours that is still open.", body = OwnReport),
    (status = 404, description = "`not_found`: There is no such user."),
    (status = 409, description = "`limit_reached`: You have 20 open reports."),
))]
#[post("/v1/reports/name")]
async fn report_name(app: Data<App>, caller: Caller, Body(body): Body<NewNameReport>) -> Answer {
    let (user, comment) = (caller.user(Scope::Play)?, body.comment.as_deref());
    let report = app.moderation.report_name(user, body.user_id, comment);
    filed(report.await?)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewClubReport {
    club_id: ClubId,
    /// The club's code, if it is not open and you are no member.
    invitation: Option<String>,
    /// Plain text, for the operators.
    #[schema(max_length = 500)]
    comment: Option<String>,
}

/// Report a club's name or description
#[utoipa::path(tag = "clubs", security(("bearer" = [])), request_body = NewClubReport, responses(
    (status = 201, description = "The report, or the same one of yours that is still open.", body = OwnReport),
    (status = 404, description = "`not_found`: You can see no such club."),
    (status = 409, description = "`limit_reached`: You have 20 open reports."),
))]
#[post("/v1/reports/club")]
async fn report_club(app: Data<App>, caller: Caller, Body(body): Body<NewClubReport>) -> Answer {
    let (user, code) = (caller.user(Scope::Play)?, body.invitation.as_deref());
    let club = app
        .social
        .clubs
        .look_at(body.club_id, Some(user), code)
        .await?;
    let report = app
        .moderation
        .report_club(user, &club, body.comment.as_deref());
    filed(report.await?)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewTournamentReport {
    tournament_id: TournamentId,
    /// The `seq` of one of its `acts`, whose reason is meant. Without it, the name is.
    act: Option<u32>,
    /// Plain text, for the operators.
    #[schema(max_length = 500)]
    comment: Option<String>,
}

/// Report a tournament's name, or an organiser's reason
#[utoipa::path(tag = "tournaments", security(("bearer" = [])), request_body = NewTournamentReport, responses(
    (status = 201, description = "The report, or the same one of yours that is still open.", body = OwnReport),
    (status = 404, description = "`not_found`: You can see no such tournament, or that act has no reason."),
    (status = 409, description = "`limit_reached`: You have 20 open reports."),
))]
#[post("/v1/reports/tournament")]
async fn report_tournament(
    app: Data<App>,
    caller: Caller,
    Body(body): Body<NewTournamentReport>,
) -> Answer {
    let (user, place) = (caller.user(Scope::Play)?, (body.tournament_id, body.act));
    let quotation = app.tournaments.quote(place, user).await?;
    let report =
        (app.moderation).report_tournament(user, place, quotation, body.comment.as_deref());
    filed(report.await?)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewStallingReport {
    game_id: GameId,
    /// One that the game is waiting for.
    seat: Seat,
    /// Plain text, for the operators.
    #[schema(max_length = 500)]
    comment: Option<String>,
}

/// Report a player who holds your game up
#[utoipa::path(tag = "friends", security(("bearer" = [])), request_body = NewStallingReport, responses(
    (status = 201, description = "The report, or the same one of yours that is still open.", body = OwnReport),
    (status = 403, description = "`not_seated`: You have no seat in this game."),
    (status = 404, description = "`not_found`: You can see no such game."),
    (status = 409, description = "`wrong_status`: The game is not waiting for a player in that seat.\n\n`limit_reached`: You have 20 open reports.\n\n`game_damaged`: The game cannot be read."),
))]
#[post("/v1/reports/stalling")]
async fn report_stalling(
    app: Data<App>,
    caller: Caller,
    Body(body): Body<NewStallingReport>,
) -> Answer {
    caller.user_in_game(Scope::Play, body.game_id)?;
    let (game, user) = open_as_player(&app, caller, body.game_id).await?;
    let comment = body.comment.as_deref();
    let report = app
        .moderation
        .report_stalling(user, &game, body.seat, comment);
    filed(report.await?)
}
