//! `/docs`: the OpenAPI document as a page, which loads nothing from elsewhere.

use actix_web::web::{self, ServiceConfig};
use utoipa_swagger_ui::{Config, SwaggerUi};

pub(super) fn pages(config: &mut ServiceConfig) {
    let viewer = Config::from("/openapi.json")
        .validator_url("none")
        .use_base_layout();
    config.service(web::redirect("/docs", "/docs/"));
    config.service(SwaggerUi::new("/docs/{_:.*}").config(viewer));
}
