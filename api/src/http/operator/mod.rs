//! The operator's routes: a file per resource. Each handler begins with `app.accounts.operator`, or
//! with `app.accounts.mandate` if it changes something.

mod acts;
mod clubs;
mod components;
mod doctor;
mod games;
mod reports;
mod site;
mod tournaments;
mod users;

use actix_web::HttpResponse;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::kit::Answer;

pub(super) fn routes(config: &mut ServiceConfig) {
    config.configure(acts::routes);
    config.configure(clubs::routes);
    config.configure(components::routes);
    config.configure(doctor::routes);
    config.configure(games::routes);
    config.configure(reports::routes);
    config.configure(site::routes);
    config.configure(tournaments::routes);
    config.configure(users::routes);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct OperatorReason {
    /// Why, for the operators' log. Plain text.
    #[schema(min_length = 1, max_length = 500, example = "Insults after a warning")]
    reason: String,
}

fn done() -> Answer {
    Ok(HttpResponse::NoContent().finish())
}
