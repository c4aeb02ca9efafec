//! What the server keeps about one user's play.

use std::sync::Arc;

use jiff::Timestamp;
use parvis_domain::internal::plans::ShownPlan;
use parvis_domain::internal::views::Summary;
use serde_json::Value;

use crate::database::Database;
use crate::platform::clock::Clock;
use crate::platform::error::Error;
use crate::platform::ids::{GameId, UserId};
use crate::play::{Games, LoadError};
use crate::store::games::{lists, saved_orders};
use crate::store::social::personal_data::{self, PastInvitation, Writing};
use crate::store::social::ratings::{self, Rating};
use crate::store::social::{blocks, vacations};

pub(crate) struct Exports {
    pub(super) db: Database,
    pub(super) clock: Clock,
    pub(super) games: Arc<Games>,
}

pub(crate) struct PersonalData {
    pub(crate) games: Vec<Summary>,
    pub(crate) in_advance: Vec<InAdvance>,
    /// Each with its ruleset.
    pub(crate) saved_orders: Vec<(String, Value)>,
    pub(crate) chat_messages: Vec<Writing>,
    pub(crate) notes: Vec<Writing>,
    pub(crate) invitations: Vec<PastInvitation>,
    pub(crate) blocked_users: Vec<UserId>,
    pub(crate) vacation_until: Option<Timestamp>,
    pub(crate) ratings: Vec<Rating>,
    /// When all this was read.
    pub(crate) at: Timestamp,
}

/// A user's plan and standing orders in a game that they still play.
pub(crate) struct InAdvance {
    pub(crate) game: GameId,
    pub(crate) plan: Option<ShownPlan>,
    pub(crate) orders: Value,
}

impl Exports {
    pub(crate) async fn of(&self, user: UserId) -> Result<PersonalData, Error> {
        let (db, at) = (&self.db, self.clock.now());
        let games = personal_data::games(db, user).await?;
        Ok(PersonalData {
            games: self.games.named(games).await?,
            in_advance: self.in_advance(user).await?,
            saved_orders: saved_orders::all(db, user).await?,
            chat_messages: personal_data::chat_messages(db, user).await?,
            notes: personal_data::notes(db, user).await?,
            invitations: personal_data::invitations(db, user).await?,
            blocked_users: blocks::by(db, user).await?,
            vacation_until: vacations::until(db, user, at).await?,
            ratings: ratings::of_user(db, user).await?,
            at,
        })
    }

    async fn in_advance(&self, user: UserId) -> Result<Vec<InAdvance>, Error> {
        let mut all = Vec::new();
        for id in lists::ongoing_ids(&self.db, user).await? {
            let game = match self.games.load(id).await {
                Err(LoadError::Damaged { .. }) => continue,
                loaded => loaded?,
            };
            if let Ok(orders) = game.instructions.orders(&game.table, user) {
                let plan = self.games.show_plan(game, user).await?;
                all.push(InAdvance {
                    game: id,
                    plan: Some(plan).filter(|plan| !plan.is_empty()),
                    orders,
                });
            }
        }
        Ok(all)
    }
}
