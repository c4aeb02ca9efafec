//! A player's private notes on a game.

use super::text::plain_text;
use crate::database::Database;
use crate::platform::error::{Error, ServerError};
use crate::platform::ids::{GameId, UserId};
use crate::store::social::notes;

const MAX_CHARACTERS: usize = 5000;

pub(crate) struct Notes {
    pub(super) db: Database,
}

impl Notes {
    pub(crate) async fn get(&self, game: GameId, user: UserId) -> Result<String, ServerError> {
        Ok(notes::get(&self.db, game, user).await?)
    }

    /// Returns them as they were saved.
    pub(crate) async fn set(
        &self,
        game: GameId,
        user: UserId,
        typed: &str,
    ) -> Result<String, Error> {
        let text = plain_text(typed, MAX_CHARACTERS)?;
        notes::put(&self.db, game, user, &text).await?;
        Ok(text)
    }
}
