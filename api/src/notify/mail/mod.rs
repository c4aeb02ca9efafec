//! Email: notices of games on each user's schedule, and mail about accounts at once.

mod letter;
pub(crate) mod preferences;
mod schedule;
mod transport;
mod worker;

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use lettre::message::Mailbox;
use prometheus_client::metrics::counter::Counter;
use tokio::sync::Semaphore;
use url::Url;

use crate::platform::metrics::Metrics;
use crate::platform::workers::Wakeup;
use crate::settings::Settings;
use transport::{Relay, Transport};
pub(super) use worker::start;

const MAILS_AT_ONCE: usize = 4;

#[derive(clap::Args)]
pub(super) struct MailSettings {
    /// The mail server: smtp://HOST:PORT is plain, smtps://… is TLS, and smtp://…?tls=required is
    /// STARTTLS. Put USER:PASSWORD@ before the host to log in. Without it, mail is written to files.
    #[arg(
        long,
        env = "PARVIS_SMTP_URL",
        value_name = "URL",
        hide_env_values = true
    )]
    smtp_url: Option<String>,

    /// A PEM file of certificates to trust for the mail server, in place of the system's.
    #[arg(long, env = "PARVIS_SMTP_CA_FILE", value_name = "FILE")]
    smtp_ca_file: Option<PathBuf>,

    /// The sender of mail, by default at the public URL's host [default: Parvis <parvis@HOST>]
    #[arg(long, env = "PARVIS_MAIL_FROM", value_name = "ADDRESS")]
    mail_from: Option<Mailbox>,

    /// How long after their own move a player is taken to be still at the table, and not mailed.
    #[arg(
        long,
        env = "PARVIS_MAIL_GRACE_SECONDS",
        value_name = "N",
        default_value_t = 60
    )]
    mail_grace_seconds: u16,
}

/// This process's part in mailing. It displays as where mail goes.
pub(crate) struct Mailer {
    transport: Transport,
    from: Mailbox,
    grace: Duration,
    due: Wakeup,
    room: Arc<Semaphore>,
    sent: Counter,
    failed: Counter,
}

impl Mailer {
    pub(super) fn new(
        all: &Settings,
        public_url: &str,
        due: &Wakeup,
        metrics: &Metrics,
    ) -> anyhow::Result<Self> {
        let settings = &all.notify.mail;
        let public_url = Url::parse(public_url)?;
        let host = public_url.domain().unwrap_or("localhost");
        let url = settings.smtp_url.as_deref().map(str::trim);
        let transport = match url.filter(|url| !url.is_empty()) {
            Some(url) => {
                let relay = Relay::new(url, settings.smtp_ca_file.as_deref(), host);
                Transport::Smtp(Box::new(relay.context("PARVIS_SMTP_URL cannot be used")?))
            }
            None => Transport::Files(all.database.data_dir()?.join("mail")),
        };
        let from = match &settings.mail_from {
            Some(from) => from.clone(),
            None => format!("Parvis <parvis@{host}>")
                .parse()
                .context("set PARVIS_MAIL_FROM")?,
        };
        Ok(Self {
            transport,
            from,
            grace: Duration::from_secs(settings.mail_grace_seconds.into()),
            due: due.clone(),
            room: Arc::new(Semaphore::new(MAILS_AT_ONCE)),
            sent: metrics.counter("mails_sent", "Mails that were taken"),
            failed: metrics.counter("mails_failed", "Attempts to mail that failed"),
        })
    }

    /// Spares mail that was just queued the wait for the next poll.
    pub(crate) fn wake(&self) {
        self.due.wake();
    }
}

impl fmt::Display for Mailer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.transport {
            Transport::Smtp(relay) => write!(f, "sent through {}", relay.host),
            Transport::Files(dir) => write!(
                f,
                "written as .eml files to {}; set PARVIS_SMTP_URL to send it",
                dir.display()
            ),
        }
    }
}
