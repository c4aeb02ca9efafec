//! Seeing to players' reports.

use actix_web::web::{Data, Json, Path, Query};
use actix_web::{get, post};
use jiff::Timestamp;
use parvis_domain::text;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::{OperatorReason, done};
use crate::accounts::Caller;
use crate::app::App;
use crate::http::kit::{Answer, Body, Page, PageQuery};
use crate::http::problem::Problem;
use crate::http::social::{Player, players};
use crate::operator::Report;
use crate::platform::error::Code;
use crate::platform::ids::{ClubId, GameId, TournamentId};

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(list_player_reports)
        .service(close_player_report)
        .service(remove_reported_message)
        .service(remove_reported_reason);
}

/// What a player has reported.
#[derive(Serialize, ToSchema)]
struct PlayerReport {
    /// A whole number, which rises with time.
    #[schema(example = "17")]
    id: String,
    /// `chat`, `name`, `stalling`, `club`, `tournament` or `tournament_reason`. Later versions may add more.
    #[schema(example = "chat")]
    kind: String,
    reporter: Player,
    /// Whom it is about. For a club, its longest-standing owner when it was reported. For a tournament's name, its creator.
    user: Player,
    #[schema(required)]
    club_id: Option<ClubId>,
    #[schema(required)]
    tournament_id: Option<TournamentId>,
    #[schema(required)]
    game_id: Option<GameId>,
    /// The message, name or reason, as it was when it was reported. For a club, its name and on a second line any
    /// description. Plain text.
    #[schema(required)]
    words: Option<String>,
    /// The reported message is no longer in its chat, or the reason in its tournament.
    message_removed: bool,
    /// For stalling: since when the game had been waiting for the user.
    #[schema(required)]
    waiting_since: Option<Timestamp>,
    /// The reporter's. Plain text.
    #[schema(required)]
    comment: Option<String>,
    /// Its game is a sealed table. Until that round ends, `waiting_since` is null, and so are `words` and
    /// `comment` if you are in the tournament but not at that table.
    withheld: bool,
    created_at: Timestamp,
    #[schema(required)]
    closed_at: Option<Timestamp>,
}

async fn with_names(app: &App, reports: Vec<Report>) -> Answer<Vec<PlayerReport>> {
    let reporters = players(app, reports.iter().map(|one| one.reporter)).await?;
    let users = players(app, reports.iter().map(|one| one.matter.user)).await?;
    let reports = reports.into_iter().zip(reporters.into_iter().zip(users));
    let reports = reports.map(|(report, (reporter, user))| PlayerReport {
        id: report.id.to_string(),
        kind: report.matter.kind,
        reporter,
        user,
        club_id: report.matter.club,
        tournament_id: report.matter.tournament,
        game_id: report.matter.game,
        words: report.matter.words,
        message_removed: report.message_removed,
        waiting_since: report.matter.waiting_since,
        comment: report.comment,
        withheld: report.withheld,
        created_at: report.created_at,
        closed_at: report.closed_at,
    });
    Ok(reports.collect())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ReportQuery {
    /// Lists the closed reports in place of the open ones.
    closed: Option<bool>,
}

/// List players' reports
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(ReportQuery, PageQuery), responses(
    (status = 200, description = "The newest first.", body = Page<PlayerReport>),
))]
#[get("/v1/operator/reports")]
async fn list_player_reports(
    app: Data<App>,
    caller: Caller,
    query: Query<ReportQuery>,
    page: Query<PageQuery>,
) -> Answer<Json<Page<PlayerReport>>> {
    let operator = app.accounts.operator(caller).await?.user;
    let (closed, limit) = (query.closed.unwrap_or(false), page.limit()?);
    let reports = app
        .moderation
        .reports(operator, closed, page.after()?, limit + 1);
    let Page { items, next } = Page::cut(reports.await?, limit, |report| report.id);
    let items = with_names(&app, items).await?;
    Ok(Json(Page { items, next }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct ReportPath {
    /// The report's id.
    #[param(value_type = String, example = "17")]
    id: i64,
}

/// Close a report
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(ReportPath), request_body = OperatorReason, responses(
    (status = 204, description = "It is closed. Neither player is told."),
    (status = 409, description = "`wrong_status`: It has been closed already."),
))]
#[post("/v1/operator/reports/{id}/close")]
async fn close_player_report(
    app: Data<App>,
    caller: Caller,
    path: Path<ReportPath>,
    Body(body): Body<OperatorReason>,
) -> Answer {
    let mandate = app.accounts.mandate(caller, &body.reason).await?;
    app.moderation.close_report(&mandate, path.id).await?;
    done()
}

/// Remove a reported chat message
///
/// The report keeps its words, and stays open.
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(ReportPath), request_body = OperatorReason, responses(
    (status = 204, description = "The message is removed from its chat."),
))]
#[post("/v1/operator/reports/{id}/remove-message")]
async fn remove_reported_message(
    app: Data<App>,
    caller: Caller,
    path: Path<ReportPath>,
    Body(body): Body<OperatorReason>,
) -> Answer {
    let mandate = app.accounts.mandate(caller, &body.reason).await?;
    let matter = app.moderation.report(path.id).await?.matter;
    let chat = &app.social.chat;
    match matter.game.zip(matter.message) {
        Some((game, message)) if chat.remove(&mandate, game, message, Some(path.id)).await? => {
            done()
        }
        _ => Err(Problem::new(Code::NotFound, text!("api-no-message"))),
    }
}

/// Remove an organiser's reported reason
///
/// The decision stays in its tournament. The report keeps the words, and stays open.
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(ReportPath), request_body = OperatorReason, responses(
    (status = 204, description = "The reason is removed from its tournament."),
))]
#[post("/v1/operator/reports/{id}/remove-reason")]
async fn remove_reported_reason(
    app: Data<App>,
    caller: Caller,
    path: Path<ReportPath>,
    Body(body): Body<OperatorReason>,
) -> Answer {
    let mandate = app.accounts.mandate(caller, &body.reason).await?;
    let matter = app.moderation.report(path.id).await?.matter;
    let entry = matter.tournament.zip(matter.tournament_seq);
    app.tournaments
        .remove_reason(&mandate, entry, path.id)
        .await?;
    done()
}
