//! Where the content of a message comes from.

use std::sync::Arc;

use super::payload::{Particulars, Sender};
use crate::accounts::Directory;
use crate::database::Database;
use crate::platform::error::ServerError;
use crate::platform::ids::{GameId, UserId};
use crate::platform::public_url::PublicUrl;
use crate::play::Games;
use crate::store::notify::notice::Notice;
use crate::store::social::chat;

/// Those who read a channel's messages, as the view of games that they may have.
pub(in crate::notify) trait Audience: Send + Sync + 'static {
    fn new(sources: Sources) -> Self;

    /// The games that only a newer Parvis can read. Their notices must be left in the queue.
    fn passed_over(&self) -> Vec<GameId>;
}

#[derive(Clone)]
pub(in crate::notify) struct Sources {
    db: Database,
    pub(super) games: Arc<Games>,
    directory: Arc<Directory>,
    pub(super) public_url: PublicUrl,
}

impl Sources {
    pub(in crate::notify) fn new(
        db: &Database,
        games: &Arc<Games>,
        directory: &Arc<Directory>,
        public_url: &PublicUrl,
    ) -> Self {
        Self {
            db: db.clone(),
            games: Arc::clone(games),
            directory: Arc::clone(directory),
            public_url: public_url.clone(),
        }
    }

    pub(super) async fn name_of(&self, user: UserId) -> Result<String, ServerError> {
        Ok(self.directory.look_up(&[user]).await?[0].name.to_string())
    }

    /// What a notice says beside its game. `None` for a chat message that has been removed.
    pub(super) async fn particulars(
        &self,
        notice: &Notice,
    ) -> Result<Option<Particulars>, ServerError> {
        let (from, text) = match notice {
            Notice::GameInvitation { from, .. } => (Some(*from), None),
            Notice::PlanStopped { why, .. } => (None, Some(why.clone())),
            Notice::ChatMessage { game, message } => {
                match chat::find(&self.db, game.id, *message).await? {
                    Some(message) => (Some(message.author), Some(message.text)),
                    None => return Ok(None),
                }
            }
            _ => (None, None),
        };
        let from = match from {
            Some(id) => Some(Sender {
                id,
                name: self.name_of(id).await?,
            }),
            None => None,
        };
        Ok(Some(Particulars { from, text }))
    }
}
