//! `/docs`: the OpenAPI document as a page, which loads nothing from elsewhere. And `/problems`,
//! where the `type` of each error leads.

use actix_web::web::{self, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse};
use utoipa_swagger_ui::{Config, SwaggerUi};

use super::kit::fallback::no_route;
use crate::platform::error::Code;

pub(super) fn pages(config: &mut ServiceConfig) {
    // Relative addresses, since a proxy may serve the site under a path.
    let viewer = Config::from("../openapi.json")
        .validator_url("none")
        .use_base_layout();
    config.service(web::redirect("/docs", "docs/"));
    config.service(SwaggerUi::new("/docs/{_:.*}").config(viewer));
    config.route("/problems/{code}", web::get().to(problem_type));
}

async fn problem_type(name: web::Path<String>, request: HttpRequest) -> HttpResponse {
    let Some(code) = Code::ALL.iter().find(|code| code.name() == *name) else {
        return no_route(request).await;
    };
    let (status, title) = (code.status(), code.title());
    HttpResponse::Ok()
        .content_type("text/plain; charset=utf-8")
        .body(format!(
            "{name} (status {status}): {title}.\n\nThe `detail` of the answer says what to change. \
             /docs lists the errors of each route.\n"
        ))
}
