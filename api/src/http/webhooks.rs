//! One's webhooks and their deliveries. All of it needs the scope `manage`.

use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, delete, get, patch, post};
use jiff::Timestamp;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::kit::{Answer, Body, Page, PageQuery};
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::notify::webhooks::endpoints::{self, NewWebhook, WebhookChange, WebhookWithSecret};
use crate::store::notify::deliveries::{self, Delivery, DeliveryStatus};
use crate::store::notify::webhooks::{self, Webhook};

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(create_webhook)
        .service(list_webhooks)
        .service(get_webhook)
        .service(update_webhook)
        .service(delete_webhook)
        .service(rotate_webhook_secret)
        .service(ping_webhook)
        .service(list_deliveries)
        .service(redeliver);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct WebhookPath {
    /// The webhook's id.
    id: Uuid,
}

async fn own(app: &App, caller: Caller, id: Uuid) -> Answer<Webhook> {
    Ok(endpoints::find(app, caller.user(Scope::Manage)?, id).await?)
}

/// Add a webhook
///
/// Your notifications are posted to it from now on. This document's `webhooks` section shows them.
#[utoipa::path(tag = "webhooks", security(("bearer" = [])), request_body = NewWebhook, responses(
    (status = 201, description = "The webhook. Keep its secret.", body = WebhookWithSecret),
    (status = 409, description = "`limit_reached`: You have 10 webhooks."),
))]
#[post("/v1/me/webhooks")]
async fn create_webhook(app: Data<App>, caller: Caller, body: Body<NewWebhook>) -> Answer {
    let created = endpoints::create(&app, caller.user(Scope::Manage)?, body.0).await?;
    Ok(HttpResponse::Created().json(created))
}

/// List your webhooks
#[utoipa::path(tag = "webhooks", security(("bearer" = [])), responses(
    (status = 200, description = "Oldest first.", body = Page<Webhook>),
))]
#[get("/v1/me/webhooks")]
async fn list_webhooks(app: Data<App>, caller: Caller) -> Answer<Json<Page<Webhook>>> {
    let all = webhooks::list(&app.db, caller.user(Scope::Manage)?).await?;
    Ok(Json(Page::whole(all)))
}

/// Get a webhook
#[utoipa::path(tag = "webhooks", security(("bearer" = [])), params(WebhookPath), responses(
    (status = 200, description = "The webhook.", body = Webhook),
))]
#[get("/v1/me/webhooks/{id}")]
async fn get_webhook(
    app: Data<App>,
    caller: Caller,
    path: Path<WebhookPath>,
) -> Answer<Json<Webhook>> {
    own(&app, caller, path.id).await.map(Json)
}

/// Change, enable or disable a webhook
#[utoipa::path(tag = "webhooks", security(("bearer" = [])), params(WebhookPath), request_body = WebhookChange, responses(
    (status = 200, description = "The webhook as it is now.", body = Webhook),
))]
#[patch("/v1/me/webhooks/{id}")]
async fn update_webhook(
    app: Data<App>,
    caller: Caller,
    path: Path<WebhookPath>,
    body: Body<WebhookChange>,
) -> Answer<Json<Webhook>> {
    let user = caller.user(Scope::Manage)?;
    Ok(Json(endpoints::change(&app, user, path.id, body.0).await?))
}

/// Delete a webhook
#[utoipa::path(tag = "webhooks", security(("bearer" = [])), params(WebhookPath), responses(
    (status = 204, description = "It is gone, with its deliveries."),
))]
#[delete("/v1/me/webhooks/{id}")]
async fn delete_webhook(app: Data<App>, caller: Caller, path: Path<WebhookPath>) -> Answer {
    webhooks::delete(&app.db, own(&app, caller, path.id).await?.id).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Replace a webhook's secret
///
/// For 24 hours, deliveries are signed with both the new secret and the one before.
#[utoipa::path(tag = "webhooks", security(("bearer" = [])), params(WebhookPath), responses(
    (status = 200, description = "The webhook with its new secret.", body = WebhookWithSecret),
))]
#[post("/v1/me/webhooks/{id}/secret")]
async fn rotate_webhook_secret(
    app: Data<App>,
    caller: Caller,
    path: Path<WebhookPath>,
) -> Answer<Json<WebhookWithSecret>> {
    Ok(Json(
        endpoints::rotate(&app, own(&app, caller, path.id).await?).await?,
    ))
}

/// Test a webhook
///
/// Queues a `webhook.ping`, which is tried once. The list of deliveries shows how it went.
#[utoipa::path(tag = "webhooks", security(("bearer" = [])), params(WebhookPath), responses(
    (status = 202, description = "The pending delivery.", body = Delivery),
    (status = 409, description = "`webhook_disabled`: Enable it first."),
))]
#[post("/v1/me/webhooks/{id}/ping")]
async fn ping_webhook(app: Data<App>, caller: Caller, path: Path<WebhookPath>) -> Answer {
    let webhook = own(&app, caller, path.id).await?;
    Ok(HttpResponse::Accepted().json(endpoints::send(&app, &webhook, None).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct DeliveryFilter {
    /// Only those with this status.
    #[param(nullable = false)]
    status: Option<DeliveryStatus>,
}

/// List a webhook's deliveries
#[utoipa::path(tag = "webhooks", security(("bearer" = [])), params(WebhookPath, DeliveryFilter, PageQuery), responses(
    (status = 200, description = "Those of the last 7 days with their attempts, newest first.", body = Page<Delivery>),
))]
#[get("/v1/me/webhooks/{id}/deliveries")]
async fn list_deliveries(
    app: Data<App>,
    caller: Caller,
    path: Path<WebhookPath>,
    filter: Query<DeliveryFilter>,
    page: Query<PageQuery>,
) -> Answer<Json<Page<Delivery>>> {
    let limit = page.limit()?;
    let (time, id) = page.after()?.unwrap_or((Timestamp::MAX, Uuid::max()));
    // PostgreSQL's calendar begins later than a cursor's can.
    let before = (time.max(Timestamp::UNIX_EPOCH), id);
    let webhook = own(&app, caller, path.id).await?;
    let items = deliveries::list(&app.db, webhook.id, filter.status, before, limit + 1).await?;
    Ok(Json(Page::cut(items, limit, |item| {
        (item.created_at, item.id)
    })))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct DeliveryPath {
    /// The webhook's id.
    id: Uuid,
    /// The delivery's id.
    delivery: Uuid,
}

/// Send a delivery again
///
/// It goes now, under the same `webhook-id`, and is retried as a new one would be.
#[utoipa::path(tag = "webhooks", security(("bearer" = [])), params(DeliveryPath), responses(
    (status = 202, description = "The pending delivery.", body = Delivery),
    (status = 409, description = "`webhook_disabled`: Enable it first."),
))]
#[post("/v1/me/webhooks/{id}/deliveries/{delivery}/redelivery")]
async fn redeliver(app: Data<App>, caller: Caller, path: Path<DeliveryPath>) -> Answer {
    let webhook = own(&app, caller, path.id).await?;
    let delivery = endpoints::send(&app, &webhook, Some(path.delivery)).await?;
    Ok(HttpResponse::Accepted().json(delivery))
}
