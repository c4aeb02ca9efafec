//! Extractors, middleware and the shapes that all resources share.

mod body;
mod caller;
pub(super) mod fallback;
mod idempotency;
pub(super) mod observe;
mod page;
pub(super) mod problem;

pub(crate) use body::Body;
pub(crate) use caller::MaybeCaller;
pub(crate) use idempotency::IdempotencyKey;
pub(crate) use page::{Page, PageQuery};

/// What a handler returns.
pub(crate) type Answer<T = actix_web::HttpResponse> = Result<T, crate::problem::Problem>;
