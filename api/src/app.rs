//! Putting the services together. Each gets what it needs here, and none of them knows of [`App`]:
//! only `http` and `cli` do.

use std::sync::Arc;

use parvis_domain::internal::text::Languages;

use crate::accounts::Accounts;
use crate::archive::Archive;
use crate::bans::Bans;
use crate::database::Database;
use crate::erasure::Erasure;
use crate::keys::Keys;
use crate::notify::{self, Notifier};
use crate::operator::Moderation;
use crate::platform::clock::Clock;
use crate::platform::error::ServerError;
use crate::platform::leased_queue;
use crate::platform::metrics::{Metrics, Reading};
use crate::platform::public_url::PublicUrl;
use crate::platform::rate_limits::RateLimits;
use crate::platform::workers::{Wakeup, Workers};
use crate::play::{Bots, Games, Reviewer, Reviews, Timers};
use crate::pruning::Pruning;
use crate::settings::Settings;
use crate::social::Social;
use crate::stream::Streams;
use crate::tournaments::Tournaments;

/// Handlers take this as `Data<App>`.
pub(crate) struct App {
    db: Database,
    clock: Clock,
    pub(crate) public_url: PublicUrl,
    pub(crate) languages: &'static Languages,
    pub(crate) metrics: Metrics,
    pub(crate) workers: Workers,
    pub(crate) keys: Arc<Keys>,
    pub(crate) accounts: Arc<Accounts>,
    pub(crate) games: Arc<Games>,
    pub(crate) reviews: Reviews,
    pub(crate) social: Social,
    pub(crate) tournaments: Arc<Tournaments>,
    pub(crate) archive: Arc<Archive>,
    pub(crate) notifier: Arc<Notifier>,
    pub(crate) streams: Arc<Streams>,
    pub(crate) bans: Arc<Bans>,
    pub(crate) moderation: Moderation,
    pub(crate) erasure: Erasure,
    pub(crate) pruning: Arc<Pruning>,
}

impl App {
    pub(crate) async fn new(
        settings: &Settings,
        public_url: PublicUrl,
        db: Database,
    ) -> anyhow::Result<Arc<Self>> {
        let (clock, metrics, workers) = (settings.clock.clone(), Metrics::new(), Workers::new());
        let limits = RateLimits::new(settings.limits.rate_limit, &clock);
        let languages = crate::languages::load(settings.languages_dir.as_deref())?;
        let mail_due = Wakeup::default();

        let keys = Arc::new(Keys::load(&db, &clock).await?);
        let accounts = Arc::new(Accounts::new(
            (settings.registration, languages),
            &db,
            &clock,
            &keys,
            &mail_due,
            &limits,
            &metrics,
        ));
        let directory = &accounts.directory;
        let games = Games::new(
            &settings.play,
            &db,
            &clock,
            directory,
            &keys,
            &limits,
            &metrics,
        );
        let games = Arc::new(games.await?);
        let tournaments = Arc::new(Tournaments::new(&db, &clock, &games, &limits));
        let for_channels = notify::Dependencies {
            db: &db,
            clock: &clock,
            metrics: &metrics,
            limits: &limits,
            public_url: &public_url,
            languages,
            mail_due: &mail_due,
            data_dir: &|| settings.database.data_dir(),
        };
        let notifier = Arc::new(Notifier::new(
            &settings.notify,
            &games,
            &tournaments,
            directory,
            &for_channels,
        )?);
        let streams = Streams::new(
            (&settings.streams, &limits),
            &db,
            &clock,
            &workers,
            &accounts.authenticator,
            &games,
            &notifier.feed,
        );
        Ok(Arc::new(Self {
            social: Social::new(&db, &clock, &games, &limits, &workers),
            reviews: Reviews::new(&games, &limits),
            archive: Arc::new(Archive::new(&db, &accounts, &games, &limits, &workers)),
            tournaments: Arc::clone(&tournaments),
            streams: Arc::new(streams),
            bans: Arc::new(Bans {
                db: db.clone(),
                clock: clock.clone(),
                accounts: Arc::clone(&accounts),
                games: Arc::clone(&games),
            }),
            moderation: Moderation::new(&db, &clock, &accounts, &games, &limits),
            erasure: Erasure {
                db: db.clone(),
                clock: clock.clone(),
                accounts: Arc::clone(&accounts),
                games: Arc::clone(&games),
                tournaments,
                notifier: Arc::clone(&notifier),
            },
            pruning: Arc::new(Pruning {
                db: db.clone(),
                clock: clock.clone(),
                workers: workers.clone(),
                channel_rules: notifier.pruning_rules(),
            }),
            db,
            clock,
            public_url,
            languages,
            metrics,
            workers,
            keys,
            accounts,
            games,
            notifier,
        }))
    }

    /// Starts every background worker.
    pub(crate) fn start_workers(self: &Arc<Self>) {
        self.keys.start(&self.workers);
        self.games.outages.start(&self.workers);
        self.bans.start(&self.workers);
        self.pruning.start();
        let timers = Arc::new(Timers(Arc::clone(&self.games)));
        leased_queue::start(timers, &self.workers, &self.clock);
        let bots = Arc::new(Bots::new(Arc::clone(&self.games)));
        leased_queue::start(bots, &self.workers, &self.clock);
        leased_queue::start(Arc::clone(&self.tournaments), &self.workers, &self.clock);
        let reviewer = Arc::new(Reviewer::new(Arc::clone(&self.games), &self.reviews));
        leased_queue::start(reviewer, &self.workers, &self.clock);
        self.social.ratings.start();
        self.archive.start();
        self.notifier.start(&self.workers);
        self.streams.start();
    }

    /// Succeeds if requests can be served.
    pub(crate) async fn check_ready(&self) -> Result<(), ServerError> {
        let writable = self.games.outages.check_writable().await;
        writable.map_err(|error| ServerError::DatabaseUnavailable(error.to_string().into()))
    }

    /// Every service's gauges. Those that need the database are left out while it is away.
    pub(crate) async fn readings(&self) -> Vec<Reading> {
        let mut readings = self.db.readings();
        readings.extend(self.games.readings());
        readings.push(("streams_open", "Event streams", self.streams.open() as i64));
        let up = self.db.ping().await.is_ok();
        if up {
            readings.extend(self.notifier.readings().await);
            readings.extend(self.archive.reading().await);
        }
        readings.push(("database_up", "Whether the database answers", up.into()));
        readings
    }
}
