//! Probes for supervisors and load balancers.

use actix_web::get;
use actix_web::web::{Data, Json};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::kit::Answer;
use crate::app::App;
use crate::store;

pub(super) fn routes(config: &mut ServiceConfig) {
    config.service(get_health).service(get_readiness);
}

#[derive(Serialize, ToSchema)]
struct Health {
    #[schema(example = "ok")]
    status: &'static str,
    /// The version of Parvis.
    #[schema(example = "0.1.0")]
    version: &'static str,
}

const HEALTHY: Health = Health {
    status: "ok",
    version: env!("CARGO_PKG_VERSION"),
};

/// Check that the process is alive
#[utoipa::path(tag = "server", responses((status = 200, description = "It is.", body = Health)))]
#[get("/healthz")]
async fn get_health() -> Json<Health> {
    Json(HEALTHY)
}

/// Check that requests can be served
#[utoipa::path(tag = "server", responses(
    (status = 200, description = "They can.", body = Health),
    (status = 503, description = "`database_unavailable`: The database does not answer."),
))]
#[get("/readyz")]
async fn get_readiness(app: Data<App>) -> Answer<Json<Health>> {
    store::schema::ping(&app.db).await?;
    Ok(Json(HEALTHY))
}
