//! News to the group that a table is linked to. Anybody may be in it, so it has a spectator's view.

use std::sync::Arc;
use std::time::Duration;

use parvis_domain::internal::text::Language;
use parvis_domain::text;

use super::api::Api;
use super::chats::chat_id;
use super::layout::Layout;
use crate::database::Database;
use crate::notify::Dependencies;
use crate::notify::content::SpectatorView;
use crate::notify::piles::Unsent;
use crate::notify::subscriptions::{Failure, Messenger, Outcome};
use crate::play::LoadError;
use crate::store::notify::notice::Notice;
use crate::store::notify::subscriptions::{self, Medium, Subscription};

/// A group takes 20 messages a minute.
pub(in crate::notify) const GROUP_PACE: Duration = Duration::from_secs(3);

pub(super) struct Groups {
    pub(super) view: SpectatorView,
    api: Arc<Api>,
    db: Database,
}

impl Groups {
    pub(super) fn new(view: SpectatorView, api: Arc<Api>, with: &Dependencies<'_>) -> Self {
        let db = with.db.clone();
        Self { view, api, db }
    }
}

impl Messenger for Groups {
    type Audience = SpectatorView;

    const NAME: &'static str = "telegram_group_messages";
    const MEDIUM: Medium = Medium::TelegramGroup;
    const PACE: Duration = GROUP_PACE;

    fn view(&self) -> &SpectatorView {
        &self.view
    }

    /// The notices are only the cue: what is said comes from the game.
    async fn tell(
        &self,
        group: &Subscription,
        _: &[&Notice],
        language: &'static Language,
    ) -> Result<Outcome, LoadError> {
        let (Some(game), Some(told)) = (group.to.follows, group.to.told_seq) else {
            return Ok(Outcome::Unsent(Unsent::Discard));
        };
        // Whoever has left a private table must not go on watching it through their group.
        if self.view.table_of(group.user, game).await?.is_none() {
            return Ok(Outcome::Failed(Failure::Gone, text!("api-not-seated")));
        }
        let Some((news, until)) = self.view.table_news(game, told, language).await? else {
            return Ok(Outcome::Unsent(Unsent::Discard));
        };
        let zone = group.preferences.zone();
        let post = Layout { language, zone }.without_buttons(&news);
        let mut sent = self.api.send(chat_id(group), &post).await;
        if let Some(chat) =
            (sent.as_ref().err()).and_then(|error| error.parameters.migrate_to_chat_id)
        {
            subscriptions::move_group(&self.db, &group.to.address, &chat.to_string()).await?;
            sent = self.api.send(chat, &post).await;
        }
        if let Err(error) = sent {
            return Ok(error.outcome());
        }
        subscriptions::note_told(&self.db, group.id, until).await?;
        Ok(Outcome::Sent)
    }
}
