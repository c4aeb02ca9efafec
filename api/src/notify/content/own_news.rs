//! News for a person, in a channel that only they read.

use std::time::Duration;

use jiff::Timestamp;
use parvis_domain::internal::log::Via;
use parvis_domain::internal::rules::{Seat, Viewer};
use parvis_domain::internal::text::Language;
use parvis_domain::internal::views::{Brief, EntryType, You};
use parvis_domain::text;

use super::decision::Decision;
use super::news::{self, News};
use super::public_game::{PublicGame, RECENT_ENTRIES, game_name};
use super::recipient::{RecipientView, is_withdrawn};
use super::result;
use crate::platform::error::ServerError;
use crate::platform::ids::{GameId, UserId};
use crate::play::{CachedGame, LoadError};
use crate::store::notify::move_links::MoveLink;
use crate::store::notify::notice::{EventType, Notice};

/// How much a message says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::notify) enum Telling {
    /// With the deadline, and nothing of the position.
    Headlines,
    /// The position, events and choices as far as a spectator may know them.
    WithoutSecrets,
    Whole,
}

/// News with the parts that only its recipient may know.
pub(in crate::notify) struct OwnNews {
    pub(in crate::notify) news: News,
    pub(in crate::notify) game: GameId,
    /// The game's latest entry.
    pub(in crate::notify) seq: u32,
    /// The wait in which the game is waiting for them, if it is.
    pub(in crate::notify) wait: Option<MoveLink>,
    /// It has no choices if they would give away what is to stay hidden.
    pub(in crate::notify) decision: Option<Decision>,
    pub(in crate::notify) position: Vec<String>,
    /// The table's `undo_mark`, if they can take their last turn back.
    pub(in crate::notify) undo: Option<u32>,
    /// For those who have a seat.
    pub(in crate::notify) receipt: Option<String>,
    /// When they last moved in person, if the game goes on.
    pub(in crate::notify) moved_at: Option<Timestamp>,
}

impl OwnNews {
    /// Somebody who has moved less than `grace` ago is taken to be still watching the game.
    pub(in crate::notify) fn at_the_table_until(
        &self,
        grace: Duration,
        now: Timestamp,
    ) -> Option<Timestamp> {
        Some(self.moved_at? + grace).filter(|leaves| *leaves > now)
    }
}

/// A game as one user finds it.
pub(super) struct Sitting<'a> {
    game: &'a CachedGame,
    pub(super) public: PublicGame,
    user: UserId,
    you: Option<You>,
}

impl RecipientView {
    /// A user's notices of one game, merged and checked against the game as it is now. `None` if
    /// events have overtaken them all.
    pub(super) async fn game_news(
        &self,
        user: UserId,
        notices: &[&Notice],
        telling: Telling,
        language: &Language,
    ) -> Result<Option<OwnNews>, LoadError> {
        let Some(point) = notices.first().and_then(|notice| notice.game()) else {
            return Ok(None);
        };
        let game = self.0.games.load(point.id).await?;
        let public = PublicGame::of(&self.0, &game).await?;
        let owing = notices
            .iter()
            .find_map(|notice| public.owing_seat(user, notice));
        let sitting = self.sit(&game, public, user, owing).await?;
        let (public, last_turn) = (&sitting.public, sitting.last_turn());

        let mut headlines = Vec::new();
        for notice in notices {
            let moved = last_turn > notice.game().map(|then| then.seq);
            if public.is_current(user, notice, moved)
                && !is_withdrawn(&game, notice)
                && let Some(mut particulars) = self.0.particulars(&game, user, notice).await?
            {
                // The reason may name a card of the plan.
                if telling != Telling::Whole && notice.kind() == EventType::PlanStopped {
                    particulars.text = Some(text!("notice-plan-see-why"));
                }
                let is_new = last_turn.is_none() && public.is_untouched(user);
                let line = news::headline(language, notice, &public.summary, particulars, is_new);
                headlines.push((notice.kind(), line));
            }
        }
        if headlines.is_empty() {
            return Ok(None);
        }
        let only_chat = headlines
            .iter()
            .all(|(kind, _)| *kind == EventType::ChatMessage);
        let mut own = self.outline(&sitting, news::merge(language, headlines), language);
        own.moved_at = self.moved_at(&sitting).await?;
        if telling != Telling::Headlines && !only_chat {
            self.fill_in(&mut own, &sitting, telling, language).await?;
        }
        Ok(Some(own))
    }

    /// How a game stands for a user now. `None` if they have no seat in it.
    pub(in crate::notify) async fn present(
        &self,
        user: UserId,
        id: GameId,
        language: &Language,
    ) -> Result<Option<OwnNews>, LoadError> {
        let game = self.0.games.load(id).await?;
        let public = PublicGame::of(&self.0, &game).await?;
        let sitting = self.sit(&game, public, user, None).await?;
        let Some(you) = &sitting.you else {
            return Ok(None);
        };
        let headline = if game.table.has_ended() {
            let people = self.0.games.people(&game).await?;
            result::in_words(&sitting.public.summary, &people)
        } else if you.prompt.is_some() {
            text!("notice-turn")
        } else {
            sitting.public.who_is_awaited()
        };
        let mut own = self.outline(&sitting, vec![news::line(language, &headline)], language);
        self.fill_in(&mut own, &sitting, Telling::Whole, language)
            .await?;
        Ok(Some(own))
    }

    /// Up to `limit` of the games that wait for a user, the most urgent first, with their names.
    pub(in crate::notify) async fn waiting_games(
        &self,
        user: UserId,
        limit: usize,
        language: &Language,
    ) -> Result<Vec<(GameId, String)>, ServerError> {
        let games = self.0.games.of_user(user, true, None, limit).await?;
        let named = games
            .iter()
            .map(|(_, game)| (game.id, news::line(language, &game_name(game))));
        Ok(named.collect())
    }

    /// Without a `seat`, at one of the user's that is waited for, or else at their first.
    pub(super) async fn sit<'a>(
        &self,
        game: &'a CachedGame,
        public: PublicGame,
        user: UserId,
        seat: Option<Seat>,
    ) -> Result<Sitting<'a>, ServerError> {
        let table = &game.table;
        let owing = || (table.seats_of(user)).find(|seat| table.wait_began(*seat).is_some());
        let you = match seat.or_else(owing).or(table.seat_of(user)) {
            Some(seat) => self.0.games.show(game, Viewer::Seat(seat)).await?.you,
            None => None,
        };
        Ok(Sitting {
            game,
            public,
            user,
            you,
        })
    }

    /// What every message has, however short.
    pub(super) fn outline(
        &self,
        sitting: &Sitting<'_>,
        headlines: Vec<String>,
        language: &Language,
    ) -> OwnNews {
        let Sitting {
            game, public, user, ..
        } = sitting;
        let seat = sitting.you.as_ref().map(|you| you.seat);
        let wait = seat.and_then(|seat| {
            Some(MoveLink {
                user: *user,
                game: game.table.id(),
                seat,
                wait: public.wait_began(seat)?,
                seq: game.table.seq(),
            })
        });
        let mut news = News::new(language, public, headlines);
        news.deadline = wait.and_then(|wait| public.deadline(wait.seat));
        OwnNews {
            news,
            game: game.table.id(),
            seq: game.table.seq(),
            wait,
            decision: None,
            position: Vec::new(),
            undo: None,
            receipt: seat.map(|_| self.0.games.receipt(game)),
            moved_at: None,
        }
    }

    /// Adds what a player needs to decide.
    pub(super) async fn fill_in(
        &self,
        own: &mut OwnNews,
        sitting: &Sitting<'_>,
        telling: Telling,
        language: &Language,
    ) -> Result<(), LoadError> {
        let (games, game) = (&self.0.games, sitting.game);
        let Some(you) = &sitting.you else {
            return Ok(());
        };
        let with_secrets = telling == Telling::Whole;
        let viewer = match with_secrets {
            true => Viewer::Seat(you.seat),
            false => Viewer::Spectator,
        };
        let oldest = (game.table.seq() + 1).saturating_sub(RECENT_ENTRIES);
        // Their own last turn is told too, since they may have left before seeing what it set off.
        let first = you.last_turn.unwrap_or(0).max(oldest);
        let log = games.log(game, viewer, first, RECENT_ENTRIES).await?;
        own.news.events = news::event_lines(language, &log);
        own.undo = you.can_undo.then(|| game.table.undo_mark(sitting.user));

        let Some(prompt) = &you.prompt else {
            return Ok(());
        };
        let people = games.people(game).await?;
        let brief = Brief::of(&game.table, you.seat, with_secrets, &people);
        own.position = Vec::from_iter(brief.lines.iter().map(|line| news::line(language, line)));
        own.decision = Some(if with_secrets || !brief.prompt_is_secret {
            Decision::of(prompt, language)
        } else {
            Decision {
                prompt: prompt.id.clone(),
                question: news::line(language, &text!("notice-choices-hidden")),
                choices: Vec::new(),
            }
        });
        Ok(())
    }

    async fn moved_at(&self, sitting: &Sitting<'_>) -> Result<Option<Timestamp>, LoadError> {
        let (Some(you), false) = (&sitting.you, sitting.game.table.has_ended()) else {
            return Ok(None);
        };
        let mut moved_at = None;
        if let Some(seq) = you.last_turn {
            let entry = (self.0.games).log(sitting.game, Viewer::Seat(you.seat), seq, 1);
            let entry = entry.await?.pop().filter(|entry| entry.via == Via::Player);
            moved_at = entry.map(|entry| entry.at);
        }
        // An undo leaves an earlier turn as the last, but its maker is at the table just as well.
        let mut log = sitting.public.log.iter();
        let undo = log.rfind(|entry| entry.kind == EntryType::Undo && entry.seat == Some(you.seat));
        Ok(moved_at.max(undo.map(|entry| entry.at)))
    }
}

impl Sitting<'_> {
    fn last_turn(&self) -> Option<u32> {
        self.you.as_ref()?.last_turn
    }
}
