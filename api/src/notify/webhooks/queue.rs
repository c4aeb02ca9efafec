//! The channel for one kind of webhook: it claims due deliveries and has them written and sent.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use parvis_domain::internal::text::Language;

use super::sender::WebhookSender;
use crate::notify::channel::Channel;
use crate::notify::content::Audience;
use crate::notify::piles::RETRY_NEWER_TOURNAMENT;
use crate::notify::text::language_of;
use crate::platform::error::ServerError;
use crate::platform::fair_queue::FairQueue;
use crate::platform::ids::{UserId, WebhookId};
use crate::platform::leased_queue::{self, Lease, LeasedQueue};
use crate::platform::party::Party;
use crate::platform::tally::{Counted, Tally};
use crate::platform::workers::{Wakeup, Workers};
use crate::play::LoadError;
use crate::store::notify::deliveries::{self, Claimed, DeliveryStatus, Next, Wanted};
use crate::store::notify::outbox::Enqueue;
use crate::store::notify::preferences;
use crate::store::notify::tables::ChannelTables;
use crate::store::notify::webhooks::Format;

/// All that one kind of webhook adds to a [`WebhookChannel`].
pub(in crate::notify) trait WebhookBody: 'static {
    type Audience: Audience;

    /// For the log.
    const NAME: &'static str;
    const FORMATS: &'static [Format];
    /// A receiver that hangs holds up no more deliveries than this.
    const AT_ONCE_PER_WEBHOOK: usize = 8;
    /// Whether a person reads it, who may have muted a game or be asleep.
    const IS_FOR_PEOPLE: bool = false;

    fn enqueue() -> Enqueue;

    /// The JSON to post. `None` if there is nothing to tell.
    fn compose(
        view: &Self::Audience,
        delivery: &Claimed,
        language: &'static Language,
    ) -> impl Future<Output = Result<Option<String>, LoadError>> + Send;
}

/// Writing a body may take a replay, so one account's deliveries get only some of these.
const WRITING_AT_ONCE: usize = 4;
const WRITING_FOR_ONE: usize = 2;
/// How soon a delivery that waits for the morning follows a change of the quiet hours.
const LOOK_AGAIN: Duration = Duration::from_mins(15);

pub(in crate::notify) struct WebhookChannel<Body: WebhookBody> {
    view: Body::Audience,
    sender: Arc<WebhookSender>,
    due: Wakeup,
    under_way: Tally<WebhookId>,
    writing: FairQueue,
}

impl<Body: WebhookBody> WebhookChannel<Body> {
    pub(in crate::notify) fn new(view: Body::Audience, sender: &Arc<WebhookSender>) -> Self {
        Self {
            view,
            sender: Arc::clone(sender),
            due: sender.new_wakeup(),
            under_way: Tally::default(),
            writing: FairQueue::new(WRITING_AT_ONCE, WRITING_FOR_ONE, usize::MAX),
        }
    }

    /// `None` if the delivery is not wanted at all.
    async fn time_to_send(
        &self,
        Claimed {
            webhook, envelope, ..
        }: &Claimed,
        now: Timestamp,
    ) -> Result<Option<Timestamp>, ServerError> {
        if !webhook.is_enabled() {
            return Ok(None);
        }
        let preferences = match Body::IS_FOR_PEOPLE && envelope.notice.subject().is_some() {
            true => preferences::of(&self.sender.db, envelope.to).await?,
            false => None,
        };
        Ok(match preferences {
            Some(own) if own.has_muted(&envelope.notice) => None,
            Some(own) if own.quiet_in_chat_apps => Some(own.after_quiet_hours(now)),
            _ => Some(now),
        })
    }

    /// The body to post, or `None` once the delivery has been skipped or left for later.
    async fn prepare(&self, delivery: &Claimed) -> Result<Option<String>, ServerError> {
        let _turn = self.writing.turn().await?;
        let (db, _share) = (&self.sender.db, self.sender.database_share.acquire().await);
        let now = self.sender.clock.now();
        let time = self.time_to_send(delivery, now).await?;
        if let Some(later) = time.filter(|time| *time > now) {
            deliveries::release(db, delivery, later.min(now + LOOK_AGAIN)).await?;
            return Ok(None);
        }
        if time.is_some() {
            let language = language_of(self.sender.languages, delivery.webhook.language.as_deref());
            match Body::compose(&self.view, delivery, language).await {
                Ok(Some(body)) => return Ok(Some(body)),
                Err(LoadError::Server(error)) => return Err(error),
                Err(LoadError::Newer(cause)) => {
                    tracing::info!(delivery = %delivery.id, %cause, "a delivery is left to a newer process");
                    let again = match delivery.envelope.notice.tournament_news() {
                        Some(_) => now + RETRY_NEWER_TOURNAMENT,
                        None => now,
                    };
                    deliveries::release(db, delivery, again).await?;
                    return Ok(None);
                }
                Ok(None)
                | Err(
                    LoadError::NotFound | LoadError::NoSuchEntry { .. } | LoadError::Damaged { .. },
                ) => {}
            }
        }
        deliveries::record(db, delivery, None, Next::End(DeliveryStatus::Skipped)).await?;
        Ok(None)
    }
}

impl<Body: WebhookBody> Channel for WebhookChannel<Body> {
    type Audience = Body::Audience;

    const TABLES: &'static ChannelTables = &deliveries::TABLES;

    fn enqueue() -> Enqueue {
        Body::enqueue()
    }

    fn wake(&self, _: &[UserId]) {
        self.due.wake();
    }

    fn start(self: Arc<Self>, workers: &Workers) {
        let clock = self.sender.clock.clone();
        leased_queue::start(self, workers, &clock);
    }
}

impl<Body: WebhookBody> LeasedQueue for WebhookChannel<Body> {
    type Job = UnderWay;

    const NAME: &'static str = Body::NAME;
    const AT_ONCE: usize = 1024;
    const LEASE: Duration = Duration::from_secs(45);
    const POLL: Duration = Duration::from_secs(1);
    const REST: Duration = Duration::from_millis(5);

    fn wakeup(&self) -> &Wakeup {
        &self.due
    }

    async fn claim(&self, limit: usize, lease: Lease) -> Result<Vec<UnderWay>, ServerError> {
        let wanted = Wanted {
            formats: Body::FORMATS,
            passed_over: &self.view.passed_over(),
            in_all: limit,
            per_webhook: Body::AT_ONCE_PER_WEBHOOK,
            under_way: &self.under_way,
        };
        let claimed = deliveries::claim(&self.sender.db, &wanted, lease).await?;
        let count = |delivery: Claimed| UnderWay {
            _counted: self.under_way.add(delivery.webhook.id),
            delivery,
        };
        Ok(claimed.into_iter().map(count).collect())
    }

    async fn work(&self, job: UnderWay, _: Lease) -> Result<(), ServerError> {
        let owner = Party::of(job.delivery.envelope.to);
        match owner.charge(self.prepare(&job.delivery)).await? {
            Some(body) => self.sender.send(&job.delivery, body).await,
            None => Ok(()),
        }
    }
}

/// A delivery that counts against its webhook until it is dropped.
pub(in crate::notify) struct UnderWay {
    delivery: Claimed,
    _counted: Counted<WebhookId>,
}
