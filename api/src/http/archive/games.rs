//! Searching finished games, and downloading records in bulk.

use std::num::NonZeroU64;

use actix_web::http::header::{ACCEPT, ContentDisposition};
use actix_web::web::{Bytes, Data, Json, Query};
use actix_web::{HttpRequest, HttpResponse, get};
use futures_util::TryStreamExt;
use parvis_domain::internal::record::GameRecord;
use parvis_domain::internal::views::Summary;
use parvis_domain::text;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::filters::{FilterQuery, RulesetQuery, given, invalid, names, refuse_unknown, time};
use crate::app::App;
use crate::archive::Since;
use crate::http::kit::header_list;
use crate::http::kit::{Answer, MaybeCaller, Page, PageQuery};

pub(super) fn routes(config: &mut ServiceConfig) {
    config.service(search_games).service(list_records);
}

/// Search finished games
///
/// The games with standings whose records you may read: public ones, your own and your clubs'.
#[utoipa::path(tag = "archive", security((), ("bearer" = [])), params(RulesetQuery, FilterQuery, PageQuery), responses(
    (status = 200, description = "The latest to have ended first.", body = Page<Summary>),
    (status = 404, description = "`not_found`: There is no such `player` or `opponent`."),
))]
#[get("/v1/finished-games")]
async fn search_games(
    app: Data<App>,
    caller: MaybeCaller,
    ruleset: Query<RulesetQuery>,
    filter: Query<FilterQuery>,
    page: Query<PageQuery>,
    request: HttpRequest,
) -> Answer<Json<Page<Summary>>> {
    refuse_unknown(&request, names::<PageQuery>())?;
    let filter = filter.read(&app, &caller, ruleset.read()?).await?;
    let limit = page.limit()?;
    let games = app
        .archive
        .search(&filter, page.after()?, limit + 1)
        .await?;
    let Page { items, next } = Page::cut(games, limit, |(end, game)| (*end, game.id));
    let items = items.into_iter().map(|(_, game)| game).collect();
    Ok(Json(Page { items, next }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct RecordsQuery {
    /// The `game` of the last record that you have, to go on after it. Or an RFC 3339 time or a date,
    /// to begin with the first game that ended then or later. Neither skips a game that became known late.
    since: Option<String>,
    /// The most records to return. By default all.
    #[param(value_type = Option<u64>, minimum = 1)]
    limit: Option<String>,
}

fn since(text: &str) -> Answer<Since> {
    let game = text.parse::<Uuid>().map(|id| Since::Game(id.into()));
    let since = game.ok().or_else(|| time(text).map(Since::Time));
    since.ok_or_else(|| invalid(text!("api-since-wrong")))
}

/// Download records in bulk
///
/// The record of every game that was played here and that you may read, in the order in which the
/// archive took them in. A damaged game is left out. If the records break off, the connection closes
/// without the answer's end: drop an unfinished line, and ask again with `since`.
#[utoipa::path(tag = "archive", security((), ("bearer" = [])), params(RecordsQuery, RulesetQuery, FilterQuery), responses(
    (status = 200, description = "One record a line, and nothing else. The schema is that of each line. With `Accept: text/plain`, the same lines come under that type.",
     content((GameRecord = "application/x-ndjson"), (String = "text/plain")),
     headers(("Content-Disposition" = String, description = "A name for the file."))),
    (status = 404, description = "`not_found`: There is no such `player` or `opponent`."),
))]
#[get("/v1/records")]
async fn list_records(
    app: Data<App>,
    caller: MaybeCaller,
    query: Query<RecordsQuery>,
    ruleset: Query<RulesetQuery>,
    filter: Query<FilterQuery>,
    request: HttpRequest,
) -> Answer {
    refuse_unknown(&request, names::<RecordsQuery>())?;
    let filter = filter.read(&app, &caller, ruleset.read()?).await?;
    let since = given(&query.since).map(since).transpose()?;
    let limit = given(&query.limit).map_or(Ok(NonZeroU64::MAX), str::parse);
    let limit = limit
        .map_err(|_| invalid(text!("api-records-limit")))?
        .get();
    let lines = app.archive.records(caller.0, filter, since, limit).await?;
    // Client generators leave out an answer whose type they do not know.
    let media_type = match header_list::items(request.headers(), ACCEPT).next() {
        Some("text/plain") => "text/plain; charset=utf-8",
        _ => "application/x-ndjson",
    };
    Ok(HttpResponse::Ok()
        .content_type(media_type)
        .insert_header(ContentDisposition::attachment("parvis-records.jsonl"))
        .streaming(lines.map_ok(Bytes::from)))
}
