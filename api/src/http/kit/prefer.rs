//! The `Prefer` header of RFC 7240.

use actix_web::http::header::{HeaderMap, HeaderName, HeaderValue};

use super::header_list::items;

const PREFER: HeaderName = HeaderName::from_static("prefer");
const PREFERENCE_APPLIED: HeaderName = HeaderName::from_static("preference-applied");

/// The value of a preference, which is empty if it has none. Of several with one name, the first counts.
pub(crate) fn preference<'a>(headers: &'a HeaderMap, wanted: &str) -> Option<&'a str> {
    items(headers, PREFER).find_map(|item| {
        let item = item.split(';').next()?;
        let (name, value) = item.split_once('=').unwrap_or((item, ""));
        let is_wanted = name.trim().eq_ignore_ascii_case(wanted);
        is_wanted.then(|| value.trim().trim_matches('"'))
    })
}

/// Names a preference in an answer. All go on one line, since many clients read no second.
pub(crate) fn note_applied(headers: &mut HeaderMap, preference: &'static str) {
    let line = match headers.get(PREFERENCE_APPLIED) {
        Some(others) => [others.as_bytes(), b", ", preference.as_bytes()].concat(),
        None => preference.into(),
    };
    let line = HeaderValue::from_bytes(&line).expect("it is made of header values");
    headers.insert(PREFERENCE_APPLIED, line);
}
