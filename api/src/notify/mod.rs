//! Telling users what their games need of them.
//!
//! A commit leaves notices in the outbox. `fan_out` copies each into the queues of its user's
//! channels: `webhooks`, `mail` and the user's stream. The words are chosen only on sending, from
//! the recipient's own view: `payload` for programs and `news` for people.

mod fan_out;
pub(crate) mod mail;
mod news;
pub(crate) mod payload;
pub(crate) mod webhooks;

use std::sync::Arc;

use crate::app::App;
use crate::platform::metrics::{Metrics, Reading};
use crate::platform::workers::Wakeup;
use crate::settings::Settings;
use crate::store::notify::outbox;
use mail::{MailSettings, Mailer};
use webhooks::{Courier, WebhookSettings};

#[derive(clap::Args)]
#[command(next_help_heading = "Notifications")]
pub(crate) struct NotifySettings {
    #[command(flatten)]
    mail: MailSettings,

    #[command(flatten)]
    webhooks: WebhookSettings,
}

pub(crate) struct Notifier {
    outbox_filled: Wakeup,
    pub(crate) mailer: Mailer,
    courier: Courier,
}

impl Notifier {
    pub(crate) fn new(
        settings: &Settings,
        public_url: &str,
        mail_due: &Wakeup,
        metrics: &Metrics,
    ) -> anyhow::Result<Self> {
        Ok(Self {
            outbox_filled: Wakeup::default(),
            mailer: Mailer::new(settings, public_url, mail_due, metrics)?,
            courier: Courier::new(&settings.notify.webhooks, metrics),
        })
    }

    /// Spares notices that were just committed the wait for the next poll.
    pub(crate) fn wake(&self) {
        self.outbox_filled.wake();
    }
}

pub(crate) fn start(app: &Arc<App>) {
    fan_out::start(app);
    webhooks::start(app);
    mail::start(app);
}

/// Somebody else's text as a single line of at most `most` characters.
fn one_line(text: &str, most: usize) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let line = words.join(" ");
    if line.chars().count() <= most {
        return line;
    }
    line.chars().take(most - 1).chain(['…']).collect()
}

/// The state of the queues, for `/metrics`. Nothing while the database is away.
pub(crate) async fn readings(app: &App) -> Vec<Reading> {
    let Ok([outbox, hooks, mail]) = outbox::backlogs(&app.db, app.clock.now()).await else {
        return Vec::new();
    };
    let overdue = "How long the oldest has been due";
    vec![
        (
            "outbox_depth",
            "Notices not yet given to a channel",
            outbox.depth,
        ),
        ("outbox_age_seconds", overdue, outbox.age),
        (
            "webhook_queue_depth",
            "Pending webhook deliveries",
            hooks.depth,
        ),
        ("webhook_queue_age_seconds", overdue, hooks.age),
        (
            "mail_queue_depth",
            "Notices and mails that wait",
            mail.depth,
        ),
        ("mail_queue_age_seconds", overdue, mail.age),
    ]
}
