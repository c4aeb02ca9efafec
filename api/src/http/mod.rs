//! The HTTP interface: a file per resource, whose handlers parse, authorise, call and answer.
//! What they all share is in `kit`.

mod api_tokens;
mod archive;
mod auth;
mod channels;
mod clubs;
mod component_forms;
mod docs;
mod email;
mod game_components;
mod games;
mod health;
mod jwks;
mod kit;
mod languages;
mod move_links;
mod notification_settings;
mod oauth;
pub(crate) mod openapi;
mod operator;
mod problem;
mod push;
mod reports;
mod rulesets;
mod site;
mod social;
mod streams;
mod telegram;
mod tournaments;
mod unsubscribing;
mod users;
mod web_client;
mod webhooks;

use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use actix_cors::Cors;
use actix_web::HttpServer;
use actix_web::dev::Server;
use actix_web::middleware::from_fn;
use actix_web::web::{self, Data};
use utoipa_actix_web::service_config::ServiceConfig;

use crate::app::App;
use crate::doctor::examination::Examiner;
use crate::settings::Settings;
use kit::admission::Load;
use kit::connections::Connections;

const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
/// Lets a client that is still sending read the refusal before the connection closes.
const LINGER: Duration = Duration::from_secs(2);
/// Longer than proxies keep idle connections, so that it is they who close them.
const KEEP_ALIVE: Duration = Duration::from_secs(75);

/// Every documented route. This one list feeds both the router and the OpenAPI document.
fn routes(config: &mut ServiceConfig) {
    // First, since routes are tried in order and turns are most of the traffic.
    config.configure(games::routes);
    config.configure(rulesets::routes);
    config.configure(component_forms::routes);
    config.configure(languages::routes);
    config.configure(auth::routes);
    config.configure(users::routes);
    config.configure(api_tokens::routes);
    config.configure(oauth::routes);
    config.configure(social::routes);
    config.configure(clubs::routes);
    config.configure(tournaments::routes);
    config.configure(archive::routes);
    config.configure(streams::routes);
    config.configure(email::routes);
    config.configure(notification_settings::routes);
    config.configure(channels::routes);
    config.configure(move_links::routes);
    config.configure(push::routes);
    config.configure(telegram::routes);
    config.configure(unsubscribing::routes);
    config.configure(webhooks::routes);
    config.configure(reports::routes);
    config.configure(operator::routes);
    config.configure(site::routes);
    config.configure(health::routes);
    config.configure(jwks::routes);
    config.configure(openapi::routes);
}

pub(crate) fn server(
    app: Arc<App>,
    settings: Settings,
    examiner: Examiner,
    listener: TcpListener,
) -> std::io::Result<Server> {
    let (app, load) = (Data::from(app), Data::new(Load::new(&settings)));
    let connections = Connections::new(&settings);
    let (settings, examiner) = (Data::new(settings), Data::new(examiner));
    let server = HttpServer::new(move || {
        actix_web::App::new()
            .app_data(app.clone())
            .app_data(load.clone())
            .app_data(settings.clone())
            .app_data(examiner.clone())
            .configure(kit::fallback::extractor_errors)
            .configure(|config| routes(&mut ServiceConfig::new(config)))
            .configure(oauth::endpoints)
            .configure(docs::pages)
            .configure(web_client::pages)
            .default_service(web::to(web_client::not_found))
            .wrap(from_fn(kit::caller::identify))
            .wrap(from_fn(kit::admission::admit))
            .wrap(from_fn(kit::head::as_get))
            .wrap(cors())
            .wrap(from_fn(kit::observe::observe))
            .wrap(from_fn(kit::language::speak))
    });
    Ok(server
        .on_connect(move |connection, data| connections.admit(connection, data))
        .client_request_timeout(HEADER_TIMEOUT)
        .client_disconnect_timeout(LINGER)
        .keep_alive(KEEP_ALIVE)
        .tcp_nodelay(true)
        .disable_signals()
        .listen(listener)?
        .run())
}

/// Any page may be a client. That is safe because nothing is authorised by a cookie.
fn cors() -> Cors {
    Cors::default()
        .allow_any_origin()
        .send_wildcard()
        .allow_any_method()
        .allow_any_header()
        .expose_headers([
            "content-language",
            "etag",
            "location",
            "preference-applied",
            "retry-after",
            "vary",
            "x-request-id",
        ])
        .max_age(86_400)
}
