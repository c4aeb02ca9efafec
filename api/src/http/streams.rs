//! Server-sent events.

use std::convert::Infallible;

use actix_web::web::{Bytes, Data, Json, Path, Query};
use actix_web::{HttpRequest, HttpResponse, get, post};
use futures_util::{Stream, StreamExt, stream};
use parvis_domain::internal::text::Reader;
use parvis_domain::text;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::games::{GamePath, ViewerQuery, VisibleGame};
use super::kit::{Answer, Body, ClientAddress, MaybeCaller, speak_to};
use crate::accounts::{Caller, Scope, TICKET_SECONDS};
use crate::app::App;
use crate::http::problem::Problem;
use crate::platform::error::Code;
use crate::platform::ids::GameId;
use crate::play::Visitor;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(stream_game)
        .service(stream_me)
        .service(create_stream_ticket);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct StreamQuery {
    /// The `id` of the last event that you have. The header `Last-Event-ID` overrides it.
    after: Option<String>,
    /// In place of `Authorization`, from `POST /v1/stream-tickets`.
    ticket: Option<String>,
}

impl StreamQuery {
    fn cursor<'a>(&'a self, request: &'a HttpRequest) -> Option<&'a str> {
        let header = request.headers().get("last-event-id");
        let given = [
            header.and_then(|id| id.to_str().ok()),
            self.after.as_deref(),
        ];
        given
            .into_iter()
            .flatten()
            .map(str::trim)
            .find(|id| !id.is_empty())
    }
}

/// The body is written long after its request, and still for that request's reader.
fn respond(events: impl Stream<Item = String> + 'static) -> Answer {
    let (reader, mut events) = (Reader::current(), Box::pin(events));
    let events = stream::poll_fn(move |context| reader.reads(|| events.poll_next_unpin(context)));
    Ok(HttpResponse::Ok()
        .content_type("text/event-stream")
        .insert_header(("x-accel-buffering", "no"))
        .streaming(events.map(|frames| Ok::<_, Infallible>(Bytes::from(frames)))))
}

/// Follow a game
///
/// Server-sent events: `ready` (`GameReady`), then an `entry` (`LogItem`) for each new entry of the
/// log, with its `seq` as the event's id; `chat` (`GameChat`); and last `end` (`StreamEnd`).
#[utoipa::path(tag = "streams", security((), ("bearer" = [])),
    params(GamePath, StreamQuery, ViewerQuery, ("Last-Event-ID" = Option<String>, Header, nullable = false, description = "The `seq` of the last entry that you have.")),
    responses(
        (status = 200, description = "The events, redacted for the caller.", body = String, content_type = "text/event-stream",
         example = "event: ready\nid: 17\ndata: {\"seq\":17}\n\n"),
        (status = 204, description = "The game has ended, and you have all its entries."),
        (status = 403, description = "`still_secret`: `as` names another's eyes, and the game has not ended."),
    ),
)]
#[get("/v1/games/{id}/stream")]
async fn stream_game(
    app: Data<App>,
    from: ClientAddress,
    caller: MaybeCaller,
    path: Path<GamePath>,
    query: Query<StreamQuery>,
    viewer_query: Query<ViewerQuery>,
    request: HttpRequest,
) -> Answer {
    let after = query
        .cursor(&request)
        .map(str::parse)
        .transpose()
        .map_err(|_| Problem::new(Code::InvalidQuery, text!("api-stream-cursor")))?;
    let caller = match &query.ticket {
        Some(ticket) => MaybeCaller(Some(
            app.accounts
                .authenticator
                .redeem_ticket(ticket, Some(path.id))
                .await
                .inspect(speak_to)?,
        )),
        None => caller,
    };
    let VisibleGame {
        game, user, asked, ..
    } = viewer_query.open(&app, path.id, &caller).await?;
    let invitation = viewer_query.invitation.as_deref();
    let visitor = Visitor { user, invitation };
    match app
        .streams
        .follow_game(from.0, caller.0, &game, visitor, asked, after)
        .await?
    {
        Some(events) => respond(events),
        None => Ok(HttpResponse::NoContent().finish()),
    }
}

/// Follow all your games
///
/// Server-sent events, each a `Notification` or a `TournamentNotification` named by its `type`, as a webhook would get them.
/// Unless you resume from an id of the last 24 hours, it begins with a `turn.ready` for each open
/// turn. `ready` (`UserReady`) follows those, and `end` (`StreamEnd`) is last.
#[utoipa::path(tag = "streams", security(("bearer" = [])),
    params(StreamQuery, ("Last-Event-ID" = Option<String>, Header, nullable = false, description = "The `id` of the last event that you have.")),
    responses(
        (status = 200, description = "The events.", body = String, content_type = "text/event-stream",
         example = "event: ready\nid: 0-1798200000\ndata: {\"resumed\":false}\n\n"),
    ),
)]
#[get("/v1/me/stream")]
async fn stream_me(
    app: Data<App>,
    from: ClientAddress,
    caller: Answer<Caller>,
    query: Query<StreamQuery>,
    request: HttpRequest,
) -> Answer {
    let caller = match &query.ticket {
        Some(ticket) => app
            .accounts
            .authenticator
            .redeem_ticket(ticket, None)
            .await
            .inspect(speak_to)?,
        None => caller?,
    };
    let (user, after) = (caller.user(Scope::Read)?, query.cursor(&request));
    respond(app.streams.follow_user(from.0, caller, user, after).await?)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct StreamTicketRequest {
    /// The game whose stream to open. Without it, the ticket is for `/v1/me/stream`.
    game_id: Option<GameId>,
}

#[derive(Serialize, ToSchema)]
struct StreamTicket {
    /// Send it as the stream's query parameter `ticket`.
    ticket: String,
    /// Seconds for which it opens the stream. A stream that is open by then stays so.
    #[schema(example = 600)]
    expires_in: i64,
}

/// Get a ticket for a stream
///
/// For `EventSource`, which cannot send `Authorization`.
#[utoipa::path(tag = "streams", security(("bearer" = [])), request_body = StreamTicketRequest, responses(
    (status = 200, description = "The ticket.", body = StreamTicket),
))]
#[post("/v1/stream-tickets")]
async fn create_stream_ticket(
    app: Data<App>,
    caller: Caller,
    body: Body<StreamTicketRequest>,
) -> Answer<Json<StreamTicket>> {
    match body.0.game_id {
        Some(game) => caller.user_in_game(Scope::Read, game)?,
        None => caller.user(Scope::Read)?,
    };
    let ticket = app
        .accounts
        .authenticator
        .issue_ticket(caller, body.0.game_id);
    Ok(Json(StreamTicket {
        ticket: ticket.await?,
        expires_in: TICKET_SECONDS,
    }))
}
