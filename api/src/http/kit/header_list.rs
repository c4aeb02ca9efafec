//! Headers that are lists.

use actix_web::http::header::{HeaderMap, HeaderName, HeaderValue};

/// Each item is read alone, so that a bad one spoils no other.
pub(crate) fn items(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(name).map(HeaderValue::as_bytes);
    let items = lines.flat_map(|line| line.split(|byte| *byte == b','));
    items.filter_map(|item| Some(str::from_utf8(item).ok()?.trim()))
}
