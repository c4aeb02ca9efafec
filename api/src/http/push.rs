//! The browsers that take the caller's pushes.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, get, post};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use url::Url;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::kit::{Answer, Body, Page};
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::notify::Subscription;
use crate::platform::ids::SubscriptionId;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(get_push_key)
        .service(list_push_subscriptions)
        .service(subscribe_to_push)
        .service(unsubscribe_from_push);
}

#[derive(Serialize, ToSchema)]
struct PushKey {
    /// The `applicationServerKey` to subscribe with, in base64url. It never changes.
    public_key: String,
}

/// What a browser's `PushSubscription.toJSON()` gives. Other fields are ignored.
#[derive(Deserialize, ToSchema)]
struct NewPushSubscription {
    #[schema(example = "https://push.example.org/send/abc")]
    endpoint: String,
    keys: PushSubscriptionKeys,
}

/// Both in base64url.
#[derive(Deserialize, ToSchema)]
struct PushSubscriptionKeys {
    p256dh: String,
    auth: String,
}

/// A browser that takes your pushes.
#[derive(Serialize, ToSchema)]
pub(super) struct PushSubscription {
    id: SubscriptionId,
    /// The host of its endpoint. The rest is a secret.
    service: String,
    /// Of the login that made it.
    #[schema(required)]
    user_agent: Option<String>,
    /// Whether this request was made with that login.
    current: bool,
    created_at: Timestamp,
}

impl PushSubscription {
    pub(super) fn of(stored: Subscription, caller: Caller) -> Self {
        let url = Url::parse(&stored.to.address).ok();
        let host = url.as_ref().and_then(Url::host_str);
        Self {
            id: stored.id,
            service: host.unwrap_or_default().to_owned(),
            user_agent: stored.user_agent,
            current: (caller.login()).is_ok_and(|login| Some(login.id) == stored.to.login),
            created_at: stored.created_at,
        }
    }
}

/// Get the server's key for Web Push
#[utoipa::path(tag = "channels", responses((status = 200, description = "Its VAPID key.", body = PushKey)))]
#[get("/v1/push/key")]
async fn get_push_key(app: Data<App>) -> Answer<Json<PushKey>> {
    let public_key = app.notifier.push.public_key().await?.to_owned();
    Ok(Json(PushKey { public_key }))
}

/// List the browsers that take your pushes
#[utoipa::path(tag = "channels", security(("bearer" = [])), responses(
    (status = 200, description = "All of them, the oldest first.", body = Page<PushSubscription>),
))]
#[get("/v1/me/push-subscriptions")]
async fn list_push_subscriptions(
    app: Data<App>,
    caller: Caller,
) -> Answer<Json<Page<PushSubscription>>> {
    let user = caller.user(Scope::Manage)?;
    let browsers = app.notifier.push.browsers(user).await?.into_iter();
    let browsers = browsers.map(|stored| PushSubscription::of(stored, caller));
    Ok(Json(Page::whole(browsers.collect())))
}

/// Have a browser take your pushes
///
/// Needs a login, and ends with it. An endpoint that is known is taken over. A push is JSON with `title`,
/// `body`, `url`, `lang`, the game's or tournament's id as `tag`, and the number of games that wait for you as `waiting`.
#[utoipa::path(tag = "channels", security(("bearer" = [])), request_body = NewPushSubscription, responses(
    (status = 201, description = "It is subscribed.", body = PushSubscription),
    (status = 409, description = "`limit_reached`: You have 20."),
))]
#[post("/v1/me/push-subscriptions")]
async fn subscribe_to_push(
    app: Data<App>,
    caller: Caller,
    Body(new): Body<NewPushSubscription>,
) -> Answer {
    let keys = (new.keys.p256dh.as_str(), new.keys.auth.as_str());
    let stored = (app.notifier.push).subscribe(caller.login()?, &new.endpoint, keys);
    Ok(HttpResponse::Created().json(PushSubscription::of(stored.await?, caller)))
}

/// Stop pushes to a browser
#[utoipa::path(tag = "channels", security(("bearer" = [])),
    params(("id" = SubscriptionId, Path, description = "The subscription's id.")),
    responses((status = 204, description = "It gets no more.")),
)]
#[delete("/v1/me/push-subscriptions/{id}")]
async fn unsubscribe_from_push(app: Data<App>, caller: Caller, id: Path<SubscriptionId>) -> Answer {
    let user = caller.user(Scope::Manage)?;
    app.notifier.push.unsubscribe(user, *id).await?;
    Ok(HttpResponse::NoContent().finish())
}
