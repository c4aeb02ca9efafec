//! Claiming due deliveries, posting them, and acting on the answers.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::json;
use uuid::Uuid;

use super::chat_apps;
use super::retry::{self, Verdict};
use crate::app::App;
use crate::notify::news::{self, Readers};
use crate::notify::payload;
use crate::platform::error::Error;
use crate::platform::secrets;
use crate::store::notify::deliveries::{self, Attempt, Claimed, DeliveryStatus, Next, Room};
use crate::store::notify::mail_queue::{self, AboutAccount, AccountMail};
use crate::store::notify::mailboxes;
use crate::store::notify::outbox::{EventType, Notice};
use crate::store::notify::webhooks::{self, Format, Webhook};

const POLL: Duration = Duration::from_secs(1);
/// Lets a busy process claim several deliveries with each statement.
const REST: Duration = Duration::from_millis(5);
/// After this long, another process takes over a delivery that this one did not finish.
const LEASE: Duration = Duration::from_secs(45);
const AT_ONCE: usize = 1024;
/// A receiver that hangs holds no more than this of the room.
const AT_ONCE_PER_WEBHOOK: usize = 8;

pub(in crate::notify) fn start(app: &Arc<App>) {
    app.workers.every("webhooks", REST, app, |app| async move {
        let claimed = claim(&app).await;
        app.workers.idle(&app.notifier.courier.due, POLL).await;
        claimed
    });
}

async fn claim(app: &Arc<App>) -> Result<(), Error> {
    let under_way = app.notifier.courier.under_way.lock().clone();
    let room = Room {
        in_all: AT_ONCE - under_way.values().sum::<usize>(),
        per_webhook: AT_ONCE_PER_WEBHOOK,
        under_way,
    };
    let now = app.clock.now();
    for delivery in deliveries::claim(&app.db, &room, now, now + LEASE).await? {
        let place = Place::take(app, delivery.webhook.id);
        app.workers.spawn(async move {
            if let Err(error) = deliver(&place.app, &delivery).await {
                tracing::warn!(delivery = %delivery.id, error = %error, "a delivery waits for its lease to end");
            }
            drop(place);
        });
    }
    Ok(())
}

/// A delivery's share of the room, given back even after a panic.
struct Place {
    app: Arc<App>,
    webhook: Uuid,
}

impl Place {
    fn take(app: &Arc<App>, webhook: Uuid) -> Self {
        let mut under_way = app.notifier.courier.under_way.lock();
        *under_way.entry(webhook).or_default() += 1;
        let app = Arc::clone(app);
        Self { app, webhook }
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let courier = &self.app.notifier.courier;
        let mut under_way = courier.under_way.lock();
        if let Some(count @ 2..) = under_way.remove(&self.webhook) {
            under_way.insert(self.webhook, count - 1);
        }
        courier.wake();
    }
}

async fn deliver(app: &App, delivery: &Claimed) -> Result<(), Error> {
    let courier = &app.notifier.courier;
    let body = {
        let _connection = courier.database.acquire().await;
        match compose(app, delivery).await {
            Ok(Some(body)) => body,
            Err(error @ Error::Server(_)) => return Err(error),
            // Nothing is left to tell, or the game cannot be read.
            _ => {
                let skipped = Next::End(DeliveryStatus::Skipped);
                return Ok(deliveries::record(&app.db, delivery, None, skipped).await?);
            }
        }
    };
    let (at, started) = (app.clock.now(), Instant::now());
    let (http_status, retry_after, error) = match courier.client.post(delivery, body).await {
        Ok(answer) => (Some(answer.status), answer.retry_after, answer.excerpt),
        Err(why) => (None, None, why),
    };
    let verdict = retry::judge(delivery.webhook.format, http_status);
    let attempt = Attempt {
        at,
        duration_ms: started.elapsed().as_millis() as u32,
        http_status,
        error: (verdict != Verdict::Delivered).then_some(error),
    };
    let _connection = courier.database.acquire().await;
    settle(app, delivery, &attempt, verdict, retry_after).await
}

async fn compose(app: &App, delivery: &Claimed) -> Result<Option<Vec<u8>>, Error> {
    let webhook = &delivery.webhook;
    let body = match (&delivery.notice, webhook.format) {
        _ if !webhook.enabled => None,
        (Some(notice), Format::Standard) => {
            let notification = payload::build(app, notice).await?;
            notification.map(|notification| serde_json::to_vec(&notification))
        }
        (None, Format::Standard) => Some(serde_json::to_vec(&json!({
            "type": EventType::WebhookPing,
            "timestamp": delivery.created_at,
            "data": {"webhook_id": webhook.id},
        }))),
        (Some(notice), format) => {
            let text = for_people(app, webhook, notice).await?;
            text.map(|text| serde_json::to_vec(&chat_apps::body(format, &text)))
        }
        (None, format) => Some(serde_json::to_vec(&chat_apps::body(
            format,
            chat_apps::PING,
        ))),
    };
    body.transpose().map_err(Error::internal)
}

async fn for_people(
    app: &App,
    webhook: &Webhook,
    notice: &Notice,
) -> Result<Option<String>, Error> {
    let game = app.games.load(notice.game).await?;
    let types = webhook.event_types.as_ref();
    let hears_of_turns = types.is_none_or(|types| types.contains(&EventType::TurnReady));
    if hears_of_turns && news::starts_with_turn(&game, notice) {
        return Ok(None);
    }
    let news = news::gather(app, &game, &[notice], Readers::Channel).await?;
    let recipient = app.accounts.directory.look_up(&[notice.user]).await?;
    Ok(news.map(|news| chat_apps::tell(webhook.format, &recipient[0].name, &news)))
}

async fn settle(
    app: &App,
    delivery: &Claimed,
    attempt: &Attempt,
    verdict: Verdict,
    retry_after: Option<Duration>,
) -> Result<(), Error> {
    let (courier, webhook) = (&app.notifier.courier, delivery.webhook.id);
    let now = app.clock.now();
    if verdict == Verdict::Delivered {
        courier.delivered.inc();
        let delivered = Next::End(DeliveryStatus::Delivered);
        deliveries::record(&app.db, delivery, Some(attempt), delivered).await?;
        return Ok(deliveries::note_success(&app.db, webhook, now).await?);
    }
    courier.failed.inc();
    if let Some(wait) = retry_after {
        webhooks::pause(&app.db, webhook, now + wait).await?;
    }
    // Whoever sends a ping is watching, and can send another.
    let retried = verdict == Verdict::TryAgain && delivery.notice.is_some();
    let [jitter] = secrets::random_bytes();
    let wait = retry::wait(delivery.failures, jitter).filter(|_| retried);
    let next = match wait {
        Some(wait) => Next::Retry(now + wait.max(retry_after.unwrap_or_default())),
        None => Next::End(DeliveryStatus::Failed),
    };
    deliveries::record(&app.db, delivery, Some(attempt), next).await?;

    match (verdict, attempt.http_status) {
        (Verdict::Gone, Some(status)) => {
            disable(app, delivery, &format!("It answered with status {status}.")).await
        }
        _ if retried && wait.is_none() && !delivery.endpoint_lives => {
            disable(app, delivery, "It has taken nothing for three days.").await
        }
        _ => Ok(()),
    }
}

async fn disable(app: &App, delivery: &Claimed, reason: &str) -> Result<(), Error> {
    let mut connection = app.db.connection().await?;
    let tx = connection.transaction().await?;
    let webhook = delivery.webhook.id;
    if webhooks::disable(&tx, webhook, reason).await? {
        let detail = format!("Your webhook {webhook} has been disabled. {reason}");
        let mailbox = mailboxes::open(&tx, delivery.owner).await?;
        if let Some(address) = mailbox.and_then(|mailbox| mailbox.address) {
            let mail = AboutAccount {
                kind: AccountMail::WebhookDisabled,
                address,
                detail: Some(detail),
            };
            mail_queue::enqueue(&tx, delivery.owner, &mail, app.clock.now()).await?;
        }
    }
    tx.commit().await?;
    app.notifier.mailer.wake();
    Ok(())
}
