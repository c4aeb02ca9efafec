//! Where the content of a message comes from.

use std::sync::Arc;

use parvis_domain::internal::text::{Text, ToText};

use crate::accounts::Directory;
use crate::database::Database;
use crate::platform::clock::Clock;
use crate::platform::error::ServerError;
use crate::platform::ids::{GameId, UserId};
use crate::platform::public_url::PublicUrl;
use crate::play::Games;
use crate::store::accounts::users;
use crate::tournaments::Tournaments;

/// Those who read a channel's messages, as the view of games that they may have.
pub(in crate::notify) trait Audience: Send + Sync + 'static {
    fn new(sources: Sources) -> Self;

    /// The games that only a newer Parvis can read. Their notices must be left in the queue.
    fn passed_over(&self) -> Vec<GameId>;
}

#[derive(Clone)]
pub(in crate::notify) struct Sources {
    pub(super) db: Database,
    pub(super) clock: Clock,
    pub(super) games: Arc<Games>,
    pub(super) tournaments: Arc<Tournaments>,
    directory: Arc<Directory>,
    pub(super) public_url: PublicUrl,
}

impl Sources {
    pub(in crate::notify) fn new(
        db: &Database,
        clock: &Clock,
        games: &Arc<Games>,
        tournaments: &Arc<Tournaments>,
        directory: &Arc<Directory>,
        public_url: &PublicUrl,
    ) -> Self {
        Self {
            db: db.clone(),
            clock: clock.clone(),
            games: Arc::clone(games),
            tournaments: Arc::clone(tournaments),
            directory: Arc::clone(directory),
            public_url: public_url.clone(),
        }
    }

    /// Whether the account is banned or erased, and so is told nothing.
    pub(super) async fn is_shut_out(&self, user: UserId) -> Result<bool, ServerError> {
        Ok(users::by_id(&self.db, user)
            .await?
            .is_none_or(|user| user.banned))
    }

    pub(super) async fn name_of(&self, user: UserId) -> Result<Text, ServerError> {
        Ok(self.directory.look_up(&[user]).await?[0].to_text())
    }
}
