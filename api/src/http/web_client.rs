//! The web client in `api/web`: a page at each of its addresses, its files under `/web/`, and what
//! a browser needs to install it.

use std::path::Path;

use actix_web::http::{Method, StatusCode, header};
use actix_web::middleware::Compress;
use actix_web::web::{self, Bytes, Data, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder, Resource, guard};
use askama::filters::{Html, escape};
use include_dir::{Dir, include_dir};
use parvis_domain::internal::text::{Language, Reader};
use parvis_domain::text;

use super::kit::fallback::no_route;
use super::kit::header_list::items;
use super::kit::{is_api, unless_unchanged};
use crate::app::App;
use crate::settings::Settings;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");

/// The addresses that `main.js` has a screen for, and `/move`, which has a page of its own.
const PAGES: [&str; 26] = [
    "/",
    "/authorize",
    "/clubs",
    "/clubs/{id}",
    "/device",
    "/games/{id}",
    "/import",
    "/leaderboard",
    "/learn/{id}",
    "/lobby",
    "/login",
    "/move",
    "/new",
    "/operator",
    "/reset-password",
    "/search",
    "/settings",
    "/signup",
    "/statistics",
    "/tournaments",
    "/tournaments/new",
    "/tournaments/{id}",
    "/users/{id}",
    "/values",
    "/values/{id}",
    "/verify-email",
];

/// Trusted Types make the browser itself refuse any text that a script would parse as markup.
/// Their one policy, in `lib/installed.js`, admits nothing but the service worker's address.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'; \
    trusted-types service-worker";

pub(super) fn pages(config: &mut ServiceConfig) {
    let readable = |resource: Resource| resource.guard(guard::Get()).wrap(Compress::default());
    config.service(readable(web::resource("/web/words/{language}/{name}.json")).to(words));
    config.service(readable(web::resource("/web/{file:.+}")).to(file));
    config.service(readable(web::resource("/manifest.webmanifest")).to(manifest));
    // At the root, since a worker serves only the addresses below its own.
    config.service(readable(web::resource("/service-worker.js")).to(file));
    for path in PAGES {
        config.service(readable(web::resource(path)).to(file));
        if path != "/" {
            config.service(readable(web::resource(format!("{path}/"))).to(without_slash));
        }
    }
}

/// People and chat programs add a slash to a link.
async fn without_slash(request: HttpRequest) -> HttpResponse {
    let last = request.path().rsplit('/').nth(1).unwrap_or_default();
    let location = match request.query_string() {
        "" => format!("../{last}"),
        query => format!("../{last}?{query}"),
    };
    HttpResponse::PermanentRedirect()
        .insert_header((header::LOCATION, location))
        .finish()
}

async fn file(settings: Data<Settings>, request: HttpRequest) -> HttpResponse {
    let path = request.match_info();
    let name = path.get("file").unwrap_or(match path.as_str() {
        "/move" => "move.html",
        "/service-worker.js" => "service-worker.js",
        _ => "index.html",
    });
    let Some(mut content) = read(settings.web_dir.as_deref(), name).await else {
        return not_found(settings, request).await;
    };
    let mut response = guarded(StatusCode::OK);
    if name.ends_with(".html") {
        content.1 = fit_page(&content.1, &request, &mut response);
    }
    unless_unchanged(&request, &mut response, content)
}

/// A browser at an unknown address gets the client, which says so in a page. Others get a problem.
pub(super) async fn not_found(settings: Data<Settings>, request: HttpRequest) -> HttpResponse {
    let is_browser = request.method() == Method::GET
        && items(request.headers(), header::ACCEPT).any(|kind| kind.starts_with("text/html"));
    if is_browser
        && !is_api(&request)
        && let Some((media_type, page)) = read(settings.web_dir.as_deref(), "index.html").await
    {
        let mut response = guarded(StatusCode::NOT_FOUND);
        let page = fit_page(&page, &request, &mut response);
        return response.content_type(media_type).body(page);
    }
    no_route(request).await
}

fn guarded(status: StatusCode) -> HttpResponseBuilder {
    let mut response = HttpResponse::build(status);
    response
        .insert_header((header::CACHE_CONTROL, "no-cache"))
        .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
        // Links from emails and invitations carry secrets.
        .insert_header((header::REFERRER_POLICY, "no-referrer"));
    response
}

/// A catalogue as `lib/language.js` reads it. For `auto`, as for any language that we do not speak,
/// the browser's own list decides.
async fn words(app: Data<App>, request: HttpRequest) -> HttpResponse {
    let (path, languages) = (request.match_info(), app.languages);
    let language = languages.find(&path["language"]);
    let language = language.unwrap_or(Reader::current().language);
    let Some(messages) = languages.compile(language, &path["name"]) else {
        return no_route(request).await;
    };
    let json = serde_json::json!({"language": language.tag(), "messages": messages});
    let mut response = HttpResponse::Ok();
    response
        .insert_header((header::CACHE_CONTROL, "no-cache"))
        .insert_header((header::CONTENT_LANGUAGE, language.tag()));
    let content = ("application/json", json.to_string().into());
    unless_unchanged(&request, &mut response, content)
}

/// Its addresses are relative to its own, so that they stay within a proxy's path.
async fn manifest(request: HttpRequest) -> HttpResponse {
    let language = Reader::current().language;
    let icon = |name: &str, size: u32, purpose: &str| {
        serde_json::json!({
            "src": format!("web/icons/{name}.png"),
            "sizes": format!("{size}x{size}"),
            "type": "image/png",
            "purpose": purpose,
        })
    };
    let json = serde_json::json!({
        "name": "Parvis",
        "short_name": "Parvis",
        "description": language.say(&text!("shell-description")),
        "lang": language.tag(),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": "#1d2b53",
        "background_color": "#1d2b53",
        "categories": ["games"],
        "icons": [
            icon("small", 192, "any"),
            icon("large", 512, "any"),
            icon("maskable", 512, "maskable"),
        ],
    });
    let mut response = guarded(StatusCode::OK);
    response.insert_header((header::CONTENT_LANGUAGE, language.tag()));
    let content = ("application/manifest+json", json.to_string().into());
    unless_unchanged(&request, &mut response, content)
}

/// A page for this request. A proxy may serve the site under a path that it does not pass on,
/// and relative links stay within it.
fn fit_page(page: &[u8], request: &HttpRequest, response: &mut HttpResponseBuilder) -> Bytes {
    let language = Reader::current().language;
    response.insert_header((header::CONTENT_LANGUAGE, language.tag()));
    let page = translated(&String::from_utf8_lossy(page), language);
    let up = "../".repeat(request.path().matches('/').count().saturating_sub(1));
    page.replace("=\"/", &format!("=\"./{up}")).into()
}

/// The page has two sentences for those who run no script, which the client therefore cannot say.
fn translated(page: &str, language: &Language) -> String {
    let link = r#"<a href="/docs">API</a>"#;
    let escaped = |words: &str| {
        let Ok(escaped) = escape(words, Html);
        escaped.to_string()
    };
    let mut page = page.replace(r#"lang="en""#, &format!(r#"lang="{}""#, language.tag()));
    for text in [
        text!("shell-description"),
        text!("shell-needs-script", link),
    ] {
        let said = escaped(&language.say(&text)).replace(&escaped(link), link);
        page = page.replace(&text.to_string(), &said);
    }
    page
}

async fn read(web_dir: Option<&Path>, name: &str) -> Option<(&'static str, Bytes)> {
    let media_type = match Path::new(name).extension()?.to_str()? {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        _ => return None,
    };
    let leaves_directory = |part: &str| part.is_empty() || part.starts_with('.');
    if name.split('/').any(leaves_directory) {
        return None;
    }
    let bytes = match web_dir {
        Some(directory) => tokio::fs::read(directory.join(name)).await.ok()?.into(),
        None => FILES.get_file(name)?.contents().into(),
    };
    Some((media_type, bytes))
}
