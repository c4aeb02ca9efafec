//! HEAD, which RFC 9110 asks for wherever there is GET, and which many monitors send.

use actix_web::Error;
use actix_web::body::{self, BodySize, BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::middleware::Next;

/// Routes a HEAD as a GET. The connection still knows that it was a HEAD, and sends no body.
pub(crate) async fn as_get(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse<BoxBody>, Error> {
    let is_head = request.method() == Method::HEAD;
    if is_head {
        request.head_mut().method = Method::GET;
    }
    Ok(next.call(request).await?.map_body(|_, body| {
        // It would still read an event stream to its end, which never comes.
        if is_head && body.size() == BodySize::Stream {
            body::None::new().boxed()
        } else {
            body.boxed()
        }
    }))
}
