//! The part of an account's export that is about games.

use jiff::Timestamp;
use parvis_domain::internal::plans::ShownPlan;
use parvis_domain::internal::schema::AnyOrders;
use parvis_domain::internal::views::Summary;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::profiles::Rating;
use crate::platform::ids::{GameId, UserId};
use crate::social::{PersonalData, Writing};

/// Your games and what surrounds them. The moves are in each game's log.
#[derive(Serialize, ToSchema)]
pub(in crate::http) struct ExportedPlay {
    games: Vec<Summary>,
    in_advance: Vec<ExportedAdvance>,
    saved_orders: Vec<ExportedOrders>,
    chat_messages: Vec<ExportedText>,
    notes: Vec<ExportedText>,
    invitations: Vec<ExportedInvitation>,
    blocked_users: Vec<UserId>,
    #[schema(required)]
    vacation_until: Option<Timestamp>,
    ratings: Vec<Rating>,
}

/// Your plan and standing orders in a game that you still play.
#[derive(Serialize, ToSchema)]
struct ExportedAdvance {
    game_id: GameId,
    #[schema(required)]
    plan: Option<ShownPlan>,
    #[schema(value_type = AnyOrders)]
    orders: Value,
}

/// The standing orders that you have saved for all games of a ruleset.
#[derive(Serialize, ToSchema)]
struct ExportedOrders {
    ruleset: String,
    #[schema(value_type = AnyOrders)]
    orders: Value,
}

/// Something that you wrote at a table.
#[derive(Serialize, ToSchema)]
struct ExportedText {
    game_id: GameId,
    text: String,
    /// Null for notes.
    #[schema(required)]
    at: Option<Timestamp>,
}

/// An invitation that you sent or received.
#[derive(Serialize, ToSchema)]
struct ExportedInvitation {
    game_id: GameId,
    user_id: UserId,
    invited_by: UserId,
    invited_at: Timestamp,
}

impl From<PersonalData> for ExportedPlay {
    fn from(data: PersonalData) -> Self {
        let text = |Writing { game, text, at }| ExportedText {
            game_id: game,
            text,
            at,
        };
        let in_advance = data.in_advance.into_iter().map(|advance| ExportedAdvance {
            game_id: advance.game,
            plan: advance.plan,
            orders: advance.orders,
        });
        let saved_orders = data.saved_orders.into_iter();
        let saved_orders = saved_orders.map(|(ruleset, orders)| ExportedOrders { ruleset, orders });
        let invitations = data
            .invitations
            .into_iter()
            .map(|invitation| ExportedInvitation {
                game_id: invitation.game,
                user_id: invitation.to,
                invited_by: invitation.from,
                invited_at: invitation.at,
            });
        Self {
            games: data.games,
            in_advance: in_advance.collect(),
            saved_orders: saved_orders.collect(),
            chat_messages: data.chat_messages.into_iter().map(text).collect(),
            notes: data.notes.into_iter().map(text).collect(),
            invitations: invitations.collect(),
            blocked_users: data.blocked_users,
            vacation_until: data.vacation_until,
            ratings: data.ratings.into_iter().map(Rating::from).collect(),
        }
    }
}
