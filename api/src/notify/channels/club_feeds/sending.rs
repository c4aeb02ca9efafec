//! Telling each feed its news, one message at a time.

use std::time::Duration;

use parvis_domain::text;

use super::ClubFeeds;
use crate::notify::channels::{chat_apps, telegram};
use crate::notify::content::Audience;
use crate::notify::piles::{RETRY_NEWER_TOURNAMENT, Unsent};
use crate::notify::subscriptions::{Failure, Outcome};
use crate::notify::text::{language_of, say};
use crate::platform::error::ServerError;
use crate::platform::leased_queue::{Lease, LeasedQueue};
use crate::platform::party::Party;
use crate::platform::workers::Wakeup;
use crate::play::LoadError;
use crate::store::notify::club_feed_queue::{self as queue, Due, Occasion};
use crate::store::notify::club_feeds::{self, FeedService};
use crate::store::notify::webhooks::Format;

/// Seconds between attempts: about a day in all.
const WAITS: [u64; 7] = [5, 60, 300, 1800, 7200, 18_000, 54_000];

impl ClubFeeds {
    /// How it went, and how long the feed must rest.
    async fn tell(&self, due: &Due) -> Result<(Outcome, Option<Duration>), ServerError> {
        let Due {
            feed,
            club_name: club,
            ..
        } = due;
        let language = language_of(self.languages, Some(&feed.language));
        let news = match (due.occasion, due.game, &due.tournament_news) {
            (Occasion::Ping, ..) => None,
            (occasion, Some(game), _) => {
                Some(self.view.club_news(club, game, occasion, language).await)
            }
            (_, _, Some(news)) => Some(self.view.club_tournament_news(club, news, language).await),
            _ => Some(Err(LoadError::Newer(
                "a tournament's news is unknown".into(),
            ))),
        };
        let news = match news {
            None => None,
            Some(Ok(Some(news))) => Some(news),
            Some(Err(LoadError::Server(error))) => return Err(error),
            Some(Err(LoadError::Newer(_))) => {
                let rest = due.game.is_none().then_some(RETRY_NEWER_TOURNAMENT);
                return Ok((Outcome::Unsent(Unsent::PassOver), rest));
            }
            Some(Ok(None) | Err(_)) => return Ok((Outcome::Unsent(Unsent::Discard), None)),
        };
        let ping = text!("feed-ping", club = club.clone());
        let format = match (feed.service, &self.telegram) {
            (FeedService::Discord, _) => Format::Discord,
            (FeedService::Slack, _) => Format::Slack,
            (FeedService::Telegram, None) => return Ok((Outcome::Unsent(Unsent::PassOver), None)),
            (FeedService::Telegram, Some(telegram)) => {
                let outcome = match &news {
                    Some(news) => telegram.tell(feed, language, news).await?,
                    None => telegram.say(feed, language, &ping).await?,
                };
                return Ok((outcome, Some(telegram::GROUP_PACE)));
            }
        };
        let body = match &news {
            Some(news) => chat_apps::club_body(format, language, news),
            None => chat_apps::plain_body(format, &say(language, &ping)),
        };
        Ok(self
            .client
            .post_to_chat_app(format, &feed.address, &body)
            .await)
    }
}

impl LeasedQueue for ClubFeeds {
    type Job = Due;

    const NAME: &'static str = "club feeds";
    const AT_ONCE: usize = 8;
    const LEASE: Duration = Duration::from_secs(45);
    const POLL: Duration = Duration::from_secs(1);
    const REST: Duration = Duration::from_millis(5);

    fn wakeup(&self) -> &Wakeup {
        &self.due
    }

    async fn claim(&self, limit: usize, lease: Lease) -> Result<Vec<Due>, ServerError> {
        let mut services = vec![FeedService::Discord, FeedService::Slack];
        services.extend(self.telegram.as_ref().map(|_| FeedService::Telegram));
        let passed_over = self.view.passed_over();
        Ok(queue::claim(&self.db, &services, lease, &passed_over, limit).await?)
    }

    async fn work(&self, due: Due, lease: Lease) -> Result<(), ServerError> {
        let (outcome, mut rest) = Party::of(due.feed.user).charge(self.tell(&due)).await?;
        let (db, feed, now) = (&self.db, due.feed.id, self.clock.now());
        match outcome {
            Outcome::Unsent(Unsent::PassOver) => {}
            Outcome::Unsent(_) => queue::reschedule(db, due.row, None).await?,
            Outcome::Sent => {
                queue::reschedule(db, due.row, None).await?;
                club_feeds::note(db, feed, None, true).await?;
            }
            Outcome::Failed(Failure::Gone, why) => {
                queue::give_up(db, feed).await?;
                club_feeds::note(db, feed, Some(&why), false).await?;
            }
            // The feed waits in the message's stead, which so keeps its place.
            Outcome::Failed(Failure::TooFast(wait), _) => {
                rest = rest.max(Some(wait.max(Self::POLL)))
            }
            Outcome::Failed(how, why) => {
                // Whoever sends a test is watching, and can send another.
                let is_retried = how == Failure::Passing && due.occasion != Occasion::Ping;
                let wait = WAITS.get(due.failures).filter(|_| is_retried);
                let again = wait.map(|seconds| now + Duration::from_secs(*seconds));
                queue::reschedule(db, due.row, again).await?;
                club_feeds::note(db, feed, Some(&why), true).await?;
            }
        }
        Ok(queue::release(db, feed, lease, rest.map(|rest| now + rest)).await?)
    }
}
