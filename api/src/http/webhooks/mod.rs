//! One's webhooks and their deliveries. All of it needs the scope `manage`.

mod bodies;

use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, delete, get, patch, post};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;

use super::kit::{Answer, Body, Page, PageQuery};
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::notify::{self, DeliveryStatus, WebhookEdit};
use crate::platform::ids::{DeliveryId, WebhookId};
pub(super) use bodies::Webhook;
use bodies::{Delivery, NewWebhook, WebhookChange, WebhookWithSecret};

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
    id: WebhookId,
}

async fn own(app: &App, caller: Caller, id: WebhookId) -> Answer<notify::Webhook> {
    Ok(app
        .notifier
        .webhooks
        .find(caller.user(Scope::Manage)?, id)
        .await?)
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
    let (user, new) = (caller.user(Scope::Manage)?, body.0);
    let webhooks = &app.notifier.webhooks;
    let (webhook, secret) = webhooks
        .create(
            (user, caller.grant),
            &new.url,
            new.format,
            new.event_types,
            new.language.as_deref(),
        )
        .await?;
    let created = WebhookWithSecret {
        webhook: webhook.into(),
        secret,
    };
    Ok(HttpResponse::Created().json(created))
}

/// List your webhooks
#[utoipa::path(tag = "webhooks", security(("bearer" = [])), responses(
    (status = 200, description = "Oldest first.", body = Page<Webhook>),
))]
#[get("/v1/me/webhooks")]
async fn list_webhooks(app: Data<App>, caller: Caller) -> Answer<Json<Page<Webhook>>> {
    let all = app
        .notifier
        .webhooks
        .list(caller.user(Scope::Manage)?)
        .await?;
    Ok(Json(Page::whole(
        all.into_iter().map(Webhook::from).collect(),
    )))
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
    Ok(Json(own(&app, caller, path.id).await?.into()))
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
    let edit = WebhookEdit {
        url: body.0.url,
        event_types: body.0.event_types,
        language: body.0.language,
        enabled: body.0.enabled,
    };
    let changed = app
        .notifier
        .webhooks
        .edit((user, caller.grant), path.id, edit)
        .await?;
    Ok(Json(changed.into()))
}

/// Delete a webhook
#[utoipa::path(tag = "webhooks", security(("bearer" = [])), params(WebhookPath), responses(
    (status = 204, description = "It is gone, with its deliveries."),
))]
#[delete("/v1/me/webhooks/{id}")]
async fn delete_webhook(app: Data<App>, caller: Caller, path: Path<WebhookPath>) -> Answer {
    let webhook = own(&app, caller, path.id).await?;
    app.notifier.webhooks.delete(&webhook).await?;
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
    let webhook = own(&app, caller, path.id).await?;
    let secret = app.notifier.webhooks.rotate_secret(&webhook).await?;
    Ok(Json(WebhookWithSecret {
        webhook: webhook.into(),
        secret,
    }))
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
    let delivery = app
        .notifier
        .webhooks
        .send(caller.identity(), &webhook, None)
        .await?;
    Ok(HttpResponse::Accepted().json(Delivery::from(delivery)))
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
    let (limit, before) = (page.limit()?, page.after()?);
    let webhook = own(&app, caller, path.id).await?;
    let webhooks = &app.notifier.webhooks;
    let found = webhooks
        .deliveries(&webhook, filter.status, before, limit + 1)
        .await?;
    let items: Vec<_> = found.into_iter().map(Delivery::from).collect();
    Ok(Json(Page::cut(items, limit, |item| {
        (item.created_at, item.id)
    })))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct DeliveryPath {
    /// The webhook's id.
    id: WebhookId,
    /// The delivery's id.
    delivery: DeliveryId,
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
    let delivery = app
        .notifier
        .webhooks
        .send(caller.identity(), &webhook, Some(path.delivery))
        .await?;
    Ok(HttpResponse::Accepted().json(Delivery::from(delivery)))
}
