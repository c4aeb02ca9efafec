//! What happens around the tables: a file per resource, and here what they share.

mod blocks;
mod chat;
mod invitations;
mod notes;
mod profiles;
mod rematch;
mod substitutes;
mod vacation;

use std::sync::Arc;

use parvis_domain::internal::Game;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::games::open_as_player;
use super::kit::Answer;
use crate::accounts::{Caller, Scope};
use crate::app::App;
use crate::play::Loaded;
use crate::problem::{Code, Problem};
use crate::store::users::{self, User};

pub(super) fn routes(config: &mut ServiceConfig) {
    config.configure(chat::routes);
    config.configure(notes::routes);
    config.configure(invitations::routes);
    config.configure(rematch::routes);
    config.configure(substitutes::routes);
    config.configure(vacation::routes);
    config.configure(blocks::routes);
    config.configure(profiles::routes);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct UserId {
    /// The user's id.
    id: Uuid,
}

impl UserId {
    async fn find(&self, app: &App) -> Answer<User> {
        let user = users::by_id(&app.db, self.id).await?;
        user.ok_or_else(|| Problem::new(Code::NotFound, "There is no such user."))
    }
}

/// A user as anybody sees them.
#[derive(Serialize, ToSchema)]
struct Player {
    id: Uuid,
    /// Plain text.
    #[schema(example = "Esmeralda")]
    name: String,
    /// Whether a program plays this account.
    bot: bool,
}

impl From<User> for Player {
    fn from(user: User) -> Self {
        Self {
            id: user.id,
            name: user.name,
            bot: user.bot,
        }
    }
}

/// One player for each id, in order.
async fn players(app: &App, ids: impl IntoIterator<Item = Uuid>) -> Answer<Vec<Player>> {
    let ids = Vec::from_iter(ids);
    let people = app.directory.look_up(&ids).await?;
    let players = ids.into_iter().zip(people).map(|(id, person)| Player {
        id,
        name: person.name.to_string(),
        bot: person.is_bot,
    });
    Ok(players.collect())
}

/// Opens a game for one of its players who changes something beside its log.
async fn open_to_write(app: &App, caller: Caller, id: Uuid) -> Answer<(Arc<Loaded>, Uuid)> {
    caller.user_in_game(Scope::Play, id)?;
    open_as_player(app, caller, id).await
}

/// A game that the user has just sat down at, with a receipt.
async fn seated_at(app: &App, game: &Loaded, user: Uuid) -> Answer<Game> {
    Ok(game.acknowledge(app, user, &game.people(app).await?))
}
