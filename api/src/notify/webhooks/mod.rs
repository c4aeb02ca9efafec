//! Webhooks: signed JSON for programs, and messages for Discord and Slack.

mod chat_apps;
mod client;
mod dispatch;
pub(crate) mod endpoints;
mod guard;
mod retry;
mod signature;

use std::collections::HashMap;

use ipnet::IpNet;
use parking_lot::Mutex;
use prometheus_client::metrics::counter::Counter;
use tokio::sync::Semaphore;
use uuid::Uuid;

use crate::platform::metrics::Metrics;
use crate::platform::workers::Wakeup;
use client::Client;
pub(super) use dispatch::start;
use guard::Guard;

/// However many deliveries are under way, they leave the other connections to requests.
const CONNECTIONS: usize = 4;

#[derive(clap::Args)]
pub(super) struct WebhookSettings {
    /// Networks that webhooks may reach though they are private, and by plain http.
    #[arg(long, env = "PARVIS_WEBHOOK_ALLOW", value_name = "CIDR,…", value_parser = crate::platform::setting_values::networks,
          default_value = "", hide_default_value = true)]
    webhook_allow: Box<[IpNet]>,
}

/// This process's part in delivering.
pub(super) struct Courier {
    guard: Guard,
    client: Client,
    due: Wakeup,
    /// By webhook.
    under_way: Mutex<HashMap<Uuid, usize>>,
    database: Semaphore,
    delivered: Counter,
    failed: Counter,
}

impl Courier {
    pub(super) fn new(settings: &WebhookSettings, metrics: &Metrics) -> Self {
        let guard = Guard::new(&settings.webhook_allow);
        Self {
            client: Client::new(guard.clone()),
            guard,
            due: Wakeup::default(),
            under_way: Mutex::default(),
            database: Semaphore::new(CONNECTIONS),
            delivered: metrics.counter("webhooks_delivered", "Attempts that succeeded"),
            failed: metrics.counter("webhooks_failed", "Attempts that failed"),
        }
    }

    pub(super) fn wake(&self) {
        self.due.wake();
    }
}
