//! The page behind a mail's link for unsubscribing.

use actix_web::http::StatusCode;
use actix_web::http::header::{ACCEPT, CONTENT_SECURITY_POLICY, ContentType, REFERRER_POLICY};
use actix_web::web::{Data, Path};
use actix_web::{HttpRequest, HttpResponse, get, post};
use askama::Template;
use parvis_domain::internal::text::{Reader, Text};
use parvis_domain::text;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::kit::Answer;
use super::kit::header_list::items;
use crate::app::App;
use crate::platform::error::{Code, Error};
use crate::platform::ids::UserId;

/// Marks where in a sentence its link goes.
const LINK: &str = "\u{fffc}";

pub(super) fn routes(config: &mut ServiceConfig) {
    config.service(get_unsubscribe_page).service(unsubscribe);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct UnsubscribeToken {
    /// From a mail's `List-Unsubscribe`.
    #[param(value_type = Uuid)]
    token: String,
}

/// Whose token it is. The rest of the request is then in their language, like the mail that they read.
async fn subscriber(app: &App, token: &str) -> Answer<Option<UserId>> {
    let Ok(token) = Uuid::parse_str(token.trim()) else {
        return Ok(None);
    };
    let Some((user, language)) = app.notifier.mailer.subscriber(token).await? else {
        return Ok(None);
    };
    if let Some(language) = language {
        Reader::of(language).take_over();
    }
    Ok(Some(user))
}

/// Show the page for unsubscribing
///
/// It changes nothing, since scanners open the links in mail.
#[utoipa::path(tag = "email", params(UnsubscribeToken), responses(
    (status = 200, description = "A page with one button.", body = String, content_type = "text/html"),
    (status = 404, description = "A page that says what to do, if `Accept` names `text/html`.", body = String, content_type = "text/html"),
))]
#[get("/v1/unsubscribe/{token}")]
async fn get_unsubscribe_page(
    app: Data<App>,
    request: HttpRequest,
    path: Path<UnsubscribeToken>,
) -> Answer {
    if subscriber(&app, &path.token).await?.is_none() {
        return unknown_link(&app, &request);
    }
    let offer = say(text!("unsubscribe-ask-digest", link = LINK));
    let (before, after) = offer.split_once(LINK).unwrap_or((&offer, ""));
    let actions = Actions::Confirm {
        button: say(text!("mail-unsubscribe")),
        before: before.to_owned(),
        link: say(text!("unsubscribe-ask-digest-link")),
        after: after.to_owned(),
    };
    let words = [
        text!("unsubscribe-ask-heading"),
        text!("unsubscribe-ask-text"),
    ];
    page(&app, StatusCode::OK, words, actions)
}

/// Unsubscribe with one click
///
/// As RFC 8058 has it: no login is needed, and any body is ignored.
#[utoipa::path(tag = "email", params(UnsubscribeToken), responses(
    (status = 200, description = "Notices by mail are off.", body = String, content_type = "text/html"),
    (status = 404, description = "A page that says what to do, if `Accept` names `text/html`.", body = String, content_type = "text/html"),
))]
#[post("/v1/unsubscribe/{token}")]
async fn unsubscribe(app: Data<App>, request: HttpRequest, path: Path<UnsubscribeToken>) -> Answer {
    let Some(user) = subscriber(&app, &path.token).await? else {
        return unknown_link(&app, &request);
    };
    app.notifier.mailer.unsubscribe(user).await?;
    let links = Actions::Links([
        (say(text!("unsubscribe-my-games")), "/"),
        (say(text!("unsubscribe-done-undo")), "/settings"),
    ]);
    let words = [
        text!("unsubscribe-done-heading"),
        text!("unsubscribe-done-text"),
    ];
    page(&app, StatusCode::OK, words, links)
}

/// A browser gets a page, and a program the usual problem.
fn unknown_link(app: &App, request: &HttpRequest) -> Answer {
    if !items(request.headers(), ACCEPT).any(|kind| kind.starts_with("text/html")) {
        return Err(Error::refused(Code::NotFound, text!("mail-unknown-link")).into());
    }
    let links = Actions::Links([
        (say(text!("mail-open-settings")), "/settings"),
        (say(text!("unsubscribe-my-games")), "/"),
    ]);
    let words = [
        text!("unsubscribe-unknown-heading"),
        text!("unsubscribe-unknown-text"),
    ];
    page(app, StatusCode::NOT_FOUND, words, links)
}

#[derive(Template)]
#[template(path = "unsubscribe.html")]
struct UnsubscribePage<'a> {
    public_url: &'a str,
    language: &'a str,
    title: String,
    heading: String,
    explanation: String,
    actions: Actions,
}

enum Actions {
    /// The button, and a sentence with a link to the settings in it.
    Confirm {
        button: String,
        before: String,
        link: String,
        after: String,
    },
    /// Labels and paths, the main one first.
    Links([(String, &'static str); 2]),
}

fn say(text: Text) -> String {
    Reader::current().language.say(&text).into_owned()
}

fn page(app: &App, status: StatusCode, words: [Text; 2], actions: Actions) -> Answer {
    let [heading, explanation] = words.map(say);
    let page = UnsubscribePage {
        public_url: app.public_url.as_str(),
        language: Reader::current().language.tag(),
        title: say(text!("unsubscribe-title")),
        heading,
        explanation,
        actions,
    };
    Ok(HttpResponse::build(status)
        .insert_header(ContentType::html())
        .insert_header((
            CONTENT_SECURITY_POLICY,
            "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'",
        ))
        .insert_header((REFERRER_POLICY, "no-referrer"))
        .body(page.render().map_err(Error::internal)?))
}
