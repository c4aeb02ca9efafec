//! Table chat.

use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, get, post};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{Player, open_to_write, players};
use crate::accounts::Caller;
use crate::app::App;
use crate::http::games::{GamePath, open_as_player};
use crate::http::kit::{Answer, Body, IdempotencyKey, Page, PageQuery};
use crate::social::Message;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(list_chat_messages)
        .service(post_chat_message);
}

#[derive(Serialize, ToSchema)]
struct ChatMessage {
    /// A whole number, which rises with time.
    #[schema(example = "17")]
    id: String,
    author: Player,
    /// Plain text, which may have several lines.
    #[schema(example = "Who let the rats in?")]
    text: String,
    at: Timestamp,
}

async fn with_authors(app: &App, messages: Vec<Message>) -> Answer<Vec<ChatMessage>> {
    let authors = players(app, messages.iter().map(|message| message.author)).await?;
    let messages = messages
        .into_iter()
        .zip(authors)
        .map(|(message, author)| ChatMessage {
            id: message.id.to_string(),
            author,
            text: message.text,
            at: message.at,
        });
    Ok(messages.collect())
}

/// Read a game's chat
///
/// Only its players can. Two users with a block between them do not see each other's messages.
#[utoipa::path(tag = "friends", security(("bearer" = [])), params(GamePath, PageQuery), responses(
    (status = 200, description = "The newest first.", body = Page<ChatMessage>),
    (status = 403, description = "`not_seated`: You have no seat in this game."),
))]
#[get("/v1/games/{id}/chat")]
async fn list_chat_messages(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    page: Query<PageQuery>,
) -> Answer<Json<Page<ChatMessage>>> {
    let (_, user) = open_as_player(&app, caller, path.id).await?;
    let limit = page.limit()?;
    let messages = app
        .social
        .chat
        .page(path.id, user, page.after()?, limit + 1)
        .await?;
    let Page { items, next } = Page::cut(messages, limit, |message| message.id);
    let items = with_authors(&app, items).await?;
    Ok(Json(Page { items, next }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewChatMessage {
    /// Plain text. Space around it is dropped; of control characters only tabs and line ends are allowed.
    #[schema(min_length = 1, max_length = 2000, example = "Who let the rats in?")]
    text: String,
}

/// Write in a game's chat
///
/// Before, during or after the game. The other players are notified.
#[utoipa::path(tag = "friends", security(("bearer" = [])), params(GamePath, IdempotencyKey), request_body = NewChatMessage, responses(
    (status = 201, description = "The message.", body = ChatMessage),
    (status = 403, description = "`not_seated`: You have no seat in this game."),
    (status = 409, description = "`limit_reached`: You have written 2000 messages in it."),
))]
#[post("/v1/games/{id}/chat")]
async fn post_chat_message(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
    key: IdempotencyKey,
    Body(body): Body<NewChatMessage>,
) -> Answer {
    let (game, user) = open_to_write(&app, caller, path.id).await?;
    let key = key.bind(user, &()).map(|key| key.text);
    let message = app
        .social
        .chat
        .post(&game, user, &body.text, key.as_deref())
        .await?;
    Ok(HttpResponse::Created().json(with_authors(&app, vec![message]).await?.pop()))
}
