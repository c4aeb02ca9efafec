//! The bot's part in a club's feed: adding a group by a deep link that works once, and posting to it.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use parvis_domain::internal::text::{Language, Languages, Reader, Text};
use parvis_domain::text;
use uuid::Uuid;

use super::api::Api;
use super::deep_link::{NewLink, Opens};
use super::layout::{Layout, Post};
use super::updates::Chat;
use crate::accounts::Login;
use crate::database::Database;
use crate::notify::Dependencies;
use crate::notify::content::News;
use crate::notify::subscriptions::Outcome;
use crate::notify::text::language_of;
use crate::platform::clock::Clock;
use crate::platform::error::{Error, ServerError};
use crate::platform::ids::{ClubFeedId, ClubId};
use crate::platform::secrets;
use crate::store::clubs::{self, members::Role};
use crate::store::notify::club_feeds::{self, ClubFeed, FeedLink, FeedService, MAX_FEEDS};

#[derive(Clone)]
pub(in crate::notify) struct ClubGroups {
    api: Arc<Api>,
    db: Database,
    clock: Clock,
    languages: &'static Languages,
}

impl ClubGroups {
    pub(super) fn new(api: &Arc<Api>, with: &Dependencies<'_>) -> Self {
        Self {
            api: Arc::clone(api),
            db: with.db.clone(),
            clock: with.clock.clone(),
            languages: with.languages,
        }
    }

    pub(in crate::notify) async fn deep_link(
        &self,
        club: ClubId,
        login: Login,
    ) -> Result<(String, Timestamp), Error> {
        let new = NewLink::make(&self.api, Opens::Group, &self.clock).await?;
        let link = FeedLink {
            club,
            user: login.user,
            login: login.id,
            language: Reader::current().language.tag().to_owned(),
        };
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        login.hold(&tx).await?;
        club_feeds::put_link(&tx, &new.hash, &link, new.expires_at).await?;
        tx.commit().await?;
        Ok((new.url, new.expires_at))
    }

    /// The reply to a deep link that was opened in a chat. `None` unless it is a club's, and still works.
    pub(super) async fn link(
        &self,
        chat: &Chat,
        secret: &str,
    ) -> Result<Option<Post>, ServerError> {
        let (hash, now) = (secrets::digest(secret), self.clock.now());
        let Some(link) = club_feeds::find_link(&self.db, &hash, now).await? else {
            return Ok(None);
        };
        let language = language_of(self.languages, Some(&link.language));
        if chat.is_private() {
            return Ok(Some(Post::plain(
                language,
                &text!("telegram-link-for-group"),
            )));
        }
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        clubs::lock(&tx, link.club).await?;
        let club = clubs::find(&tx, link.club, Some(link.user)).await?;
        let Some(club) = club.filter(|club| club.role >= Some(Role::Organiser)) else {
            return Ok(None);
        };
        if !club_feeds::spend_link(&tx, &hash).await? {
            return Ok(None);
        }
        let feed = ClubFeed {
            id: ClubFeedId(Uuid::now_v7()),
            club: club.id,
            user: link.user,
            service: FeedService::Telegram,
            address: chat.id.to_string(),
            name: chat.name(),
            language: link.language,
            created_at: now,
            enabled: true,
            failure: None,
        };
        let reply = match club_feeds::put(&tx, &feed).await? {
            true => text!("feed-linked", club = club.name),
            false => text!("api-club-feed-limit", most = MAX_FEEDS),
        };
        // The group has seen the link, so it is spent either way.
        tx.commit().await?;
        Ok(Some(Post::quoting(language, &reply)))
    }

    pub(in crate::notify) async fn tell(
        &self,
        feed: &ClubFeed,
        language: &Language,
        news: &News,
    ) -> Result<Outcome, ServerError> {
        let zone = TimeZone::UTC;
        self.send(feed, Layout { language, zone }.without_buttons(news))
            .await
    }

    pub(in crate::notify) async fn say(
        &self,
        feed: &ClubFeed,
        language: &Language,
        text: &Text,
    ) -> Result<Outcome, ServerError> {
        self.send(feed, Post::quoting(language, text)).await
    }

    async fn send(&self, feed: &ClubFeed, post: Post) -> Result<Outcome, ServerError> {
        let mut sent = self
            .api
            .send(feed.address.parse().unwrap_or_default(), &post)
            .await;
        if let Some(chat) =
            (sent.as_ref().err()).and_then(|error| error.parameters.migrate_to_chat_id)
        {
            club_feeds::move_to(&self.db, feed.id, &chat.to_string()).await?;
            sent = self.api.send(chat, &post).await;
        }
        Ok(sent.map_or_else(|error| error.outcome(), |_| Outcome::Sent))
    }
}
