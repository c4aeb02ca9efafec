//! Turning API requests away before they cost anything. Probes and pages always get through.

use actix_web::Error;
use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::middleware::Next;

use super::ClientAddress;
use crate::app::App;
use crate::problem::Problem;

pub(crate) async fn admit(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse<BoxBody>, Error> {
    // The path as the router sees it, with percent-escapes decoded.
    let is_api = request.match_info().as_str().starts_with("/v1/");
    let app = super::app(request.request()).clone();
    if is_api && let Err(problem) = check(&app, ClientAddress::of(request.request())) {
        return Ok(request.error_response(problem));
    }
    let _counted = app.limits.in_progress.raise(is_api.into());
    Ok(next.call(request).await?.map_into_boxed_body())
}

fn check(app: &App, from: ClientAddress) -> Result<(), Problem> {
    let limits = &app.limits;
    limits.requests_by_address.take(from.0, app.clock.now())?;
    // Slow senders do not count, or a few of them could shut everybody else out.
    let working = limits
        .in_progress
        .get()
        .saturating_sub(limits.uploading.get());
    if working >= app.settings.limits.max_requests.get() {
        return Err(Problem::overloaded());
    }
    Ok(())
}
