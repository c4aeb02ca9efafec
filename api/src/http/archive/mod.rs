//! The archive of games that have ended.

mod filters;
mod games;
mod statistics;

use utoipa_actix_web::service_config::ServiceConfig;

pub(super) use statistics::PlayerStatistics;

pub(super) fn routes(config: &mut ServiceConfig) {
    config.configure(games::routes);
    config.configure(statistics::routes);
}
