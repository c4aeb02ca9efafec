//! A club's feeds to Discord, Slack and Telegram. All of this is for its organisers and owners.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, get, post};
use jiff::Timestamp;
use parvis_domain::internal::text::Text;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::ClubPath;
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::http::kit::{Answer, Body, Page};
use crate::http::social::{Player, players};
use crate::notify::{self, FeedService};
use crate::platform::ids::{ClubFeedId, ClubId, UserId};
use crate::social::clubs::Role;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(list_club_feeds)
        .service(create_club_feed)
        .service(link_club_telegram_group)
        .service(ping_club_feed)
        .service(delete_club_feed);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct FeedPath {
    /// The club's id.
    id: ClubId,
    /// The feed's id.
    feed_id: ClubFeedId,
}

/// A group that is told of a club's new tables, starts and results.
#[derive(Serialize, ToSchema)]
pub(super) struct ClubFeed {
    id: ClubFeedId,
    club: ClubId,
    service: FeedService,
    /// The host of its URL, whose rest is a secret; or what the Telegram group was called. Plain text.
    name: String,
    /// The tag of its messages' language.
    #[schema(example = "en")]
    language: String,
    /// It ends when they leave the club.
    added_by: Player,
    created_at: Timestamp,
    /// False once the service has said that it will take nothing more. A ping enables it again.
    enabled: bool,
    /// Why its latest message did not arrive.
    #[schema(value_type = Option<String>, required)]
    failure: Option<Text>,
}

pub(super) async fn named(app: &App, feeds: Vec<notify::ClubFeed>) -> Answer<Vec<ClubFeed>> {
    let users = players(app, feeds.iter().map(|feed| feed.user)).await?;
    let named = feeds
        .into_iter()
        .zip(users)
        .map(|(feed, added_by)| ClubFeed {
            id: feed.id,
            club: feed.club,
            service: feed.service,
            name: feed.name,
            language: feed.language,
            added_by,
            created_at: feed.created_at,
            enabled: feed.enabled,
            failure: feed.failure,
        });
    Ok(named.collect())
}

async fn organiser(app: &App, caller: Caller, club: ClubId) -> Answer<UserId> {
    let user = caller.user(Scope::Manage)?;
    app.social
        .clubs
        .require(club, user, Role::Organiser)
        .await?;
    Ok(user)
}

/// List a club's feeds
#[utoipa::path(tag = "clubs", security(("bearer" = [])), params(ClubPath), responses(
    (status = 200, description = "All of them, the oldest first.", body = Page<ClubFeed>),
    (status = 403, description = "`not_member` or `insufficient_role`."),
))]
#[get("/v1/clubs/{id}/feeds")]
async fn list_club_feeds(
    app: Data<App>,
    caller: Caller,
    path: Path<ClubPath>,
) -> Answer<Json<Page<ClubFeed>>> {
    organiser(&app, caller, path.id).await?;
    let feeds = app.notifier.club_feeds.of_club(path.id).await?;
    Ok(Json(Page::whole(named(&app, feeds).await?)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewClubFeed {
    /// The webhook's address, as Discord or Slack gives it.
    #[schema(max_length = 2048, example = "https://discord.com/api/webhooks/1/abc")]
    url: String,
    /// `discord` or `slack`. By default it is told from the URL.
    service: Option<FeedService>,
    /// The tag of its messages' language. By default English.
    #[schema(example = "ru")]
    language: Option<String>,
}

/// Add a feed to Discord or Slack
///
/// The channel is told what a spectator sees of the club's new tables, starts and results, for as long as you
/// are a member. The same URL again replaces its earlier feed.
#[utoipa::path(tag = "clubs", security(("bearer" = [])), params(ClubPath), request_body = NewClubFeed, responses(
    (status = 201, description = "The feed.", body = ClubFeed),
    (status = 403, description = "`not_member` or `insufficient_role`."),
    (status = 409, description = "`limit_reached`: The club has 3 feeds."),
))]
#[post("/v1/clubs/{id}/feeds")]
async fn create_club_feed(
    app: Data<App>,
    caller: Caller,
    path: Path<ClubPath>,
    Body(body): Body<NewClubFeed>,
) -> Answer {
    let user = organiser(&app, caller, path.id).await?;
    app.games.disk.take(body.url.len())?;
    let (feeds, language) = (&app.notifier.club_feeds, body.language.as_deref());
    let feed = feeds
        .add_webhook(
            path.id,
            (user, caller.grant),
            &body.url,
            body.service,
            language,
        )
        .await?;
    Ok(HttpResponse::Created().json(named(&app, vec![feed]).await?.remove(0)))
}

/// It works once, for 15 minutes. Whoever opens it chooses the group, so keep it to yourself.
#[derive(Serialize, ToSchema)]
struct ClubTelegramLink {
    #[schema(example = "https://t.me/example_bot?startgroup=abc")]
    url: String,
    expires_at: Timestamp,
}

/// Get a link that adds a feed to a Telegram group
///
/// Needs a login. The feed speaks the language of this request. The link replaces your earlier one.
#[utoipa::path(tag = "clubs", security(("bearer" = [])), params(ClubPath), responses(
    (status = 201, description = "Open it in Telegram, and choose the group.", body = ClubTelegramLink),
    (status = 403, description = "`not_member` or `insufficient_role`."),
    (status = 409, description = "`channel_not_ready`: This server has no bot, or cannot reach Telegram."),
))]
#[post("/v1/clubs/{id}/telegram/link")]
async fn link_club_telegram_group(app: Data<App>, caller: Caller, path: Path<ClubPath>) -> Answer {
    organiser(&app, caller, path.id).await?;
    app.games.disk.take(0)?;
    let feeds = &app.notifier.club_feeds;
    let (url, expires_at) = feeds.telegram_link(path.id, caller.login()?).await?;
    Ok(HttpResponse::Created().json(ClubTelegramLink { url, expires_at }))
}

/// Send a test to a club's feed
#[utoipa::path(tag = "clubs", security(("bearer" = [])), params(FeedPath), responses(
    (status = 202, description = "It is queued. The feed's `failure` shows the outcome a moment later."),
    (status = 403, description = "`not_member` or `insufficient_role`."),
))]
#[post("/v1/clubs/{id}/feeds/{feed_id}/ping")]
async fn ping_club_feed(app: Data<App>, caller: Caller, path: Path<FeedPath>) -> Answer {
    let user = organiser(&app, caller, path.id).await?;
    app.games.disk.take(0)?;
    app.notifier
        .club_feeds
        .ping(path.id, user, path.feed_id)
        .await?;
    Ok(HttpResponse::Accepted().finish())
}

/// Remove a club's feed
#[utoipa::path(tag = "clubs", security(("bearer" = [])), params(FeedPath), responses(
    (status = 204, description = "The club has no such feed."),
    (status = 403, description = "`not_member` or `insufficient_role`."),
))]
#[delete("/v1/clubs/{id}/feeds/{feed_id}")]
async fn delete_club_feed(app: Data<App>, caller: Caller, path: Path<FeedPath>) -> Answer {
    organiser(&app, caller, path.id).await?;
    app.notifier
        .club_feeds
        .remove(path.id, path.feed_id)
        .await?;
    Ok(HttpResponse::NoContent().finish())
}
