//! Adding, testing and removing a club's feeds. The caller has checked that the user organises the club.

use jiff::Timestamp;
use parvis_domain::text;
use uuid::Uuid;

use super::ClubFeeds;
use crate::accounts::{Creation, Grant, Login};
use crate::languages;
use crate::notify::webhooks::usual_format;
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::{ClubFeedId, ClubId, UserId};
use crate::store::clubs::{self, members};
use crate::store::notify::club_feed_queue;
use crate::store::notify::club_feeds::{self, ClubFeed, FeedService, MAX_FEEDS};
use crate::store::notify::webhooks::Format;

impl ClubFeeds {
    pub(crate) async fn of_club(&self, club: ClubId) -> Result<Vec<ClubFeed>, ServerError> {
        Ok(club_feeds::of_club(&self.db, club).await?)
    }

    pub(crate) async fn added_by(&self, user: UserId) -> Result<Vec<ClubFeed>, ServerError> {
        Ok(club_feeds::added_by(&self.db, user).await?)
    }

    pub(crate) async fn add_webhook(
        &self,
        club: ClubId,
        (user, grant): (UserId, Grant),
        url: &str,
        service: Option<FeedService>,
        language: Option<&str>,
    ) -> Result<ClubFeed, Error> {
        let language = match language {
            Some(tag) => languages::named(self.languages, tag)?,
            None => self.languages.english(),
        };
        self.changes.take(user)?;
        let url = self.client.admit(url).await;
        let url = url.map_err(|refused| Error::invalid_field("url", refused))?;
        let service = match (service, usual_format(&url)) {
            (Some(FeedService::Discord), _) | (None, Format::Discord) => FeedService::Discord,
            (Some(FeedService::Slack), _) | (None, Format::Slack) => FeedService::Slack,
            _ => {
                return Err(Error::invalid_field(
                    "service",
                    text!("api-club-feed-format"),
                ));
            }
        };
        let feed = ClubFeed {
            id: ClubFeedId(Uuid::now_v7()),
            club,
            user,
            service,
            name: url.host_str().unwrap_or_default().to_owned(),
            address: url.into(),
            language: language.tag().to_owned(),
            created_at: self.clock.now(),
            enabled: true,
            failure: None,
        };
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        clubs::lock(&tx, club).await?;
        // They may have been removed while the address was looked up.
        if !members::includes(&tx, club, user).await? {
            return Err(Error::refused(
                Code::NotMember,
                text!("api-club-members-only"),
            ));
        }
        if !club_feeds::put(&tx, &feed).await? {
            let detail = text!("api-club-feed-limit", most = MAX_FEEDS);
            return Err(Error::refused(Code::LimitReached, detail));
        }
        grant.owns(&tx, Creation::ClubFeed(feed.id)).await?;
        tx.commit().await?;
        Ok(feed)
    }

    /// A deep link, and when it expires.
    pub(crate) async fn telegram_link(
        &self,
        club: ClubId,
        login: Login,
    ) -> Result<(String, Timestamp), Error> {
        let off = || Error::refused(Code::ChannelNotReady, text!("telegram-off"));
        let telegram = self.telegram.as_ref().ok_or_else(off)?;
        self.changes.take(login.user)?;
        telegram.deep_link(club, login).await
    }

    pub(crate) async fn ping(
        &self,
        club: ClubId,
        user: UserId,
        feed: ClubFeedId,
    ) -> Result<(), Error> {
        self.changes.take(user)?;
        if !club_feed_queue::enqueue_ping(&self.db, club, feed, self.clock.now()).await? {
            return Err(Error::refused(
                Code::NotFound,
                text!("api-club-feed-missing"),
            ));
        }
        self.due.wake();
        Ok(())
    }

    pub(crate) async fn remove(&self, club: ClubId, feed: ClubFeedId) -> Result<(), ServerError> {
        Ok(club_feeds::delete(&self.db, club, feed).await?)
    }
}
