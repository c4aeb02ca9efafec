//! What one server process shares between its requests and its background workers.

use std::sync::Arc;
use std::time::Duration;

use uuid::Uuid;

use crate::accounts::{Authenticator, Directory, Passwords};
use crate::clock::Clock;
use crate::database::Database;
use crate::keys::Keys;
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::notify::{self, Notifier};
use crate::play::{self, Games};
use crate::settings::Settings;
use crate::social;
use crate::stream::{self, Streams};
use crate::workers::Workers;

/// Handlers take this as `Data<App>`; workers get an `Arc<App>`.
pub(crate) struct App {
    pub(crate) settings: Settings,
    /// Where users reach the server, without a trailing slash.
    pub(crate) public_url: String,
    pub(crate) clock: Clock,
    pub(crate) db: Database,
    pub(crate) keys: Keys,
    pub(crate) passwords: Passwords,
    pub(crate) authenticator: Authenticator,
    pub(crate) directory: Directory,
    pub(crate) games: Games,
    pub(crate) notifier: Notifier,
    pub(crate) streams: Streams,
    pub(crate) limits: Limits,
    pub(crate) metrics: Metrics,
    pub(crate) workers: Workers,
}

impl App {
    pub(crate) async fn new(
        settings: Settings,
        public_url: String,
        db: Database,
    ) -> anyhow::Result<Arc<Self>> {
        let clock = settings.clock.clone();
        let metrics = Metrics::new();
        Ok(Arc::new(Self {
            keys: Keys::load(&db, clock.now()).await?,
            passwords: Passwords::new(),
            authenticator: Authenticator::new(&metrics),
            directory: Directory::new(db.clone()),
            games: Games::new(&db, &settings.play, &metrics).await?,
            notifier: Notifier::new(&settings, &public_url, &metrics)?,
            streams: Streams::new(&settings.streams),
            limits: Limits::new(&settings.limits),
            workers: Workers::new(),
            metrics,
            settings,
            public_url,
            clock,
            db,
        }))
    }

    /// A game's page in the web client.
    pub(crate) fn game_page(&self, game: Uuid) -> String {
        format!("{}/games/{game}", self.public_url)
    }

    /// Starts every background worker.
    pub(crate) fn start_workers(self: &Arc<Self>) {
        self.every("keys", Duration::from_secs(5), |app| async move {
            app.keys.reload().await
        });
        self.every("pruning", Duration::from_secs(600), |app| async move {
            crate::pruning::prune(&app).await.map(drop)
        });
        play::timers::start(self);
        self.every("ratings", Duration::from_secs(1), |app| async move {
            social::ratings::catch_up(&app).await
        });
        notify::start(self);
        stream::start(self);
    }
}
