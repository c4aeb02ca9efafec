//! The view of a channel that opponents may read.

use parvis_domain::internal::text::{Language, Text};

use super::news::{self, News};
use super::public_game::PublicGame;
use super::sources::{Audience, Sources};
use super::{result, shared_news};
use crate::platform::error::ServerError;
use crate::platform::ids::{GameId, UserId};
use crate::play::LoadError;
use crate::store::notify::notice::Envelope;

/// Gives the table's chat, and otherwise only what a spectator is shown.
#[derive(Clone)]
pub(in crate::notify) struct SpectatorView(pub(super) Sources);

impl Audience for SpectatorView {
    fn new(sources: Sources) -> Self {
        Self(sources)
    }

    fn passed_over(&self) -> Vec<GameId> {
        self.0.games.passed_over()
    }
}

impl SpectatorView {
    pub(in crate::notify) async fn name_of(&self, user: UserId) -> Result<Text, ServerError> {
        self.0.name_of(user).await
    }

    /// What a game is called, and its latest entry. `None` unless `player` has a seat in it, and
    /// while it is sealed.
    pub(in crate::notify) async fn table_of(
        &self,
        player: UserId,
        id: GameId,
    ) -> Result<Option<(Text, u32)>, LoadError> {
        let game = self.0.games.load(id).await?;
        let public = PublicGame::of(&self.0, &game).await?;
        let is_seated = public.seats_of(player).next().is_some();
        Ok((is_seated && !game.meta.sealed).then_some((public.name, public.summary.seq)))
    }

    /// For a group that has been told a game up to entry `told`: what has happened until the latest
    /// wait began or the game ended, and the entry at which that was. `None` if there has been
    /// neither since, so that no message shows that somebody's plan has stopped in mid-turn.
    pub(in crate::notify) async fn table_news(
        &self,
        id: GameId,
        told: u32,
        language: &Language,
    ) -> Result<Option<(News, u32)>, LoadError> {
        let game = self.0.games.load(id).await?;
        if game.meta.sealed {
            return Ok(None);
        }
        let public = PublicGame::of(&self.0, &game).await?;
        let (headline, until) = if game.table.has_ended() {
            let people = self.0.games.people(&game).await?;
            let headline = result::in_words(&public.summary, &people);
            (headline, Some(public.summary.seq))
        } else {
            (public.who_is_awaited(), public.latest_wait())
        };
        let Some(until) = until.filter(|until| *until > told) else {
            return Ok(None);
        };
        let mut news = News::new(language, &public, vec![news::line(language, &headline)]);
        let after = |seq| public.log.partition_point(|entry| entry.seq <= seq);
        news.events = news::event_lines(language, &public.log[after(told)..after(until)]);
        let awaited = public.summary.waiting_for.iter();
        news.deadline = awaited.filter_map(|seat| public.deadline(*seat)).min();
        Ok(Some((news, until)))
    }

    /// `None` if the notice is private or out of date. That is decided here and not when it is
    /// queued, so it holds whichever version of Parvis has queued it.
    pub(in crate::notify) async fn news(
        &self,
        Envelope { to, notice, .. }: &Envelope,
        hears_of_turns: bool,
        language: &Language,
    ) -> Result<Option<News>, LoadError> {
        if let Some(news) = notice.tournament_news() {
            return self.0.tournament_news(&[news], Some(*to), language).await;
        }
        let (Some(point), true) = (notice.game(), shared_news::may_be_shared(notice)) else {
            return Ok(None);
        };
        let game = self.0.games.load(point.id).await?;
        let is_sealed = game.meta.sealed;
        if is_sealed && !shared_news::is_only_a_call(notice) {
            return Ok(None);
        }
        let particulars = self.0.particulars(&game, *to, notice).await?;
        let game = PublicGame::of(&self.0, &game).await?;
        let mut news = particulars.and_then(|particulars| {
            shared_news::tell(&game, *to, notice, particulars, hears_of_turns, language)
        });
        if let Some(news) = news.as_mut().filter(|_| is_sealed) {
            news.events.clear();
        }
        Ok(news)
    }
}
