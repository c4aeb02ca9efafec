//! The OpenAPI document, generated from the handlers. A handler's name is its operation id, so
//! renaming one breaks generated clients.

mod errors;
mod growth;
mod languages;
mod notifications;
pub(crate) mod record;
mod shapes;

use std::sync::LazyLock;

use actix_web::web::Data;
use actix_web::{HttpResponse, get};
use parvis_domain::internal::catalog::game_schemas;
use parvis_domain::internal::views::MinimalGame;
use serde_json::{Value, json};
use utoipa::OpenApi;
use utoipa_actix_web::AppExt;
use utoipa_actix_web::service_config::ServiceConfig;

use super::problem::ProblemDocument;
use crate::app::App;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Parvis",
        description = "Play board games slowly, over days. Register, log in, and send the access \
                       token as `Authorization: Bearer …`. Every error is a problem document with \
                       a stable `code`. Texts come in your account's language, or else in that of \
                       `Accept-Language`. The schemas of answers leave room for what later releases \
                       add, and `x-exact` holds the keywords that describe this release alone."
    ),
    servers((url = "/", description = "The server that this document came from")),
    tags(
        (name = "accounts", description = "Registering, and looking after one's account"),
        (name = "auth", description = "Logins, passwords, API tokens and the apps that one has allowed"),
        (name = "rulesets", description = "The games that can be played"),
        (name = "lobby", description = "Finding, creating and joining games"),
        (name = "games", description = "Looking at games"),
        (name = "turns", description = "Playing"),
        (name = "plans", description = "Deciding in advance"),
        (name = "records", description = "Records of games that have ended, forks and imports"),
        (name = "archive", description = "Statistics, searching finished games, and records in bulk"),
        (name = "friends", description = "Invitations, substitutes, vacations, chat, blocks and ratings"),
        (name = "clubs", description = "Clubs, with their members, tables, leaderboards and feeds"),
        (name = "tournaments", description = "Leagues and Swiss tournaments, also with a duplicate deal"),
        (name = "streams", description = "Following games live, as server-sent events"),
        (name = "email", description = "One's address, preferences for notices, and moving from a mail"),
        (name = "channels", description = "Push and Telegram, and how each channel fares"),
        (name = "webhooks", description = "Notifications for programs, Discord and Slack"),
        (name = "notifications", description = "What the server sends to a webhook"),
        (name = "languages", description = "The languages of this server, and their messages"),
        (name = "operator", description = "Running the server. These take an operator's login, and no API token"),
        (name = "server", description = "Health, keys and this document"),
    ),
    components(schemas(ProblemDocument, MinimalGame))
)]
struct Outline;

/// The document with the exact schemas of this release.
pub(crate) fn document() -> Value {
    let (_, generated) = actix_web::App::new()
        .into_utoipa_app()
        .openapi(Outline::openapi().merge_from(notifications::Events::openapi()))
        .configure(super::routes)
        .split_for_parts();
    let mut document = json!(generated);
    document["components"]["securitySchemes"]["bearer"] = json!({
        "type": "http",
        "scheme": "bearer",
        "bearerFormat": "JWT",
        "description": "The access token of a login, a personal API token, or one that an app has got \
                        through OAuth 2. `/.well-known/oauth-authorization-server` says how to get that.",
    });
    // What the handlers' attributes cannot say is added here, as JSON.
    let schemas = document["components"]["schemas"].as_object_mut();
    schemas.expect("there are schemas").extend(game_schemas());
    notifications::describe(&mut document);
    shapes::simplify(&mut document);
    errors::describe(&mut document);
    languages::describe(&mut document);
    document
}

fn members(object: &mut Value) -> impl Iterator<Item = (&String, &mut Value)> {
    object.as_object_mut().into_iter().flatten()
}

/// The document as it is served and committed.
pub(crate) fn text() -> &'static str {
    static TEXT: LazyLock<String> = LazyLock::new(|| {
        let mut document = document();
        growth::leave_room(&mut document);
        format!("{document:#}\n")
    });
    &TEXT
}

pub(super) fn routes(config: &mut ServiceConfig) {
    config.service(get_openapi);
}

/// Get this document
#[utoipa::path(tag = "server", responses((status = 200, description = "OpenAPI 3.1", body = Object)))]
#[get("/openapi.json")]
async fn get_openapi(app: Data<App>) -> HttpResponse {
    let mut response = HttpResponse::Ok();
    response.content_type("application/json");
    match app.public_url.path() {
        "" => response.body(text()),
        root => response.body(text().replacen(
            r#""url": "/""#,
            &format!(r#""url": {}"#, json!(root)),
            1,
        )),
    }
}
