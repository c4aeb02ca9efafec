//! Lists of games. They are read from the games' rows, with no replay, and then given names.

use std::collections::BTreeSet;

use jiff::Timestamp;
use parvis_domain::internal::views::{Labels, Summary};

use super::Games;
use crate::platform::error::ServerError;
use crate::platform::ids::{GameId, UserId};
use crate::store::games::imports;
use crate::store::games::lists::{self, ListPosition, LobbyFilter, Ongoing};

impl Games {
    /// Fills in the seats' names, which the database's summaries lack.
    pub(crate) async fn name_seats<'a>(
        &self,
        summaries: impl IntoIterator<Item = &'a mut Summary>,
    ) -> Result<(), ServerError> {
        let summaries = Vec::from_iter(summaries);
        let users: BTreeSet<_> = summaries
            .iter()
            .flat_map(|summary| summary.users())
            .collect();
        let people = self.names(users).await?;
        for summary in summaries {
            let title = summary.title.take();
            let labels = Labels {
                title: title.as_deref(),
                club: summary.club,
                // A stored summary has taken account of it.
                club_set: false,
                sealed: false,
                people: &people,
            };
            *summary = summary.clone().labelled(labels);
            summary.drop_lapsed_motions(self.clock.now());
        }
        Ok(())
    }

    pub(crate) async fn named(&self, mut games: Vec<Summary>) -> Result<Vec<Summary>, ServerError> {
        self.name_seats(&mut games).await?;
        Ok(games)
    }

    /// Public games, the newest first, from before the game `before`.
    pub(crate) async fn lobby(
        &self,
        filter: &LobbyFilter<'_>,
        before: Option<GameId>,
        limit: usize,
    ) -> Result<Vec<Summary>, ServerError> {
        let games = lists::public(&self.db, filter, before, limit).await?;
        self.named(games).await
    }

    /// Up to `limit` of a user's games: those that wait for them by deadline, then the other ongoing
    /// ones and the ended ones, each by their latest entry.
    pub(crate) async fn of_user(
        &self,
        user: UserId,
        only_waiting: bool,
        after: Option<ListPosition>,
        limit: usize,
    ) -> Result<Vec<(ListPosition, Summary)>, ServerError> {
        let db = &self.db;
        let (mut games, mut before) = (Vec::new(), (Timestamp::MAX, GameId::MAX));
        let which = match only_waiting {
            true => Ongoing::WaitingForThem,
            false => Ongoing::All,
        };
        match after {
            None => games = lists::ongoing(db, user, which, None, limit).await?,
            Some(ListPosition::Ongoing(urgency, id)) => {
                games = lists::ongoing(db, user, which, Some((urgency, id)), limit).await?;
            }
            Some(ListPosition::Ended(time, id)) => before = (time, id),
        }
        if !only_waiting && games.len() < limit {
            games.extend(lists::ended(db, user, before, limit - games.len()).await?);
        }
        self.name_seats(games.iter_mut().map(|(_, game)| game))
            .await?;
        Ok(games)
    }

    /// For an operator: the ongoing ones of those, but none that is sealed.
    pub(crate) async fn unsealed_of_user(
        &self,
        user: UserId,
        after: Option<ListPosition>,
        limit: usize,
    ) -> Result<Vec<(ListPosition, Summary)>, ServerError> {
        let after = match after {
            None => None,
            Some(ListPosition::Ongoing(urgency, id)) => Some((urgency, id)),
            Some(ListPosition::Ended(..)) => return Ok(Vec::new()),
        };
        let mut games = lists::ongoing(&self.db, user, Ongoing::Unsealed, after, limit).await?;
        self.name_seats(games.iter_mut().map(|(_, game)| game))
            .await?;
        Ok(games)
    }

    /// A user's public games: the running ones, then the latest to have finished.
    pub(crate) async fn recent_public(
        &self,
        user: UserId,
        limit: usize,
    ) -> Result<Vec<Summary>, ServerError> {
        let games = lists::recent_public(&self.db, user, limit).await?;
        self.named(games).await
    }

    /// The newest first.
    pub(crate) async fn imports_of(&self, user: UserId) -> Result<Vec<Summary>, ServerError> {
        self.named(imports::of_user(&self.db, user).await?).await
    }
}
