//! What a club's feed is told of one of its games or tournaments.

use std::collections::BTreeSet;

use parvis_domain::internal::table::Status;
use parvis_domain::internal::text::{Language, Text};
use parvis_domain::internal::tournament::TournamentNews;
use parvis_domain::text;

use super::news::{News, line};
use super::public_game::PublicGame;
use super::result;
use super::spectator::SpectatorView;
use crate::platform::ids::GameId;
use crate::play::LoadError;
use crate::store::notify::club_feed_queue::Occasion;

impl SpectatorView {
    /// `None` if that is no longer true.
    pub(in crate::notify) async fn club_tournament_news(
        &self,
        club: &str,
        news: &TournamentNews,
        language: &Language,
    ) -> Result<Option<News>, LoadError> {
        let told = self.0.tournament_news(&[news], None, language).await?;
        Ok(told.map(|news| {
            let heading = text!("feed-heading", club = club.to_owned(), game = &news.name);
            News {
                name: line(language, &heading),
                ..news
            }
        }))
    }

    /// `None` if that is no longer true, or is no news: a game that one person plays alone, a table that
    /// was called off without a result, or the start of a tournament's game. Nor is a table of a duplicate round, even
    /// once it is unsealed: its result counts only beside the others.
    pub(in crate::notify) async fn club_news(
        &self,
        club: &str,
        id: GameId,
        occasion: Occasion,
        language: &Language,
    ) -> Result<Option<News>, LoadError> {
        let game = self.0.games.load(id).await?;
        let public = PublicGame::of(&self.0, &game).await?;
        let place = public.summary.tournament.as_ref();
        if place.is_some_and(|place| place.duplicate || occasion != Occasion::GameFinished) {
            return Ok(None);
        }
        let (summary, seats) = (&public.summary, &public.summary.seats);
        let free = seats.iter().filter(|seat| seat.name.is_none()).count();
        let is_shared =
            BTreeSet::from_iter(seats.iter().filter_map(|seat| seat.starter_id)).len() > 1;
        let headline = match (occasion, summary.status) {
            (Occasion::TableOpened, Status::Open) if free > 0 => {
                let host = self.name_of(summary.host).await?;
                text!("feed-table-open", host, free)
            }
            (Occasion::GameStarted, Status::Running) if is_shared => {
                let players = Text::and(seats.iter().filter_map(|seat| seat.name.clone()));
                text!("feed-game-started", players)
            }
            (Occasion::GameFinished, _) if is_shared && summary.standings.is_some() => {
                let people = self.0.games.people(&game).await?;
                result::in_words(summary, &people)
            }
            _ => return Ok(None),
        };
        let heading = text!("feed-heading", club = club.to_owned(), game = &public.name);
        Ok(Some(News {
            name: line(language, &heading),
            ..News::new(language, &public, vec![line(language, &headline)])
        }))
    }
}
