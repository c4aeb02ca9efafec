//! A game as one viewer gets it: the domain's view, with the names and title that no log holds.

use std::sync::Arc;

use parvis_domain::internal::people::People;
use parvis_domain::internal::plans::ShownPlan;
use parvis_domain::internal::rules::Viewer;
use parvis_domain::internal::views::{Game, Labels, MinimalGame};
use serde_json::Value;

use super::Games;
use super::cached_game::CachedGame;
use crate::platform::error::{Error, ServerError};
use crate::platform::ids::UserId;

impl Games {
    /// What to call these users.
    pub(crate) async fn names(
        &self,
        users: impl IntoIterator<Item = UserId>,
    ) -> Result<Arc<People>, ServerError> {
        let users = Vec::from_iter(users);
        let people = self.directory.look_up(&users).await?;
        Ok(Arc::new(users.into_iter().zip(people).collect()))
    }

    /// What to call a game's users.
    pub(crate) async fn people(&self, game: &CachedGame) -> Result<Arc<People>, ServerError> {
        self.names(game.table.users()).await
    }

    pub(crate) async fn show(
        &self,
        game: &CachedGame,
        viewer: Viewer,
    ) -> Result<Game, ServerError> {
        let people = self.people(game).await?;
        Ok(Game::of(&game.table, viewer, labels(game, &people)))
    }

    /// [`show`](Self::show), for a game as it stands at present.
    pub(crate) async fn show_now(
        &self,
        game: &CachedGame,
        viewer: Viewer,
    ) -> Result<Game, ServerError> {
        let mut shown = self.show(game, viewer).await?;
        shown.summary.drop_lapsed_motions(self.clock.now());
        Ok(shown)
    }

    /// The game as it would be after these commands. Nothing is recorded.
    pub(crate) async fn preview_turn(
        &self,
        game: &CachedGame,
        user: UserId,
        prompt: &str,
        commands: &[Value],
    ) -> Result<Game, Error> {
        let people = self.people(game).await?;
        let labels = labels(game, &people);
        let (table, instructions) = (&game.table, &game.instructions);
        Ok(Game::preview(
            table,
            instructions,
            user,
            prompt,
            commands,
            labels,
        )?)
    }

    /// A user's plan, tried out against the game as it stands.
    pub(crate) async fn show_plan(
        &self,
        game: Arc<CachedGame>,
        user: UserId,
    ) -> Result<ShownPlan, Error> {
        let people = self.people(&game).await?;
        let steps = game.instructions.planned_steps(&game.table, user);
        let shown = move || ShownPlan::of(&game.table, &game.instructions, user, &people);
        Ok(self.check_plan(steps, shown).await??)
    }

    /// The answer to a change that a user has made: the game as they see it, with a receipt.
    pub(crate) fn acknowledge(&self, changed: &Changed, user: UserId) -> Game {
        let Changed { game, people } = changed;
        let mut shown = Game::of(
            &game.table,
            game.own_viewer(Some(user)),
            labels(game, people),
        );
        shown.receipt = Some(self.receipt(game));
        shown
    }

    /// [`acknowledge`](Self::acknowledge), with only the receipt and the user's next prompt.
    pub(crate) fn acknowledge_briefly(&self, changed: &Changed, user: UserId) -> MinimalGame {
        let Changed { game, people } = changed;
        let seat = game.table.seat_of(user);
        MinimalGame::of(&game.table, seat, people, self.receipt(game))
    }

    /// The server's signed word on the game's latest entry.
    pub(crate) fn receipt(&self, game: &CachedGame) -> String {
        self.keys.records_key().receipt(&game.table)
    }

    /// For acknowledging a change that was made earlier, or by somebody else.
    pub(crate) async fn as_changed(&self, game: Arc<CachedGame>) -> Result<Changed, ServerError> {
        let people = self.people(&game).await?;
        Ok(Changed { game, people })
    }
}

/// The game right after a change. Its names were looked up before the commit, so that no failure
/// can come between a commit and its answer.
pub(crate) struct Changed {
    pub(crate) game: Arc<CachedGame>,
    pub(super) people: Arc<People>,
}

fn labels<'a>(game: &'a CachedGame, people: &'a People) -> Labels<'a> {
    let title = game.meta.title.as_deref();
    let club = game.meta.club;
    Labels {
        title,
        club,
        club_set: game.meta.club_set,
        sealed: game.meta.sealed,
        people,
    }
}
