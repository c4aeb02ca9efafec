//! In which language, and in which form, a request gets its texts.

use std::cmp::Reverse;
use std::future::poll_fn;
use std::pin::pin;

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderMap, HeaderValue, Quality, QualityItem};
use actix_web::middleware::Next;
use actix_web::{Error, HttpRequest};
use parvis_domain::internal::text::{Language, Languages, Reader};

use super::header_list::items;
use super::prefer::{note_applied, preference};

/// The preference (RFC 7240) for texts with their ids and arguments.
const MESSAGES: &str = "messages";

/// Has all that is serialised for a request written for its reader, and says so in the answer.
pub(crate) async fn speak(
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> Result<ServiceResponse<impl MessageBody>, Error> {
    let is_api = super::is_api(request.request());
    let mut reader = Reader {
        language: accepted(request.request(), super::app(request.request()).languages),
        wants_messages: preference(request.headers(), MESSAGES).is_some(),
    };
    let mut response = {
        let mut answer = pin!(async { next.call(request).await });
        // Requests take turns on a thread, so each poll sets its own reader. That of an account
        // may take over meanwhile, and is kept for the next poll.
        poll_fn(|context| {
            let (polled, latest) =
                reader.reads(|| (answer.as_mut().poll(context), Reader::current()));
            reader = latest;
            polled
        })
        .await?
    };
    let names_language = response.headers().contains_key(header::CONTENT_LANGUAGE);
    if is_api || names_language || response.response().error().is_some() {
        describe(response.headers_mut(), reader);
    }
    Ok(response)
}

fn describe(headers: &mut HeaderMap, reader: Reader) {
    if !headers.contains_key(header::CONTENT_LANGUAGE) {
        let tag = HeaderValue::from_static(reader.language.tag());
        headers.insert(header::CONTENT_LANGUAGE, tag);
    }
    if reader.wants_messages {
        note_applied(headers, MESSAGES);
    }
    // One line with what the inner layers have named, since some caches read no second.
    let mut vary = b"Accept-Language, Authorization, Prefer".to_vec();
    for inner in headers.get_all(header::VARY) {
        vary.extend_from_slice(b", ");
        vary.extend_from_slice(inner.as_bytes());
    }
    let vary = HeaderValue::from_bytes(&vary).expect("it is made of header values");
    headers.insert(header::VARY, vary);
}

/// The language that a request likes best of those that we speak, or else English.
fn accepted(request: &HttpRequest, languages: &'static Languages) -> &'static Language {
    let wishes = items(request.headers(), header::ACCEPT_LANGUAGE);
    let wishes: Vec<QualityItem<String>> = wishes.filter_map(|wish| wish.parse().ok()).collect();
    let named = Vec::from_iter(wishes.iter().filter_map(|wish| languages.find(&wish.item)));
    let unnamed = languages.all().iter().find(|one| !named.contains(one));
    let wanted = wishes.iter().filter(|wish| wish.quality > Quality::ZERO);
    let spoken = wanted.filter_map(|wish| match wish.item.as_str() {
        "*" => Some((unnamed?, wish.quality)),
        tag => Some((languages.find(tag)?, wish.quality)),
    });
    let best = spoken.min_by_key(|(_, quality)| Reverse(*quality));
    best.map_or(languages.english(), |(language, _)| language)
}
