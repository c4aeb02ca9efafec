//! Extractors, middleware and the shapes that all resources share.

mod address;
pub(super) mod admission;
mod body;
pub(super) mod caller;
pub(super) mod connections;
mod etag;
pub(super) mod fallback;
pub(super) mod head;
pub(super) mod header_list;
mod idempotency;
pub(super) mod language;
pub(super) mod observe;
mod page;
pub(super) mod prefer;
mod storable;

use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse};
use serde::{Deserialize, Deserializer};

use crate::app::App;

pub(crate) use address::{ClientAddress, Origin};
pub(crate) use body::{Body, FormBody, RawBody};
pub(crate) use caller::{MaybeCaller, bearer_token, speak_to};
pub(crate) use etag::unless_unchanged;
pub(crate) use idempotency::IdempotencyKey;
pub(crate) use page::{Page, PageQuery};

/// What a handler returns.
pub(crate) type Answer<T = HttpResponse> = Result<T, crate::http::problem::Problem>;

fn app(request: &HttpRequest) -> &Data<App> {
    request.app_data().expect("registered at start-up")
}

/// By the path as the router sees it, with percent-escapes decoded.
pub(crate) fn is_api(request: &HttpRequest) -> bool {
    let path = request.match_info().as_str();
    path.starts_with("/v1/") || path.starts_with("/oauth/")
}

pub(crate) fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    json: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(json).map(Some)
}
