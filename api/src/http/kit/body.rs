//! The body of a request, within limits.

use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::error::PayloadError;
use actix_web::http::header::CONTENT_LENGTH;
use actix_web::web::{Bytes, BytesMut};
use actix_web::{FromRequest, HttpMessage, HttpRequest};
use futures_util::future::LocalBoxFuture;
use futures_util::{FutureExt, StreamExt};
use parvis_domain::internal::expectations::in_json_terms;
use parvis_domain::internal::text::Text;
use parvis_domain::text;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::admission::Load;
use super::storable::{self, MAX_DEPTH, Unstorable};
use crate::http::problem::Problem;
use crate::platform::error::{Code, ServerError};

/// Of all unfinished bodies together.
const MAX_PARTIAL_BYTES: usize = 64 << 20;
const MAX_FORM_BYTES: usize = 16 << 10;
const READ_TIMEOUT: Duration = Duration::from_secs(10);
/// How `serde_path_to_error` writes the empty path.
const WHOLE_BODY: &str = ".";

/// A JSON object of at most `LIMIT` bytes. No body at all counts as `{}`.
/// Name `T` as the `request_body` of the handler's `#[utoipa::path]`.
pub(crate) struct Body<T, const LIMIT: usize = 65_536>(pub(crate) T);

impl<T: DeserializeOwned, const LIMIT: usize> FromRequest for Body<T, LIMIT> {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let body = RawBody::<LIMIT>::from_request(request, payload);
        Box::pin(async move {
            let RawBody(bytes) = body.await?;
            parse(if bytes.is_empty() { b"{}" } else { &bytes }).map(Self)
        })
    }
}

/// A body of at most `LIMIT` bytes that is declared to be JSON, for a handler with its own reader.
pub(crate) struct RawBody<const LIMIT: usize>(pub(crate) Bytes);

impl<const LIMIT: usize> FromRequest for RawBody<LIMIT> {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let is_json = request
            .content_type()
            .eq_ignore_ascii_case("application/json");
        let reading = read_within(request, payload, LIMIT);
        Box::pin(async move {
            let bytes = reading.await?;
            if !is_json && !bytes.is_empty() {
                let detail = text!("api-content-type");
                return Err(Problem::new(Code::UnsupportedMediaType, detail));
            }
            Ok(Self(bytes))
        })
    }
}

/// The body of an OAuth request, which is a form. `None` if it is declared to be something else.
pub(crate) struct FormBody(pub(crate) Option<Bytes>);

impl FromRequest for FormBody {
    type Error = Problem;
    type Future = LocalBoxFuture<'static, Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let declared = request.content_type();
        let is_form = declared.eq_ignore_ascii_case("application/x-www-form-urlencoded");
        let reading = read_within(request, payload, MAX_FORM_BYTES);
        Box::pin(async move { Ok(Self(Some(reading.await?).filter(|_| is_form))) })
    }
}

fn read_within(
    request: &HttpRequest,
    payload: &mut Payload,
    limit: usize,
) -> impl Future<Output = Result<Bytes, Problem>> + use<> {
    let length = request.headers().get(CONTENT_LENGTH);
    let length = length.and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    let (load, payload) = (Load::of(request).clone(), payload.take());
    async move {
        if length.is_some_and(|length| length > limit) {
            return Err(too_large(limit));
        }
        let reading = tokio::time::timeout(READ_TIMEOUT, read(&load, payload, limit));
        Ok(reading.await.map_err(|_| too_slow())??.freeze())
    }
}

async fn read(load: &Load, mut payload: Payload, limit: usize) -> Result<BytesMut, Problem> {
    let mut bytes = BytesMut::new();
    while let Some(chunk) = next_chunk(load, &mut payload, bytes.len()).await? {
        let chunk = chunk
            .map_err(|cause| malformed(text!("api-body-broke-off", cause = cause.to_string())))?;
        if bytes.len() + chunk.len() > limit {
            return Err(too_large(limit));
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

/// Accounts for the `held` bytes while it waits. A body that is all there never waits, so slow
/// senders use up only each other's allowance.
async fn next_chunk(
    load: &Load,
    payload: &mut Payload,
    held: usize,
) -> Result<Option<Result<Bytes, PayloadError>>, Problem> {
    if let Some(ready) = payload.next().now_or_never() {
        return Ok(ready);
    }
    if held > 0 && load.partial_bodies.get() + held > MAX_PARTIAL_BYTES {
        return Err(ServerError::Overloaded.into());
    }
    let _counted = (load.uploading.raise(1), load.partial_bodies.raise(held));
    Ok(payload.next().await)
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Problem> {
    let (text, _, invalid) = encoding_rs::UTF_8.decode(bytes);
    if invalid {
        return Err(malformed(text!("api-body-not-utf8")));
    }
    // Serde would also fill a struct from an array.
    if !text.trim_start().starts_with('{') {
        return Err(malformed(text!("api-body-not-object")));
    }
    storable::check(&text).map_err(|error| match error {
        Unstorable::NotJson(cause) => not_json(&cause),
        Unstorable::TooDeep => malformed(text!("api-body-too-deep", most = MAX_DEPTH)),
        Unstorable::Text(cause) => invalid_field(&cause.path().to_string(), cause.inner()),
    })?;
    serde_json::from_str(&text).map_err(|error| explain::<T>(&text, &error))
}

/// Parses again to find where the fault is, so that a good body does not pay for tracking the path.
fn explain<T: DeserializeOwned>(text: &str, error: &serde_json::Error) -> Problem {
    if let Err(error) = serde_json::from_str::<IgnoredAny>(text) {
        return not_json(&error);
    }
    let tracked =
        serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(text));
    let path = tracked.err().map(|error| error.path().to_string());
    invalid_field(path.as_deref().unwrap_or(WHOLE_BODY), error)
}

fn invalid_field(path: &str, cause: &serde_json::Error) -> Problem {
    let cause = in_json_terms(cause);
    match path {
        WHOLE_BODY => Problem::new(Code::InvalidField, text!("api-body-wrong", cause)),
        _ => Problem::invalid_field(path, text!("api-field-wrong", path, cause)),
    }
}

fn not_json(cause: &serde_json::Error) -> Problem {
    malformed(text!("api-body-not-json", cause = cause.to_string()))
}

fn malformed(detail: Text) -> Problem {
    Problem::new(Code::MalformedJson, detail)
}

fn too_large(limit: usize) -> Problem {
    Problem::new(Code::BodyTooLarge, text!("api-body-too-large", limit))
}

fn too_slow() -> Problem {
    let seconds = READ_TIMEOUT.as_secs();
    Problem::new(Code::RequestTimeout, text!("api-body-too-slow", seconds))
}
