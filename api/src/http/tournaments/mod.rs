//! Tournaments: a file per group of routes, and here what they share.

mod entering;
mod export;
mod organising;
mod reading;
mod spreadsheet;

use actix_web::HttpResponse;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;

use super::kit::{Answer, MaybeCaller};
use super::problem::Problem;
use crate::accounts::Scope;
use crate::app::App;
use crate::platform::ids::{TournamentId, UserId};
pub(super) use export::ExportedTournaments;

pub(super) fn routes(config: &mut ServiceConfig) {
    config.configure(reading::routes);
    config.configure(spreadsheet::routes);
    config.configure(entering::routes);
    config.configure(organising::routes);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct TournamentPath {
    /// The tournament's id.
    pub(super) id: TournamentId,
}

fn reader(caller: &MaybeCaller) -> Answer<Option<UserId>> {
    let user = caller.0.map(|caller| caller.user(Scope::Read));
    Ok(user.transpose()?)
}

async fn as_json(app: &App, id: TournamentId, reader: Option<UserId>) -> Answer<Vec<u8>> {
    let written = (app.tournaments).show(id, reader, |view| serde_json::to_vec(&view));
    written.await?.map_err(Problem::internal)
}

/// The answer to a change.
async fn shown(app: &App, id: TournamentId, user: UserId) -> Answer {
    let body = as_json(app, id, Some(user)).await?;
    Ok(HttpResponse::Ok()
        .content_type("application/json")
        .body(body))
}
