//! A game's stream: its log as the reader may see it, entry by entry.

use parvis_domain::internal::rules::Viewer;
use serde::Serialize;
use tokio::sync::watch;
use utoipa::ToSchema;

use super::{EndReason, Frames, Rest, Source};
use crate::app::App;
use crate::platform::error::{Code, Error};
use crate::platform::ids::{GameId, UserId};
use crate::play::{CachedGame, Visitor};
use crate::store::notify::feeds::{self, Mark};

const ENTRIES_PER_READ: u32 = 64;

/// The data of a game stream's first event, `ready`.
#[derive(Serialize, ToSchema)]
pub(crate) struct GameReady {
    /// The game's latest entry.
    seq: u32,
}

/// The data of the event `chat`: the table's chat has changed.
#[derive(Serialize, ToSchema)]
pub(crate) struct GameChat {
    /// The id of the latest message.
    latest: String,
}

pub(crate) struct GameStream {
    game: GameId,
    user: Option<UserId>,
    invitation: Option<Box<str>>,
    asked: Option<Viewer>,
    marks: watch::Receiver<Mark>,
    /// The last entry that the reader has.
    sent: u32,
    /// The last chat message that the reader knows of.
    chat: i64,
    greeted: bool,
}

impl GameStream {
    /// Follows a game that the visitor has opened. `None` if nothing will ever come `after`.
    pub(crate) async fn open(
        app: &App,
        game: &CachedGame,
        visitor: Visitor<'_>,
        asked: Option<Viewer>,
        after: Option<u32>,
    ) -> Result<Option<Self>, Error> {
        let (id, latest) = (game.table.id(), game.table.seq());
        if game.table.has_ended() && after.is_some_and(|after| after >= latest) {
            return Ok(None);
        }
        let found = feeds::marks(&app.db, &[id]).await?.pop();
        let (_, mark) = found.ok_or_else(|| Error::refused(Code::NotFound, "The game is gone."))?;
        Ok(Some(Self {
            game: id,
            user: visitor.user,
            invitation: visitor.invitation.map(Box::from),
            asked,
            marks: app.streams.watch_game(id, mark),
            sent: after.unwrap_or(latest).min(latest),
            chat: mark.chat,
            greeted: false,
        }))
    }
}

impl Source for GameStream {
    async fn changed(&mut self) {
        // The hub keeps a sender for as long as it has a receiver.
        self.marks.changed().await.ok();
    }

    async fn read(&mut self, app: &App, frames: &mut Frames) -> Result<Rest, Error> {
        let chat = self.marks.borrow_and_update().chat;
        let visitor = Visitor {
            user: self.user,
            invitation: self.invitation.as_deref(),
        };
        // Asked anew each time, since seats change hands.
        let game = app.games.open(self.game, visitor).await?;
        let (viewer, seq) = (game.viewer(self.user, self.asked)?, game.table.seq());
        if !std::mem::replace(&mut self.greeted, true) {
            frames.push("ready", Some(self.sent.to_string()), &GameReady { seq });
        }
        for item in app
            .games
            .log(&game, viewer, self.sent + 1, ENTRIES_PER_READ)
            .await?
        {
            frames.push("entry", Some(item.seq.to_string()), &item);
            self.sent = item.seq;
        }
        if chat > self.chat
            && let Some(player) = self.user.filter(|user| game.table.seat_of(*user).is_some())
            && let Some(id) = feeds::latest_chat(&app.db, self.game, player, self.chat).await?
        {
            let latest = id.to_string();
            frames.push("chat", None, &GameChat { latest });
            self.chat = id;
        }
        Ok(match game.table.has_ended() {
            _ if self.sent < seq => Rest::More,
            true => Rest::End(EndReason::GameEnded),
            false => Rest::Nothing,
        })
    }
}
