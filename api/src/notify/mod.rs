//! Telling users what their games and tournaments need of them.
//!
//! A commit leaves notices in the outbox, and `fan_out` copies each into the queues of its user's
//! `channels`. The words are chosen only on sending, by `content`, from the view that the channel's
//! audience may have. A new channel implements [`channel::Channel`] in `channels/`, and is added in
//! [`Notifier::new`].

mod channel;
mod channels;
mod content;
mod fan_out;
mod moves;
mod piles;
mod preferences;
mod schedule;
mod subscriptions;
mod text;
mod webhooks;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use parvis_domain::internal::text::Languages;
use parvis_domain::text;

use crate::accounts::Directory;
use crate::database::{Database, DatabaseError, Transaction};
use crate::platform::clock::Clock;
use crate::platform::ids::UserId;
use crate::platform::metrics::{Metrics, Reading};
use crate::platform::public_url::PublicUrl;
use crate::platform::rate_limits::{RateLimiter, RateLimits};
use crate::platform::workers::{Wakeup, Workers};
use crate::play::Games;
pub(crate) use crate::store::notify::club_feeds::{ClubFeed, FeedService};
pub(crate) use crate::store::notify::deliveries::{Attempt, Delivery, DeliveryStatus};
pub(crate) use crate::store::notify::notice::{Envelope, EventType};
pub(crate) use crate::store::notify::preferences::{EmailMode, OwnChannel, Preferences};
pub(crate) use crate::store::notify::subscriptions::Subscription;
pub(crate) use crate::store::notify::webhooks::{Format, Webhook};
use crate::store::notify::{outbox, tables};
use crate::store::pruning::Rule;
use crate::tournaments::Tournaments;
use channel::Registry;
use channels::chat_apps::ChatApps;
use channels::club_feeds::ClubFeeds;
pub(crate) use channels::feed::Feed;
pub(crate) use channels::mail::test_mail::{TestMail, TestMailer};
use channels::mail::{MailSettings, Mailer};
use channels::programs::Programs;
use channels::push::Push;
pub(crate) use channels::telegram::TelegramBot;
use channels::telegram::{Telegram, TelegramSettings};
use content::Sources;
pub(crate) use content::{LinkedTurn, Notification, TournamentNotification};
use fan_out::FanOut;
use moves::Moves;
pub(crate) use preferences::ChannelState;
use subscriptions::SubscriptionChannel;
pub(crate) use webhooks::WebhookEdit;
use webhooks::{WebhookChannel, WebhookSender, WebhookSettings, Webhooks};

#[derive(clap::Args)]
#[command(next_help_heading = "Notifications")]
pub(crate) struct NotifySettings {
    #[command(flatten)]
    mail: MailSettings,

    #[command(flatten)]
    webhooks: WebhookSettings,

    #[command(flatten)]
    telegram: TelegramSettings,
}

impl NotifySettings {
    /// `None` without a mail server.
    pub(crate) fn test_mailer(&self, site: PublicUrl) -> anyhow::Result<Option<TestMailer>> {
        TestMailer::new(&self.mail, site)
    }

    /// `None` while Telegram is off.
    pub(crate) async fn telegram_bot(&self) -> anyhow::Result<Option<TelegramBot>> {
        self.telegram.ask_for_bot().await
    }
}

/// What the channels are built from.
pub(crate) struct Dependencies<'a> {
    pub(crate) db: &'a Database,
    pub(crate) clock: &'a Clock,
    pub(crate) metrics: &'a Metrics,
    pub(crate) limits: &'a RateLimits,
    pub(crate) public_url: &'a PublicUrl,
    pub(crate) languages: &'static Languages,
    /// Woken by whoever queues mail about an account.
    pub(crate) mail_due: &'a Wakeup,
    /// Asked only without a mail server, since a process that has one may have no home directory.
    pub(crate) data_dir: &'a dyn Fn() -> anyhow::Result<PathBuf>,
}

pub(crate) struct Notifier {
    db: Database,
    clock: Clock,
    games: Arc<Games>,
    channels: Arc<Registry>,
    pub(crate) mailer: Arc<Mailer>,
    pub(crate) webhooks: Webhooks,
    pub(crate) feed: Arc<Feed>,
    pub(crate) club_feeds: Arc<ClubFeeds>,
    pub(crate) push: Arc<Push>,
    pub(crate) telegram: Telegram,
    tests: RateLimiter<UserId>,
}

impl Notifier {
    pub(crate) fn new(
        settings: &NotifySettings,
        games: &Arc<Games>,
        tournaments: &Arc<Tournaments>,
        directory: &Arc<Directory>,
        with: &Dependencies<'_>,
    ) -> anyhow::Result<Self> {
        let sender = Arc::new(WebhookSender::new(&settings.webhooks, with));
        let mut channels = Registry::new(Sources::new(
            with.db,
            with.clock,
            games,
            tournaments,
            directory,
            with.public_url,
        ));
        channels.add(|view| Ok(WebhookChannel::<Programs>::new(view, &sender)))?;
        channels.add(|view| Ok(WebhookChannel::<ChatApps>::new(view, &sender)))?;
        let (moves, grace) = (Moves(Arc::clone(games)), settings.mail.grace());
        let telegram = Telegram::new(&settings.telegram, &mut channels, (&moves, grace), with)?;
        let has_telegram = telegram.is_configured();
        let mailer =
            channels.add(|view| Mailer::new(view, &moves, &settings.mail, has_telegram, with))?;
        let pushes = channels.add(|view| {
            let push = Arc::new(Push::new(view, &sender.client, grace, with));
            Ok(SubscriptionChannel::new(Some(push), with))
        })?;
        let feed = channels.add(|view| Ok(Feed::new(view, with)))?;
        let club_feeds = channels.add(|view| {
            Ok(ClubFeeds::new(
                view,
                &sender.client,
                telegram.clubs.clone(),
                with,
            ))
        })?;
        Ok(Self {
            db: with.db.clone(),
            clock: with.clock.clone(),
            games: Arc::clone(games),
            channels: Arc::new(channels),
            mailer,
            webhooks: Webhooks::new(&sender, with.limits),
            feed,
            club_feeds,
            push: Arc::clone(pushes.messenger().expect("it was built with one")),
            telegram,
            tests: (with.limits).limiter(
                text!("channel-limited-tests"),
                10,
                Duration::from_mins(6),
            ),
        })
    }

    pub(crate) fn start(&self, workers: &Workers) {
        let fan_out = FanOut::new(&self.db, &self.clock, workers, &self.channels);
        fan_out.start(self.games.subscribe());
        self.channels.start(workers);
        self.telegram.start(workers);
    }

    /// Removes a user's endpoints in every channel, and all that waits for them.
    pub(crate) async fn erase(
        &self,
        tx: &Transaction<'_>,
        user: UserId,
    ) -> Result<(), DatabaseError> {
        for channel in self.channels.tables() {
            tables::erase(tx, channel, user).await?;
        }
        Ok(())
    }

    /// Which of the channels' rows expire.
    pub(crate) fn pruning_rules(&self) -> Vec<Rule> {
        let tables = self.channels.tables().iter();
        tables.flat_map(|tables| tables.expiry).copied().collect()
    }

    /// The state of the queues, for `/metrics`. Nothing while the database is away.
    pub(crate) async fn readings(&self) -> Vec<Reading> {
        let mut queues = vec![&outbox::GAUGES];
        queues.extend(
            self.channels
                .tables()
                .iter()
                .flat_map(|tables| &tables.queue),
        );
        let mut readings = Vec::new();
        for queue in queues {
            let Ok(backlog) =
                tables::backlog(&self.db, queue.table, queue.due, self.clock.now()).await
            else {
                return Vec::new();
            };
            readings.push((queue.depth_name, queue.depth_help, backlog.depth));
            readings.push((
                queue.age_name,
                "How long the oldest has been due",
                backlog.age,
            ));
        }
        readings
    }
}
