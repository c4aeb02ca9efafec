//! Entering a tournament, and withdrawing from it.

use actix_web::web::{Data, Path};
use actix_web::{HttpResponse, delete, post};
use parvis_domain::internal::tournament::TournamentView;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{TournamentPath, shown};
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::http::kit::{Answer, Body};

pub(super) fn routes(config: &mut ServiceConfig) {
    config.service(enter_tournament).service(leave_tournament);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({}))]
struct Entering {
    /// Any text of your own. Before the start of a `duplicate` tournament it is mixed into every round's
    /// deal, so that the server cannot choose that. Otherwise it is passed over.
    #[schema(min_length = 1, max_length = 200)]
    entropy: Option<String>,
    /// Only offer to take an entrant's place. That is possible after the start too.
    reserve: Option<bool>,
}

/// Enter a tournament
///
/// Entering again changes nothing, apart from adding entropy. After the start, only somebody who has
/// withdrawn can come back.
#[utoipa::path(tag = "tournaments", security(("bearer" = [])), params(TournamentPath), request_body = Entering, responses(
    (status = 200, description = "The tournament, with you in it.", body = TournamentView),
    (status = 403, description = "`not_member` of its club. `blocked`: There is a block between you and its creator, or an organiser has taken you out."),
    (status = 409, description = "`wrong_status`: It has started or ended. `already_seated`: An entrant cannot be a reserve. `limit_reached`: It is full, or you are in too many."),
))]
#[post("/v1/tournaments/{id}/entrants")]
async fn enter_tournament(
    app: Data<App>,
    caller: Caller,
    path: Path<TournamentPath>,
    Body(body): Body<Entering>,
) -> Answer {
    let (user, as_reserve) = (caller.user(Scope::Play)?, body.reserve == Some(true));
    let entering = app
        .tournaments
        .enter(path.id, user, body.entropy, as_reserve);
    entering.await?;
    shown(&app, path.id, user).await
}

/// Withdraw from a tournament
///
/// You keep your points, and are not paired again. A game that is running is yours to finish or resign.
#[utoipa::path(tag = "tournaments", security(("bearer" = [])), params(TournamentPath), responses(
    (status = 204, description = "You are neither an entrant nor a reserve."),
    (status = 409, description = "`wrong_status`: It has ended."),
))]
#[delete("/v1/tournaments/{id}/entrants/me")]
async fn leave_tournament(app: Data<App>, caller: Caller, path: Path<TournamentPath>) -> Answer {
    let user = caller.user(Scope::Play)?;
    app.tournaments.leave(path.id, user).await?;
    Ok(HttpResponse::NoContent().finish())
}
