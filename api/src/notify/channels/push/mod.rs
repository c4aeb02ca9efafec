//! Web Push. A lock screen shows it to whoever stands by, so it has the headlines and no position.

mod browsers;
mod encryption;
mod vapid;

use std::sync::Arc;
use std::time::Duration;

use parvis_domain::internal::text::Language;
use parvis_domain::text;
use reqwest::header::{AUTHORIZATION, CONTENT_ENCODING, CONTENT_TYPE};
use serde::Serialize;

use crate::database::Database;
use crate::notify::Dependencies;
use crate::notify::content::{Bulletin, RecipientView, Telling};
use crate::notify::piles::Unsent;
use crate::notify::subscriptions::{Failure, Messenger, Outcome, is_test};
use crate::notify::text::{one_line, say, short_date};
use crate::notify::webhooks::GuardedClient;
use crate::platform::clock::Clock;
use crate::platform::error::ServerError;
use crate::platform::public_url::PublicUrl;
use crate::play::LoadError;
use crate::store::notify::notice::{EventType, Notice, Subject};
use crate::store::notify::subscriptions::{Medium, Subscription};
use encryption::BrowserKeys;
use vapid::Vapid;

/// At four bytes each, these characters leave room in the 3,993 bytes that every service takes.
const MAX_TITLE: usize = 100;
const MAX_BODY: usize = 400;
const MAX_HEADLINES: usize = 300;
const MAX_BADGE: usize = 99;
/// How long a service keeps a push for a device that is off.
const TIME_TO_LIVE: Duration = Duration::from_hours(7 * 24);

pub(crate) struct Push {
    db: Database,
    clock: Clock,
    public_url: PublicUrl,
    view: RecipientView,
    client: Arc<GuardedClient>,
    vapid: Vapid,
    grace: Duration,
}

/// What the web client's service worker reads.
#[derive(Serialize)]
struct Payload {
    title: String,
    body: String,
    url: String,
    /// A newer push replaces an older one that has the same.
    tag: String,
    lang: &'static str,
    /// How many games wait for the user.
    waiting: usize,
}

impl Push {
    pub(in crate::notify) fn new(
        view: RecipientView,
        client: &Arc<GuardedClient>,
        grace: Duration,
        with: &Dependencies<'_>,
    ) -> Self {
        Self {
            db: with.db.clone(),
            clock: with.clock.clone(),
            public_url: with.public_url.clone(),
            view,
            client: Arc::clone(client),
            vapid: Vapid::new(with.db, with.public_url),
            grace,
        }
    }

    /// What a browser subscribes with.
    pub(crate) async fn public_key(&self) -> Result<&str, ServerError> {
        self.vapid.public_key().await
    }

    async fn send(&self, to: &Subscription, payload: &Payload) -> Result<Outcome, ServerError> {
        let url = match self.client.parse(&to.to.address) {
            Ok(url) => url,
            Err(why) => return Ok(Outcome::Failed(Failure::Refused, why)),
        };
        let keys = Option::zip(to.to.public_key.as_ref(), to.to.auth_secret.as_ref());
        let Some(Ok(keys)) = keys.map(|(public, auth)| BrowserKeys::new(public, auth)) else {
            return Ok(Outcome::Failed(Failure::Gone, text!("push-gone")));
        };
        let json = serde_json::to_vec(payload).map_err(ServerError::internal)?;
        let (body, authorization) = (keys.encrypt(json)?, self.vapid.authorization(&url).await?);
        let answer = self.client.send(url, |request| {
            request
                .header(AUTHORIZATION, authorization)
                .header(CONTENT_ENCODING, "aes128gcm")
                .header(CONTENT_TYPE, "application/octet-stream")
                .header("ttl", TIME_TO_LIVE.as_secs())
                // A sleeping phone gets only the urgent ones at once.
                .header("urgency", "high")
                // A topic has at most 32 characters, as an id has without its hyphens.
                .header("topic", payload.tag.replace('-', ""))
                .body(body)
        });
        let answer = match answer.await {
            Ok(answer) => answer,
            Err(why) => return Ok(Outcome::Failed(Failure::Passing, why)),
        };
        let status = answer.status;
        let failure = match (status, answer.retry_after) {
            (200..=299, _) => return Ok(Outcome::Sent),
            (404 | 410, _) => return Ok(Outcome::Failed(Failure::Gone, text!("push-gone"))),
            (429 | 503, Some(wait)) => Failure::TooFast(wait.max(Duration::from_secs(1))),
            (400 | 413, _) => Failure::Refused,
            _ => Failure::Passing,
        };
        Ok(Outcome::Failed(failure, text!("push-refused", status)))
    }
}

/// It replaces the subject's earlier push, so it says that a turn is open whatever else it tells.
fn body(
    bulletin: &Bulletin,
    notices: &[&Notice],
    to: &Subscription,
    language: &Language,
) -> String {
    let news = bulletin.news();
    let mut lines = news.headlines.clone();
    let is_of_turn = |notice: &&Notice| {
        matches!(
            notice.kind(),
            EventType::TurnReady | EventType::TurnReminder
        )
    };
    if bulletin.of_game().is_some_and(|own| own.wait.is_some()) && !notices.iter().any(is_of_turn) {
        lines.insert(0, say(language, &text!("notice-turn")));
    }
    // Chat may be long, and must not crowd the deadline out.
    let told = one_line(&lines.join(" "), MAX_HEADLINES);
    let Some(deadline) = news.deadline else {
        return told;
    };
    let date = short_date(&deadline.to_zoned(to.preferences.zone()));
    let deadline = say(language, &news.by(date));
    one_line(&format!("{told} {deadline}"), MAX_BODY)
}

impl Messenger for Push {
    type Audience = RecipientView;

    const NAME: &'static str = "pushes";
    const MEDIUM: Medium = Medium::Push;
    const PACE: Duration = Duration::ZERO;

    fn view(&self) -> &RecipientView {
        &self.view
    }

    async fn tell(
        &self,
        to: &Subscription,
        notices: &[&Notice],
        language: &'static Language,
    ) -> Result<Outcome, LoadError> {
        let (title, body, url, tag) = if is_test(notices) {
            let (body, settings) = (
                text!("notice-ping"),
                format!("{}/settings", self.public_url),
            );
            (
                "Parvis".into(),
                say(language, &body),
                settings,
                "test".into(),
            )
        } else {
            let news = self
                .view
                .bulletin(to.user, notices, Telling::Headlines, language);
            let Some(bulletin) = news.await? else {
                return Ok(Outcome::Unsent(Unsent::Discard));
            };
            if let Some(own) = bulletin.of_game()
                && let Some(leaves) = own.at_the_table_until(self.grace, self.clock.now())
            {
                return Ok(Outcome::Unsent(Unsent::HoldUntil(leaves)));
            }
            let (body, news) = (body(&bulletin, notices, to, language), bulletin.news());
            let title = one_line(&news.name, MAX_TITLE);
            let tag = match news.subject {
                Subject::Game(id) => id.to_string(),
                Subject::Tournament(id) => id.to_string(),
            };
            (title, body, news.url.clone(), tag)
        };
        let waiting = self.view.waiting_games(to.user, MAX_BADGE, language);
        let payload = Payload {
            title,
            body,
            url,
            tag,
            lang: language.tag(),
            waiting: waiting.await?.len(),
        };
        Ok(self.send(to, &payload).await?)
    }
}
