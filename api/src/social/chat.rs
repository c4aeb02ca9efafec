//! Writing to the others at a table.

use std::sync::Arc;

use parvis_domain::text;

use super::text::plain_text;
use crate::accounts::{Act, ActKind, Mandate};
use crate::database::Database;
use crate::platform::clock::Clock;
use crate::platform::disk_allowance::DiskAllowance;
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::{GameId, UserId};
use crate::platform::plain_text::shows;
use crate::platform::rate_limits::RateLimiter;
use crate::play::CachedGame;
use crate::store::social::chat::{self, Draft, Message};

const MAX_CHARACTERS: usize = 2000;
/// For each player in each game.
const MAX_MESSAGES: i64 = 2000;

pub(crate) struct Chat {
    pub(super) db: Database,
    pub(super) clock: Clock,
    pub(super) rate: RateLimiter<UserId>,
    pub(super) disk: Arc<DiskAllowance>,
}

impl Chat {
    /// The messages that `reader` may see, the newest first.
    pub(crate) async fn page(
        &self,
        game: GameId,
        reader: UserId,
        before: Option<i64>,
        limit: usize,
    ) -> Result<Vec<Message>, ServerError> {
        Ok(chat::page(&self.db, game, reader, before, limit).await?)
    }

    /// Posts a player's message, once for each key.
    pub(crate) async fn post(
        &self,
        game: &CachedGame,
        author: UserId,
        typed: &str,
        key: Option<&str>,
    ) -> Result<Message, Error> {
        let text = plain_text(typed.trim(), MAX_CHARACTERS)?;
        if !text.contains(shows) {
            return Err(Error::invalid_field("text", text!("api-chat-empty")));
        }
        self.rate.take(author)?;
        self.disk.take(text.len())?;
        let others = game.table.users().filter(|user| *user != author);
        let draft = Draft {
            game: game.table.id(),
            seq: game.table.seq(),
            author,
            text: &text,
            key,
            at: self.clock.now(),
            readers: others
                .filter_map(|user| Some((user, game.table.seat_of(user)?.0.into())))
                .collect(),
        };
        if let Some(message) = chat::post(&self.db, &draft, MAX_MESSAGES).await? {
            return Ok(message);
        }
        match chat::first_attempt(&self.db, &draft).await? {
            Some(first) if first.text == text => Ok(first),
            Some(_) => Err(Error::refused(
                Code::KeyReused,
                text!("api-chat-key-reused"),
            )),
            None => Err(Error::refused(
                Code::LimitReached,
                text!("api-chat-limit", most = MAX_MESSAGES),
            )),
        }
    }

    /// For the operator. False if there was no such message.
    pub(crate) async fn remove(
        &self,
        mandate: &Mandate,
        game: GameId,
        message: i64,
        report: Option<i64>,
    ) -> Result<bool, Error> {
        let mut connection = self.db.connection().await?;
        let tx = mandate.begin(&mut connection).await?;
        let Some(author) = chat::remove(&tx, game, message).await? else {
            return Ok(false);
        };
        let act = Act {
            game: Some(game),
            report,
            ..Act::on(author, ActKind::RemoveChatMessage)
        };
        mandate.commit(tx, act).await?;
        Ok(true)
    }
}
