//! What happens around the tables: a file per resource, and here what they share.

mod blocks;
mod bots;
mod chat;
mod export;
mod invitations;
mod notes;
mod profiles;
mod rematch;
mod substitutes;
mod vacation;

use std::sync::Arc;

use parvis_domain::internal::text::{Text, ToText};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::games::open_as_player;
use super::kit::Answer;
use crate::accounts::{Caller, Scope, User};
use crate::app::App;
use crate::platform::ids::{GameId, UserId};
use crate::play::CachedGame;
pub(super) use bots::BotListing;
pub(super) use export::ExportedPlay;

pub(super) fn routes(config: &mut ServiceConfig) {
    config.configure(chat::routes);
    config.configure(notes::routes);
    config.configure(invitations::routes);
    config.configure(rematch::routes);
    config.configure(substitutes::routes);
    config.configure(vacation::routes);
    config.configure(blocks::routes);
    config.configure(bots::routes);
    config.configure(profiles::routes);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct UserPath {
    /// The user's id.
    pub(super) id: UserId,
}

/// A user as anybody sees them.
#[derive(Serialize, ToSchema)]
pub(super) struct Player {
    id: UserId,
    /// Plain text.
    #[schema(value_type = String, example = "Esmeralda")]
    name: Text,
    /// Whether a program plays this account.
    bot: bool,
}

impl From<User> for Player {
    fn from(user: User) -> Self {
        Self {
            id: user.id,
            name: Text::verbatim(user.name),
            bot: user.bot,
        }
    }
}

/// One player for each id, in order.
pub(super) async fn players(
    app: &App,
    ids: impl IntoIterator<Item = UserId>,
) -> Answer<Vec<Player>> {
    let ids = Vec::from_iter(ids);
    let people = app.accounts.directory.look_up(&ids).await?;
    let players = ids.into_iter().zip(people).map(|(id, person)| Player {
        id,
        name: person.to_text(),
        bot: person.is_bot,
    });
    Ok(players.collect())
}

/// Opens a game for one of its players who changes something beside its log.
async fn open_to_write(app: &App, caller: Caller, id: GameId) -> Answer<(Arc<CachedGame>, UserId)> {
    caller.user_in_game(Scope::Play, id)?;
    open_as_player(app, caller, id).await
}
