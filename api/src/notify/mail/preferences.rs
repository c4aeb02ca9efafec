//! A user's choices about mail, as the API shows and takes them.

use jiff::civil::Time;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::accounts::open_mailbox as open;
use crate::app::App;
use crate::platform::error::Error;
use crate::platform::ids::UserId;
use crate::store::notify::mail_queue;
use crate::store::notify::mailboxes::{self, EmailMode, Preferences};

/// When notices of games are mailed to you. Mail about the account always goes at once.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct NotificationSettings {
    email: EmailMode,
    /// Whether chat messages are mailed too.
    chat: bool,
    /// A name from the IANA database.
    #[schema(example = "Europe/Paris")]
    time_zone: String,
    /// The local time of the digest.
    #[schema(pattern = "^([01]?[0-9]|2[0-3]):[0-5][0-9]$")]
    digest_at: String,
    quiet_hours: Option<QuietHours>,
}

/// Local times between which notices are held back. They may span midnight.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct QuietHours {
    #[schema(pattern = "^([01]?[0-9]|2[0-3]):[0-5][0-9]$", example = "22:00")]
    from: String,
    #[schema(pattern = "^([01]?[0-9]|2[0-3]):[0-5][0-9]$", example = "07:30")]
    until: String,
}

impl Default for NotificationSettings {
    fn default() -> Self {
        Self {
            email: EmailMode::Immediate,
            chat: true,
            time_zone: "UTC".to_owned(),
            digest_at: "08:00".to_owned(),
            quiet_hours: None,
        }
    }
}

impl From<&Preferences> for NotificationSettings {
    fn from(stored: &Preferences) -> Self {
        let show = |time: Time| time.strftime("%R").to_string();
        Self {
            email: stored.mode,
            chat: stored.chat,
            time_zone: stored.time_zone.clone(),
            digest_at: show(stored.digest_at),
            quiet_hours: stored.quiet.map(|(from, until)| QuietHours {
                from: show(from),
                until: show(until),
            }),
        }
    }
}

impl NotificationSettings {
    fn parse(self) -> Result<Preferences, Error> {
        let time = |field, text: &str| {
            Time::strptime("%H:%M", text.trim())
                .map_err(|_| Error::invalid_field(field, "Give a time of day such as 07:30."))
        };
        let zone = TimeZone::get(self.time_zone.trim()).ok();
        let zone = zone.as_ref().and_then(TimeZone::iana_name).ok_or_else(|| {
            Error::invalid_field("time_zone", "Give a time zone such as Europe/Paris.")
        })?;
        Ok(Preferences {
            mode: self.email,
            chat: self.chat,
            time_zone: zone.to_owned(),
            digest_at: time("digest_at", &self.digest_at)?,
            quiet: match self.quiet_hours {
                Some(QuietHours { from, until }) => Some((
                    time("quiet_hours.from", &from)?,
                    time("quiet_hours.until", &until)?,
                )),
                None => None,
            },
        })
    }
}

pub(crate) async fn get(app: &App, user: UserId) -> Result<NotificationSettings, Error> {
    Ok((&open(&app.db, user).await?.preferences).into())
}

pub(crate) async fn set(
    app: &App,
    user: UserId,
    settings: NotificationSettings,
) -> Result<NotificationSettings, Error> {
    let (new, now) = (settings.parse()?, app.clock.now());
    let mut connection = app.db.connection().await?;
    let tx = connection.transaction().await?;
    let before = open(&tx, user).await?;
    mailboxes::set_preferences(&tx, user, &new).await?;
    mail_queue::reconsider(&tx, user, now).await?;
    if before.verified && before.preferences.mode == EmailMode::Off && new.mode != EmailMode::Off {
        mail_queue::enqueue_open_turns(&tx, user, now).await?;
    }
    tx.commit().await?;
    app.notifier.mailer.wake();
    Ok((&new).into())
}
