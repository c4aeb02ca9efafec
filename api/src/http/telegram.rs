//! Linking Telegram: one's own chat with the bot, and a table's group.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, get, post};
use jiff::Timestamp;
use parvis_domain::text;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::games::{GamePath, open_as_player};
use super::kit::Answer;
use super::problem::Problem;
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::notify::Subscription;
use crate::platform::error::Code;
use crate::platform::ids::{GameId, UserId};

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(get_telegram)
        .service(link_telegram)
        .service(unlink_telegram)
        .service(get_telegram_group)
        .service(link_telegram_group)
        .service(unlink_telegram_group);
}

#[derive(Serialize, ToSchema)]
struct TelegramStatus {
    /// Whether this server has a bot.
    configured: bool,
    /// The bot's username, once the server has reached Telegram.
    #[schema(required)]
    bot: Option<String>,
    /// Null while none is linked.
    #[schema(required)]
    chat: Option<TelegramChat>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct TelegramChat {
    /// What Telegram called it when it was linked. Plain text.
    name: String,
    linked_at: Timestamp,
}

/// It works once, for 15 minutes. Whoever opens it gets what it links, so keep it to yourself.
#[derive(Serialize, ToSchema)]
struct TelegramLink {
    #[schema(example = "https://t.me/example_bot?start=abc")]
    url: String,
    expires_at: Timestamp,
}

impl From<Subscription> for TelegramChat {
    fn from(stored: Subscription) -> Self {
        Self {
            name: stored.to.name.unwrap_or_default(),
            linked_at: stored.created_at,
        }
    }
}

async fn status(app: &App, user: UserId, game: Option<GameId>) -> Answer<Json<TelegramStatus>> {
    let telegram = &app.notifier.telegram;
    Ok(Json(TelegramStatus {
        configured: telegram.is_configured(),
        bot: telegram.linking.bot_name().map(str::to_owned),
        chat: telegram.linking.linked(user, game).await?.map(Into::into),
    }))
}

async fn link(app: &App, caller: Caller, game: Option<GameId>) -> Answer {
    let linking = &app.notifier.telegram.linking;
    let (url, expires_at) = linking.deep_link(caller.login()?, game).await?;
    Ok(HttpResponse::Created().json(TelegramLink { url, expires_at }))
}

async fn unlink(app: &App, user: UserId, game: Option<GameId>) -> Answer {
    app.notifier.telegram.linking.unlink(user, game).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// See your Telegram chat
#[utoipa::path(tag = "channels", security(("bearer" = [])), responses(
    (status = 200, description = "The bot, and your chat with it.", body = TelegramStatus),
))]
#[get("/v1/me/telegram")]
async fn get_telegram(app: Data<App>, caller: Caller) -> Answer<Json<TelegramStatus>> {
    status(&app, caller.user(Scope::Manage)?, None).await
}

/// Get a link that connects your Telegram
///
/// Needs a login, since the chat can then take your turns. It replaces any earlier chat.
#[utoipa::path(tag = "channels", security(("bearer" = [])), responses(
    (status = 201, description = "Open it in Telegram, and press Start.", body = TelegramLink),
    (status = 409, description = "`channel_not_ready`: This server has no bot, or cannot reach Telegram."),
))]
#[post("/v1/me/telegram/link")]
async fn link_telegram(app: Data<App>, caller: Caller) -> Answer {
    link(&app, caller, None).await
}

/// Disconnect your Telegram
#[utoipa::path(tag = "channels", security(("bearer" = [])), responses(
    (status = 204, description = "No chat is linked."),
))]
#[delete("/v1/me/telegram")]
async fn unlink_telegram(app: Data<App>, caller: Caller) -> Answer {
    unlink(&app, caller.user(Scope::Manage)?, None).await
}

/// See a table's Telegram group
#[utoipa::path(tag = "channels", security(("bearer" = [])), params(GamePath), responses(
    (status = 200, description = "The bot, and the group.", body = TelegramStatus),
    (status = 403, description = "`not_seated`: You do not play in this game."),
))]
#[get("/v1/games/{id}/telegram")]
async fn get_telegram_group(
    app: Data<App>,
    caller: Caller,
    path: Path<GamePath>,
) -> Answer<Json<TelegramStatus>> {
    let (_, user) = open_as_player(&app, caller, path.id).await?;
    status(&app, user, Some(path.id)).await
}

/// Get a link that has a Telegram group follow a table
///
/// Needs a login. The group gets what a spectator sees, also of a private game, for as long as you have
/// your seat. It replaces any earlier group.
#[utoipa::path(tag = "channels", security(("bearer" = [])), params(GamePath), responses(
    (status = 201, description = "Open it in Telegram, and choose the group.", body = TelegramLink),
    (status = 403, description = "`not_seated`: You do not play in this game.\n\n`still_secret`: The game is `sealed`."),
    (status = 409, description = "`channel_not_ready`: This server has no bot, or cannot reach Telegram."),
))]
#[post("/v1/games/{id}/telegram/link")]
async fn link_telegram_group(app: Data<App>, caller: Caller, path: Path<GamePath>) -> Answer {
    let (game, _) = open_as_player(&app, caller, path.id).await?;
    if game.meta.sealed {
        return Err(Problem::new(
            Code::StillSecret,
            text!("telegram-group-sealed"),
        ));
    }
    link(&app, caller, Some(path.id)).await
}

/// Stop a table's Telegram group from following it
///
/// Any of its players may.
#[utoipa::path(tag = "channels", security(("bearer" = [])), params(GamePath), responses(
    (status = 204, description = "No group is linked."),
    (status = 403, description = "`not_seated`: You do not play in this game."),
))]
#[delete("/v1/games/{id}/telegram")]
async fn unlink_telegram_group(app: Data<App>, caller: Caller, path: Path<GamePath>) -> Answer {
    let user = caller.user_in_game(Scope::Manage, path.id)?;
    open_as_player(&app, caller, path.id).await?;
    unlink(&app, user, Some(path.id)).await
}
