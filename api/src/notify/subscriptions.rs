//! The queue that push and Telegram share: it claims a subscription for which something is due,
//! applies its user's preferences, and has a [`Messenger`] send one subject's notices as one message.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use parvis_domain::internal::text::{Language, Languages, Text};
use prometheus_client::metrics::counter::Counter;

use super::Dependencies;
use super::channel::Channel;
use super::content::Audience;
use super::piles::{Pile, Unsent, due_piles, ids, retry_wait};
use super::text::language_of;
use crate::database::Database;
use crate::platform::clock::Clock;
use crate::platform::error::ServerError;
use crate::platform::ids::UserId;
use crate::platform::leased_queue::{self, Lease, LeasedQueue};
use crate::platform::party::Party;
use crate::platform::workers::{Wakeup, Workers};
use crate::play::LoadError;
use crate::store::notify::notice::Notice;
use crate::store::notify::outbox::Enqueue;
use crate::store::notify::outcomes;
use crate::store::notify::subscription_queue::{self, QUEUE};
use crate::store::notify::subscriptions::{self, Medium, Subscription};
use crate::store::notify::tables::ChannelTables;

/// All that one medium adds to a [`SubscriptionChannel`].
pub(super) trait Messenger: Send + Sync + 'static {
    type Audience: Audience;

    /// For the log and for metrics.
    const NAME: &'static str;
    const MEDIUM: Medium;
    /// The least time between two messages to one address.
    const PACE: Duration;

    fn view(&self) -> &Self::Audience;

    /// `notices` are of one game or tournament, or else all tests.
    fn tell(
        &self,
        to: &Subscription,
        notices: &[&Notice],
        language: &'static Language,
    ) -> impl Future<Output = Result<Outcome, LoadError>> + Send;
}

pub(super) enum Outcome {
    Sent,
    Unsent(Unsent),
    /// With the reason, for the user to read.
    Failed(Failure, Text),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Failure {
    /// No message will ever be taken.
    Gone,
    /// This one will not.
    Refused,
    /// It may go better later.
    Passing,
    /// All is well, but the service wants a rest.
    TooFast(Duration),
}

pub(super) struct SubscriptionChannel<M> {
    /// Without one, this process still queues notices, for a process that has.
    messenger: Option<Arc<M>>,
    db: Database,
    clock: Clock,
    languages: &'static Languages,
    due: Wakeup,
    sent: Counter,
    failed: Counter,
}

impl<M: Messenger> SubscriptionChannel<M> {
    pub(super) fn new(messenger: Option<Arc<M>>, with: &Dependencies<'_>) -> Self {
        let counter = |what, help| (with.metrics).counter(&format!("{}_{what}", M::NAME), help);
        Self {
            messenger,
            db: with.db.clone(),
            clock: with.clock.clone(),
            languages: with.languages,
            due: Wakeup::default(),
            sent: counter("sent", "Messages that were taken"),
            failed: counter("failed", "Attempts that failed"),
        }
    }

    pub(super) fn messenger(&self) -> Option<&Arc<M>> {
        self.messenger.as_ref()
    }

    /// Settles piles until one has needed a message. The others stay due for the next round.
    async fn send_next(&self, messenger: &M, to: &Subscription) -> Result<(), ServerError> {
        let (db, passed_over) = (&self.db, messenger.view().passed_over());
        let (waiting, malformed) = subscription_queue::waiting(db, to.id, &passed_over).await?;
        if !malformed.is_empty() {
            tracing::warn!(channel = M::NAME, "unreadable notices are dropped");
            subscription_queue::finish(db, &malformed).await?;
        }
        let now = self.clock.now();
        for pile in due_piles(&waiting, now) {
            match self.try_pile(messenger, to, &pile, now).await? {
                Outcome::Unsent(Unsent::PassOver) => {}
                Outcome::Unsent(Unsent::Discard) => {
                    subscription_queue::finish(db, &ids(pile)).await?
                }
                Outcome::Unsent(Unsent::HoldUntil(time)) => {
                    let held = Vec::from_iter(pile.iter().map(|row| (row.id, time)));
                    QUEUE.hold(db, &held).await?;
                }
                Outcome::Sent => return self.settle(to, &pile, None).await,
                Outcome::Failed(how, why) => return self.settle(to, &pile, Some((how, why))).await,
            }
        }
        Ok(())
    }

    async fn try_pile(
        &self,
        messenger: &M,
        to: &Subscription,
        pile: &Pile<'_>,
        now: Timestamp,
    ) -> Result<Outcome, ServerError> {
        let mut notices = Vec::from_iter(pile.iter().map(|row| &row.about));
        if let Some(channel) = M::MEDIUM.own_channel()
            && !is_test(&notices)
        {
            notices.retain(|notice| to.preferences.wants(channel, notice));
            if notices.is_empty() {
                return Ok(Outcome::Unsent(Unsent::Discard));
            }
            let morning = to.preferences.after_quiet_hours(now);
            if morning > now {
                return Ok(Outcome::Unsent(Unsent::HoldUntil(morning)));
            }
        }
        let language = language_of(self.languages, Some(&to.language));
        match messenger.tell(to, &notices, language).await {
            Ok(outcome) => Ok(outcome),
            Err(error) => Ok(Outcome::Unsent(Unsent::after(error, pile, now)?)),
        }
    }

    async fn settle(
        &self,
        to: &Subscription,
        pile: &Pile<'_>,
        failure: Option<(Failure, Text)>,
    ) -> Result<(), ServerError> {
        let (db, now, rows) = (&self.db, self.clock.now(), ids(pile.iter().copied()));
        let (how, why) = failure.unzip();
        let wait = match how {
            None | Some(Failure::Gone | Failure::Refused) => None,
            // Whoever sends a test is watching, and can send another.
            Some(Failure::Passing) if is_test(&[&pile[0].about]) => None,
            Some(Failure::Passing) => Some(retry_wait(pile)),
            Some(Failure::TooFast(wait)) => Some(wait),
        };
        match wait {
            Some(wait) => QUEUE.retry(db, &rows, now + wait).await?,
            None => subscription_queue::finish(db, &rows).await?,
        }
        let rest = match how {
            Some(Failure::TooFast(wait)) => wait.max(M::PACE),
            _ => M::PACE,
        };
        if !rest.is_zero() {
            subscriptions::pause(db, &to.to.address, now + rest).await?;
        }
        match how {
            Some(Failure::Gone) => subscriptions::delete(db, to.id).await?,
            Some(Failure::TooFast(_)) => {}
            _ => subscriptions::set_failing(db, to.id, how.is_some()).await?,
        }
        if let Some(why) = &why {
            self.failed.inc();
            tracing::info!(channel = M::NAME, user = %to.user, %why, "a message was not taken");
        } else {
            self.sent.inc();
        }
        if let Some(channel) = M::MEDIUM.own_channel() {
            outcomes::note(db, to.user, channel, why.as_ref(), now).await?;
        }
        Ok(())
    }
}

pub(super) fn is_test(notices: &[&Notice]) -> bool {
    notices.first() == Some(&&Notice::WebhookPing)
}

impl<M: Messenger> Channel for SubscriptionChannel<M> {
    type Audience = M::Audience;

    const TABLES: &'static ChannelTables = &subscription_queue::TABLES;

    fn enqueue() -> Enqueue {
        subscription_queue::fan_out(M::MEDIUM)
    }

    fn wake(&self, _: &[UserId]) {
        self.due.wake();
    }

    fn start(self: Arc<Self>, workers: &Workers) {
        if self.messenger.is_some() {
            let clock = self.clock.clone();
            leased_queue::start(self, workers, &clock);
        }
    }
}

impl<M: Messenger> LeasedQueue for SubscriptionChannel<M> {
    type Job = (Arc<M>, Subscription);

    const NAME: &'static str = M::NAME;
    const AT_ONCE: usize = 16;
    const LEASE: Duration = Duration::from_secs(45);
    const POLL: Duration = Duration::from_secs(1);
    const REST: Duration = Duration::from_millis(5);

    fn wakeup(&self) -> &Wakeup {
        &self.due
    }

    async fn claim(&self, limit: usize, lease: Lease) -> Result<Vec<Self::Job>, ServerError> {
        let Some(messenger) = &self.messenger else {
            return Ok(Vec::new());
        };
        let passed_over = messenger.view().passed_over();
        let claimed = subscription_queue::claim(&self.db, M::MEDIUM, lease, &passed_over, limit);
        let jobs = claimed.await?.into_iter();
        Ok(jobs.map(|to| (Arc::clone(messenger), to)).collect())
    }

    async fn work(&self, (messenger, to): Self::Job, lease: Lease) -> Result<(), ServerError> {
        let sending = self.send_next(&messenger, &to);
        Party::of(to.user).charge(sending).await?;
        Ok(subscription_queue::release(&self.db, to.id, lease).await?)
    }
}
