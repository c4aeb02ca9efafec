//! What happens around every request: an id, a line in the log, a count, and a 500 in place of a panic.

use std::panic::AssertUnwindSafe;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::error::InternalError;
use actix_web::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{Error, ResponseError};
use futures_util::FutureExt;

use crate::http::problem::Problem;
use crate::platform::metrics::Route;
use crate::platform::secrets;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// Clients can invent methods, and each would be a metric of its own.
const METHODS: [&str; 7] = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];

/// Starts at random, so that ids differ between processes.
static NEXT_ID: LazyLock<AtomicU64> =
    LazyLock::new(|| u64::from_le_bytes(secrets::random_bytes()).into());

pub(crate) async fn observe(
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> Result<ServiceResponse<impl MessageBody>, Error> {
    let started = Instant::now();
    let id = format!("{:016x}", NEXT_ID.fetch_add(1, Ordering::Relaxed));
    let Ok(outcome) = AssertUnwindSafe(next.call(request)).catch_unwind().await else {
        tracing::error!(request_id = id, "a handler panicked");
        let problem = Problem::internal(anyhow::anyhow!("panic"));
        let mut response = problem.error_response();
        add_headers(response.headers_mut(), &id);
        // The panic has unwound through the layer that lets pages of other origins read an answer.
        for (name, value) in [
            (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
            (header::ACCESS_CONTROL_EXPOSE_HEADERS, "x-request-id"),
        ] {
            response
                .headers_mut()
                .insert(name, HeaderValue::from_static(value));
        }
        return Err(InternalError::from_response(problem, response).into());
    };
    let mut response = outcome?;
    add_headers(response.headers_mut(), &id);

    // The route's pattern, because a path or query can hold a secret.
    let route = Route {
        method: METHODS
            .into_iter()
            .find(|method| *method == response.request().method().as_str())
            .unwrap_or("other"),
        route: response
            .request()
            .match_pattern()
            .unwrap_or_else(|| "unknown".to_owned()),
    };
    let (status, took) = (response.status().as_u16(), started.elapsed());
    let problem = response
        .response()
        .error()
        .and_then(Error::as_error::<Problem>);
    if let Some(cause) = problem.and_then(|problem| problem.0.cause.as_deref()) {
        tracing::error!(request_id = id, cause, "request failed");
    }
    tracing::info!(
        target: "parvis::requests",
        request_id = id,
        method = route.method,
        route = route.route,
        status,
        code = problem.map(|problem| problem.0.code.name()),
        micros = took.as_micros() as u64,
    );
    super::app(response.request())
        .metrics
        .count_request(route, status, took);
    Ok(response)
}

fn add_headers(headers: &mut HeaderMap, id: &str) {
    if let Ok(id) = HeaderValue::from_str(id) {
        headers.insert(REQUEST_ID, id);
    }
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    // Most answers hold tokens or hidden cards.
    if !headers.contains_key(header::CACHE_CONTROL) {
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
}

#[cfg(test)]
mod tests {
    use actix_web::middleware::from_fn;
    use actix_web::test::{TestRequest, init_service, try_call_service};
    use actix_web::{App, web};

    use super::*;

    #[actix_web::test]
    async fn a_panic_gives_a_500_that_any_page_can_read() {
        async fn panics() -> String {
            panic!("on purpose")
        }
        let app = App::new().default_service(web::to(panics));
        let app = init_service(app.wrap(from_fn(observe))).await;
        let outcome = try_call_service(&app, TestRequest::get().to_request()).await;
        let response = outcome.err().unwrap().error_response();
        assert_eq!(response.status(), 500);
        assert_eq!(
            response
                .headers()
                .get("access-control-allow-origin")
                .unwrap(),
            "*"
        );
    }
}
