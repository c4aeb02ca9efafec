//! All that waits for a person on one subject, as one message.

use parvis_domain::internal::text::Language;

use super::news::News;
use super::own_news::{OwnNews, Telling};
use super::recipient::RecipientView;
use crate::platform::ids::UserId;
use crate::play::LoadError;
use crate::store::notify::notice::Notice;

pub(in crate::notify) enum Bulletin {
    Game(Box<OwnNews>),
    /// It asks for no move, and holds no secret.
    Tournament(News),
}

impl Bulletin {
    pub(in crate::notify) fn news(&self) -> &News {
        match self {
            Self::Game(own) => &own.news,
            Self::Tournament(news) => news,
        }
    }

    pub(in crate::notify) fn of_game(&self) -> Option<&OwnNews> {
        match self {
            Self::Game(own) => Some(own),
            Self::Tournament(_) => None,
        }
    }
}

impl RecipientView {
    /// `notices` have one subject. `None` if events have overtaken them all.
    pub(in crate::notify) async fn bulletin(
        &self,
        user: UserId,
        notices: &[&Notice],
        telling: Telling,
        language: &Language,
    ) -> Result<Option<Bulletin>, LoadError> {
        let of_tournament = Vec::from_iter(notices.iter().filter_map(|one| one.tournament_news()));
        if of_tournament.is_empty() {
            let own = self.game_news(user, notices, telling, language).await?;
            return Ok(own.map(Box::new).map(Bulletin::Game));
        }
        let news = self.0.tournament_news(&of_tournament, Some(user), language);
        Ok(news.await?.map(Bulletin::Tournament))
    }
}
