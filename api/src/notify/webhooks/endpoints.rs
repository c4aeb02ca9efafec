//! What owners do with their webhooks.

use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize};
use url::Url;
use utoipa::ToSchema;
use uuid::Uuid;

use super::signature;
use crate::app::App;
use crate::platform::error::{Code, Error};
use crate::platform::ids::UserId;
use crate::platform::secrets;
use crate::store::notify::deliveries::{self, Delivery};
use crate::store::notify::outbox::EventType;
use crate::store::notify::webhooks::{self as store, Format, Webhook};

const MAX_WEBHOOKS: i64 = 10;
const SECRET_BYTES: usize = 32;
/// How long a replaced secret goes on signing beside its successor.
const OVERLAP: Duration = Duration::from_secs(24 * 3600);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewWebhook {
    /// An https URL with a public address, unless the operator admits others.
    #[schema(
        format = "uri",
        max_length = 2048,
        example = "https://bot.example.org/parvis"
    )]
    url: String,
    /// By default `discord` or `slack` for those services' URLs, and otherwise `standard`.
    format: Option<Format>,
    /// By default all, including those that later versions add.
    #[schema(min_items = 1)]
    event_types: Option<Vec<EventType>>,
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct WebhookChange {
    #[schema(
        format = "uri",
        max_length = 2048,
        example = "https://bot.example.org/parvis"
    )]
    url: Option<String>,
    /// Null for all.
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<Vec<EventType>>, min_items = 1)]
    event_types: Option<Option<Vec<EventType>>>,
    /// Disabling it gives up on its pending deliveries, and nothing is kept for it meanwhile.
    enabled: Option<bool>,
}

fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(json: D) -> Result<Option<T>, D::Error> {
    T::deserialize(json).map(Some)
}

/// A webhook with its secret, which is shown only this once.
#[derive(Serialize, ToSchema)]
pub(crate) struct WebhookWithSecret {
    #[serde(flatten)]
    #[schema(inline)]
    webhook: Webhook,
    /// The key for checking `webhook-signature`, as Standard Webhooks libraries take it.
    #[schema(example = "whsec_AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8=")]
    secret: String,
}

async fn admit(app: &App, typed: &str) -> Result<Url, Error> {
    let admitted = app.notifier.courier.guard.admit(typed).await;
    admitted.map_err(|refused| Error::invalid_field("url", refused.to_string()))
}

fn tidy(mut types: Option<Vec<EventType>>) -> Result<Option<Vec<EventType>>, Error> {
    if let Some(types) = &mut types {
        types.sort();
        types.dedup();
        if types.is_empty() {
            let detail = "Name at least one type, or give null for all.";
            return Err(Error::invalid_field("event_types", detail));
        }
    }
    Ok(types)
}

fn usual_format(url: &Url) -> Format {
    match url.domain().unwrap_or_default() {
        "discord.com" | "discordapp.com" | "ptb.discord.com" | "canary.discord.com" => {
            Format::Discord
        }
        "hooks.slack.com" => Format::Slack,
        _ => Format::Standard,
    }
}

pub(crate) async fn create(
    app: &App,
    user: UserId,
    new: NewWebhook,
) -> Result<WebhookWithSecret, Error> {
    let event_types = tidy(new.event_types)?;
    let url = admit(app, &new.url).await?;
    let webhook = Webhook {
        id: Uuid::new_v4(),
        format: new.format.unwrap_or(usual_format(&url)),
        url: url.into(),
        event_types,
        enabled: true,
        disabled_reason: None,
        created_at: app.clock.now(),
    };
    let secret = secrets::random_bytes::<SECRET_BYTES>();
    let mut connection = app.db.connection().await?;
    let tx = connection.transaction().await?;
    if !store::insert(&tx, user, &webhook, &secret, MAX_WEBHOOKS).await? {
        let detail = format!("You have {MAX_WEBHOOKS} webhooks. Delete one first.");
        return Err(Error::refused(Code::LimitReached, detail));
    }
    tx.commit().await?;
    let secret = signature::show(&secret);
    Ok(WebhookWithSecret { webhook, secret })
}

pub(crate) async fn find(app: &App, user: UserId, id: Uuid) -> Result<Webhook, Error> {
    let found = store::find(&app.db, user, id).await?;
    found.ok_or_else(|| Error::refused(Code::NotFound, "You have no webhook with this id."))
}

pub(crate) async fn change(
    app: &App,
    user: UserId,
    id: Uuid,
    change: WebhookChange,
) -> Result<Webhook, Error> {
    let mut webhook = find(app, user, id).await?;
    if let Some(types) = change.event_types {
        webhook.event_types = tidy(types)?;
    }
    if let Some(url) = change.url {
        webhook.url = admit(app, &url).await?.into();
    }
    let mut connection = app.db.connection().await?;
    let tx = connection.transaction().await?;
    store::update(&tx, &webhook).await?;
    match change.enabled {
        Some(true) => store::enable(&tx, id).await?,
        Some(false) => drop(store::disable(&tx, id, "You disabled it.").await?),
        None => {}
    }
    let changed = store::find(&tx, user, id).await?;
    tx.commit().await?;
    Ok(changed.unwrap_or(webhook))
}

pub(crate) async fn rotate(app: &App, webhook: Webhook) -> Result<WebhookWithSecret, Error> {
    let secret = secrets::random_bytes::<SECRET_BYTES>();
    store::rotate(&app.db, webhook.id, &secret, app.clock.now() + OVERLAP).await?;
    let secret = signature::show(&secret);
    Ok(WebhookWithSecret { webhook, secret })
}

/// Queues an earlier delivery `again`, or else a ping.
pub(crate) async fn send(
    app: &App,
    webhook: &Webhook,
    again: Option<Uuid>,
) -> Result<Delivery, Error> {
    if !webhook.enabled {
        let detail = "Enable it first, with PATCH and {\"enabled\": true}.";
        return Err(Error::refused(Code::WebhookDisabled, detail));
    }
    let now = app.clock.now();
    let queued = match again {
        Some(id) => deliveries::redeliver(&app.db, webhook.id, id, now).await?,
        None => deliveries::ping(&app.db, webhook.id, now).await?,
    };
    app.notifier.courier.wake();
    queued.ok_or_else(|| Error::refused(Code::NotFound, "This webhook has no such delivery."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chat_apps_are_known_by_their_hosts() {
        let format = |url| usual_format(&Url::parse(url).unwrap());
        assert_eq!(
            format("https://Discord.com/api/webhooks/1/a"),
            Format::Discord
        );
        assert_eq!(format("https://hooks.slack.com/services/a"), Format::Slack);
        assert_eq!(format("https://discord.com.example.org/"), Format::Standard);
    }
}
