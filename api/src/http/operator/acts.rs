//! The log of what operators have done.

use actix_web::get;
use actix_web::web::{Data, Json, Query};
use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::accounts::{Caller, LoggedAct};
use crate::app::App;
use crate::http::kit::{Answer, Page, PageQuery};
use crate::http::social::{Player, players};
use crate::platform::ids::{ClubId, GameId, TournamentId};

pub(super) fn routes(config: &mut ServiceConfig) {
    config.service(list_operator_acts);
}

/// Something that an operator did, on the page or with `parvis admin`.
#[derive(Serialize, ToSchema)]
struct OperatorAct {
    /// A whole number, which rises with time.
    #[schema(example = "17")]
    id: String,
    at: Timestamp,
    /// Such as `ban`, `rename` or `abort_game`. The manual lists them, and later versions may add more.
    #[schema(example = "ban")]
    kind: String,
    /// Who did it. Null for `parvis admin`.
    #[schema(required)]
    operator: Option<Player>,
    /// For `parvis admin`: its user on the host, as the environment names them.
    #[schema(required)]
    shell_user: Option<String>,
    /// Plain text. Null if `parvis admin` was given none, or if `user` has erased their account.
    #[schema(required)]
    reason: Option<String>,
    /// The account that it was done to.
    #[schema(required)]
    user: Option<Player>,
    #[schema(required)]
    game_id: Option<GameId>,
    #[schema(required)]
    club_id: Option<ClubId>,
    #[schema(required)]
    tournament_id: Option<TournamentId>,
    #[schema(required)]
    report_id: Option<String>,
    /// What was replaced, such as a name. Plain text.
    #[schema(required)]
    old_value: Option<String>,
    /// What took its place. Plain text.
    #[schema(required)]
    new_value: Option<String>,
}

async fn with_names(app: &App, acts: Vec<LoggedAct>) -> Answer<Vec<OperatorAct>> {
    let named = acts
        .iter()
        .map(|one| [one.signature.operator, one.act.user]);
    let mut people = players(app, named.flatten().flatten()).await?.into_iter();
    let acts = acts.into_iter().map(|one| OperatorAct {
        id: one.id.to_string(),
        at: one.at,
        kind: one.act.kind,
        operator: one.signature.operator.and_then(|_| people.next()),
        shell_user: one.signature.shell_user,
        reason: one.signature.reason,
        user: one.act.user.and_then(|_| people.next()),
        game_id: one.act.game,
        club_id: one.act.club,
        tournament_id: one.act.tournament,
        report_id: one.act.report.map(|id| id.to_string()),
        old_value: one.act.old_value,
        new_value: one.act.new_value,
    });
    Ok(acts.collect())
}

/// Read the operators' log
#[utoipa::path(tag = "operator", security(("bearer" = [])), params(PageQuery), responses(
    (status = 200, description = "The newest first.", body = Page<OperatorAct>),
))]
#[get("/v1/operator/acts")]
async fn list_operator_acts(
    app: Data<App>,
    caller: Caller,
    page: Query<PageQuery>,
) -> Answer<Json<Page<OperatorAct>>> {
    app.accounts.operator(caller).await?;
    let limit = page.limit()?;
    let acts = app.accounts.acts(page.after()?, limit + 1).await?;
    let Page { items, next } = Page::cut(acts, limit, |act| act.id);
    let items = with_names(&app, items).await?;
    Ok(Json(Page { items, next }))
}
