//! What owners do with their webhooks.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use parvis_domain::text;
use url::Url;
use uuid::Uuid;

use super::sender::WebhookSender;
use super::signature;
use crate::accounts::{Creation, Grant};
use crate::database::Database;
use crate::languages;
use crate::platform::clock::Clock;
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::{DeliveryId, UserId, WebhookId};
use crate::platform::rate_limits::{RateLimiter, RateLimits};
use crate::platform::secrets;
use crate::store::notify::deliveries::{self, Delivery, DeliveryStatus};
use crate::store::notify::notice::EventType;
use crate::store::notify::webhooks::{self as store, Format, Webhook};

const MAX_WEBHOOKS: i64 = 10;
const SECRET_BYTES: usize = 32;
/// How long a replaced secret goes on signing beside its successor.
const OVERLAP: Duration = Duration::from_secs(24 * 3600);

/// A method that takes a [`Webhook`] trusts that it came from [`find`](Self::find).
pub(crate) struct Webhooks {
    db: Database,
    clock: Clock,
    sender: Arc<WebhookSender>,
    /// Each is a request to somebody else's server, and a row for a week.
    asked_for: RateLimiter<UserId>,
}

/// What is `None` stays as it is.
pub(crate) struct WebhookEdit {
    pub(crate) url: Option<String>,
    pub(crate) event_types: Option<Option<Vec<EventType>>>,
    pub(crate) language: Option<Option<String>>,
    pub(crate) enabled: Option<bool>,
}

impl Webhooks {
    pub(in crate::notify) fn new(sender: &Arc<WebhookSender>, limits: &RateLimits) -> Self {
        Self {
            db: sender.db.clone(),
            clock: sender.clock.clone(),
            sender: Arc::clone(sender),
            asked_for: limits.limiter(text!("hook-limited-requests"), 300, Duration::from_secs(10)),
        }
    }

    /// Returns the webhook, and its secret as its owner is shown it.
    pub(crate) async fn create(
        &self,
        (user, grant): (UserId, Grant),
        url: &str,
        format: Option<Format>,
        event_types: Option<Vec<EventType>>,
        language: Option<&str>,
    ) -> Result<(Webhook, String), Error> {
        let event_types = tidy(event_types)?;
        let language = self.tag_of(language)?.map(str::to_owned);
        let url = self.admit(url).await?;
        let webhook = Webhook {
            id: WebhookId(Uuid::new_v4()),
            format: format.unwrap_or(usual_format(&url)),
            url: url.into(),
            event_types,
            language,
            disabled_reason: None,
            created_at: self.clock.now(),
        };
        let secret = secrets::random_bytes::<SECRET_BYTES>();
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        if !store::insert(&tx, user, &webhook, &secret, MAX_WEBHOOKS).await? {
            let detail = text!("hook-too-many", most = MAX_WEBHOOKS);
            return Err(Error::refused(Code::LimitReached, detail));
        }
        grant.owns(&tx, Creation::Webhook(webhook.id)).await?;
        tx.commit().await?;
        Ok((webhook, signature::show(&secret)))
    }

    /// Oldest first.
    pub(crate) async fn list(&self, user: UserId) -> Result<Vec<Webhook>, ServerError> {
        Ok(store::list(&self.db, user).await?)
    }

    pub(crate) async fn find(&self, user: UserId, id: WebhookId) -> Result<Webhook, Error> {
        let found = store::find(&self.db, user, id).await?;
        found.ok_or_else(|| Error::refused(Code::NotFound, text!("hook-not-found")))
    }

    pub(crate) async fn edit(
        &self,
        (user, grant): (UserId, Grant),
        id: WebhookId,
        edit: WebhookEdit,
    ) -> Result<Webhook, Error> {
        let before = self.find(user, id).await?;
        let types = edit.event_types.map(tidy).transpose()?;
        let language = edit
            .language
            .map(|typed| self.tag_of(typed.as_deref()))
            .transpose()?;
        let url = match edit.url {
            Some(url) => Some(self.admit(&url).await?),
            None => None,
        };
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        let (url, types) = (
            url.as_ref().map(Url::as_str),
            types.as_ref().map(Option::as_deref),
        );
        store::update(&tx, id, url, types, language).await?;
        // An app that points the user's own webhook elsewhere has as good as made a new one.
        if url.is_some_and(|url| url != before.url) {
            grant.owns(&tx, Creation::Webhook(id)).await?;
        }
        match edit.enabled {
            Some(true) => store::enable(&tx, id).await?,
            Some(false) => drop(store::disable(&tx, id, &text!("hook-disabled-by-owner")).await?),
            None => {}
        }
        let changed = store::find(&tx, user, id).await?;
        tx.commit().await?;
        Ok(changed.unwrap_or(before))
    }

    pub(crate) async fn delete(&self, webhook: &Webhook) -> Result<(), ServerError> {
        Ok(store::delete(&self.db, webhook.id).await?)
    }

    /// Returns the new secret as its owner is shown it.
    pub(crate) async fn rotate_secret(&self, webhook: &Webhook) -> Result<String, ServerError> {
        let secret = secrets::random_bytes::<SECRET_BYTES>();
        store::rotate(&self.db, webhook.id, &secret, self.clock.now() + OVERLAP).await?;
        Ok(signature::show(&secret))
    }

    /// Newest first, from `before` back.
    pub(crate) async fn deliveries(
        &self,
        webhook: &Webhook,
        status: Option<DeliveryStatus>,
        before: Option<(Timestamp, DeliveryId)>,
        limit: usize,
    ) -> Result<Vec<Delivery>, ServerError> {
        let (time, id) = before.unwrap_or((Timestamp::MAX, DeliveryId(Uuid::max())));
        // PostgreSQL's calendar begins later than a cursor's can.
        let before = (time.max(Timestamp::UNIX_EPOCH), id);
        Ok(deliveries::list(&self.db, webhook.id, status, before, limit).await?)
    }

    /// Queues an earlier delivery `again`, or else a ping.
    pub(crate) async fn send(
        &self,
        owner: UserId,
        webhook: &Webhook,
        again: Option<DeliveryId>,
    ) -> Result<Delivery, Error> {
        if !webhook.is_enabled() {
            let detail = text!("hook-enable-first");
            return Err(Error::refused(Code::WebhookDisabled, detail));
        }
        self.asked_for.take(owner)?;
        let now = self.clock.now();
        let queued = match again {
            Some(id) => deliveries::redeliver(&self.db, webhook.id, id, now).await?,
            None => deliveries::ping(&self.db, webhook.id, now).await?,
        };
        self.sender.wake_queues();
        queued.ok_or_else(|| Error::refused(Code::NotFound, text!("hook-no-such-delivery")))
    }

    fn tag_of(&self, typed: Option<&str>) -> Result<Option<&'static str>, Error> {
        let tag = |typed| Ok(languages::named(self.sender.languages, typed)?.tag());
        typed.map(tag).transpose()
    }

    async fn admit(&self, typed: &str) -> Result<Url, Error> {
        let admitted = self.sender.client.admit(typed).await;
        admitted.map_err(|refused| Error::invalid_field("url", refused))
    }
}

fn tidy(mut types: Option<Vec<EventType>>) -> Result<Option<Vec<EventType>>, Error> {
    if let Some(types) = &mut types {
        types.sort();
        types.dedup();
        if types.is_empty() {
            return Err(Error::invalid_field("event_types", text!("hook-no-types")));
        }
    }
    Ok(types)
}

pub(in crate::notify) fn usual_format(url: &Url) -> Format {
    match url.domain().unwrap_or_default() {
        "discord.com" | "discordapp.com" | "ptb.discord.com" | "canary.discord.com" => {
            Format::Discord
        }
        "hooks.slack.com" => Format::Slack,
        _ => Format::Standard,
    }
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
