//! Notices to a player's own chat with the bot.

use std::sync::Arc;
use std::time::Duration;

use parvis_domain::internal::text::Language;
use parvis_domain::text;

use super::api::Api;
use super::layout::{Layout, Post};
use crate::database::Database;
use crate::notify::Dependencies;
use crate::notify::content::{Bulletin, OwnNews, RecipientView, Telling};
use crate::notify::piles::Unsent;
use crate::notify::subscriptions::{Messenger, Outcome, is_test};
use crate::platform::clock::Clock;
use crate::play::LoadError;
use crate::store::notify::notice::{EventType, Notice};
use crate::store::notify::subscriptions::{Medium, Subscription};
use crate::store::notify::telegram::{self, Shown};

/// Whoever moves in Telegram is watching Telegram, so their next turn waits only until the answer to
/// their press has had time to show it.
const GRACE_AFTER_A_PRESS: Duration = Duration::from_secs(3);

pub(super) struct Chats {
    pub(super) view: RecipientView,
    pub(super) api: Arc<Api>,
    db: Database,
    clock: Clock,
    grace: Duration,
}

/// A subscription's address is its chat's id. Telegram knows no chat 0.
pub(super) fn chat_id(subscription: &Subscription) -> i64 {
    subscription.to.address.parse().unwrap_or_default()
}

/// For a message that has just been made to show `own`.
pub(super) fn showing(message_id: i64, own: &OwnNews) -> Shown {
    let prompt = own.decision.as_ref().map(|open| open.prompt.clone());
    let undo = own.undo.map(|mark| format!("undo {mark}"));
    Shown {
        message_id,
        buttons: (prompt.clone().into_iter().chain(undo)).reduce(|one, other| one + " " + &other),
        prompt,
        seq: own.seq,
        pressed_at: None,
    }
}

impl Chats {
    pub(super) fn new(
        view: RecipientView,
        api: Arc<Api>,
        grace: Duration,
        with: &Dependencies<'_>,
    ) -> Self {
        Self {
            view,
            api,
            db: with.db.clone(),
            clock: with.clock.clone(),
            grace,
        }
    }

    /// Sends a message that is never edited.
    async fn post(&self, to: &Subscription, post: &Post) -> Outcome {
        let sent = self.api.send(chat_id(to), post).await;
        sent.map_or_else(|error| error.outcome(), |_| Outcome::Sent)
    }

    /// Sends a game as a new message. The earlier one loses its buttons, unless they are still needed.
    pub(super) async fn send(
        &self,
        to: &Subscription,
        own: &OwnNews,
        language: &Language,
    ) -> Result<Outcome, LoadError> {
        let (chat, game, zone) = (chat_id(to), own.game, to.preferences.zone());
        let earlier = telegram::shown(&self.db, to.id, game).await?;
        let mut post = Layout { language, zone }.turn(own, 0);
        // Only one message of a game has buttons, since only that one is kept up to date.
        if own.decision.is_none() {
            post.buttons.clear();
        }
        let message_id = match self.api.send(chat, &post).await {
            Ok(id) => id,
            Err(error) => return Ok(error.outcome()),
        };
        if own.decision.is_some() {
            let shown = showing(message_id, own);
            telegram::note_shown(&self.db, to.id, game, &shown, self.clock.now()).await?;
        }
        let is_replaced = |earlier: &Shown| {
            own.decision.is_some() || own.wait.is_none() && earlier.prompt.is_some()
        };
        if let Some(earlier) = earlier.filter(is_replaced) {
            if own.decision.is_none() {
                telegram::forget_shown(&self.db, to.id, game).await?;
            }
            // It may have been deleted, and buttons that stay do no harm.
            self.api.remove_buttons(chat, earlier.message_id).await.ok();
        }
        Ok(Outcome::Sent)
    }
}

impl Messenger for Chats {
    type Audience = RecipientView;

    const NAME: &'static str = "telegram_messages";
    const MEDIUM: Medium = Medium::Telegram;
    const PACE: Duration = Duration::from_secs(1);

    fn view(&self) -> &RecipientView {
        &self.view
    }

    async fn tell(
        &self,
        to: &Subscription,
        notices: &[&Notice],
        language: &'static Language,
    ) -> Result<Outcome, LoadError> {
        if is_test(notices) {
            return Ok(self
                .post(to, &Post::plain(language, &text!("notice-ping")))
                .await);
        }
        let news = self
            .view
            .bulletin(to.user, notices, Telling::Whole, language);
        let own = match news.await? {
            Some(Bulletin::Game(own)) => own,
            Some(Bulletin::Tournament(news)) => {
                let zone = to.preferences.zone();
                let post = Layout { language, zone }.without_buttons(&news);
                return Ok(self.post(to, &post).await);
            }
            None => return Ok(Outcome::Unsent(Unsent::Discard)),
        };
        let shown = telegram::shown(&self.db, to.id, own.game).await?;
        let (prompt, pressed_at) = shown.map_or((None, None), |s| (s.prompt, s.pressed_at));

        let is_shown =
            (own.decision.as_ref()).is_some_and(|open| Some(&open.prompt) == prompt.as_ref());
        if is_shown && notices.iter().all(|one| one.kind() == EventType::TurnReady) {
            return Ok(Outcome::Unsent(Unsent::Discard));
        }
        // A press is noted just before its move is made, so `own` may not have that move yet.
        let answered = pressed_at.map(|at| at + GRACE_AFTER_A_PRESS);
        let now = self.clock.now();
        let leaves = match answered >= own.moved_at {
            true => answered.filter(|answered| *answered > now),
            // An undo is noted only afterwards.
            false => own.at_the_table_until(self.grace.max(GRACE_AFTER_A_PRESS), now),
        };
        match leaves {
            Some(leaves) => Ok(Outcome::Unsent(Unsent::HoldUntil(leaves))),
            None => self.send(to, &own, language).await,
        }
    }
}
