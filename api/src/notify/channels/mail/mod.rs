//! Email: notices of games on each user's schedule, and mail about accounts at once.

mod after_push;
mod encoding;
mod letter;
mod links;
mod section;
pub(in crate::notify) mod test_mail;
mod transport;
mod unsubscribing;
mod worker;

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use lettre::message::Mailbox;
use parvis_domain::internal::text::Languages;
use parvis_domain::text;
use prometheus_client::metrics::counter::Counter;
use url::Url;

use crate::database::Database;
use crate::notify::Dependencies;
use crate::notify::channel::Channel;
use crate::notify::content::RecipientView;
use crate::notify::moves::Moves;
use crate::platform::clock::Clock;
use crate::platform::ids::UserId;
use crate::platform::leased_queue;
use crate::platform::public_url::PublicUrl;
use crate::platform::rate_limits::RateLimiter;
use crate::platform::workers::{Wakeup, Workers};
use crate::store::notify::mail_queue;
use crate::store::notify::outbox::Enqueue;
use crate::store::notify::tables::ChannelTables;
use links::MoveLinks;
use transport::{Relay, Transport};

#[derive(clap::Args)]
pub(in crate::notify) struct MailSettings {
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

    /// How long after their own move a player is taken to be still at the table, and gets no mail or push.
    #[arg(
        long,
        env = "PARVIS_MAIL_GRACE_SECONDS",
        value_name = "N",
        default_value_t = 60
    )]
    mail_grace_seconds: u16,
}

impl MailSettings {
    pub(in crate::notify) fn grace(&self) -> Duration {
        Duration::from_secs(self.mail_grace_seconds.into())
    }

    fn relay_and_sender(&self, site: &PublicUrl) -> anyhow::Result<(Option<Transport>, Mailbox)> {
        let site = Url::parse(site.as_str())?;
        let host = site.domain().unwrap_or("localhost");
        let url = self.smtp_url.as_deref().map(str::trim);
        let relay = url.filter(|url| !url.is_empty());
        let relay = relay.map(|url| Relay::new(url, self.smtp_ca_file.as_deref(), host));
        let relay = relay
            .transpose()
            .context("PARVIS_SMTP_URL cannot be used")?;
        let from = match &self.mail_from {
            Some(from) => from.clone(),
            None => format!("Parvis <parvis@{host}>")
                .parse()
                .context("set PARVIS_MAIL_FROM")?,
        };
        Ok((relay.map(|relay| Transport::Smtp(Box::new(relay))), from))
    }
}

/// This process's part in mailing. It displays as where mail goes.
pub(crate) struct Mailer {
    db: Database,
    clock: Clock,
    public_url: PublicUrl,
    languages: &'static Languages,
    view: RecipientView,
    transport: Transport,
    from: Mailbox,
    grace: Duration,
    has_telegram: bool,
    pub(crate) links: MoveLinks,
    /// Relays limit how much they take in a day, and one account could use that up with games of its own.
    about_games: RateLimiter<UserId>,
    due: Wakeup,
    sent: Counter,
    failed: Counter,
}

impl Mailer {
    pub(in crate::notify) fn new(
        view: RecipientView,
        moves: &Moves,
        settings: &MailSettings,
        has_telegram: bool,
        with: &Dependencies<'_>,
    ) -> anyhow::Result<Self> {
        let (relay, from) = settings.relay_and_sender(with.public_url)?;
        let transport = match relay {
            Some(relay) => relay,
            None => Transport::Files((with.data_dir)()?.join("mail")),
        };
        let metrics = with.metrics;
        Ok(Self {
            db: with.db.clone(),
            clock: with.clock.clone(),
            public_url: with.public_url.clone(),
            languages: with.languages,
            links: MoveLinks::new(view.clone(), moves, with),
            view,
            transport,
            from,
            grace: settings.grace(),
            has_telegram,
            about_games: with.limits.limiter(
                text!("mail-limited-mails"),
                200,
                Duration::from_mins(5),
            ),
            due: with.mail_due.clone(),
            sent: metrics.counter("mails_sent", "Mails that were taken"),
            failed: metrics.counter("mails_failed", "Attempts to mail that failed"),
        })
    }

    pub(in crate::notify) fn has_relay(&self) -> bool {
        matches!(self.transport, Transport::Smtp(_))
    }
}

impl Channel for Mailer {
    type Audience = RecipientView;

    const TABLES: &'static ChannelTables = &mail_queue::TABLES;

    fn enqueue() -> Enqueue {
        mail_queue::fan_out()
    }

    fn wake(&self, _: &[UserId]) {
        self.due.wake();
    }

    fn start(self: Arc<Self>, workers: &Workers) {
        let clock = self.clock.clone();
        leased_queue::start(self, workers, &clock);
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
