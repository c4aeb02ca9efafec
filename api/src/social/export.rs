//! The part of an account's export that is about games.

use jiff::Timestamp;
use parvis_domain::internal::{AnyOrders, Plan, Summary};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::app::App;
use crate::play::{self, lists};
use crate::problem::{Code, Problem};
use crate::store::ratings::{self, Rating};
use crate::store::social_data::{self, ExportedInvitation, ExportedText};
use crate::store::{blocks, game_lists, vacations};

/// Your games and what surrounds them. The moves are in each game's log.
#[derive(Serialize, ToSchema)]
pub(crate) struct ExportedPlay {
    games: Vec<Summary>,
    in_advance: Vec<ExportedAdvance>,
    chat_messages: Vec<ExportedText>,
    notes: Vec<ExportedText>,
    invitations: Vec<ExportedInvitation>,
    blocked_users: Vec<Uuid>,
    #[schema(required)]
    vacation_until: Option<Timestamp>,
    ratings: Vec<Rating>,
}

/// Your plan and standing orders in a game that you still play.
#[derive(Serialize, ToSchema)]
struct ExportedAdvance {
    game_id: Uuid,
    #[schema(required)]
    plan: Option<Plan>,
    #[schema(value_type = AnyOrders)]
    orders: Value,
}

pub(crate) async fn export(app: &App, user: Uuid) -> Result<ExportedPlay, Problem> {
    let db = &app.db;
    let mut games = social_data::games(db, user).await?;
    lists::name(app, &mut games).await?;
    Ok(ExportedPlay {
        games,
        in_advance: in_advance(app, user).await?,
        chat_messages: social_data::chat_messages(db, user).await?,
        notes: social_data::notes(db, user).await?,
        invitations: social_data::invitations(db, user).await?,
        blocked_users: blocks::by(db, user).await?,
        vacation_until: vacations::until(db, user, app.clock.now()).await?,
        ratings: ratings::of_user(db, user).await?,
    })
}

async fn in_advance(app: &App, user: Uuid) -> Result<Vec<ExportedAdvance>, Problem> {
    let mut all = Vec::new();
    for game_id in game_lists::ongoing_ids(&app.db, user).await? {
        let game = match play::load(app, game_id).await {
            Err(problem) if problem.code == Code::GameDamaged => continue,
            loaded => loaded?,
        };
        let (table, desk) = (&game.table, &game.desk);
        if let (Ok(plan), Ok(orders)) = (desk.plan(table, user), desk.orders(table, user)) {
            all.push(ExportedAdvance {
                game_id,
                plan: plan.cloned(),
                orders,
            });
        }
    }
    Ok(all)
}
